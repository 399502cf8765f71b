/* Choosing the cell at which to guess, in every lane at once, by the rule in search/guess.h. A set
 * of cells here is a slice for each cell, in reading order. */
#ifndef NINEFOLD_SEARCH_LANES_CHOOSE_H
#define NINEFOLD_SEARCH_LANES_CHOOSE_H

#include "search/lanes/cells.h"
#include "search/lanes/score.h"

/* Adds to the set, in `lanes`, the open cells that have at most three candidates. */
INLINE void add_trivalue_cells(const struct box_slices boxes[9], const struct box_marks *marks,
                               vector lanes, vector cells[81]) {
    ROLLED
    for (int triad = 0; triad < 27; triad++) {
        struct candidate_count counts[3];
        int b = triad / 3, row = triad % 3;
        count_candidates(&boxes[b], &marks[b], row, counts);
        UNROLLED
        for (int k = 0; k < 3; k++)
            cells[BY_BOXES[3 * triad] + k] |= lanes & boxes[b].open[3 * row + k] & ~counts[k].four;
    }
}

/* The lanes in which the set is not empty. */
INLINE vector with_any_cell(const vector cells[81]) {
    vector lanes = {0};
    ROLLED
    for (int row = 0; row < 81; row += 9) {
        UNROLLED
        for (int i = 0; i < 9; i++)
            lanes |= (cells + row)[i];
    }
    return lanes;
}

INLINE void add_open_cells(const struct box_slices boxes[9], vector lanes, vector cells[81]) {
    ROLLED
    for (int b = 0; b < 9; b++) {
        vector *corner = &cells[BY_BOXES[9 * b]];
        UNROLLED
        for (int i = 0; i < 9; i++)
            corner[i / 3 * 9 + i % 3] = or_both(corner[i / 3 * 9 + i % 3], boxes[b].open[i], lanes);
    }
}

/* Sets the choice's coordinates to those of the first cell in the set. */
INLINE void choose_first(const vector cells[81], struct lane_choice *choice) {
    vector seen = {0}, rows[9], columns[9] = {{0}};
    ROLLED
    for (int row = 0; row < 9; row++) {
        vector before = seen;
        UNROLLED
        for (int column = 0; column < 9; column++) {
            columns[column] = or_only(columns[column], cells[row * 9 + column], seen);
            seen |= cells[row * 9 + column];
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
}

/* Of three slices, each lane takes the one for which it has its bit in `which`. */
INLINE vector one_of_three(const vector which[3], const vector x[3]) {
    return or_both(or_both(which[0] & x[0], which[1], x[1]), which[2], x[2]);
}

/* Sets the choice's digits to the candidates of its cell. */
INLINE void choose_digits(const struct box_slices boxes[9], const struct box_marks *marks,
                          struct lane_choice *restrict choice) {
    ROLLED
    for (int d = 0; d < 9; d++) {
        vector lanes = {0};
        UNROLLED
        for (int b = 0; b < 9; b++) {
            const struct box_digit *digit = &boxes[b].digits[d];
            vector here = and3(chose_box(choice, b), one_of_three(choice->row, digit->rows),
                               one_of_three(choice->column, digit->columns));
            if (marks) {
                const vector *allowed = marks[b].allowed[d];
                here &= one_of_three(choice->row,
                                     (vector[]){one_of_three(choice->column, allowed),
                                                one_of_three(choice->column, allowed + 3),
                                                one_of_three(choice->column, allowed + 6)});
            }
            lanes |= here;
        }
        choice->digits[d] = lanes;
    }
}

/* Chooses a cell and its candidates in each of `lanes`. Those `in_order` take their first open
 * cell. `cells` holds the bivalue cells (those with two candidates), and is overwritten. Without
 * pencil marks a board nearly always has one, so it is not worth looking for cells with three. */
NOINLINE void choose_cells(const struct box_slices boxes[9], const struct box_marks *marks,
                           vector lanes, vector in_order, vector cells[81],
                           struct lane_choice *choice) {
    if (any_bit(lanes & ~in_order)) {
        vector lacking = drop_either(lanes, in_order, with_any_cell(cells));
        if (marks && any_bit(lacking)) {
            add_trivalue_cells(boxes, marks, lacking, cells);
            lacking &= ~with_any_cell(cells);
        }
        if (any_bit(lacking))
            add_open_cells(boxes, lacking, cells);
        keep_best_so_far(boxes, cells);
    }
    if (any_bit(lanes & in_order))
        add_open_cells(boxes, in_order, cells);
    choose_first(cells, choice);
    choose_digits(boxes, marks, choice);
}

#endif
