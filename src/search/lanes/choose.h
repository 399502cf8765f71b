/* Choosing the cell at which to guess, in every lane at once.
 *
 * The choice is a bivalue cell (one with two candidates), since one of two guesses must be right.
 * Of those, the best has the most other bivalue cells in its row, column and box, because they pass
 * the consequences of a guess on. The counts and scores are sliced numbers (slices.h), so they are
 * added and compared as in a hardware adder, one binary digit at a time. */
#ifndef NINEFOLD_SEARCH_LANES_CHOOSE_H
#define NINEFOLD_SEARCH_LANES_CHOOSE_H

#include "search/lanes/slices.h"

enum { COUNT_BITS = 3, SCORE_BITS = 5 };

/* Counts how many of nine slices are set. The result has three bits, and 8 and 9 come out as 4 and
 * 5: still "four or more", and close enough for a score. */
INLINE void count_nine(const vector x[9], vector count[COUNT_BITS]) {
    vector ones[3], twos[3];
    UNROLLED
    for (int k = 0; k < 3; k++) {
        ones[k] = xor3(x[3 * k], x[3 * k + 1], x[3 * k + 2]);
        twos[k] = majority(x[3 * k], x[3 * k + 1], x[3 * k + 2]);
    }
    vector carry = majority(ones[0], ones[1], ones[2]), two = xor3(twos[0], twos[1], twos[2]);
    count[0] = xor3(ones[0], ones[1], ones[2]);
    count[1] = carry ^ two;
    count[2] = or_both(majority(twos[0], twos[1], twos[2]), carry, two);
}

/* Adds three counts. */
INLINE void add_counts(const vector *a, const vector *b, const vector *c, vector sum[SCORE_BITS]) {
    vector carry = {0}, half = {0};
    UNROLLED
    for (int i = 0; i < COUNT_BITS; i++) {
        vector x = load(a + i), y = load(b + i), z = load(c + i), bit = xor3(x, y, z);
        sum[i] = xor3(bit, half, carry);
        carry = majority(bit, half, carry);
        half = majority(x, y, z);
    }
    sum[COUNT_BITS] = half ^ carry;
    sum[COUNT_BITS + 1] = half & carry;
}

/* Counts the members of a set of cells in each row (counts[0]), column ([1]) and box ([2]). */
INLINE void count_in_houses(const vector cells[81], vector counts[3][9][COUNT_BITS]) {
    ROLLED
    for (int house = 0; house < 9; house++) {
        const vector *corner = cells + house / 3 * 27 + house % 3 * 3;
        vector row[9], column[9], box[9];
        UNROLLED
        for (int i = 0; i < 9; i++)
            row[i] = load(&cells[house * 9 + i]);
        count_nine(row, counts[0][house]);
        UNROLLED
        for (int i = 0; i < 9; i++)
            column[i] = load(&cells[i * 9 + house]);
        count_nine(column, counts[1][house]);
        UNROLLED
        for (int i = 0; i < 9; i++)
            box[i] = load(&corner[i / 3 * 9 + i % 3]);
        count_nine(box, counts[2][house]);
    }
}

/* Scores each bivalue cell by the number of `scoring` cells in its three houses. It goes from the
 * last cell to the first, and drops from `bivalue` each cell that scores less than the best so far.
 * So the first cell that is left has the highest score. Returns the lanes that have a bivalue
 * cell. */
INLINE vector keep_best_so_far(vector bivalue[81], const vector scoring[81]) {
    vector counts[3][9][COUNT_BITS], best[SCORE_BITS] = {{0}}, any = {0};
    count_in_houses(scoring, counts);
    ROLLED
    for (int row = 9; row-- > 0;) {
        ROLLED
        for (int column = 9; column-- > 0;) {
            vector score[SCORE_BITS], beaten = {0};
            add_counts(counts[0][row], counts[1][column], counts[2][BY_BOXES[row * 9 + column] / 9],
                       score);
            UNROLLED
            for (int i = 0; i < SCORE_BITS; i++)
                beaten = borrow(beaten, score[i], best[i]);
            vector new_best = bivalue[row * 9 + column] &= ~beaten;
            UNROLLED
            for (int i = 0; i < SCORE_BITS; i++)
                best[i] = blend(new_best, score[i], best[i]);
            any |= new_best;
        }
    }
    return any;
}

/* Chooses the first cell in `bivalue`, or the first open cell in the lanes `no_bivalue`, with all
 * its candidates. Returns the lanes that had a cell to choose. */
INLINE vector choose_first(const struct box_slices boxes[9], const vector bivalue[81],
                           const vector open[81], vector no_bivalue, struct lane_choice *choice) {
    vector seen = {0}, rows[9], columns[9] = {{0}}, digits[9] = {{0}};
    ROLLED
    for (int row = 0; row < 9; row++) {
        vector before = seen;
        UNROLLED
        for (int column = 0; column < 9; column++) {
            const vector *cell =
                boxes[row / 3 * 3 + column / 3].candidates[row % 3 * 3 + column % 3];
            vector first =
                or_both(bivalue[row * 9 + column], open[row * 9 + column], no_bivalue) & ~seen;
            seen |= first;
            columns[column] |= first;
            UNROLLED
            for (int d = 0; d < 9; d++)
                digits[d] = or_both(digits[d], first, cell[d]);
        }
        rows[row] = seen ^ before;
    }
    UNROLLED
    for (int k = 0; k < 3; k++) {
        choice->band[k] = or3(rows[3 * k], rows[3 * k + 1], rows[3 * k + 2]);
        choice->stack[k] = or3(columns[3 * k], columns[3 * k + 1], columns[3 * k + 2]);
        choice->row[k] = or3(rows[k], rows[k + 3], rows[k + 6]);
        choice->column[k] = or3(columns[k], columns[k + 3], columns[k + 6]);
    }
    UNROLLED
    for (int d = 0; d < 9; d++)
        choice->digits[d] = digits[d];
    return seen;
}

/* Chooses a cell for each lane, and returns the lanes that have an open cell. `hard` boards have
 * few bivalue cells, so there the cells with four or more candidates score too: they have the most
 * candidates to lose. The lanes `in_order` take their first open cell instead, so that they find
 * the smallest solution first. */
NOINLINE vector choose_cells(const struct box_slices boxes[9], vector in_order, bool hard,
                             struct lane_choice *choice) {
    vector open[81], bivalue[81], scoring[81];
    ROLLED
    for (int cell = 0; cell < 81; cell++) {
        vector x[9], size[COUNT_BITS];
        UNROLLED
        for (int d = 0; d < 9; d++)
            x[d] = load(&candidates_of(boxes, cell)[d]);
        count_nine(x, size);
        open[cell] = size[1] | size[2];
        bivalue[cell] = size[1] & ~or3(size[0], size[2], in_order);
        scoring[cell] = or_both(bivalue[cell], size[2], splat(hard ? ~0U : 0));
    }
    vector no_bivalue = ~keep_best_so_far(bivalue, scoring);
    return choose_first(boxes, bivalue, open, no_bivalue, choice);
}

#endif
