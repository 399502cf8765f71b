/* A window of UTF-8 on the input. Layouts only look through it, and never wait: one that needs to
 * see past its end marks the input as starved, and is run again once more has come. */
#ifndef NINEFOLD_TEXT_SCAN_INPUT_H
#define NINEFOLD_TEXT_SCAN_INPUT_H

#include "base/buffer.h"
#include "text/scan/span.h"
#include "text/scan/unicode.h"

enum { POLL_BYTES = 1 << 20 };

/* A line and a column, from 1. */
struct place {
    uint64_t line;
    uint64_t column;
};

struct input {
    struct span unread;
    bool ended;   /* nothing follows the window */
    bool starved; /* a layout ran into the window's end */
    bool waiting; /* the source said NF_READ_LATER */

    /* Lines are counted only when a place is wanted: `counted` is at `place`, and may lag far
     * behind in text that is in memory. */
    const char *counted;
    struct place place;

    nf_read_fn *read;
    void *user;
    struct span text;   /* all of it, if it is in memory */
    struct span source; /* text in memory that has yet to be recoded */
    struct encoding encoding;
    bool opened;   /* the encoding is known */
    nf_buffer raw; /* bytes that are not yet UTF-8 */
    char *memory;  /* holds the window, unless that is the caller's text */
    size_t capacity;
};

void nfi_input_open(struct input *input, nf_read_fn *read, void *user);
void nfi_input_open_text(struct input *input, struct span text);
void nfi_input_release(struct input *input);

/* Reads once more, making room for a window of `wanted` bytes. The window may move. */
nf_status nfi_input_fill(nf_context *context, struct input *input, size_t wanted);

/* The start of the window, for a step that passes over text without needing it whole. */
static inline struct span next_stretch(const struct input *input, bool *last) {
    struct span text = input->unread;
    *last = input->ended && span_length(text) <= POLL_BYTES;
    return (struct span){text.at, span_length(text) > POLL_BYTES ? text.at + POLL_BYTES : text.end};
}

/* Where the window starts. */
struct place nfi_input_place(nf_context *context, struct input *input);

/* The place that `text`, which starts at `from`, leads to. */
struct place nfi_place_after(const nf_context *context, struct place from, struct span text);

/* Makes the window as far as `cut`, which starts a line, the whole input of `part`. */
nf_status nfi_input_split(nf_context *context, struct input *input, const char *cut,
                          struct input *part, bool same_text);

#endif
