/* The trail, which lets a lane backtrack. A solver for one puzzle saves a copy of the board at each
 * guess, but a lane's board is one bit in each of hundreds of vectors, and far too slow to copy. So
 * the trail records only the depth of the search at which each digit of each box was placed. To
 * backtrack, a lane takes back the digits that it placed at its present depth, and lets every digit
 * that is not placed go anywhere in its box. The next sweeps narrow them again. */
#ifndef NINEFOLD_SEARCH_LANES_TRAIL_H
#define NINEFOLD_SEARCH_LANES_TRAIL_H

#include <assert.h>

#include "search/lanes/branches.h"

/* Each depth is kept XORed with the lane's present depth. So it is 0 for just the digits that a
 * backtrack resets: those placed at this depth, and those not placed at all. A sweep can then place
 * a digit without touching the trail. */
struct trail {
    vector depths[DEPTH_BITS][81]; /* [bit][9 * box + digit] */
    int bits;                      /* how many bits are kept; the higher ones would all be 0 */
};

/* What each lane is to do before the next sweeps. A lane that backtracks is both undoing and
 * placing, and one that is in none of the three sets keeps its board. */
struct lane_moves {
    vector emptying; /* these lanes clear their boards, to start on another */
    vector undoing;  /* these take back what they placed at their depth */
    vector placing;  /* these then place the one digit of `guess` */
    struct lane_choice guess;
    vector depth_change[DEPTH_BITS]; /* each lane's depth before the moves, XOR its depth after */
};

/* Makes the trail keep just enough bits for depths up to `deepest`. Most searches are shallow, and
 * each bit costs time in every round. */
INLINE void fit_trail(struct trail *trail, int deepest) {
    assert(deepest <= MAX_DEPTH);
    for (; deepest >> trail->bits; trail->bits++)
        memset(trail->depths[trail->bits], 0, sizeof *trail->depths);
    while (trail->bits && !(deepest >> (trail->bits - 1)))
        trail->bits--;
}

/* The lanes in which an entry of the trail was placed before the present depth. */
INLINE vector placed_earlier(const struct trail *trail, int entry) {
    vector lanes = {0};
    for (int bit = 0; bit < trail->bits; bit++)
        lanes |= trail->depths[bit][entry];
    return lanes;
}

/* Takes back a digit in the lanes `reset`, and opens its cell if it had one. */
INLINE void reset_digit(struct box_digit *digit, vector reset, vector open[9]) {
    vector freed = digit->placed & reset;
    UNROLLED
    for (int i = 0; i < 9; i++)
        open[i] = or_both(open[i], digit->rows[i / 3] & freed, digit->columns[i % 3]);
    UNROLLED
    for (int k = 0; k < 3; k++)
        digit->rows[k] |= reset, digit->columns[k] |= reset;
    digit->placed ^= freed;
}

/* Makes every lane's move and brings the trail up to date, in one pass. */
NOINLINE void apply_moves(struct box_slices *restrict boxes, struct trail *restrict trail,
                          const struct lane_moves *restrict moves) {
    assert(!any_bit(moves->undoing & ~moves->placing));
    const struct lane_choice *guess = &moves->guess;
    ROLLED
    for (int b = 0; b < 9; b++) {
        struct box_slices *box = &boxes[b];
        vector in_box = chose_box(guess, b) & moves->placing, open[9];
        vector other_rows[3], other_columns[3];
        UNROLLED
        for (int i = 0; i < 9; i++)
            open[i] = box->open[i] | moves->emptying;
        UNROLLED
        for (int k = 0; k < 3; k++)
            other_rows[k] = in_box & ~guess->row[k], other_columns[k] = in_box & ~guess->column[k];
        ROLLED
        for (int d = 0; d < 9; d++) {
            struct box_digit digit = box->digits[d];
            vector earlier = placed_earlier(trail, 9 * b + d);
            reset_digit(&digit, or_only(moves->emptying, moves->undoing, earlier), open);
            for (int bit = 0; bit < trail->bits; bit++) {
                vector *depth = &trail->depths[bit][9 * b + d];
                *depth = and_differ(digit.placed, *depth, moves->depth_change[bit]);
            }
            UNROLLED
            for (int k = 0; k < 3; k++) {
                box->digits[d].rows[k] = drop_both(digit.rows[k], other_rows[k], guess->digits[d]);
                box->digits[d].columns[k] =
                    drop_both(digit.columns[k], other_columns[k], guess->digits[d]);
            }
            box->digits[d].placed = or_both(digit.placed, in_box, guess->digits[d]);
        }
        UNROLLED
        for (int i = 0; i < 9; i++)
            box->open[i] = open[i] & ~chose_cell(guess, in_box, i);
    }
}

#endif
