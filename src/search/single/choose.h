/* Where one puzzle's search guesses: by the rule of lanes/choose.h, at the two-candidate cell
 * that sees the most weighty ones. */
#ifndef NINEFOLD_SEARCH_SINGLE_CHOOSE_H
#define NINEFOLD_SEARCH_SINGLE_CHOOSE_H

#include "search/kernels/vector.h"
#include "search/single/grid.h"

/* For each spot, the cells of its column, row and box, as the two halves of a cell_set. */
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

/* Returns a spot. The first piece of each vector is a cell_set, and `pairs` is not empty. */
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
