/* Deciding the nodes at which a depth-first search is stuck. Two searches of cubes take turns at
 * such a node: one learns clauses, and one backtracks. Either may refute it, or name a solution for
 * the depth-first search to walk to, which checks it. */
#ifndef NINEFOLD_SEARCH_GENERAL_CONQUER_H
#define NINEFOLD_SEARCH_GENERAL_CONQUER_H

#include "search/general/tree.h"

/* Does what nfi_tree_search() does, but never pauses as STUCK. */
nf_status nfi_conquer(struct tree_search *search);

#endif
