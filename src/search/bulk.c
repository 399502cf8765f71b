/* Solving and counting many boards. They are divided into ranges for the threads. Classic 9x9
 * boards go to the lane engine if there are enough of them; all other boards, and those that the
 * lanes give up, are searched one by one. */
#include <assert.h>
#include <string.h>

#include "base/parallel.h"
#include "puzzle/validate.h"
#include "puzzle/warning.h"
#include "search/check.h"
#include "search/classic.h"
#include "search/kernels/kernel.h"
#include "search/search.h"

/* Towards the end of a range more and more lanes are idle, so ranges should be long. But each
 * thread should get several, so that the threads finish at about the same time. */
enum { LONGEST_RANGE = 16384, SHORTEST_RANGE = 1024, RANGES_PER_THREAD = 4 };

struct bulk_search {
    const nf_puzzle *shape;
    struct lane_batch batch;
    size_t cells; /* how many one board has */
    bool on_lanes;
};

static struct lane_batch part_of(const struct bulk_search *bulk, size_t first, size_t count) {
    return part_of_batch(bulk->batch, first, count, bulk->cells);
}

static nf_status search_one(nf_context *context, nf_puzzle *puzzle, struct lane_batch one,
                            const uint8_t *deduced) {
    memcpy(puzzle->givens, one.boards, (size_t)puzzle->cell_count);
    struct query query = {.limit = one.limit, .solution = one.solutions, .deduced = deduced};
    nf_verdict verdict = NF_UNDECIDED;
    nf_status status = nfi_search(context, puzzle, &query, &verdict);
    *one.verdicts = (uint8_t)verdict;
    if (one.counts)
        *one.counts = query.count;
    return status;
}

static nf_status leave_undecided(struct lane_batch rest, size_t cells) {
    memset(rest.verdicts, NF_UNDECIDED, rest.count);
    if (rest.solutions)
        memset(rest.solutions, 0, rest.count * cells);
    if (rest.counts)
        memset(rest.counts, 0, rest.count * sizeof *rest.counts);
    return NF_OK;
}

/* Runs the lane engine on a range. Then it searches the boards that the lanes gave up, and tells
 * the boards whose givens clash from those that merely have no solution. */
static nf_status search_on_lanes(nf_context *worker, nf_puzzle *puzzle,
                                 const struct bulk_search *bulk, size_t first, size_t count) {
    struct lane_batch range = part_of(bulk, first, count);
    TRY(kernel_of(worker)->run_batch(worker, &range));
    for (size_t i = 0; i < count; i++) {
        if (range.verdicts[i] == NF_UNDECIDED) {
            TRY(search_one(worker, puzzle, part_of(bulk, first + i, 1), NULL));
        } else if (range.verdicts[i] == NF_UNSOLVABLE) {
            if (nfi_classic_clash(range.boards + i * CLASSIC_CELLS))
                range.verdicts[i] = NF_INVALID;
            if (range.solutions)
                memset(range.solutions + i * CLASSIC_CELLS, 0, CLASSIC_CELLS);
        } else {
            assert(!range.solutions || is_solution(worker, puzzle, range.boards + i * CLASSIC_CELLS,
                                                   range.solutions + i * CLASSIC_CELLS));
        }
    }
    return NF_OK;
}

/* What the lanes deduced of a short range's boards. */
struct deductions {
    uint8_t boards[MAX_LANES][CLASSIC_CELLS];
    bool is_solved[MAX_LANES];
};

static const struct workspace_kind DEDUCTIONS = {sizeof(struct deductions), NULL};

static void report_only_solution(struct lane_batch one, const uint8_t *solution) {
    *one.verdicts = (uint8_t)verdict_of_count(1, one.limit);
    if (one.solutions)
        memcpy(one.solutions, solution, CLASSIC_CELLS);
    if (one.counts)
        *one.counts = 1;
}

/* A long range goes to the lanes at once. In a short one, too few lanes would be guessing at any
 * time, so they only propagate, and the single engine goes on from there, board by board. If its
 * first few turn out to be hard, the rest go to the lanes after all. */
