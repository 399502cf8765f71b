/* One attempt at a puzzle, and the stages that it goes through after its unneeded givens have been
 * removed. docs/generating.md defines them exactly. If the budget ends during a stage, the attempt
 * must be thrown away. */
#ifndef NINEFOLD_GENERATE_ATTEMPT_H
#define NINEFOLD_GENERATE_ATTEMPT_H

#include "generate/checked_recipe.h"
#include "generate/remove_givens.h"

/* The arrays have an entry for each cell. */
struct attempt {
    struct random random;
    int aim; /* how many givens it should end with */
    struct given_removal removal;
    uint8_t *solution;

    struct given_removal trial; /* a copy of the board, for nfi_reduce_clues() to work on */
    uint16_t *trial_order;
};

static inline bool is_given(const struct given_removal *removal, const struct orbit *orbit) {
    return removal->cells[orbit->cells[0]] != 0;
}

/* Blanks an orbit that is given, or fills one that is blank from the solution. */
static inline void toggle_orbit(struct given_removal *removal, const struct orbit *orbit) {
    removal->givens += is_given(removal, orbit) ? -orbit->count : orbit->count;
    for (int i = 0; i < orbit->count; i++)
        removal->cells[orbit->cells[i]] ^= removal->solution[orbit->cells[i]];
}

/* For each attempt that has more givens than the recipe allows, looks for a puzzle with fewer and
 * the same solution. `removals` is scratch space for `count` pointers. */
nf_status nfi_reduce_clues(nf_context *context, const struct checked_recipe *recipe,
                           const struct removal_setup *setup, struct attempt *attempts,
                           size_t count, struct given_removal **removals);

/* If the attempt still has too many givens, looks among puzzles with other solutions. It does so
 * only for a classic 9x9 without symmetry. */
nf_status nfi_swap_givens(nf_context *context, const struct checked_recipe *recipe,
                          const struct removal_setup *setup, struct attempt *attempt);

/* Puts givens back until the puzzle is easy enough and has as many as the attempt aims at, unless
 * it must be minimal. Sets *good to whether it then meets the whole recipe. */
nf_status nfi_restore_givens(nf_context *context, const struct checked_recipe *recipe,
                             nf_puzzle *shape, struct attempt *attempt, bool *good);

#endif
