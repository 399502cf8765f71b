/* What the other public calls need of reader.c. */
#ifndef NINEFOLD_TEXT_READER_H
#define NINEFOLD_TEXT_READER_H

#include "text/scan/record.h"

/* Frees what a reader points to, for a reader that is part of something else. */
void nfi_reader_release(void *memory);

/* Forgets what was detected, once the reader's input has been opened. */
nf_status nfi_reader_start(nf_reader *reader);

/* Reads more input, into a window of `wanted` bytes, if the window does not hold a whole line. */
nf_status nfi_fetch_if_no_line(nf_context *context, nf_reader *reader, size_t wanted);

/* Whether each line ahead is a record of a list or a table. */
static inline bool reads_lines(const nf_reader *reader) {
    const struct detect_state *detected = &reader->detected;
    return reader->open && (detected->stage == IN_LIST || detected->stage == IN_TABLE) &&
           !detected->in_long_line && !detected->fenced && !detected->nesting.depth &&
           !detected->nesting.skipping && reader->settings.format != NF_FORMAT_QQWING;
}

#endif
