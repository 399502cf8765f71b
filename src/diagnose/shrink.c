/* Shrinking a set of givens to a minimal one: each is removed in turn, and put back if it is
 * needed. */
#include <assert.h>
#include <string.h>

#include "base/random.h"
#include "diagnose/diagnosis_state.h"

/* Different orders of removal end at different minimal sets, and the smallest is the easiest to
 * understand. Trials on a classic 9x9 are quick, so there this many orders are tried. */
enum { CLASSIC_ORDERS = 24 };

/* Above 9x9, the least work that all the trials may take together. A given that is left untried is
 * kept, so the set is then larger than it need be. */
enum { LEAST_SHRINKING_WORK = 200000 };

static nf_status shrink_in_order(struct diagnosis_state *state, const struct diagnosis_cells *cells,
                                 const uint16_t *order, uint64_t most,
                                 struct diagnosis_cells *kept) {
    nf_context *context = state->context;
    uint64_t allowed = LEAST_SHRINKING_WORK + 4 * state->verdict_work + context->options.budget / 2;
    uint64_t start = work_so_far(context);
    kept->count = 0;
    for (size_t i = 0; i < cells->count; i++) {
        int cell = cells->cells[order[i]];
        uint8_t *given = &state->trial.givens[cell], value = *given;
        nf_verdict verdict = NF_UNDECIDED;
        *given = 0;
        uint64_t spent = work_so_far(context) - start;
        if (!limits_work(state))
            TRY(nfi_solve_trial(context, &state->trial, most + 1, 0, &verdict));
        else if (spent < allowed)
            TRY(nfi_solve_trial(context, &state->trial, most + 1, allowed / 4, &verdict));
        state->diagnosis.complete &= verdict != NF_UNDECIDED;
        if (verdict != NF_UNSOLVABLE && verdict != NF_UNIQUE) {
            *given = value;
            list_cell(kept, cell);
        }
    }
    return NF_OK;
}

nf_status nfi_shrink_givens(struct diagnosis_state *state, struct diagnosis_cells *cells,
                            uint64_t most) {
    assert(most <= 1);
    uint8_t givens[NF_MAX_CELLS];
    uint16_t order[NF_MAX_CELLS];
    memcpy(givens, state->trial.givens, sizeof givens);
    for (size_t i = 0; i < cells->count; i++)
        order[i] = (uint16_t)i;

    struct diagnosis_cells best, kept;
    TRY(shrink_in_order(state, cells, order, most, &best));
    struct random random = {0};
    int orders = is_classic(&state->puzzle) ? CLASSIC_ORDERS : 1;
    for (int i = 1; i < orders && best.count > 1 && state->diagnosis.complete; i++) {
        memcpy(state->trial.givens, givens, sizeof givens);
        random_order(&random, order, cells->count);
        TRY(shrink_in_order(state, cells, order, most, &kept));
        if (kept.count < best.count)
            best = kept;
    }
    *cells = best;
    return NF_OK;
}

nf_status nfi_find_conflict(struct diagnosis_state *state) {
    struct diagnosis_cells givens = {0};
    for (int cell = 0; cell < state->puzzle.cell_count; cell++)
        if (state->puzzle.givens[cell])
            list_cell(&givens, cell);
    nf_puzzle_copy(&state->trial, &state->puzzle);
    TRY(nfi_shrink_givens(state, &givens, 0));
    for (size_t i = 0; i < givens.count; i++)
        state->marks[givens.cells[i]] = 1;
    return NF_OK;
}
