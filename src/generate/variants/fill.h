/* Filling an empty grid at random, under the puzzle's rules. */
#ifndef NINEFOLD_GENERATE_VARIANTS_FILL_H
#define NINEFOLD_GENERATE_VARIANTS_FILL_H

#include "base/random.h"
#include "puzzle/puzzle.h"

enum filling { FILLED, UNFILLABLE, NOT_FILLED };

/* Searches until `most_conflicts` conflicts. The grid becomes the puzzle's givens. */
nf_status nfi_fill_by_search(nf_context *context, nf_puzzle *puzzle, uint64_t most_conflicts,
                             struct random *random, enum filling *filling);

/* Takes some values out of a filled grid, and puts them back another way if one is quickly
 * found. */
nf_status nfi_fill_again(nf_context *context, nf_puzzle *puzzle, uint32_t values,
                         struct random *random);

/* This is for rules so dense that search finds no grid. It starts from a grid whose rows are shifts
 * of one another, and refills parts of it to hide the pattern. It never says UNFILLABLE. */
nf_status nfi_fill_by_pattern(nf_context *context, nf_puzzle *puzzle, struct random *random,
                              enum filling *filling);

#endif
