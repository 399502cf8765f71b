/* Slow twins of the finders of named patterns, written straight from the definitions. */
#ifndef NINEFOLD_TESTS_PLAIN_PATTERNS_H
#define NINEFOLD_TESTS_PLAIN_PATTERNS_H

#include "puzzle/constraint_graph.h"

/* A grid, and the candidates that a twin has found it can remove. */
struct plain_grid {
    const struct constraint_graph *graph;
    const uint8_t *givens, *values;
    const uint32_t *candidates;
    uint32_t removed[NF_MAX_CELLS];
};

/* Adds the removals that a technique can make, leaving out rectangles of type 3. Returns false if
 * it adds only some, or none: the finned fish of a large grid take too long, for instance. */
bool plain_removals(struct plain_grid *grid, nf_technique technique);

/* Whether two cells are a value's only places in a house. */
bool plain_conjugates(const struct plain_grid *grid, const struct house *house, int a, int b,
                      uint32_t digit);

#endif
