/* Constraint propagation for one puzzle. Each pass applies locked candidates, hidden singles and
 * naked singles to all digits of all boxes at once. */
#ifndef NINEFOLD_SEARCH_SINGLE_PROPAGATE_H
#define NINEFOLD_SEARCH_SINGLE_PROPAGATE_H

#include "search/single/boxes.h"

/* The digits that triad k of each box may keep, given the digits in all the triads of its
 * direction. find_support() in lanes/sweep.h explains the rule. */
INLINE per_box supported_digits(per_triad digits, int k, int half, bool is_row) {
    const per_box *a = digits[(k + 1) % 3], *b = digits[(k + 2) % 3];
    return (along_line(a, half, 1, is_row) & along_line(b, half, 2, is_row)) |
           (along_line(b, half, 1, is_row) & along_line(a, half, 2, is_row));
}

/* Removes the candidates that the triads of other boxes rule out. */
INLINE void apply_triads(per_box x[HALVES][9]) {
    per_triad rows, columns;
    UNROLLED
    for (int half = 0; half < HALVES; half++) {
        UNROLLED
        for (int k = 0; k < 3; k++) {
            rows[k][half] = x[half][3 * k] | x[half][3 * k + 1] | x[half][3 * k + 2];
            columns[k][half] = x[half][k] | x[half][k + 3] | x[half][k + 6];
        }
    }
    UNROLLED
    for (int half = 0; half < HALVES; half++) {
        UNROLLED
        for (int i = 0; i < 9; i++) {
            x[half][i] &= supported_digits(rows, i / 3, half, true) &
                          supported_digits(columns, i % 3, half, false);
        }
    }
}

/* Fills the hidden and naked singles of each box, and returns the digits of all its filled cells.
 * Stores in *missing the digits that have no place. */
INLINE per_box fill_singles(per_box x[9], per_box *missing) {
    per_box anywhere = x[0], several = {0}, filled[9], placed = {0};
    UNROLLED
    for (int i = 1; i < 9; i++) {
        several |= anywhere & x[i];
        anywhere |= x[i];
    }
    /* A cell is filled with a digit that no other cell has, or with its only candidate. */
    UNROLLED
    for (int i = 0; i < 9; i++)
        placed |= filled[i] = x[i] & (~several | (without_lowest(x[i]) == 0));
    UNROLLED
    for (int i = 0; i < 9; i++)
        x[i] = filled[i] | (x[i] & ~placed & (filled[i] == 0));
    *missing = anywhere ^ ALL_DIGITS;
    return placed;
}

/* The boxes in which a cell has no candidate, or two cells are filled with one digit. These soon
 * leave some digit without a place too, so it is enough to look for them after the last pass. */
INLINE per_box find_broken_cells(const per_box x[9], per_box placed) {
    per_box empty = {0}, sum = {0};
    UNROLLED
    for (int i = 0; i < 9; i++) {
        empty |= x[i] == 0;
        sum += x[i] & placed;
    }
    return empty | (sum ^ placed); /* a sum equals the union only if no digit is added twice */
}

/* The kernel's propagate_fn; grid.h has the contract. */
static enum outcome propagate_grid(struct classic_grid *to, const struct classic_grid *from,
                                   int position, unsigned digits) {
    per_box *cells = (per_box *)to->masks, x[HALVES][9], placed[HALVES] = {{0}};
    per_box broken, changed, unplaced = {0};
    UNROLLED
    for (int v = 0; v < 9 * HALVES; v++)
        cells[v] = ((const per_box *)from->masks)[v];
    UNROLLED
    for (int half = 0; half < HALVES; half++) {
        cells[(unsigned)position / SLOTS * HALVES + (unsigned)half] &=
            (slot_numbers(half) != (int16_t)((unsigned)position % SLOTS)) | (int16_t)digits;
    }
    UNROLLED
    for (int v = 0; v < 9 * HALVES; v++)
        x[v % HALVES][v / HALVES] = cells[v];
    do {
        broken = changed = (per_box){0};
        apply_triads(x);
        UNROLLED
        for (int half = 0; half < HALVES; half++) {
            per_box missing, now = fill_singles(x[half], &missing);
            broken |= missing & used_slots(half);
            changed |= now ^ placed[half];
            placed[half] = now;
        }
    } while (any_box(changed) && !any_box(broken));
    UNROLLED
    for (int half = 0; half < HALVES; half++) {
        broken |= find_broken_cells(x[half], placed[half]) & used_slots(half);
        unplaced |= (placed[half] ^ ALL_DIGITS) & used_slots(half);
    }
    if (any_box(broken))
        return CONTRADICTION;
    UNROLLED
    for (int v = 0; v < 9 * HALVES; v++)
        cells[v] = x[v % HALVES][v / HALVES];
    return any_box(unplaced) ? UNSOLVED : SOLVED;
}

#endif
