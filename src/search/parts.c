/* Searching one board that is very hard, or has very many solutions. Filling a few cells in every
 * possible way splits it into "parts": ordinary boards whose solutions are, together, its own. They
 * are searched as a batch, which keeps all lanes and threads busy. */
#include <assert.h>
#include <string.h>

#include "base/parallel.h"
#include "search/classic.h"
#include "search/kernels/kernel.h"
#include "search/single/single.h"

enum { MAX_PARTS = 4096, PARTS_PER_BATCH = 16, BATCHES_PER_THREAD = 16 };

struct split_board {
    uint8_t boards[2 * MAX_PARTS][81]; /* a queue; the parts are those from `first` to `end` - 1 */
    size_t first, end;
    const uint32_t *candidates;
    uint64_t patience;
    struct query *query;
    _Atomic uint64_t total;
    atomic_bool has_solution, gave_up;
};

static const struct workspace_kind SPLIT_BOARD = {sizeof(struct split_board), NULL};

/* Replaces the oldest part by one for each candidate of its best cell, until there are `wanted`
 * parts. A part that propagation refutes is dropped, and one that it solves goes to the back. */
static void split(nf_context *context, struct split_board *parts, size_t wanted) {
    const struct kernel *kernel = kernel_of(context);
    while (parts->first < parts->end && parts->end - parts->first < wanted &&
           parts->end + 9 <= LENGTH(parts->boards)) {
        const uint8_t *board = parts->boards[parts->first++];
        struct classic_grid grid;
        nfi_grid_from_cells(&grid, board, parts->candidates);
        enum outcome outcome = kernel->propagate(&grid, &grid, 0, ALL_DIGITS);
        if (outcome == SOLVED)
            nfi_grid_solution(&grid, parts->boards[parts->end++]);
        if (outcome != UNSOLVED)
            continue;
        int position = kernel->choose(&grid, false);
        for (unsigned left = grid.masks[position]; left; left &= left - 1) {
            uint8_t *part = memcpy(parts->boards[parts->end++], board, 81);
            part[cell_of(position)] = (uint8_t)(lowest_bit(left) + 1);
        }
    }
}

static bool is_over(const struct split_board *parts) {
    return parts->total >= parts->query->limit || parts->gave_up;
}

static void keep_solution(struct split_board *parts, const uint8_t *cells) {
    if (cells && !atomic_exchange(&parts->has_solution, true))
        memcpy(parts->query->solution, cells, 81);
}

/* Searches a part that the lanes left, as one of their last few or as stalled (search/stall.h),
 * with the single engine. With pencil marks that may stall too, and the whole search is then given
 * up. */
static void redo_part(nf_context *worker, struct split_board *parts, struct lane_batch part) {
    /* It gets a fraction of the lanes' patience: its prover needs little work to end a stall, and
     * on a part that is merely hard it is several times slower than they are. */
    enum { SINGLE_ENGINE_SHARE = 32 };
    struct query query = {.limit = part.limit, .solution = part.solutions};
    uint64_t patience = parts->candidates ? part.patience / SINGLE_ENGINE_SHARE : UINT64_MAX;
    bool finished =
        nfi_single_search(worker, part.boards, parts->candidates, false, patience, &query);
    if (query.count)
        keep_solution(parts, part.solutions);
    if (query.count > *part.counts) /* the lanes have already added those that they found */
        parts->total += query.count - *part.counts;
    if (!finished || query.gave_up)
        parts->gave_up = true;
}

static nf_status search_parts(nf_context *worker, size_t first, size_t count, void *job) {
    assert(count <= PARTS_PER_BATCH);
    struct split_board *parts = job;
    uint8_t verdicts[PARTS_PER_BATCH], solutions[PARTS_PER_BATCH][81];
    uint64_t counts[PARTS_PER_BATCH];
    if (is_over(parts))
        return NF_OK;
    struct lane_batch batch = {parts->boards[parts->first + first],
                               count,
                               .candidates = parts->candidates,
                               .limit = parts->query->limit,
                               .verdicts = verdicts,
                               .solutions = parts->query->solution ? solutions[0] : NULL,
                               .counts = counts,
                               .total = &parts->total,
                               .patience = parts->patience};
    TRY(kernel_of(worker)->run_batch(worker, &batch));
    for (size_t i = 0; i < count; i++) {
        struct lane_batch part = part_of_batch(batch, i, 1, 81);
        if (counts[i])
            keep_solution(parts, part.solutions);
        if (verdicts[i] == NF_UNDECIDED && !is_over(parts))
            redo_part(worker, parts, part);
    }
    return NF_OK;
}

nf_status nfi_search_in_parts(nf_context *context, const uint8_t *cells, const uint32_t *candidates,
                              uint64_t patience, struct query *query) {
    struct split_board *parts = nfi_workspace(context, &SPLIT_BOARD);
    if (!parts)
        return nfi_out_of_memory(context);
    memcpy(parts->boards[0], cells, 81);
    parts->first = 0;
    parts->end = 1;
    parts->candidates = candidates;
    parts->patience = patience;
    parts->query = query;
    parts->total = 0;
    parts->has_solution = parts->gave_up = false;

    /* The parts of a hard puzzle must be small, or they would be taken for stalled. */
    size_t threads = nfi_threads_for_one_puzzle(context);
    size_t wanted =
        PARTS_PER_BATCH * (threads > 1 || candidates ? BATCHES_PER_THREAD * threads : 1);
    split(context, parts, wanted < MAX_PARTS ? wanted : MAX_PARTS);
    nf_status status = nfi_parallel_on_one_puzzle(context, parts->end - parts->first,
                                                  PARTS_PER_BATCH, search_parts, parts);

    uint64_t total = parts->total;
    if (total > query->count)
        query->count = total < query->limit ? total : query->limit;
    query->gave_up = parts->gave_up && total < query->limit;
    return status;
}
