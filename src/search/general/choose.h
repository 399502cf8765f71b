/* Choosing the set to branch on. */
#ifndef NINEFOLD_SEARCH_GENERAL_CHOOSE_H
#define NINEFOLD_SEARCH_GENERAL_CHOOSE_H

#include "search/general/conflict_weights.h"

/* Picks an open set of a propagated node, preferring small sets with heavy conflict weights.
 * Returns -1 if every set is closed, which means that the node is a solution. */
int nfi_choose_set(const struct search_model *model, struct search_node node,
                   const uint32_t *weights);

#endif
