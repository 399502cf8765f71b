/* How the lane engine stores its boards: by bit slicing. A "slice" is a vector that holds one
 * yes-or-no fact for every lane, so one AND or OR works on all the boards at once.
 *
 *                      lane  0 1 2 3 4 5 ...
 *     "r1c1 may be 1"        1 0 0 1 1 0       one slice
 *     "r1c1 may be 2"        0 0 1 1 0 0       another
 *     ...                        ^ the board in lane 2 is this column of bits
 *
 * A set of lanes is a slice too. It takes the place of an `if`: a function that is given `lanes`
 * changes those lanes and leaves the others as they were. A number that differs from lane to lane
 * is an array of slices, one for each binary digit, lowest first.
 *
 * In this folder a `digit` is an index, so it runs from 0 to 8. A cell is "open" if it has several
 * candidates, and "filled" if it has one. */
#ifndef NINEFOLD_SEARCH_LANES_SLICES_H
#define NINEFOLD_SEARCH_LANES_SLICES_H

#include <assert.h>

#include "base/bits.h"
#include "search/kernels/vector.h"

enum { LANES = VECTOR_BYTES * 8 };

/* One box of every lane's board. Its cells are numbered from 0 to 8 in reading order. A "triad" is
 * the three cells in which a row or a column crosses the box. */
struct box_slices {
    vector candidates[9][9];    /* [cell of the box][digit] */
    vector row_triads[9][3];    /* [digit][row]: the digit is a candidate in that triad */
    vector column_triads[9][3]; /* [digit][column]: the same for the columns */
    vector open[9];             /* [cell]: it was open when it was last examined */
};

/* A cell and a set of digits for each lane: a guess, or the digits that are still to be tried. The
 * cell is given by four coordinates from 0 to 2. Each coordinate is three slices, and a lane has
 * its bit set in the one that has the coordinate's value. */
struct lane_choice {
    vector band[3], stack[3]; /* where the cell's box is in the grid */
    vector row[3], column[3]; /* where the cell is in that box */
    vector digits[9];
};

enum { CHOICE_SLICES = sizeof(struct lane_choice) / sizeof(vector) };

/* The lanes whose chosen cell is in this box. */
INLINE vector chose_box(const struct lane_choice *choice, int box) {
    return choice->band[box / 3] & choice->stack[box % 3];
}

/* Of the lanes `in_box`, those whose chosen cell is cell i of the box. */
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

/* Turns a cell's number in reading order into 9 * its box + its number within that box. The same
 * table also turns it back. */
#define TRIAD_AT(first) (first), (first) + 1, (first) + 2
#define ROW_AT(first) TRIAD_AT(first), TRIAD_AT((first) + 9), TRIAD_AT((first) + 18)
#define BAND_AT(first) ROW_AT(first), ROW_AT((first) + 3), ROW_AT((first) + 6)
static const uint8_t BY_BOXES[81] = {BAND_AT(0), BAND_AT(27), BAND_AT(54)};

/* The nine candidate slices of a cell that is numbered in reading order. */
INLINE const vector *candidates_of(const struct box_slices boxes[9], int cell) {
    return boxes[BY_BOXES[cell] / 9].candidates[BY_BOXES[cell] % 9];
}

/* ---- Sets of lanes -------------------------------------------------------------------------- */

/* Runs the next statement with `lane` set to each member of the set. A `break` does not end it. */
#define FOR_EACH_LANE(lane, set)                                                                   \
    for (unsigned word_ = 0, lane; word_ < WORDS; word_++)                                         \
        for (uint64_t left_ = ((vector_words)(set))[word_];                                        \
             left_ && ((lane) = word_ * 64 + (unsigned)lowest_bit(left_), true);                   \
             left_ &= left_ - 1)

INLINE void add_lane(vector *set, unsigned lane) {
    assert(lane < LANES);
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
