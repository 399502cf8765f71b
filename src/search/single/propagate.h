/* Constraint propagation for one puzzle, with all its candidates in vector registers. Each 16-byte
 * piece of a vector is one digit's bitboard (grid.h), so an operation applies a rule to several
 * digits and all three bands at once. With AVX2, for example:
 *
 *             |         piece 0         |         piece 1         |
 *     x[0]    | digit 1: bands 0 1 2, - | digit 2: bands 0 1 2, - |
 *     ...
 *     x[4]    | digit 9: bands 0 1 2, - | padding                 | */
#ifndef NINEFOLD_SEARCH_SINGLE_PROPAGATE_H
#define NINEFOLD_SEARCH_SINGLE_PROPAGATE_H

#include "base/bits.h"
#include "search/kernels/vector.h"
#include "search/single/choose.h"
#include "search/single/grid.h"

enum {
    GRID_VECTORS = (9 + PIECES - 1) / PIECES,
    GUARDS = EACH_ROW << 9,
    /* The first cell of each triad, which is the three cells where a row crosses a box. */
    TRIAD_STARTS = 0111 * EACH_ROW,
};

#define EVERY_CELL(p) WHOLE_BAND, WHOLE_BAND, WHOLE_BAND, 0
#define BAND_NUMBERS(p) 0, 1, 2, 3
#define DIGIT_BITS(p) 1U << (p), 1U << (p), 1U << (p), 0

/* For vector v of a grid: each word holds the mask of the digit that it belongs to, or 0 if it is
 * padding. */
INLINE vector digit_bits(int v) {
    return (vector){EACH_PIECE(DIGIT_BITS)} << (v * PIECES) & ALL_DIGITS;
}

/* Fills every row in which x has a cell. Adding nine ones to a row carries into its guard bit
 * unless the row is empty, and the subtraction turns each carry into nine ones. */
INLINE vector rows_of(vector x) {
    vector carries = (x + WHOLE_BAND) & GUARDS;
    return carries - (carries >> 9);
}

/* Each row gets the bits of the next row of its band, and the last gets the first's. The bits above
 * the rows are left dirty. */
INLINE vector next_row(vector x) {
    return x >> ROW_BITS | x << 2 * ROW_BITS;
}

/* The same for the three columns of each box, within the lowest row. */
INLINE vector next_column(vector x) {
    return or_both(x >> 1 & 0333, x << 2, splat(0444));
}

/* The cells that a digit may still use, judging by the rows of each band. It appears once in each
 * row and once in each box of a band. So it can be in a triad only if it can also be in the other
 * two rows and the other two boxes, one way round or the other. find_support() in lanes/sweep.h has
 * a diagram. */
INLINE vector row_support(vector x) {
    vector triads = or3(x, x >> 1, x >> 2) & TRIAD_STARTS;
    vector next_box = triads >> 3 | triads << 6, last_box = triads >> 6 | triads << 3;
    vector matched = or_both(next_box & next_row(last_box), last_box, next_row(next_box));
    vector supported = next_row(matched) & TRIAD_STARTS;
    return (supported << 3) - supported;
}

/* The same for the columns and boxes of each stack. A stack's boxes are in three different words,
 * so this rotates words where row_support() shifts bits. */
INLINE vector column_support(vector x) {
    vector triads = or3(x, x >> ROW_BITS, x >> 2 * ROW_BITS), beside = next_column(triads);
    vector matched = or_both(triads & rotate_three(beside), beside, rotate_three(triads));
    vector supported = next_column(rotate_three(matched));
    return or3(supported, supported << ROW_BITS, supported << 2 * ROW_BITS);
}

/* Bitboards of the cells that have at least one, two, three and four candidates. */
struct candidate_counts {
    vector one, two, three, four;
};

INLINE struct candidate_counts add_candidate_counts(struct candidate_counts a,
                                                    struct candidate_counts b) {
    return (struct candidate_counts){
        a.one | b.one, or_both(a.two | b.two, a.one, b.one),
        or_both(or_both(a.three | b.three, a.one, b.two), a.two, b.one),
        or_both(or_both(or_both(a.four | b.four, a.one, b.three), a.two, b.two), a.three, b.one)};
}

