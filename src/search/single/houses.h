/* The strongest deduction that can be made from one house alone. Its nine digits must be matched
 * one to one with its nine cells, so a candidate that is in no such matching can go. This covers
 * every naked and hidden subset. */
#ifndef NINEFOLD_SEARCH_SINGLE_HOUSES_H
#define NINEFOLD_SEARCH_SINGLE_HOUSES_H

#include "search/single/grid.h"

/* Applies that to every house once, and sets *narrowed if it removed a candidate. Returns false if
 * some house has no matching, which is a contradiction. `grid->open` must be set. */
bool nfi_match_houses(struct bit_grid *grid, bool *narrowed);

#endif
