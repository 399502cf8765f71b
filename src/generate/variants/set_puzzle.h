/* Setting a puzzle with clues such as lines, dots and outside sums. */
#ifndef NINEFOLD_GENERATE_VARIANTS_SET_PUZZLE_H
#define NINEFOLD_GENERATE_VARIANTS_SET_PUZZLE_H

#include "generate/attempt.h"

/* Takes an attempt from its solved grid to the end, and adds the clues to `puzzle`. The solution
 * may change. Sets *good to whether the result meets the recipe and needs each of its clues. */
nf_status nfi_set_puzzle(nf_context *context, const struct checked_recipe *recipe,
                         nf_puzzle *puzzle, struct attempt *attempt, bool *good);

#endif
