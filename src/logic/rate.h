/* Rating, for the rest of the library. */
#ifndef NINEFOLD_LOGIC_RATE_H
#define NINEFOLD_LOGIC_RATE_H

#include "ninefold.h"

/* Rates a board that is known to have one solution, under the rules of `shape` (NULL for classic
 * 9x9). It stops as soon as ER is sure to pass `ceiling`, and tries no technique that rates
 * higher; `er` is then over the ceiling, and the rest means nothing. NF_RATING_SEARCH is no
 * ceiling. The verdict is NF_UNIQUE, or NF_UNDECIDED if nfi_spend() said stop. It counts its work
 * but opens no budget.
 *
 * A board with several solutions is safe too: it can be finished only by a technique that assumes
 * uniqueness, and none of those rates under 4.5. */
nf_status nfi_rate_unique(nf_context *context, const nf_puzzle *shape, const uint8_t *cells,
                          int ceiling, nf_rating *rating);

nf_level nfi_level_of(int rating);

#endif
