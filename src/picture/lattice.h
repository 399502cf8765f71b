/* Following the lines of a grid from one cell outwards, crossing by crossing. */
#ifndef NINEFOLD_PICTURE_LATTICE_H
#define NINEFOLD_PICTURE_LATTICE_H

#include "picture/pyramid.h"

/* A lattice reaches past a 9x9 on every side, wherever in that its seed lies. */
enum { LATTICE_SEED = 10, LATTICE_SIDE = 2 * LATTICE_SEED + 2 };

/* A smaller lattice is no grid. */
enum { FEWEST_NODES = 30 };

/* A crossing that was seen. */
struct node {
    int column, row;
    struct point at;
};

struct lattice {
    struct frame seed; /* the cell in column and row LATTICE_SEED */
    struct node nodes[LATTICE_SIDE * LATTICE_SIDE];
    int count;
};

/* Returns the number of places that it looked at. */
int nfi_grow_lattice(const struct pyramid *pyramid, const struct frame *seed,
                     struct lattice *lattice);

/* Where the nodes say that a crossing is, with the shape of the cells there. */
struct frame nfi_predict_crossing(const struct lattice *lattice, int column, int row);

/* The crossings of a 9x9 that starts at a column and a row, if the page is flat. They fit the three
 * fifths of the nodes that agree best. */
void nfi_predict_flat(const struct lattice *lattice, int column, int row,
                      struct point crossings[10][10]);

/* Drops the nodes that are not where their neighbours say. */
void nfi_drop_strays(struct lattice *lattice);

#endif
