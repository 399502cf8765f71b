/* One INPUT of the command line, with the library's reader that parses it. It may be a file,
 * standard input or a typed puzzle, or a part that was cut from one of these for another thread. */
#ifndef NINEFOLD_CLI_IO_INPUT_H
#define NINEFOLD_CLI_IO_INPUT_H

#include "ninefold.h"

struct input_file {
    nf_reader *reader; /* it lasts from one input to the next */
    const char *name;  /* for messages; NULL if nothing is open */

    /* The text comes from one of these. A part of a stream has none, since its reader has a
     * copy. */
    const char *typed;
    struct input_stream *stream;
    struct mapped_file *mapping;
    size_t released; /* the offset in the mapping up to which its pages have been released */
};

/* Returns false and sets errno if it cannot be opened. `encoding` is a name that the library knows,
 * or NULL. It does not apply to a typed puzzle, which is UTF-8 like every argument. */
bool input_open(struct input_file *input, const char *argument, const char *encoding, bool may_map);
void input_close(struct input_file *input);

/* Opens `part` on about `bytes` of whole records, if the input is at a place where it can. Sets
 * *guessed if the part must be confirmed; see nf_reader_split_ahead(). */
nf_status input_split(nf_context *context, struct input_file *input, struct input_file *part,
                      size_t bytes, bool *guessed);

/* Releases the mapped pages that have been read, if there are enough of them. */
void input_release_passed(struct input_file *input);

/* How many of the file's own bytes have been read or handed out. */
uint64_t input_position(const struct input_file *input);

/* Writes why the whole input failed into `cause`, and returns the name to print before it. */
const char *input_failure(nf_context *context, const struct input_file *input, nf_status status,
                          char *cause, size_t capacity);

#endif
