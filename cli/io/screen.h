/* The whole terminal of standard output, for an animation. It is given back as it was: by
 * screen_close(), for as long as Ctrl-Z suspends the process, and on every kind of exit. */
#ifndef NINEFOLD_CLI_IO_SCREEN_H
#define NINEFOLD_CLI_IO_SCREEN_H

#include <stdbool.h>

#include "platform/keyboard.h"

/* Takes the terminal if need be, and shows these lines in place of the last. Long lines are cut.
 * Returns false, and shows nothing, while the shell keeps the process in the background. */
bool screen_show(const char *lines);

/* Waits at most this long for a key, and returns it as os_read_key() does. */
int screen_read_key(int milliseconds);

/* Any thread may call this at any time. After the second, the screen is never taken again. */
void screen_close(void);
void screen_close_for_exit(void);

#endif
