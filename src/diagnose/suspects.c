/* Looking for a slip: each given and each cage's sum is a suspect, and gets other values in turn.
 * One trial first asks whether any other value gives a solution, which clears most suspects. */
#include <string.h>

#include "base/bits.h"
#include "base/parallel.h"
#include "diagnose/diagnosis_state.h"
#include "puzzle/rules/rule.h"

/* Above 9x9, the suspects share about this much work: a second or two of one core. If that finds no
 * slip, they get several times as much. */
enum { SHARED_WORK = 2500000, SHARES_IF_FRUITLESS = 5 };

/* Whether to go on is decided after so many suspects, whatever the number of threads. */
enum { BLOCK = 16 };

/* ---- Who is a suspect ----------------------------------------------------------------------- */

static void add_suspect(struct diagnosis_state *state, bool is_cage, int index) {
    state->suspects[state->suspect_count++] =
        (struct suspect){.is_cage = is_cage, .index = (uint16_t)index, .least_work = UINT64_MAX};
}

static void add_up_cages(struct diagnosis_state *state, struct clue_range cages) {
    int total = 0, covered = 0, size = state->puzzle.size;
    bool is_caged[NF_MAX_CELLS] = {false};
    for (const struct clue *cage = cages.first; cage < cages.first + cages.count; cage++) {
        total += cage->value;
        for (int i = 0; cage->value && i < cage->count; i++, covered++) {
            bool *caged = &is_caged[cells_of_clue(&state->puzzle, cage)[i]];
            if (*caged)
                return; /* The total of cages that overlap tells nothing. */
            *caged = true;
        }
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

/* Trials for the suspects from `first` on that are not done. */
struct trial_round {
    struct diagnosis_state *state;
    size_t first;
    uint64_t most_work; /* for one trial, or 0 */
    bool asks_first;    /* whether any other value gives a solution, before trying each */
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
    if (round->asks_first && values.lowest < values.highest) {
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
    for (size_t i = round->first + first; i < round->first + first + count; i++)
        if (!round->state->suspects[i].is_done)
            TRY(examine(worker, round, &round->state->suspects[i]));
    return NF_OK;
}

/* A budget is for the whole diagnosis, and threads cannot share one. */
static nf_status examine_block(struct trial_round *round, size_t count) {
    nf_context *context = round->state->context;
    if (!limits_work(round->state) || context->options.budget)
        return examine_range(context, 0, count, round);
    return nfi_parallel(context, count, 1, examine_range, round);
}

/* ---- Sharing the work on a large grid ------------------------------------------------------- */

static uint64_t shared_work(const struct diagnosis_state *state) {
    return SHARED_WORK + 4 * state->verdict_work;
}

static bool should_go_on(const struct diagnosis_state *state, uint64_t spent) {
    bool any_open = false, found_a_slip = false;
    for (size_t i = 0; i < state->suspect_count; i++) {
        any_open |= !state->suspects[i].is_done;
        found_a_slip |= state->suspects[i].least_work != UINT64_MAX;
    }
    uint64_t allowed = shared_work(state) * (found_a_slip ? 1 : SHARES_IF_FRUITLESS);
    return any_open && (state->context->options.budget || spent < allowed) &&
           nfi_spend(state->context, 0);
}

/* A few wrong trials are far harder than the rest, but the true puzzle is among the easiest, since
 * its setter had to solve it. So every trial has a limit, which grows from round to round. Most end
 * well within it, so the first limit is more than an even share. */
static nf_status examine_in_rounds(struct diagnosis_state *state) {
    nf_context *context = state->context;
    uint64_t start = work_so_far(context),
             limit = shared_work(state) / state->suspect_count * 3 / 2;
    /* Any other value is harder to rule out than the one that was typed. */
    if (limit > 2 * state->verdict_work)
        TRY(examine_block(&(struct trial_round){state, 0, limit, true}, state->suspect_count));
    for (limit /= 2;; limit *= 4) {
        for (size_t first = 0; first < state->suspect_count; first += BLOCK) {
            size_t left = state->suspect_count - first;
            if (!should_go_on(state, work_so_far(context) - start))
                return NF_OK;
            TRY(examine_block(&(struct trial_round){state, first, limit, false},
                              left < BLOCK ? left : BLOCK));
        }
    }
}

nf_status nfi_examine_suspects(struct diagnosis_state *state) {
    list_suspects(state);
    if (limits_work(state) && state->suspect_count)
        return examine_in_rounds(state);
    return examine_block(&(struct trial_round){state, 0, 0, true}, state->suspect_count);
}
