/* The general engine's slow twin: the plain rules, tried value by value. */
#ifndef NINEFOLD_TESTS_BACKTRACKER_H
#define NINEFOLD_TESTS_BACKTRACKER_H

#include "plain_rules.h"

/* What a set of solutions comes to, in any order. */
struct digest {
    uint64_t count;
    uint64_t hash;
    uint32_t values[NF_MAX_CELLS]; /* those that each cell has in any of them */
};

/* An nf_solution_fn for a digest. */
bool add_to_digest(void *digest, const uint8_t *cells, size_t count);

/* Digests every solution; false if that takes more than so many placements. */
bool backtrack(const nf_puzzle *puzzle, long placements, struct digest *digest);

#endif
