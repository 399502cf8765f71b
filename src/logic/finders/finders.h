/* What the finders in this folder share with each other and with the rating. The table of
 * techniques declares the finders themselves.
 *
 * Every finder is sound on any board that has a solution. It may leave out a pattern that comes
 * down to a single, or to a smaller pattern that both ladders try earlier. */
#ifndef NINEFOLD_LOGIC_FINDERS_H
#define NINEFOLD_LOGIC_FINDERS_H

#include "logic/finder.h"

/* How many open cells a house needs to be searched for a set of `count`, or open lines a digit for
 * a fish. With fewer than `usual`, the rest make a simpler pattern with the same result, so the
 * larger one matters only to a caller who has named the techniques that it wants. */
static inline int fewest_open(const struct finder *finder, int count, int usual) {
    return finder->filter.count ? count + 1 : usual;
}

/* Places hidden singles of the first `house_count` houses, in no set order, until none is left.
 * Returns how many it placed. */
int nfi_place_hidden_singles(struct board *board, int house_count);

/* Eliminates a digit from the cells that see all of its places among `cells`, of which it has at
 * least one. Returns whether the step has any eliminations. */
bool nfi_clear_blockers(struct finder *finder, const uint16_t *cells, int count, int digit);

#endif
