/* The public calls that read one record at a time. Each runs detection on the input window, and
 * tries again with more input whenever the window was too short to decide. */
#include "text/reader.h"

#include <assert.h>
#include <stdlib.h>

#include "text/detect/detect.h"

enum {
    LARGE_WINDOW = 65536,
    TEMPLATE_WINDOW = 1 << 20, /* a template cannot take the last records of a window */
};

nf_reader *nf_reader_new(void) {
    return calloc(1, sizeof(nf_reader));
}

void nfi_reader_release(void *memory) {
    nf_reader *reader = memory;
    nfi_input_release(&reader->input);
    nfi_stray_decoder_release(&reader->strays);
    free(reader->folded);
    nf_reader_free(reader->embedded);
    nf_reader_free(reader->sampler);
    free(reader->layout);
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

nf_status nfi_reader_start(nf_reader *reader) {
    free(reader->layout);
    reader->layout = NULL;
    reader->template_use = (struct template_use){0};
    reader->detected = (struct detect_state){.stage = DETECTING};
    reader->detector = &nfi_detector;
    reader->open = true;
    reader->inputs++;
    reader->part = (struct part_state){0};
    return NF_OK;
}

nf_status nf_reader_open(nf_context *context, nf_reader *reader, nf_read_fn *read, void *user) {
    REQUIRE(context, reader && read);
    nfi_input_open(&reader->input, &reader->settings.encoding, read, user);
    return nfi_reader_start(reader);
}

nf_status nf_reader_open_text(nf_context *context, nf_reader *reader, const char *text,
                              size_t length) {
    REQUIRE(context, reader && (text || length == 0));
    nfi_input_open_text(&reader->input, &reader->settings.encoding,
                        text ? (struct span){text, text + length} : span_of(""));
    return nfi_reader_start(reader);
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

nf_status nfi_fetch_if_no_line(nf_context *context, nf_reader *reader, size_t wanted) {
    struct text_input *input = &reader->input;
    struct text_line line;
    input->needs_more = false;
    if (!input->ended)
        nfi_line_at(reader, input->unread.at, &line);
    return input->needs_more ? fetch(context, reader, wanted) : NF_OK;
}

static void clear_pending(nf_reader *reader) {
    struct pending_record *pending = &reader->pending;
    pending->made = pending->has_answer = pending->answer_is_empty = false;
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
        .answer_is_empty = good && pending->answer_is_empty && !pending->has_answer,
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
    reader->template_use.streak = 0;
    reader->open &= !(reader->part.guessed_end && is_empty(input->unread));
    for (*record = NULL; reader->open;) {
        struct detect_state before = reader->detected;
        clear_pending(reader);
        bool took = nfi_take_next(reader);
        if (ran_out_of_memory(reader))
            return end_on_error(reader, nfi_out_of_memory(context));
        if (input->needs_more) {
            reader->detected = before;
            TRY(fetch(context, reader, reader->layout ? TEMPLATE_WINDOW : 0));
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
        reader->record_start = input->unread.at;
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
