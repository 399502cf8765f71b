#include "io/output.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "io/cleanup.h"
#include "io/console.h"
#include "platform/platform.h"

enum { LAST_WRITE_MILLISECONDS = 200 };

/* This lock is held during each write. It is static because the handler of Ctrl-C takes it too. */
static os_mutex writing = OS_MUTEX_INIT;

static bool is_standard(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

static bool get_info(const char *path, int standard, struct os_file_info *info) {
    return is_standard(path) ? os_file_info(standard, info) : os_path_info(path, info);
}

/* Where a system gives devices and pipes no id, two of them are never taken to be the same. */
static bool same_file(const struct os_file_info *first, const struct os_file_info *second) {
    return first->id && first->id == second->id && first->device == second->device;
}

bool output_overwrites(const char *path, const char *input) {
    struct os_file_info written, read;
    return get_info(path, OS_STDOUT, &written) && written.regular &&
           get_info(input, OS_STDIN, &read) && same_file(&written, &read);
}

_Noreturn static void fail(const struct output_file *output, int error) {
    if (error != EPIPE)
        die("cannot write to %s: %s", output->name, strerror(error));
    prepare_quiet_exit(); /* the reader wants no more, as with `head`, which is no fault */
    os_exit_pipe_closed();
}

static int open_draft(struct output_file *output, const struct os_file_info *replaced) {
    output->replaced_path = os_may_write(output->name) ? os_resolve_path(output->name) : NULL;
    if (!output->replaced_path)
        return -1;
    const char *path = output->replaced_path;
    size_t folder_length = (size_t)(strrchr(path, OS_PATH_SEPARATORS[0]) - path) + 1;
    size_t capacity = folder_length + sizeof ".ninefold-12345678";
    output->draft_path = must(malloc(capacity));
    snprintf(output->draft_path, capacity, "%.*s.ninefold-%08x", (int)folder_length, path,
             (unsigned)os_random());
    int file = os_create_like(output->draft_path, replaced);
    if (file >= 0)
        mark_unfinished_output(output->draft_path, DELETE_ALWAYS);
    return file;
}

static int open_named(struct output_file *output) {
    struct os_file_info existing, standard;
    if (!os_path_info(output->name, &existing)) {
        mark_unfinished_output(output->name, DELETE_IF_EMPTY);
        return os_open_to_write(output->name);
    }
    if (os_file_info(OS_STDOUT, &standard) && same_file(&existing, &standard))
        return OS_STDOUT;
    return existing.regular ? open_draft(output, &existing) : os_open_to_write(output->name);
}

void output_open(struct output_file *output, const char *path) {
    *output = (struct output_file){OS_STDOUT, .name = "standard output"};
    if (!is_standard(path)) {
        output->name = path;
        output->file = open_named(output);
        if (output->file < 0)
            fail(output, errno);
    }
    const char *no_color = getenv("NO_COLOR");
    output->terminal = os_is_terminal(output->file);
    output->color = output->terminal && !(no_color && *no_color) && os_enable_color(output->file);
    os_enlarge_pipe(output->file);
}

void output_write(const struct output_file *output, const char *text, size_t length) {
    if (!length)
        return;
    os_lock(&writing);
    if (output->terminal)
        console_lock();
    os_reserve_space(output->file, length);
    int error = os_write(output->file, text, length) ? 0 : errno;
    if (output->terminal)
        console_unlock(text[length - 1] == '\n');
    os_unlock(&writing);
    if (error)
        fail(output, error);
}

void output_close(struct output_file *output, bool keep) {
    bool closed = output->file == OS_STDOUT || os_close(output->file);
    if (!keep)
        delete_unfinished_output();
    else if (!closed ||
             (output->draft_path && !os_replace(output->draft_path, output->replaced_path)))
        fail(output, errno);
    free(output->draft_path);
    free(output->replaced_path);
}

bool output_is_busy(void) {
    if (!os_try_lock(&writing))
        return true;
    os_unlock(&writing);
    return false;
}

void output_block_writes(void) {
    double end = os_seconds() + LAST_WRITE_MILLISECONDS / 1e3;
    while (!os_try_lock(&writing) && os_seconds() < end)
        os_sleep(1);
}
