/* Backtracking over sets: keep the digits that each row, column and box lacks, so that a
 * blank's choices are one intersection and nothing is scanned. */
#include "base/bits.h"
#include "base/context.h"
#include "search/textbook/textbook.h"

struct blank_cell {
    uint16_t cell;
    uint8_t row, column, box;
};

struct candidate_sets {
    uint32_t row_lacks[NF_MAX_SIZE], column_lacks[NF_MAX_SIZE], box_lacks[NF_MAX_SIZE];
    struct blank_cell blanks[NF_MAX_CELLS]; /* box by box */
    int blank_count;
};

/* Takes a value out of a cell's three sets, or puts it back. */
static void toggle(struct candidate_sets *sets, struct blank_cell at, int value) {
    sets->row_lacks[at.row] ^= value_bit(value);
    sets->column_lacks[at.column] ^= value_bit(value);
    sets->box_lacks[at.box] ^= value_bit(value);
}

/* Tries every way to fill the blanks from number `index` on. Returns false if the search must
 * stop. */
static bool fill_from(struct textbook_state *state, struct candidate_sets *sets, int index) {
    if (index == sets->blank_count)
        return query_accept(state->query, state->cells, state->puzzle->cell_count);
    struct blank_cell blank = sets->blanks[index];
    uint32_t choices = sets->row_lacks[blank.row] & sets->column_lacks[blank.column] &
                       sets->box_lacks[blank.box] & pencil_marks(state->puzzle, blank.cell);
    state->context->counters[NF_COUNTER_CHECKS] += 3;
    for (; choices; choices &= choices - 1) {
        int value = lowest_bit(choices) + 1;
        toggle(sets, blank, value);
        if (!nfi_textbook_place(state, blank.cell, value) || !fill_from(state, sets, index + 1) ||
            !nfi_textbook_undo(state, blank.cell))
            return false;
        toggle(sets, blank, value);
    }
    return true;
}

void nfi_solve_by_candidates(struct textbook_state *state) {
    int size = state->puzzle->size;
    int height = state->puzzle->box_rows, width = state->puzzle->box_columns;
    struct candidate_sets sets = {.blank_count = 0};
    for (int i = 0; i < size; i++)
        sets.row_lacks[i] = sets.column_lacks[i] = sets.box_lacks[i] = all_values(size);
    for (int box = 0; box < size; box++) {
        for (int i = 0; i < size; i++) {
            int row = box / height * height + i / width, column = box % height * width + i % width;
            struct blank_cell at = {(uint16_t)(row * size + column), (uint8_t)row, (uint8_t)column,
                                    (uint8_t)box};
            if (state->cells[at.cell])
                toggle(&sets, at, state->cells[at.cell]);
            else
                sets.blanks[sets.blank_count++] = at;
        }
    }
    fill_from(state, &sets, 0);
}
