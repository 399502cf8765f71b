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

struct lane_pairing {
    vector thieves;
    unsigned rotation; /* rotate_bits() by this much moves each victim's bit to its thief */
};

/* The slice `own`, but with each thief's bit replaced by its victim's bit of `theirs`. */
INLINE vector from_victims(struct lane_pairing pairing, vector theirs, vector own) {
    return blend(pairing.thieves, rotate_bits(theirs, pairing.rotation), own);
}

INLINE void steal_choice(struct lane_pairing pairing, struct lane_choice *to,
                         const struct lane_choice *from) {
    vector *slices = (vector *)to;
    UNROLLED
    for (int i = 0; i < CHOICE_SLICES; i++) {
        slices[i] = from_victims(pairing, ((const vector *)from)[i], slices[i]);
    }
}

/* Copies each victim's trail to its thief, as it was at `depth`: cells filled deeper are blank. */
INLINE void steal_boards(struct lane_pairing pairing, struct trail_entry trail[81],
                         const vector *depth, int depth_bits) {
    ROLLED
    for (struct trail_entry *entry = trail; entry < trail + 81; entry++) {
        vector later = {0};
        for (int bit = 0; bit < depth_bits; bit++)
            later = borrow(later, depth[bit], entry->depth[bit]);
        struct digit_code code = blanked(entry->code, later | entry->pending);
        UNROLLED
        for (int k = 0; k < 2; k++) {
            entry->code.row[k] = from_victims(pairing, code.row[k], entry->code.row[k]);
            entry->code.column[k] = from_victims(pairing, code.column[k], entry->code.column[k]);
        }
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

/* Gives each thief its victim's job, the board as it was at the oldest branch, and that branch's
 * cell and digits in `moves->guess`. */
NOINLINE void steal_branches(struct lane_pairing pairing, struct lane_jobs *jobs,
                             struct branch_stacks *branches, struct trail_entry trail[81],
                             struct lane_moves *moves) {
    assert(!has_boards_left(jobs));
    struct lane_choice stolen = {0};
    vector depth[DEPTH_BITS];
    in_binary(branches->bottom, branches->deepest, depth);
    steal_boards(pairing, trail, depth, moves->depth_bits);
    take_oldest_branches(branches, steal_jobs(pairing, jobs), &stolen);
    steal_choice(pairing, &moves->guess, &stolen);
    steal_choice(pairing, &jobs->exclusions, &jobs->exclusions);
}

#endif
