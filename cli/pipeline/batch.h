/* The records of one job, copied out of the library's reader, with room for their results.
 *
 * A "board" is a classic 9x9 with nothing but givens, and no warning. Boards lie end to end, as the
 * library's bulk calls want them, and in a plain list that is all that is stored. A struct
 * input_record is stored for a record with an error, fields or other rules, and for a board that
 * was read on its own. */
#ifndef NINEFOLD_CLI_PIPELINE_BATCH_H
#define NINEFOLD_CLI_PIPELINE_BATCH_H

#include "io/input.h"

enum {
    BOARD_CELLS = 81,
    LARGEST_JOB = 12288,               /* its boards, solutions and verdicts fit in one huge page */
    BATCH_RECORDS = LARGEST_JOB + 256, /* a part of an input may be a little longer than asked */
    BATCH_PUZZLES = 256,               /* that are not boards */
    BATCH_STORED = 4096,
    BATCH_TEXT_BYTES = 1 << 19,
};

/* One record, as the batch stores it and as a command sees it. The command may change it, and what
 * it points to. */
struct input_record {
    const char *input_name;
    uint64_t line, column; /* the line is 0 for a picture, and for a failure of the whole input */
    uint64_t index;        /* among all records, from 0; known only to a task that needs indices */

    const char *error; /* why it cannot be read; it then has no puzzle */
    nf_puzzle *puzzle;
    const char *warning; /* the puzzle's or its picture's, or NULL */
    const char *picture; /* how it was read from a picture, as JSON; or NULL */
    const uint8_t
        *doubtful;   /* not 0 for each cell of the picture to check; NULL if there is none */
    bool is_failure; /* of the whole input, so it is no record */
    bool is_board;
    size_t slot; /* how many boards come before it: for a board, its index in the batch's arrays */

    nf_field *fields; /* with room for one more before the first */
    size_t field_count;
    const uint8_t *answer; /* a solution that was proposed beside the puzzle */
    const char *answer_error;
    bool answer_is_empty;
    nf_field *answer_field; /* the one of `fields` that the answer came from */
};

/* Where the boards from `slot` on came from, if they are not stored records. */
struct board_run {
    size_t slot;
    const char *input_name;
    uint64_t line;      /* of the first; 0 if the lines were not counted */
    uint64_t line_step; /* from each board to the next */
};

struct record_batch {
    size_t record_count; /* of every kind; a failure of a whole input is not one */
    size_t board_count, stored_count, puzzle_count, run_count, text_bytes;
    uint64_t first_index;
    bool has_answers;
    bool unfinished;        /* a bulk call was skipped or cancelled; see is_left_over() */
    struct input_file part; /* if it is open, text that is still to be read into the batch */
    uint64_t part_number;   /* from 1 if the part is yet to be confirmed, and otherwise 0 */
    uint64_t part_index;    /* of the part's next record */

    nf_puzzle *puzzles[BATCH_PUZZLES];
    struct overflow_block *overflow; /* text for which `texts` had no room */
    nf_puzzle *current_board;        /* the puzzle of the board that was last asked for */
    nf_field spare_field;            /* the room before the fields of a record that has none */

    /* The pages of these cost nothing until they are used, so the most used come first. Bulk calls
     * leave each board's results in `cells`, `verdicts`, `flags`, `counts` and `ratings`. */
    uint8_t boards[BATCH_RECORDS * BOARD_CELLS];
    uint8_t cells[BATCH_RECORDS * BOARD_CELLS];
    uint8_t verdicts[BATCH_RECORDS];
    uint8_t flags[BATCH_RECORDS];
    uint64_t counts[BATCH_RECORDS];
    uint8_t answers[BATCH_RECORDS * BOARD_CELLS];
    struct input_record stored[BATCH_STORED];
    _Alignas(nf_field) char texts[BATCH_TEXT_BYTES]; /* what the stored records point to */
    nf_rating ratings[BATCH_RECORDS];
    struct board_run runs[BATCH_RECORDS];
};

/* `will_fill` says that the batch will have thousands of boards, which saves their page faults. */
struct record_batch *batch_new(bool will_fill);
void batch_free(struct record_batch *batch);
void batch_clear(struct record_batch *batch);
bool batch_is_full(const struct record_batch *batch);

/* Copies a record that the library's reader lent. */
void batch_add(struct record_batch *batch, const char *input_name, const nf_record *lent);

/* The same for a puzzle that was read from a picture. */
void batch_add_picture(struct record_batch *batch, const char *input_name, const nf_record *lent,
                       const nf_picture *picture, const char *json);

/* Stores the failure of a whole input, so that its message comes in order with the others. */
void batch_add_failure(struct record_batch *batch, const char *input_name, const char *cause);

/* Returns `puzzles`, having allocated the first `count` of them. */
nf_puzzle **batch_puzzles(struct record_batch *batch, size_t count);

/* The record of a board alone, and a stored record. A board's puzzle lasts until the next call. */
struct input_record batch_board(struct record_batch *batch, size_t slot);
struct input_record batch_stored(struct record_batch *batch, size_t index);

/* Fills in the input's name and the line of a record from batch_board(). */
void batch_locate(const struct record_batch *batch, struct input_record *record);

/* Whether the bulk call did not get to the end of this puzzle, which must then be done alone. */
static inline bool is_left_over(const struct record_batch *batch, size_t slot) {
    return batch->unfinished && batch->verdicts[slot] == NF_UNDECIDED;
}

/* Leaves out the field that the record's answer came from. */
void drop_answer_field(struct input_record *record);

static inline uint8_t *board_at(uint8_t *boards, size_t slot) {
    return boards + slot * BOARD_CELLS;
}

static inline size_t cell_count(const nf_puzzle *puzzle) {
    return (size_t)nf_puzzle_size(puzzle) * (size_t)nf_puzzle_size(puzzle);
}

bool has_default_symbols(const nf_puzzle *puzzle);

#endif
