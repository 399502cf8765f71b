/* The entry point of a diagnosis. It finds the puzzle's verdict, and then runs the stages that
 * explain it: unsolvable.c for no solution, and multiple.c for several. */
#include <assert.h>
#include <string.h>

#include "diagnose/diagnosis_state.h"

static const struct workspace_kind DIAGNOSIS_STATE = {sizeof(struct diagnosis_state), NULL};

/* A half-empty 25x25 can take hours to decide, and a diagnosis runs hundreds of trials. So above
 * 9x9, if the caller set no budget, each trial gets this much work plus twice what the puzzle's own
 * verdict took. After several trials have been left undecided, the rest of that stage's are
 * skipped. */
enum { LEAST_TRIAL_BUDGET = 200000, MAX_UNDECIDED_TRIALS = 8 };

nf_status nfi_solve_trial(struct diagnosis_state *state, uint64_t limit, nf_verdict *verdict) {
    nf_context *context = state->context;
    uint64_t count = 0, work_limit = context->work_limit;
    nf_status status = NF_OK;
    *verdict = NF_UNDECIDED;
    if (state->trial_budget)
        context->work_limit = context->counters[NF_COUNTER_WORK] + state->trial_budget;
    if (state->undecided_trials < MAX_UNDECIDED_TRIALS)
        status = nf_count(context, &state->trial, limit, &count, verdict);
    context->work_limit = work_limit;
    state->undecided_trials += *verdict == NF_UNDECIDED;
    state->diagnosis.complete &= *verdict != NF_UNDECIDED;
    return status;
}

static nf_status mark_clashes(struct diagnosis_state *state) {
    const nf_fault *fault = NULL;
    TRY(nf_validate(state->context, &state->puzzle, &fault));
    if (fault)
        memcpy(state->marks, fault->marks, (size_t)state->puzzle.cell_count);
    return NF_OK;
}

static nf_status count_solutions(struct diagnosis_state *state, uint64_t limit) {
    nf_diagnosis *diagnosis = &state->diagnosis;
    nf_verdict verdict = NF_UNDECIDED;
    uint64_t count = 0;
    TRY(nf_count(state->context, &state->puzzle, limit, &count, &verdict));
    diagnosis->complete &= verdict != NF_UNDECIDED;
    diagnosis->more_solutions = verdict == NF_UNDECIDED || count == limit;
    diagnosis->solution_count = count > state->sample_count ? count : state->sample_count;
    if (limit && diagnosis->solution_count > limit)
        diagnosis->solution_count = limit;
    return NF_OK;
}

static bool keep_sample(void *user, const uint8_t *cells, size_t count) {
    struct diagnosis_state *state = user;
    assert(state->sample_count < MAX_SAMPLES);
    memcpy(state->samples[state->sample_count++], cells, count);
    return state->sample_count < MAX_SAMPLES;
}

static nf_status diagnose(struct diagnosis_state *state, uint64_t limit) {
    nf_diagnosis *diagnosis = &state->diagnosis;
    nf_verdict verdict = NF_UNDECIDED;
    nf_context *context = state->context;
    uint64_t start = context->counters[NF_COUNTER_WORK];
    TRY(nf_enumerate(context, &state->puzzle, keep_sample, state, &verdict));
    bool unbounded = context->work_limit == UINT64_MAX && state->puzzle.size > CLASSIC_SIZE;
    uint64_t work = context->counters[NF_COUNTER_WORK] - start;
    state->trial_budget = unbounded ? LEAST_TRIAL_BUDGET + 2 * work : 0;
    state->undecided_trials = 0;
    diagnosis->complete = verdict != NF_UNDECIDED;
    diagnosis->verdict = state->sample_count > 1 ? NF_MULTIPLE : verdict;
    diagnosis->solution_count = state->sample_count;
    switch (diagnosis->verdict) {
    case NF_INVALID:
        TRY(mark_clashes(state));
        return nfi_find_repairs(state);
    case NF_UNSOLVABLE:
        TRY(nfi_find_conflict(state));
        return nfi_find_repairs(state);
    case NF_MULTIPLE:
        TRY(nfi_find_additions(state));
        return count_solutions(state, limit); /* last, as it may take all of the budget */
    case NF_UNIQUE:
        diagnosis->solutions[0] = state->samples[0];
        return NF_OK;
    default:
        diagnosis->more_solutions = true;
        return NF_OK;
    }
}

nf_status nf_diagnose(nf_context *context, const nf_puzzle *puzzle, uint64_t limit,
                      const nf_diagnosis **diagnosis) {
    REQUIRE(context, context && puzzle && diagnosis);
    *diagnosis = NULL;
    if (limit == 1)
        return nfi_fail(context, NF_ERROR_ARGUMENT,
                        "a diagnosis counts at least 2 solutions; the limit cannot be 1");
    struct diagnosis_state *state = nfi_workspace(context, &DIAGNOSIS_STATE);
    if (!state)
        return nfi_out_of_memory(context);
    state->context = context;
    nf_puzzle_copy(&state->puzzle, puzzle);
    state->puzzle.has_state = false;
    nf_puzzle_copy(&state->trial, &state->puzzle);
    state->diagnosis = (nf_diagnosis){
        .puzzle = &state->puzzle, .cells = state->marked.cells, .marks = state->marks};
    state->sample_count = state->marked.count = 0;
    memset(state->marks, 0, sizeof state->marks);

    nfi_open_budget(context);
    nf_status status = diagnose(state, limit);
    nfi_close_budget(context);
    TRY(status);

    for (int cell = 0; cell < state->puzzle.cell_count; cell++)
        if (state->marks[cell])
            list_cell(&state->marked, cell);
    state->diagnosis.cell_count = state->marked.count;
    *diagnosis = &state->diagnosis;
    return NF_OK;
}
