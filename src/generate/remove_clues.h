/* Digging: taking away every given that a puzzle can spare, in a set order. */
#ifndef NINEFOLD_GENERATE_REMOVE_CLUES_H
#define NINEFOLD_GENERATE_REMOVE_CLUES_H

#include "base/context.h"
#include "generate/orbits.h"
#include "generate/variants/variants.h"

/* Classic 9x9 boards are dug in waves of up to so many, which keeps the lanes full. */
enum { LARGEST_BATCH = 4096, BATCH_CELLS = LARGEST_BATCH * CLASSIC_CELLS };

/* A board with one solution. The arrays are the caller's. */
struct clue_removal {
    uint8_t *cells;
    const uint8_t *solution;
    const uint16_t *order; /* the orbits to try */
    int order_count;
    int givens;
    int target; /* digging stops when no more givens than this are left */
};

/* What the boards of a wave have in common. */
struct removal_setup {
    nf_puzzle *puzzle; /* their rules and candidates; its givens are overwritten */
    const struct orbits *orbits;
    enum proof proof;
};

/* Blanks each orbit in turn if the solution stays the only one. If it is cut short,
 * the boards are left part dug and still have one solution. */
nf_status nfi_remove_clues(nf_context *context, const struct removal_setup *setup,
                           struct clue_removal *const *removals, size_t count);

/* The same for a classic 9x9 without candidates. */
nf_status nfi_remove_clues_classic(nf_context *context, const struct orbits *orbits,
                                   struct clue_removal *const *removals, size_t count);

/* Whether all the work so far ran to its end, stopped by neither the budget nor a cancel. */
static inline bool not_interrupted(nf_context *context) {
    return nfi_spend(context, 0) && !nfi_cancelled(context);
}

static inline bool removes_on_lanes(const nf_puzzle *puzzle) {
    return is_classic(puzzle) && !puzzle->has_candidates;
}

#endif
