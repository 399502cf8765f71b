/* Each set has a weight that grows when it takes part in a conflict. The search branches first on
 * heavy sets, where it is likely to fail soon and so to keep its tree small. */
#ifndef NINEFOLD_SEARCH_GENERAL_CONFLICT_WEIGHTS_H
#define NINEFOLD_SEARCH_GENERAL_CONFLICT_WEIGHTS_H

#include "search/general/node.h"

/* The weights are whole numbers, so that every platform searches alike. */
struct conflict_weights {
    uint32_t increment; /* what a conflict adds; it grows, so that old conflicts fade */
    uint32_t of_set[MAX_SETS];
    uint64_t conflicts;
    uint64_t visited[GUESSED + 1]; /* the last conflict that each cause had a part in */
};

void nfi_reset_weights(struct conflict_weights *weights, const struct search_model *model);

/* Adds weight to the set in conflict, and to those that led to it since the last guess. `before`
 * has the sets as they were then. */
void nfi_weigh_conflict(struct conflict_weights *weights, const struct propagator *propagator,
                        const uint32_t *before);

/* A cell whose guess failed gains weight too, which draws the search back to the same cells. */
static inline void weigh_failed_guess(struct conflict_weights *weights, int cell) {
    weights->of_set[cell] += 2 * weights->increment;
}

#endif
