/* The difficulty that a recipe asks for, and whether a puzzle has it. */
#ifndef NINEFOLD_GENERATE_GRADE_H
#define NINEFOLD_GENERATE_GRADE_H

#include "generate/recipe.h"
#include "logic/practice.h"

/* The arguments that print a rating as "%d.%d". */
#define TENTHS(rating) (rating) / 10, (rating) % 10

struct grade {
    int floor, ceiling;       /* ratings; 0 and NF_RATING_SEARCH ask for nothing */
    uint64_t hardest;         /* if any, one of these techniques is to be the hardest needed */
    uint64_t used;            /* if any, one of these is to be among the steps */
    struct practice practice; /* in place of those two, on the human ladder */
};

static inline bool asks_nothing(const struct grade *grade) {
    return grade->floor == 0 && grade->ceiling == NF_RATING_SEARCH;
}

/* How well a puzzle meets a grade, from worst to best. Adding givens may help one that is unfit,
 * but never one that is too easy. */
enum fit { TOO_EASY, UNFIT, FIT };

/* Combines a recipe's level, ratings and techniques, and refuses them if no puzzle could meet them
 * all. */
nf_status nfi_read_grade(nf_context *context, const nf_recipe *recipe, const nf_puzzle *shape,
                         uint32_t rules, struct grade *grade);

/* Rates `cells`, which have one solution, against the grade. If the budget runs out, the fit is
 * TOO_EASY. */
nf_status nfi_fit(nf_context *context, const struct grade *grade, const nf_puzzle *shape,
                  const uint8_t *cells, enum fit *fit);

#endif
