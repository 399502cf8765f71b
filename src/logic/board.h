/* A grid and its candidates, indexed both by cell and by house, and updated after each step.
 *
 * In src/logic a digit counts from 0, so that it is the index of its own bit. A value counts from
 * 1. */
#ifndef NINEFOLD_LOGIC_BOARD_H
#define NINEFOLD_LOGIC_BOARD_H

#include <string.h>

#include "logic/house_index.h"
#include "logic/step.h"

struct board {
    const struct house_index *index;
    int empty_count;
    uint8_t values[NF_MAX_CELLS];
    uint32_t candidates[NF_MAX_CELLS]; /* none in a filled cell */

    uint32_t places[MAX_FULL_HOUSES][PADDED_SIZE]; /* where each digit can go, as positions */
    uint32_t empty[MAX_FULL_HOUSES];               /* the positions of the empty cells */
    uint32_t missing[MAX_FULL_HOUSES];             /* digits not yet placed */
    uint32_t scarce[MAX_FULL_HOUSES];              /* digits with fewer than two places */

    /* The board has a clock, which each step advances, and records when each cell, house and digit
     * last lost a candidate. A finder that found nothing at some time need only look at what has
     * changed since. */
    uint32_t now;
    uint32_t cell_changed[NF_MAX_CELLS];
    uint32_t house_changed[MAX_FULL_HOUSES];
    uint32_t digit_changed[NF_MAX_SIZE];
};

/* Starts from `values`. A cell gets every candidate that its peers allow and that is in its
 * `marks`, which may be NULL. */
void nfi_board_load(struct board *board, const struct house_index *index, const uint8_t *values,
                    const uint32_t *marks);

/* All that it takes to load a board again. */
struct position {
    uint8_t values[NF_MAX_CELLS];
    uint32_t candidates[NF_MAX_CELLS];
};

static inline void save_position(struct position *position, const struct board *board) {
    size_t count = (size_t)board->index->cell_count;
    memcpy(position->values, board->values, count);
    memcpy(position->candidates, board->candidates, count * sizeof(uint32_t));
}

/* Fills a cell with one of its candidates, and removes that digit from the cell's peers. */
void nfi_board_place(struct board *board, int cell, int digit);

void nfi_board_apply(struct board *board, const struct step *step);

static inline uint32_t digits_changed_since(const struct board *board, uint32_t time) {
    uint32_t digits = 0;
    for (int digit = 0; digit < board->index->size; digit++)
        digits |= (uint32_t)(board->digit_changed[digit] > time) << digit;
    return digits;
}

/* The digits that a cell holds or may come to hold. */
static inline uint32_t digits_in(const struct board *board, int cell) {
    return board->candidates[cell] | value_bit(board->values[cell]);
}

/* The digits with exactly one place in a house. */
static inline uint32_t hidden_singles(const struct board *board, int house) {
    return board->missing[house] & board->scarce[house];
}

static inline bool is_hidden_single(const struct board *board, int house, int digit) {
    return hidden_singles(board, house) & bit_at(digit);
}

/* The candidates of a house's `size` cells, as a padded array. */
SPECIALISED void list_candidates(const struct board *board, int house, int size, uint32_t *masks) {
    const uint16_t *cells = board->index->cells[house];
    const uint32_t *all = board->candidates;
    for (int i = 0; i < size; i += VEC4_LENGTH)
        store_vec4(masks + i,
                   (vec4){all[cells[i]], all[cells[i + 1]], all[cells[i + 2]], all[cells[i + 3]]});
}

/* The first of some positions in a house, as a cell. */
static inline int first_cell(const struct board *board, int house, uint32_t positions) {
    return board->index->cells[house][lowest_bit(positions)];
}

#endif
