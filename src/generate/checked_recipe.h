/* A recipe that has been checked, with every default filled in. */
#ifndef NINEFOLD_GENERATE_CHECKED_RECIPE_H
#define NINEFOLD_GENERATE_CHECKED_RECIPE_H

#include "base/bits.h"
#include "generate/grade.h"
#include "generate/orbits.h"

/* The mark that lets two cells do what a negative rule forbids. */
static inline const struct rule *mark_of(uint32_t negative) {
    return negative == NF_RULE_NON_CONSECUTIVE  ? &nfi_white_dot
           : negative == NF_RULE_ALL_BLACK_DOTS ? &nfi_black_dot
                                                : &nfi_xv;
}

struct checked_recipe {
    uint64_t seed;
    nf_puzzle shape; /* an empty grid of the right size and boxes, without the rules */
    uint32_t rules;  /* with NF_RULE_CLUES if there are any `kinds` */
    uint64_t kinds;  /* of clue to lay, as in NF_SETTING_CLUE_KINDS */
    /* The negative rules whose own marks are among the kinds. A grid need not obey them, since it
     * can get a mark wherever it does not. */
    uint32_t excused;
    nf_symmetry symmetry;
    struct orbits orbits;
    int fewest, most; /* the range of the number of givens */
    int highest_aim;  /* each attempt aims at a number of givens from `fewest` to this */
    bool minimal;
    struct grade grade;
};

/* Fills `checked`, or fails with the reason if the settings are known to admit no puzzle. Of
 * a mix of levels it checks each, and leaves the last in `checked`. */
nf_status nfi_check_recipe(nf_context *context, const nf_recipe *recipe,
                           struct checked_recipe *checked);

/* The same for the recipe with just one level. */
nf_status nfi_check_recipe_at(nf_context *context, const nf_recipe *recipe, nf_level level,
                              struct checked_recipe *checked);

static inline bool is_classic_recipe(const struct checked_recipe *checked) {
    return is_plain(&checked->shape, checked->rules, 3, 3);
}

/* The rule of the lowest member of a set of kinds. */
static inline const struct rule *first_kind(uint64_t kinds) {
    return nfi_rule_of_kind(nf_clue_kind_at((size_t)lowest_bit(kinds)));
}

/* Whether a rule may tell one value from another. If none does, any two can be exchanged. */
static inline bool weighs_values(uint32_t rules) {
    return rules & (NF_RULE_KILLER | NF_RULE_CLUES | NEGATIVE_RULES);
}

#endif
