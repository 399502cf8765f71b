/* Reading single keys from the terminal, as they are pressed. posix_keyboard.c and
 * windows_keyboard.c each implement this. */
#ifndef NINEFOLD_CLI_PLATFORM_KEYBOARD_H
#define NINEFOLD_CLI_PLATFORM_KEYBOARD_H

/* Any other key is its ASCII character. */
enum os_key {
    OS_KEY_NONE = 0,
    OS_KEY_ESCAPE = 27,
    OS_KEY_UP = 256,
    OS_KEY_DOWN,
    OS_KEY_RIGHT,
    OS_KEY_END,
    OS_KEY_SIGNAL, /* a signal such as Ctrl-Z is waiting for os_release_keyboard() */
};

/* Turns off the echo and line editing, and holds back the signals that would stop or end the
 * process without os_on_interrupt()'s handler. If there is no keyboard, no key ever comes. */
void os_capture_keyboard(void);

/* Puts all that back, and lets a waiting signal act. */
void os_release_keyboard(void);

/* Waits at most this long for a key. */
int os_read_key(int milliseconds);

#endif
