#include "pipeline/batch_reader.h"

#include <assert.h>
#include <errno.h>
#include <string.h>

#include "io/console.h"
#include "io/mapping.h"
#include "io/stream.h"
#include "pipeline/picture_record.h"
#include "usage/usage.h"

enum { LINE_BYTES = BOARD_CELLS + 1 };

static size_t length_of(const char *text) {
    return text ? strlen(text) : 0;
}

static nf_reader *new_library_reader(const struct options *options) {
    nf_context *context = must(nf_context_new());
    nf_reader *reader = must(nf_reader_new());
    const char *symbols = text_of(options, OPT_SYMBOLS), *column = text_of(options, OPT_COLUMN);
    const char *answer = text_of(options, OPT_ANSWER), *encoding = text_of(options, OPT_ENCODING);
    const struct option_value *box = &options->values[OPT_BOX];
    if (nf_reader_set_format(context, reader, (nf_format)number_of(options, OPT_FROM)) ||
        nf_reader_set_encoding(context, reader, encoding, length_of(encoding)) ||
        nf_reader_set_symbols(context, reader, symbols, length_of(symbols)) ||
        nf_reader_set_box(context, reader, (int)box->number, (int)box->second) ||
        nf_reader_set_column(context, reader, column, length_of(column)) ||
        nf_reader_set_answer_column(context, reader, answer, length_of(answer)) ||
        nf_reader_set_rules(context, reader, (uint32_t)number_of(options, OPT_RULES)) ||
        nf_reader_keep_fields(context, reader, given(options, OPT_KEEP)) ||
        nf_reader_name_flags(context, reader, true))
        usage_error(options->command, "%s", nf_error_message(context));
    nf_context_free(context);
    return reader;
}

/* Returns 0 if some input is a pipe or a device, whose size is unknown. */
static uint64_t size_of_inputs(const struct batch_reader *reader) {
    uint64_t bytes = 0;
    for (size_t i = 0; i < reader->input_count; i++) {
        struct os_file_info info;
        const char *path = reader->inputs[i];
        if (!(strcmp(path, "-") == 0 ? os_file_info(OS_STDIN, &info) : os_path_info(path, &info)))
            continue;
        if (!info.regular)
            return 0;
        bytes += info.size;
    }
    return bytes;
}

void batch_reader_open(struct batch_reader *reader, const struct options *options) {
    assert(reader->shard < reader->shards);
    reader->input.reader = new_library_reader(options);
    reader->total_bytes = size_of_inputs(reader);
    reader->lock = (os_mutex)OS_MUTEX_INIT;
    reader->confirmed = (os_condition)OS_CONDITION_INIT;
}

void batch_reader_close(struct batch_reader *reader) {
    input_close(&reader->input);
    nf_reader_free(reader->input.reader);
}

bool batch_reader_ended(const struct batch_reader *reader) {
    return !reader->input.name && reader->next_input == reader->input_count;
}

/* A file is not mapped under --encoding, since the text is then decoded into a buffer, and parts
 * are cut from that. */
static void open_next(struct batch_reader *reader, struct worker *worker) {
    const char *argument = reader->inputs[reader->next_input++];
    const char *encoding = text_of(worker->options, OPT_ENCODING);
    if (!input_open(&reader->input, argument, encoding, !encoding))
        batch_add_failure(worker->batch, argument, strerror(errno));
    else if (reader->input.stream && reader->is_shared)
        stream_allow_thread(reader->input.stream);
}

static uint64_t records_before_shard(const struct batch_reader *reader) {
    return (reader->shard + reader->shards - reader->next_index % reader->shards) % reader->shards;
}

/* Keeps those of the `count` boards just read into the batch that belong to the shard. `line` is
 * that of the first, or 0. */
