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
 * In this folder a `digit` is an index, so it runs from 0 to 8. A cell is "open" until a digit
 * is placed in it, and then "filled". */
#ifndef NINEFOLD_SEARCH_LANES_SLICES_H
#define NINEFOLD_SEARCH_LANES_SLICES_H

#include <assert.h>
#include <string.h>

#include "base/bits.h"
#include "search/kernels/vector.h"

enum { LANES = VECTOR_BYTES * 8 };

/* Where one digit may go in one box. A "triad" is the three cells in which a row or a column
 * crosses the box. Once the digit is placed, it has just the row and the column of its cell. */
struct box_digit {
    vector rows[3], columns[3];
    vector placed;
};

/* One box of every lane's board. Its cells are numbered from 0 to 8 in reading order. Candidates
 * are not stored: a digit is one if the cell is open, and the digit has the cell's row and column.
 * That is all that singles and locked candidates ever find out, and it fits in the L1 cache. */
struct box_slices {
    struct box_digit digits[9];
    vector open[9];
};

/* Pencil marks, for the batches that have any. A digit is a candidate only where it is allowed. */
struct box_marks {
    vector allowed[9][9]; /* [digit][cell] */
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

/* Takes from a digit every row and column but those of `cells`, in the lanes that have one of them.
 * A lane with two is left with no row or no column. Returns the lanes that have any. */
INLINE vector confine_digit(struct box_digit *digit, const vector cells[9]) {
    vector rows[3], columns[3];
    UNROLLED
    for (int k = 0; k < 3; k++) {
        rows[k] = in_register(or3(cells[3 * k], cells[3 * k + 1], cells[3 * k + 2]));
        columns[k] = in_register(or3(cells[k], cells[k + 3], cells[k + 6]));
    }
    UNROLLED
    for (int k = 0; k < 3; k++) {
        digit->rows[k] = drop_either(digit->rows[k], rows[(k + 1) % 3], rows[(k + 2) % 3]);
        digit->columns[k] =
            drop_either(digit->columns[k], columns[(k + 1) % 3], columns[(k + 2) % 3]);
    }
    return or3(rows[0], rows[1], rows[2]);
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

INLINE void remove_lane(vector *set, unsigned lane) {
    assert(lane < LANES);
    (*(vector_words *)set)[lane / 64] &= ~(UINT64_C(1) << lane % 64);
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
