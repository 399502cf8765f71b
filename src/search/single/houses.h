/* The strongest deduction that can be made from one house alone. Its nine digits must be matched
 * one to one with its nine cells, so a candidate that is in no such matching can go. This covers
 * every naked and hidden subset. */
#ifndef NINEFOLD_SEARCH_SINGLE_HOUSES_H
#define NINEFOLD_SEARCH_SINGLE_HOUSES_H

#include "search/single/grid.h"

/* Houses 0 to 8 are the boxes, 9 to 17 the rows, and 18 to 26 the columns. */
enum { HOUSES = 27 };

/* The positions of a house's cells. */
const uint8_t *nfi_house_positions(int house);

/* Matches every house once, and sets *narrowed if that removed a candidate. Returns false if some
 * house has no matching, which is a contradiction. */
bool nfi_match_houses(struct classic_grid *grid, bool *narrowed);

#endif
