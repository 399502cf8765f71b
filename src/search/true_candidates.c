/* True candidates: the values that each cell has in some solution.
 *
 * Each search asks for a solution in which one cell has a value that it has not been seen with. A
 * solution settles many such questions at once, and a refutation narrows all the later searches. So
 * the easy questions go first, and a hard one waits for a round that allows more conflicts. */
#include <string.h>

#include "base/bits.h"
#include "puzzle/warning.h"
#include "search/general/general.h"
#include "search/search.h"

/* The conflicts that a search may meet in each round. The last has no limit. */
static const uint64_t ROUNDS[] = {20, 200, 2000, 0};

struct candidate_search {
    nf_puzzle puzzle;            /* its candidates are those that have not been refuted */
    uint32_t seen[NF_MAX_CELLS]; /* the values that each cell has had in a solution */
    struct random random;
};

static uint32_t unsettled(const struct candidate_search *search, int cell) {
    return search->puzzle.candidates[cell] & ~search->seen[cell];
}

static bool note_solution(void *user, const uint8_t *cells, size_t count) {
    struct candidate_search *search = user;
    for (size_t cell = 0; cell < count; cell++)
        search->seen[cell] |= value_bit(cells[cell]);
    return true;
}

/* Picks an unsettled value for each cell that has one, so that the next solution has many. */
static void prefer_unsettled(struct candidate_search *search, uint8_t *preferred) {
    for (int cell = 0; cell < search->puzzle.cell_count; cell++) {
        uint32_t values = unsettled(search, cell);
        for (uint32_t skip = values ? random_below(&search->random, (uint32_t)count_bits(values))
                                    : 0;
             skip; skip--)
            values &= values - 1;
        preferred[cell] = (uint8_t)(values ? lowest_bit(values) + 1 : 0);
    }
}

/* Settles a cell's values, unless a search for one of them gives up. */
static nf_status settle_cell(nf_context *context, struct candidate_search *search, int cell,
                             uint64_t most_conflicts) {
    uint32_t *candidates = &search->puzzle.candidates[cell];
    for (bool gave_up = false; unsettled(search, cell) && !gave_up;) {
        uint8_t preferred[NF_MAX_CELLS], solution[NF_MAX_CELLS];
        prefer_unsettled(search, preferred);
        uint32_t all = *candidates;
        *candidates = unsettled(search, cell);
        struct query query = {.limit = 1, .solution = solution};
        TRY(nfi_general_search_with(
            context, &search->puzzle, &query,
            (struct search_settings){.most_conflicts = most_conflicts, .preferred = preferred}));
        gave_up = query.gave_up;
        *candidates = query.count || gave_up ? all : search->seen[cell];
        if (query.count)
            note_solution(search, solution, (size_t)search->puzzle.cell_count);
    }
    return NF_OK;
}

/* Goes on from the first solution of a puzzle that has several. */
static nf_status settle_cells(nf_context *context, struct candidate_search *search,
                              nf_verdict *verdict) {
    nf_puzzle *puzzle = &search->puzzle;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        if (puzzle->givens[cell])
            puzzle->candidates[cell] = search->seen[cell];
        else if (!puzzle->has_candidates)
            puzzle->candidates[cell] = all_values(puzzle->size);
    }
    puzzle->has_candidates = true;
    for (size_t round = 0; round < LENGTH(ROUNDS); round++)
        for (int cell = 0; cell < puzzle->cell_count && nfi_spend(context, 1); cell++)
            TRY(settle_cell(context, search, cell, ROUNDS[round]));
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (unsettled(search, cell))
            *verdict = NF_UNDECIDED;
    return NF_OK;
}

static nf_status find_true_candidates(nf_context *context, const nf_puzzle *puzzle, uint32_t *masks,
                                      nf_verdict *verdict) {
    struct candidate_search search = {.random = {0}};
    uint8_t solution[NF_MAX_CELLS];
    TRY(nfi_search(context, puzzle, &(struct query){.limit = 2, .solution = solution}, verdict));
    TRY(nfi_heed_warning(context, puzzle, verdict));
    if (*verdict != NF_UNIQUE && *verdict != NF_MULTIPLE)
        return NF_OK;
    nf_puzzle_copy(&search.puzzle, puzzle);
    note_solution(&search, solution, (size_t)puzzle->cell_count);
    if (*verdict == NF_MULTIPLE)
        TRY(settle_cells(context, &search, verdict));
    if (*verdict != NF_UNDECIDED)
        memcpy(masks, search.seen, (size_t)puzzle->cell_count * sizeof *masks);
    return NF_OK;
}

nf_status nf_true_candidates(nf_context *context, const nf_puzzle *puzzle, uint32_t *masks,
                             size_t capacity, nf_verdict *verdict) {
    REQUIRE(context, context && puzzle && masks && verdict);
    if (capacity < (size_t)puzzle->cell_count)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "the grid has %d cells, and room for %zu",
                        puzzle->cell_count, capacity);
    memset(masks, 0, (size_t)puzzle->cell_count * sizeof *masks);
    nf_algorithm algorithm = context->options.algorithm;
    context->options.algorithm = NF_ALGORITHM_AUTO;
    nfi_open_budget(context);
    nf_status status = find_true_candidates(context, puzzle, masks, verdict);
    nfi_close_budget(context);
    context->options.algorithm = algorithm;
    return status;
}
