/* `ninefold minimize` removes the givens, or the clues, that a puzzle does not need. */
#include <inttypes.h>
#include <stdio.h>

#include "command.h"
#include "results/collection.h"
#include "results/result.h"
#include "results/verdict.h"
#include "task.h"

static nf_symmetry symmetry_of(const struct worker *worker) {
    return (nf_symmetry)number_of(worker->options, OPT_SYMMETRY);
}

static nf_removal removal_of(const struct options *options) {
    return (nf_removal)number_of(options, OPT_REMOVE);
}

static uint64_t seed_of(const struct worker *worker) {
    return number_of(worker->options, OPT_ORDER_SEED);
}

/* The library's counters run on from puzzle to puzzle, so this has them as they were at the start.
 */
struct givens_progress {
    const nf_context *context;
    uint64_t tried, removed;
    int givens;
};

static void describe_progress(const void *state, char detail[DETAIL_BYTES]) {
    const struct givens_progress *start = state;
    snprintf(detail, DETAIL_BYTES, "%" PRIu64 " of %d givens tried, %" PRIu64 " removed",
             nf_get_counter(start->context, NF_COUNTER_GIVENS_TRIED) - start->tried, start->givens,
             nf_get_counter(start->context, NF_COUNTER_GIVENS_REMOVED) - start->removed);
}

static void show_progress(struct worker *worker, const nf_puzzle *puzzle,
                          struct givens_progress *start) {
    *start = (struct givens_progress){
        worker->context, nf_get_counter(worker->context, NF_COUNTER_GIVENS_TRIED),
        nf_get_counter(worker->context, NF_COUNTER_GIVENS_REMOVED), .givens = 0};
    for (int cell = 0; cell < nf_puzzle_size(puzzle) * nf_puzzle_size(puzzle); cell++)
        start->givens += nf_puzzle_givens(puzzle)[cell] != 0;
    worker->watch.describe = describe_progress;
    worker->watch.describe_state = start;
}

/* After Ctrl-C the puzzle is printed as far as it has got, as it is when its time runs out. */
static nf_status minimize_alone(struct worker *worker, nf_puzzle *puzzle, nf_verdict *verdict) {
    struct givens_progress start;
    nf_removal removal = removal_of(worker->options);
    if (removal == NF_REMOVE_GIVENS)
        show_progress(worker, puzzle, &start);
    worker->watch.has_partial_result = true;
    nf_status status = nf_minimize_by(worker->context, puzzle, removal, symmetry_of(worker),
                                      seed_of(worker), verdict);
    worker->watch.describe = NULL;
    return status;
}

static nf_status check_alone(struct worker *worker, const nf_puzzle *puzzle, bool *minimal,
                             nf_verdict *verdict) {
    struct givens_progress start;
    show_progress(worker, puzzle, &start);
    nf_status status =
        nf_is_minimal(worker->context, puzzle, symmetry_of(worker), minimal, verdict);
    worker->watch.describe = NULL;
    return status;
}

/* The boards stay as they were, since one that is left unfinished must start again. */
static void process_boards(struct worker *worker, struct record_batch *batch) {
    check(worker,
          nf_minimize_many(worker->context, NULL, batch->boards, batch->board_count,
                           symmetry_of(worker), seed_of(worker), batch->cells, batch->verdicts));
}

static void process_record(struct worker *worker, struct input_record *record) {
    nf_verdict verdict = NF_UNDECIDED;
    if (record->is_board && removal_of(worker->options) != NF_REMOVE_CLUES) {
        verdict = worker->batch->verdicts[record->slot];
        check(worker,
              nf_puzzle_set_givens(worker->context, record->puzzle,
                                   board_at(worker->batch->cells, record->slot), BOARD_CELLS));
    } else if (refused(worker, record, minimize_alone(worker, record->puzzle, &verdict))) {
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

/* Lists what is spare. If the givens are known to be minimal, only the clues are left to try. */
static const nf_spares *find_spares(struct worker *worker, const nf_puzzle *puzzle, bool minimal) {
    const nf_spares *spares = NULL;
    if (minimal && nf_puzzle_clue_count(puzzle) == 0) {
        static const nf_spares none = {NF_UNIQUE, .complete = true};
        return &none;
    }
    use_time_left(worker);
    check(worker, nf_find_spares(worker->context, puzzle, minimal ? NF_REMOVE_CLUES : NF_REMOVE_ALL,
                                 symmetry_of(worker), &spares));
    return spares;
}

static void put_spares(struct worker *worker, const nf_puzzle *puzzle, const nf_spares *spares) {
    if (worker->json) {
        json_key(worker, "spare");
        check(worker, nf_spares_json(worker->context, puzzle, spares, worker->output.results));
        return;
    }
    nf_buffer *lines = worker->scratch_text;
    nf_buffer_clear(lines);
    check(worker, nf_buffer_append(lines, "\n", 1));
    check(worker, nf_write_spares(worker->context, puzzle, spares, lines));
    /* The result's own end supplies the last newline. */
    check(worker, nf_buffer_append(worker->output.results, nf_buffer_text(lines),
                                   nf_buffer_length(lines) - 1));
}

static void check_record(struct worker *worker, struct input_record *record) {
    nf_verdict verdict = NF_UNDECIDED;
    bool minimal = false;
    if (record->is_board) {
        verdict = worker->batch->verdicts[record->slot];
        minimal = worker->batch->flags[record->slot];
    } else if (refused(worker, record, check_alone(worker, record->puzzle, &minimal, &verdict))) {
        return;
    }
    nf_removal removal = removal_of(worker->options);
    bool names_spares = worker->json || may_draw(worker);
    const nf_spares *spares = verdict == NF_UNIQUE && (names_spares || removal != NF_REMOVE_GIVENS)
                                  ? find_spares(worker, record->puzzle, minimal)
                                  : NULL;
    if (spares && removal != NF_REMOVE_GIVENS) {
        minimal = (minimal || removal == NF_REMOVE_CLUES) && spares->clue_count == 0;
        verdict = minimal && !spares->complete ? NF_UNDECIDED : verdict;
        minimal &= spares->complete;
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
    if (spares && names_spares)
        put_spares(worker, record->puzzle, spares);
    stats_add(&worker->stats, (int)verdict, 1);
    end_result(worker, record);
}

static int run(const struct options *options) {
    if (given(options, OPT_CHECK))
        return run_task(options,
                        &(struct record_task){check_boards, .process_record = check_record});
    bool in_bulk = removal_of(options) != NF_REMOVE_CLUES; /* a board has no clues to remove */
    return run_task(options, &(struct record_task){in_bulk ? process_boards : NULL,
                                                   .process_record = process_record,
                                                   .needs_indices = given(options, OPT_TO)});
}

const struct command minimize_command = {
    "minimize",
    "remove givens until none can be spared",
    "Removes givens for as long as one solution remains. A puzzle without exactly one solution is "
    "printed as it was, with its verdict. With --check, it prints minimal or not minimal; "
    "on a terminal and in JSON, it also names each spare given and clue.",
    {READING_OPTIONS, OPT_ORDER_SEED, OPT_SYMMETRY, OPT_CHECK, OPT_REMOVE, OPT_TO},
    {{"thin out puzzles, keeping their symmetry", "--symmetry rotate180 puzzles.txt"},
     {"remove spare givens, and then spare cages, lines and marks", "--remove all draft.json"},
     {"only ask", "--check puzzles.txt"}},
    .run = run,
};
