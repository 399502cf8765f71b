/* Measuring the lines of a grid, where a frame says that they should be. */
#ifndef NINEFOLD_PICTURE_LINES_H
#define NINEFOLD_PICTURE_LINES_H

#include "picture/pyramid.h"

/* The least contrast, in grey levels, that counts as a line. */
#define FAINTEST_LINE 1.0f

/* One side of one cell. */
struct edge {
    float contrast; /* of its line with the ground on both sides, where that is least */
    float weight;   /* how much ink the line has: its contrast times its width */
    float offset;   /* from where it was expected, in cells */
};

/* Measures the edge that leads from the frame's origin along one of its steps. */
struct edge nfi_measure_edge(const struct pyramid *pyramid, const struct frame *frame, int axis);

/* Moves the frame's origin onto each line that passes near it, whether dark or light. Returns how
 * many of the two were found. */
int nfi_snap_to_lines(const struct pyramid *pyramid, float faintest, struct frame *frame);

#endif
