/* The last resort of a walk: a digit from the solution. */
#ifndef NINEFOLD_LOGIC_REVEAL_H
#define NINEFOLD_LOGIC_REVEAL_H

#include "logic/ladder.h"

/* Makes the state's step one that places a digit of the board's only solution, and says so. The
 * board is left as it was. Returns false as nfi_find_step() does. */
bool nfi_reveal(struct ladder_state *state, nf_context *context, const uint8_t *solution);

#endif
