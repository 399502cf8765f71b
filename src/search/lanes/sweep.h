/* Constraint propagation in every lane at once. Naked singles, hidden singles and locked candidates
 * are written as Boolean formulas over slices, so there is nothing to branch on.
 *
 * A "sweep" is one pass over the nine boxes. To update a box, it needs only the triads of the four
 * others in its band and stack. The boxes are updated in place, so what is found in one already
 * counts for the next. A sweep may leave more to be found; schedule.h decides how many to run. */
#ifndef NINEFOLD_SEARCH_LANES_SWEEP_H
#define NINEFOLD_SEARCH_LANES_SWEEP_H

#include <stddef.h>

#include "search/lanes/slices.h"

/* What a sweep found, as sets of lanes. A lane that is alive and not open is solved. */
struct sweep_result {
    vector alive;      /* no contradiction was found */
    vector open;       /* some cell has several candidates */
    vector unfinished; /* a cell was filled late in the sweep, so another may find more */
};

/* Returns the lanes in which at least two of the nine slices are set, and stores in *one those in
 * which at least one is. */
INLINE vector two_of_nine(const vector x[9], vector *one) {
    vector any[3], two[3];
    UNROLLED
    for (int k = 0; k < 3; k++) {
        any[k] = or3(x[3 * k], x[3 * k + 1], x[3 * k + 2]);
        two[k] = majority(x[3 * k], x[3 * k + 1], x[3 * k + 2]);
    }
    *one = or3(any[0], any[1], any[2]);
    return or3(two[0], two[1], two[2]) | majority(any[0], any[1], any[2]);
}

/* Finds the lines (rows or columns) in which a box may still hold a digit, given that digit's
 * triads in the other two boxes of the band or stack. The digit appears once in each line and once
 * in each box. So this box can have it in line 0 only if the other two can have it in lines 1 and
 * 2, one way round or the other:
 *
 *              this box   one_box   other_box
 *     line 0      ?
 *     line 1                 x          y        both x, or both y
 *     line 2                 y          x
 *
 * This one rule removes a placed digit from the rest of its lines, and also covers locked
 * candidates and hidden singles in lines. */
INLINE void find_support(const vector one_box[3], const vector other_box[3], vector lines[3]) {
    vector one[3], other[3];
    UNROLLED
    for (int k = 0; k < 3; k++)
        one[k] = load(&one_box[k]), other[k] = load(&other_box[k]);
    UNROLLED
    for (int k = 0; k < 3; k++) {
        int a = (k + 1) % 3, b = (k + 2) % 3;
        lines[k] = or_both(one[a] & other[b], one[b], other[a]);
    }
}

/* Removes the candidates of box b that find_support() rules out. Sets several[digit] to the lanes
 * in which the digit still has more than one place in the box. */
INLINE void apply_lines(struct box_slices boxes[9], int b, vector several[9]) {
    struct box_slices *box = &boxes[b];
    const struct box_slices *right = &boxes[b / 3 * 3 + (b + 1) % 3], *below = &boxes[(b + 3) % 9];
    const struct box_slices *left = &boxes[b / 3 * 3 + (b + 2) % 3], *above = &boxes[(b + 6) % 9];
    ROLLED
    for (int digit = 0; digit < 9; digit++) {
        vector x[9], rows[3], columns[3], any;
        find_support(right->row_triads[digit], left->row_triads[digit], rows);
        find_support(below->column_triads[digit], above->column_triads[digit], columns);
        UNROLLED
        for (int i = 0; i < 9; i++) {
            x[i] = and3(box->candidates[i][digit], rows[i / 3], columns[i % 3]);
            box->candidates[i][digit] = x[i];
        }
        several[digit] = two_of_nine(x, &any);
    }
}

/* The hidden singles of a box. A digit with only one place in the box "takes" that cell, and the
 * cell's other candidates must be cleared. */
struct hidden_singles {
    vector several[9]; /* [digit]: it has several places, so it is no hidden single */
    vector taken[9];   /* [cell] */
};

