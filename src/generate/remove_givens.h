/* Removing the givens that a puzzle does not need, one orbit (orbits.h) at a time, in a set order.
 * Generating does this to a solved grid, and minimising to the caller's puzzle. */
#ifndef NINEFOLD_GENERATE_REMOVE_GIVENS_H
#define NINEFOLD_GENERATE_REMOVE_GIVENS_H

#include "base/context.h"
#include "generate/orbits.h"
#include "generate/variants/variants.h"

/* Classic 9x9 boards are worked on in batches of up to this many, which keeps the lane engine
 * busy. */
enum { LARGEST_BATCH = 4096, BATCH_CELLS = LARGEST_BATCH * CLASSIC_CELLS };

/* A board with exactly one solution, whose givens are being removed. The caller owns the arrays. */
struct given_removal {
    uint8_t *cells;
    const uint8_t *solution;
    const uint16_t *order; /* the orbits to try, as indexes into `struct orbits` */
    int order_count;
    int givens;
    int target; /* removal stops when at most this many givens are left */
};

/* What the boards of a batch have in common. */
struct removal_setup {
    nf_puzzle *puzzle; /* their rules and candidates; its givens are ignored */
    const struct orbits *orbits;
    enum proof proof;
};

/* Blanks each orbit of each board in turn, unless that would allow a second solution. If the budget
 * ends or the work is cancelled, the boards keep more givens, and still have one solution each. */
nf_status nfi_remove_givens(nf_context *context, const struct removal_setup *setup,
                            struct given_removal *const *removals, size_t count);

/* The fast path of nfi_remove_givens(), for classic 9x9 boards without candidates. */
nf_status nfi_remove_givens_classic(nf_context *context, const struct orbits *orbits,
                                    struct given_removal *const *removals, size_t count);

/* For assertions: whether the board's givens are those of its solution, and rightly counted. */
static inline bool is_consistent(const struct given_removal *removal, int cell_count) {
    int givens = 0;
    for (int cell = 0; cell < cell_count; cell++) {
        if (removal->cells[cell] && removal->cells[cell] != removal->solution[cell])
            return false;
        givens += removal->cells[cell] != 0;
    }
    return givens == removal->givens;
}

/* Whether all the work so far was completed: the budget has not ended, and nobody has cancelled. */
static inline bool not_interrupted(nf_context *context) {
    return nfi_spend(context, 0) && !nfi_cancelled(context);
}

static inline bool removes_on_lanes(const nf_puzzle *puzzle) {
    return is_classic(puzzle) && !puzzle->has_candidates;
}

#endif