/* Counts across the vectors and then across the pieces, so every piece ends with the full
 * counts. */
INLINE struct candidate_counts count_candidates(const vector x[GRID_VECTORS]) {
    struct candidate_counts sum = {.one = x[0]};
    UNROLLED
    for (int v = 1; v < GRID_VECTORS; v++) {
        sum.four |= sum.three & x[v];
        sum.three |= sum.two & x[v];
        sum.two |= sum.one & x[v];
        sum.one |= x[v];
    }
    UNROLLED
    for (int away = 1; away < PIECES; away *= 2) {
        struct candidate_counts other = {swap_pieces(sum.one, away), swap_pieces(sum.two, away),
                                         swap_pieces(sum.three, away), swap_pieces(sum.four, away)};
        sum = add_candidate_counts(sum, other);
    }
    return sum;
}

INLINE void suggest_guess(struct bit_grid *grid, struct candidate_counts cells) {
    vector bivalue = cells.two & ~cells.three;
    __builtin_memcpy(&grid->open, &cells.two, sizeof grid->open);
    grid->best_position = any_bit(bivalue) ? best_bivalue_cell(bivalue, bivalue | cells.four)
                                           : first_position(&grid->open);
    grid->best_digits = digits_at(grid, grid->best_position);
}

/* The kernel's propagate_fn; grid.h has the contract. */
static enum outcome propagate_grid(struct bit_grid *to, const struct bit_grid *from, int position,
                                   unsigned digits) {
    vector x[GRID_VECTORS], taken = {0};
    vector in_band = (vector)((vector){EACH_PIECE(BAND_NUMBERS)} == (uint32_t)position / 32);
    UNROLLED
    for (int v = 0; v < GRID_VECTORS; v++) {
        vector unwanted = (vector)((digit_bits(v) & digits) == 0);
        x[v] =
            drop_both(((const vector *)from->places)[v], in_band & 1U << position % 32, unwanted);
    }
    for (vector changed = splat(1); any_bit(changed);) {
        struct candidate_counts cells = count_candidates(x);
        /* It is a contradiction if a cell has no candidate, or if a cell that the last pass found
         * `taken` still has two, since both are then hidden singles. */
        vector broken = or_both(cells.one ^ (vector){EACH_PIECE(EVERY_CELL)}, cells.two, taken);
        vector alone[GRID_VECTORS];
        changed = taken = splat(0);
        UNROLLED
        for (int v = 0; v < GRID_VECTORS; v++) {
            /* A naked single removes its digit from the open cells of its row. The two support
             * rules then remove it from the rest of its box and column. */
            vector naked = x[v] & ~cells.two, left = drop_both(x[v], rows_of(naked), cells.two);
            left &= row_support(left);
            left &= column_support(left);
            /* Subtracting 1 from each row sets the guard bit of an empty one, and `left & less_one`
             * is each row without its first cell. A row is broken if it has no place for the digit,
             * or if it has a naked single and still another place. */
            vector less_one = left - EACH_ROW;
            vector several = rows_of(left & less_one);
            vector guards = (vector)(digit_bits(v) != 0) & GUARDS;
            broken = or_both(or_both(broken, less_one, guards), naked, several);
            /* A digit that is alone in its row is a hidden single, and takes that cell. */
            taken |= alone[v] = left & ~several;
            changed = or_differ(changed, left, x[v]);
            x[v] = left;
        }
        if (any_bit(broken))
            return CONTRADICTION;
        UNROLLED
        for (int away = 1; away < PIECES; away *= 2)
            taken |= swap_pieces(taken, away);
        /* Each taken cell loses its other candidates. */
        changed = or_both(changed, taken, cells.two);
        UNROLLED
        for (int v = 0; v < GRID_VECTORS; v++)
            x[v] = or_only(alone[v], x[v], taken);
    }
    UNROLLED
    for (int v = 0; v < GRID_VECTORS; v++)
        ((vector *)to->places)[v] = x[v];
    struct candidate_counts cells = count_candidates(x);
    if (!any_bit(cells.two))
        return SOLVED;
    suggest_guess(to, cells);
    return UNSOLVED;
}

#endif
