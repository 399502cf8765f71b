/* Listing the repairs that the trials found, the likeliest first.
 *
 * A setter removes givens until few or none can be spared, and often keeps their pattern symmetric.
 * A wrong repair that happens to leave one solution has no reason to be so economical. So repairs
 * that leave fewer spare givens come first. Above 9x9 those are too slow to count, and the repair
 * that is quickest to solve comes first, since a setter also had to prove the puzzle. */
#include <stdlib.h>

#include "diagnose/diagnosis_state.h"
#include "generate/orbits.h"
#include "puzzle/rules/rule.h"

/* The kinds of repair, from the likeliest. */
enum repair_class { RESTORES_SYMMETRY, UNIQUE_CHANGE, UNIQUE_REMOVAL, NOT_UNIQUE };

struct ranked_repair {
    nf_edit edit;
    enum repair_class class;
    uint64_t penalty; /* lower is likelier, within a class */
};

static bool fits_orbits(const nf_puzzle *puzzle, const struct orbits *orbits) {
    for (const struct orbit *orbit = orbits->each; orbit < orbits->each + orbits->count; orbit++)
        for (int i = 1; i < orbit->count; i++)
            if (!puzzle->givens[orbit->cells[i]] != !puzzle->givens[orbit->cells[0]])
                return false;
    return true;
}

/* The first symmetry that the pattern of givens has. A quarter turn is tried before the half turn,
 * which it implies. */
static nf_symmetry symmetry_of(const nf_puzzle *puzzle) {
    static const nf_symmetry ORDER[] = {NF_SYMMETRY_ROTATE90, NF_SYMMETRY_ROTATE180,
                                        NF_SYMMETRY_MIRROR,   NF_SYMMETRY_FLIP,
                                        NF_SYMMETRY_DIAGONAL, NF_SYMMETRY_NONE};
    for (const nf_symmetry *symmetry = ORDER;; symmetry++) {
        struct orbits orbits;
        nfi_find_orbits(&orbits, puzzle->size, *symmetry);
        if (fits_orbits(puzzle, &orbits))
            return *symmetry;
    }
}

/* Counts the orbits of givens that the trial could lose and still have one solution. */
static nf_status count_spare(struct diagnosis_state *state, nf_symmetry symmetry, uint64_t *spare) {
    struct orbits orbits;
    nfi_find_orbits(&orbits, state->trial.size, symmetry);
    for (const struct orbit *orbit = orbits.each; orbit < orbits.each + orbits.count; orbit++) {
        if (!state->trial.givens[orbit->cells[0]])
            continue;
        nf_puzzle sparer;
        nf_puzzle_copy(&sparer, &state->trial);
        for (int i = 0; i < orbit->count; i++)
            sparer.givens[orbit->cells[i]] = 0;
        nf_verdict verdict;
        TRY(nfi_solve_trial(state->context, &sparer, 2, 0, &verdict));
        *spare += verdict == NF_UNIQUE;
    }
    return NF_OK;
}

static nf_status rank(struct diagnosis_state *state, const struct suspect *suspect,
                      struct ranked_repair *repair) {
    repair->class = NOT_UNIQUE;
    repair->penalty = 0;
    if (repair->edit.verdict != NF_UNIQUE)
        return NF_OK;
    nf_puzzle_copy(&state->trial, &state->puzzle);
    state->trial.givens[repair->edit.cell] = repair->edit.value;
    nf_symmetry symmetry = symmetry_of(&state->trial);
    repair->class = repair->edit.value                         ? UNIQUE_CHANGE
                    : symmetry && !symmetry_of(&state->puzzle) ? RESTORES_SYMMETRY
                                                               : UNIQUE_REMOVAL;
    if (limits_work(state)) {
        repair->penalty = suspect->least_work;
        return NF_OK;
    }
    if (symmetry)
        TRY(count_spare(state, symmetry, &repair->penalty));
    repair->penalty *= NF_MAX_CELLS; /* Spare orbits count first, and single givens break ties. */
    return count_spare(state, NF_SYMMETRY_NONE, &repair->penalty);
}

static int compare_repairs(const void *left, const void *right) {
    const struct ranked_repair *a = left, *b = right;
    if (a->class != b->class)
        return a->class < b->class ? -1 : 1;
    if (a->penalty != b->penalty)
        return a->penalty < b->penalty ? -1 : 1;
    return a->edit.cell != b->edit.cell ? a->edit.cell - b->edit.cell
                                        : a->edit.value - b->edit.value;
}

