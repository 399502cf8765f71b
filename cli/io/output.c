#include "io/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "io/console.h"
#include "io/draft.h"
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

static int open_named(const char *path) {
    struct os_file_info existing, standard;
    if (!os_path_info(path, &existing))
        return open_new_file(path);
    if (os_file_info(OS_STDOUT, &standard) && same_file(&existing, &standard)) {
        drafts_are_for(NULL);
        return OS_STDOUT;
    }
    return open_draft(path);
}

void output_open(struct output_file *output, const char *path) {
    *output = (struct output_file){OS_STDOUT, .name = "standard output"};
    if (!is_standard(path)) {
        output->name = path;
        output->file = open_named(path);
        if (output->file < 0)
            fail(output, errno);
    }
    struct os_file_info info;
    output->regular = os_file_info(output->file, &info) && info.regular;
    const char *no_color = getenv("NO_COLOR");
    output->terminal = os_is_terminal(output->file);
    output->color = output->terminal && !(no_color && *no_color) && os_enable_color(output->file);
    os_enlarge_pipe(output->file);
}

void output_write(const struct output_file *output, const char *text, size_t length) {
    if (!length)
        return;
    char *shown = NULL;
    if (output->terminal) {
        shown = must(calloc(length + 1, 1));
        text = make_printable(memcpy(shown, text, length), output->color ? "\t\n\033" : "\t\n");
        length = strlen(text);
    }
    os_lock(&writing);
    if (output->terminal)
        console_lock();
    if (output->regular)
        os_reserve_space(output->file, length);
    int error = os_write(output->file, text, length) ? 0 : errno;
    if (output->terminal)
        console_unlock(length && text[length - 1] == '\n');
    os_unlock(&writing);
    free(shown);
    if (error)
        fail(output, error);
}

void output_close(struct output_file *output, bool keep) {
    bool closed = output->file == OS_STDOUT || os_close(output->file);
    if (keep && !closed)
        fail(output, errno);
    if (keep)
        commit_drafts();
    else
        discard_drafts();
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
