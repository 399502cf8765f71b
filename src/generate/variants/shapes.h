/* Making jigsaw regions, and the neighbours from which cages grow too. */
#ifndef NINEFOLD_GENERATE_VARIANTS_SHAPES_H
#define NINEFOLD_GENERATE_VARIANTS_SHAPES_H

#include "base/random.h"
#include "puzzle/puzzle.h"

/* The cells that share a side with `cell`; returns how many. */
static inline int neighbours_of(int size, int cell, int neighbours[4]) {
    int count = 0;
    if (cell >= size)
        neighbours[count++] = cell - size;
    if (cell % size > 0)
        neighbours[count++] = cell - 1;
    if (cell % size < size - 1)
        neighbours[count++] = cell + 1;
    if (cell < size * (size - 1))
        neighbours[count++] = cell + size;
    return count;
}

/* Gives the puzzle its boxes as regions or, if those are single lines, blocks much like boxes. */
void nfi_plain_regions(nf_puzzle *puzzle);

/* Makes the regions irregular. They stay connected, and each keeps the givens that it has, so a
 * solved grid stays one. */
void nfi_shuffle_regions(nf_context *context, nf_puzzle *puzzle, struct random *random);

#endif
