#include "io/draft.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "io/console.h"
#include "platform/platform.h"

enum { COPY_BYTES = 1 << 16 };

enum commit_action {
    RENAME_DRAFT,
    COPY_DRAFT, /* renaming would lose the file's owner or one of its links */
    KEEP_FILE,
    DELETE_FILE,
};

struct file_draft {
    struct file_draft *next;
    enum commit_action action;
    char *path;
    char *draft_path; /* NULL unless it is to be renamed or copied */
};

/* The lock guards the rest. Nothing may call die() while it is held. */
static os_mutex lock = OS_MUTEX_INIT;
static struct file_draft *drafts; /* the latest comes first */
static const char *old_output;    /* the file of -o, while it has its old contents */
static bool discarded;

static void lock_unless_ending(void) {
    static os_condition never = OS_CONDITION_INIT;
    os_lock(&lock);
    while (discarded)
        os_wait(&never, &lock);
}

void drafts_are_for(const char *path) {
    struct os_file_info info;
    bool exists = path && strcmp(path, "-") != 0 && os_path_info(path, &info) && info.regular;
    os_lock(&lock);
    old_output = exists ? path : NULL;
    os_unlock(&lock);
}

/* ---- Opening -------------------------------------------------------------------------------- */

static struct file_draft *new_draft(enum commit_action action, const char *path) {
    struct file_draft *draft = must(malloc(sizeof *draft));
    *draft = (struct file_draft){.action = action, .path = must(strdup(path))};
    return draft;
}

static void free_draft(struct file_draft *draft) {
    free(draft->path);
    free(draft->draft_path);
    free(draft);
}

/* Releases the lock, which was held since before the file was made so that no exit can miss it. */
static void add_and_unlock(struct file_draft *draft, bool made) {
    int error = errno;
    if (made) {
        draft->next = drafts;
        drafts = draft;
    } else {
        free_draft(draft);
    }
    os_unlock(&lock);
    errno = error;
}

static char *hidden_name_beside(const char *path) {
    int folder_length = (int)(file_name_of(path) - path);
    size_t capacity = (size_t)folder_length + sizeof ".ninefold-0123456789abcdef";
    char *name = must(malloc(capacity));
    snprintf(name, capacity, "%.*s.ninefold-%016jx", folder_length, path, (uintmax_t)os_random());
    return name;
}

int open_draft(const char *path) {
    struct os_file_info old;
    bool exists = os_path_info(path, &old);
    if (exists && !old.regular)
        return os_open_to_write(path);
    char *resolved = exists && os_may_write(path) ? os_resolve_path(path) : NULL;
    if (exists ? !resolved : errno != ENOENT)
        return -1;
    bool dangling_link = !exists && os_link_info(path, &old);
    struct file_draft *draft = new_draft(RENAME_DRAFT, exists ? resolved : path);
    free(resolved);
    draft->draft_path = hidden_name_beside(draft->path);

    lock_unless_ending();
    int file = os_create(draft->draft_path, exists);
    if (file >= 0 && (exists ? old.links > 1 || !os_copy_access(draft->path, file) : dangling_link))
        draft->action = COPY_DRAFT;
    add_and_unlock(draft, file >= 0);
    return file;
}

int open_new_file(const char *path) {
    struct file_draft *draft = new_draft(KEEP_FILE, path);
    lock_unless_ending();
    int file = os_open_to_write(path);
    add_and_unlock(draft, file >= 0);
    return file;
}

void delete_on_commit(const char *path) {
    struct file_draft *draft = new_draft(DELETE_FILE, path);
    lock_unless_ending();
    add_and_unlock(draft, true);
}

/* ---- Committing ----------------------------------------------------------------------------- */

static bool copy_range(int from, int to, uint64_t start, uint64_t end) {
    static char bytes[COPY_BYTES];
    if (!os_seek(from, start) || !os_seek(to, start))
        return false;
    while (start < end) {
        errno = EIO; /* the cause if the draft ends early */
        ptrdiff_t length =
            os_read(from, bytes, end - start < COPY_BYTES ? (size_t)(end - start) : COPY_BYTES);
        if (length <= 0 || !os_write(to, bytes, (size_t)length))
            return false;
        start += (uint64_t)length;
    }
    return true;
}

/* The part that makes the file longer is written first, so that a full disk is met while the old
 * contents are still whole. */
static bool copy_contents(int from, int to, bool *damaged) {
    struct os_file_info new, old;
    if (!os_file_info(from, &new) || !os_file_info(to, &old))
        return false;
    if (!copy_range(from, to, old.size, new.size)) {
        int error = errno;
        *damaged = !os_truncate(to, old.size);
        errno = error;
        return false;
    }
    *damaged = true;
    return copy_range(from, to, 0, old.size < new.size ? old.size : new.size) &&
           os_truncate(to, new.size);
}

static bool copy_draft(const struct file_draft *draft, bool *damaged) {
    int from = os_open_to_read(draft->draft_path);
    if (from < 0)
        return false;
    int to = os_open_to_update(draft->path);
    bool copied = to >= 0 && copy_contents(from, to, damaged);
    copied = to >= 0 && os_close(to) && copied;
    os_close(from);
    if (copied)
        os_delete(draft->draft_path);
    return copied;
}

/* If it fails, *damaged tells whether the file has lost its old contents. */
static bool commit(const struct file_draft *draft, bool *damaged) {
    *damaged = false;
    if (draft->action == RENAME_DRAFT)
        return os_replace(draft->draft_path, draft->path);
    if (draft->action == COPY_DRAFT)
        return copy_draft(draft, damaged);
    return draft->action == KEEP_FILE || os_delete(draft->path);
}

void commit_drafts(void) {
    bool damaged = false;
    lock_unless_ending();
    while (drafts && commit(drafts, &damaged)) {
        struct file_draft *done = drafts;
        drafts = done->next;
        free_draft(done);
        old_output = NULL;
    }
    int error = errno;
    const struct file_draft *failed = drafts;
    if (!failed || damaged)
        old_output = NULL;
    if (failed && damaged)
        drafts = failed->next; /* its draft is now the only whole copy */
    os_unlock(&lock);
    if (failed && damaged)
        die("cannot write to %s: %s; its new contents are in %s", failed->path, strerror(error),
            failed->draft_path);
    if (failed)
        die("cannot %s %s: %s", failed->action == DELETE_FILE ? "delete" : "write to", failed->path,
            strerror(error));
}

void discard_drafts(void) {
    os_lock(&lock);
    for (const struct file_draft *draft = drafts; draft && !discarded; draft = draft->next) {
        struct os_file_info info;
        if (draft->draft_path)
            os_delete(draft->draft_path);
        else if (draft->action == KEEP_FILE && os_link_info(draft->path, &info) && !info.size)
            os_delete(draft->path);
    }
    if (old_output && !discarded)
        complain_without_lock("%s was left as it was", old_output);
    discarded = true;
    os_unlock(&lock);
}
