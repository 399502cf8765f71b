/* `ninefold trace` prints the moves of a textbook search. */
#include "command.h"
#include "results/result.h"
#include "results/verdict.h"
#include "task.h"

static bool put_move(void *user, const nf_move *move) {
    struct result_list *list = user;
    struct worker *worker = list->worker;
    const nf_puzzle *puzzle = list->record->puzzle;
    bool placed = move->kind == NF_MOVE_PLACE;
    begin_list_item(list);
    if (worker->json) {
        put(worker, placed ? "{\"move\":\"place\"" : "{\"move\":\"undo\"");
        json_number(worker, "cell", (uint64_t)move->cell);
        json_number(worker, "value", (uint64_t)move->value);
        json_number(worker, "depth", (uint64_t)move->depth);
        put(worker, "}");
    } else {
        put(worker, placed ? "place " : "undo ");
        put_cell(worker, puzzle, move->cell);
        put(worker, (char[]){' ', nf_puzzle_symbols(puzzle)[move->value - 1], '\n', '\0'});
    }
    write_if_large(&worker->output);
    return true;
}

static void process_record(struct worker *worker, struct input_record *record) {
    struct result_list list = {worker, record, "moves", 0};
    uint8_t cells[NF_MAX_CELLS];
    nf_verdict verdict = NF_UNDECIDED;
    if (refused(worker, record,
                nf_trace(worker->context, record->puzzle, put_move, &list, cells, sizeof cells,
                         &verdict)))
        return;
    end_list(&list);
    put_solution(worker, record->puzzle, cells, verdict);
    end_result(worker, record);
}

static int run(const struct options *options) {
    return run_task(options, &(struct record_task){.process_record = process_record});
}

const struct command trace_command = {
    "trace",
    "show a textbook search's moves",
    "Prints each digit that a textbook search places or takes back, as far as the first solution; "
    "then the line that solve --any would print, and an empty line. The default is backtrack.",
    READING_OPTIONS | OPTION(OPT_SEARCHER),
    {{"watch the first moves", "puzzle.txt | head"},
     {"get the moves of the cleverer search as data", "--algorithm candidates --json puzzle.txt"}},
    .style = STYLE_PARAGRAPH,
    .run = run,
};
