/* Runs the layouts over the input, fetching more whenever one of them is starved. */
#include "text/reader.h"

#include <stdlib.h>

#include "text/detect/detect.h"
#include "text/scan/kernels/kernel.h"

enum { LARGE_WINDOW = 65536, LARGEST_SHARE = 1 << 26 };

nf_reader *nf_reader_new(void) {
    return calloc(1, sizeof(nf_reader));
}

void nfi_reader_release(void *memory) {
    nf_reader *reader = memory;
    nfi_input_release(&reader->input);
    free(reader->shadow);
    nf_reader_free(reader->inner);
    nfi_buffer_release(&reader->header);
    nfi_buffer_release(&reader->scratch);
    nfi_buffer_release(&reader->tree);
    nfi_buffer_release(&reader->draft.fields);
    nfi_buffer_release(&reader->field_list);
}

void nf_reader_free(nf_reader *reader) {
    if (reader)
        nfi_reader_release(reader);
    free(reader);
}

static nf_status start(nf_reader *reader) {
    reader->course = (struct course){.stage = SEEKING};
    reader->detector = &nfi_detector;
    reader->open = true;
    reader->inputs++;
    reader->whole = NULL;
    return NF_OK;
}

nf_status nf_reader_open(nf_context *context, nf_reader *reader, nf_read_fn *read, void *user) {
    REQUIRE(context, reader && read);
    nfi_input_open(&reader->input, read, user);
    return start(reader);
}

nf_status nf_reader_open_text(nf_context *context, nf_reader *reader, const char *text,
                              size_t length) {
    REQUIRE(context, reader && (text || length == 0));
    nfi_input_open_text(&reader->input, text ? (struct span){text, text + length} : span_of(""));
    return start(reader);
}

/* ---- One record at a time ------------------------------------------------------------------- */

static nf_status end_on_error(nf_reader *reader, nf_status status) {
    reader->open &= status == NF_OK;
    return status;
}

/* A long record is not tried again for every few bytes that come. */
static nf_status fetch(nf_context *context, nf_reader *reader, size_t wanted) {
    struct input *input = &reader->input;
    size_t held = span_length(input->unread);
    do
        TRY(end_on_error(reader, nfi_input_fill(context, input, wanted)));
    while (held > LARGE_WINDOW && span_length(input->unread) < held + held / 8 && !input->ended &&
           !input->waiting);
    return NF_OK;
}

static void clear_draft(nf_reader *reader) {
    struct draft *draft = &reader->draft;
    draft->made = draft->has_answer = false;
    draft->promised_rules = draft->keys_seen = 0;
    draft->field_count = draft->answer_field = 0;
    draft->answer_error[0] = '\0';
    draft->place = reader->taken = reader->input.unread.at;
    nf_buffer_clear(&draft->fields);
    nf_buffer_clear(&reader->scratch);
    nf_buffer_clear(&reader->tree);
    reader->input.starved = reader->out_of_memory = reader->hopeless = false;
}

static struct place locate(nf_context *context, nf_reader *reader) {
    struct span window = reader->input.unread;
    struct place start = nfi_input_place(context, &reader->input);
    const char *at = reader->draft.place;
    at = nfi_original(reader, (struct span){at, at}).at;
    if (at == window.at || (uintptr_t)at - (uintptr_t)window.at > span_length(window))
        return start;
    return nfi_place_after(context, start, (struct span){window.at, at});
}

static bool lend_fields(nf_reader *reader) {
    const struct draft *draft = &reader->draft;
    nf_buffer_clear(&reader->field_list);
    nf_field *fields = (void *)nfi_extend(&reader->field_list, draft->field_count * sizeof *fields);
    if (!fields)
        return false;
    const char *at = draft->fields.text;
    for (size_t i = 0; i < draft->field_count; i++) {
        fields[i] = (nf_field){at, at + strlen(at) + 1};
        at = fields[i].value + strlen(fields[i].value) + 1;
    }
    reader->record.fields = fields;
    reader->record.field_count = draft->field_count;
    reader->record.answer_field = draft->answer_field ? &fields[draft->answer_field - 1] : NULL;
    return true;
}

static bool lend_record(nf_context *context, nf_reader *reader) {
    struct draft *draft = &reader->draft;
    struct place place = locate(context, reader);
    bool good = draft->status == NF_OK;
    reader->record = (nf_record){
        .line = place.line,
        .column = place.column,
        .status = draft->status,
        .error = good ? NULL : draft->why.message,
        .puzzle = good ? &draft->puzzle : NULL,
        .answer = good && draft->has_answer ? draft->answer : NULL,
        .answer_error = good && draft->answer_error[0] ? draft->answer_error : NULL,
    };
    return !draft->field_count || lend_fields(reader);
}

static nf_status finish(nf_context *context, nf_reader *reader) {
    reader->open = false;
    if (reader->course.has_records)
        return NF_END;
    nf_format format = reader->settings.format;
    if (!reader->course.has_text)
        return nfi_fail(context, NF_ERROR_SYNTAX, "no puzzle found: the input is empty");
    if (format != NF_FORMAT_AUTO)
        return nfi_fail(context, NF_ERROR_SYNTAX, "no puzzle found in the format %s",
                        nf_format_name(format));
    return nfi_fail(context, NF_ERROR_SYNTAX, "no puzzle found");
}

static bool ran_out_of_memory(const nf_reader *reader) {
    return reader->out_of_memory || reader->draft.fields.failed || reader->header.failed ||
           reader->scratch.failed || reader->tree.failed;
}

