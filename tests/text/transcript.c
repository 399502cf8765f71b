#include "transcript.h"

#include <string.h>

#include "base/buffer.h"

enum { BATCH = 5, CELLS = 81 };

struct source {
    const char *text;
    size_t left, step;
    bool rested;
};

struct scribe {
    nf_context *context;
    struct how how;
    bool bulk;
    nf_buffer *out;
};

static ptrdiff_t read_dribs(void *user, char *bytes, size_t capacity) {
    struct source *source = user;
    source->rested = !source->rested;
    if (source->rested)
        return NF_READ_LATER;
    size_t length = source->step < source->left ? source->step : source->left;
    length = length < capacity ? length : capacity;
    memcpy(bytes, source->text, length);
    source->text += length;
    source->left -= length;
    return (ptrdiff_t)length;
}

static void put_answer(const struct scribe *scribe, const nf_puzzle *puzzle, const uint8_t *cells) {
    size_t size = puzzle ? (size_t)nf_puzzle_size(puzzle) : 9;
    nfi_put(scribe->out, " => ");
    nf_write_cells(scribe->context, puzzle, cells, size * size, scribe->out);
}

static void put_record(const struct scribe *scribe, const nf_record *record) {
    nf_buffer *out = scribe->out;
    unsigned long long line = record->line, column = record->column;
    if (record->status != NF_OK)
        nfi_printf(out, "%llu:%llu: %s", line, column, record->error);
    else if (scribe->how.lines)
        nfi_printf(out, "%llu ", line);
    if (record->puzzle)
        nf_write_line(scribe->context, record->puzzle, out);
    if (scribe->how.answers && record->answer)
        put_answer(scribe, record->puzzle, record->answer);
    if (scribe->how.answers && record->answer_error)
        nfi_printf(out, " => %s", record->answer_error);
    for (size_t i = 0; i < record->field_count; i++)
        nfi_printf(out, " [%s=%s]", record->fields[i].name, record->fields[i].value);
    nfi_put_char(out, '\n');
}

static bool put_many(const struct scribe *scribe, nf_reader *reader) {
    uint8_t boards[BATCH * CELLS], answers[BATCH * CELLS];
    size_t count = 0;
    uint64_t line = 0;
    nf_read_many(scribe->context, reader, boards, scribe->how.answers ? answers : NULL, BATCH,
                 &count, scribe->how.lines ? &line : NULL);
    for (size_t i = 0; i < count; i++) {
        if (scribe->how.lines)
            nfi_printf(scribe->out, "%llu ", (unsigned long long)line + i);
        nf_write_cells(scribe->context, NULL, boards + i * CELLS, CELLS, scribe->out);
        if (scribe->how.answers)
            put_answer(scribe, NULL, answers + i * CELLS);
        nfi_put_char(scribe->out, '\n');
    }
    return count > 0;
}

/* False at the end. */
static bool put_next(const struct scribe *scribe, nf_reader *reader) {
    if (scribe->bulk && put_many(scribe, reader))
        return true;
    const nf_record *record = NULL;
    nf_status status = nf_read(scribe->context, reader, &record);
    if (status == NF_OK && record)
        put_record(scribe, record);
    if (status != NF_OK && status != NF_END)
        nfi_printf(scribe->out, "! %s\n", nf_error_message(scribe->context));
    return status == NF_OK;
}

static size_t length_of(const char *text) {
    return text ? strlen(text) : 0;
}

static void configure(nf_reader *reader, struct how how) {
    nf_reader_set_format(NULL, reader, how.format);
    nf_reader_set_symbols(NULL, reader, how.symbols, length_of(how.symbols));
    nf_reader_set_column(NULL, reader, how.column, length_of(how.column));
    nf_reader_set_answer_column(NULL, reader, how.answer_column, length_of(how.answer_column));
    nf_reader_set_box(NULL, reader, how.box_rows, how.box_columns);
    nf_reader_set_rules(NULL, reader, how.rules);
    nf_reader_keep_fields(NULL, reader, how.fields);
    nf_reader_name_flags(NULL, reader, how.flags);
}

void transcribe(const char *text, size_t length, struct how how, enum way way, nf_buffer *out) {
    struct scribe scribe = {nf_context_new(), how, way >= IN_BULK, out};
    size_t step = how.step ? how.step : way == IN_DRIBS ? 7 : 200;
    struct source source = {text, length, way == IN_DRIBS ? step : 2 * step, false};
    nf_reader *reader = nf_reader_new(), *part = nf_reader_new();
    if (way == IN_BULK) /* the other ways have the widest kernel */
        nf_set_option(scribe.context, NF_OPTION_KERNEL, NF_KERNEL_PORTABLE);
    configure(reader, how);
    if (way == IN_DRIBS || way == PIPED_PARTS)
        nf_reader_open(NULL, reader, read_dribs, &source);
    else
        nf_reader_open_text(NULL, reader, text, length);
    nf_buffer_clear(out);
    for (bool split = false, more = true; more;) {
        if (way >= IN_PARTS)
            nf_reader_split(scribe.context, reader, part, step, &split);
        while (split && put_next(&scribe, part)) {
        }
        more = split || put_next(&scribe, reader);
    }
    nf_reader_free(part);
    nf_reader_free(reader);
    nf_context_free(scribe.context);
}
