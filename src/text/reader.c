/* The public calls that read records. Each runs detection on the input window, and tries again with
 * more input whenever the window was too short to decide. */
#include "text/reader.h"

#include <assert.h>
#include <stdlib.h>

#include "text/detect/detect.h"
#include "text/scan/kernels/kernel.h"

enum { LARGE_WINDOW = 65536, LARGEST_PART = 1 << 26 };

nf_reader *nf_reader_new(void) {
    return calloc(1, sizeof(nf_reader));
}

void nfi_reader_release(void *memory) {
    nf_reader *reader = memory;
    nfi_input_release(&reader->input);
    nfi_stray_decoder_release(&reader->strays);
    free(reader->folded);
    nf_reader_free(reader->embedded);
    nf_context_free(reader->solver);
    nfi_buffer_release(&reader->header);
    nfi_buffer_release(&reader->scratch);
    nfi_buffer_release(&reader->tree);
    nfi_buffer_release(&reader->unescaped);
    nfi_buffer_release(&reader->comments);
    nfi_buffer_release(&reader->pending.fields);
    nfi_buffer_release(&reader->field_list);
}

void nf_reader_free(nf_reader *reader) {
    if (reader)
        nfi_reader_release(reader);
    free(reader);
}

static nf_status start(nf_reader *reader) {
    reader->detected = (struct detect_state){.stage = DETECTING};
    reader->detector = &nfi_detector;
    reader->open = true;
    reader->inputs++;
    reader->whole = NULL;
    return NF_OK;
}

nf_status nf_reader_open(nf_context *context, nf_reader *reader, nf_read_fn *read, void *user) {
    REQUIRE(context, reader && read);
    nfi_input_open(&reader->input, &reader->settings.encoding, read, user);
    return start(reader);
}

nf_status nf_reader_open_text(nf_context *context, nf_reader *reader, const char *text,
                              size_t length) {
    REQUIRE(context, reader && (text || length == 0));
    nfi_input_open_text(&reader->input, &reader->settings.encoding,
                        text ? (struct span){text, text + length} : span_of(""));
    return start(reader);
}

/* ---- One record at a time ------------------------------------------------------------------- */

static nf_status end_on_error(nf_reader *reader, nf_status status) {
    reader->open &= status == NF_OK;
    return status;
}

/* Reads more input. A large window must grow by an eighth, so that a long record is not parsed
 * again for every few bytes that come. */
static nf_status fetch(nf_context *context, nf_reader *reader, size_t wanted) {
    struct text_input *input = &reader->input;
    size_t held = span_length(input->unread);
    do
        TRY(end_on_error(reader, nfi_input_fill(context, input, wanted)));
    while (held > LARGE_WINDOW && span_length(input->unread) < held + held / 8 && !input->ended &&
           !input->waiting);
    return NF_OK;
}

static void clear_pending(nf_reader *reader) {
    struct pending_record *pending = &reader->pending;
    pending->made = pending->has_answer = false;
    pending->required_clues = pending->deferred_rules = pending->keys_seen = 0;
    pending->field_count = pending->answer_field = 0;
    pending->answer_error[0] = '\0';
    pending->doubtful_cells.at = NULL;
    pending->place = reader->taken = reader->input.unread.at;
    nf_buffer_clear(&pending->fields);
    nf_buffer_clear(&reader->scratch);
    nf_buffer_clear(&reader->tree);
    reader->input.needs_more = reader->out_of_memory = reader->fatal = false;
}

static struct text_position locate(nf_context *context, nf_reader *reader) {
    struct span window = reader->input.unread;
    struct text_position start = nfi_input_position(context, &reader->input);
    const char *at = reader->pending.place;
    at = nfi_original(reader, (struct span){at, at}).at;
    if (at == window.at || (uintptr_t)at - (uintptr_t)window.at > span_length(window))
        return start;
    return nfi_position_after(context, start, (struct span){window.at, at});
}

static bool lend_fields(nf_reader *reader) {
    const struct pending_record *pending = &reader->pending;
    nf_buffer_clear(&reader->field_list);
    nf_field *fields =
        (void *)nfi_extend(&reader->field_list, pending->field_count * sizeof *fields);
    if (!fields)
        return false;
    const char *at = pending->fields.text;
    for (size_t i = 0; i < pending->field_count; i++) {
        fields[i] = (nf_field){at, at + strlen(at) + 1};
        at = fields[i].value + strlen(fields[i].value) + 1;
    }
    reader->record.fields = fields;
    reader->record.field_count = pending->field_count;
    reader->record.answer_field = pending->answer_field ? &fields[pending->answer_field - 1] : NULL;
    return true;
}