nf_status nf_read(nf_context *context, nf_reader *reader, const nf_record **record) {
    REQUIRE(context, reader && record);
    struct input *input = &reader->input;
    size_t passed = 0;
    for (*record = NULL; reader->open;) {
        struct course before = reader->course;
        clear_draft(reader);
        bool took = nfi_take_next(reader);
        if (ran_out_of_memory(reader))
            return end_on_error(reader, nfi_out_of_memory(context));
        if (input->starved) {
            reader->course = before;
            TRY(fetch(context, reader, 0));
            if (input->waiting)
                return NF_OK;
            continue;
        }
        if (reader->hopeless)
            return end_on_error(
                reader, nfi_fail(context, reader->draft.status, "%s", reader->draft.why.message));
        if (!took)
            return finish(context, reader);
        if (reader->draft.made && !lend_record(context, reader))
            return end_on_error(reader, nfi_out_of_memory(context));
        passed += (size_t)(reader->taken - input->unread.at);
        input->unread.at = reader->taken;
        if (reader->draft.made) {
            *record = &reader->record;
            return NF_OK;
        }
        if (passed >= POLL_BYTES && context) {
            nfi_poll(context);
            passed = 0;
        }
    }
    return NF_END;
}

uint64_t nf_reader_offset(const nf_reader *reader) {
    const struct input *input = reader ? &reader->input : NULL;
    if (!input || !input->text.at)
        return 0;
    return (uint64_t)((input->read ? input->source.at : input->unread.at) - input->text.at);
}

/* ---- Many at a time ------------------------------------------------------------------------- */

static bool reads_lines(const nf_reader *reader) {
    const struct course *course = &reader->course;
    return reader->open && (course->stage == IN_LIST || course->stage == IN_TABLE) &&
           !course->in_long_line && !course->fenced && !course->nesting.depth &&
           !course->nesting.passing && reader->settings.format != NF_FORMAT_QQWING;
}

static bool reads_plainly(const struct settings *settings) {
    return !settings->keep_fields && !settings->rules && !settings->symbols[0] &&
           (!settings->box_rows || (settings->box_rows == 3 && settings->box_columns == 3));
}

/* Reads once, if not even a line is in the window. */
static nf_status fetch_if_drained(nf_context *context, nf_reader *reader, size_t wanted) {
    struct input *input = &reader->input;
    struct line line;
    input->starved = false;
    if (!input->ended)
        nfi_line_at(reader, input->unread.at, &line);
    return input->starved ? fetch(context, reader, wanted) : NF_OK;
}

nf_status nf_read_many(nf_context *context, nf_reader *reader, uint8_t *boards, uint8_t *answers,
                       size_t capacity, size_t *count, uint64_t *line) {
    REQUIRE(context, reader && count && (boards || capacity == 0));
    struct input *input = &reader->input;
    *count = 0;
    if (!reads_lines(reader) || !reads_plainly(&reader->settings))
        return NF_OK;
    TRY(fetch_if_drained(context, reader, 0));
    if (line)
        *line = nfi_input_place(context, input).line;
    bool counting = input->counted == input->unread.at;
    *count = text_kernel(context)->take_plain(&reader->course, &input->unread, boards, answers,
                                              capacity);
    if (counting && *count) {
        input->counted = input->unread.at;
        input->place = (struct place){input->place.line + *count, 1};
    }
    return NF_OK;
}

/* ---- Sharing out ---------------------------------------------------------------------------- */

/* The end of the line that starts `text`, if that line is a record whatever came before it. */
static const char *end_of_record(nf_reader *reader, struct span text) {
    struct input whole = reader->input;
    struct line line;
    reader->input.unread = text;
    bool alone =
        nfi_line_at(reader, text.at, &line) && line.whole && nfi_stands_alone(reader, &line);
    reader->input = whole;
    return alone ? line.next : NULL;
}

/* The end of a record near `bytes` into the window, or NULL. */
static const char *find_cut(nf_reader *reader, size_t bytes) {
    enum { TRIES = 16 };
    struct span window = reader->input.unread;
    if (bytes >= span_length(window) && reader->input.ended)
        return is_empty(window) ? NULL : window.end;
    const char *at = bytes < span_length(window) ? window.at + bytes : window.end, *cut = NULL;
    for (int tries = 0; tries < TRIES && at > window.at && !cut; tries++) {
        at--;
        while (at > window.at && at[-1] != '\n')
            at--;
        cut = end_of_record(reader, (struct span){at, window.end});
    }
    return cut;
}

nf_status nf_reader_split(nf_context *context, nf_reader *reader, nf_reader *part, size_t bytes,
                          bool *split) {
    REQUIRE(context, reader && part && split && part != reader);
    *split = false;
    if (!reads_lines(reader))
        return NF_OK;
    bytes = bytes < LARGEST_SHARE ? bytes : LARGEST_SHARE;
    TRY(fetch_if_drained(context, reader, bytes));
    const char *cut = find_cut(reader, bytes);
    if (!cut)
        return NF_OK;
    nf_buffer *header = &part->header;
    nf_buffer_clear(header);
    if (reader->course.stage == IN_TABLE)
        nf_buffer_append(header, reader->header.text, reader->header.length);
    TRY(nfi_buffer_status(context, header));
    bool same_text = part->whole == reader && part->whole_input == reader->inputs;
    part->open = false;
    TRY(nfi_input_split(context, &reader->input, cut, &part->input, same_text));
    start(part);
    part->whole = reader;
    part->whole_input = reader->inputs;
    part->settings = reader->settings;
    part->course = reader->course;
    *split = true;
    return NF_OK;
}
