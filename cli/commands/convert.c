/* `ninefold convert` rewrites puzzles in another format. */
#include "command.h"
#include "results/collection.h"
#include "task.h"

static size_t put_board_lines(struct worker *worker, size_t slot, size_t count) {
    return write_boards(worker, board_at(worker->batch->boards, slot), count, OUTCOME_PLAIN);
}

static void process_record(struct worker *worker, struct input_record *record) {
    write_puzzle(worker, record, NULL);
}

static int run(const struct options *options) {
    return run_task(options, &(struct record_task){NULL, put_board_lines, process_record,
                                                   .quick_boards = true});
}

const struct command convert_command = {
    "convert",
    "rewrite puzzles in another format",
    "Reads any known layout and writes the one asked for. What it writes reads back the same; a "
    "format that cannot hold a puzzle is an error.",
    {READING_OPTIONS, OPT_TO},
    {{"see what a file holds, a puzzle a line", "--to line puzzles.sdk"},
     {"make a data set, with the ids and comments", "--to csv --keep bank.txt -o bank.csv"}},
    .style = STYLE_UNDRAWN,
    .run = run,
};