static void accept_boards(struct batch_reader *reader, struct record_batch *batch, size_t count,
                          uint64_t line, uint64_t line_step) {
    size_t first = batch->board_count;
    if (reader->shards == 1)
        batch->board_count += count;
    for (uint64_t i = records_before_shard(reader); reader->shards > 1 && i < count;
         i += reader->shards) {
        size_t from = first + (size_t)i, to = batch->board_count++;
        memmove(board_at(batch->boards, to), board_at(batch->boards, from), BOARD_CELLS);
        if (batch->has_answers)
            memmove(board_at(batch->answers, to), board_at(batch->answers, from), BOARD_CELLS);
    }
    if (batch->board_count > first)
        batch->runs[batch->run_count++] = (struct board_run){
            first, reader->input.name, line ? line + records_before_shard(reader) * line_step : 0,
            reader->shards * line_step};
    batch->record_count += batch->board_count - first;
    reader->next_index += count;
    assert(batch->board_count <= BATCH_RECORDS);
}

/* Reads some boards, or else one record. It sets *idle if a pipe has nothing for now. */
static nf_status read_some(struct batch_reader *reader, struct worker *worker, size_t target,
                           bool *idle) {
    struct record_batch *batch = worker->batch;
    size_t slot = batch->board_count, count = 0;
    uint64_t wanted = (target - batch->record_count) * reader->shards, line = 0, line_step = 1;
    bool counts_lines = reader->needs_lines || !reader->input.mapping;
    nf_status status =
        nf_read_boards(worker->context, reader->input.reader, board_at(batch->boards, slot),
                       batch->has_answers ? board_at(batch->answers, slot) : NULL,
                       wanted < BATCH_RECORDS - slot ? wanted : BATCH_RECORDS - slot, &count,
                       counts_lines ? &line : NULL, &line_step);
    if (count)
        accept_boards(reader, batch, count, line, line_step);
    if (count || status != NF_OK)
        return status;
    const nf_record *record = NULL;
    status = nf_read(worker->context, reader->input.reader, &record);
    *idle = status == NF_OK && !record;
    if (status == NF_OK && record && reader->next_index++ % reader->shards == reader->shard)
        batch_add(batch, reader->input.name, record);
    return status;
}

static void end_input(struct batch_reader *reader, struct worker *worker, nf_status status) {
    if (status == NF_ERROR_MEMORY)
        check(worker, status);
    const struct input_file *input = &reader->input;
    if (input->stream && stream_is_picture(input->stream)) {
        if (reader->next_index++ % reader->shards == reader->shard)
            add_picture_record(worker, input);
    } else if (status != NF_END) {
        char cause[512];
        const char *name = input_failure(worker->context, input, status, cause, sizeof cause);
        batch_add_failure(worker->batch, name, cause);
    } else if (input->mapping && mapping_newly_changed(input->mapping)) {
        batch_add_failure(worker->batch, input->name, FILE_CHANGED);
    } else if (!input->typed && nf_reader_cut_short(input->reader)) {
        batch_add_failure(worker->batch, input->name, "the input ends before it is complete");
    }
    reader->finished_bytes += input_position(&reader->input);
    input_close(&reader->input);
}

/* One call of the library may pass through much of a mapped file, whose pages must not pile up. */
static void release_while_polled(struct worker *worker, struct mapped_file *mapping) {
    nf_set_poll(worker->context, mapping ? mapping_poll : NULL, mapping);
}

static void read_from_input(struct batch_reader *reader, struct worker *worker, size_t count,
                            bool *idle) {
    release_while_polled(worker, reader->input.mapping);
    nf_status status = read_some(reader, worker, count, idle);
    release_while_polled(worker, NULL);
    input_release_passed(&reader->input);
    if (status != NF_OK)
        end_input(reader, worker, status);
}

void fill_batch(struct batch_reader *reader, struct worker *worker, size_t count) {
    struct record_batch *batch = worker->batch;
    for (bool idle = false; !idle && batch->record_count < count && !batch_is_full(batch) &&
                            !batch_reader_ended(reader);) {
        if (reader->input.name)
            read_from_input(reader, worker, count, &idle);
        else
            open_next(reader, worker);
    }
}

/* ---- Parts ---------------------------------------------------------------------------------- */

static bool counts_records(const struct batch_reader *reader) {
    return reader->needs_indices || reader->shards > 1;
}

/* A shard's job takes more text, since it keeps only some of the records, but never so much more
 * that it needs more memory. */
