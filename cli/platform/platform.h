/* Everything that the command asks of the operating system, but for keyboard.h. posix.c and
 * windows.c each implement all of it, and no other file knows which system it runs on.
 *
 * Paths and text are UTF-8. A file is a descriptor of the C library, and its bytes are never
 * translated. A call that returns false, -1 or NULL leaves the cause in errno. */
#ifndef NINEFOLD_CLI_PLATFORM_H
#define NINEFOLD_CLI_PLATFORM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#ifdef _WIN32
typedef void *os_mutex, *os_condition, *os_thread_handle;
#define OS_MUTEX_INIT NULL
#define OS_CONDITION_INIT NULL
#define OS_PATH_SEPARATORS "\\/"
#define OS_END_OF_INPUT_KEY "Ctrl-Z, then Enter,"
#define OS_PRINTF_DIALECT __MINGW_PRINTF_FORMAT
#else
#include <pthread.h>
typedef pthread_mutex_t os_mutex;
typedef pthread_cond_t os_condition;
typedef pthread_t os_thread_handle;
#define OS_MUTEX_INIT PTHREAD_MUTEX_INITIALIZER
#define OS_CONDITION_INIT PTHREAD_COND_INITIALIZER
#define OS_PATH_SEPARATORS "/"
#define OS_END_OF_INPUT_KEY "Ctrl-D"
#define OS_PRINTF_DIALECT printf
#endif

/* Has the compiler check a function's arguments against the format in parameter number `at`. */
#define FORMAT_STRING_AT(at) __attribute__((format(OS_PRINTF_DIALECT, at, (at) + 1)))

/* ---- The process ---------------------------------------------------------------------------- */

/* Prepares the standard streams, and makes the arguments UTF-8. Call it first. */
bool os_start(int *argc, char ***argv);

/* Where the shell leaves wildcards to the program, returns the files that `pattern` matches:
 * sorted, followed by NULL, and lasting as the arguments do. NULL means that the argument stands as
 * it is. */
char **os_expand_wildcards(const char *pattern);

/* Has Ctrl-C, or another request to stop, call `handler` on a thread of its own, and makes a closed
 * pipe an ordinary failed write. Call it before any other thread starts. */
void os_on_interrupt(void (*handler)(int signal_number));

/* Each ends the process in the way that tells the shell why it ended. */
_Noreturn void os_exit_interrupted(int signal_number);
_Noreturn void os_exit_pipe_closed(void);

/* A number that differs from run to run. */
uint64_t os_random(void);

/* Loads a shared library by the name and version that it has on every system, such as "cairo" and
 * 2. Both return NULL for what is not there. */
void *os_load_library(const char *name, int version);
void *os_find_function(void *library, const char *name);

/* ---- Time ----------------------------------------------------------------------------------- */

double os_seconds(void);        /* since some fixed moment */
double os_thread_seconds(void); /* of processor time that this thread has used */
void os_sleep(int milliseconds);

/* ---- Threads -------------------------------------------------------------------------------- */

/* It must stay in its place for as long as the thread runs. */
struct os_thread {
    void (*body)(void *argument);
    void *argument;
    os_thread_handle handle;
};

bool os_thread_start(struct os_thread *thread, size_t stack_bytes);
void os_thread_join(struct os_thread *thread);

void os_lock(os_mutex *mutex);
bool os_try_lock(os_mutex *mutex);
void os_unlock(os_mutex *mutex);

/* Releases the mutex while it waits to be woken. Either may also return early for no reason. */
void os_wait(os_condition *condition, os_mutex *mutex);
void os_wait_at_most(os_condition *condition, os_mutex *mutex, int milliseconds);
void os_wake_all(os_condition *condition);

/* ---- Memory --------------------------------------------------------------------------------- */

/* Allocates megabytes, whose pages cost nothing until they are touched. The first `busy_bytes` are
 * about to be filled, so they get huge pages where there are any, which saves page faults. */