static bool lend_record(nf_context *context, nf_reader *reader) {
    struct pending_record *pending = &reader->pending;
    struct text_position place = locate(context, reader);
    bool good = pending->status == NF_OK;
    assert(pending->answer_field <= pending->field_count);
    reader->record = (nf_record){
        .line = place.line,
        .column = place.column,
        .status = pending->status,
        .error = good ? NULL : pending->errors.message,
        .puzzle = good ? &pending->puzzle : NULL,
        .answer = good && pending->has_answer ? pending->answer : NULL,
        .answer_error = good && pending->answer_error[0] ? pending->answer_error : NULL,
    };
    return !pending->field_count || lend_fields(reader);
}

static nf_status finish(nf_context *context, nf_reader *reader) {
    reader->open = false;
    if (reader->detected.has_records)
        return NF_END;
    nf_format format = reader->settings.format;
    if (!reader->detected.has_text)
        return nfi_fail(context, NF_ERROR_SYNTAX, "no puzzle found: the input is empty");
    if (format != NF_FORMAT_AUTO)
        return nfi_fail(context, NF_ERROR_SYNTAX, "no puzzle found in the format %s",
                        nf_format_name(format));
    return nfi_fail(context, NF_ERROR_SYNTAX, "no puzzle found");
}

static bool ran_out_of_memory(const nf_reader *reader) {
    return reader->out_of_memory || reader->pending.fields.failed || reader->header.failed ||
           reader->scratch.failed || reader->tree.failed;
}

/* The decoder leaves U+FFFD in place of invalid bytes. If the caller named the encoding, text that
 * has one is a bad record, whatever it was read as. */
static void refuse_invalid_bytes(nf_reader *reader) {
    struct span taken = {reader->input.unread.at, reader->taken};
    const char *invalid = find_word(taken, REPLACEMENT_CHARACTER);
    if (invalid)
        nfi_end_record(reader,
                       nfi_refuse(reader, NF_ERROR_SYNTAX, invalid,
                                  "the bytes here are not valid %s", reader->input.encoding.text),
                       reader->taken);
}