static nf_status search_range(nf_context *worker, size_t first, size_t count, void *job) {
    enum { LEAST_SAMPLE = 4, WORTH_DEDUCING = 16 };
    const struct bulk_search *bulk = job;
    struct deductions *known = NULL;
    nf_puzzle puzzle;
    nfi_puzzle_from_shape(&puzzle, bulk->shape);
    TRY(nfi_check_boards(worker, puzzle.size, bulk->batch.boards, first, count));
    if (bulk->on_lanes && count >= WORTH_DEDUCING && !nfi_worth_lanes(worker, count, 0)) {
        if (!(known = nfi_workspace(worker, &DEDUCTIONS)))
            return nfi_out_of_memory(worker);
        TRY(kernel_of(worker)->deduce(worker, part_of(bulk, first, count).boards, count,
                                      known->boards[0], known->is_solved));
    }
    uint64_t work_before = worker->counters[NF_COUNTER_WORK];
    for (size_t done = 0; done < count; done++) {
        uint64_t work = worker->counters[NF_COUNTER_WORK] - work_before;
        struct lane_batch one = part_of(bulk, first + done, 1);
        if (nfi_cancelled(worker))
            return leave_undecided(part_of(bulk, first + done, count - done), bulk->cells);
        if (known && known->is_solved[done])
            report_only_solution(one, known->boards[done]);
        else if (bulk->on_lanes &&
                 nfi_worth_lanes(worker, count - done, done < LEAST_SAMPLE ? 0 : work / done))
            return search_on_lanes(worker, &puzzle, bulk, first + done, count - done);
        else
            TRY(search_one(worker, &puzzle, one, known ? known->boards[done] : NULL));
    }
    return NF_OK;
}

static nf_status search_many(nf_context *context, const nf_puzzle *shape, struct lane_batch batch) {
    TRY(nfi_check_shape(context, shape));
    struct bulk_search bulk = {shape, batch, shape ? (size_t)shape->cell_count : CLASSIC_CELLS,
                               is_classic(shape) && !wants_textbook_search(context)};
    if (!bulk.on_lanes)
        return nfi_parallel(context, batch.count, 1, search_range, &bulk);
    /* With so few boards, stay on this thread: a board with very many solutions can then use all
     * the threads itself. */
    if (!nfi_worth_lanes(context, batch.count, 0))
        return batch.count ? search_range(context, 0, batch.count, &bulk) : NF_OK;
    size_t threads = context->options.threads;
    size_t ranges = threads > 1 ? threads * RANGES_PER_THREAD : 1;
    if (ranges > batch.count / SHORTEST_RANGE)
        ranges = batch.count / SHORTEST_RANGE;
    if (ranges <= batch.count / LONGEST_RANGE)
        ranges = batch.count / LONGEST_RANGE + 1;
    return nfi_parallel(context, batch.count, (batch.count + ranges - 1) / ranges, search_range,
                        &bulk);
}

nf_status nf_solve_many(nf_context *context, const nf_puzzle *shape, const uint8_t *boards,
                        size_t count, uint8_t *solutions, uint8_t *verdicts) {
    REQUIRE(context, context && (!count || (boards && verdicts)));
    if (count && solutions == boards)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "the solutions may not overlap the boards");
    struct lane_batch batch = {boards,
                               count,
                               .limit = solving_limit(context),
                               .smallest = solutions && !context->options.any,
                               .verdicts = verdicts,
                               .solutions = solutions};
    return search_many(context, shape, batch);
}

nf_status nf_count_many(nf_context *context, const nf_puzzle *shape, const uint8_t *boards,
                        size_t count, uint64_t limit, uint64_t *solutions, uint8_t *verdicts) {
    REQUIRE(context, context && (!count || (boards && solutions && verdicts)));
    struct lane_batch batch = {boards, count, .limit = limit ? limit : UINT64_MAX,
                               .verdicts = verdicts, .counts = solutions};
    return search_many(context, shape, batch);
}
