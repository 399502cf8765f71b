#include "text/scan/input.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/context.h"
#include "text/scan/kernels/kernel.h"

enum { READ_BYTES = 65536 };

static void restart(struct text_input *input, struct span window) {
    nf_buffer_clear(&input->raw);
    nf_buffer_clear(&input->decoded);
    nfi_decoder_close(&input->decoder);
    *input = (struct text_input){.unread = window,
                                 .counted = window.at,
                                 .position = {1, 1},
                                 .raw = input->raw,
                                 .decoded = input->decoded,
                                 .memory = input->memory,
                                 .capacity = input->capacity};
}

void nfi_input_open(struct text_input *input, const struct encoding_name *named, nf_read_fn *read,
                    void *user) {
    restart(input, span_of(""));
    input->encoding = *named;
    input->read = read;
    input->user = user;
}

static ptrdiff_t read_source(void *user, char *bytes, size_t capacity) {
    struct span *source = user;
    size_t length = span_length(*source) < capacity ? span_length(*source) : capacity;
    memcpy(bytes, source->at, length);
    source->at += length;
    return (ptrdiff_t)length;
}

void nfi_input_open_text(struct text_input *input, const struct encoding_name *named,
                         struct span text) {
    if (nfi_choose_encoding(text, named->text) || nfi_declared_encoding(text).text[0]) {
        nfi_input_open(input, named, read_source, &input->source);
        input->text = input->source = text;
        return;
    }
    struct span window = text;
    take_word(&window, BYTE_ORDER_MARK);
    restart(input, window);
    input->text = text;
    input->ended = input->opened = true;
}

void nfi_input_release(struct text_input *input) {
    nfi_decoder_close(&input->decoder);
    nfi_buffer_release(&input->raw);
    nfi_buffer_release(&input->decoded);
    free(input->memory);
}

/* ---- Positions ------------------------------------------------------------------------------- */

struct text_position nfi_position_after(const nf_context *context, struct text_position from,
                                        struct span text) {
    struct text_position to = {from.line + text_kernel(context)->count_lines(text), 1};
    const char *at = to.line == from.line ? text.at : text.end;
    while (at > text.at && at[-1] != '\n' && at[-1] != '\r')
        at--;
    if (at == text.at)
        to.column = from.column;
    for (; at < text.end; at++)
        to.column += (*at & 0xc0) != 0x80;
    return to;
}

struct text_position nfi_input_position(nf_context *context, struct text_input *input) {
    assert(input->counted <= input->unread.at);
    while (input->counted != input->unread.at) {
        struct span passed = {input->counted, input->unread.at};
        if (span_length(passed) > POLL_BYTES) {
            passed.end = passed.at + POLL_BYTES;
            if (context)
                nfi_poll(context);
        }
        input->position = nfi_position_after(context, input->position, passed);
        if (last_of(passed) == '\r' &&
            first_of((struct span){passed.end, input->unread.end}) == '\n')
            input->position.line--; /* a CRLF was cut in two, and its LF will be counted next */
        input->counted = passed.end;
    }
    return input->position;
}

/* ---- Filling -------------------------------------------------------------------------------- */

/* Moves `text`, which may lie in the input's own memory, to the start of that memory and makes it
 * the window, with room for `more` bytes after it. */
static bool move_window(struct text_input *input, struct span text, size_t more) {
    size_t length = span_length(text);
    char *old = NULL;
    if (length + more > input->capacity) {
        size_t capacity = length * 2 + more;
        char *memory = malloc(capacity);
        if (!memory)
            return false;
        old = input->memory;
        input->memory = memory;
        input->capacity = capacity;
    }
    if (text.at != input->memory)
        memmove(input->memory, text.at, length);
    free(old);
    input->unread = (struct span){input->memory, input->memory + length};
    input->counted = input->memory;
    return true;
}

static nf_status read_into(nf_context *context, struct text_input *input, char *bytes,
                           size_t *length) {
    ptrdiff_t got = input->read(input->user, bytes, *length);
    input->waiting = got == NF_READ_LATER;
    input->ended = got == 0;
    if (!input->waiting && (got < 0 || (size_t)got > *length))
        return nfi_fail(context, NF_ERROR_IO, "the input could not be read");
    *length = input->waiting ? 0 : (size_t)got;
    return NF_OK;
}

static nf_status open_decoder(nf_context *context, struct text_input *input, struct span start) {
    struct encoding_name named = input->encoding;
    const char *chosen = nfi_choose_encoding(start, named.text);
    input->opened = true;
    if (chosen && !nfi_decoder_open(&input->decoder, chosen))
        return nfi_fail(context, NF_ERROR_UNSUPPORTED,
                        "this system cannot decode %s; save the text as UTF-8", chosen);
    /* A declared name that the system lacks is passed over, since boards are ASCII in most. */
    struct encoding_name declared = nfi_declared_encoding(start);
    if (!chosen && declared.text[0])
        nfi_decoder_open(&input->decoder, declared.text);
    if (chosen && named.text[0])
        snprintf(input->encoding.text, sizeof input->encoding.text, "%s", chosen);
    return NF_OK;
}

