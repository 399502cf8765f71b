#include "pipeline/batch.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "io/console.h"
#include "platform/platform.h"

struct overflow_block {
    struct overflow_block *next;
    _Alignas(nf_field) char bytes[];
};

struct record_batch *batch_new(bool will_fill) {
    size_t busy_bytes = will_fill ? offsetof(struct record_batch, counts) : 0;
    struct record_batch *batch = must(os_allocate_large(sizeof *batch, busy_bytes));
    memset(batch, 0, offsetof(struct record_batch, boards));
    batch->current_board = must(nf_puzzle_new());
    return batch;
}

void batch_free(struct record_batch *batch) {
    batch_clear(batch);
    for (size_t i = 0; i < BATCH_PUZZLES; i++)
        nf_puzzle_free(batch->puzzles[i]);
    nf_puzzle_free(batch->current_board);
    nf_reader_free(batch->part.reader);
    os_free_large(batch);
}

void batch_clear(struct record_batch *batch) {
    batch->record_count = batch->board_count = batch->stored_count = batch->puzzle_count = 0;
    batch->run_count = batch->text_bytes = 0;
    batch->unfinished = false;
    while (batch->overflow) {
        struct overflow_block *next = batch->overflow->next;
        free(batch->overflow);
        batch->overflow = next;
    }
}

bool batch_is_full(const struct record_batch *batch) {
    return batch->board_count == BATCH_RECORDS || batch->stored_count == BATCH_STORED ||
           batch->puzzle_count == BATCH_PUZZLES || batch->text_bytes >= BATCH_TEXT_BYTES;
}

/* The memory lasts until the batch is cleared. Only the last record of a batch can overflow, since
 * that makes the batch full. */
static void *allocate(struct record_batch *batch, size_t length) {
    size_t start = batch->text_bytes;
    batch->text_bytes += (length + _Alignof(nf_field) - 1) & ~(_Alignof(nf_field) - 1);
    if (batch->text_bytes <= BATCH_TEXT_BYTES)
        return batch->texts + start;
    struct overflow_block *block = must(malloc(sizeof *block + length));
    block->next = batch->overflow;
    batch->overflow = block;
    return block->bytes;
}

static void *copy_bytes(struct record_batch *batch, const void *bytes, size_t length) {
    return bytes ? memcpy(allocate(batch, length), bytes, length) : NULL;
}

static const char *copy_text(struct record_batch *batch, const char *text) {
    return text ? copy_bytes(batch, text, strlen(text) + 1) : NULL;
}

static nf_field *no_fields(struct record_batch *batch) {
    return &batch->spare_field + 1;
}

static nf_field *copy_fields(struct record_batch *batch, const nf_field *fields, size_t count) {
    if (!count)
        return no_fields(batch);
    nf_field *copies = (nf_field *)allocate(batch, (count + 1) * sizeof *copies) + 1;
    for (size_t i = 0; i < count; i++)
        copies[i] = (nf_field){copy_text(batch, fields[i].name), copy_text(batch, fields[i].value)};
    return copies;
}

bool has_default_symbols(const nf_puzzle *puzzle) {
    size_t size = (size_t)nf_puzzle_size(puzzle);
    return memcmp(nf_puzzle_symbols(puzzle), "123456789ABCDEFGHIJKLMNOP", size) == 0;
}

static bool is_board(const struct record_batch *batch, const nf_puzzle *puzzle) {
    return nf_puzzle_same_shape(puzzle, batch->current_board) && !nf_puzzle_state(puzzle) &&
           !nf_puzzle_candidates(puzzle) && has_default_symbols(puzzle) &&
           !nf_puzzle_warning(puzzle);
}

static void add_board(struct record_batch *batch, const nf_record *lent) {
    size_t slot = batch->board_count++;
    memcpy(board_at(batch->boards, slot), nf_puzzle_givens(lent->puzzle), BOARD_CELLS);
    if (batch->has_answers && lent->answer)
        memcpy(board_at(batch->answers, slot), lent->answer, BOARD_CELLS);
    else if (batch->has_answers)
        memset(board_at(batch->answers, slot), 0, BOARD_CELLS);
}

nf_puzzle **batch_puzzles(struct record_batch *batch, size_t count) {
    assert(count <= BATCH_PUZZLES);
    while (count > 0 && !batch->puzzles[--count])
        batch->puzzles[count] = must(nf_puzzle_new());
    return batch->puzzles;
}

