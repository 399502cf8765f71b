/* What the stages that work on a straightened grid hand to one another. */
#ifndef NINEFOLD_PICTURE_CELLS_H
#define NINEFOLD_PICTURE_CELLS_H

#include "base/context.h"

enum { CELL_SIDE = 48, GRID_SIDE = 9 * CELL_SIDE };

/* The grid alone, in opaque RGBA and the picture's own colours. The middle of each line lies on a
 * multiple of CELL_SIDE. */
struct straight_grid {
    uint8_t pixels[GRID_SIDE][GRID_SIDE][4];
};

/* What the network makes of one cell. Each is a probability. */
struct cell_scores {
    float values[10];  /* of each digit, and at index 0 of none; they add up to 1 */
    float marks;       /* that it holds pencil marks, if it holds no digit */
    float handwritten; /* that its digit was written by hand */
};

#endif
