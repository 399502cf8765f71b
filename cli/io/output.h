/* Where the results go: standard output, or the file of -o. A failed write ends the program. */
#ifndef NINEFOLD_CLI_IO_OUTPUT_H
#define NINEFOLD_CLI_IO_OUTPUT_H

#include <stdbool.h>
#include <stddef.h>

struct output_file {
    int file;
    const char *name; /* for messages */
    bool regular;     /* it is a file, and not a pipe or a device */
    bool terminal;
    bool color; /* colour is shown and wanted; only then do escape codes reach a terminal */
};

/* Whether writing to `path` would overwrite `input`. NULL and "-" are the standard streams. */
bool output_overwrites(const char *path, const char *input);

/* A file that exists is not written to, but replaced at the end. See draft.h. */
void output_open(struct output_file *output, const char *path);

/* A file or a pipe gets the text as it is. A terminal gets no stray control characters. */
void output_write(const struct output_file *output, const char *text, size_t length);

/* Unless `keep` is true, a file that existed stays as it was, and a new one is deleted if it is
 * empty. The same happens if the program ends before this call. */
void output_close(struct output_file *output, bool keep);

/* Whether a write is under way, which lasts long if a pager is waiting for a key. */
bool output_is_busy(void);

/* Gives a write that is under way a moment to end and allows no more, so that no line is cut. */
void output_block_writes(void);

#endif
