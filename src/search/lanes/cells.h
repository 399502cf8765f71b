/* The part of propagation that looks at cells rather than digits: counting their candidates, and
 * naked singles. */
#ifndef NINEFOLD_SEARCH_LANES_CELLS_H
#define NINEFOLD_SEARCH_LANES_CELLS_H

#include "search/lanes/slices.h"

/* The lanes in which a cell has at least one, two, three and four candidates. */
struct candidate_count {
    vector one, two, three, four;
};

/* Counts the candidates of the three cells in one row of a box. That means something only for an
 * open cell. The compiler drops the counts that a caller does not use. */
INLINE void count_candidates(const struct box_slices *box, const struct box_marks *marks, int row,
                             struct candidate_count counts[3]) {
    UNROLLED
    for (int d = 0; d < 9; d++) {
        vector in_row = in_register(box->digits[d].rows[row]);
        UNROLLED
        for (int k = 0; k < 3; k++) {
            struct candidate_count *count = &counts[k];
            vector x = in_row & box->digits[d].columns[k];
            if (marks)
                x &= marks->allowed[d][3 * row + k];
            if (d == 0)
                count->one = count->two = count->three = count->four = splat(0);
            count->four = in_register(or_both(count->four, count->three, x));
            count->three = in_register(or_both(count->three, count->two, x));
            count->two = in_register(or_both(count->two, count->one, x));
            count->one = in_register(count->one | x);
        }
    }
}

/* Confines the digit of each naked single of box b to its cell, so that the next sweep places it
 * there, and returns the lanes that had any. A lane dies if an open cell has no candidate. Unless
 * `bivalue` is NULL, it receives the open cells with at most two candidates, in reading order. */
INLINE vector confine_naked_singles(struct box_slices boxes[9], const struct box_marks *marks,
                                    int b, vector *alive, vector *bivalue) {
    struct box_slices *box = &boxes[b];
    vector naked[9], any = {0}, empty = {0};
    ROLLED
    for (int row = 0; row < 3; row++) {
        struct candidate_count counts[3];
        count_candidates(box, marks ? &marks[b] : NULL, row, counts);
        UNROLLED
        for (int k = 0; k < 3; k++) {
            vector open = box->open[3 * row + k];
            any |= naked[3 * row + k] = open & ~counts[k].two;
            empty = or_only(empty, open, counts[k].one);
            if (bivalue)
                (bivalue + BY_BOXES[9 * b] + 9 * row)[k] = open & ~counts[k].three;
        }
        spill();
    }
    *alive &= ~empty;
    ROLLED
    for (int d = 0; d < 9; d++) {
        struct box_digit *digit = &box->digits[d];
        vector cells[9], rows[3], columns[3];
        UNROLLED
        for (int k = 0; k < 3; k++)
            rows[k] = in_register(digit->rows[k]), columns[k] = in_register(digit->columns[k]);
        UNROLLED
        for (int i = 0; i < 9; i++) {
            cells[i] = in_register(and3(naked[i], rows[i / 3], columns[i % 3]));
            if (marks)
                cells[i] &= marks[b].allowed[d][i];
        }
        spill();
        confine_digit(digit, cells);
    }
    return any;
}

#endif
