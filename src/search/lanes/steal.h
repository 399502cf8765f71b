/* Once the boards have run out, idle lanes take the oldest forks of busy ones, which lead to the
 * most work. A rotation of the slices pairs the lanes off; it changes each round. */
#ifndef NINEFOLD_SEARCH_LANES_STEAL_H
#define NINEFOLD_SEARCH_LANES_STEAL_H

#include "search/lanes/jobs.h"

struct lane_pairing {
    vector thieves;
    unsigned rotation; /* brings each taker its giver's bit */
};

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

/* Gives each taker the keys of the cells that its giver had filled by a depth. */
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

/* Returns the givers. */
INLINE vector steal_jobs(struct lane_pairing pairing, struct lane_jobs *jobs) {
    vector victims = {0};
    FOR_EACH_LANE (thief, pairing.thieves) {
        unsigned victim = (thief / 64 + 1) % WORDS * 64 + (thief - pairing.rotation) % 64;
        jobs->assignments[thief] = jobs->assignments[victim];
        jobs->table[jobs->assignments[victim].job].lanes++;
        add_lane(&victims, victim);
    }
    return victims;
}

/* Each taker gets a job, a board, and in the turn's guess the digits to try at one cell. */
NOINLINE void steal_branches(struct lane_pairing pairing, struct lane_jobs *jobs,
                             struct branch_stacks *branches, struct trail_entry trail[81],
                             struct lane_moves *moves) {
    struct lane_choice stolen = {0};
    vector depth[DEPTH_BITS];
    in_binary(branches->bottom, branches->deepest, depth);
    steal_boards(pairing, trail, depth, moves->depth_bits);
    take_oldest_branches(branches, steal_jobs(pairing, jobs), &stolen);
    steal_choice(pairing, &moves->guess, &stolen);
    steal_choice(pairing, &jobs->exclusions, &jobs->exclusions);
}

#endif
