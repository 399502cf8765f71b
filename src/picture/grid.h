/* Finding the 9x9 grids in a picture. docs/pictures.md explains the method. */
#ifndef NINEFOLD_PICTURE_GRID_H
#define NINEFOLD_PICTURE_GRID_H

#include "picture/lattice.h"

enum { MAX_GRIDS = 4 };

struct grid {
    struct point crossings[10][10]; /* by row and column; any way up, but never mirrored */
    bool hidden[9][9];              /* cells that are covered, or partly out of the picture */
    float merit;                    /* how much its lines look like a Sudoku's, up to 1 */
    bool has_boxes;                 /* every third line stands out */
    bool is_cut_off;
    bool goes_on; /* the same ruling goes on beyond its border */
};

/* The largest come first, but those that are cut off or poor come last. */
struct grids {
    struct grid grids[MAX_GRIDS];
    int count;
};

/* The image's stride must not be 0. */
nf_status nfi_find_grids(nf_context *context, const nf_image *image, struct grids *found);

/* Picks the nine rows and columns of a lattice that look most like a Sudoku, if any do. */
bool nfi_fit_grid(const struct pyramid *pyramid, const struct lattice *lattice, struct grid *grid);

#endif
