/* How a cell looks, apart from which digit it holds. */
#ifndef NINEFOLD_PICTURE_STYLES_H
#define NINEFOLD_PICTURE_STYLES_H

#include "picture/cells.h"

struct colour {
    float channels[3];
};

/* All but the paper means nothing unless the cell has a digit. */
struct cell_style {
    struct colour paper, ink;
    float stroke; /* the mean width of the strokes, in pixels */
    float height; /* of the digit, in pixels */
};

struct cell_style nfi_measure_style(const struct straight_grid *grid, int cell);

#endif
