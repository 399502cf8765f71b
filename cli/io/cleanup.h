/* Remembers which output file to delete if the process ends early. This belongs to the process and
 * not to the pipeline, because any thread or a signal may be what ends it. */
#ifndef NINEFOLD_CLI_IO_CLEANUP_H
#define NINEFOLD_CLI_IO_CLEANUP_H

enum unfinished_policy { DELETE_ALWAYS, DELETE_IF_EMPTY };

/* Call it before other threads start. The path is copied. */
void mark_unfinished_output(const char *path, enum unfinished_policy policy);

/* It is safe in a signal handler. */
void delete_unfinished_output(void);

#endif
