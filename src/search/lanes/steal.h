/* Work stealing between lanes. When no boards are left to start, an idle lane (the thief) takes the
 * oldest untried branch of a busy one (the victim). The oldest is nearest the root of the search,
 * so it is likely to hold the most work.
 *
 * Moving bits between any two lanes would be slow. Instead, one rotation of a slice moves the bits
 * of all victims to their thieves. The rotation changes each round, so an idle lane soon meets a
 * busy one. */
#ifndef NINEFOLD_SEARCH_LANES_STEAL_H
#define NINEFOLD_SEARCH_LANES_STEAL_H

#include <assert.h>

#include "search/lanes/jobs.h"
#include "search/lanes/trail.h"

struct lane_pairing {
    vector thieves;
    unsigned rotation; /* rotate_bits() by this much moves each victim's bit to its thief */
};

/* The slice `own`, but with each thief's bit replaced by its victim's bit of `theirs`. */
INLINE vector from_victims(struct lane_pairing pairing, vector theirs, vector own) {
    return blend(pairing.thieves, rotate_bits(theirs, pairing.rotation), own);
}

/* The same for every slice of a struct or an array. `from` may be `to`. */
INLINE void steal_slices(struct lane_pairing pairing, void *to, const void *from, size_t bytes) {
    vector *slices = to;
    for (size_t i = 0; i < bytes / sizeof(vector); i++)
        slices[i] = from_victims(pairing, ((const vector *)from)[i], slices[i]);
}

/* Writes each thief's trail, such that one backtrack takes back all that its victim placed since
 * its oldest branch. To that end the thief starts at depth 1. The digits that the victim placed
 * before that branch get depth 0, and all the `later` ones depth 1. */
INLINE void steal_trail(struct lane_pairing pairing, struct trail *trail,
                        const struct branch_stacks *branches) {
    vector depth[DEPTH_BITS], oldest[DEPTH_BITS];
    in_binary(branches->top, branches->deepest, depth);
    in_binary(branches->bottom, branches->deepest, oldest);
    ROLLED
    for (int entry = 0; entry < 81; entry++) {
        vector later = {0};
        for (int bit = 0; bit < trail->bits; bit++) {
            later = borrow(later, oldest[bit], trail->depths[bit][entry] ^ depth[bit]);
            trail->depths[bit][entry] &= ~pairing.thieves;
        }
        trail->depths[0][entry] = from_victims(pairing, ~later, trail->depths[0][entry]);
    }
}

/* Adds each thief to its victim's job, and returns the victims. */
INLINE vector steal_jobs(struct lane_pairing pairing, struct lane_jobs *jobs) {
    vector victims = {0};
    FOR_EACH_LANE (thief, pairing.thieves) {
        unsigned victim = (thief / 64 + 1) % WORDS * 64 + (thief - pairing.rotation) % 64;
        jobs->assignments[thief] = jobs->assignments[victim];
        jobs->table[jobs->assignments[victim].job].lanes++;
        add_lane(&victims, victim);
    }
    assert(!any_bit(victims & pairing.thieves));
    return victims;
}

/* Gives each thief its victim's job and board, and the oldest branch's cell and digits in `guess`.
 * The thief is then to backtrack to that branch. */
NOINLINE void steal_branches(struct lane_pairing pairing, struct lane_jobs *jobs,
                             struct box_slices boxes[9], struct trail *trail,
                             struct branch_stacks *branches, struct lane_choice *guess) {
    assert(!has_boards_left(jobs) && trail->bits > 0);
    struct lane_choice stolen = {0};
    steal_slices(pairing, boxes, boxes, 9 * sizeof *boxes);
    if (jobs->batch.has_exclusions)
        steal_slices(pairing, jobs->marks, jobs->marks, sizeof jobs->marks);
    steal_trail(pairing, trail, branches);
    take_oldest_branches(branches, steal_jobs(pairing, jobs), &stolen);
    steal_slices(pairing, guess, &stolen, sizeof stolen);
}

#endif
