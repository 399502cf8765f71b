/* A query: what an engine is asked about one puzzle, and its answer. All engines take this form. */
#ifndef NINEFOLD_SEARCH_QUERY_H
#define NINEFOLD_SEARCH_QUERY_H

#include "ninefold.h"

/* An engine may assume that the caller has opened a budget. All but the classic one may also assume
 * that the givens do not clash. */
struct query {
    uint64_t limit;        /* stop at this many solutions; at least 1 */
    uint8_t *solution;     /* receives the first one found; may be NULL */
    nf_solution_fn *found; /* receives each, and may stop the search; may be NULL */
    nf_move_fn *moved;     /* receives a textbook search's moves; may be NULL */
    uint64_t move_limit;   /* the most moves to make; 0 for no limit */
    void *user;
    /* NULL, or a classic board's givens with more cells filled in that follow from them. The search
     * then starts from these. */
    const uint8_t *deduced;

    uint64_t count; /* out: how many were found */
    bool gave_up;   /* out: the search was cut short, by the budget, the timeout or a cancel */
};

/* An engine calls this with each solution that it finds, and stops if it returns false. */
static inline bool query_accept(struct query *query, const uint8_t *cells, int cell_count) {
    if (query->count++ == 0 && query->solution)
        __builtin_memcpy(query->solution, cells, (size_t)cell_count);
    if (query->found && !query->found(query->user, cells, (size_t)cell_count))
        return false;
    return query->count < query->limit;
}

#endif
