/* Pigeonhole reasoning: finds subsets and fish of any size, by bipartite matching. Guessing needs
 * exponential time to refute a large one, and so does clause learning. Matching is too slow to run
 * after every guess, so it runs at restarts. */
#ifndef NINEFOLD_SEARCH_GENERAL_PIGEONHOLES_H
#define NINEFOLD_SEARCH_GENERAL_PIGEONHOLES_H

#include "search/general/node.h"

/* Removes what they rule out from a propagated node, which must then be propagated again. Returns
 * false, with nothing removed, if the node has no solution. */
bool nfi_count_pigeonholes(struct propagator *propagator);

#endif
