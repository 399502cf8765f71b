/* What chains need in order to ask the constraints what follows from an assumption: each cell has a
 * list of those that it is in. */
#ifndef NINEFOLD_LOGIC_CONSTRAINT_INDEX_H
#define NINEFOLD_LOGIC_CONSTRAINT_INDEX_H

#include "logic/finder.h"

struct constraint_index {
    nf_puzzle shape; /* that it was built for */
    int first_use[NF_MAX_CELLS + 1];
    int *uses; /* a cell's constraints are listed from its `first_use` up to the next cell's */

    /* The board that the index was last lent for. The version changes whenever that or the puzzle
     * does, so methods that are tried in turn on one board can share their work. */
    uint64_t version;
    uint8_t values[NF_MAX_CELLS];
    uint32_t candidates[NF_MAX_CELLS];
};

/* Lends the context's index, built for the finder's puzzle. If memory runs out, this sets the
 * finder's status and returns NULL. */
const struct constraint_index *nfi_index_constraints(struct finder *finder);

/* Narrows `masks`, which has the candidates of each of the constraint's cells in order. Returns
 * false if the constraint cannot be met. *needed gets digits that one of the cells must hold. */
bool nfi_narrow_masks(const struct constraint *constraint, uint32_t *masks, uint32_t *needed);

/* The technique that a link rests on, if it holds by this constraint. */
nf_technique nfi_constraint_technique(const struct constraint *constraint);

#endif
