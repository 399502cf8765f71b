/* A depth-first search: propagate, guess the lowest digit of a well-chosen cell, and at a dead end
 * go back and remove that digit. When the search seems to have stalled, it asks the prover which of
 * its guesses was the first to leave no solution, and jumps straight back to that one. */
#include "search/single/single.h"

#include <assert.h>

#include "search/kernels/kernel.h"
#include "search/single/prover.h"
#include "search/stall.h"

/* The work that the prover may do when it is first consulted. */
enum { FIRST_ALLOWANCE = 1000 };

/* One level of the search: a propagated grid, the cell that was guessed at, and its other
 * digits. */
struct branch_point {
    struct classic_grid grid;
    int position;
    unsigned untried;
};

struct single_search {
    struct branch_point path[82]; /* each level fills at least one more cell */
    int depth;
    int solvable_depth; /* the levels before this one are known to have a solution */
    /* The dead ends since the last solution, or since the prover was last consulted. */
    uint64_t dead_ends;
    uint64_t dead_end_limit; /* more than this is a stall; 0 until it is first needed */
    int64_t allowance;       /* the work that the prover may do next time */
    bool consulted;
    struct prover prover;
};

/* Cuts the path back to its first level that has no solution. A level's solutions are among those
 * of the level before, so a binary search finds it. The first probe is the shallowest level that is
 * in doubt, since most often the whole board has no solution. */
static void drop_unsolvable_branches(struct single_search *search) {
    assert(search->solvable_depth <= search->depth);
    for (int probe = search->solvable_depth; search->solvable_depth < search->depth;
         probe = (search->solvable_depth + search->depth) / 2) {
        enum outcome outcome = nfi_prove(&search->prover, &search->path[probe].grid);
        if (outcome == UNSOLVED)
            return;
        if (outcome == CONTRADICTION)
            search->depth = probe;
        else
            search->solvable_depth = probe + 1;
    }
}

/* On a board that is merely hard, and not stalled, the prover is slower than this search. So they
 * take turns. This search next gets half as much work as the prover has just used, and the prover's
 * allowance doubles whenever it runs out. */
static void consult_prover(struct single_search *search) {
    search->prover.work_left = search->allowance;
    drop_unsolvable_branches(search);
    search->dead_end_limit = (uint64_t)(search->allowance - search->prover.work_left) / 2 + 1;
    search->dead_ends = 0;
    search->consulted = true;
    if (search->prover.work_left < 0)
        search->allowance *= 2;
}

/* Counts a dead end, and returns whether it is time to consult the prover. */
static bool looks_stalled(struct single_search *search, const struct classic_grid *start) {
    /* A puzzle with one solution is seldom searched this deep, however hard it is. */
    enum { DEEP = 14 };
    if (++search->dead_ends <= LEAST_STALL_LIMIT)
        return false;
    if (!search->dead_end_limit)
        search->dead_end_limit = stall_limit(nfi_grid_givens(start));
    return search->dead_ends > search->dead_end_limit ||
           (search->depth >= DEEP && !search->consulted);
}

/* Passes a solution to the query. Its cells are worked out only if the query will read them. */
static bool accept(struct query *query, const struct classic_grid *grid) {
    uint8_t cells[81];
    if (query->found || (query->solution && query->count == 0))
        nfi_grid_solution(grid, cells);
    return query_accept(query, cells, 81);
}

bool nfi_single_search(nf_context *context, const uint8_t *cells, const uint32_t *candidates,
                       bool in_order, uint64_t patience, struct query *query) {
    const uint64_t *work = &context->counters[NF_COUNTER_WORK];
    uint64_t last_solved = *work;
    propagate_fn *propagate = kernel_of(context)->propagate;
    choose_fn *choose = kernel_of(context)->choose;
    struct classic_grid start;
    nfi_grid_from_cells(&start, cells, candidates);
    struct single_search search;
    search.depth = search.solvable_depth = 0;
    search.dead_ends = search.dead_end_limit = 0;
    search.allowance = FIRST_ALLOWANCE;
    search.consulted = false;
    prover_init(&search.prover, context, propagate);
    enum outcome outcome = propagate(&search.path[0].grid, &start, 0, ALL_DIGITS);
    for (;;) {
        struct branch_point *branch = &search.path[search.depth];
        if (outcome == UNSOLVED) {
            if ((query->gave_up = !nfi_spend(context, 1)))
                return true;
            branch->position = choose(&branch->grid, in_order);
            branch->untried = branch->grid.masks[branch->position];
            assert(search.depth < 81 && several_bits(branch->untried));
            unsigned lowest = branch->untried & -branch->untried;
            branch->untried ^= lowest;
            outcome = propagate(&search.path[++search.depth].grid, &branch->grid, branch->position,
                                lowest);
            continue;
        }
        if (outcome == SOLVED) {
            if (!accept(query, &branch->grid))
                return true;
            search.solvable_depth = search.depth;
            search.dead_ends = 0;
            last_solved = *work;
        } else if (looks_stalled(&search, &start)) {
            consult_prover(&search);
        }
        if (search.depth == 0)
            return true;
        if (*work - last_solved > patience)
            return false;
        branch = &search.path[--search.depth];
        if (search.solvable_depth > search.depth)
            search.solvable_depth = search.depth;
        outcome = propagate(&branch->grid, &branch->grid, branch->position, branch->untried);
    }
}
