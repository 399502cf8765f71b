/* Lets the solver choose among the likely readings of a grid, and says which cells are in doubt. */
#ifndef NINEFOLD_PICTURE_CHOOSE_H
#define NINEFOLD_PICTURE_CHOOSE_H

#include "picture/cells.h"

/* `entry` has the probability that each cell's digit is the player's. The verdict is on the givens
 * that were chosen. They have one solution, unless no reading that has is at all likely. */
nf_status nfi_choose_reading(nf_context *context, const struct cell_scores scores[81],
                             const float entry[81], nf_cell_reading cells[81], nf_verdict *verdict);

#endif
