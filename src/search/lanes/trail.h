/* Backtracking without leaving the slices. Nothing is copied at a guess: each cell only
 * remembers its digit, and the depth at which it was filled. A lane backtracks by blanking the
 * cells of its present depth, and the next sweep works out their candidates afresh. */
#ifndef NINEFOLD_SEARCH_LANES_TRAIL_H
#define NINEFOLD_SEARCH_LANES_TRAIL_H

#include "search/lanes/branches.h"
#include "search/lanes/sweep.h"

/* A digit is a row and a column of the keypad, each in two slices:
 *
 *                 column 10 01 00
 *         row 10          1  2  3        11 stands for any, so
 *             01          4  5  6        a blank is 11 11
 *             00          7  8  9                                  */
struct digit_code {
    vector row[2], column[2];
};

struct trail_entry {
    struct digit_code code;
    vector depth[DEPTH_BITS];
    vector pending; /* the cell was not yet filled a round ago, so the rest is still to be set */
};

/* What each lane does between two rounds of sweeps. */
struct lane_moves {
    vector fresh;             /* starts on the board that its keys spell */
    vector undoing;           /* blanks the cells of its depth */
    vector depth[DEPTH_BITS]; /* before the turn */
    vector placing;           /* and then places the guess's one digit */
    struct lane_choice guess;
    int depth_bits; /* those of `depth` that the trail keeps; the rest are 0 */
    const struct lane_choice *exclusions; /* a digit that its cell may never take; may be NULL */
};

/* Makes sense if there is one candidate. */
INLINE struct digit_code encode_digit(const vector x[9]) {
    return (struct digit_code){{or3(x[0], x[1], x[2]), or3(x[3], x[4], x[5])},
                               {or3(x[0], x[3], x[6]), or3(x[1], x[4], x[7])}};
}

INLINE struct digit_code blend_codes(vector lanes, struct digit_code a, struct digit_code b) {
    return (struct digit_code){
        {blend(lanes, a.row[0], b.row[0]), blend(lanes, a.row[1], b.row[1])},
        {blend(lanes, a.column[0], b.column[0]), blend(lanes, a.column[1], b.column[1])}};
}

INLINE struct digit_code blanked(struct digit_code code, vector lanes) {
    return (struct digit_code){{code.row[0] | lanes, code.row[1] | lanes},
                               {code.column[0] | lanes, code.column[1] | lanes}};
}

/* Brings a cell's entry up to date, and returns the lanes in which it is of the present depth. */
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

/* The trail keeps only as many bits of each depth as the lanes need. */
INLINE void fit_depth_bits(struct trail_entry trail[81], struct lane_moves *moves, int deepest) {
    while (deepest >> moves->depth_bits) {
        for (int cell = 0; cell < 81; cell++)
            trail[cell].depth[moves->depth_bits] = splat(0);
        moves->depth_bits++;
    }
    while (moves->depth_bits && !(deepest >> (moves->depth_bits - 1)))
        moves->depth_bits--;
}

/* In `lanes`, the candidates become what the key spells. */
INLINE void decode_digit(vector x[9], struct digit_code code, vector lanes) {
    vector rows[3] = {code.row[0] & lanes, code.row[1] & lanes,
                      and_same(lanes, code.row[0], code.row[1])};
    vector columns[3] = {code.column[0], code.column[1], ~(code.column[0] ^ code.column[1])};
    UNROLLED
    for (int d = 0; d < 9; d++)
        x[d] = or_both(x[d] & ~lanes, rows[d / 3], columns[d % 3]);
}

NOINLINE void apply_moves(struct box_slices *restrict boxes, struct trail_entry *restrict trail,
                          const struct lane_moves *restrict moves) {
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
