/* Choosing the cell at which the single engine guesses. As in lanes/choose.h, it is the bivalue
 * cell (one with two candidates) that shares a house with the most "scoring" cells. Here those are
 * the cells with two candidates, or with four or more. */
#ifndef NINEFOLD_SEARCH_SINGLE_CHOOSE_H
#define NINEFOLD_SEARCH_SINGLE_CHOOSE_H

#include "search/kernels/vector.h"
#include "search/single/grid.h"

/* SEEN_FROM[position] is the bitboard of the cells in that cell's row, column and box, as two
 * 64-bit halves. The macros build the table at compile time. */
#define COLUMN_OF(position) ((position) % 32 % ROW_BITS)
#define IN_ANY_BAND(position) ((uint64_t)EACH_ROW << COLUMN_OF(position))
#define IN_OWN_BAND(position)                                                                      \
    ((uint64_t)WHOLE_ROW << ((position) % 32 - COLUMN_OF(position)) |                              \
     (uint64_t)7 * EACH_ROW << COLUMN_OF(position) / 3 * 3)
#define SEEN_IN(band, position)                                                                    \
    ((band) == (position) / 32 ? IN_OWN_BAND(position) : IN_ANY_BAND(position))
#define SEEN_1(position) {SEEN_IN(0, position) | SEEN_IN(1, position) << 32, SEEN_IN(2, position)},
#define SEEN_4(position)                                                                           \
    SEEN_1(position) SEEN_1((position) + 1) SEEN_1((position) + 2) SEEN_1((position) + 3)
#define SEEN_16(position)                                                                          \
    SEEN_4(position) SEEN_4((position) + 4) SEEN_4((position) + 8) SEEN_4((position) + 12)
#define SEEN_32(position) SEEN_16(position) SEEN_16((position) + 16)
static const uint64_t SEEN_FROM[96][2] = {SEEN_32(0) SEEN_32(32) SEEN_32(64)};

/* Returns the position of the best cell; of equals, the first. The first piece of each vector is a
 * bitboard, and `bivalue` is not empty. */
INLINE int best_bivalue_cell(vector bivalue, vector scoring) {
    uint64_t upper = ((vector_words)scoring)[0], lower = ((vector_words)scoring)[1];
    int best = 0;
    UNROLLED
    for (int half = 0; half < 2; half++) {
        for (uint64_t left = ((vector_words)bivalue)[half]; left; left &= left - 1) {
            int position = 64 * half + lowest_bit(left);
            int seen = count_bits(upper & SEEN_FROM[position][0]) +
                       count_bits(lower & SEEN_FROM[position][1]);
            int score = seen << 8 | (255 - position);
            best = score > best ? score : best;
        }
    }
    return 255 - (best & 255);
}

#endif
