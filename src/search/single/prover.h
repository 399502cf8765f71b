/* The prover: a second search, which decides whether a grid has any solution. Its guesses cost more
 * than those of single.c, but it learns from its dead ends, so it gets through the boards on which
 * that search stalls (search/stall.h). */
#ifndef NINEFOLD_SEARCH_SINGLE_PROVER_H
#define NINEFOLD_SEARCH_SINGLE_PROVER_H

#include "ninefold.h"
#include "search/single/houses.h"

/* A "variable" is something to branch on. Variables 0 to 80 ask which digit a cell takes. Variable
 * 81 + 9 * house + digit asks which cell of that house the digit takes. */
enum { VARIABLES = 81 + HOUSES * 9 };

struct prover {
    struct classic_grid solution; /* the last one found */
    nf_context *context;
    propagate_fn *propagate;
    int64_t work_left; /* how much more work it may do; the caller sets this */
    int64_t run_left;  /* work until the next restart */
    bool always_match; /* match houses after every guess of this run, not only at its start */
    bool has_solution;
    int first_variable; /* where this run starts to look for the variable with fewest options */
    int conflict_count;
    uint16_t conflicts[VARIABLES]; /* the variables that led to dead ends, the latest first */
};

static inline void prover_init(struct prover *prover, nf_context *context,
                               propagate_fn *propagate) {
    prover->context = context;
    prover->propagate = propagate;
    prover->first_variable = prover->conflict_count = 0;
    prover->has_solution = false;
}

/* Returns SOLVED if the grid has a solution and CONTRADICTION if it has none, or UNSOLVED if
 * `work_left` or the budget ran out first. The conflicts and the last solution are kept for the
 * next call. */
enum outcome nfi_prove(struct prover *prover, const struct classic_grid *grid);

#endif
