/* The single engine, which searches one classic 9x9 at a time. It allocates no memory. */
#ifndef NINEFOLD_SEARCH_SINGLE_SINGLE_H
#define NINEFOLD_SEARCH_SINGLE_SINGLE_H

#include "search/query.h"
#include "search/single/grid.h"

/* Answers the query for a board, given as nfi_grid_from_cells() takes it. With `in_order` it always
 * guesses at the first open cell. That is slower, but finds the solutions smallest first. Returns
 * false if it stopped early because it did more work than `patience` without finding a solution. */
bool nfi_single_search(nf_context *context, const uint8_t *cells, const uint32_t *candidates,
                       bool in_order, uint64_t patience, struct query *query);

#endif
