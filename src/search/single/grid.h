/* One 9x9 puzzle's candidates, laid out for vectors. A cell is a 16-bit mask of digits, with bit 0
 * for the digit 1. The same cell of all nine boxes lies side by side, so that one operation works
 * on every box:
 *
 *                          slot   0  1  2  3    4  5  6  7    8  9 10 11   12 to 15
 *     top left cell of box        0  1  2  -    3  4  5  -    6  7  8  -   -
 *     top middle cell of box      0  1  2  -    3  4  5  -    6  7  8  -   -
 *     ...
 *
 * Each band takes 64 bits, so that shuffles can rotate the boxes of a band, or the bands. The slots
 * marked "-" stay 0. A cell's "position" is its index in that table. A cell is "open" if it has
 * several candidates, and "filled" if it has one. */
#ifndef NINEFOLD_SEARCH_SINGLE_GRID_H
#define NINEFOLD_SEARCH_SINGLE_GRID_H

#include "base/bits.h"

enum { SLOTS = 16, ALL_DIGITS = 0777 };

struct classic_grid {
    _Alignas(32) uint16_t masks[9 * SLOTS];
};

enum outcome { CONTRADICTION, SOLVED, UNSOLVED };

/* Copies a grid, removes every candidate but `digits` from the cell at `position`, and applies
 * singles and locked candidates until they fill no more cells. With ALL_DIGITS it only propagates.
 * `to` may be `from`. */
typedef enum outcome propagate_fn(struct classic_grid *to, const struct classic_grid *from,
                                  int position, unsigned digits);

/* The position at which to guess in an UNSOLVED grid: the best open cell (search/guess.h), or with
 * `in_order` the first. */
typedef int choose_fn(const struct classic_grid *grid, bool in_order);

/* Each cell is 0, a value from 1 to 9, or EXCLUDED + value. `candidates` has a mask for each cell,
 * or is NULL. Nothing is propagated. */
void nfi_grid_from_cells(struct classic_grid *grid, const uint8_t *cells,
                         const uint32_t *candidates);

/* How many cells are filled. */
int nfi_grid_givens(const struct classic_grid *grid);

/* Writes out the 81 values of a SOLVED grid. */
void nfi_grid_solution(const struct classic_grid *grid, uint8_t *cells);

static inline int position_at(int row, int column) {
    return (row % 3 * 3 + column % 3) * SLOTS + row / 3 * 4 + column / 3;
}

/* These two convert between a position and a cell's number in reading order. */
static inline int position_of(int cell) {
    return position_at(cell / 9, cell % 9);
}

static inline int cell_of(int position) {
    int slot = position % SLOTS, in_box = position / SLOTS;
    return slot / 4 * 27 + slot % 4 * 3 + in_box / 3 * 9 + in_box % 3;
}

#endif
