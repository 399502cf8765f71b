/* `ninefold count` counts the solutions of each puzzle. */
#include "command.h"
#include "pipeline/pipeline.h"
#include "results/result.h"
#include "results/verdict.h"
#include "task.h"

/* The library can share one count among all the threads. So a board for which the bulk call finds
 * millions of solutions is counted again, alone. */
enum { HUGE_COUNT = 1 << 22 };

static uint64_t limit_of(const struct worker *worker) {
    return number_of(worker->options, OPT_LIMIT);
}

static uint64_t bulk_limit(const struct worker *worker) {
    return limit_of(worker) && limit_of(worker) < HUGE_COUNT ? limit_of(worker) : HUGE_COUNT;
}

static void process_boards(struct worker *worker, struct record_batch *batch) {
    check(worker, nf_count_many(worker->context, NULL, batch->boards, batch->board_count,
                                bulk_limit(worker), batch->counts, batch->verdicts));
}

static bool is_counted(const struct record_batch *batch, size_t slot) {
    return batch->counts[slot] < HUGE_COUNT;
}

/* Unlike stats_add(), this does not take a puzzle with no solution to be a failure. */
static void record_verdict(struct worker *worker, nf_verdict verdict) {
    worker->stats.outcomes[verdict]++;
    worker->stats.unanswered |= verdict == NF_UNDECIDED;
}

static void put_count(struct worker *worker, uint64_t count, nf_verdict verdict) {
    put_number(worker, count);
    if (is_lower_bound(count, limit_of(worker), verdict))
        put(worker, verdict == NF_UNDECIDED ? "+ undecided" : "+");
}

static size_t put_board_lines(struct worker *worker, size_t slot, size_t count) {
    const struct record_batch *batch = worker->batch;
    size_t i = slot;
    for (; i < slot + count && is_counted(batch, i) && batch->verdicts[i] != NF_UNDECIDED; i++) {
        put_count(worker, batch->counts[i], batch->verdicts[i]);
        put(worker, "\n");
        record_verdict(worker, batch->verdicts[i]);
    }
    return i - slot;
}

/* A count may take for ever, so Ctrl-C reports how far it got. */
static nf_status count_alone(struct worker *worker, const nf_puzzle *puzzle, uint64_t *count,
                             nf_verdict *verdict) {
    worker->watch.has_partial_result = true;
    return nf_count(worker->context, puzzle, limit_of(worker), count, verdict);
}

static void process_record(struct worker *worker, struct input_record *record) {
    const struct record_batch *batch = worker->batch;
    uint64_t count = 0;
    nf_verdict verdict = NF_UNDECIDED;
    if (record->is_board && is_counted(batch, record->slot)) {
        count = batch->counts[record->slot];
        verdict = batch->verdicts[record->slot];
    } else if (refused(worker, record, count_alone(worker, record->puzzle, &count, &verdict))) {
        return;
    }
    record_verdict(worker, verdict);
    begin_result(worker, record);
    const nf_fault *fault = clash_of(worker, record->puzzle, verdict);
    draw(worker, (nf_view){record->puzzle, .marks = fault ? fault->marks : NULL});
    if (worker->json) {
        json_count(worker, count, limit_of(worker), verdict);
        put_outcome(worker, (int)verdict, fault);
    } else {
        put(worker, worker->draws_grids ? "solutions: " : "");
        put_count(worker, count, verdict);
    }
    end_result(worker, record);
}

static int run(const struct options *options) {
    enum { QUICK_LIMIT = 10 };
    uint64_t limit = number_of(options, OPT_LIMIT);
    bool quick = limit && limit <= QUICK_LIMIT && !number_of(options, OPT_SEARCHER);
    return run_task(options, &(struct record_task){process_boards, put_board_lines, process_record,
                                                   .quick_boards = quick});
}

const struct command count_command = {
    "count",
    "count the solutions",
    "Prints the number of solutions, with + if the limit was reached. Clashing givens count 0.",
    {READING_OPTIONS, OPT_LIMIT, OPT_SEARCHER},
    {{"tell none, one and several apart", "--limit 2 puzzles.txt"},
     {"count them all, on every core", "--limit 0 sparse.txt"}},
    .run = run,
};
