/* A recipe that has been checked, with every default filled in. */
#ifndef NINEFOLD_GENERATE_CHECKED_RECIPE_H
#define NINEFOLD_GENERATE_CHECKED_RECIPE_H

#include "generate/grade.h"
#include "generate/orbits.h"

struct checked_recipe {
    uint64_t seed;
    nf_puzzle shape; /* an empty grid of the right size and boxes, without the rules */
    uint32_t rules;
    struct orbits orbits;
    int fewest, most; /* the range of the number of givens */
    int highest_aim;  /* each attempt aims at a number of givens from `fewest` to this */
    struct grade grade;
};

/* Fills `checked`, or fails with the reason if the settings are known to admit no puzzle. */
nf_status nfi_check_recipe(nf_context *context, const nf_recipe *recipe,
                           struct checked_recipe *checked);

static inline bool is_classic_recipe(const struct checked_recipe *checked) {
    return is_plain(&checked->shape, checked->rules, 3, 3);
}

#endif
