/* Laying clues on an empty grid, more of them than the puzzle will need. */
#ifndef NINEFOLD_GENERATE_VARIANTS_LAY_CLUES_H
#define NINEFOLD_GENERATE_VARIANTS_LAY_CLUES_H

#include "base/random.h"
#include "generate/checked_recipe.h"

/* Adds clues of the recipe's kinds, in its symmetry, to a puzzle without givens. `solution` is one
 * of the puzzle's before and after, but may change. */
nf_status nfi_lay_clues(nf_context *context, const struct checked_recipe *recipe, nf_puzzle *puzzle,
                        uint8_t *solution, struct random *random);

#endif
