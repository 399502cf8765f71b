/* A diagnosis in the making: it asks the solver about edited copies of the puzzle. */
#ifndef NINEFOLD_DIAGNOSE_DIAGNOSIS_STATE_H
#define NINEFOLD_DIAGNOSE_DIAGNOSIS_STATE_H

#include "base/context.h"
#include "puzzle/puzzle.h"

enum { MAX_SAMPLES = 1024 };

struct diagnosis_cells {
    size_t count;
    uint16_t cells[NF_MAX_CELLS];
};

struct diagnosis_state {
    nf_context *context;
    nf_diagnosis diagnosis; /* points into the rest */
    nf_puzzle puzzle;
    nf_puzzle trial;       /* the puzzle, with whatever edits are being tried */
    uint64_t trial_budget; /* the most work for one trial; 0 if only the budget limits it */
    int undecided_trials;  /* trials in this part of the diagnosis that were left undecided */
    struct diagnosis_cells marked;
    uint8_t marks[NF_MAX_CELLS];
    nf_edit edits[NF_MAX_CELLS * NF_MAX_SIZE];

    size_t sample_count; /* the first few of several solutions */
    uint8_t samples[MAX_SAMPLES][NF_MAX_CELLS];
};

static inline void list_cell(struct diagnosis_cells *list, int cell) {
    list->cells[list->count++] = (uint16_t)cell;
}

/* The trial's verdict, counting to `limit`. If it is undecided, the diagnosis is incomplete. */
nf_status nfi_solve_trial(struct diagnosis_state *state, uint64_t limit, nf_verdict *verdict);

/* The trial has at most `most` solutions (0 or 1). Takes away as many of its givens in `cells`
 * as leave it so, the earlier ones for choice, and keeps the others in the list. */
nf_status nfi_shrink_givens(struct diagnosis_state *state, struct diagnosis_cells *cells,
                            uint64_t most);

/* Marks a minimal set of givens that have no solution. */
nf_status nfi_find_conflict(struct diagnosis_state *state);

/* Lists the edits of one marked given that make the puzzle solvable. */
nf_status nfi_find_repairs(struct diagnosis_state *state);

/* Picks two of several solutions, and givens to add that leave only the first. */
nf_status nfi_find_additions(struct diagnosis_state *state);

#endif
