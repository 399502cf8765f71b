/* Solving, counting, enumerating and tracing one puzzle, and verifying an answer to it. */
#include "search/search.h"

#include <assert.h>
#include <string.h>

#include "puzzle/validate.h"
#include "puzzle/warning.h"
#include "search/check.h"
#include "search/classic.h"
#include "search/general/general.h"
#include "search/textbook/textbook.h"

static nf_status run_engine(nf_context *context, const nf_puzzle *puzzle, struct query *query,
                            bool *clash) {
    bool by_textbook = wants_textbook_search(context) || query->moved;
    if (!by_textbook && is_classic(puzzle)) {
        /* A clash ends this search before its first guess, so solvable boards need no check. */
        TRY(nfi_classic_search(context, puzzle, query));
        *clash = query->count == 0 && nfi_classic_clash(puzzle->givens);
        return NF_OK;
    }
    TRY(nfi_clash(context, puzzle, puzzle->givens, clash));
    if (*clash)
        return NF_OK;
    return by_textbook ? nfi_textbook_search(context, puzzle, query)
                       : nfi_general_search(context, puzzle, query);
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
    nfi_open_budget(context);
    nf_status status = run_engine(context, puzzle, query, &clash);
    nfi_close_budget(context);
    assert(query->count <= query->limit);
    assert(!query->count || !query->solution ||
           is_solution(context, puzzle, puzzle->givens, query->solution));
    if (status == NF_OK && !query->gave_up)
        *verdict = clash ? NF_INVALID : verdict_of_count(query->count, query->limit);
    return status;
}

/* Proves that the puzzle has just one solution before the query gets any. */
static nf_status search_if_unique(nf_context *context, const nf_puzzle *puzzle, struct query *query,
                                  nf_verdict *verdict) {
    uint8_t solution[NF_MAX_CELLS];
    struct query proof = {.limit = 2, .solution = solution};
    nf_algorithm algorithm = context->options.algorithm;
    context->options.algorithm = NF_ALGORITHM_AUTO;
    nf_status status = nfi_search(context, puzzle, &proof, verdict);
    context->options.algorithm = algorithm;
    if (*verdict != NF_UNIQUE)
        return status;
    if (wants_textbook_search(context) || query->moved)
        return nfi_search(context, puzzle, query, verdict);
    query_accept(query, solution, puzzle->cell_count);
    *verdict = verdict_of_count(1, query->limit);
    return NF_OK;
}

/* nfi_search() for a public call, which heeds the puzzle's warning. */
static nf_status search_for_caller(nf_context *context, const nf_puzzle *puzzle,
                                   struct query *query, nf_verdict *verdict) {
    if (!is_doubtful(context, puzzle))
        return nfi_search(context, puzzle, query, verdict);
    if (query->solution)
        memset(query->solution, 0, (size_t)puzzle->cell_count);
    nfi_open_budget(context);
    nf_status status = search_if_unique(context, puzzle, query, verdict);
    nfi_close_budget(context);
    TRY(status);
    return nfi_heed_warning(context, puzzle, verdict);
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
    return search_for_caller(context, puzzle, &query, verdict);
}

nf_status nf_count(nf_context *context, const nf_puzzle *puzzle, uint64_t limit,
                   uint64_t *solutions, nf_verdict *verdict) {
    REQUIRE(context, context && puzzle && solutions && verdict);
    struct query query = {.limit = limit ? limit : UINT64_MAX};
    nf_status status = search_for_caller(context, puzzle, &query, verdict);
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
    TRY(search_for_caller(context, puzzle, &query, verdict));
    if (listener.stopped && *verdict == NF_UNIQUE)
        *verdict = NF_SOLVED;
    return NF_OK;
}

nf_status nf_trace(nf_context *context, const nf_puzzle *puzzle, nf_move_fn *moved, void *user,
                   uint8_t *solution, size_t capacity, nf_verdict *verdict) {
    return nf_trace_at_most(context, puzzle, 0, moved, user, solution, capacity, verdict);
}

nf_status nf_trace_at_most(nf_context *context, const nf_puzzle *puzzle, uint64_t limit,
                           nf_move_fn *moved, void *user, uint8_t *solution, size_t capacity,
                           nf_verdict *verdict) {
    REQUIRE(context, context && puzzle && moved && verdict);
    TRY(check_capacity(context, puzzle, solution, capacity));
    struct query query = {
        .limit = 1, .solution = solution, .moved = moved, .move_limit = limit, .user = user};
    return search_for_caller(context, puzzle, &query, verdict);
}

nf_status nfi_require_unique_if_doubtful(nf_context *context, const nf_puzzle *puzzle) {
    if (!is_doubtful(context, puzzle))
        return NF_OK;
    nf_verdict verdict = NF_UNDECIDED;
    TRY(search_for_caller(context, puzzle, &(struct query){.limit = 2}, &verdict));
    if (verdict == NF_UNDECIDED)
        return nfi_refuse_doubtful(context, puzzle, "the search for a solution was cut short");
    return NF_OK;
}

/* An answer to a doubtful puzzle can be judged only if the rules that were read have one solution.
 * Of several, it might be one that breaks the unread rule. */
nf_status nf_verify(nf_context *context, const nf_puzzle *puzzle, const uint8_t *answer,
                    size_t count, const nf_fault **fault) {
    REQUIRE(context, context && puzzle && answer && fault);
    *fault = NULL;
    TRY(nfi_check_cells(context, puzzle, answer, count, "answer"));
    TRY(nfi_require_unique_if_doubtful(context, puzzle));
    return nfi_verify(context, puzzle, answer, fault);
}
