#include "io/console.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "io/draft.h"
#include "io/screen.h"
#include "platform/platform.h"

#define QUIET_SECONDS 0.5

/* These are static because a process has one standard error. The lock guards the other two. */
static os_mutex lock = OS_MUTEX_INIT;
static int progress_width; /* of the line that is showing */
static double quiet_until;

static void wipe_progress(void) {
    if (progress_width)
        fprintf(stderr, "\r%*s\r", progress_width, "");
    progress_width = 0;
}

void console_lock(void) {
    os_lock(&lock);
    wipe_progress();
}

void console_unlock(bool line_finished) {
    quiet_until = line_finished ? os_seconds() + QUIET_SECONDS : INFINITY;
    os_unlock(&lock);
}

/* The length of the UTF-8 sequence at the start, or 1 if there is none. */
static size_t character_length(const char *text) {
    uint8_t first = (uint8_t)*text;
    size_t length = first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : first >= 0xC2 ? 2 : 1;
    for (size_t i = 1; i < length; i++)
        if ((text[i] & 0xC0) != 0x80)
            return 1;
    return length;
}

/* The controls from 0x80 to 0x9F count both in UTF-8 and as single bytes, as Latin-1 has them. */
char *make_printable(char *text, const char *allowed) {
    char *out = text;
    for (const char *in = text; *in;) {
        size_t length = character_length(in);
        uint8_t last = (uint8_t)in[length - 1];
        bool control = (length == 1 || (uint8_t)*in == 0xC2) &&
                       (last < ' ' || (last >= 0x7F && last < 0xA0)) && !strchr(allowed, last);
        memmove(out, control ? "?" : in, control ? 1 : length);
        out += control ? 1 : length;
        in += length;
    }
    *out = '\0';
    return text;
}

void console_write(const char *text, size_t length) {
    console_lock();
    os_write(OS_STDERR, text, length);
    console_unlock(true);
}

void console_progress(const char *text) {
    if (os_in_background(OS_STDERR) || !os_try_lock(&lock))
        return;
    int width = os_terminal_width(OS_STDERR);
    int room = width ? width - 1 : 79; /* a line that wrapped could not be wiped */
    char line[LONGEST_MESSAGE];
    snprintf(line, sizeof line, "%.*s", room, text);
    if (os_seconds() >= quiet_until)
        progress_width = fprintf(stderr, "\r%-*s", progress_width, make_printable(line, "")) - 1;
    os_unlock(&lock);
}

static void print_complaint(const char *format, va_list arguments) {
    char message[LONGEST_MESSAGE], line[sizeof message + sizeof "ninefold: \n"];
    vsnprintf(message, sizeof message, format, arguments);
    snprintf(line, sizeof line, "ninefold: %s\n", make_printable(message, ""));
    os_write(OS_STDERR, line, strlen(line));
}

void complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    console_lock();
    print_complaint(format, arguments);
    console_unlock(true);
    va_end(arguments);
}

void complain_without_lock(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_complaint(format, arguments);
    va_end(arguments);
}

void die(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    screen_close_for_exit();
    console_lock(); /* it is never unlocked, so if several threads fail, only one says so */
    print_complaint(format, arguments);
    va_end(arguments);
    discard_drafts();
    _Exit(STATUS_ERROR);
}

void prepare_quiet_exit(void) {
    screen_close_for_exit();
    if (os_try_lock(&lock))
        wipe_progress();
    discard_drafts();
}
