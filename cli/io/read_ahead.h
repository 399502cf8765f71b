/* Calls a read function on a thread of its own, a little before the bytes are needed. */
#ifndef NINEFOLD_CLI_IO_READ_AHEAD_H
#define NINEFOLD_CLI_IO_READ_AHEAD_H

#include "ninefold.h"

struct read_ahead;

/* `read` must never return NF_READ_LATER. Returns NULL if the thread cannot start. */
struct read_ahead *read_ahead_start(nf_read_fn *read, void *user);
void read_ahead_stop(struct read_ahead *ahead);

/* Gives the bytes that `read` gave, and after them its end or its failure. */
ptrdiff_t read_ahead_take(struct read_ahead *ahead, char *bytes, size_t capacity);

#endif
