/* Sum constraints: the first `left` cells, less the others, add up to the constraint's value, which
 * is 0 or more. A sum has at most NF_MAX_SIZE cells. */
#ifndef NINEFOLD_PUZZLE_RULES_SUMS_H
#define NINEFOLD_PUZZLE_RULES_SUMS_H

#include "puzzle/rules/rule.h"

bool nfi_narrow_sum(const struct constraint *sum, uint32_t *masks, uint32_t *needed);

/* These prune more than nfi_narrow_sum(), but need cells that all differ and are all added. */
void nfi_prepare_combinations(struct constraint *sum);
bool nfi_narrow_distinct_sum(const struct constraint *sum, uint32_t *masks, uint32_t *needed);

int nfi_step_sum(const struct constraint *sum, int state, int position, int value);

/* Adds the sums that follow from the cages and the total of a house. */
void nfi_add_implied_sums(struct constraint_graph *graph);

#endif
