/* How a cell looks, apart from which digit it holds. */
#ifndef NINEFOLD_PICTURE_STYLES_H
#define NINEFOLD_PICTURE_STYLES_H

#include "picture/cells.h"

struct colour {
    float channels[3];
};

/* The ink, the stroke and the height mean nothing unless the cell has a digit. */
struct cell_style {
    struct colour paper, ink;
    float stroke;   /* the mean width of the strokes, in pixels */
    float height;   /* of the digit, in pixels */
    bool is_smooth; /* the paper has no grain and no shadow, as on a screen */
};

struct cell_style nfi_measure_style(const struct straight_grid *grid, int cell);

#endif
