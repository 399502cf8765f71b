/* Everything that a reader gives for some text, written out, by each of the ways to read. */
#ifndef NINEFOLD_TESTS_TRANSCRIPT_H
#define NINEFOLD_TESTS_TRANSCRIPT_H

#include "ninefold.h"

enum way {
    AT_ONCE,     /* nf_read() on text in memory */
    IN_CHUNKS,   /* a few bytes at a time, with NF_READ_LATER between them */
    IN_BULK,     /* nf_read_many() wherever it will */
    IN_PARTS,    /* nf_reader_split() on text in memory, and then in bulk */
    PIPED_PARTS, /* and on a stream */
    PARTS_AHEAD, /* several parts at a time, also on a guess; each is surveyed and confirmed */
    WAY_COUNT,
};

struct read_options {
    nf_format format;
    const char *symbols, *column, *answer_column, *encoding;
    int box_rows, box_columns;
    uint32_t rules;
    bool flags;    /* messages name the command's flags */
    bool fields;   /* write them as [name=value] */
    bool answers;  /* write them after " => " */
    bool warnings; /* write them after " ! " */
    bool lines;    /* write each puzzle's line number before it */
    size_t step;   /* bytes in a chunk or a part; 0 for a few */
    char unused;   /* lets a macro leave every other member out */
};

/* Returns how many records came in bulk. It writes a line for each record: the line form, or
 * "LINE:COLUMN: cause". A last line that starts with "!" is an error about the whole input. */
size_t transcribe(const char *text, size_t length, struct read_options options, enum way way,
                  nf_buffer *out);

#endif
