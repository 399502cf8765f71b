/* Constraints whose first `left` cells, less the others, add up to a target of 0 or more. */
#ifndef NINEFOLD_PUZZLE_RULES_SUMS_H
#define NINEFOLD_PUZZLE_RULES_SUMS_H

#include "puzzle/rules/rule.h"

bool nfi_narrow_sum(const struct constraint *sum, uint32_t *masks, uint32_t *needed);

/* Stronger, for cells that all differ and are all added. */
void nfi_note_combinations(struct constraint *sum, int size);
bool nfi_narrow_distinct_sum(const struct constraint *sum, uint32_t *masks, uint32_t *needed);

int nfi_step_sum(const struct constraint *sum, int state, int position, int value);

/* Adds the sums that follow from the cages and the total of a house. */
void nfi_imply_sums(struct constraint_graph *graph);

#endif
