/* Diagnosing a puzzle with no solution: this finds givens that contradict each other, and the
 * changes to a single given that would make it solvable. */
#include <assert.h>
#include <stdlib.h>

#include "base/bits.h"
#include "diagnose/diagnosis_state.h"

nf_status nfi_find_conflict(struct diagnosis_state *state) {
    struct diagnosis_cells givens = {0};
    for (int cell = 0; cell < state->puzzle.cell_count; cell++)
        if (state->puzzle.givens[cell])
            list_cell(&givens, cell);
    TRY(nfi_shrink_givens(state, &givens, 0));
    for (size_t i = 0; i < givens.count; i++)
        state->marks[givens.cells[i]] = 1;
    return NF_OK;
}

/* Lists the edit if it makes the puzzle solvable. */
static nf_status try_repair(struct diagnosis_state *state, int cell, int value,
                            nf_verdict *verdict) {
    assert(state->diagnosis.repair_count < LENGTH(state->edits));
    state->trial.givens[cell] = (uint8_t)value;
    TRY(nfi_solve_trial(state, 2, verdict));
    state->trial.givens[cell] = state->puzzle.givens[cell];
    if (*verdict == NF_UNIQUE || *verdict == NF_MULTIPLE)
        state->edits[state->diagnosis.repair_count++] =
            (nf_edit){(uint16_t)cell, (uint8_t)value, (uint8_t)*verdict};
    return NF_OK;
}

/* Repairs that leave exactly one solution come first, and then the order is by cell and value. */
static int compare_repairs(const void *left, const void *right) {
    const nf_edit *a = left, *b = right;
    if (a->verdict != b->verdict)
        return a->verdict == NF_UNIQUE ? -1 : 1;
    return a->cell != b->cell ? a->cell - b->cell : a->value - b->value;
}

/* Only the marked givens are tried, since an edit to any other would leave their conflict in place.
 * And other values are tried in a cell only if blanking it gives a solution, since a value can only
 * take solutions away. */
nf_status nfi_find_repairs(struct diagnosis_state *state) {
    const nf_puzzle *puzzle = &state->puzzle;
    nf_puzzle_copy(&state->trial, puzzle);
    state->undecided_trials = 0;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        if (!state->marks[cell] || !puzzle->givens[cell])
            continue;
        nf_verdict verdict = NF_UNDECIDED;
        TRY(try_repair(state, cell, 0, &verdict));
        if (verdict != NF_UNIQUE && verdict != NF_MULTIPLE)
            continue;
        for (int value = 1; value <= puzzle->size; value++)
            if (value != puzzle->givens[cell])
                TRY(try_repair(state, cell, value, &verdict));
    }
    qsort(state->edits, state->diagnosis.repair_count, sizeof(nf_edit), compare_repairs);
    state->diagnosis.repairs = state->edits;
    return NF_OK;
}
