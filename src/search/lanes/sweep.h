/* Propagation in every lane at once: hidden singles and locked candidates here, and naked singles
 * in cells.h. They are written as Boolean formulas over slices, so there is nothing to branch on.
 *
 * A "sweep" is one pass over the nine digits of the nine boxes. To update a box, it needs only the
 * triads of the four others in its band and stack. Everything is updated in place, so what is found
 * for one digit or box already counts for the next. A sweep may leave more to be found; schedule.h
 * decides how many to run. */
#ifndef NINEFOLD_SEARCH_LANES_SWEEP_H
#define NINEFOLD_SEARCH_LANES_SWEEP_H

#include "search/lanes/cells.h"

/* What propagation has found, as sets of lanes. */
struct findings {
    vector alive;      /* there is no contradiction yet */
    vector unfinished; /* something was found so late that another sweep may find more */
};

/* Finds the lines (rows or columns) in which a box may hold a digit, given that digit's triads in
 * the other two boxes of the band or stack. The digit appears once in each line and once in each
 * box. So this box can have it in line 0 only if the other two can have it in lines 1 and 2, one
 * way round or the other:
 *
 *              this box   one_box   other_box
 *     line 0      ?
 *     line 1                 x          y        both x, or both y
 *     line 2                 y          x
 *
 * This one rule removes a placed digit from the rest of its lines, and also covers locked
 * candidates and hidden singles in lines. */
INLINE void find_support(const vector one_box[3], const vector other_box[3], vector lines[3]) {
    vector one[3] = {in_register(one_box[0]), in_register(one_box[1]), in_register(one_box[2])};
    UNROLLED
    for (int k = 0; k < 3; k++) {
        int a = (k + 1) % 3, b = (k + 2) % 3;
        lines[k] = or_both(one[a] & other_box[b], one[b], other_box[a]);
    }
}

/* Keeps a row only if it crosses one of the columns at an open cell, and a column likewise. Unless
 * `allowed` is NULL, the pencil marks must also allow that cell. */
INLINE void keep_open_triads(vector rows[3], vector columns[3], const vector open[9],
                             const vector *allowed) {
    vector in_columns[3] = {{0}};
    UNROLLED
    for (int row = 0; row < 3; row++) {
        vector x[3];
        UNROLLED
        for (int k = 0; k < 3; k++) {
            x[k] = and3(rows[row], columns[k], open[3 * row + k]);
            if (allowed)
                x[k] &= allowed[3 * row + k];
            in_columns[k] |= x[k];
        }
        rows[row] = or3(x[0], x[1], x[2]);
    }
    UNROLLED
    for (int k = 0; k < 3; k++)
        columns[k] = in_columns[k];
}

/* Narrows digit d of box b, and places it in the lanes where it is down to one row and one column.
 * A digit that was already placed keeps its triads, even in a lane that dies, since a backtrack
 * needs them. A digit with no row or no column left also counts as placed, but fills no cell: its
 * lane dies, at once or when a cell turns out to have no candidate. */
INLINE void update_digit(struct box_slices boxes[9], const struct box_marks *marks, int b, int d,
                         struct findings *found) {
    struct box_digit *digit = &boxes[b].digits[d];
    vector rows[3], columns[3], *open = boxes[b].open, was_placed = in_register(digit->placed);
    find_support(boxes[b / 3 * 3 + (b + 1) % 3].digits[d].rows,
                 boxes[b / 3 * 3 + (b + 2) % 3].digits[d].rows, rows);
    find_support(boxes[(b + 3) % 9].digits[d].columns, boxes[(b + 6) % 9].digits[d].columns,
                 columns);
    keep_open_triads(rows, columns, open, marks ? marks[b].allowed[d] : NULL);
    UNROLLED
    for (int k = 0; k < 3; k++) {
        digit->rows[k] = rows[k] = and_either(digit->rows[k], rows[k], was_placed);
        digit->columns[k] = columns[k] = and_either(digit->columns[k], columns[k], was_placed);
    }
    vector placed = digit->placed =
        ~(majority(rows[0], rows[1], rows[2]) | majority(columns[0], columns[1], columns[2]));
    found->alive = in_register(found->alive & or3(rows[0], rows[1], rows[2]));
    found->unfinished = in_register(or_differ(found->unfinished, was_placed, placed));
    spill();
    UNROLLED
    for (int i = 0; i < 9; i++)
        open[i] = drop_both(open[i], rows[i / 3] & placed, columns[i % 3]);
    spill();
}

