/* Choosing the candidate on which to split a cube, and judging which half has the solution. */
#ifndef NINEFOLD_SEARCH_GENERAL_CHOOSE_SPLIT_H
#define NINEFOLD_SEARCH_GENERAL_CHOOSE_SPLIT_H

#include "search/general/solver.h"

struct split {
    int variable;
    float chance; /* an estimate, that it is true */
};

/* Takes a propagated solver with an open candidate and no guess, and leaves it so. False if memory
 * ran out. */
bool nfi_choose_split(struct solver *solver, const float *activities, struct split *split);

#endif
