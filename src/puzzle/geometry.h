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
    const char *name; /* of its kind */
};

/* Refuses cells that are off the board, not of the kind's geometry, or listed twice other than
 * along a line. */
nf_status nfi_check_geometry(nf_context *context, const nf_clue_kind *kind, int size,
                             const struct new_clue *clue);

/* Refuses a line that comes back to a cell, for the kinds that cannot. */
nf_status nfi_check_no_repeats(nf_context *context, int size, const struct new_clue *clue);

/* Copies cells without their repeats, and returns how many are left. */
int nfi_distinct_cells(const uint16_t *cells, int count, uint16_t *distinct);

/* Moves a line's last cell to just after its first. */
void nfi_put_ends_first(uint16_t *cells, int count);

/* Whether a clue of this geometry stands in the margin. */
static inline bool stands_outside(nf_geometry geometry) {
    return geometry == NF_GEOMETRY_OUTSIDE || geometry == NF_GEOMETRY_DIAGONAL;
}

/* A row and a column, from 1. The margin has the numbers 0 and size + 1. */
struct row_column {
    int row, column;
};

/* Where such a clue stands: one step before its first cell. A diagonal that is only a corner cell
 * is seen from above or below. */
struct row_column nfi_margin_of(int size, const uint16_t *cells, int count);

static inline bool is_loop(const uint16_t *cells, int count) {
    return count > 2 && cells[0] == cells[count - 1];
}

/* A clue may give just its top left cell for a corner, and its first two for a row, column or
 * diagonal. This writes all the cells of such a clue and returns how many, or else 0. */
size_t nfi_complete_cells(nf_geometry geometry, int size, const uint16_t *cells, size_t count,
                          uint16_t whole[NF_MAX_SIZE]);

#endif