void *os_allocate_large(size_t bytes, size_t busy_bytes);
void os_free_large(void *memory);

/* The bytes that `ulimit -v` allows, where even unused addresses count; 0 if there is no limit. */
uint64_t os_address_limit(void);

/* Has the allocator reserve as few addresses as it can, at some cost in speed. */
void os_conserve_addresses(void);

/* ---- Files by name -------------------------------------------------------------------------- */

enum { OS_STDIN, OS_STDOUT, OS_STDERR };

struct os_file_info {
    bool regular; /* it is not a folder, a link, a pipe or a device */
    uint64_t size;
    uint64_t device, id; /* two regular files are the same if both of these are */
    uint64_t links;      /* how many names it has */
    uint64_t modified;   /* when it was last written, in the system's own units */
};

/* What follows the folders in a path. */
static inline const char *file_name_of(const char *path) {
    for (const char *separator; (separator = strpbrk(path, OS_PATH_SEPARATORS));)
        path = separator + 1;
    return path;
}

bool os_file_info(int file, struct os_file_info *info);
bool os_path_info(const char *path, struct os_file_info *info);
bool os_link_info(const char *path, struct os_file_info *info); /* it does not follow a link */

bool os_may_read(const char *path);
bool os_may_write(const char *path);

/* The absolute path with every link followed, which the caller frees. */
char *os_resolve_path(const char *path);

int os_open_to_read(const char *path);
int os_open_to_write(const char *path);  /* it creates the file, or empties it */
int os_open_to_update(const char *path); /* it creates the file, or leaves its contents */

/* Creates a file that must not exist yet. A private one is for its owner alone. */
int os_create(const char *path, bool is_private);

/* Gives `file` the owner and permissions of the file at `model`. False if it cannot have all. */
bool os_copy_access(const char *model, int file);

/* Renames a closed file in one step, in place of any file that had the name. */
bool os_replace(const char *from, const char *to);

/* The file may still be open. */
bool os_delete(const char *path);

/* ---- Open files ----------------------------------------------------------------------------- */

int os_duplicate(int file);
bool os_close(int file);

/* Whether a regular file was written to since `before` was taken. */
static inline bool file_changed(int file, const struct os_file_info *before) {
    struct os_file_info now;
    return !os_file_info(file, &now) || now.size != before->size ||
           now.modified != before->modified;
}

/* Whether os_read() would return at once, after waiting at most this long for it to be so. */
bool os_is_readable(int file, int milliseconds);

/* Waits for some bytes and returns how many it stored, or 0 at the end of the file. */
ptrdiff_t os_read(int file, char *bytes, size_t capacity);

/* Writes all the bytes. The error is EPIPE if the reader of a pipe has gone. */
bool os_write(int file, const char *bytes, size_t length);

/* Two hints for speed. The first does nothing unless the file is a pipe, and the second says how
 * much is about to be written. */
void os_enlarge_pipe(int file);
void os_reserve_space(int file, size_t length);

/* Maps the `length` bytes of a file that nothing has been read from. If a page later cannot be
 * read, `on_failure` is called as a signal handler is, and must end the process. */
char *os_map(int file, size_t length, void (*on_failure)(int signal_number));
void os_unmap(char *text, size_t length);

/* Takes mapped pages out of the process's memory. They come back if they are touched again. */
void os_release_pages(char *text, size_t length);

bool os_seek(int file, uint64_t offset);
bool os_truncate(int file, uint64_t length);

/* ---- Terminals ------------------------------------------------------------------------------ */

bool os_is_terminal(int file);

/* Has a terminal take escape codes for colour, and tells whether it does. */
bool os_enable_color(int terminal);

/* The number of columns, and of rows; 0 if it is unknown. */
int os_terminal_width(int terminal);
int os_terminal_height(int terminal);

/* Whether the shell has given the terminal to another program. */
bool os_in_background(int terminal);

#endif
