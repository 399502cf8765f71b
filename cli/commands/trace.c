/* `ninefold trace` prints the moves of a textbook search, or animates them. */
#include "animation/animation.h"
#include "command.h"
#include "results/result.h"
#include "results/verdict.h"
#include "task.h"
#include "usage/usage.h"

static void put_json_move(struct worker *worker, const nf_move *move) {
    put(worker, "{\"move\":\"");
    put(worker, nf_move_kind_name(move->kind));
    put(worker, "\"");
    if (move->cell >= 0)
        json_number(worker, "cell", (uint64_t)move->cell);
    if (move->value)
        json_number(worker, "value", (uint64_t)move->value);
    json_number(worker, "depth", (uint64_t)move->depth);
    if (move->reason)
        json_text(worker, "reason", nf_move_reason_name(move->reason));
    if (move->house_kind)
        put_format(worker, ",\"house\":{\"kind\":\"%s\",\"index\":%d}",
                   nf_house_kind_name(move->house_kind), move->house_index);
    put(worker, "}");
}

static bool put_move(void *user, const nf_move *move) {
    struct result_list *list = user;
    struct worker *worker = list->worker;
    begin_list_item(list);
    if (worker->json) {
        put_json_move(worker, move);
    } else {
        check(worker, nf_write_move(list->record->puzzle, move, worker->output.results));
        put(worker, "\n");
    }
    write_if_large(&worker->output);
    return true;
}

static void process_record(struct worker *worker, struct input_record *record) {
    struct result_list list = {worker, record, "moves", 0};
    uint8_t cells[NF_MAX_CELLS];
    nf_verdict verdict = NF_UNDECIDED;
    uint64_t limit = number_of(worker->options, OPT_MOVE_LIMIT);
    if (refused(worker, record,
                nf_trace_at_most(worker->context, record->puzzle, limit, put_move, &list, cells,
                                 sizeof cells, &verdict)))
        return;
    worker->watch.reached_limit = limit && list.count == limit;
    end_list(&list);
    put_solution(worker, record->puzzle, cells, verdict);
    end_result(worker, record);
}

static int run(const struct options *options) {
    if (!given(options, OPT_WATCH))
        return run_task(options, &(struct record_task){.process_record = process_record});
    if (!os_is_terminal(OS_STDOUT) || !os_enable_color(OS_STDOUT))
        usage_error(options->command, "--watch needs a terminal that can move its cursor; without "
                                      "--watch, the moves are printed");
    struct options one_at_a_time = *options;
    one_at_a_time.values[OPT_THREADS].number = 1;
    return run_task(&one_at_a_time, &(struct record_task){.process_record = animate_record});
}

const struct command trace_command = {
    "trace",
    "show a textbook search's moves",
    "Prints each digit that a textbook search places or takes back, as far as the first solution; "
    "then the line that solve --any would print, and an empty line. The default is backtrack. "
    "Under fewest and propagate it tells forced digits from guesses, and names each dead end.",
    {READING_OPTIONS, OPT_SEARCHER, OPT_MOVE_LIMIT, OPT_WATCH},
    {{"watch backtracking at work", "--watch puzzle.txt"},
     {"print the first moves", "--limit 20 puzzle.txt"},
     {"get the moves of the cleverest search as data", "--algorithm propagate --json puzzle.txt"}},
    .style = STYLE_PARAGRAPH,
    .run = run,
};