/* The boxes are taken in three "diagonals", of three that share no line. Those do not depend on
 * each other, so the processor can overlap their work. */
INLINE int box_on(int diagonal, int band) {
    return 3 * band + (band + diagonal) % 3;
}

INLINE vector inlined_sweep_cells(struct box_slices boxes[9], const struct box_marks *marks,
                                  int diagonal, vector *alive, vector *bivalue) {
    vector naked = {0};
    ROLLED
    for (int band = 0; band < 3; band++)
        naked |= confine_naked_singles(boxes, marks, box_on(diagonal, band), alive, bivalue);
    return naked;
}

/* Runs confine_naked_singles() on the boxes of a diagonal, and returns the lanes that had any. Each
 * call below is inlined, and so compiled without the work that its NULL arguments make needless. */
NOINLINE vector sweep_cells(struct box_slices boxes[9], const struct box_marks *marks, int diagonal,
                            vector *alive, vector *bivalue) {
    if (marks)
        return inlined_sweep_cells(boxes, marks, diagonal, alive, bivalue);
    if (bivalue)
        return inlined_sweep_cells(boxes, NULL, diagonal, alive, bivalue);
    return inlined_sweep_cells(boxes, NULL, diagonal, alive, NULL);
}

INLINE struct findings inlined_sweep(struct box_slices boxes[9], const struct box_marks *marks,
                                     vector alive, bool naked_singles, vector *bivalue) {
    struct findings found = {.alive = alive};
    vector naked = {0};
    UNROLLED
    for (int diagonal = 0; diagonal < 3; diagonal++) {
        /* What the first diagonal finds does not call for another sweep, because the rest of this
         * one already draws on it. */
        if (diagonal == 1)
            found.unfinished = splat(0);
        ROLLED
        for (int d = 0; d < 9; d++) {
            UNROLLED
            for (int band = 0; band < 3; band++)
                update_digit(boxes, marks, box_on(diagonal, band), d, &found);
        }
        if (naked_singles)
            naked |= sweep_cells(boxes, marks, diagonal, &alive, bivalue);
    }
    return (struct findings){found.alive & alive, found.unfinished | naked};
}

/* Sweeps once. `marks` may be NULL. With `naked_singles` it also looks for those, and fills
 * `bivalue` unless that is NULL. As in sweep_cells(), the two calls are compiled separately. */
NOINLINE struct findings sweep(struct box_slices boxes[9], const struct box_marks *marks,
                               vector alive, bool naked_singles, vector *bivalue) {
    if (marks)
        return inlined_sweep(boxes, marks, alive, naked_singles, bivalue);
    return inlined_sweep(boxes, NULL, alive, naked_singles, bivalue);
}

/* The lanes whose boards are not full. */
INLINE vector with_open_cells(const struct box_slices boxes[9]) {
    vector lanes = {0};
    ROLLED
    for (int b = 0; b < 9; b++) {
        UNROLLED
        for (int i = 0; i < 9; i++)
            lanes |= boxes[b].open[i];
    }
    return lanes;
}

/* The lanes in which every line has a place for every digit. A sweep does not look at a digit again
 * once it is placed, so a full board needs this check: its givens, or a guess, may clash. */
NOINLINE vector with_whole_lines(const struct box_slices boxes[9]) {
    vector lanes = splat(~0U);
    ROLLED
    for (int n = 0; n < 3; n++) {
        const struct box_slices *band = &boxes[3 * n], *stack = &boxes[n];
        ROLLED
        for (int d = 0; d < 9; d++) {
            UNROLLED
            for (int k = 0; k < 3; k++) {
                lanes = and3(lanes,
                             or3(band[0].digits[d].rows[k], band[1].digits[d].rows[k],
                                 band[2].digits[d].rows[k]),
                             or3(stack[0].digits[d].columns[k], stack[3].digits[d].columns[k],
                                 stack[6].digits[d].columns[k]));
            }
        }
    }
    return lanes;
}

#endif
