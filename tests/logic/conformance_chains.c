/* How many puzzles the human ladder finishes without chains, beside HoDoKu 2.2.0's counts for the
 * same puzzles. docs/techniques.md has the method. */
#include <stdio.h>

#include "ninefold.h"

enum { PUZZLES = 300 };

static bool is_forcing(nf_technique technique) {
    return technique == NF_TECHNIQUE_FORCING_CHAIN || technique == NF_TECHNIQUE_REVEAL ||
           (technique >= NF_TECHNIQUE_NISHIO && technique <= NF_TECHNIQUE_DYNAMIC_REGION);
}

/* Aligned exclusion counts as a chain, and so does any pattern of more than two sets. */
static bool is_chain(nf_technique technique) {
    switch (technique) {
    case NF_TECHNIQUE_X_CHAIN:
    case NF_TECHNIQUE_XY_CHAIN:
    case NF_TECHNIQUE_AIC:
    case NF_TECHNIQUE_GROUPED_AIC:
    case NF_TECHNIQUE_ALS_XY_WING:
    case NF_TECHNIQUE_ALS_CHAIN:
    case NF_TECHNIQUE_DEATH_BLOSSOM:
    case NF_TECHNIQUE_ALIGNED_PAIR:
    case NF_TECHNIQUE_ALIGNED_TRIPLET:
        return true;
    default:
        return is_forcing(technique);
    }
}

static bool is_chain_or_als(nf_technique technique) {
    return technique == NF_TECHNIQUE_ALS_XZ || is_chain(technique);
}

static const struct trial {
    nf_level level;
    uint64_t seed;
    bool (*is_unwanted)(nf_technique technique);
    const char *unwanted;
    int hodoku;
} trials[] = {
    {NF_LEVEL_EXPERT, 9001, is_chain, "chain", 264},
    {NF_LEVEL_EXPERT, 9001, is_chain_or_als, "chain or ALS-XZ", 264},
    {NF_LEVEL_DIABOLICAL, 9002, is_forcing, "forcing chain", 285},
};

static bool finishes(nf_context *context, nf_walk *walk, const nf_puzzle *puzzle,
                     const struct trial *trial) {
    nf_verdict verdict;
    const nf_step *step;
    nf_status status = nf_walk_start(context, walk, puzzle, NF_FROM_GIVENS, &verdict);
    while (status == NF_OK && (status = nf_walk_next(context, walk, &step)) == NF_OK)
        if (trial->is_unwanted(step->technique))
            return false;
    return status == NF_END && nf_walk_verdict(walk) == NF_UNIQUE;
}

int main(void) {
    nf_context *context = nf_context_new();
    nf_recipe *recipe = nf_recipe_new();
    nf_puzzle *puzzle = nf_puzzle_new();
    nf_walk *walk = nf_walk_new();
    bool failed = false;
    nf_set_option(context, NF_OPTION_LADDER, NF_LADDER_HUMAN);
    for (const struct trial *trial = trials; trial < trials + sizeof trials / sizeof *trials;
         trial++) {
        nf_verdict verdict;
        int count = 0;
        nf_recipe_set(context, recipe, NF_SETTING_LEVEL, trial->level);
        nf_recipe_set(context, recipe, NF_SETTING_SEED, trial->seed);
        for (uint64_t i = 0; i < PUZZLES; i++)
            count += nf_generate(context, recipe, i, puzzle, NULL, 0, NULL, &verdict) == NF_OK &&
                     finishes(context, walk, puzzle, trial);
        printf("chains, %s: %d of %d need no %s; HoDoKu: %d\n", nf_level_name(trial->level), count,
               PUZZLES, trial->unwanted, trial->hodoku);
        failed |= count <= trial->hodoku;
    }
    nf_walk_free(walk);
    nf_puzzle_free(puzzle);
    nf_recipe_free(recipe);
    nf_context_free(context);
    return failed;
}
