/* Whether the cells of a clue lie as its kind demands: along a line, on an edge and so on. */
#ifndef NINEFOLD_PUZZLE_GEOMETRY_H
#define NINEFOLD_PUZZLE_GEOMETRY_H

#include "ninefold.h"

/* A clue as a caller gave it, not yet checked. */
struct new_clue {
    int number; /* among those of its kind, from 1, for messages */
    int value;
    const uint16_t *cells;
    size_t count;
};

/* Refuses cells that are off the board, listed twice, or not of the kind's geometry. */
nf_status nfi_check_geometry(nf_context *context, const nf_clue_kind *kind, int size,
                             const struct new_clue *clue);

#endif
