/* What the two textbook solvers share: starting a search, and counting and reporting its moves. */
#include <assert.h>
#include <string.h>

#include "base/bits.h"
#include "base/context.h"
#include "search/textbook/textbook.h"

static bool report(struct textbook_state *state, nf_move_kind kind, int cell, int value) {
    nf_move move = {kind, cell, value, state->depth};
    struct query *query = state->query;
    query->gave_up = query->moved && !query->moved(query->user, &move);
    return !query->gave_up;
}

bool nfi_textbook_place(struct textbook_state *state, int cell, int value) {
    assert(state->cells[cell] == 0);
    if ((state->query->gave_up = !nfi_spend(state->context, 1)))
        return false;
    state->context->counters[NF_COUNTER_PLACEMENTS]++;
    state->cells[cell] = (uint8_t)value;
    bool go_on = report(state, NF_MOVE_PLACE, cell, value);
    state->depth++;
    return go_on;
}

bool nfi_textbook_undo(struct textbook_state *state, int cell) {
    int value = state->cells[cell];
    assert(value && !state->puzzle->givens[cell] && state->depth > 0);
    state->context->counters[NF_COUNTER_UNDOS]++;
    state->cells[cell] = 0;
    state->depth--;
    return report(state, NF_MOVE_UNDO, cell, value);
}

static bool givens_fit_pencil_marks(const nf_puzzle *puzzle) {
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (value_bit(puzzle->givens[cell]) & ~pencil_marks(puzzle, cell))
            return false;
    return true;
}

nf_status nfi_textbook_search(nf_context *context, const nf_puzzle *puzzle, struct query *query) {
    if (puzzle->rules)
        return nfi_fail(context, NF_ERROR_UNSUPPORTED,
                        "the textbook algorithms take classic rules only, not %s",
                        nfi_first_variant_name(puzzle));
    if (!givens_fit_pencil_marks(puzzle))
        return NF_OK;
    struct textbook_state state = {context, puzzle, query, 0, {0}};
    memcpy(state.cells, puzzle->givens, (size_t)puzzle->cell_count);
    if (context->options.algorithm == NF_ALGORITHM_CANDIDATES)
        nfi_solve_by_candidates(&state);
    else
        nfi_solve_by_backtracking(&state);
    return NF_OK;
}
