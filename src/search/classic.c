#include "search/classic.h"

#include <string.h>

#include "puzzle/puzzle.h"
#include "search/general/general.h"
#include "search/kernels/kernel.h"
#include "search/single/single.h"

/* The single engine counts this many solutions in less time than it takes to start the lanes. */
enum { FEW_SOLUTIONS = 4096 };

/* A puzzle with fewer givens can have one solution only if its pencil marks do their work. Such a
 * puzzle can be a thousand times harder than any other, and the general engine chooses its guesses
 * better for it. */
enum { FEWEST_GIVENS = 17 };

bool nfi_worth_lanes(const nf_context *context, size_t count, uint64_t guesses_each) {
    size_t lanes = kernel_of(context)->lanes;
    return count >= lanes * 3 / 8 || (count >= lanes / 32 && count * guesses_each >= 2 * lanes);
}

static nf_status count_solutions(nf_context *context, const uint8_t *cells,
                                 const struct bit_grid *grid, struct query *query) {
    struct query few = {.limit = FEW_SOLUTIONS};
    nfi_single_search(context, grid, false, &few);
    query->count = few.count;
    query->gave_up = few.gave_up;
    return few.count < FEW_SOLUTIONS ? NF_OK : nfi_count_in_parts(context, cells, query);
}

nf_status nfi_classic_search(nf_context *context, const nf_puzzle *puzzle, struct query *query) {
    struct bit_grid grid;
    nfi_grid_from_cells(&grid, puzzle->givens);
    if (puzzle->has_candidates)
        nfi_grid_restrict(&grid, puzzle->candidates);

    if (query->found)
        nfi_single_search(context, &grid, true, query);
    else if (puzzle->has_candidates && nfi_grid_givens(&grid) < FEWEST_GIVENS)
        TRY(nfi_general_search(context, puzzle, query));
    else if (!puzzle->has_candidates && query->limit > FEW_SOLUTIONS)
        TRY(count_solutions(context, puzzle->givens, &grid, query));
    else
        nfi_single_search(context, &grid, false, query);

    if (query->solution && query->count > 1) {
        struct query smallest = {.limit = 1, .solution = query->solution};
        nfi_single_search(context, &grid, true, &smallest);
        query->gave_up = smallest.gave_up;
    }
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
        if (solvable[i] == NF_UNDECIDED) {
            struct bit_grid grid;
            nfi_grid_from_cells(&grid, boards + i * 81);
            nfi_single_search(context, &grid, false, &query);
        }
        solvable[i] = solvable[i] == NF_SOLVED || query.count;
    }
    return NF_OK;
}
