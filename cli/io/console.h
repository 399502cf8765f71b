/* Standard error, which carries messages and a line of progress that is wiped before each of them.
 * Any thread may call these. */
#ifndef NINEFOLD_CLI_IO_CONSOLE_H
#define NINEFOLD_CLI_IO_CONSOLE_H

#include "platform/platform.h"

enum exit_status { STATUS_OK = 0, STATUS_UNANSWERED = 1, STATUS_ERROR = 2 };

enum { LONGEST_MESSAGE = 4096 };

/* Replaces with '?' each control character that is not `allowed`, since a terminal would obey it.
 * Returns `text`. */
char *make_printable(char *text, const char *allowed);

/* Prints "ninefold: " and one printable line. The second is for a process that is ending, where
 * the console's lock may never be released. */
void complain(const char *format, ...) FORMAT_STRING_AT(1);
void complain_without_lock(const char *format, ...) FORMAT_STRING_AT(1);

/* Complains, deletes unfinished output and exits with STATUS_ERROR. */
_Noreturn void die(const char *format, ...) FORMAT_STRING_AT(1);

/* Wipes the progress and deletes unfinished output, for an exit that has no message. */
void prepare_quiet_exit(void);

/* Returns what was just allocated, or dies. */
static inline void *must(void *memory) {
    if (!memory)
        die("out of memory");
    return memory;
}

/* Call these around a write to the terminal. The progress is wiped first, and is not shown again
 * for a while, or not until the next write if this one left a line unfinished. */
void console_lock(void);
void console_unlock(bool line_finished);

/* Any text from the user must have been made printable. */
void console_write(const char *text, size_t length);

/* Shows a line of progress, unless the terminal is in use. */
void console_progress(const char *text);

#endif
