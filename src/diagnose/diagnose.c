/* The entry point of a diagnosis. It finds the puzzle's verdict, and then runs the stages that
 * explain it: suspects.c, repairs.c and clue_suspects.c for a slip, shrink.c for no solution, and
 * multiple.c for several. */
#include <assert.h>
#include <string.h>

#include "diagnose/diagnosis_state.h"
#include "puzzle/warning.h"
#include "search/search.h"

static const struct workspace_kind DIAGNOSIS_STATE = {sizeof(struct diagnosis_state), NULL};

/* Above 9x9, the least work that is allowed for sampling solutions, and again for counting them. */
enum { LEAST_SAMPLING_WORK = 200000 };

nf_status nfi_search_within(nf_context *context, const nf_puzzle *puzzle, struct query *query,
                            uint64_t most_work, nf_verdict *verdict) {
    nfi_open_budget(context);
    uint64_t work_limit = most_work ? nfi_limit_work(context, most_work) : context->work_limit;
    nf_status status = nfi_search(context, puzzle, query, verdict);
    context->work_limit = work_limit;
    nfi_close_budget(context);
    return status;
}

nf_status nfi_solve_trial(nf_context *context, const nf_puzzle *trial, uint64_t limit,
                          uint64_t most_work, nf_verdict *verdict) {
    *verdict = NF_UNDECIDED;
    if (!nfi_spend(context, 1))
        return NF_OK;
    return nfi_search_within(context, trial, &(struct query){.limit = limit}, most_work, verdict);
}

static nf_status mark_clashes(struct diagnosis_state *state) {
    const nf_fault *fault = NULL;
    TRY(nf_validate(state->context, &state->puzzle, &fault));
    if (fault)
        memcpy(state->marks, fault->marks, (size_t)state->puzzle.cell_count);
    return NF_OK;
}

static uint64_t sampling_work(const struct diagnosis_state *state) {
    bool is_limited = limits_work(state) && !state->context->options.budget;
    return is_limited ? LEAST_SAMPLING_WORK + 2 * state->verdict_work : 0;
}

static nf_status count_solutions(struct diagnosis_state *state, uint64_t limit) {
    nf_diagnosis *diagnosis = &state->diagnosis;
    struct query query = {.limit = limit ? limit : UINT64_MAX};
    nf_verdict verdict = NF_MULTIPLE;
    if (!state->sampled_all && state->sample_count < query.limit)
        TRY(nfi_search_within(state->context, &state->puzzle, &query,
                              limit ? sampling_work(state) : 0, &verdict));
    uint64_t count = query.count > state->sample_count ? query.count : state->sample_count;
    diagnosis->complete &= verdict != NF_UNDECIDED;
    diagnosis->more_solutions = verdict == NF_UNDECIDED || count >= query.limit;
    diagnosis->solution_count = count < query.limit ? count : query.limit;
    return NF_OK;
}

/* The second solution settles the verdict, so from there on the search may be limited. */
static bool keep_sample(void *user, const uint8_t *cells, size_t count) {
    struct diagnosis_state *state = user;
    nf_context *context = state->context;
    assert(state->sample_count < MAX_SAMPLES);
    memcpy(state->samples[state->sample_count++], cells, count);
    if (state->sample_count == 2) {
        state->verdict_work = work_so_far(context) - state->start_work;
        if (sampling_work(state))
            context->work_limit = work_so_far(context) + sampling_work(state);
    }
    return true;
}

static nf_status sample_solutions(struct diagnosis_state *state) {
    nf_diagnosis *diagnosis = &state->diagnosis;
    struct query query = {.limit = MAX_SAMPLES, .found = keep_sample, .user = state};
    nf_verdict verdict = NF_UNDECIDED;
    state->start_work = work_so_far(state->context);
    TRY(nfi_search_within(state->context, &state->puzzle, &query, 0, &verdict));
    if (state->sample_count < 2)
        state->verdict_work = work_so_far(state->context) - state->start_work;
    state->sampled_all = verdict != NF_UNDECIDED && state->sample_count < MAX_SAMPLES;
    diagnosis->verdict = state->sample_count > 1 ? NF_MULTIPLE : verdict;
    diagnosis->complete = diagnosis->verdict != NF_UNDECIDED;
    diagnosis->more_solutions = diagnosis->verdict == NF_UNDECIDED;
    diagnosis->solution_count = state->sample_count;
    return NF_OK;
}

static nf_status look_for_slip(struct diagnosis_state *state) {
    TRY(nfi_examine_suspects(state));
    TRY(nfi_list_repairs(state));
    return nfi_examine_clues(state);
}

/* The stages run in the order of their use to a reader, in case the budget ends. */
static nf_status diagnose(struct diagnosis_state *state, uint64_t limit) {
    TRY(sample_solutions(state));
    TRY(nfi_heed_warning(state->context, &state->puzzle, &state->diagnosis.verdict));
    switch (state->diagnosis.verdict) {
    case NF_INVALID:
        TRY(mark_clashes(state));
        return look_for_slip(state);
    case NF_UNSOLVABLE:
        TRY(look_for_slip(state));
        return nfi_find_conflict(state);
    case NF_MULTIPLE:
        TRY(nfi_find_additions(state));
        TRY(look_for_slip(state));
        return count_solutions(state, limit);
    case NF_UNIQUE:
        state->diagnosis.solutions[0] = state->samples[0];
        return NF_OK;
    default:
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
    state->diagnosis = (nf_diagnosis){.puzzle = &state->puzzle,
                                      .cells = state->marked.cells,
                                      .marks = state->marks,
                                      .repairs = state->repairs,
                                      .additions = state->additions,
                                      .suspects = state->likely.cells,
                                      .unchecked = state->unchecked.cells,
                                      .cage_repairs = state->cage_repairs,
                                      .clue_suspects = state->clue_suspects};
    state->sample_count = state->marked.count = state->likely.count = state->unchecked.count = 0;
    memset(state->marks, 0, sizeof state->marks);

    nfi_open_budget(context);
    nf_status status = diagnose(state, limit);
    nfi_close_budget(context);
    TRY(status);

    for (int cell = 0; cell < state->puzzle.cell_count; cell++)
        if (state->marks[cell])
            list_cell(&state->marked, cell);
    state->diagnosis.cell_count = state->marked.count;
    state->diagnosis.suspect_count = state->likely.count;
    state->diagnosis.unchecked_count = state->unchecked.count;
    *diagnosis = &state->diagnosis;
    return NF_OK;
}
