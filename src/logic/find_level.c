/* A puzzle's level without its whole rating. A classic 9x9 always has a rating, so its walk stops
 * as soon as it reaches the highest level. Rating the remaining steps could take minutes. */
#include "base/context.h"
#include "logic/rate.h"

nf_status nf_find_level(nf_context *context, const nf_puzzle *puzzle, nf_level *level,
                        nf_verdict *verdict) {
    REQUIRE(context, context && puzzle && level && verdict);
    *level = NF_LEVEL_NONE;
    nf_walk *walk = nf_walk_new();
    if (!walk)
        return nfi_out_of_memory(context);
    const nf_step *step = NULL;
    int hardest = 0, enough = NF_RATING_SEARCH, highest = 0;
    if (nf_puzzle_same_shape(puzzle, NULL))
        nf_level_range(NF_LEVEL_DIABOLICAL, &enough, &highest);
    /* Levels rest on one ladder, whichever the caller has chosen for hints. */
    nf_ladder chosen = context->options.ladder;
    context->options.ladder = NF_LADDER_EXPLAINER;
    nf_status status = nf_walk_start(context, walk, puzzle, NF_FROM_GIVENS, verdict);
    context->options.ladder = chosen;
    while (status == NF_OK && hardest < enough &&
           (status = nf_walk_next(context, walk, &step)) == NF_OK)
        hardest = step->rating > hardest ? step->rating : hardest;
    *verdict = nf_walk_verdict(walk);
    nf_walk_free(walk);
    if (status != NF_OK && status != NF_END)
        return status;
    if (*verdict == NF_UNIQUE && hardest < NF_RATING_SEARCH)
        *level = nfi_level_of(hardest);
    return NF_OK;
}
