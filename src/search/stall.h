/* When a plain depth-first search should be given up for one that learns from its failures. */
#ifndef NINEFOLD_SEARCH_STALL_H
#define NINEFOLD_SEARCH_STALL_H

#include <stdint.h>

enum { LEAST_STALL_LIMIT = 16 };

static inline int count_givens(const uint8_t *cells) {
    int givens = 0;
    for (int cell = 0; cell < 81; cell++)
        givens += cells[cell] != 0;
    return givens;
}

/* How many dead ends in a row to put up with. The hardest proper puzzles have 20 givens or more,
 * and meet hundreds. On a sparser board even a few mostly mean one contradiction, met again and
 * again under guesses that have nothing to do with it. */
static inline uint64_t stall_limit(int givens) {
    return givens < 20 ? LEAST_STALL_LIMIT : 1024;
}

#endif
