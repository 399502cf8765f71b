/* Cutting a grid out of its picture, as a square. */
#ifndef NINEFOLD_PICTURE_STRAIGHTEN_H
#define NINEFOLD_PICTURE_STRAIGHTEN_H

#include "picture/cells.h"
#include "picture/grid.h"

/* The image's stride must not be 0. */
void nfi_straighten(const nf_image *image, const struct grid *grid, struct straight_grid *out);

/* Turns both by a quarter, clockwise. */
void nfi_turn_grid(struct grid *grid, struct straight_grid *straight);

#endif
