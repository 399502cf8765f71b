/* How much a clue would tell a solver, judged by its constraint alone. */
#ifndef NINEFOLD_GENERATE_VARIANTS_CLUE_STRENGTH_H
#define NINEFOLD_GENERATE_VARIANTS_CLUE_STRENGTH_H

#include "puzzle/rules/rule.h"

/* Tries each value in each of the clue's cells, and counts the candidates that the clue then
 * removes from the others. It returns 0 for a clue that asks nothing, and for one that plainly
 * cannot be met, such as a palindrome whose ends see each other. `graph` tells which cells do. */
int nfi_clue_strength(const struct constraint_graph *graph, const struct rule *rule, int value,
                      const uint16_t *cells, int count);

#endif
