/* Filtering by bipartite matching (Régin, 1994). Some items, such as the digits of a house, must be
 * matched one to one with as many places, such as its cells. */
#ifndef NINEFOLD_SEARCH_MATCHING_H
#define NINEFOLD_SEARCH_MATCHING_H

#include <stdbool.h>
#include <stdint.h>

/* masks[i] is the set of places that item i may take, and all the masks together have at most
 * `count` places. Removes from each mask the places that it has in no complete matching. Returns
 * false if there is no complete matching. */
bool nfi_match(uint32_t *masks, int count);

#endif
