/* The digits that each row, column and box lacks. A blank's candidates are then one intersection,
 * and nothing is scanned. */
#ifndef NINEFOLD_SEARCH_TEXTBOOK_SETS_H
#define NINEFOLD_SEARCH_TEXTBOOK_SETS_H

#include "base/bits.h"
#include "base/context.h"
#include "search/textbook/textbook.h"

/* The kinds of house, in the order of nf_house_kind from NF_HOUSE_ROW on. */
enum { ROW, COLUMN, BOX, HOUSE_KINDS };

struct house_sets {
    uint32_t lacks[HOUSE_KINDS][NF_MAX_SIZE];
    uint8_t houses[NF_MAX_CELLS][HOUSE_KINDS]; /* the row, column and box of each cell */
};

/* Takes a value out of a cell's three sets, or puts it back. */
static inline void toggle(struct house_sets *sets, int cell, int value) {
    for (int kind = 0; kind < HOUSE_KINDS; kind++)
        sets->lacks[kind][sets->houses[cell][kind]] ^= value_bit(value);
}

static inline void start_sets(struct house_sets *sets, const nf_puzzle *puzzle) {
    int size = puzzle->size;
    for (int i = 0; i < size; i++)
        sets->lacks[ROW][i] = sets->lacks[COLUMN][i] = sets->lacks[BOX][i] = all_values(size);
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        sets->houses[cell][ROW] = (uint8_t)(cell / size);
        sets->houses[cell][COLUMN] = (uint8_t)(cell % size);
        sets->houses[cell][BOX] = (uint8_t)region_of(puzzle, cell);
        toggle(sets, cell, puzzle->givens[cell]);
    }
}

static inline uint32_t look_up_candidates(const struct textbook_state *state,
                                          const struct house_sets *sets, int cell) {
    uint32_t candidates = pencil_marks(state->puzzle, cell);
    for (int kind = 0; kind < HOUSE_KINDS; kind++)
        candidates &= sets->lacks[kind][sets->houses[cell][kind]];
    state->context->counters[NF_COUNTER_CHECKS] += HOUSE_KINDS;
    return candidates;
}

#endif
