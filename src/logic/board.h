/* A grid and its candidates, indexed both by cell and by house, and kept up step by step.
 *
 * Inside the techniques a digit counts from 0, so that it is its own bit's index. */
#ifndef NINEFOLD_LOGIC_BOARD_H
#define NINEFOLD_LOGIC_BOARD_H

#include "logic/house_index.h"
#include "logic/step.h"

struct board {
    const struct house_index *index;
    int empty_count;
    uint8_t values[NF_MAX_CELLS];
    uint32_t candidates[NF_MAX_CELLS]; /* none in a filled cell */

    uint32_t places[MAX_FULL_HOUSES][PADDED_SIZE]; /* of each digit, as positions */
    uint32_t empty[MAX_FULL_HOUSES];               /* positions */
    uint32_t missing[MAX_FULL_HOUSES];             /* digits not yet placed */
    uint32_t scarce[MAX_FULL_HOUSES];              /* digits with fewer than two places */

    /* When each thing last lost a candidate. A technique that found nothing at some time need
     * look again only at what has changed since. */
    uint32_t now;
    uint32_t cell_changed[NF_MAX_CELLS];
    uint32_t house_changed[MAX_FULL_HOUSES];
    uint32_t digit_changed[NF_MAX_SIZE];
};

/* Starts from `values` with every candidate that they allow, and that `marks` (or NULL) does. */
void nfi_board_load(struct board *board, const struct house_index *index, const uint8_t *values,
                    const uint32_t *marks);

/* `digit` is a candidate of the cell. */
void nfi_board_place(struct board *board, int cell, int digit);

void nfi_board_apply(struct board *board, const struct step *step);

static inline uint32_t digits_changed_since(const struct board *board, uint32_t time) {
    uint32_t digits = 0;
    for (int digit = 0; digit < board->index->size; digit++)
        digits |= (uint32_t)(board->digit_changed[digit] > time) << digit;
    return digits;
}

/* The digits with exactly one place in a house. */
static inline uint32_t hidden_singles(const struct board *board, int house) {
    return board->missing[house] & board->scarce[house];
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
