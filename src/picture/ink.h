/* Turns the cells of a straightened grid into what the network takes, whatever their colours and
 * their light. */
#ifndef NINEFOLD_PICTURE_INK_H
#define NINEFOLD_PICTURE_INK_H

#include "picture/cells.h"
#include "picture/network.h"

/* How to tell one cell's ink from its background. */
struct cell_tone {
    int channel;  /* red, green, blue, or 3 for their brightness */
    bool light;   /* the ink is lighter than the background, so the greys are inverted */
    int paper;    /* the grey of the background */
    int contrast; /* how much darker the darkest strokes are */
    int typical;  /* the contrast that the grid's typical digit would have here */
};

void nfi_measure_tones(const struct straight_grid *grid, struct cell_tone tones[81]);

/* A way to look at a cell. */
struct view {
    int turns;       /* clockwise quarter turns */
    int right, down; /* how far the crop is moved, in the grid's pixels */
};

/* Where an item of a square, counted row by row, lies after clockwise quarter turns. */
static inline int turned_index(int index, int side, int turns) {
    for (; turns > 0; turns--)
        index = index % side * side + side - 1 - index / side;
    return index;
}

void nfi_crop_ink(const struct straight_grid *grid, const struct cell_tone tones[81], int cell,
                  struct view view, struct ink *ink);

/* How well the middles of two cells match when one is laid over the other: 1 if exactly. */
double nfi_likeness(const struct ink *a, const struct ink *b);

#endif