/* When to clear the other candidates of a taken cell. With ternary logic, stores cost more than
 * formulas, so it is left to apply_singles(), which stores every candidate anyway. Otherwise
 * formulas cost more, and inspect_cells() does it at once. */
enum { CLEAR_LATER = HAS_TERNARY_LOGIC };

/* Finds which cells of a box are taken and which are open. A cell that has no candidate, or that
 * two digits take, is a contradiction. */
INLINE void inspect_cells(struct box_slices *box, struct hidden_singles *hidden,
                          struct sweep_result *found) {
    ROLLED
    for (int i = 0; i < 9; i++) {
        vector *cell = box->candidates[i], x[9], singles[9], taken, open, any;
        UNROLLED
        for (int d = 0; d < 9; d++) {
            x[d] = load(&cell[d]);
            singles[d] = x[d] & ~hidden->several[d];
        }
        if (CLEAR_LATER) {
            found->alive &= ~two_of_nine(singles, &taken);
            hidden->taken[i] = taken;
            open = two_of_nine(x, &any) & ~taken;
        } else {
            two_of_nine(singles, &taken);
            UNROLLED
            for (int d = 0; d < 9; d++)
                cell[d] = x[d] = or_only(singles[d], x[d], taken);
            open = two_of_nine(x, &any);
            found->alive &= ~(open & taken);
            open &= ~taken;
        }
        found->alive &= any;
        found->open |= open;
        found->unfinished = or_differ(found->unfinished, open, box->open[i]);
        box->open[i] = open;
    }
}

/* Removes the digit of each filled cell from the open cells of its box, and recomputes the box's
 * triads. Unless `hidden` is NULL, it first clears the taken cells. Returns the lanes in which
 * every digit still has a place in the box. `next` is only prefetched. */
INLINE vector apply_singles(struct box_slices *box, const struct hidden_singles *hidden,
                            const struct box_slices *next) {
    vector open[9], taken[9], alive = splat(~0U);
    UNROLLED
    for (int i = 0; i < 9; i++) {
        open[i] = box->open[i];
        taken[i] = hidden ? hidden->taken[i] : splat(0);
    }
    ROLLED
    for (int digit = 0; digit < 9; digit++) {
        vector x[9], row_triads[3], placed = {0};
        /* With 64-byte slices the boards do not fit in the L1 cache, and they are read in an order
         * that the processor's own prefetcher does not predict. */
        if (VECTOR_BYTES == 64)
            prefetch(next->candidates[digit], sizeof next->candidates[digit]);
        UNROLLED
        for (int i = 0; i < 9; i++) {
            x[i] = load(&box->candidates[i][digit]);
            if (hidden)
                x[i] = drop_both(x[i], taken[i], hidden->several[digit]);
            placed = or_only(placed, x[i], open[i]);
        }
        UNROLLED
        for (int i = 0; i < 9; i++) {
            box->candidates[i][digit] = x[i] = drop_both(x[i], placed, open[i]);
        }
        UNROLLED
        for (int k = 0; k < 3; k++) {
            box->row_triads[digit][k] = row_triads[k] = or3(x[3 * k], x[3 * k + 1], x[3 * k + 2]);
            box->column_triads[digit][k] = or3(x[k], x[k + 3], x[k + 6]);
        }
        alive &= or3(row_triads[0], row_triads[1], row_triads[2]);
    }
    return alive;
}

NOINLINE struct sweep_result sweep(struct box_slices boxes[9], vector alive) {
    struct sweep_result found = {.alive = alive};
    ROLLED
    for (int b = 0; b < 9; b++) {
        struct hidden_singles hidden;
        /* Cells filled in the first band do not call for another sweep, because the rest of this
         * one already draws on them. */
        if (b == 3)
            found.unfinished = splat(0);
        apply_lines(boxes, b, hidden.several);
        inspect_cells(&boxes[b], &hidden, &found);
        found.alive &= apply_singles(&boxes[b], CLEAR_LATER ? &hidden : NULL, &boxes[(b + 1) % 9]);
    }
    return found;
}

#endif
