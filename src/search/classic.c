#include "search/classic.h"

#include <string.h>

#include "puzzle/puzzle.h"
#include "search/guess.h"
#include "search/kernels/kernel.h"
#include "search/single/single.h"

bool nfi_worth_lanes(const nf_context *context, size_t count, uint64_t guesses_each) {
    size_t lanes = kernel_of(context)->lanes;
    return count >= lanes * 5 / 8 || (count >= lanes / 32 && count * guesses_each >= 3 * lanes);
}

nf_status nfi_classic_search(nf_context *context, const nf_puzzle *puzzle, struct query *query) {
    if (puzzle->has_candidates && !query->found)
        return nfi_search_with_marks(context, puzzle, query);
    const uint8_t *cells = query->deduced ? query->deduced : puzzle->givens;
    if (query->found || (query->solution && query->limit > 1 && starts_in_order(puzzle->givens))) {
        const uint32_t *candidates = puzzle->has_candidates ? puzzle->candidates : NULL;
        nfi_single_search(context, cells, candidates, true, UINT64_MAX, query);
        return NF_OK;
    }

    struct query few = first_few(query);
    nfi_single_search(context, cells, NULL, false, UINT64_MAX, &few);
    query->count = few.count;
    query->gave_up = few.gave_up;
    if (may_have_more(&few, query))
        TRY(nfi_search_in_parts(context, cells, NULL, PART_PATIENCE, query));

    if (query->solution && query->count > 1) {
        struct query smallest = {.limit = 1, .solution = query->solution};
        nfi_single_search(context, cells, NULL, true, UINT64_MAX, &smallest);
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
        if (solvable[i] == NF_UNDECIDED)
            nfi_single_search(context, boards + i * 81, NULL, false, UINT64_MAX, &query);
        solvable[i] = solvable[i] == NF_SOLVED || query.count;
    }
    return NF_OK;
}
