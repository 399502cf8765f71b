/* `ninefold validate` checks that the givens break no rule. */
#include "command.h"
#include "results/result.h"
#include "results/verdict.h"
#include "task.h"

static void process_boards(struct worker *worker, struct record_batch *batch) {
    check(worker,
          nf_validate_many(worker->context, NULL, batch->boards, batch->board_count, batch->flags));
}

static size_t put_board_lines(struct worker *worker, size_t slot, size_t count) {
    return put_outcomes(worker, OUTCOME_VALID, run_length(worker->batch->flags + slot, count, 1));
}

static void process_record(struct worker *worker, struct input_record *record) {
    const nf_fault *fault = NULL;
    bool known_valid = record->is_board && worker->batch->flags[record->slot];
    bool from_game = given(worker->options, OPT_FROM_GAME);
    if (!known_valid && refused(worker, record,
                                (from_game ? nf_validate_game
                                           : nf_validate)(worker->context, record->puzzle, &fault)))
        return;
    int outcome = fault ? NF_INVALID : OUTCOME_VALID;
    begin_result(worker, record);
    draw(worker, (nf_view){record->puzzle, .marks = fault ? fault->marks : NULL});
    put_outcome(worker, outcome, fault);
    stats_add(&worker->stats, outcome, 1);
    end_result(worker, record);
}

static int run(const struct options *options) {
    return run_task(options, &(struct record_task){process_boards, put_board_lines, process_record,
                                                   .quick_boards = true});
}

const struct command validate_command = {
    "validate",
    "check that the givens break no rule",
    "Prints valid, or invalid and the first clash. It does not ask whether there is a solution. "
    "With --from-game it checks the player's digits too.",
    {READING_OPTIONS, OPT_CHECKER, OPT_FROM_GAME},
    {{"check a list", "puzzles.txt"},
     {"check a LeetCode board by a textbook algorithm", "--algorithm sets board.json"}},
    .run = run,
};
