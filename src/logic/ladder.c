#include "logic/ladder.h"

#include <string.h>

#include "logic/chains/chains.h"
#include "logic/finders/finders.h"

/* What a rung needs of a puzzle. */
enum {
    ANY = 0,
    CLASSIC = 1,
    UNIQUE = 2,
    CAGES = 4,
    VARIANT = 8, /* any other size or rules */
};

struct rung {
    int rating; /* the lowest that the family gives; it never falls from one rung to the next */
    nf_technique technique;
    finder_fn *find;
    int size;
    unsigned needs;
};

/* For a classic 9x9 this is Sudoku Explainer's order. The puzzles that a seed yields rest on it. */
static const struct rung ladder[] = {
    {10, NF_TECHNIQUE_HIDDEN_SINGLE, nfi_find_last_cell, 0, ANY},
    {10, NF_TECHNIQUE_CAGE_COMBINATION, nfi_find_cage_remainder, 0, CAGES},
    {12, NF_TECHNIQUE_HIDDEN_SINGLE, nfi_find_hidden_single, IN_BOXES, ANY},
    {15, NF_TECHNIQUE_HIDDEN_SINGLE, nfi_find_hidden_single, IN_LINES, ANY},
    {17, NF_TECHNIQUE_DIRECT_POINTING, nfi_find_direct_locked, IN_BOXES, ANY},
    /* Between boxes of 3 by 3, direct claiming always comes with direct pointing. */
    {19, NF_TECHNIQUE_DIRECT_CLAIMING, nfi_find_direct_locked, IN_LINES, VARIANT},
    {20, NF_TECHNIQUE_DIRECT_HIDDEN_PAIR, nfi_find_direct_hidden_set, 2, ANY},
    {20, NF_TECHNIQUE_HOUSE_SUM, nfi_find_house_sum, 1, CAGES},
    {23, NF_TECHNIQUE_NAKED_SINGLE, nfi_find_naked_single, 0, ANY},
    {23, NF_TECHNIQUE_CAGE_COMBINATION, nfi_find_cage_combination, 0, CAGES},
    {25, NF_TECHNIQUE_DIRECT_HIDDEN_TRIPLET, nfi_find_direct_hidden_set, 3, ANY},
    {26, NF_TECHNIQUE_POINTING, nfi_find_locked, IN_BOXES, ANY},
    {28, NF_TECHNIQUE_CLAIMING, nfi_find_locked, IN_LINES, ANY},
    {28, NF_TECHNIQUE_CAGE_COMBINATION, nfi_find_cage_arrangement, 0, CAGES},
    {29, NF_TECHNIQUE_POINTING, nfi_find_blocker, 0, VARIANT},
    {29, NF_TECHNIQUE_CAGE_COMBINATION, nfi_find_cage_pointing, 0, CAGES},
    {30, NF_TECHNIQUE_NAKED_PAIR, nfi_find_naked_set, 2, ANY},
    {30, NF_TECHNIQUE_HOUSE_SUM, nfi_find_house_sum, 2, CAGES},
    {32, NF_TECHNIQUE_X_WING, nfi_find_fish, 2, ANY},
    {34, NF_TECHNIQUE_HIDDEN_PAIR, nfi_find_hidden_set, 2, ANY},
    {34, NF_TECHNIQUE_CAGE_COMBINATION, nfi_find_cage_claiming, 0, CAGES},
    {36, NF_TECHNIQUE_NAKED_TRIPLET, nfi_find_naked_set, 3, ANY},
    {38, NF_TECHNIQUE_SWORDFISH, nfi_find_fish, 3, ANY},
    {40, NF_TECHNIQUE_HIDDEN_TRIPLET, nfi_find_hidden_set, 3, ANY},
    {42, NF_TECHNIQUE_XY_WING, nfi_find_wing, 2, CLASSIC},
    {44, NF_TECHNIQUE_XYZ_WING, nfi_find_wing, 3, CLASSIC},
    {45, NF_TECHNIQUE_UNIQUE_RECTANGLE, nfi_find_unique_loop, 0, CLASSIC | UNIQUE},
    {45, NF_TECHNIQUE_HOUSE_SUM, nfi_find_house_sum, 3, CAGES},
    {50, NF_TECHNIQUE_NAKED_QUAD, nfi_find_naked_set, 4, ANY},
    {52, NF_TECHNIQUE_JELLYFISH, nfi_find_fish, 4, ANY},
    {54, NF_TECHNIQUE_HIDDEN_QUAD, nfi_find_hidden_set, 4, ANY},
    {56, NF_TECHNIQUE_BUG, nfi_find_bug, 0, CLASSIC | UNIQUE},
    {60, NF_TECHNIQUE_HOUSE_SUM, nfi_find_house_sum, 5, CAGES},
    {62, NF_TECHNIQUE_ALIGNED_PAIR, nfi_find_aligned_pair, 0, CLASSIC},
    {65, NF_TECHNIQUE_FORCING_CHAIN, nfi_find_chains, SIMPLE_CHAINS, CLASSIC},
    {75, NF_TECHNIQUE_ALIGNED_TRIPLET, nfi_find_aligned_triplet, 0, CLASSIC},
    {75, NF_TECHNIQUE_NISHIO, nfi_find_chains, NISHIO_CHAINS, CLASSIC},
    {80, NF_TECHNIQUE_CELL_CHAINS, nfi_find_chains, MULTIPLE_CHAINS, CLASSIC},
    {85, NF_TECHNIQUE_DYNAMIC_CELL, nfi_find_chains, DYNAMIC_CHAINS, CLASSIC},
    {90, NF_TECHNIQUE_DYNAMIC_CELL, nfi_find_chains, DYNAMIC_PLUS, CLASSIC},
    /* These are sound anyway, but with several solutions they may search for days in vain. */
    {95, NF_TECHNIQUE_DYNAMIC_CELL, nfi_find_chains, NESTED_SIMPLE, CLASSIC | UNIQUE},
    {100, NF_TECHNIQUE_DYNAMIC_CELL, nfi_find_chains, NESTED_MULTIPLE, CLASSIC | UNIQUE},
    {105, NF_TECHNIQUE_DYNAMIC_CELL, nfi_find_chains, NESTED_DYNAMIC, CLASSIC | UNIQUE},
    {110, NF_TECHNIQUE_DYNAMIC_CELL, nfi_find_chains, NESTED_TWICE, CLASSIC | UNIQUE},
};

