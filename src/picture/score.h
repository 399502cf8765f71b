/* Finds which way up a straightened grid is, and what each of its cells may hold. */
#ifndef NINEFOLD_PICTURE_SCORE_H
#define NINEFOLD_PICTURE_SCORE_H

#include "picture/cells.h"

/* `turns` receives the clockwise quarter turns that make the grid upright. The scores are in the
 * order of the upright grid. */
nf_status nfi_score_cells(nf_context *context, const struct straight_grid *grid,
                          struct cell_scores scores[81], int *turns);

#endif
