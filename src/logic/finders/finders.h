/* What the finders in this folder share with each other and with the rating. The table of
 * techniques declares the finders themselves.
 *
 * Every finder is sound on any board that has a solution. It may leave out a pattern that comes
 * down to a single, or to a smaller pattern that both ladders try earlier. */
#ifndef NINEFOLD_LOGIC_FINDERS_H
#define NINEFOLD_LOGIC_FINDERS_H

#include "logic/finder.h"

/* A set in a house with few empty cells comes with a smaller set in the rest of them, which has the
 * same result; and likewise for fish. The larger is looked for only by a caller who has named the
 * techniques that it wants. */
static inline bool wants_every_size(const struct finder *finder) {
    return finder->filter.count != 0;
}

/* Places hidden singles of the first `house_count` houses, in no set order, until none is left.
 * Returns how many it placed. */
int nfi_place_hidden_singles(struct board *board, int house_count);

/* Eliminates a digit from the cells that see all of its places among `cells`, of which it has at
 * least one. Returns whether the step has any eliminations. */
bool nfi_clear_blockers(struct finder *finder, const uint16_t *cells, int count, int digit);

/* Says that one of some cells holds a digit, which the cells that see them all therefore cannot. */
struct slot;
void nfi_say_one_of(struct finder *finder, struct slot cells, int digit);

#endif
