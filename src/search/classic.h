/* Searching classic 9x9 boards: the choice between the single engine and the lanes. */
#ifndef NINEFOLD_SEARCH_CLASSIC_H
#define NINEFOLD_SEARCH_CLASSIC_H

#include "search/lanes/batch.h"
#include "search/query.h"

/* A cell of EXCLUDED + value is a blank that may not take that value. So "has this puzzle
 * another solution, without this given?" is one search for any solution. A board has at most one.
 */
enum { EXCLUDED = 16 };

/* Sets solvable[i] to 1 if board i has a solution, else to 0. It runs on the calling thread,
 * fastest on a thousand boards or more, and counts its work but has no budget of its own.
 * If the context is cancelled, the answers mean nothing. */
nf_status nfi_classic_solvable(nf_context *context, const uint8_t *boards, size_t count,
                               uint8_t *solvable);

/* Of several solutions it returns the smallest, and it reports them smallest first. */
nf_status nfi_classic_search(nf_context *context, const nf_puzzle *puzzle, struct query *query);

/* Whether the lanes would be faster than the single engine, on boards of this difficulty. */
bool nfi_worth_lanes(const nf_context *context, size_t count, uint64_t guesses_each);

/* Counts a board with very many solutions, on every lane of every thread. */
nf_status nfi_count_in_parts(nf_context *context, const uint8_t *cells, struct query *query);

#endif
