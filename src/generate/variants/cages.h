/* Making a killer: cages that cover the grid. */
#ifndef NINEFOLD_GENERATE_VARIANTS_CAGES_H
#define NINEFOLD_GENERATE_VARIANTS_CAGES_H

#include "base/random.h"
#include "generate/checked_recipe.h"

/* Covers `solution`, which the puzzle also has as its givens, with cages in the recipe's symmetry.
 * Up to 9x9, or if the recipe allows no givens, these are then removed: the cages alone have that
 * one solution and meet the grade, or else *made is false. */
nf_status nfi_make_cages(nf_context *context, const struct checked_recipe *recipe,
                         nf_puzzle *puzzle, const uint8_t *solution, struct random *random,
                         bool *made);

#endif
