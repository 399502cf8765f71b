/* Whether a puzzle that was built on a solution has any other. Such another is called a rival. */
#ifndef NINEFOLD_GENERATE_RIVALS_H
#define NINEFOLD_GENERATE_RIVALS_H

#include "generate/orbits.h"

enum uniqueness {
    UNPROVED,   /* the search gave up */
    UNIQUE,     /* the puzzle has that solution and no other */
    NOT_UNIQUE, /* it has a rival, or that solution breaks its rules */
};

struct rival_search {
    const uint8_t *solution;
    uint64_t most_conflicts; /* 0 for no limit; with one, the rival does not depend on threads */

    enum uniqueness found;
    uint8_t rival[NF_MAX_CELLS]; /* for NOT_UNIQUE: one near the solution, or else the solution */
};

/* The solution must keep the puzzle's rules. */
nf_status nfi_find_rival(nf_context *context, const nf_puzzle *puzzle, struct rival_search *search);

/* The same for the puzzle without the clues whose flags are set. A missing clue can itself be a
 * constraint: under a negative rule, or beside a minimum or a maximum. So here the solution need
 * not keep the rules. */
nf_status nfi_find_rival_without(nf_context *context, const nf_puzzle *puzzle, const bool *dropped,
                                 struct rival_search *search);

#endif
