/* Telling the player's digits from the givens. */
#ifndef NINEFOLD_PICTURE_ENTRIES_H
#define NINEFOLD_PICTURE_ENTRIES_H

#include "picture/cells.h"

/* Gives the probability that each cell's digit, if it has one, is the player's. The grid must be
 * upright. `is_square` says that it lay exactly square in the picture, as in a screenshot. */
void nfi_find_entries(const struct straight_grid *grid, const struct cell_scores scores[81],
                      bool is_square, float entry[81]);

#endif
