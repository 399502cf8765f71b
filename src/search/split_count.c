/* Counting the solutions of one board that has very many. Filling a few cells in every possible way
 * splits it into "parts": ordinary boards whose counts add up to its own. They are counted as a
 * batch, which keeps all lanes and threads busy. */
#include <assert.h>
#include <string.h>

#include "base/parallel.h"
#include "search/classic.h"
#include "search/kernels/kernel.h"
#include "search/single/single.h"

enum { MAX_PARTS = 4096, PARTS_PER_BATCH = 16, BATCHES_PER_THREAD = 16 };

struct split_count {
    uint8_t boards[2 * MAX_PARTS][81]; /* a queue; the parts are those from `first` to `end` - 1 */
    size_t first, end;
    uint64_t limit;
    _Atomic uint64_t total;
    atomic_bool gave_up;
};

static const struct workspace_kind PARTS = {sizeof(struct split_count), NULL};

/* Replaces the oldest part by one for each candidate of its best cell, until there are `wanted`
 * parts. A part that propagation solves is counted at once, and one that it refutes is dropped. */
static void split(nf_context *context, struct split_count *parts, size_t wanted) {
    while (parts->first < parts->end && parts->end - parts->first < wanted &&
           parts->end + 9 <= LENGTH(parts->boards)) {
        const uint8_t *board = parts->boards[parts->first++];
        struct bit_grid grid;
        nfi_grid_from_cells(&grid, board);
        enum outcome outcome = kernel_of(context)->propagate(&grid, &grid, 0, ALL_DIGITS);
        parts->total += outcome == SOLVED;
        for (unsigned left = outcome == UNSOLVED ? grid.best_digits : 0; left; left &= left - 1) {
            uint8_t *part = memcpy(parts->boards[parts->end++], board, 81);
            part[cell_of(grid.best_position)] = (uint8_t)(lowest_bit(left) + 1);
        }
    }
}

/* Counts some parts on the lanes, and any that the lanes give up with the single engine. */
static nf_status count_parts(nf_context *worker, size_t first, size_t count, void *job) {
    assert(count <= PARTS_PER_BATCH);
    struct split_count *parts = job;
    uint8_t verdicts[PARTS_PER_BATCH];
    uint64_t counts[PARTS_PER_BATCH];
    if (parts->total >= parts->limit || parts->gave_up)
        return NF_OK;
    struct lane_batch batch = {parts->boards[parts->first + first],
                               count,
                               .limit = parts->limit,
                               .verdicts = verdicts,
                               .counts = counts,
                               .total = &parts->total};
    TRY(kernel_of(worker)->run_batch(worker, &batch));
    for (size_t i = 0; i < count && parts->total < parts->limit; i++) {
        if (verdicts[i] != NF_UNDECIDED)
            continue;
        struct bit_grid grid;
        struct query query = {.limit = parts->limit};
        nfi_grid_from_cells(&grid, batch.boards + i * 81);
        nfi_single_search(worker, &grid, false, &query);
        if (query.count > counts[i]) /* the lanes have already added those that they found */
            parts->total += query.count - counts[i];
        if (query.gave_up)
            parts->gave_up = true;
    }
    return NF_OK;
}

nf_status nfi_count_in_parts(nf_context *context, const uint8_t *cells, struct query *query) {
    struct split_count *parts = nfi_workspace(context, &PARTS);
    if (!parts)
        return nfi_out_of_memory(context);
    memcpy(parts->boards[0], cells, 81);
    parts->first = 0;
    parts->end = 1;
    parts->limit = query->limit;
    parts->total = 0;
    parts->gave_up = false;

    unsigned threads = context->options.threads;
    if (context->options.budget) /* work is counted by thread, so a budget needs just one */
        context->options.threads = 1;
    size_t wanted = PARTS_PER_BATCH * (threads > 1 ? BATCHES_PER_THREAD * (size_t)threads : 1);
    split(context, parts, wanted < MAX_PARTS ? wanted : MAX_PARTS);
    nf_status status =
        nfi_parallel(context, parts->end - parts->first, PARTS_PER_BATCH, count_parts, parts);
    context->options.threads = threads;

    uint64_t total = parts->total;
    if (total > query->count)
        query->count = total < query->limit ? total : query->limit;
    query->gave_up = parts->gave_up && total < query->limit;
    return status;
}