static nf_puzzle *add_puzzle(struct record_batch *batch, const nf_puzzle *puzzle) {
    size_t index = batch->puzzle_count++;
    nf_puzzle *copy = batch_puzzles(batch, index + 1)[index];
    if (nf_puzzle_copy(copy, puzzle) != NF_OK)
        die("out of memory");
    return copy;
}

static struct input_record *add_record(struct record_batch *batch, const char *input_name,
                                       const nf_record *lent, bool as_board) {
    assert(!batch_is_full(batch));
    struct input_record *record = &batch->stored[batch->stored_count++];
    batch->record_count++;
    *record = (struct input_record){
        .input_name = input_name,
        .line = lent->line,
        .column = lent->column,
        .error = copy_text(batch, lent->error),
        .warning = copy_text(batch, nf_puzzle_warning(lent->puzzle)),
        .is_board = as_board,
        .slot = batch->board_count,
        .fields = copy_fields(batch, lent->fields, lent->field_count),
        .field_count = lent->field_count,
    };
    if (record->is_board)
        add_board(batch, lent);
    else if (lent->puzzle)
        record->puzzle = add_puzzle(batch, lent->puzzle);
    if (lent->puzzle && batch->has_answers) {
        record->answer = copy_bytes(batch, lent->answer, cell_count(lent->puzzle));
        record->answer_error = copy_text(batch, lent->answer_error);
        record->answer_is_empty = lent->answer_is_empty;
    }
    if (lent->answer_field)
        record->answer_field = record->fields + (lent->answer_field - lent->fields);
    return record;
}

void batch_add(struct record_batch *batch, const char *input_name, const nf_record *lent) {
    add_record(batch, input_name, lent, lent->puzzle && is_board(batch, lent->puzzle));
}

void batch_add_picture(struct record_batch *batch, const char *input_name, const nf_record *lent,
                       const nf_picture *picture, const char *json) {
    struct input_record *record = add_record(batch, input_name, lent, false);
    uint8_t doubtful[BOARD_CELLS];
    for (size_t cell = 0; cell < BOARD_CELLS; cell++)
        doubtful[cell] = picture->cells[cell].doubtful;
    if (memchr(doubtful, true, sizeof doubtful))
        record->doubtful = copy_bytes(batch, doubtful, sizeof doubtful);
    record->warning = copy_text(batch, picture->warning);
    record->picture = copy_text(batch, json);
}

void batch_add_failure(struct record_batch *batch, const char *input_name, const char *cause) {
    assert(batch->stored_count < BATCH_STORED);
    batch->stored[batch->stored_count++] = (struct input_record){.input_name = input_name,
                                                                 .error = copy_text(batch, cause),
                                                                 .is_failure = true,
                                                                 .slot = batch->board_count};
}

static nf_puzzle *load_board(struct record_batch *batch, size_t slot) {
    assert(slot < BATCH_RECORDS);
    nf_puzzle_set_givens(NULL, batch->current_board, board_at(batch->boards, slot), BOARD_CELLS);
    return batch->current_board;
}

struct input_record batch_board(struct record_batch *batch, size_t slot) {
    return (struct input_record){
        .puzzle = load_board(batch, slot),
        .is_board = true,
        .slot = slot,
        .fields = no_fields(batch),
        .answer = batch->has_answers ? board_at(batch->answers, slot) : NULL,
    };
}

struct input_record batch_stored(struct record_batch *batch, size_t index) {
    assert(index < batch->stored_count);
    struct input_record record = batch->stored[index];
    if (record.is_board)
        record.puzzle = load_board(batch, record.slot);
    return record;
}

void batch_locate(const struct record_batch *batch, struct input_record *record) {
    for (size_t i = batch->run_count; i-- > 0;) {
        const struct board_run *run = &batch->runs[i];
        if (run->slot <= record->slot) {
            record->input_name = run->input_name;
            record->line = run->line ? run->line + (record->slot - run->slot) * run->line_step : 0;
            return;
        }
    }
}

void drop_answer_field(struct input_record *record) {
    nf_field *field = record->answer_field;
    if (field)
        memmove(field, field + 1,
                (size_t)(record->fields + --record->field_count - field) * sizeof *field);
    record->answer_field = NULL;
}
