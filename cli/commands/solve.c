/* `ninefold solve` prints a solution of each puzzle, or all of them. */
#include "command.h"
#include "results/collection.h"
#include "results/result.h"
#include "results/verdict.h"
#include "task.h"

static size_t put_board_lines(struct worker *worker, size_t slot, size_t count) {
    struct record_batch *batch = worker->batch;
    int verdict = given(worker->options, OPT_ANY) ? NF_SOLVED : NF_UNIQUE;
    return write_boards(worker, board_at(batch->cells, slot),
                        run_length(batch->verdicts + slot, count, verdict), verdict);
}

static size_t put_board_objects(struct worker *worker, size_t slot, size_t count) {
    nf_verdict verdict = given(worker->options, OPT_ANY) ? NF_SOLVED : NF_UNIQUE;
    return put_json_solutions(
        worker, slot, run_length(worker->batch->verdicts + slot, count, (int)verdict), verdict);
}

static void process_record(struct worker *worker, struct input_record *record) {
    uint8_t cells[NF_MAX_CELLS];
    nf_verdict verdict = NF_UNDECIDED;
    if (refused(worker, record, solve_record(worker, record, cells, &verdict)))
        return;
    begin_result(worker, record);
    put_solution(worker, record->puzzle, cells, verdict);
    end_result(worker, record);
}

/* Under a textbook algorithm, --json --stats gives each puzzle's own counts. */
static bool wants_counts(const struct options *options) {
    return number_of(options, OPT_SEARCHER) != NF_ALGORITHM_AUTO && given(options, OPT_JSON) &&
           given(options, OPT_STATS);
}

static void put_counts_since(struct worker *worker, const struct run_stats *before) {
    static const char *const names[COUNTER_COUNT] = {[NF_COUNTER_PLACEMENTS] = "placements",
                                                     [NF_COUNTER_UNDOS] = "undos",
                                                     [NF_COUNTER_CHECKS] = "checks",
                                                     [NF_COUNTER_GUESSES] = "guesses"};
    for (int i = 0; i < COUNTER_COUNT; i++)
        if (names[i] && (i != NF_COUNTER_GUESSES || before->counts_guesses))
            json_number(worker, names[i],
                        nf_get_counter(worker->context, (nf_counter)i) - before->counters[i]);
}

/* Each puzzle is solved alone, so that the counts are its own. */
static void solve_with_counts(struct worker *worker, struct input_record *record) {
    struct run_stats before;
    uint8_t cells[NF_MAX_CELLS];
    nf_verdict verdict = NF_UNDECIDED;
    stats_read_counters(&before, worker->context);
    if (refused(worker, record,
                nf_solve(worker->context, record->puzzle, cells, sizeof cells, &verdict)))
        return;
    begin_result(worker, record);
    put_solution(worker, record->puzzle, cells, verdict);
    put_counts_since(worker, &before);
    end_result(worker, record);
}

static bool list_solution(void *user, const uint8_t *cells, size_t count) {
    struct result_list *list = user;
    struct worker *worker = list->worker;
    (void)count;
    begin_list_item(list);
    if (worker->json) {
        put_json_cells(worker, list->record->puzzle, cells);
    } else {
        put_cells(worker, list->record->puzzle, cells);
        end_line(worker, list->record);
    }
    write_if_large(&worker->output);
    return list->count != number_of(worker->options, OPT_ALL_LIMIT);
}

static void list_solutions(struct worker *worker, struct input_record *record) {
    struct result_list list = {worker, record, "solutions", 0};
    struct run_stats before;
    nf_verdict verdict = NF_UNDECIDED;
    stats_read_counters(&before, worker->context);
    if (refused(worker, record,
                nf_enumerate(worker->context, record->puzzle, list_solution, &list, &verdict)))
        return;
    stats_add(&worker->stats, (int)verdict, 1);
    end_list(&list);
    if (worker->json) {
        json_count(worker, list.count, number_of(worker->options, OPT_ALL_LIMIT), verdict);
    } else if (list.count && verdict != NF_UNDECIDED) {
        put(worker, "\n");
        return;
    }
    put_outcome(worker, (int)verdict, clash_of(worker, record->puzzle, verdict));
    if (wants_counts(worker->options))
        put_counts_since(worker, &before);
    end_result(worker, record);
}

static int run(const struct options *options) {
    if (given(options, OPT_ALL))
        return run_task(options, &(struct record_task){.process_record = list_solutions});
    if (wants_counts(options))
        return run_task(options, &(struct record_task){.process_record = solve_with_counts});
    bool quick = number_of(options, OPT_SEARCHER) == NF_ALGORITHM_AUTO;
    return run_task(options, &(struct record_task){solve_boards, put_board_lines, process_record,
                                                   put_board_objects, .quick_boards = quick});
}

const struct command solve_command = {
    "solve",
    "solve, and prove that the solution is the only one",
    "Prints the solution, followed by multiple if there are others; or unsolvable, invalid and the "
    "clash, or undecided. Of a classic 9x9's several solutions it prints the smallest.",
    {READING_OPTIONS, OPT_ANY, OPT_ALL, OPT_ALL_LIMIT, OPT_SEARCHER},
    {{"solve one puzzle",
      "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"},
     {"solve a compressed data set, keeping its other columns", "--keep data.csv.gz -o solved.tsv"},
     {"count the work of plain backtracking", "--algorithm backtrack --any --stats puzzle.txt"}},
    .run = run,
};
