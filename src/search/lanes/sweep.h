/* Propagation in every lane at once: singles and locked candidates as Boolean formulas.
 *
 * A sweep visits the boxes in turn. A box hears from the others only through their triads, and
 * has the news of those before it at once. */
#ifndef NINEFOLD_SEARCH_LANES_SWEEP_H
#define NINEFOLD_SEARCH_LANES_SWEEP_H

#include <stddef.h>

#include "search/lanes/slices.h"

/* What a sweep found, lane by lane. A lane that is alive and not open is solved. */
struct sweep_result {
    vector alive;      /* no contradiction has shown */
    vector open;       /* some cell has several candidates */
    vector unfinished; /* some cell was filled too late for the sweep to follow it up */
};

/* The lanes in which at least two of nine are set, and in *one, at least one. */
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

/* A digit takes one triad in each line and box of a band or stack. So this box may use a line
 * only if the other two boxes can still share the other two lines. */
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

/* Removes what the box's band and stack rule out, and notes which digits have several places. */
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

/* Digits with one place in a box, and the cells that they take. */
struct hidden_singles {
    vector several[9]; /* [digit]: it has other places, and so must leave a taken cell */
    vector taken[9];   /* [cell] */
};

/* Where a formula is one instruction, stores cost most, so the taken cells are cleared later,
 * together with the naked singles. Elsewhere formulas cost most, and they are cleared at once. */
enum { CLEAR_LATER = HAS_TERNARY_LOGIC };

/* Finds the taken cells and the open ones. A cell that is empty or taken twice kills its lane. */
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

/* Drives each filled cell's digit out of the box's open cells, clears the taken cells unless
 * `hidden` is NULL, and renews the triads. Returns the lanes in which every digit has a place. */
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
        /* The widest slices overflow the first cache, and are read in strides it cannot foresee. */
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
        if (b == 3) /* the rest of this sweep follows up what the first band did */
            found.unfinished = splat(0);
        apply_lines(boxes, b, hidden.several);
        inspect_cells(&boxes[b], &hidden, &found);
        found.alive &= apply_singles(&boxes[b], CLEAR_LATER ? &hidden : NULL, &boxes[(b + 1) % 9]);
    }
    return found;
}

#endif
