/* Searching classic 9x9 boards. This part chooses between the single engine (single/), which takes
 * one board at a time, and the lane engine (lanes/), which takes hundreds. */
#ifndef NINEFOLD_SEARCH_CLASSIC_H
#define NINEFOLD_SEARCH_CLASSIC_H

#include "search/lanes/batch.h"
#include "search/query.h"

/* A cell that holds EXCLUDED + value is a blank that may not take that value. A board has at most
 * one such cell. The generator uses it to test a given: if the board has no solution with that
 * value excluded, the given is not needed. */
enum { EXCLUDED = 16 };

/* Sets solvable[i] to 1 if board i has a solution, else to 0. It runs on the calling thread,
 * fastest on a thousand boards or more, and counts its work but has no budget of its own.
 * If the context is cancelled, the answers mean nothing. */
nf_status nfi_classic_solvable(nf_context *context, const uint8_t *boards, size_t count,
                               uint8_t *solvable);

/* Answers a query about one classic 9x9. If it finds several solutions, `query->solution` receives
 * the smallest of all; `query->found` receives them smallest first. */
nf_status nfi_classic_search(nf_context *context, const nf_puzzle *puzzle, struct query *query);

/* Whether the lane engine would be faster than the single engine on `count` boards that take about
 * `guesses_each` guesses (0 if that is not known). */
bool nfi_worth_lanes(const nf_context *context, size_t count, uint64_t guesses_each);

/* nfi_classic_search() for a puzzle that has pencil marks, and a query without `found`. */
nf_status nfi_search_with_marks(nf_context *context, const nf_puzzle *puzzle, struct query *query);

/* The single engine counts this many solutions in less time than it takes to start the lanes. */
enum { FEW_SOLUTIONS = 4096 };

/* The same query, limited to FEW_SOLUTIONS. The single engine is asked this first. */
static inline struct query first_few(const struct query *query) {
    return (struct query){.limit = query->limit < FEW_SOLUTIONS ? query->limit : FEW_SOLUTIONS,
                          .solution = query->solution};
}

/* Whether that query stopped at its own limit, short of the real one. */
static inline bool may_have_more(const struct query *few, const struct query *query) {
    return few->count == few->limit && few->limit < query->limit;
}

/* The usual `patience` below. It is large, since hundreds of lanes guess at one part together. */
enum { PART_PATIENCE = 1 << 17 };

/* Answers a query about a board that is very hard or has very many solutions, using every lane of
 * every thread. The solution that it gives is any one. `patience` is how many guesses the lanes
 * make at a part before they suspect a stall, and leave it to the single engine. `candidates` may
 * be NULL. If it is not, that engine may stall too, and then the query's `gave_up` is set. */
nf_status nfi_search_in_parts(nf_context *context, const uint8_t *cells, const uint32_t *candidates,
                              uint64_t patience, struct query *query);

#endif
