/* What the generator can reach. Some requests that no proof rules out are still hopeless, and it is
 * better to say so at once than after a minute's search. docs/generating.md has the measurements on
 * which the bounds rest. */
#ifndef NINEFOLD_GENERATE_REACH_H
#define NINEFOLD_GENERATE_REACH_H

#include "generate/checked_recipe.h"

/* The work after which a search without a budget gives up, which is about a minute's. Other sizes
 * and rules get fewer units, because a unit takes longer in the general engine; and a small grid
 * gets fewer still, because it has less to search. */
static inline uint64_t usual_search_work(const struct checked_recipe *recipe) {
    enum { CLASSIC_WORK = 200000000, OTHER_PER_CELL = 400000, SMALLEST_GRID_WORK = 2000000 };
    if (recipe->shape.size == NF_MIN_SIZE)
        return SMALLEST_GRID_WORK;
    int cells = recipe->shape.cell_count < CLASSIC_CELLS ? recipe->shape.cell_count : CLASSIC_CELLS;
    return is_classic_recipe(recipe) ? CLASSIC_WORK : OTHER_PER_CELL * (uint64_t)cells;
}

/* Fails with NF_ERROR_IMPOSSIBLE if the recipe is far beyond what that much work finds. A caller
 * who has set a larger budget may try anyway. */
nf_status nfi_check_reach(nf_context *context, const struct checked_recipe *recipe);

#endif
