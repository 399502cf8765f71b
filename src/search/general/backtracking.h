/* Searching cubes depth first, as tree.h does. */
#ifndef NINEFOLD_SEARCH_GENERAL_BACKTRACKING_H
#define NINEFOLD_SEARCH_GENERAL_BACKTRACKING_H

#include "search/general/cubes.h"
#include "search/general/tree.h"

/* Gives an empty queue the cube that is the node in hand of a paused search, which must outlast it.
 * False if memory ran out. */
bool nfi_start_backtracking(struct cube_queue *queue, const struct tree_search *search);

#endif
