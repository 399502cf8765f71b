/* One 9x9 puzzle's candidates as bitboards: for each digit, the set of cells where it may go.
 *
 * A bitboard is four 32-bit words: one for each band of three rows, and a fourth that stays empty.
 * A word has three rows of nine bits. Above each row is a guard bit, normally 0, which catches a
 * carry or a borrow, so that one addition can work on all three rows:
 *
 *     bit  29 28......20 19 18......10  9  8.......0
 *           G   row 2     G   row 1     G   row 0        column 0 is a row's lowest bit
 *
 * A cell's "position" is the number of its bit in a bitboard: 32 * band + 10 * row + column. A cell
 * is "open" if it has several candidates. A mask of digits has bit 0 for the digit 1. */
#ifndef NINEFOLD_SEARCH_SINGLE_GRID_H
#define NINEFOLD_SEARCH_SINGLE_GRID_H

#include <assert.h>

#include "base/bits.h"

enum {
    ROW_BITS = 10,
    /* multiplying by this copies a row to all three */
    EACH_ROW = 1 | 1 << ROW_BITS | 1 << 2 * ROW_BITS,
    WHOLE_ROW = 0777,
    WHOLE_BAND = WHOLE_ROW * EACH_ROW,
    ALL_DIGITS = 0777,
};

struct bitboard {
    uint32_t band[4];
};

struct bit_grid {
    /* Where each digit may go. Three empty bitboards follow, to fill the last 64-byte vector. */
    _Alignas(64) struct bitboard places[12];
    struct bitboard open; /* the cells with several candidates */
    int best_position;    /* the open cell that looks best to guess at */
    unsigned best_digits; /* and its candidates */
};

enum outcome { CONTRADICTION, SOLVED, UNSOLVED };

/* Copies a grid, removes every candidate but `digits` from the cell at `position`, and applies
 * singles and locked candidates until nothing changes. With ALL_DIGITS it only propagates. `to` may
 * be `from`. The fields after `places` are set only if the outcome is UNSOLVED. */
typedef enum outcome propagate_fn(struct bit_grid *to, const struct bit_grid *from, int position,
                                  unsigned digits);

/* Each cell is 0, a value from 1 to 9, or EXCLUDED + value. Nothing is propagated. */
void nfi_grid_from_cells(struct bit_grid *grid, const uint8_t *cells);

/* Removes the candidates that are not in the cells' masks. */
void nfi_grid_restrict(struct bit_grid *grid, const uint32_t *candidates);

/* How many cells have one candidate. */
int nfi_grid_givens(const struct bit_grid *grid);

/* Writes out the 81 values of a SOLVED grid. */
void nfi_grid_solution(const struct bit_grid *grid, uint8_t *cells);

/* The number in reading order of the cell at a position. */
static inline int cell_of(int position) {
    return position / 32 * 27 + position % 32 - position % 32 / ROW_BITS;
}

/* The first cell of a set, which must not be empty. */
static inline int first_position(const struct bitboard *set) {
    assert(set->band[0] | set->band[1] | set->band[2]);
    int band = set->band[0] ? 0 : set->band[1] ? 1 : 2;
    return band * 32 + lowest_bit(set->band[band]);
}

static inline int position_of(int cell) {
    return cell / 27 * 32 + cell % 27 / 9 * ROW_BITS + cell % 9;
}

/* Houses 0 to 8 are the boxes, 9 to 17 the rows, and 18 to 26 the columns. */
enum { FIRST_ROW = 9, FIRST_COLUMN = 18, HOUSES = 27 };

static inline struct bitboard house_cells(int house) {
    struct bitboard cells = {0};
    int n = house % 9;
    if (house < FIRST_ROW)
        cells.band[n / 3] = 7U * EACH_ROW << n % 3 * 3;
    else if (house < FIRST_COLUMN)
        cells.band[n / 3] = (uint32_t)WHOLE_ROW << n % 3 * ROW_BITS;
    else
        cells.band[0] = cells.band[1] = cells.band[2] = (uint32_t)EACH_ROW << n;
    return cells;
}

static inline bool has_position(const struct bitboard *set, int position) {
    return set->band[position / 32] >> position % 32 & 1;
}

static inline unsigned digits_at(const struct bit_grid *grid, int position) {
    unsigned digits = 0;
    for (int digit = 0; digit < 9; digit++)
        digits |= (unsigned)has_position(&grid->places[digit], position) << digit;
    return digits;
}

#endif
