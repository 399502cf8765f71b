/* `ninefold minimize` removes the givens that a puzzle does not need. */
#include "command.h"
#include "results/collection.h"
#include "results/result.h"
#include "results/verdict.h"
#include "task.h"

static nf_symmetry symmetry_of(const struct worker *worker) {
    return (nf_symmetry)number_of(worker->options, OPT_SYMMETRY);
}

static uint64_t seed_of(const struct worker *worker) {
    return number_of(worker->options, OPT_ORDER_SEED);
}

/* The boards stay as they were, since one that is left unfinished must start again. */
static void process_boards(struct worker *worker, struct record_batch *batch) {
    check(worker,
          nf_minimize_many(worker->context, NULL, batch->boards, batch->board_count,
                           symmetry_of(worker), seed_of(worker), batch->cells, batch->verdicts));
}

static void process_record(struct worker *worker, struct input_record *record) {
    nf_verdict verdict = NF_UNDECIDED;
    if (record->is_board) {
        verdict = worker->batch->verdicts[record->slot];
        check(worker,
              nf_puzzle_set_givens(worker->context, record->puzzle,
                                   board_at(worker->batch->cells, record->slot), BOARD_CELLS));
    } else if (refused(worker, record,
                       nf_minimize(worker->context, record->puzzle, symmetry_of(worker),
                                   seed_of(worker), &verdict))) {
        return;
    }
    enum written written = begin_puzzle(worker, record, NULL);
    if (written == WRITTEN_OPEN && worker->json) {
        put_outcome(worker, (int)verdict, clash_of(worker, record->puzzle, verdict));
    } else if (written == WRITTEN_OPEN && verdict != NF_UNIQUE) {
        put(worker, " ");
        put_outcome(worker, (int)verdict, NULL);
    } else if (written == WRITTEN_WHOLE && verdict != NF_UNIQUE) {
        warn_of_verdict(worker, record, verdict, "was not minimised");
    }
    end_puzzle(worker, record, written, (int)verdict);
}

static void check_boards(struct worker *worker, struct record_batch *batch) {
    check(worker, nf_is_minimal_many(worker->context, NULL, batch->boards, batch->board_count,
                                     symmetry_of(worker), batch->flags, batch->verdicts));
}

static void check_record(struct worker *worker, struct input_record *record) {
    nf_verdict verdict = NF_UNDECIDED;
    bool minimal = false;
    if (record->is_board) {
        verdict = worker->batch->verdicts[record->slot];
        minimal = worker->batch->flags[record->slot];
    } else if (refused(worker, record,
                       nf_is_minimal(worker->context, record->puzzle, symmetry_of(worker), &minimal,
                                     &verdict))) {
        return;
    }
    const nf_fault *fault = clash_of(worker, record->puzzle, verdict);
    begin_result(worker, record);
    draw(worker, (nf_view){record->puzzle, .marks = fault ? fault->marks : NULL});
    if (worker->json)
        json_flag(worker, "minimal", minimal);
    if (worker->json || verdict != NF_UNIQUE)
        put_outcome(worker, (int)verdict, fault);
    else
        put(worker, minimal ? "minimal" : "not minimal");
    stats_add(&worker->stats, (int)verdict, 1);
    end_result(worker, record);
}

static int run(const struct options *options) {
    if (given(options, OPT_CHECK))
        return run_task(options,
                        &(struct record_task){check_boards, .process_record = check_record});
    return run_task(options, &(struct record_task){process_boards, .process_record = process_record,
                                                   .needs_indices = given(options, OPT_TO)});
}

const struct command minimize_command = {
    "minimize",
    "remove givens until none can be spared",
    "Removes givens for as long as one solution remains. A puzzle without exactly one solution is "
    "printed as it was, with its verdict. With --check, it prints minimal or not minimal.",
    READING_OPTIONS | OPTION(OPT_ORDER_SEED) | OPTION(OPT_SYMMETRY) | OPTION(OPT_CHECK) |
        OPTION(OPT_TO),
    {{"thin out puzzles, keeping their symmetry", "--symmetry rotate180 puzzles.txt"},
     {"only ask", "--check puzzles.txt"}},
    .run = run,
};
