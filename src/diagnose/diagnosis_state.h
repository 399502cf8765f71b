/* The working state of a diagnosis. A diagnosis finds out what is wrong with a puzzle by running
 * "trials": it edits a copy of the puzzle, and has the solver count the copy's solutions. */
#ifndef NINEFOLD_DIAGNOSE_DIAGNOSIS_STATE_H
#define NINEFOLD_DIAGNOSE_DIAGNOSIS_STATE_H

#include <assert.h>

#include "base/context.h"
#include "puzzle/puzzle.h"

enum { MAX_SAMPLES = 1024 };

struct diagnosis_cells {
    size_t count;
    uint16_t cells[NF_MAX_CELLS];
};

struct diagnosis_state {
    nf_context *context;
    nf_diagnosis diagnosis; /* the result, whose pointers lead to the fields below */
    nf_puzzle puzzle;
    nf_puzzle trial;       /* the puzzle, with whatever edits are being tried */
    uint64_t trial_budget; /* the most work for one trial, or 0 for no limit of its own */
    int undecided_trials;  /* how many trials of the present stage were left undecided */
    struct diagnosis_cells marked;
    uint8_t marks[NF_MAX_CELLS];
    nf_edit edits[NF_MAX_CELLS * NF_MAX_SIZE];

    size_t sample_count; /* how many of the puzzle's first solutions are in `samples` */
    uint8_t samples[MAX_SAMPLES][NF_MAX_CELLS];
};

static inline void list_cell(struct diagnosis_cells *list, int cell) {
    assert(list->count < NF_MAX_CELLS);
    list->cells[list->count++] = (uint16_t)cell;
}

/* Counts the solutions of `state->trial` up to `limit`, and gives the verdict. If that is
 * NF_UNDECIDED, the diagnosis is marked as incomplete. */
nf_status nfi_solve_trial(struct diagnosis_state *state, uint64_t limit, nf_verdict *verdict);

/* `state->trial` must have at most `most` solutions, which is 0 or 1. Reduces `cells` to a minimal
 * subset of givens that keeps it so, preferring to drop those early in the list. It leaves the
 * trial's givens changed. */
nf_status nfi_shrink_givens(struct diagnosis_state *state, struct diagnosis_cells *cells,
                            uint64_t most);

/* Marks a minimal set of givens that together allow no solution. */
nf_status nfi_find_conflict(struct diagnosis_state *state);

/* Lists the edits of one marked given that make the puzzle solvable. */
nf_status nfi_find_repairs(struct diagnosis_state *state);

/* Picks two of several solutions, and givens to add that leave only the first. */
nf_status nfi_find_additions(struct diagnosis_state *state);

#endif
