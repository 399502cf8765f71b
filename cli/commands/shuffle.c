/* `ninefold shuffle` makes random equivalents of each puzzle. */
#include <string.h>

#include "command.h"
#include "results/collection.h"
#include "results/result.h"
#include "results/verdict.h"
#include "seed.h"
#include "task.h"

static void process_boards(struct worker *worker, struct record_batch *batch) {
    if (given(worker->options, OPT_SOLUTION))
        solve_boards(worker, batch);
}

/* The record's own answer, or else the solution if that was asked for. Zeros if it has neither. */
static nf_status find_solution(struct worker *worker, const struct input_record *record,
                               uint8_t cells[NF_MAX_CELLS], int *outcome) {
    nf_verdict verdict = NF_UNDECIDED;
    memset(cells, 0, cell_count(record->puzzle));
    if (record->answer)
        memcpy(cells, record->answer, cell_count(record->puzzle));
    if (record->answer || !given(worker->options, OPT_SOLUTION))
        return NF_OK;
    nf_status status = solve_record(worker, record, cells, &verdict);
    *outcome = (int)verdict;
    return status;
}

/* Changes the copy's puzzle and `cells`, and writes them. False if the puzzle was refused. */
static bool write_copy(struct worker *worker, struct input_record copy, uint8_t *cells, bool solved,
                       int outcome) {
    const uint64_t *seed = worker->command_state;
    if (refused(worker, &copy,
                nf_shuffle(worker->context, copy.puzzle, *seed, copy.index, solved ? cells : NULL,
                           cell_count(copy.puzzle))))
        return false;
    enum written written = begin_puzzle(worker, &copy, solved ? cells : NULL);
    end_puzzle(worker, &copy, written, outcome);
    write_if_large(&worker->output);
    return written != WRITTEN_ERROR;
}

static void process_record(struct worker *worker, struct input_record *record) {
    uint8_t solution[NF_MAX_CELLS], cells[NF_MAX_CELLS];
    int outcome = OUTCOME_PLAIN;
    if (refused(worker, record, find_solution(worker, record, solution, &outcome)))
        return;
    drop_answer_field(record); /* the transformed answer is written in its place */
    bool solved = record->answer || solution[0];
    uint64_t copies = number_of(worker->options, OPT_COPIES);
    struct input_record copy = *record;
    copy.puzzle = worker->scratch_puzzle;
    for (uint64_t i = 0; i < copies; i++) {
        check(worker, nf_puzzle_copy(copy.puzzle, record->puzzle));
        memcpy(cells, solution, cell_count(copy.puzzle));
        copy.index = record->index * copies + i;
        if (!write_copy(worker, copy, cells, solved, outcome))
            return;
        stop_if_interrupted(worker);
    }
}

static int run(const struct options *options) {
    bool always = given(options, OPT_SOLUTION) || given(options, OPT_KEEP);
    enum answer_use answers = always ? ANSWERS_WANTED : ANSWERS_IF_FIRST_HAS_ONE;
    uint64_t seed = choose_seed(options);
    return run_task(options, &(struct record_task){process_boards, .process_record = process_record,
                                                   .quick_boards = true, .needs_indices = true,
                                                   .answers = answers, .state = &seed});
}

const struct command shuffle_command = {
    "shuffle",
    "make random equivalents",
    "Renames the digits, reorders bands, stacks and lines, and perhaps transposes. An answer "
    "beside the puzzle is transformed alike; --solution finds one where there is none.",
    {READING_OPTIONS, OPT_COPIES, OPT_SEED, OPT_SOLUTION, OPT_TO},
    {{"disguise a list", "--seed 1 puzzles.txt"},
     {"augment a data set tenfold", "--seed 1 -n 10 --to csv train.csv -o more.csv"}},
    .run = run,
};
