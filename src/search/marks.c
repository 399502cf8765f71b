/* Searching a classic 9x9 with pencil marks, which can make it a hundred thousand times harder than
 * givens can. The lanes are fastest on a puzzle that is merely hard. But marks can also hide a
 * contradiction that only clause learning finds, so the general engine takes turns with them. */
#include <string.h>

#include "base/context.h"
#include "puzzle/puzzle.h"
#include "search/classic.h"
#include "search/general/general.h"
#include "search/single/single.h"

enum {
    SINGLE_PATIENCE = 2048, /* work without a solution, before the single engine hands over */
    FIRST_TURN = 8192,      /* the general engine's work; each later turn is GROWTH times as long */
    GROWTH = 16,
};

/* Each turn starts afresh, so one that is cut short may have counted fewer solutions than an
 * earlier one. The larger count is kept. */
static void keep_result(struct query *query, const struct query *turn) {
    query->count = turn->count > query->count ? turn->count : query->count;
    query->gave_up = turn->gave_up;
}

static nf_status take_general_turn(nf_context *context, const nf_puzzle *puzzle, uint64_t work,
                                   struct query *query) {
    struct query turn = {.limit = query->limit, .solution = query->solution};
    uint64_t work_limit = nfi_limit_work(context, work);
    nf_status status = nfi_general_search(context, puzzle, &turn);
    context->work_limit = work_limit;
    keep_result(query, &turn);
    return status;
}

static nf_status take_lanes_turn(nf_context *context, const nf_puzzle *puzzle, uint64_t patience,
                                 struct query *query) {
    struct query turn = {.limit = query->limit, .solution = query->solution};
    TRY(nfi_search_in_parts(context, puzzle->givens, puzzle->candidates, patience, &turn));
    keep_result(query, &turn);
    return NF_OK;
}

/* Whether the last turn only ran out of its own allowance. */
static bool needs_another_turn(nf_context *context, const struct query *query) {
    return query->gave_up && nfi_spend(context, 0) && !nfi_poll(context);
}

/* Runs the single engine, and returns false if the puzzle is too hard for it. */
static bool search_briefly(nf_context *context, const nf_puzzle *puzzle, bool in_order,
                           struct query *query) {
    return nfi_single_search(context, puzzle->givens, puzzle->candidates, in_order, SINGLE_PATIENCE,
                             query);
}

/* Answers a query that takes its solutions in any order. */
static nf_status search_any(nf_context *context, const nf_puzzle *puzzle, struct query *query) {
    struct query few = first_few(query);
    bool finished = search_briefly(context, puzzle, false, &few);
    keep_result(query, &few);
    query->gave_up |= !finished || may_have_more(&few, query);
    for (uint64_t work = FIRST_TURN; needs_another_turn(context, query); work *= GROWTH) {
        TRY(take_general_turn(context, puzzle, work, query));
        if (needs_another_turn(context, query))
            TRY(take_lanes_turn(context, puzzle, work / FIRST_TURN * PART_PATIENCE, query));
    }
    return NF_OK;
}

/* Turns a solution into the smallest, for a puzzle that is too hard to search in order. For each
 * cell in turn, it looks for a solution with a smaller digit there, until there is none. */
static nf_status descend_to_smallest(nf_context *context, const nf_puzzle *puzzle,
                                     struct query *query) {
    uint8_t smaller[CLASSIC_CELLS];
    nf_puzzle narrowed;
    nf_puzzle_copy(&narrowed, puzzle);
    for (int cell = 0; cell < CLASSIC_CELLS && !query->gave_up;) {
        struct query lower = {.limit = 1, .solution = smaller};
        narrowed.candidates[cell] &= value_bit(query->solution[cell]) - 1;
        TRY(search_any(context, &narrowed, &lower));
        query->gave_up = lower.gave_up;
        if (lower.count) {
            memcpy(query->solution, smaller, CLASSIC_CELLS);
        } else {
            narrowed.candidates[cell] = value_bit(query->solution[cell]);
            cell++;
        }
    }
    return NF_OK;
}

nf_status nfi_search_with_marks(nf_context *context, const nf_puzzle *puzzle, struct query *query) {
    TRY(search_any(context, puzzle, query));
    if (!query->solution || query->count < 2)
        return NF_OK;
    struct query smallest = {.limit = 1, .solution = query->solution};
    if (!search_briefly(context, puzzle, true, &smallest))
        return descend_to_smallest(context, puzzle, query);
    query->gave_up = smallest.gave_up;
    return NF_OK;
}
