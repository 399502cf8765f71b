/* Walks without words, for the rest of the library. They take the steps that nf_walk_next() does,
 * many times faster. */
#ifndef NINEFOLD_LOGIC_WALK_H
#define NINEFOLD_LOGIC_WALK_H

#include "logic/step.h"

/* Starts a walk that the context keeps, from the givens. */
nf_status nfi_start_quiet_walk(nf_context *context, const nf_puzzle *puzzle, nf_walk **walk);

/* Lends the next step, which has its result but no reasons, or returns NF_END. */
nf_status nfi_next_quiet_step(nf_context *context, nf_walk *walk, const struct step **step);

#endif
