/* A recipe that has been checked, with every default filled in. */
#ifndef NINEFOLD_GENERATE_CHECKED_RECIPE_H
#define NINEFOLD_GENERATE_CHECKED_RECIPE_H

#include "generate/grade.h"
#include "generate/orbits.h"

struct checked_recipe {
    uint64_t seed;
    nf_puzzle shape; /* empty, and without the rules: each puzzle gets its own regions and cages */
    uint32_t rules;
    struct orbits orbits;
    int fewest, most; /* givens */
    int highest_aim;  /* each attempt aims at a number of givens from `fewest` to this */
    struct grade grade;
};

nf_status nfi_check_recipe(nf_context *context, const nf_recipe *recipe,
                           struct checked_recipe *checked);

static inline bool is_classic_recipe(const struct checked_recipe *checked) {
    return is_plain(&checked->shape, checked->rules, 3, 3);
}

#endif
