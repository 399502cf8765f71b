/* Runs a command over every record of its inputs. The command says what to do with a record, and
 * this makes the pipeline's stages from that. */
#ifndef NINEFOLD_CLI_TASK_H
#define NINEFOLD_CLI_TASK_H

#include "pipeline/worker.h"

/* Whether to read the answers beside the puzzles. Looking for them where there are none is slow. */
enum answer_use { ANSWERS_IGNORED, ANSWERS_WANTED, ANSWERS_IF_FIRST_HAS_ONE };

/* Appends the results of `count` boards from `slot` on, and returns how many it did. It stops at a
 * board that needs more, which then goes to `process_record`. */
typedef size_t put_boards_fn(struct worker *worker, size_t slot, size_t count);

/* Only `process_record` is needed. The two before it make long lists of boards fast. */
struct record_task {
    /* Works on all the boards of a batch in one call, and leaves the results in the batch. The call
     * may be skipped or cancelled, and then each board with no verdict there is done alone. */
    void (*process_boards)(struct worker *worker, struct record_batch *batch);
    put_boards_fn *put_board_lines;
    /* Appends the result of one record, and counts its outcome. */
    void (*process_record)(struct worker *worker, struct input_record *record);
    put_boards_fn *put_board_objects; /* in place of `put_board_lines`, under --json */
    /* These run before the first record and after the last. */
    void (*start)(struct worker *worker);
    void (*finish)(struct worker *worker);

    void *state; /* it becomes each worker's `command_state` */
    enum answer_use answers;
    bool quick_boards;  /* a board takes microseconds at most, so jobs can start large */
    bool needs_indices; /* it uses each record's index */
    bool owns_output;   /* it writes the file of -o itself */
};

/* Returns the exit status. */
int run_task(const struct options *options, const struct record_task *task);

/* How many bytes at the start equal `value`. */
size_t run_length(const uint8_t *bytes, size_t count, int value);

#endif
