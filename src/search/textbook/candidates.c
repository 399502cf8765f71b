/* Backtracking over sets: take the blanks box by box, and try only each one's candidates. */
#include "search/textbook/sets.h"

struct blank_list {
    struct house_sets sets;
    uint16_t cells[NF_MAX_CELLS];
    int count;
};

/* Tries every way to fill the blanks from number `index` on. Returns false if the search must
 * stop. */
static bool fill_from(struct textbook_state *state, struct blank_list *blanks, int index) {
    if (index == blanks->count)
        return query_accept(state->query, state->cells, state->puzzle->cell_count);
    int cell = blanks->cells[index];
    for (uint32_t left = look_up_candidates(state, &blanks->sets, cell); left; left &= left - 1) {
        int value = lowest_bit(left) + 1;
        toggle(&blanks->sets, cell, value);
        if (!nfi_textbook_place(state, (nf_move){.cell = cell, .value = value}) ||
            !fill_from(state, blanks, index + 1) || !nfi_textbook_undo(state, cell))
            return false;
        toggle(&blanks->sets, cell, value);
    }
    return true;
}

void nfi_solve_by_candidates(struct textbook_state *state) {
    struct blank_list blanks = {.count = 0};
    start_sets(&blanks.sets, state->puzzle);
    for (int box = 0; box < state->puzzle->size; box++)
        for (int cell = 0; cell < state->puzzle->cell_count; cell++)
            if (!state->cells[cell] && blanks.sets.houses[cell][BOX] == box)
                blanks.cells[blanks.count++] = (uint16_t)cell;
    fill_from(state, &blanks, 0);
}
