/* Slow twins of the finders of chains and almost locked sets, for grids of up to 9x9. Each follows
 * its technique's definition, and adds what it removes to a mask for each cell. */
#ifndef NINEFOLD_TESTS_PLAIN_CHAINS_H
#define NINEFOLD_TESTS_PLAIN_CHAINS_H

#include "puzzle/constraint_graph.h"

struct position {
    const struct constraint_graph *graph;
    uint8_t values[81];
    uint32_t candidates[81];
};

enum plain_link { CELLS = 1, PAIRS = 2, GROUPS = 4, SETS = 8, CELL_AND_CLUE_RIVALS = 16 };

/* Chains of some kinds of link, with from `shortest` to `longest` strong links. `removed` also gets
 * what follows only by passing a node twice. `lengths` gets the length of the shortest chain
 * against a candidate, where the first way that is found does not do that. */
void plain_chains(const struct position *position, unsigned links, int shortest, int longest,
                  uint32_t *removed, int lengths[81][9]);

void plain_als_xz(const struct position *position, uint32_t *removed);
void plain_death_blossom(const struct position *position, uint32_t *removed);
void plain_wxyz_wing(const struct position *position, uint32_t *removed);
void plain_sue_de_coq(const struct position *position, uint32_t *removed);

/* The candidates that lead to a contradiction by singles, locked candidates and the clues. */
void plain_forcing(const struct position *position, uint32_t *removed);

#endif
