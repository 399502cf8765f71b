/* Solving, counting, enumerating and tracing one puzzle. */
#include "search/search.h"

#include <assert.h>
#include <string.h>

#include "puzzle/validate.h"
#include "search/check.h"
#include "search/classic.h"
#include "search/general/general.h"
#include "search/textbook/textbook.h"

static nf_status run_engine(nf_context *context, const nf_puzzle *puzzle, struct query *query) {
    if (wants_textbook_search(context) || query->moved)
        return nfi_textbook_search(context, puzzle, query);
    if (!is_classic(puzzle))
        return nfi_general_search(context, puzzle, query);
    return nfi_classic_search(context, puzzle, query);
}

nf_status nfi_search(nf_context *context, const nf_puzzle *puzzle, struct query *query,
                     nf_verdict *verdict) {
    assert(query->limit >= 1 && query->count == 0);
    if (query->solution)
        memset(query->solution, 0, (size_t)puzzle->cell_count);
    *verdict = NF_UNDECIDED;
    if (nfi_cancelled(context))
        return NF_OK;
    bool clash = false;
    TRY(nfi_clash(context, puzzle, puzzle->givens, &clash));
    if (clash) {
        *verdict = NF_INVALID;
        return NF_OK;
    }
    nfi_open_budget(context);
    nf_status status = run_engine(context, puzzle, query);
    nfi_close_budget(context);
    assert(query->count <= query->limit);
    assert(!query->count || !query->solution ||
           is_solution(context, puzzle, puzzle->givens, query->solution));
    if (status == NF_OK && !query->gave_up)
        *verdict = verdict_of_count(query->count, query->limit);
    return status;
}

static nf_status check_capacity(nf_context *context, const nf_puzzle *puzzle,
                                const uint8_t *solution, size_t capacity) {
    if (solution && capacity < (size_t)puzzle->cell_count)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "the solution has %d cells, and room for %zu",
                        puzzle->cell_count, capacity);
    return NF_OK;
}

nf_status nf_solve(nf_context *context, const nf_puzzle *puzzle, uint8_t *solution, size_t capacity,
                   nf_verdict *verdict) {
    REQUIRE(context, context && puzzle && verdict);
    TRY(check_capacity(context, puzzle, solution, capacity));
    struct query query = {.limit = solving_limit(context), .solution = solution};
    return nfi_search(context, puzzle, &query, verdict);
}

nf_status nf_count(nf_context *context, const nf_puzzle *puzzle, uint64_t limit,
                   uint64_t *solutions, nf_verdict *verdict) {
    REQUIRE(context, context && puzzle && solutions && verdict);
    struct query query = {.limit = limit ? limit : UINT64_MAX};
    nf_status status = nfi_search(context, puzzle, &query, verdict);
    *solutions = query.count;
    return status;
}

/* Passes solutions on to the caller's function, and remembers whether that stopped the search. If
 * it stopped at the first, the solution is not known to be the only one. */
struct solution_listener {
    nf_context *context;
    const nf_puzzle *puzzle;
    nf_solution_fn *found;
    void *user;
    bool stopped;
};

static bool pass_on(void *user, const uint8_t *cells, size_t count) {
    struct solution_listener *listener = user;
    assert(is_solution(listener->context, listener->puzzle, listener->puzzle->givens, cells));
    listener->stopped = !listener->found(listener->user, cells, count);
    return !listener->stopped;
}

nf_status nf_enumerate(nf_context *context, const nf_puzzle *puzzle, nf_solution_fn *found,
                       void *user, nf_verdict *verdict) {
    REQUIRE(context, context && puzzle && found && verdict);
    struct solution_listener listener = {context, puzzle, found, user, false};
    struct query query = {.limit = UINT64_MAX, .found = pass_on, .user = &listener};
    TRY(nfi_search(context, puzzle, &query, verdict));
    if (listener.stopped && *verdict == NF_UNIQUE)
        *verdict = NF_SOLVED;
    return NF_OK;
}

nf_status nf_trace(nf_context *context, const nf_puzzle *puzzle, nf_move_fn *moved, void *user,
                   uint8_t *solution, size_t capacity, nf_verdict *verdict) {
    REQUIRE(context, context && puzzle && moved && verdict);
    TRY(check_capacity(context, puzzle, solution, capacity));
    struct query query = {.limit = 1, .solution = solution, .moved = moved, .user = user};
    return nfi_search(context, puzzle, &query, verdict);
}
