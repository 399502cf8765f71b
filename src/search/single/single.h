/* The engine for one classic 9x9 at a time. It allocates nothing. */
#ifndef NINEFOLD_SEARCH_SINGLE_SINGLE_H
#define NINEFOLD_SEARCH_SINGLE_SINGLE_H

#include "search/query.h"
#include "search/single/grid.h"

/* `in_order` finds the solutions smallest first, which is slower. */
void nfi_single_search(nf_context *context, const struct bit_grid *start, bool in_order,
                       struct query *query);

#endif
