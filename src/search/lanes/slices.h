/* The lanes' boards as slices. A slice is a vector that holds one fact about every lane:
 *
 *                      lane  0 1 2 3 4 5 ...
 *     "r1c1 may be 1"        1 0 0 1 1 0
 *     "r1c1 may be 2"        0 0 1 1 0 0
 *     ...                    a board is a column
 *
 * A set of lanes is a slice too, and a number is an array of slices, lowest bit first. */
#ifndef NINEFOLD_SEARCH_LANES_SLICES_H
#define NINEFOLD_SEARCH_LANES_SLICES_H

#include "base/bits.h"
#include "search/kernels/vector.h"

enum { LANES = VECTOR_BYTES * 8 };

/* A triad is the three cells where a line crosses a box. */
struct box_slices {
    vector candidates[9][9];    /* [cell of the box][digit] */
    vector row_triads[9][3];    /* [digit][row]: whether that triad has the digit */
    vector column_triads[9][3]; /* [digit][column] */
    vector open[9];             /* [cell]: had several candidates when last looked at */
};

/* In each lane, a cell and some digits. Each array but `digits` has one slice set. */
struct lane_choice {
    vector band[3], stack[3]; /* of the cell's box */
    vector row[3], column[3]; /* within that box */
    vector digits[9];
};

enum { CHOICE_SLICES = sizeof(struct lane_choice) / sizeof(vector) };

INLINE vector chose_box(const struct lane_choice *choice, int box) {
    return choice->band[box / 3] & choice->stack[box % 3];
}

INLINE vector chose_cell(const struct lane_choice *choice, vector in_box, int i) {
    return and3(in_box, choice->row[i / 3], choice->column[i % 3]);
}

/* Copies a choice in some lanes only. */
INLINE void blend_choice(struct lane_choice *to, const struct lane_choice *from, vector lanes) {
    vector *slices = (vector *)to;
    UNROLLED
    for (int i = 0; i < CHOICE_SLICES; i++) {
        slices[i] = blend(lanes, ((const vector *)from)[i], slices[i]);
    }
}

/* Where a cell lies: 9 * its box + its place in that box. The map is its own inverse. */
#define TRIAD_AT(first) (first), (first) + 1, (first) + 2
#define ROW_AT(first) TRIAD_AT(first), TRIAD_AT((first) + 9), TRIAD_AT((first) + 18)
#define BAND_AT(first) ROW_AT(first), ROW_AT((first) + 3), ROW_AT((first) + 6)
static const uint8_t BY_BOXES[81] = {BAND_AT(0), BAND_AT(27), BAND_AT(54)};

INLINE const vector *candidates_of(const struct box_slices boxes[9], int cell) {
    return boxes[BY_BOXES[cell] / 9].candidates[BY_BOXES[cell] % 9];
}

/* ---- Sets of lanes -------------------------------------------------------------------------- */

#define FOR_EACH_LANE(lane, set)                                                                   \
    for (unsigned word_ = 0, lane; word_ < WORDS; word_++)                                         \
        for (uint64_t left_ = ((vector_words)(set))[word_];                                        \
             left_ && ((lane) = word_ * 64 + (unsigned)lowest_bit(left_), true);                   \
             left_ &= left_ - 1)

INLINE void add_lane(vector *set, unsigned lane) {
    (*(vector_words *)set)[lane / 64] |= UINT64_C(1) << lane % 64;
}

INLINE int count_lanes(vector set) {
    int count = 0;
    UNROLLED
    for (int word = 0; word < WORDS; word++) {
        count += count_bits(((vector_words)set)[word]);
    }
    return count;
}

#endif
