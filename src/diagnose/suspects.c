/* Looking for a slip: each given and each cage's sum is a suspect, and gets other values in turn.
 * One trial first asks whether any other value gives a solution, which clears most suspects. */
#include <string.h>

#include "base/bits.h"
#include "base/parallel.h"
#include "diagnose/diagnosis_state.h"
#include "puzzle/rules/rule.h"

/* Above 9x9, the suspects share about this much work: a second or two of one core. If that finds no
 * slip, they get several times as much. */
enum { SHARED_WORK = 2500000, SHARES_IF_FRUITLESS = 4 };

/* ---- Who is a suspect ----------------------------------------------------------------------- */

static void add_suspect(struct diagnosis_state *state, bool is_cage, int index) {
    state->suspects[state->suspect_count++] =
        (struct suspect){.is_cage = is_cage, .index = (uint16_t)index, .least_work = UINT64_MAX};
}

static void add_up_cages(struct diagnosis_state *state, struct clue_range cages) {
    int total = 0, covered = 0, size = state->puzzle.size;
    for (const struct clue *cage = cages.first; cage < cages.first + cages.count; cage++) {
        total += cage->value;
        covered += cage->value ? cage->count : 0;
    }
    if (covered == state->puzzle.cell_count) {
        state->diagnosis.cage_total = total;
        state->diagnosis.grid_total = size * house_total(size);
    }
}

/* Where cages cover the grid, their total tells whether the slip is in a sum or in a given. Where
 * givens clash, a given that is in no clash cannot be the only slip. */
static void list_suspects(struct diagnosis_state *state) {
    const nf_puzzle *puzzle = &state->puzzle;
    const nf_diagnosis *diagnosis = &state->diagnosis;
    struct clue_range cages = nfi_clues_of(puzzle, &nfi_killer);
    add_up_cages(state, cages);
    bool sums_are_wrong = diagnosis->cage_total != diagnosis->grid_total;
    state->suspect_count = 0;
    for (int cell = 0; cell < puzzle->cell_count && !sums_are_wrong; cell++)
        if (puzzle->givens[cell] && (diagnosis->verdict != NF_INVALID || state->marks[cell]))
            add_suspect(state, false, cell);
    for (int i = 0; i < cages.count && (sums_are_wrong || !diagnosis->cage_total); i++)
        if (cages.first[i].value)
            add_suspect(state, true, (int)(cages.first - puzzle->clues) + i);
}

/* ---- Trying other values -------------------------------------------------------------------- */

/* One round of trials, over all the suspects that are not done. */
struct trial_round {
    struct diagnosis_state *state;
    uint64_t most_work; /* for one trial, or 0 */
};

static int typed_value(const nf_puzzle *puzzle, const struct suspect *suspect) {
    return suspect->is_cage ? puzzle->clues[suspect->index].value : puzzle->givens[suspect->index];
}

/* A given of 0 stands for any value but the one that was typed, and a sum of 0 for any sum. */
static void make_trial(nf_puzzle *trial, const nf_puzzle *puzzle, const struct suspect *suspect,
                       int value) {
    nf_puzzle_copy(trial, puzzle);
    if (suspect->is_cage) {
        trial->clues[suspect->index].value = (uint16_t)value;
        return;
    }
    trial->givens[suspect->index] = (uint8_t)value;
    if (value)
        return;
    for (int cell = 0; !puzzle->has_candidates && cell < puzzle->cell_count; cell++)
        trial->candidates[cell] = all_values(puzzle->size);
    trial->has_candidates = true;
    trial->candidates[suspect->index] &= ~value_bit(typed_value(puzzle, suspect));
}

