/* `ninefold verify` judges the answers that stand beside the puzzles. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "io/argument.h"
#include "io/console.h"
#include "results/result.h"
#include "results/verdict.h"
#include "task.h"

static void process_boards(struct worker *worker, struct record_batch *batch) {
    check(worker, nf_verify_many(worker->context, NULL, batch->boards, batch->answers,
                                 batch->board_count, batch->flags));
}

static size_t put_board_lines(struct worker *worker, size_t slot, size_t count) {
    return put_outcomes(worker, OUTCOME_CORRECT, run_length(worker->batch->flags + slot, count, 1));
}

/* An answer that cannot be read, which language models often give, is wrong and not an error. */
static void put_unreadable_answer(struct worker *worker, const struct input_record *record) {
    begin_result(worker, record);
    put_outcome(worker, OUTCOME_WRONG, NULL);
    if (worker->json) {
        put(worker, ",\"fault\":{\"kind\":\"unreadable\"");
        json_text(worker, "message", record->answer_error);
        put(worker, ",\"cells\":[]},\"answer\":null");
    } else {
        put(worker, " ");
        put(worker, record->answer_error);
    }
    stats_add(&worker->stats, OUTCOME_WRONG, 1);
    end_result(worker, record);
}

static void judge(struct worker *worker, const struct input_record *record) {
    const nf_puzzle *puzzle = record->puzzle;
    const nf_fault *fault = NULL;
    bool known_correct = record->is_board && worker->batch->flags[record->slot];
    if (!known_correct &&
        refused(worker, record,
                nf_verify(worker->context, puzzle, record->answer, cell_count(puzzle), &fault)))
        return;
    int outcome = fault ? OUTCOME_WRONG : OUTCOME_CORRECT;
    begin_result(worker, record);
    draw(worker, (nf_view){puzzle, record->answer, .marks = fault ? fault->marks : NULL});
    put_outcome(worker, outcome, fault);
    if (worker->json) {
        json_key(worker, "answer");
        put_json_cells(worker, puzzle, record->answer);
    }
    stats_add(&worker->stats, outcome, 1);
    end_result(worker, record);
}

static void process_record(struct worker *worker, struct input_record *record) {
    if (!record->answer && !record->answer_error) /* a finished game is its own answer */
        record->answer = nf_puzzle_state(record->puzzle);
    if (record->answer)
        judge(worker, record);
    else if (record->answer_error)
        put_unreadable_answer(worker, record);
    else
        put_error_result(worker, record, "there is no answer beside the puzzle");
}

/* A puzzle and its answer, typed as two arguments, become one line. NULL for other inputs. */
static char *join_typed_pair(const struct options *options) {
    const char **inputs = options->inputs;
    if (options->input_count != 2 || !is_typed_puzzle(inputs[0]) || !is_typed_puzzle(inputs[1]) ||
        strpbrk(inputs[1], " ,\t\n"))
        return NULL;
    size_t capacity = strlen(inputs[0]) + strlen(inputs[1]) + sizeof " ";
    char *line = must(malloc(capacity));
    snprintf(line, capacity, "%s %s", inputs[0], inputs[1]);
    return line;
}

static int run(const struct options *options) {
    struct record_task task = {process_boards, put_board_lines, process_record,
                               .quick_boards = true, .answers = ANSWERS_WANTED};
    struct options joined = *options;
    char *line = join_typed_pair(options);
    if (line) {
        joined.inputs = (const char **)&line;
        joined.input_count = 1;
    }
    int status = run_task(&joined, &task);
    free(line);
    return status;
}

const struct command verify_command = {
    "verify",
    "judge proposed answers",
    "Reads a puzzle and an answer side by side: two fields of a line, two columns of a data set, "
    "or two arguments. Prints correct, or wrong and why. Any answer that obeys the rules is right.",
    {READING_OPTIONS, OPT_ANSWER},
    {{"check a data set's solutions", "--stats data.csv"},
     {"mark a model's answers", "--answer prediction --json results.csv"},
     {"check one answer", ".....1..1.43.31. 2431312412434312"}},
    .run = run,
};
