/* Solving as a person does: each step is taken from the lowest rung of the ladder that has one. */
#ifndef NINEFOLD_LOGIC_LADDER_H
#define NINEFOLD_LOGIC_LADDER_H

#include "logic/finder.h"

enum { MAX_RUNGS = 48 };

/* One puzzle on its way up the ladder. It starts as zeros, and points into itself. */
struct ladder_state {
    struct finder finder;
    unsigned traits;               /* what the puzzle offers of the things that rungs need */
    uint32_t failed_at[MAX_RUNGS]; /* the board's time when each rung last found nothing */
    struct board board;
    struct step step;
    struct house_index index;
};

/* Starts from `values` and `marks` (or NULL), under the rules of `shape` (NULL for classic 9x9).
 * Steps are sound if the board has a solution, and only one if it is said to be `unique`. */
nf_status nfi_start_ladder(nf_context *context, struct ladder_state *state, const nf_puzzle *shape,
                           const uint8_t *values, const uint32_t *marks, bool unique);

/* Frees the memory that it points to. */
void nfi_release_ladder(struct ladder_state *state);

/* Finds the next step, without applying it. If no rung up to `ceiling` has one, the step is
 * NF_TECHNIQUE_SEARCH. False if the work was cut short or failed: `finder.status` says which. */
bool nfi_find_step(struct ladder_state *state, nf_context *context, int ceiling);

#endif
