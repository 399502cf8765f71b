/* Whether values clash, without the cost of saying where. */
#ifndef NINEFOLD_PUZZLE_VALIDATE_H
#define NINEFOLD_PUZZLE_VALIDATE_H

#include "puzzle/constraint_graph.h"

/* For a classic 9x9. Values run from 0 to 9. */
bool nfi_classic_clash(const uint8_t *cells);

/* Sets valid[i] to 1 if board i has no clash, or else 0; several times faster than one by one. */
void nfi_classic_valid_many(const uint8_t *boards, size_t count, uint8_t *valid);

/* Whether `cells` break a rule of `shape` (NULL for a classic 9x9), whose own givens are
 * ignored. A classic 9x9 never allocates memory. */
nf_status nfi_clash(nf_context *context, const nf_puzzle *shape, const uint8_t *cells, bool *clash);

bool nfi_graph_clash(const struct constraint_graph *graph, const uint8_t *cells);

/* The textbook ways, for classic rules at any size. They add what they look at to *checks. */
bool nfi_clash_by_scan(const nf_puzzle *shape, const uint8_t *cells, uint64_t *checks);
bool nfi_clash_by_sets(const nf_puzzle *shape, const uint8_t *cells, uint64_t *checks);

/* Sets *fault if the answer, whose cells are in range, does not complete the puzzle. */
nf_status nfi_verify(nf_context *context, const nf_puzzle *puzzle, const uint8_t *answer,
                     const nf_fault **fault);

#endif
