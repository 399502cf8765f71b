/* `ninefold canon` prints canonical forms, and drops puzzles that are equivalent to others. */
#include <string.h>

#include "command.h"
#include "io/console.h"
#include "pipeline/batch_reader.h"
#include "pipeline/pipeline.h"
#include "results/collection.h"
#include "results/result.h"
#include "task.h"

/* The canonical forms to drop; NULL if all are printed. */
static nf_seen *seen_forms(const struct worker *worker) {
    return worker->command_state;
}

static nf_form form_of(const struct worker *worker) {
    return (nf_form)number_of(worker->options, OPT_FORM);
}

static bool by_solution(const struct worker *worker) {
    return number_of(worker->options, OPT_BY) != 0;
}

/* A "key" is the form by which a puzzle is compared: its own, or its solution's. A board whose
 * solution is not unique gets zeros. */
static void find_keys(struct worker *worker, struct record_batch *batch) {
    nf_status status = by_solution(worker)
                           ? nf_canon_solutions(worker->context, NULL, batch->boards,
                                                batch->board_count, batch->cells, batch->verdicts)
                           : nf_canon_many(worker->context, NULL, batch->boards, batch->board_count,
                                           form_of(worker), batch->cells);
    if (status == NF_ERROR_CANCELLED) /* a board that was solved may still lack its form */
        memset(batch->verdicts, NF_UNDECIDED, batch->board_count);
    check(worker, status == NF_ERROR_CANCELLED ? NF_OK : status);
}

static nf_status find_key(struct worker *worker, struct input_record *record, nf_puzzle *key) {
    check(worker, nf_puzzle_copy(key, record->puzzle));
    if (record->is_board &&
        (!by_solution(worker) || worker->batch->verdicts[record->slot] == NF_UNIQUE))
        return nf_puzzle_set_givens(worker->context, key,
                                    board_at(worker->batch->cells, record->slot), BOARD_CELLS);
    if (!record->line) { /* a board may yet be refused, with its place */
        batch_locate(worker->batch, record);
        record->column = 1;
    }
    return by_solution(worker) ? nf_canon_solution(worker->context, key)
                               : nf_canon(worker->context, key, form_of(worker));
}

static size_t put_board_lines(struct worker *worker, size_t slot, size_t count) {
    if (seen_forms(worker) || by_solution(worker) || given(worker->options, OPT_ORIGINAL))
        return 0;
    return write_boards(worker, board_at(worker->batch->cells, slot), count, OUTCOME_PLAIN);
}

static bool is_dropped(struct worker *worker, const nf_puzzle *form) {
    nf_seen *seen = seen_forms(worker);
    bool added = true, found = false;
    if (given(worker->options, OPT_UNIQUE)) {
        wait_for_earlier_jobs(&worker->output); /* so that the earliest equivalent is kept */
        check(worker, nf_seen_add(worker->context, seen, form, &added));
    } else if (seen) {
        check(worker, nf_seen_find(worker->context, seen, form, &found));
    }
    return found || !added;
}

static void process_record(struct worker *worker, struct input_record *record) {
    nf_puzzle *form = worker->scratch_puzzle;
    if (refused(worker, record, find_key(worker, record, form)))
        return;
    if (is_dropped(worker, form)) {
        stats_add(&worker->stats, OUTCOME_PLAIN, 1);
        worker->stats.dropped++;
        return;
    }
    if (!given(worker->options, OPT_ORIGINAL)) {
        if (by_solution(worker) && seen_forms(worker)) { /* the solution served only to compare */
            check(worker, nf_puzzle_copy(form, record->puzzle));
            if (refused(worker, record, nf_canon(worker->context, form, form_of(worker))))
                return;
        }
        record->puzzle = form;
        drop_answer_field(record); /* it does not solve the canonical form */
    }
    write_puzzle(worker, record, NULL);
}

/* If part of the list were skipped, puzzles that should be dropped would be printed. So any error
 * in it ends the run. */
static void exclude(struct worker *worker, struct input_record record) {
    if (record.error || find_key(worker, &record, worker->scratch_puzzle) != NF_OK) {
        put_message(worker, &record,
                    record.error ? record.error : nf_error_message(worker->context));
        write_if_first(&worker->output);
        die("cannot use the list of --exclude");
    }
    check(worker, nf_seen_add(worker->context, seen_forms(worker), worker->scratch_puzzle, NULL));
}

static void exclude_batch(struct worker *worker, struct record_batch *batch) {
    find_keys(worker, batch);
    for (size_t i = 0; i < batch->stored_count; i++)
        exclude(worker, batch_stored(batch, i));
    for (size_t slot = 0; slot < batch->board_count; slot++)
        exclude(worker, batch_board(batch, slot));
}

static void read_exclusions(struct worker *worker) {
    const struct options *options = worker->options;
    struct batch_reader reader = {options->excluded, options->excluded_count, .shards = 1,
                                  .needs_lines = by_solution(worker)};
    batch_reader_open(&reader, options);
    allow_library_threads(worker, true);
    while (read_batch(&reader, worker, LARGEST_JOB))
        exclude_batch(worker, worker->batch);
    allow_library_threads(worker, false);
    batch_reader_close(&reader);
}

static int run(const struct options *options) {
    bool drops = given(options, OPT_UNIQUE) || given(options, OPT_EXCLUDE);
    nf_seen *seen = drops ? must(nf_seen_new()) : NULL;
    int status = run_task(options, &(struct record_task){find_keys, put_board_lines, process_record,
                                                         .start = seen ? read_exclusions : NULL,
                                                         .state = seen});
    nf_seen_free(seen);
    return status;
}

const struct command canon_command = {
    "canon",
    "find canonical forms, and drop equivalent puzzles",
    "Prints the form that a classic 9x9 shares with all its equivalents: the smallest as a string, "
    "or with --form pattern the smallest among those with the smallest pattern of givens. With "
    "--by solution, --unique and --exclude compare the forms of the solutions; without either, it "
    "prints those.",
    {READING_OPTIONS, OPT_FORM, OPT_BY, OPT_UNIQUE, OPT_EXCLUDE, OPT_ORIGINAL, OPT_TO},
    {{"keep one of each kind", "--unique puzzles.txt"},
     {"rid a test set of what was trained on",
      "--by solution --exclude train.csv --original --keep --to csv test.csv"}},
    .run = run,
};
