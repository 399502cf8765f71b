/* Diagnosing a puzzle with several solutions: this picks two of them to show, and finds a few
 * givens to add that would leave only the first. */
#include <assert.h>

#include "diagnose/diagnosis_state.h"

/* Some of the sampled solutions, as indexes into the state's `samples`. */
struct sample_set {
    size_t count;
    uint16_t samples[MAX_SAMPLES];
};

/* The cell and value that occur in the fewest of these solutions, but in at least one. As a given,
 * it would rule out the most. */
static nf_edit rarest_given(const struct diagnosis_state *state, const struct sample_set *left) {
    nf_edit rarest = {0};
    size_t fewest = left->count;
    for (int cell = 0; cell < state->puzzle.cell_count; cell++) {
        size_t counts[NF_MAX_SIZE + 1] = {0};
        for (size_t i = 0; i < left->count; i++)
            counts[state->samples[left->samples[i]][cell]]++;
        for (int value = 1; value <= state->puzzle.size; value++)
            if (counts[value] && counts[value] < fewest) {
                fewest = counts[value];
                rarest = (nf_edit){.cell = (uint16_t)cell, .value = (uint8_t)value};
            }
    }
    assert(rarest.value); /* the samples differ somewhere */
    return rarest;
}

/* Keeps adding the rarest given until only one sample agrees with them all, and returns that
 * sample. The cells are flagged in `picked`. If one given is enough to single out a sample, as when
 * one was lost in copying the puzzle, this finds such a given. */
static const uint8_t *single_out(const struct diagnosis_state *state, bool *picked) {
    struct sample_set left = {0};
    while (left.count < state->sample_count) {
        left.samples[left.count] = (uint16_t)left.count;
        left.count++;
    }
    while (left.count > 1) {
        nf_edit given = rarest_given(state, &left);
        picked[given.cell] = true;
        size_t kept = 0;
        for (size_t i = 0; i < left.count; i++)
            if (state->samples[left.samples[i]][given.cell] == given.value)
                left.samples[kept++] = left.samples[i];
        left.count = kept;
    }
    return state->samples[left.samples[0]];
}

/* The other sample that is most like `solution`, since a small difference is easy to see. */
static const uint8_t *nearest_other(const struct diagnosis_state *state, const uint8_t *solution) {
    const uint8_t *nearest = solution;
    int least = NF_MAX_CELLS + 1;
    for (size_t i = 0; i < state->sample_count; i++) {
        int distance = 0;
        for (int cell = 0; cell < state->puzzle.cell_count; cell++)
            distance += state->samples[i][cell] != solution[cell];
        if (distance && distance < least) {
            least = distance;
            nearest = state->samples[i];
        }
    }
    assert(nearest != solution);
    return nearest;
}

/* Lists the added givens in reading order, each with the puzzle's verdict once it has been
 * added. */
static void list_additions(struct diagnosis_state *state, const struct diagnosis_cells *added) {
    nf_diagnosis *diagnosis = &state->diagnosis;
    bool is_added[NF_MAX_CELLS] = {false};
    for (size_t i = 0; i < added->count; i++)
        is_added[added->cells[i]] = true;
    nf_verdict so_far = diagnosis->complete ? NF_MULTIPLE : NF_SOLVED;
    for (int cell = 0; cell < state->puzzle.cell_count; cell++)
        if (is_added[cell]) {
            bool is_last = diagnosis->addition_count + 1 == added->count;
            state->additions[diagnosis->addition_count++] =
                (nf_edit){(uint16_t)cell, diagnosis->solutions[0][cell],
                          (uint8_t)(is_last ? NF_UNIQUE : so_far)};
        }
}

nf_status nfi_find_additions(struct diagnosis_state *state) {
    nf_diagnosis *diagnosis = &state->diagnosis;
    int cell_count = state->puzzle.cell_count;
    bool picked[NF_MAX_CELLS] = {false};
    const uint8_t *solution = diagnosis->solutions[0] = single_out(state, picked);
    diagnosis->solutions[1] = nearest_other(state, solution);
    for (int cell = 0; cell < cell_count; cell++)
        state->marks[cell] = solution[cell] != diagnosis->solutions[1][cell];

    /* The picked givens rule out only the other samples. If there may be more solutions than those,
     * start by adding every blank cell, with the picked ones last so that they tend to be kept. */
    bool sampled_all = state->sampled_all;
    struct diagnosis_cells added = {0};
    for (int cell = 0; !sampled_all && cell < cell_count; cell++)
        if (!picked[cell] && !state->puzzle.givens[cell])
            list_cell(&added, cell);
    for (int cell = 0; cell < cell_count; cell++)
        if (picked[cell])
            list_cell(&added, cell);
    nf_puzzle_copy(&state->trial, &state->puzzle);
    for (size_t i = 0; i < added.count; i++)
        state->trial.givens[added.cells[i]] = solution[added.cells[i]];
    TRY(nfi_shrink_givens(state, &added, 1));
    list_additions(state, &added);
    return NF_OK;
}
