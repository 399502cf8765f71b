/* The strongest rule that looks at one house at a time: its nine digits must be matched with its
 * nine cells. This covers every naked and hidden subset. */
#ifndef NINEFOLD_SEARCH_SINGLE_HOUSES_H
#define NINEFOLD_SEARCH_SINGLE_HOUSES_H

#include "search/single/grid.h"

/* Removes the candidates that are in no matching of some house, and sets *narrowed if there were
 * any. False if some house has no matching at all. */
bool nfi_match_houses(struct bit_grid *grid, bool *narrowed);

#endif
