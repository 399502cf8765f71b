/* The working state of a diagnosis. A diagnosis finds out what is wrong with a puzzle by running
 * "trials": it edits a copy of the puzzle, and has the solver count the copy's solutions. */
#ifndef NINEFOLD_DIAGNOSE_DIAGNOSIS_STATE_H
#define NINEFOLD_DIAGNOSE_DIAGNOSIS_STATE_H

#include <assert.h>

#include "base/context.h"
#include "puzzle/puzzle.h"
#include "search/query.h"

enum {
    MAX_SAMPLES = 1024,
    MAX_SUM = NF_MAX_SIZE * (NF_MAX_SIZE + 1) / 2,
    MAX_CAGE_REPAIRS = 4096, /* More are of no use to a reader, and the diagnosis is incomplete. */
    MAX_CLUE_REPAIRS = 256,
};

struct diagnosis_cells {
    size_t count;
    uint16_t cells[NF_MAX_CELLS];
};

/* A given or a cage's sum that may have been mistyped. */
struct suspect {
    bool is_cage;
    bool is_done;   /* every trial that it needs has been decided */
    uint16_t index; /* of its cell, or among the puzzle's clues */

    /* The puzzle's nf_verdict with each other value there. The entry for 0 says whether any other
     * value gives a solution at all. */
    uint8_t verdicts[MAX_SUM + 1];
    uint64_t least_work; /* that the search needed for a value with exactly one solution */
};

struct diagnosis_state {
    nf_context *context;
    nf_diagnosis diagnosis; /* the result, whose pointers lead to the fields below */
    nf_puzzle puzzle;
    nf_puzzle trial;       /* the puzzle, with whatever edits are being tried */
    uint64_t start_work;   /* the context's count of work when the diagnosis began */
    uint64_t verdict_work; /* that the search needed to tell the puzzle's own verdict */
    struct diagnosis_cells marked, likely, unchecked;
    uint8_t marks[NF_MAX_CELLS];
    nf_edit repairs[NF_MAX_CELLS * NF_MAX_SIZE];
    nf_edit additions[NF_MAX_CELLS];
    nf_cage_edit cage_repairs[MAX_CAGE_REPAIRS];

    size_t suspect_count;
    struct suspect suspects[NF_MAX_CELLS + NF_MAX_CLUES];

    nf_clue_suspect clue_suspects[NF_MAX_CLUES];
    size_t clue_repair_count, repaired_cell_count;
    nf_clue_edit clue_repairs[MAX_CLUE_REPAIRS];
    uint16_t repaired_cells[NF_MAX_CLUE_CELLS];

    size_t sample_count; /* how many of the puzzle's first solutions are in `samples` */
    bool sampled_all;
    uint8_t samples[MAX_SAMPLES][NF_MAX_CELLS];
};

static inline void list_cell(struct diagnosis_cells *list, int cell) {
    assert(list->count < NF_MAX_CELLS);
    list->cells[list->count++] = (uint16_t)cell;
}

static inline uint64_t work_so_far(const nf_context *context) {
    return context->counters[NF_COUNTER_WORK];
}

static inline bool has_solution(nf_verdict verdict) {
    return verdict == NF_UNIQUE || verdict == NF_MULTIPLE || verdict == NF_SOLVED;
}

/* A diagnosis runs hundreds of trials. A half-empty 25x25 can take hours to decide, and a 9x9 that
 * rests on its clues can take seconds, so there each stage limits its work. */
static inline bool limits_work(const struct diagnosis_state *state) {
    return state->puzzle.size > CLASSIC_SIZE || state->puzzle.rules & NF_RULE_CLUES;
}

/* A search that gives up after `most_work`, unless that is 0. */
nf_status nfi_search_within(nf_context *context, const nf_puzzle *puzzle, struct query *query,
                            uint64_t most_work, nf_verdict *verdict);

/* Counts a trial's solutions up to `limit`, and gives the verdict. That is NF_UNDECIDED if it would
 * take more than `most_work`, unless that is 0. */
nf_status nfi_solve_trial(nf_context *context, const nf_puzzle *trial, uint64_t limit,
                          uint64_t most_work, nf_verdict *verdict);

/* `state->trial` must have at most `most` solutions, which is 0 or 1. Reduces `cells` to a minimal
 * subset of givens that keeps it so, preferring to drop those early in the list. It leaves the
 * trial's givens changed. */
nf_status nfi_shrink_givens(struct diagnosis_state *state, struct diagnosis_cells *cells,
                            uint64_t most);

/* Marks a minimal set of givens that together allow no solution. */
nf_status nfi_find_conflict(struct diagnosis_state *state);

struct value_range {
    int lowest, highest;
};

/* The values that a suspect could have had. */
struct value_range nfi_values_to_try(const struct diagnosis_state *state,
                                     const struct suspect *suspect);

/* Lists the suspects, and tries other values for each. */
nf_status nfi_examine_suspects(struct diagnosis_state *state);

/* Turns what that found into the diagnosis' lists of repairs, the likeliest first. */
nf_status nfi_list_repairs(struct diagnosis_state *state);

/* Lists the clues that could be the slip, with their repairs. */
nf_status nfi_examine_clues(struct diagnosis_state *state);

/* Picks two of several solutions, and givens to add that leave only the first. */
nf_status nfi_find_additions(struct diagnosis_state *state);

#endif
