/* Vectors that hold a 16-bit number for each of the nine boxes, in the slots that grid.h shows. One
 * 32-byte vector holds them all. With 16-byte vectors it takes two "halves", the first for two
 * bands and the second for the third, so every step loops over HALVES. */
#ifndef NINEFOLD_SEARCH_SINGLE_BOXES_H
#define NINEFOLD_SEARCH_SINGLE_BOXES_H

#include "search/kernels/vector.h"
#include "search/single/grid.h"

#if VECTOR_BYTES == 16
#define HALVES 2
#define EACH_BAND(list) list(0), list(1)
#else
#define HALVES 1
#define EACH_BAND(list) list(0), list(1), list(2), list(3)
#endif

typedef int16_t per_box __attribute__((vector_size(32 / HALVES), may_alias));
typedef uint64_t per_band __attribute__((vector_size(32 / HALVES), may_alias));

/* A number for each triad of each box: [0] to [2] for its rows, or for its columns. */
typedef per_box per_triad[3][HALVES];

_Alignas(32) static const int16_t SLOT_NUMBERS[SLOTS] = {0, 1, 2,  3,  4,  5,  6,  7,
                                                         8, 9, 10, 11, 12, 13, 14, 15};

INLINE per_box slot_numbers(int half) {
    return ((const per_box *)SLOT_NUMBERS)[half];
}

/* All ones in the slots that hold a box. */
INLINE per_box used_slots(int half) {
    return (slot_numbers(half) < 12) & ((slot_numbers(half) & 3) != 3);
}

/* Cell i of every box. */
INLINE per_box cells_at(const struct classic_grid *grid, int i, int half) {
    return ((const per_box *)grid->masks)[i * HALVES + half];
}

INLINE per_box without_lowest(per_box x) {
    return x & (x - 1);
}

INLINE bool any_box(per_box x) {
#if HALVES == 1
    return !_mm256_testz_si256((__m256i)x, (__m256i)x);
#else
    return any_bit((vector)x);
#endif
}

/* Each box gets the element of x for the box 1 or 2 `steps` to its right, wrapping round. */
#define ONE_RIGHT(band) 4 * (band) + 1, 4 * (band) + 2, 4 * (band), 4 * (band) + 3
#define TWO_RIGHT(band) 4 * (band) + 2, 4 * (band), 4 * (band) + 1, 4 * (band) + 3

INLINE per_box from_right(const per_box x[HALVES], int half, int steps) {
    return steps == 1 ? PICK(per_box, x[half], x[half], EACH_BAND(ONE_RIGHT))
                      : PICK(per_box, x[half], x[half], EACH_BAND(TWO_RIGHT));
}

/* The same for the box `steps` below it in its stack. */
INLINE per_box from_below(const per_box x[HALVES], int half, int steps) {
#if HALVES == 1
    return (per_box)(steps == 1 ? PICK(per_band, x[half], x[half], 1, 2, 0, 3)
                                : PICK(per_band, x[half], x[half], 2, 0, 1, 3));
#else
    if (steps == 1)
        return (per_box)(half ? PICK(per_band, x[0], x[1], 0, 3)
                              : PICK(per_band, x[0], x[1], 1, 2));
    return (per_box)(half ? PICK(per_band, x[0], x[1], 1, 3) : PICK(per_band, x[0], x[1], 2, 0));
#endif
}

/* The same for the box `steps` further along a row, or along a column. */
INLINE per_box along_line(const per_box x[HALVES], int half, int steps, bool is_row) {
    return is_row ? from_right(x, half, steps) : from_below(x, half, steps);
}

#endif
