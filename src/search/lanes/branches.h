/* Every lane's stack of forks: the cells that it has guessed at, and the digits that it has yet
 * to try there. Lanes stand at different depths, so each level is visited with its own lanes. */
#ifndef NINEFOLD_SEARCH_LANES_BRANCHES_H
#define NINEFOLD_SEARCH_LANES_BRANCHES_H

#include "search/lanes/slices.h"

enum { DEPTH_BITS = 6, MAX_DEPTH = (1 << DEPTH_BITS) - 1 };

/* A number for each lane, as the set of lanes that have each value. */
typedef vector lanes_by_depth[MAX_DEPTH + 1];

struct branch_stacks {
    int deepest;           /* no lane's top is greater */
    lanes_by_depth top;    /* how many forks lie above the lane's board */
    lanes_by_depth bottom; /* how many of those, from the first, it has given away */
    struct lane_choice untried[MAX_DEPTH]; /* [depth]: the fork that leads down from there */
};

INLINE vector without_branches(const struct branch_stacks *branches) {
    vector lanes = {0};
    for (int depth = 0; depth <= branches->deepest; depth++)
        lanes = or_both(lanes, branches->top[depth], branches->bottom[depth]);
    return lanes;
}

INLINE void clear_branches(struct branch_stacks *branches, vector lanes) {
    branches->top[0] |= lanes, branches->bottom[0] |= lanes;
    for (int depth = 1; depth <= branches->deepest; depth++)
        branches->top[depth] &= ~lanes, branches->bottom[depth] &= ~lanes;
}

INLINE void in_binary(const lanes_by_depth lanes, int deepest, vector number[DEPTH_BITS]) {
    UNROLLED
    for (int bit = 0; bit < DEPTH_BITS; bit++) {
        vector set = {0};
        for (int depth = 1 << bit; depth <= deepest; depth = (depth + 1) | 1 << bit)
            set |= lanes[depth];
        number[bit] = set;
    }
}

/* Moves the newest fork of each of `lanes` into the choice. */
NOINLINE void pop_branches(struct branch_stacks *branches, vector lanes,
                           struct lane_choice *choice) {
    struct lane_choice popped = *choice;
    for (int depth = 1; depth <= branches->deepest; depth++) {
        vector popping = branches->top[depth] & lanes;
        if (!any_bit(popping))
            continue;
        blend_choice(&popped, &branches->untried[depth - 1], popping);
        branches->top[depth] ^= popping;
        branches->top[depth - 1] |= popping;
    }
    *choice = popped;
    while (branches->deepest > 0 && !any_bit(branches->top[branches->deepest]))
        branches->deepest--;
}

/* None of `lanes` is at MAX_DEPTH. */
NOINLINE void push_branches(struct branch_stacks *branches, vector lanes,
                            const struct lane_choice *untried) {
    struct lane_choice pushed = *untried;
    branches->deepest += any_bit(branches->top[branches->deepest] & lanes);
    for (int depth = branches->deepest; depth-- > 0;) {
        vector pushing = branches->top[depth] & lanes;
        if (!any_bit(pushing))
            continue;
        blend_choice(&branches->untried[depth], &pushed, pushing);
        branches->top[depth] ^= pushing;
        branches->top[depth + 1] |= pushing;
    }
}

/* Moves the oldest fork of each of `lanes` into the choice. */
INLINE void take_oldest_branches(struct branch_stacks *branches, vector lanes,
                                 struct lane_choice *choice) {
    for (int depth = branches->deepest; depth-- > 0;) {
        vector robbed = branches->bottom[depth] & lanes;
        if (!any_bit(robbed))
            continue;
        blend_choice(choice, &branches->untried[depth], robbed);
        branches->bottom[depth] ^= robbed;
        branches->bottom[depth + 1] |= robbed;
    }
}

/* In `lanes`, leaves the choice its lowest digit and moves the others to `rest`. Returns those
 * that had others. */
INLINE vector split_choice(struct lane_choice *choice, vector lanes, struct lane_choice *rest) {
    vector seen = {0}, others = {0};
    *rest = *choice;
    UNROLLED
    for (int digit = 0; digit < 9; digit++) {
        others |= rest->digits[digit] &= seen;
        seen = or_both(seen, choice->digits[digit], lanes);
        choice->digits[digit] ^= rest->digits[digit];
    }
    return others;
}

#endif
