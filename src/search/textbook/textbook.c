/* What the textbook solvers share: starting a search, and counting and reporting its moves. */
#include <assert.h>
#include <string.h>

#include "base/bits.h"
#include "base/context.h"
#include "search/textbook/textbook.h"

/* Whether there is room for another move, within the query's limit on them. */
static bool may_move(struct textbook_state *state) {
    struct query *query = state->query;
    query->gave_up = query->move_limit && state->moves++ == query->move_limit;
    return !query->gave_up;
}

static bool report(struct textbook_state *state, nf_move_kind kind, nf_move move) {
    struct query *query = state->query;
    if (!query->moved)
        return true;
    move.kind = kind;
    move.depth = state->depth;
    query->gave_up = !query->moved(query->user, &move);
    return !query->gave_up;
}

bool nfi_textbook_place(struct textbook_state *state, nf_move move) {
    assert(state->cells[move.cell] == 0);
    if (!may_move(state) || (state->query->gave_up = !nfi_spend(state->context, 1)))
        return false;
    state->context->counters[NF_COUNTER_PLACEMENTS]++;
    state->context->counters[NF_COUNTER_GUESSES] += move.reason == NF_REASON_GUESS;
    state->cells[move.cell] = (uint8_t)move.value;
    bool go_on = report(state, NF_MOVE_PLACE, move);
    state->depth++;
    return go_on;
}

bool nfi_textbook_dead_end(struct textbook_state *state, nf_move move) {
    return may_move(state) && report(state, NF_MOVE_DEAD_END, move);
}

bool nfi_textbook_undo(struct textbook_state *state, int cell) {
    int value = state->cells[cell];
    assert(value && !state->puzzle->givens[cell] && state->depth > 0);
    if (!may_move(state))
        return false;
    state->context->counters[NF_COUNTER_UNDOS]++;
    state->cells[cell] = 0;
    state->depth--;
    return report(state, NF_MOVE_UNDO, (nf_move){.cell = cell, .value = value});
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
    struct textbook_state state = {.context = context, .puzzle = puzzle, .query = query};
    memcpy(state.cells, puzzle->givens, (size_t)puzzle->cell_count);
    nf_algorithm algorithm = context->options.algorithm;
    if (algorithm == NF_ALGORITHM_FEWEST || algorithm == NF_ALGORITHM_PROPAGATE)
        nfi_solve_by_fewest(&state, algorithm == NF_ALGORITHM_PROPAGATE);
    else if (algorithm == NF_ALGORITHM_CANDIDATES)
        nfi_solve_by_candidates(&state);
    else
        nfi_solve_by_backtracking(&state);
    return NF_OK;
}
