#include "logic/practice.h"

#include "logic/ladder.h"

/* The rows of the human ladder, of which the state keeps only one for each search. */
struct rows {
    const struct method *each[METHOD_COUNT];
    int count;
};

/* The row of the step just found, which may be a later one that shares its method's search. */
static const struct method *row_of_step(const struct rows *rows, const struct ladder_state *state) {
    const struct method *method = state->methods[state->found_by];
    for (int i = 0; method->technique != state->step.technique && i < rows->count; i++)
        if (rows->each[i]->technique == state->step.technique &&
            shares_search(rows->each[i], method))
            return rows->each[i];
    return method;
}

static const struct method *last_row(const struct rows *rows, struct technique_set techniques) {
    int i = rows->count - 1;
    while (i && !has_technique(techniques, rows->each[i]->technique))
        i--;
    return rows->each[i];
}

/* How many of the state's methods come no later than a row. */
static int count_methods_to(const struct ladder_state *state, const struct method *last) {
    int count = 0;
    while (count < state->method_count && state->methods[count] <= last)
        count++;
    return count;
}

nf_status nfi_check_practice(nf_context *context, const nf_puzzle *shape, const uint8_t *cells,
                             const struct practice *practice, enum practice_result *result) {
    struct ladder_state *state = nfi_context_ladder(context, NF_LADDER_HUMAN);
    if (!state)
        return nfi_out_of_memory(context);
    TRY(nfi_start_ladder(context, state,
                         (struct ladder_start){NF_LADDER_HUMAN, shape, cells, NULL, true, NULL}));
    struct rows rows;
    rows.count = nfi_suitable_methods(NF_LADDER_HUMAN, state->needs_met, rows.each);
    const struct method *last = last_row(&rows, practice->techniques), *hardest = state->methods[0];
    int count = practice->allows_harder ? state->method_count : count_methods_to(state, last);
    bool used = false;
    *result = UNPROMISING;
    while (state->board.empty_count) {
        bool found = nfi_find_step_among(state, context, count);
        if (was_cut_short(&state->finder)) {
            *result = UNPROMISING;
            return state->finder.status;
        }
        const struct method *row = found ? row_of_step(&rows, state) : NULL;
        if (!found || (row > last && !practice->allows_harder)) {
            /* A new classic 9x9 costs far less than easing one that has shown no promise. */
            *result = used || !state->index.classic ? NEEDS_MORE : UNPROMISING;
            return NF_OK;
        }
        bool wanted = has_technique(practice->techniques, state->step.technique);
        used |= wanted;
        if (wanted && practice->allows_harder) {
            *result = NEEDS_TECHNIQUE;
            return NF_OK;
        }
        if (row >= hardest) {
            hardest = row;
            *result = wanted ? NEEDS_TECHNIQUE : UNPROMISING;
        }
        nfi_board_apply(&state->board, &state->step);
    }
    return NF_OK;
}
