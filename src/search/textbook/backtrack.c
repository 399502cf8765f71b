/* Plain backtracking: take the first blank, try each digit that a scan allows, recurse, undo. */
#include "base/bits.h"
#include "base/context.h"
#include "search/textbook/textbook.h"

static bool holds(const struct textbook_state *state, int row, int column, int value) {
    state->context->counters[NF_COUNTER_CHECKS]++;
    return state->cells[row * state->puzzle->size + column] == value;
}

/* Whether the value may go in the cell: it is not yet in the cell's row, column or box. */
static bool fits(const struct textbook_state *state, int cell, int value) {
    int size = state->puzzle->size, row = cell / size, column = cell % size;
    int height = state->puzzle->box_rows, width = state->puzzle->box_columns;
    for (int i = 0; i < size; i++)
        if (holds(state, row, i, value) || holds(state, i, column, value))
            return false;
    for (int top = row - row % height, y = top; y < top + height; y++)
        for (int left = column - column % width, x = left; x < left + width; x++)
            if (holds(state, y, x, value))
                return false;
    return pencil_marks(state->puzzle, cell) & value_bit(value);
}

/* Tries every way to fill the blanks from `cell` on. Returns false if the search must stop. */
static bool fill_from(struct textbook_state *state, int cell) {
    int cell_count = state->puzzle->cell_count;
    while (cell < cell_count && state->cells[cell])
        cell++;
    if (cell == cell_count)
        return query_accept(state->query, state->cells, cell_count);
    for (int value = 1; value <= state->puzzle->size; value++) {
        if (!fits(state, cell, value))
            continue;
        if (!nfi_textbook_place(state, (nf_move){.cell = cell, .value = value}) ||
            !fill_from(state, cell + 1) || !nfi_textbook_undo(state, cell))
            return false;
    }
    return true;
}

void nfi_solve_by_backtracking(struct textbook_state *state) {
    fill_from(state, 0);
}
