/* A large file of plain text, mapped into memory. Threads can then read their parts of it at the
 * same time, whereas with a stream they would have to wait for each other to copy it. */
#ifndef NINEFOLD_CLI_IO_MAPPING_H
#define NINEFOLD_CLI_IO_MAPPING_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

#include "platform/platform.h"

struct mapped_file {
    char *text;
    size_t length;
    int file;
    struct os_file_info info; /* from when it was mapped */
    atomic_bool changed;
    atomic_uint users, polls;
};

/* NULL if the file is better read as a stream. Otherwise the mapping closes the file. */
struct mapped_file *mapping_open(int file);

/* Counts one more user, each of which must close it. Both accept NULL. */
struct mapped_file *mapping_share(struct mapped_file *mapping);
void mapping_close(struct mapped_file *mapping);

/* Whether the file was written to since it was mapped. Only the first to find that is told. */
bool mapping_newly_changed(struct mapped_file *mapping);

/* Mapped pages count as the process's memory, so these release them. The first is for when the text
 * between two offsets has been read. The second is an nf_poll_fn, for when one call of the
 * library runs through much of the text, as it does to find the line number of a late error. */
void mapping_release(struct mapped_file *mapping, size_t start, size_t end);
bool mapping_poll(void *user);

#endif