_Static_assert(LENGTH(ladder) <= MAX_RUNGS, "a state remembers something of each rung");

nf_status nfi_start_ladder(nf_context *context, struct ladder_state *state, const nf_puzzle *shape,
                           const uint8_t *values, const uint32_t *marks, bool unique) {
    const struct house_index *index = &state->index;
    TRY(nfi_index_houses(context, &state->index, shape));
    nfi_board_load(&state->board, index, values, marks);
    memset(state->failed_at, 0, sizeof state->failed_at);
    state->traits = (index->classic ? CLASSIC : VARIANT) | (unique ? UNIQUE : 0U) |
                    (cage_count(index) ? CAGES : 0U);

    struct finder *finder = &state->finder;
    finder->index = index;
    finder->board = &state->board;
    finder->step = &state->step;
    finder->sets.time = 0;
    return NF_OK;
}

void nfi_release_ladder(struct ladder_state *state) {
    nfi_step_release(&state->step);
    nfi_free_graph(&state->index.graph);
}

bool nfi_find_step(struct ladder_state *state, nf_context *context, int ceiling) {
    struct finder *finder = &state->finder;
    struct step *step = &state->step;
    finder->context = context;
    finder->ceiling = ceiling;
    finder->gave_up = false;
    finder->status = NF_OK;
    step_clear(step);

    uint64_t cost = 1 + (unsigned)state->index.cell_count / 128;
    for (size_t i = 0; i < LENGTH(ladder) && ladder[i].rating <= ceiling; i++) {
        const struct rung *rung = &ladder[i];
        if (rung->needs & ~state->traits)
            continue;
        if (!finder_spend(finder, cost))
            return false;
        step->technique = rung->technique;
        step->rating = rung->rating;
        finder->size = rung->size;
        finder->since = state->failed_at[i];
        bool found = rung->find(finder);
        if (finder->gave_up || finder->status != NF_OK)
            return false;
        if (found)
            return true;
        state->failed_at[i] = state->board.now;
    }
    step->technique = NF_TECHNIQUE_SEARCH;
    step->rating = NF_RATING_SEARCH;
    return true;
}
