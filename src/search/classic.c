#include "search/classic.h"

#include <string.h>

#include "puzzle/puzzle.h"
#include "search/guess.h"
#include "search/kernels/kernel.h"
#include "search/single/single.h"

/* The single engine counts this many solutions in less time than it takes to start the lanes. */
enum { FEW_SOLUTIONS = 4096 };

/* Pencil marks can make a puzzle a hundred thousand times harder than givens can. After this much
 * work without a solution, it is searched in parts. */
enum { PATIENCE_WITH_MARKS = 4096 };

/* Many lanes guess at a part together before any of them finds a solution, so they need far more.
 */
enum { PATIENCE_WITH_PARTS = 1 << 17 };

bool nfi_worth_lanes(const nf_context *context, size_t count, uint64_t guesses_each) {
    size_t lanes = kernel_of(context)->lanes;
    return count >= lanes * 5 / 8 || (count >= lanes / 32 && count * guesses_each >= 3 * lanes);
}

/* Runs the single engine, and returns false if the board is too hard for it. */
static bool search_alone(nf_context *context, const uint8_t *cells, const uint32_t *candidates,
                         bool in_order, struct query *query) {
    struct classic_grid grid;
    nfi_grid_from_cells(&grid, cells, candidates);
    uint64_t patience = candidates && !query->found ? PATIENCE_WITH_MARKS : UINT64_MAX;
    return nfi_single_search(context, &grid, in_order, patience, query);
}

/* Answers a query that takes its solutions in any order. */
static nf_status search_any(nf_context *context, const uint8_t *cells, const uint32_t *candidates,
                            struct query *query) {
    struct query few = {.limit = query->limit < FEW_SOLUTIONS ? query->limit : FEW_SOLUTIONS,
                        .solution = query->solution};
    bool finished = search_alone(context, cells, candidates, false, &few);
    query->count = few.count;
    query->gave_up = few.gave_up;
    if (finished && (few.count < FEW_SOLUTIONS || few.count == query->limit))
        return NF_OK;
    return nfi_search_in_parts(context, cells, candidates, PATIENCE_WITH_PARTS, query);
}

/* Turns a solution into the smallest, for a puzzle that is too hard to search in order. For each
 * cell in turn, it looks for a solution with a smaller digit there, until there is none. */
static nf_status descend_to_smallest(nf_context *context, const uint8_t *cells,
                                     const uint32_t *candidates, struct query *query) {
    uint8_t smaller[81];
    uint32_t marks[81];
    memcpy(marks, candidates, sizeof marks);
    for (int cell = 0; cell < 81 && !query->gave_up;) {
        struct query lower = {.limit = 1, .solution = smaller};
        marks[cell] &= value_bit(query->solution[cell]) - 1;
        TRY(search_any(context, cells, marks, &lower));
        query->gave_up = lower.gave_up;
        if (lower.count) {
            memcpy(query->solution, smaller, 81);
        } else {
            marks[cell] = value_bit(query->solution[cell]);
            cell++;
        }
    }
    return NF_OK;
}

nf_status nfi_classic_search(nf_context *context, const nf_puzzle *puzzle, struct query *query) {
    const uint8_t *cells = query->deduced ? query->deduced : puzzle->givens;
    const uint32_t *candidates = puzzle->has_candidates ? puzzle->candidates : NULL;
    bool wants_smallest = query->solution && query->limit > 1;
    if (query->found || (wants_smallest && !candidates && starts_in_order(puzzle->givens))) {
        search_alone(context, cells, candidates, true, query);
        return NF_OK;
    }
    TRY(search_any(context, cells, candidates, query));
    if (!wants_smallest || query->count < 2)
        return NF_OK;
    struct query smallest = {.limit = 1, .solution = query->solution};
    if (!search_alone(context, cells, candidates, true, &smallest))
        return descend_to_smallest(context, cells, candidates, query);
    query->gave_up = smallest.gave_up;
    return NF_OK;
}

nf_status nfi_classic_solvable(nf_context *context, const uint8_t *boards, size_t count,
                               uint8_t *solvable) {
    struct lane_batch batch = {boards, count, .has_exclusions = true, .limit = 1,
                               .verdicts = solvable};
    memset(solvable, NF_UNDECIDED, count);
    if (nfi_worth_lanes(context, count, 0))
        TRY(kernel_of(context)->run_batch(context, &batch));
    for (size_t i = 0; i < count; i++) {
        struct query query = {.limit = 1};
        if (solvable[i] == NF_UNDECIDED)
            search_alone(context, boards + i * 81, NULL, false, &query);
        solvable[i] = solvable[i] == NF_SOLVED || query.count;
    }
    return NF_OK;
}
