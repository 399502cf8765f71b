#include "transcript.h"

#include <string.h>

#include "base/buffer.h"

enum { BATCH = 5, PARTS = 3, CELLS = 81 };

struct chunked_source {
    const char *text;
    size_t left, step;
    bool paused;
};

struct transcriber {
    nf_context *context;
    struct read_options options;
    enum way way;
    nf_buffer *out;
    size_t records, bulk_records;
};

static ptrdiff_t read_in_chunks(void *user, char *bytes, size_t capacity) {
    struct chunked_source *source = user;
    source->paused = !source->paused;
    if (source->paused)
        return NF_READ_LATER;
    size_t length = source->step < source->left ? source->step : source->left;
    length = length < capacity ? length : capacity;
    memcpy(bytes, source->text, length);
    source->text += length;
    source->left -= length;
    return (ptrdiff_t)length;
}

static void put_answer(const struct transcriber *transcriber, const nf_puzzle *puzzle,
                       const uint8_t *cells) {
    size_t size = puzzle ? (size_t)nf_puzzle_size(puzzle) : 9;
    nfi_put(transcriber->out, " => ");
    nf_write_cells(transcriber->context, puzzle, cells, size * size, transcriber->out);
}

static void put_record(const struct transcriber *transcriber, const nf_record *record) {
    nf_buffer *out = transcriber->out;
    unsigned long long line = record->line, column = record->column;
    if (record->status != NF_OK)
        nfi_printf(out, "%llu:%llu: %s", line, column, record->error);
    else if (transcriber->options.lines)
        nfi_printf(out, "%llu ", line);
    if (record->puzzle)
        nf_write_line(transcriber->context, record->puzzle, out);
    if (transcriber->options.answers && record->answer)
        put_answer(transcriber, record->puzzle, record->answer);
    if (transcriber->options.answers && record->answer_error)
        nfi_printf(out, " => %s", record->answer_error);
    if (transcriber->options.warnings && nf_puzzle_warning(record->puzzle))
        nfi_printf(out, " ! %s", nf_puzzle_warning(record->puzzle));
    for (size_t i = 0; i < record->field_count; i++)
        nfi_printf(out, " [%s=%s]", record->fields[i].name, record->fields[i].value);
    nfi_put_char(out, '\n');
}

static bool put_many(struct transcriber *transcriber, nf_reader *reader) {
    uint8_t boards[BATCH * CELLS], answers[BATCH * CELLS];
    size_t count = 0;
    uint64_t line = 0, step = 1, *wanted_line = transcriber->options.lines ? &line : NULL;
    uint8_t *wanted_answers = transcriber->options.answers ? answers : NULL;
    if (transcriber->way == IN_BULK)
        nf_read_many(transcriber->context, reader, boards, wanted_answers, BATCH, &count,
                     wanted_line);
    else
        nf_read_boards(transcriber->context, reader, boards, wanted_answers, BATCH, &count,
                       wanted_line, &step);
    transcriber->records += count;
    transcriber->bulk_records += count;
    for (size_t i = 0; i < count; i++) {
        if (transcriber->options.lines)
            nfi_printf(transcriber->out, "%llu ", (unsigned long long)line + i * step);
        nf_write_cells(transcriber->context, NULL, boards + i * CELLS, CELLS, transcriber->out);
        if (transcriber->options.answers)
            put_answer(transcriber, NULL, answers + i * CELLS);
        nfi_put_char(transcriber->out, '\n');
    }
    return count > 0;
}

/* False at the end. */
static bool put_next(struct transcriber *transcriber, nf_reader *reader) {
    if (transcriber->way >= IN_BULK && put_many(transcriber, reader))
        return true;
    const nf_record *record = NULL;
    nf_status status = nf_read(transcriber->context, reader, &record);
    transcriber->records += status == NF_OK && record;
    if (status == NF_OK && record)
        put_record(transcriber, record);
    if (status != NF_OK && status != NF_END)
        nfi_printf(transcriber->out, "! %s\n", nf_error_message(transcriber->context));
    return status == NF_OK;
}

/* Splits off a few parts and reads them. Returns false if there were none. */
static bool put_parts_ahead(struct transcriber *transcriber, nf_reader *reader, nf_reader **parts,
                            size_t bytes) {
    nf_context *context = transcriber->context;
    uint64_t records[PARTS];
    int count = 0;
    for (bool split = true; split && count < PARTS; count += split) {
        nf_reader_split(context, reader, parts[count], bytes, &split);
        if (!split)
            nf_reader_split_ahead(context, reader, parts[count], bytes, &split);
    }
    for (int i = count - 1; i >= 0; i--)
        nf_reader_survey(context, parts[i], &records[i]);
    for (int i = 0; i < count; i++) {
        bool stands = false;
        size_t before = transcriber->records;
        nf_reader_confirm(context, reader, parts[i], &stands);
        while (put_next(transcriber, parts[i])) {
        }
        if (transcriber->records - before != (stands ? records[i] : 0))
            nfi_put(transcriber->out, "! the survey miscounted\n");
    }
    return count > 0;
}

static size_t length_of(const char *text) {
    return text ? strlen(text) : 0;
}

static void configure(nf_reader *reader, struct read_options options) {
    nf_reader_set_format(NULL, reader, options.format);
    nf_reader_set_symbols(NULL, reader, options.symbols, length_of(options.symbols));
    nf_reader_set_column(NULL, reader, options.column, length_of(options.column));
    nf_reader_set_answer_column(NULL, reader, options.answer_column,
                                length_of(options.answer_column));
    nf_reader_set_encoding(NULL, reader, options.encoding, length_of(options.encoding));
    nf_reader_set_box(NULL, reader, options.box_rows, options.box_columns);
    nf_reader_set_rules(NULL, reader, options.rules);
    nf_reader_keep_fields(NULL, reader, options.fields);
    nf_reader_name_flags(NULL, reader, options.flags);
}

size_t transcribe(const char *text, size_t length, struct read_options options, enum way way,
                  nf_buffer *out) {
    struct transcriber transcriber = {nf_context_new(), options, way, out, 0, 0};
    size_t step = options.step ? options.step : way == IN_CHUNKS ? 7 : 200;
    struct chunked_source source = {text, length, way == IN_CHUNKS ? step : 2 * step, false};
    nf_reader *reader = nf_reader_new(), *parts[PARTS];
    for (int i = 0; i < PARTS; i++)
        parts[i] = nf_reader_new();
    if (way == IN_BULK) /* the other ways have the widest kernel */
        nf_set_option(transcriber.context, NF_OPTION_KERNEL, NF_KERNEL_PORTABLE);
    configure(reader, options);
    if (way == IN_CHUNKS || way == PIPED_PARTS)
        nf_reader_open(NULL, reader, read_in_chunks, &source);
    else
        nf_reader_open_text(NULL, reader, text, length);
    nf_buffer_clear(out);
    for (bool split = false, more = true; more;) {
        if (way == PARTS_AHEAD && put_parts_ahead(&transcriber, reader, parts, step))
            continue;
        if (way == IN_PARTS || way == PIPED_PARTS)
            nf_reader_split(transcriber.context, reader, parts[0], step, &split);
        while (split && put_next(&transcriber, parts[0])) {
        }
        more = split || put_next(&transcriber, reader);
    }
    for (int i = 0; i < PARTS; i++)
        nf_reader_free(parts[i]);
    nf_reader_free(reader);
    nf_context_free(transcriber.context);
    return transcriber.bulk_records;
}
