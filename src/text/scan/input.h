/* The input as a window of UTF-8 text that moves along it, so that memory stays bounded. Code that
 * reads a format only looks at the window and never waits. If it needs to see past the end, it sets
 * `needs_more`, and nf_read() runs it again once more text has come. */
#ifndef NINEFOLD_TEXT_SCAN_INPUT_H
#define NINEFOLD_TEXT_SCAN_INPUT_H

#include "base/buffer.h"
#include "text/scan/encoding.h"
#include "text/scan/unicode.h"

/* The caller's poll function runs about once for every so many bytes that are skipped. */
enum { POLL_BYTES = 1 << 20 };

/* A line and a column, from 1. */
struct text_position {
    uint64_t line;
    uint64_t column;
};

struct text_input {
    struct span unread;
    bool ended;      /* nothing follows the window */
    bool needs_more; /* a format ran into the window's end */
    bool waiting;    /* the source said NF_READ_LATER */

    /* Lines are counted only when a position is wanted. `position` is that of the text at
     * `counted`, which may lag far behind the window when the whole input is in memory. */
    const char *counted;
    struct text_position position;

    nf_read_fn *read;
    void *user;
    struct span text;   /* all of it, if it is in memory */
    struct span source; /* text in memory that has yet to be decoded */
    /* Empty unless the caller named an encoding. Bytes that are invalid in it are then errors. */
    struct encoding_name encoding;
    bool opened;            /* the encoding has been chosen */
    bool begun;             /* some text has come, so a byte-order mark no longer can */
    struct decoder decoder; /* closed if the input is read as it is */
    nf_buffer raw;          /* bytes that have yet to be decoded */
    nf_buffer decoded;      /* the decoder's last output */
    char *memory;           /* holds the window, unless that is the caller's text */
    size_t capacity;
};

/* Both start a new input. `named` is the encoding that the caller set, which may be empty. */
void nfi_input_open(struct text_input *input, const struct encoding_name *named, nf_read_fn *read,
                    void *user);
void nfi_input_open_text(struct text_input *input, const struct encoding_name *named,
                         struct span text);
void nfi_input_release(struct text_input *input);

/* Reads once more, making room for a window of `wanted` bytes. The window may move. */
nf_status nfi_input_fill(nf_context *context, struct text_input *input, size_t wanted);

/* At most POLL_BYTES from the start of the window, for skipping a long text in steps. Sets *last if
 * nothing follows them. */
static inline struct span next_chunk(const struct text_input *input, bool *last) {
    struct span text = input->unread;
    *last = input->ended && span_length(text) <= POLL_BYTES;
    return (struct span){text.at, span_length(text) > POLL_BYTES ? text.at + POLL_BYTES : text.end};
}

/* The line and column at which the window starts. */
struct text_position nfi_input_position(nf_context *context, struct text_input *input);

/* The position just after `text`, which starts at the position `from`. */
struct text_position nfi_position_after(const nf_context *context, struct text_position from,
                                        struct span text);

/* Moves the window's text before `cut`, which starts a line, to be the whole input of `part`.
 * `same_text` says that `part` last held an earlier piece of this same input. */
nf_status nfi_input_split(nf_context *context, struct text_input *input, const char *cut,
                          struct text_input *part, bool same_text);

#endif
