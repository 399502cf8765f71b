/* The trail, which lets a lane backtrack. A solver for one puzzle saves a copy of the board at each
 * guess, but a lane's board is one bit in each of 729 vectors, and far too slow to copy. So the
 * trail records only each filled cell's digit, and the depth of the search at which it was filled.
 * To backtrack, a lane blanks the cells that it filled at its present depth and gives every blank
 * all nine candidates. The next sweeps remove the impossible ones again. */
#ifndef NINEFOLD_SEARCH_LANES_TRAIL_H
#define NINEFOLD_SEARCH_LANES_TRAIL_H

#include <assert.h>

#include "search/lanes/branches.h"
#include "search/lanes/sweep.h"

/* A digit or a blank in four slices. A digit is coded as its row and column on a telephone keypad,
 * which is cheap to convert to and from candidates. Slice [0] is written first:
 *
 *                 column 10 01 00
 *         row 10          1  2  3        11 stands for any row or any column,
 *             01          4  5  6        so a blank is 11 11
 *             00          7  8  9 */
struct digit_code {
    vector row[2], column[2];
};

/* What the trail knows of one cell. The entries are in the order of BY_BOXES. */
struct trail_entry {
    struct digit_code code;
    vector depth[DEPTH_BITS];
    /* The cell was open, or was being guessed at, when the last moves were applied. The sweeps may
     * have filled it since, so its code and depth are not yet to be trusted. */
    vector pending;
};

/* What each lane is to do before the next sweeps. A lane that backtracks is both undoing and
 * placing, and one that is in none of the three sets keeps its board. */
struct lane_moves {
    vector fresh;             /* these lanes start on the board that is in the trail */
    vector undoing;           /* these blank the cells that they filled at their depth */
    vector depth[DEPTH_BITS]; /* each lane's depth before the moves */
    vector placing;           /* these then place the one digit of `guess` */
    struct lane_choice guess;
    /* How many bits of each depth the trail keeps. The higher ones are 0 in every lane. */
    int depth_bits;
    /* For each lane, a digit that one cell may never take (see EXCLUDED); or NULL. */
    const struct lane_choice *exclusions;
};

/* The code of a cell's digit. It means something only in lanes where the cell has one candidate. */
INLINE struct digit_code encode_digit(const vector x[9]) {
    return (struct digit_code){{or3(x[0], x[1], x[2]), or3(x[3], x[4], x[5])},
                               {or3(x[0], x[3], x[6]), or3(x[1], x[4], x[7])}};
}

INLINE struct digit_code blend_codes(vector lanes, struct digit_code a, struct digit_code b) {
    return (struct digit_code){
        {blend(lanes, a.row[0], b.row[0]), blend(lanes, a.row[1], b.row[1])},
        {blend(lanes, a.column[0], b.column[0]), blend(lanes, a.column[1], b.column[1])}};
}

/* Makes the code a blank in `lanes`. */
INLINE struct digit_code blanked(struct digit_code code, vector lanes) {
    return (struct digit_code){{code.row[0] | lanes, code.row[1] | lanes},
                               {code.column[0] | lanes, code.column[1] | lanes}};
}

/* Records the digit and depth of a pending cell, whose candidates are x. In a fresh lane the digit
 * is already there, and only the depth is set. Returns the lanes in which the cell's depth is the
 * lane's present one. */
INLINE vector update_entry(struct trail_entry *entry, const vector x[9],
                           const struct lane_moves *moves) {
    vector stamping = entry->pending | moves->fresh, older = {0};
    UNROLLED
    for (int bit = 0; bit < DEPTH_BITS; bit++) {
        if (bit == moves->depth_bits)
            break;
        entry->depth[bit] = blend(stamping, moves->depth[bit], entry->depth[bit]);
        older = or_differ(older, entry->depth[bit], moves->depth[bit]);
    }
    entry->code = blend_codes(entry->pending & ~moves->fresh, encode_digit(x), entry->code);
    return ~older;
}

/* Makes the trail keep just enough bits for depths up to `deepest`. Most searches are shallow, and
 * each bit costs time at every cell in every round. */
INLINE void fit_depth_bits(struct trail_entry trail[81], struct lane_moves *moves, int deepest) {
    assert(deepest <= MAX_DEPTH);
    while (deepest >> moves->depth_bits) {
        for (int cell = 0; cell < 81; cell++)
            trail[cell].depth[moves->depth_bits] = splat(0);
        moves->depth_bits++;
    }
    while (moves->depth_bits && !(deepest >> (moves->depth_bits - 1)))
        moves->depth_bits--;
}

/* In `lanes`, sets a cell's candidates from a code: its one digit, or all nine for a blank. */
INLINE void decode_digit(vector x[9], struct digit_code code, vector lanes) {
    vector rows[3] = {code.row[0] & lanes, code.row[1] & lanes,
                      and_same(lanes, code.row[0], code.row[1])};
    vector columns[3] = {code.column[0], code.column[1], ~(code.column[0] ^ code.column[1])};
    UNROLLED
    for (int d = 0; d < 9; d++)
        x[d] = or_both(x[d] & ~lanes, rows[d / 3], columns[d % 3]);
}

/* Brings the trail up to date and makes every lane's move, in one pass over the cells. It also
 * recomputes the triads, which the next sweep starts from. */
NOINLINE void apply_moves(struct box_slices *restrict boxes, struct trail_entry *restrict trail,
                          const struct lane_moves *restrict moves) {
    assert(!any_bit(moves->fresh & moves->undoing));
    assert(!any_bit(moves->undoing & ~moves->placing));
    vector rebuilt = moves->fresh | moves->undoing;
    struct digit_code guess = encode_digit(moves->guess.digits);
    ROLLED
    for (int b = 0; b < 9; b++) {
        struct box_slices *box = &boxes[b];
        vector in_box = chose_box(&moves->guess, b) & moves->placing;
        ROLLED
        for (int i = 0; i < 9; i++) {
            struct trail_entry *entry = &trail[b * 9 + i];
            vector x[9], here = chose_cell(&moves->guess, in_box, i);
            UNROLLED
            for (int d = 0; d < 9; d++)
                x[d] = load(&box->candidates[i][d]);
            vector undone = update_entry(entry, x, moves) & moves->undoing;
            struct digit_code code = blanked(entry->code, undone);
            vector open = blend(rebuilt, code.row[0] & code.row[1], box->open[i]);
            entry->pending = open;
            box->open[i] = open & ~here;
            decode_digit(x, blend_codes(here, guess, code), rebuilt | here);
            if (moves->exclusions) {
                vector excluded = chose_cell(moves->exclusions, chose_box(moves->exclusions, b), i);
                UNROLLED
                for (int d = 0; d < 9; d++) {
                    x[d] = drop_both(x[d], excluded, moves->exclusions->digits[d]);
                }
            }
            UNROLLED
            for (int d = 0; d < 9; d++)
                box->candidates[i][d] = x[d];
        }
        apply_singles(box, NULL, &boxes[(b + 1) % 9]);
    }
}

#endif
