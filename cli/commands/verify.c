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
        put(worker, ",\"cells\":[]},\"answer\":null,\"share\":0");
    } else {
        put(worker, " ");
        put(worker, record->answer_error);
    }
    stats_add(&worker->stats, OUTCOME_WRONG, 1);
    end_result(worker, record);
}

/* The fewest digits that read back as the same number, as Python and JavaScript show it. NaN is
 * null. */
static void put_share(struct worker *worker, double share) {
    char text[32] = "null";
    for (int digits = 15; share >= 0 && digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, share);
        if (strtod(text, NULL) == share)
            break;
    }
    json_key(worker, "share");
    put(worker, text);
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
        double share = 1;
        if (outcome == OUTCOME_WRONG)
            check(worker,
                  nf_score(worker->context, puzzle, record->answer, cell_count(puzzle), &share));
        put_share(worker, share);
    }
    stats_add(&worker->stats, outcome, 1);
    end_result(worker, record);
}

static void process_record(struct worker *worker, struct input_record *record) {
    const char *reply = worker->command_state;
    uint8_t cells[NF_MAX_CELLS];
    if (reply) {
        bool found = nf_parse_answer(worker->context, record->puzzle, reply, strlen(reply), cells,
                                     sizeof cells) == NF_OK;
        record->answer = found ? cells : NULL;
        record->answer_error = found ? NULL : nf_error_message(worker->context);
    }
    if (!record->answer && !record->answer_error) /* a finished game is its own answer */
        record->answer = nf_puzzle_state(record->puzzle);
    if (record->answer_is_empty && !reply)
        record->answer_error = "the answer holds no grid";
    if (record->answer)
        judge(worker, record);
    else if (record->answer_error)
        put_unreadable_answer(worker, record);
    else
        put_error_result(worker, record, "there is no answer beside the puzzle");
}

/* Whether typed text is one puzzle, with no answer beside it. */
static bool lacks_answer(const char *text) {
    nf_reader *reader = must(nf_reader_new());
    const nf_record *record = NULL;
    nf_reader_open_text(NULL, reader, text, strlen(text));
    bool lacks =
        nf_read(NULL, reader, &record) != NF_OK ||
        (!record->answer && !record->answer_error && nf_read(NULL, reader, &record) != NF_OK);
    nf_reader_free(reader);
    return lacks;
}

/* Of two typed arguments, the second answers the first, unless each has its own answer. */
static const char *typed_reply(const struct options *options) {
    const char **inputs = options->inputs;
    if (options->input_count != 2 || !is_typed_puzzle(inputs[0]) || !lacks_answer(inputs[0]))
        return NULL;
    bool could_be_path = strcmp(inputs[1], "-") == 0 || os_may_read(inputs[1]) ||
                         (!strchr(inputs[1], ' ') && strpbrk(inputs[1], "./"));
    return !could_be_path || is_typed_puzzle(inputs[1]) ? inputs[1] : NULL;
}

static int run(const struct options *options) {
    struct options inputs = *options;
    const char *reply = typed_reply(options);
    inputs.input_count -= reply != NULL;
    return run_task(&inputs, &(struct record_task){process_boards, put_board_lines, process_record,
                                                   .quick_boards = true, .answers = ANSWERS_WANTED,
                                                   .state = (void *)reply});
}

const struct command verify_command = {
    "verify",
    "judge proposed answers",
    "Reads a puzzle and an answer side by side: two fields of a line, two columns of a data set, "
    "or two arguments. Prints correct, or wrong and why. Any answer that obeys the rules is right. "
    "In a reply with other text, the answer is the last whole grid. --json adds the share of "
    "blanks that are right.",
    {READING_OPTIONS, OPT_ANSWER},
    {{"check a data set's solutions", "--stats data.csv"},
     {"mark a model's answers", "--answer prediction --json results.csv"},
     {"check one answer", ".....1..1.43.31. 2431312412434312"}},
    .run = run,
};
