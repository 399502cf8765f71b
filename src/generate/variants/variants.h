/* What generating and minimising need for puzzles other than the classic 9x9.
 * All of it spends from the open budget, and depends on its arguments alone. */
#ifndef NINEFOLD_GENERATE_VARIANTS_VARIANTS_H
#define NINEFOLD_GENERATE_VARIANTS_VARIANTS_H

#include "base/random.h"
#include "puzzle/puzzle.h"

enum { RULES_WITH_DATA = NF_RULE_JIGSAW | NF_RULE_KILLER | NF_RULE_CLUES };

/* Refuses, at once, rules that do not fit the grid of `shape` or that no such grid can meet. */
nf_status nfi_variant_check(nf_context *context, const nf_puzzle *shape, uint32_t rules);

/* Gives `puzzle`, which comes fresh from nf_puzzle_reset(), the rules of the whole grid, regions of
 * its own if they call for any, and a solved grid as its givens. One try takes a few seconds at
 * most; if it fails, or the budget ends, *made is false. */
nf_status nfi_variant_grid(nf_context *context, nf_puzzle *puzzle, uint32_t rules,
                           struct random *random, bool *made);

enum proof {
    PROOF_EXACT, /* whatever it takes: for minimising */
    /* For generating: above 9x9 or under a negative rule, a given that is slow to prove spare is
     * kept. */
    PROOF_QUICK,
};

/* `puzzle` had only `solution` until the givens at `removed` were blanked. Sets *spare to whether
 * that is proved still to hold. It is false if the budget ended: nfi_spend(context, 0) tells. */
nf_status nfi_variant_spare(nf_context *context, const nf_puzzle *puzzle, const uint8_t *solution,
                            const uint16_t *removed, size_t count, enum proof proof, bool *spare);

#endif
