/* When a depth-first search counts as stalled. On a board with few givens, an early guess can cause
 * a contradiction that propagation does not see. The search then meets it again under every
 * combination of later guesses that have nothing to do with it, which can take hours. A stalled
 * search is handed to the prover (single/prover.h). */
#ifndef NINEFOLD_SEARCH_STALL_H
#define NINEFOLD_SEARCH_STALL_H

#include <stdint.h>

enum { LEAST_STALL_LIMIT = 16 };

/* How many dead ends in a row count as a stall. The hardest puzzles with one solution have 20
 * givens or more, and meet hundreds of dead ends in the normal course of a search. With fewer
 * givens, even a few dead ends are usually a stall. */
static inline uint64_t stall_limit(int givens) {
    return givens < 20 ? LEAST_STALL_LIMIT : 1024;
}

#endif