/* Adds text to the end of the window, without the byte-order mark that may start the input. */
static bool append(struct text_input *input, struct span text) {
    if (!input->begun && !is_empty(text)) {
        input->begun = true;
        take_word(&text, BYTE_ORDER_MARK);
    }
    if (!move_window(input, input->unread, span_length(text)))
        return false;
    memcpy(input->memory + span_length(input->unread), text.at, span_length(text));
    input->unread.end += span_length(text);
    return true;
}

/* The first bytes of a stream, which show its encoding, and all bytes that need decoding, are read
 * into `raw`. A character that is split between two reads waits there for its other bytes. */
static nf_status fill_by_decoding(nf_context *context, struct text_input *input) {
    nf_buffer *raw = &input->raw, *decoded = &input->decoded;
    size_t length = READ_BYTES / 2, held = raw->length;
    char *bytes = nfi_extend(raw, length);
    if (!bytes)
        return nfi_out_of_memory(context);
    raw->length = held;
    TRY(read_into(context, input, bytes, &length));
    raw->length += length;
    struct span text = {raw->text, raw->text + raw->length};
    if (!input->opened && nfi_needs_evidence(text) && !input->ended)
        return NF_OK;
    if (!input->opened)
        TRY(open_decoder(context, input, text));
    size_t taken = raw->length;
    if (input->decoder.handle) {
        /* Unless the encoding was named, half a character at the very end is dropped: it is usually
         * a newline that another program appended as one byte. */
        bool last = input->ended && input->encoding.text[0];
        nf_buffer_clear(decoded);
        taken = nfi_decode(&input->decoder, raw->text, raw->length, last, decoded);
        text.at = nf_buffer_text(decoded);
        text.end = text.at + decoded->length;
    }
    if (decoded->failed || !append(input, text))
        return nfi_out_of_memory(context);
    raw->length -= taken;
    memmove(raw->text, raw->text + taken, raw->length);
    return NF_OK;
}

nf_status nfi_input_fill(nf_context *context, struct text_input *input, size_t wanted) {
    assert(input->read && !input->ended);
    nfi_input_position(context, input);
    size_t held = span_length(input->unread);
    size_t more = wanted > held + READ_BYTES ? wanted - held : READ_BYTES;
    if (!move_window(input, input->unread, more))
        return nfi_out_of_memory(context);
    if (!input->opened || input->decoder.handle)
        return fill_by_decoding(context, input);
    TRY(read_into(context, input, input->memory + held, &more));
    input->unread.end += more;
    return NF_OK;
}

/* ---- Splitting ------------------------------------------------------------------------------ */

/* Splits input that is in the reader's own memory. If the part gets most of the window, the two
 * swap their memory, so that only the shorter piece is copied. */
static nf_status split_stream(nf_context *context, struct text_input *input, const char *cut,
                              struct text_input *part) {
    struct span taken = {input->unread.at, cut};
    struct text_position start = nfi_input_position(context, input);
    restart(part, span_of(""));
    part->ended = part->opened = true;
    bool swap = span_length(taken) >= (size_t)(input->unread.end - cut);
    if (!move_window(part, swap ? (struct span){cut, input->unread.end} : taken, 1))
        return nfi_out_of_memory(context);
    part->encoding = input->encoding;
    part->position = start;
    input->position = nfi_position_after(context, start, taken);
    input->unread.at = input->counted = cut;
    if (swap) {
        struct text_input old = *input;
        input->memory = part->memory;
        input->capacity = part->capacity;
        input->unread = part->unread;
        input->counted = part->counted;
        part->memory = old.memory;
        part->capacity = old.capacity;
        part->unread = taken;
        part->counted = taken.at;
    }
    return NF_OK;
}

/* The caller's text is split without being read or copied. If the part counted the lines of its
 * previous piece, counting goes on from there. */
nf_status nfi_input_split(nf_context *context, struct text_input *input, const char *cut,
                          struct text_input *part, bool same_text) {
    assert(cut > input->unread.at && cut <= input->unread.end);
    if (input->read || input->counted == input->memory)
        return split_stream(context, input, cut, part);
    if (same_text && part->counted > input->counted && part->counted <= input->unread.at) {
        input->counted = part->counted;
        input->position = part->position;
    }
    restart(part, (struct span){input->unread.at, cut});
    part->ended = part->opened = true;
    part->text = input->text;
    part->counted = input->counted;
    part->position = input->position;
    input->unread.at = cut;
    return NF_OK;
}
