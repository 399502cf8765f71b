/* Sum constraints: the first `left` cells, less the others, add up to the constraint's value, which
 * is 0 or more. */
#ifndef NINEFOLD_PUZZLE_CONSTRAINTS_SUMS_H
#define NINEFOLD_PUZZLE_CONSTRAINTS_SUMS_H

#include "puzzle/rules/rule.h"

bool nfi_narrow_sum(const struct constraint *sum, uint32_t *masks, uint32_t *needed);

/* A sum that lists no pieces has two: its sides, of which the second may be empty. */
int nfi_piece_count(const struct constraint *sum);
int nfi_piece_end(const struct constraint *sum, int piece);

/* Sorts each piece into groups of cells that must differ. Both lists have room for every cell. */
void nfi_group_sum(const struct constraint_graph *graph, struct constraint *sum, uint16_t *cells,
                   uint16_t *ends);

/* Adds a grouped sum again if its cells fall into as few groups in another way. */
void nfi_add_regrouped_sum(struct constraint_graph *graph, struct constraint sum);

/* These prune more than nfi_narrow_sum(), but need cells that all differ and are all added. */
void nfi_prepare_combinations(struct constraint *sum);
bool nfi_narrow_distinct_sum(const struct constraint *sum, uint32_t *masks, uint32_t *needed);

int nfi_step_sum(const struct constraint *sum, int state, int position, int value);

/* What the filled cells add up to. Sets *blanks to the number of the others. */
int nfi_total(const uint16_t *cells, int count, const uint8_t *grid, int *blanks);

/* For a sum whose cells are all added. */
bool nfi_sum_is_broken(const struct constraint *sum, const uint8_t *grid);

/* The cells add up to the constraint's value, and may repeat. */
extern const struct constraint_kind nfi_fixed_sum;

/* Every piece of the constraint has the same sum. The first kind is for two pieces, of which the
 * first has `left` cells, and so it is also a sum with the value 0. */
extern const struct constraint_kind nfi_two_equal_sums, nfi_equal_sums;

/* Ends a piece of equal sums before cell `end`, and gives the constraint the kind that suits. */
void nfi_end_piece(struct constraint *sums, struct constraint_room *room, int end);

enum { MAX_PILL = 3 };

/* The first `left` cells, read as a decimal number, are the sum of the others. */
extern const struct constraint_kind nfi_pill_sum;

/* Keeps the values with which different values in `count` cells, of which the first `inside` add
 * up to `sum`, can be just those in `offered`. The result is added to `kept`, if there is one. */
void nfi_keep_split(const uint32_t *masks, int count, int inside, int sum, uint32_t offered,
                    uint32_t *kept);

/* Tries each of the constraint's `prepared` sets of values against its cells, which all differ. */
bool nfi_narrow_to_sets(const struct constraint *constraint, uint32_t *masks, uint32_t *needed);

/* Adds the sums that follow from the stated ones and the total of a house. */
void nfi_add_implied_sums(struct constraint_graph *graph);

#endif
