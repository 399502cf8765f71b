/* A search that does not stay stuck: it finds out whether a grid has any solution. */
#ifndef NINEFOLD_SEARCH_SINGLE_PROVER_H
#define NINEFOLD_SEARCH_SINGLE_PROVER_H

#include "ninefold.h"
#include "search/single/grid.h"

/* A question is which digit a cell takes, or which place a digit takes in a house. */
enum { VARIABLES = 81 + HOUSES * 9 };

struct prover {
    struct bit_grid solution; /* the last one found */
    nf_context *context;
    propagate_fn *propagate;
    int64_t work_left; /* the caller sets it */
    int64_t run_left;  /* work until the next restart */
    bool always_match; /* match houses after every guess, not only at the start */
    bool has_solution;
    int first_variable; /* wins ties in this run */
    int conflict_count;
    uint16_t conflicts[VARIABLES]; /* those that have led to dead ends, the latest first */
};

static inline void prover_init(struct prover *prover, nf_context *context,
                               propagate_fn *propagate) {
    prover->context = context;
    prover->propagate = propagate;
    prover->first_variable = prover->conflict_count = 0;
    prover->has_solution = false;
}

/* SOLVED or CONTRADICTION; UNSOLVED if `work_left` or the budget ran out. The prover keeps what it
 * learns for its next call. */
enum outcome nfi_prove(struct prover *prover, const struct bit_grid *grid);

#endif
