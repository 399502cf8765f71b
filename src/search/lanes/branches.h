/* Each lane's stack of untried branches. When a lane guesses one digit of a cell, it pushes the
 * cell and its other digits, and it pops them when it backtracks. The last digit of a cell is
 * forced, so nothing is pushed for it.
 *
 * The stacks are sliced like everything else, and lanes are at different depths. So a push or a pop
 * loops over the depths, and at each one works on the lanes that are there. */
#ifndef NINEFOLD_SEARCH_LANES_BRANCHES_H
#define NINEFOLD_SEARCH_LANES_BRANCHES_H

#include <assert.h>

#include "search/lanes/slices.h"

enum { DEPTH_BITS = 6, MAX_DEPTH = (1 << DEPTH_BITS) - 1 };

/* A depth for each lane: entry d is the set of the lanes whose depth is d. */
typedef vector lanes_by_depth[MAX_DEPTH + 1];

/* A lane's branches are untried[bottom] to untried[top - 1], the oldest first. */
struct branch_stacks {
    int deepest;                           /* no lane's top is greater */
    lanes_by_depth top;                    /* the lane's depth: how many branches it has pushed */
    lanes_by_depth bottom;                 /* how many of the oldest were stolen (steal.h) */
    struct lane_choice untried[MAX_DEPTH]; /* [depth]: the branch that was pushed at that depth */
};

/* The lanes that have no branch left to backtrack to. */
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

/* Turns each lane's depth into a sliced binary number. */
INLINE void in_binary(const lanes_by_depth lanes, int deepest, vector number[DEPTH_BITS]) {
    UNROLLED
    for (int bit = 0; bit < DEPTH_BITS; bit++) {
        vector set = {0};
        for (int depth = 1 << bit; depth <= deepest; depth = (depth + 1) | 1 << bit)
            set |= lanes[depth];
        number[bit] = set;
    }
}

/* Pops the newest branch of each of `lanes` into the choice. */
NOINLINE void pop_branches(struct branch_stacks *branches, vector lanes,
                           struct lane_choice *choice) {
    assert(!any_bit(lanes & without_branches(branches)));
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

/* Pushes `untried` in each of `lanes`. */
NOINLINE void push_branches(struct branch_stacks *branches, vector lanes,
                            const struct lane_choice *untried) {
    assert(!any_bit(lanes & branches->top[MAX_DEPTH]));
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

/* Removes the oldest branch of each of `lanes`, and puts it in the choice. */
INLINE void take_oldest_branches(struct branch_stacks *branches, vector lanes,
                                 struct lane_choice *choice) {
    assert(!any_bit(lanes & without_branches(branches)));
    for (int depth = branches->deepest; depth-- > 0;) {
        vector robbed = branches->bottom[depth] & lanes;
        if (!any_bit(robbed))
            continue;
        blend_choice(choice, &branches->untried[depth], robbed);
        branches->bottom[depth] ^= robbed;
        branches->bottom[depth + 1] |= robbed;
    }
}

/* In `lanes`, reduces the choice to its lowest digit, and puts the cell with its other digits in
 * `rest`. Returns the lanes that had other digits. */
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