/* Without a given, an unsolvable puzzle has the solutions of all that cell's other values. */
static nf_verdict verdict_of_removal(const struct suspect *suspect, int size) {
    int solutions = 0;
    for (int value = 1; value <= size; value++)
        solutions +=
            (suspect->verdicts[value] == NF_UNIQUE) + 2 * (suspect->verdicts[value] == NF_MULTIPLE);
    if (!solutions && !has_solution(suspect->verdicts[0]))
        return NF_UNDECIDED;
    return solutions > 1 ? NF_MULTIPLE : suspect->is_done ? NF_UNIQUE : NF_SOLVED;
}

/* Whether an edit with this verdict is better than the puzzle as it stands. */
static bool is_repair(const struct diagnosis_state *state, nf_verdict verdict) {
    return state->diagnosis.verdict == NF_MULTIPLE ? verdict == NF_UNIQUE : has_solution(verdict);
}

static nf_status rank_repairs_of_given(struct diagnosis_state *state, const struct suspect *suspect,
                                       struct ranked_repair *ranked) {
    int size = state->puzzle.size;
    for (int value = state->diagnosis.verdict == NF_MULTIPLE; value <= size; value++) {
        nf_verdict verdict = value ? suspect->verdicts[value] : verdict_of_removal(suspect, size);
        if (!is_repair(state, verdict))
            continue;
        struct ranked_repair *repair = &ranked[state->diagnosis.repair_count++];
        repair->edit = (nf_edit){suspect->index, (uint8_t)value, (uint8_t)verdict};
        TRY(rank(state, suspect, repair));
    }
    return NF_OK;
}

static void list_givens(struct diagnosis_state *state, struct ranked_repair *ranked) {
    bool is_likely[NF_MAX_CELLS] = {false};
    qsort(ranked, state->diagnosis.repair_count, sizeof *ranked, compare_repairs);
    for (size_t i = 0; i < state->diagnosis.repair_count; i++) {
        nf_edit edit = state->repairs[i] = ranked[i].edit;
        if (edit.verdict == NF_UNIQUE && !is_likely[edit.cell]) {
            is_likely[edit.cell] = true;
            list_cell(&state->likely, edit.cell);
        }
    }
    for (size_t i = 0; i < state->suspect_count; i++) {
        const struct suspect *suspect = &state->suspects[i];
        if (!suspect->is_cage && !suspect->is_done && !is_likely[suspect->index])
            list_cell(&state->unchecked, suspect->index);
    }
}

/* Lists the cage's sums that have this verdict. A cage that is not done is listed once, with the
 * first sum that is undecided. */
static void list_sums(struct diagnosis_state *state, const struct suspect *cage,
                      nf_verdict verdict) {
    nf_diagnosis *diagnosis = &state->diagnosis;
    const nf_puzzle *puzzle = &state->puzzle;
    int index = cage->index - (int)(nfi_clues_of(puzzle, &nfi_killer).first - puzzle->clues);
    struct value_range sums = nfi_values_to_try(state, cage);
    for (int sum = sums.lowest; sum <= sums.highest; sum++) {
        if (cage->verdicts[sum] != verdict || sum == puzzle->clues[cage->index].value)
            continue;
        diagnosis->complete &= diagnosis->cage_repair_count < MAX_CAGE_REPAIRS;
        if (diagnosis->cage_repair_count < MAX_CAGE_REPAIRS)
            state->cage_repairs[diagnosis->cage_repair_count++] =
                (nf_cage_edit){(uint16_t)index, (uint16_t)sum, (uint8_t)verdict};
        if (verdict == NF_UNDECIDED)
            return;
    }
}

static void list_cages(struct diagnosis_state *state, nf_verdict verdict) {
    for (size_t i = 0; i < state->suspect_count; i++) {
        const struct suspect *suspect = &state->suspects[i];
        if (suspect->is_cage &&
            (verdict == NF_UNDECIDED ? !suspect->is_done : is_repair(state, verdict)))
            list_sums(state, suspect, verdict);
    }
}

nf_status nfi_list_repairs(struct diagnosis_state *state) {
    size_t room = 1 + state->suspect_count * (size_t)state->puzzle.size;
    struct ranked_repair *ranked = malloc(room * sizeof *ranked);
    if (!ranked)
        return nfi_out_of_memory(state->context);
    nf_status status = NF_OK;
    for (size_t i = 0; i < state->suspect_count && status == NF_OK; i++) {
        state->diagnosis.complete &= state->suspects[i].is_done;
        if (!state->suspects[i].is_cage)
            status = rank_repairs_of_given(state, &state->suspects[i], ranked);
    }
    if (status == NF_OK)
        list_givens(state, ranked);
    free(ranked);
    list_cages(state, NF_UNIQUE);
    list_cages(state, NF_MULTIPLE);
    list_cages(state, NF_UNDECIDED);
    return status;
}