nf_status nf_read(nf_context *context, nf_reader *reader, const nf_record **record) {
    REQUIRE(context, reader && record);
    struct text_input *input = &reader->input;
    size_t passed = 0;
    for (*record = NULL; reader->open;) {
        struct detect_state before = reader->detected;
        clear_pending(reader);
        bool took = nfi_take_next(reader);
        if (ran_out_of_memory(reader))
            return end_on_error(reader, nfi_out_of_memory(context));
        if (input->needs_more) {
            reader->detected = before;
            TRY(fetch(context, reader, 0));
            if (input->waiting)
                return NF_OK;
            continue;
        }
        if (reader->fatal)
            return end_on_error(reader, nfi_fail(context, reader->pending.status, "%s",
                                                 reader->pending.errors.message));
        if (!took)
            return finish(context, reader);
        assert(reader->taken >= input->unread.at && reader->taken <= input->unread.end);
        bool already_refused = before.in_long_line || before.nesting.skipping;
        if (input->encoding.text[0] && !already_refused)
            refuse_invalid_bytes(reader);
        if (reader->pending.made && !lend_record(context, reader))
            return end_on_error(reader, nfi_out_of_memory(context));
        passed += (size_t)(reader->taken - input->unread.at);
        input->unread.at = reader->taken;
        if (reader->pending.made) {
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
    const struct text_input *input = reader ? &reader->input : NULL;
    if (!input || !input->text.at)
        return 0;
    return (uint64_t)((input->read ? input->source.at : input->unread.at) - input->text.at);
}

bool nf_reader_cut_short(const nf_reader *reader) {
    return reader && reader->detected.cut_short;
}

/* ---- Many at a time ------------------------------------------------------------------------- */

static bool reads_lines(const nf_reader *reader) {
    const struct detect_state *detected = &reader->detected;
    return reader->open && (detected->stage == IN_LIST || detected->stage == IN_TABLE) &&
           !detected->in_long_line && !detected->fenced && !detected->nesting.depth &&
           !detected->nesting.skipping && reader->settings.format != NF_FORMAT_QQWING;
}

static bool reads_plainly(const struct reader_settings *settings) {
    return !settings->keep_fields && !settings->rules && !settings->symbols[0] &&
           (!settings->box_rows || (settings->box_rows == 3 && settings->box_columns == 3));
}

/* Reads more input if the window does not hold a whole line. */
static nf_status fetch_if_no_line(nf_context *context, nf_reader *reader, size_t wanted) {
    struct text_input *input = &reader->input;
    struct text_line line;
    input->needs_more = false;
    if (!input->ended)
        nfi_line_at(reader, input->unread.at, &line);
    return input->needs_more ? fetch(context, reader, wanted) : NF_OK;
}

nf_status nf_read_many(nf_context *context, nf_reader *reader, uint8_t *boards, uint8_t *answers,
                       size_t capacity, size_t *count, uint64_t *line) {
    REQUIRE(context, reader && count && (boards || capacity == 0));
    struct text_input *input = &reader->input;
    *count = 0;
    if (!reads_lines(reader) || !reads_plainly(&reader->settings))
        return NF_OK;
    TRY(fetch_if_no_line(context, reader, 0));
    if (line)
        *line = nfi_input_position(context, input).line;
    bool counting = input->counted == input->unread.at;
    *count = text_kernel(context)->take_plain(&reader->detected, &input->unread, boards, answers,
                                              capacity);
    if (counting && *count) {
        input->counted = input->unread.at;
        input->position = (struct text_position){input->position.line + *count, 1};
    }
    return NF_OK;
}

/* ---- Splitting the input among threads ------------------------------------------------------- */

/* The end of the line that starts `text`, if that line is a record whatever came before it. */
static const char *end_of_record(nf_reader *reader, struct span text) {
    struct text_input whole = reader->input;
    struct text_line line;
    reader->input.unread = text;
    bool alone =
        nfi_line_at(reader, text.at, &line) && line.whole && nfi_stands_alone(reader, &line);
    reader->input = whole;
    /* Any other line ending may be text inside a JSON string or a CSV field. */
    return alone && line.next[-1] == '\n' ? line.next : NULL;
}

/* Where a field opens that may still be open at the end of `text`, or NULL. In a list, the last
 * line shows that; see nfi_extend_list_row(). */
static const char *find_open_field(const nf_reader *reader, struct span text, const char *last) {
    if (reader->detected.stage == IN_TABLE)
        return nfi_find_open_quote(text, reader->detected.table.delimiter);
    text.at = last;
    const char *quote = nfi_find_open_quote(text, ',');
    return quote ? quote : nfi_find_open_quote(text, ';');
}

/* The end of a record near `bytes` into the window, or NULL. A line within a quoted field may look
 * like a whole row, so the search then goes on before that field. */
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
        const char *quote = cut ? find_open_field(reader, (struct span){window.at, cut}, at) : NULL;
        if (quote) {
            at = quote < at ? quote : at;
            cut = NULL;
        }
    }
    return cut;
}

nf_status nf_reader_split(nf_context *context, nf_reader *reader, nf_reader *part, size_t bytes,
                          bool *split) {
    REQUIRE(context, reader && part && split && part != reader);
    *split = false;
    if (!reads_lines(reader))
        return NF_OK;
    bytes = bytes < LARGEST_PART ? bytes : LARGEST_PART;
    TRY(fetch_if_no_line(context, reader, bytes));
    const char *cut = find_cut(reader, bytes);
    if (!cut)
        return NF_OK;
    nf_buffer *header = &part->header;
    nf_buffer_clear(header);
    if (reader->detected.stage == IN_TABLE)
        nf_buffer_append(header, reader->header.text, reader->header.length);
    TRY(nfi_buffer_status(context, header));
    bool same_text = part->whole == reader && part->whole_input == reader->inputs;
    part->open = false;
    TRY(nfi_input_split(context, &reader->input, cut, &part->input, same_text));
    start(part);
    part->whole = reader;
    part->whole_input = reader->inputs;
    part->settings = reader->settings;
    part->detected = reader->detected;
    *split = true;
    return NF_OK;
}
