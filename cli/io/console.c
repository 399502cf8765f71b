#include "io/console.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "io/cleanup.h"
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
    if (os_seconds() >= quiet_until)
        progress_width = fprintf(stderr, "\r%-*.*s", progress_width, room, text) - 1;
    os_unlock(&lock);
}

static void print_complaint(const char *format, va_list arguments) {
    char message[4096], line[sizeof message + sizeof "ninefold: \n"];
    vsnprintf(message, sizeof message, format, arguments);
    snprintf(line, sizeof line, "ninefold: %s\n", message);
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

void die(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    console_lock(); /* it is never unlocked, so if several threads fail, only one says so */
    print_complaint(format, arguments);
    va_end(arguments);
    delete_unfinished_output();
    _Exit(STATUS_ERROR);
}

void prepare_quiet_exit(void) {
    if (os_try_lock(&lock))
        wipe_progress();
    delete_unfinished_output();
}
