/* Finding the 9x9 grids in a picture. docs/pictures.md explains the method. */
#ifndef NINEFOLD_PICTURE_GRID_H
#define NINEFOLD_PICTURE_GRID_H

#include "picture/lattice.h"

enum { MAX_GRIDS = 4 };

/* What the weights of a grid's lines say about its regions. */
enum regions {
    REGIONS_UNSEEN, /* all lines look alike */
    REGIONS_BOXES,
    REGIONS_IRREGULAR,
};

struct grid {
    struct point crossings[10][10]; /* by row and column; any way up, but never mirrored */
    float clarity;                  /* the share of its inner edges that were seen */
    float overhang;                 /* how far it reaches out of the picture, in cells */
    enum regions regions;
    bool goes_on; /* the same ruling goes on beyond its border */
};

/* The largest come first, but those that are cut off come last. */
struct grids {
    struct grid grids[MAX_GRIDS];
    int count;
};

/* The image's stride must not be 0. */
nf_status nfi_find_grids(nf_context *context, const nf_image *image, struct grids *found);

/* Picks the nine rows and columns of a lattice that look most like a Sudoku, if any do. */
bool nfi_fit_grid(const struct pyramid *pyramid, const struct lattice *lattice, struct grid *grid);

static inline bool is_cut_off(const struct grid *grid) {
    return grid->overhang > 0.3f;
}

#endif