static size_t part_bytes(const struct batch_reader *reader, size_t count) {
    return (size_t)((double)(count * LINE_BYTES) * 4 / (1 + 3 / (double)reader->shards));
}

static void wait_until_confirmed(struct batch_reader *reader, uint64_t parts) {
    while (reader->parts_confirmed < parts)
        os_wait(&reader->confirmed, &reader->lock);
}

static void split_part(struct batch_reader *reader, struct worker *worker, size_t count) {
    struct record_batch *batch = worker->batch;
    bool guessed = false;
    nf_status status = input_split(worker->context, &reader->input, &batch->part,
                                   part_bytes(reader, count), &guessed);
    bool in_doubt = guessed || reader->parts_confirmed < reader->parts_to_confirm;
    bool lacks_line = batch->part.mapping && (reader->needs_lines || reader->has_lone_records);
    if (!batch->part.name)
        wait_until_confirmed(reader, reader->parts_to_confirm);
    else if (in_doubt || lacks_line || counts_records(reader))
        batch->part_number = ++reader->parts_to_confirm;
    if (status != NF_OK)
        end_input(reader, worker, status);
}

bool read_batch(struct batch_reader *reader, struct worker *worker, size_t count) {
    struct record_batch *batch = worker->batch;
    assert(!batch->part.name); /* the last job has parsed all of its part */
    batch_clear(batch);
    batch->has_answers = reader->with_answers;
    for (;; stream_wait(reader->input.stream)) {
        if (reader->input.name && reader->is_shared)
            split_part(reader, worker, count);
        batch->first_index = reader->next_index + records_before_shard(reader);
        if (!batch->part.name)
            fill_batch(reader, worker, count);
        bool taken = batch->part.name || batch->record_count || batch->stored_count;
        if (taken || batch_reader_ended(reader))
            return taken;
    }
}

static void confirm_part(struct batch_reader *whole, struct worker *worker) {
    struct record_batch *batch = worker->batch;
    uint64_t records = 0;
    bool stands = false;
    check(worker, nf_reader_survey(worker->context, batch->part.reader,
                                   counts_records(whole) ? &records : NULL));
    os_lock(&whole->lock);
    wait_until_confirmed(whole, batch->part_number - 1);
    release_while_polled(worker, batch->part.mapping);
    check(worker,
          nf_reader_confirm(worker->context, whole->input.reader, batch->part.reader, &stands));
    release_while_polled(worker, NULL);
    batch->part_index = whole->next_index;
    whole->next_index += stands ? records : 0;
    whole->parts_confirmed++;
    os_wake_all(&whole->confirmed);
    os_unlock(&whole->lock);
    batch->part_number = 0;
}

bool parse_batch_part(struct batch_reader *whole, struct worker *worker) {
    struct record_batch *batch = worker->batch;
    if (!batch->part.name)
        return false;
    if (batch->part_number)
        confirm_part(whole, worker);
    struct batch_reader reader = {.shard = whole->shard,
                                  .shards = whole->shards,
                                  .needs_lines = whole->needs_lines,
                                  .input = batch->part,
                                  .next_index = batch->part_index};
    batch_clear(batch);
    batch->first_index = reader.next_index + records_before_shard(&reader);
    fill_batch(&reader, worker, BATCH_RECORDS);
    batch->part = reader.input;
    batch->part_index = reader.next_index;
    if (batch->stored_count)
        whole->has_lone_records = true;
    return true;
}

/* ---- Progress ------------------------------------------------------------------------------- */

static uint64_t bytes_read(const struct batch_reader *reader) {
    return reader->finished_bytes + input_position(&reader->input);
}

uint64_t batch_reader_records_left(const struct batch_reader *reader) {
    if (!reader->total_bytes || bytes_read(reader) > reader->total_bytes)
        return UINT64_MAX;
    return (reader->total_bytes - bytes_read(reader)) / LINE_BYTES / reader->shards;
}

double batch_reader_fraction(const struct batch_reader *reader) {
    return reader->total_bytes ? (double)bytes_read(reader) / (double)reader->total_bytes : 0;
}
