/* A draft, and the stages that bring it from dug to what a plan asks for. If the budget ends,
 * they leave it in no state to be used. */
#ifndef NINEFOLD_GENERATE_ATTEMPT_H
#define NINEFOLD_GENERATE_ATTEMPT_H

#include "generate/checked_recipe.h"
#include "generate/remove_clues.h"

/* One attempt at a puzzle. Its arrays have an entry for each cell. */
struct attempt {
    struct random random;
    int aim; /* givens */
    struct clue_removal removal;
    uint8_t *solution;

    struct clue_removal trial; /* a copy to thin out */
    uint16_t *trial_order;
};

static inline bool is_given(const struct clue_removal *removal, const struct orbit *orbit) {
    return removal->cells[orbit->cells[0]] != 0;
}

static inline void toggle_orbit(struct clue_removal *removal, const struct orbit *orbit) {
    removal->givens += is_given(removal, orbit) ? -orbit->count : orbit->count;
    for (int i = 0; i < orbit->count; i++)
        removal->cells[orbit->cells[i]] ^= removal->solution[orbit->cells[i]];
}

/* Looks for sparser puzzles on the grids of the drafts that have too many givens. `digs` is
 * room for as many pointers as there are drafts. */
nf_status nfi_reduce_clues(nf_context *context, const struct checked_recipe *recipe,
                           const struct removal_setup *setup, struct attempt *attempts,
                           size_t count, struct clue_removal **removals);

/* Looks on other grids, if the draft is a classic 9x9 with no symmetry and too many givens. */
nf_status nfi_swap_clues(nf_context *context, const struct checked_recipe *recipe,
                         const struct removal_setup *setup, struct attempt *attempt);

/* Puts givens back until the draft has enough, and is easy enough; and says if it then is all
 * that the plan asks for. */
nf_status nfi_restore_clues(nf_context *context, const struct checked_recipe *recipe,
                            const nf_puzzle *shape, struct attempt *attempt, bool *good);

#endif