static nf_status try_value(nf_context *context, const struct trial_round *round,
                           struct suspect *suspect, int value) {
    if (suspect->verdicts[value] != NF_UNDECIDED)
        return NF_OK;
    nf_puzzle trial;
    make_trial(&trial, &round->state->puzzle, suspect, value);
    nf_verdict verdict;
    uint64_t start = work_so_far(context);
    TRY(nfi_solve_trial(context, &trial, value ? 2 : 1, round->most_work, &verdict));
    uint64_t work = work_so_far(context) - start;
    suspect->verdicts[value] = (uint8_t)verdict;
    suspect->is_done &= verdict != NF_UNDECIDED;
    if (verdict == NF_UNIQUE && work < suspect->least_work)
        suspect->least_work = work;
    return NF_OK;
}

struct value_range nfi_values_to_try(const struct diagnosis_state *state,
                                     const struct suspect *suspect) {
    int size = state->puzzle.size;
    if (!suspect->is_cage)
        return (struct value_range){1, size};
    const struct clue *cage = &state->puzzle.clues[suspect->index];
    struct value_range sums = {house_total(cage->count),
                               house_total(size) - house_total(size - cage->count)};
    int balanced = cage->value + state->diagnosis.grid_total - state->diagnosis.cage_total;
    if (!state->diagnosis.cage_total)
        return sums;
    bool is_possible = balanced >= sums.lowest && balanced <= sums.highest;
    return is_possible ? (struct value_range){balanced, balanced} : (struct value_range){1, 0};
}

static nf_status examine(nf_context *context, const struct trial_round *round,
                         struct suspect *suspect) {
    struct value_range values = nfi_values_to_try(round->state, suspect);
    suspect->is_done = true;
    if (values.lowest < values.highest) {
        TRY(try_value(context, round, suspect, 0));
        if (!has_solution(suspect->verdicts[0]))
            return NF_OK;
    }
    for (int value = values.lowest; value <= values.highest; value++)
        if (value != typed_value(&round->state->puzzle, suspect))
            TRY(try_value(context, round, suspect, value));
    return NF_OK;
}

static nf_status examine_range(nf_context *worker, size_t first, size_t count, void *job) {
    const struct trial_round *round = job;
    for (size_t i = first; i < first + count; i++)
        if (!round->state->suspects[i].is_done)
            TRY(examine(worker, round, &round->state->suspects[i]));
    return NF_OK;
}

/* A budget or a timeout is for the whole diagnosis, and threads cannot share one. */
static nf_status run_round(struct diagnosis_state *state, uint64_t most_work) {
    nf_context *context = state->context;
    struct trial_round round = {state, most_work};
    if (!limits_work(state) || context->options.budget || context->options.timeout)
        return examine_range(context, 0, state->suspect_count, &round);
    return nfi_parallel(context, state->suspect_count, 1, examine_range, &round);
}

static size_t count_open_suspects(const struct diagnosis_state *state, bool *found_a_slip) {
    size_t open = 0;
    for (size_t i = 0; i < state->suspect_count; i++) {
        open += !state->suspects[i].is_done;
        *found_a_slip |= state->suspects[i].least_work != UINT64_MAX;
    }
    return open;
}

/* The true puzzle is seldom much harder to solve than the mistyped one, but a few wrong trials are
 * far harder. So each round gives every trial the same limit, and the next round shares what is
 * left among those that hit it. Most trials end well within their limit, which can therefore be
 * more than an even share. */
nf_status nfi_examine_suspects(struct diagnosis_state *state) {
    list_suspects(state);
    if (!limits_work(state))
        return run_round(state, 0);
    nf_context *context = state->context;
    uint64_t start = work_so_far(context), share = SHARED_WORK + 8 * state->verdict_work;
    for (uint64_t last_limit = 0; nfi_spend(context, 0);) {
        bool found_a_slip = false;
        size_t open = count_open_suspects(state, &found_a_slip);
        uint64_t allowed = last_limit && !found_a_slip ? SHARES_IF_FRUITLESS * share : share;
        if (context->options.budget && last_limit)
            allowed = context->options.budget;
        uint64_t spent = work_so_far(context) - start;
        uint64_t limit = open && spent < allowed ? (allowed - spent) / open * 3 / 2 : 0;
        if (limit <= 2 * last_limit)
            break;
        TRY(run_round(state, last_limit = limit));
    }
    return NF_OK;
}
