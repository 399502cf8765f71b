/* platform.h for Linux, macOS and the BSDs. */
#include "platform/platform.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef __linux__
#include <linux/magic.h>
#include <sys/vfs.h>
#include <sys/xattr.h>
#endif
#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum {
    SIGNAL_STACK_BYTES = 1 << 18,
    HUGE_PAGE_BYTES = 2 << 20,
    PIPE_BYTES = 1 << 20, /* enough for a batch to gather while the other end works */
    LEAST_RESERVED_BYTES = 1 << 16,
};

/* ---- The process ---------------------------------------------------------------------------- */

bool os_start(int *argc, char ***argv) {
    (void)argc;
    (void)argv;
    /* If a standard stream is closed, the next file to be opened would get its number, and with it
     * the text meant for that stream. */
    for (int stream = OS_STDIN; stream <= OS_STDERR; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
    signal(SIGXFSZ, SIG_IGN); /* passing a limit on file size is then an ordinary failed write */
    return true;
}

char **os_expand_wildcards(const char *pattern) {
    (void)pattern;
    return NULL;
}

static sigset_t stop_signals;
static void (*interrupt_handler)(int signal_number);

static void wait_for_signal(void *unused) {
    int number = 0;
    (void)unused;
    if (sigwait(&stop_signals, &number) == 0)
        interrupt_handler(number);
}

/* The signals are blocked in every thread, and one thread waits for them. A signal that the parent
 * chose to ignore, as `nohup` does, stays ignored. */
void os_on_interrupt(void (*handler)(int signal_number)) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    static struct os_thread thread = {.body = wait_for_signal};
    interrupt_handler = handler;
    signal(SIGPIPE, SIG_IGN);
    sigemptyset(&stop_signals);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        struct sigaction action;
        if (sigaction(numbers[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&stop_signals, numbers[i]);
    }
    pthread_sigmask(SIG_BLOCK, &stop_signals, NULL);
    if (os_thread_start(&thread, SIGNAL_STACK_BYTES))
        pthread_detach(thread.handle);
    else
        pthread_sigmask(SIG_UNBLOCK, &stop_signals, NULL);
}

void os_exit_interrupted(int signal_number) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, signal_number);
    signal(signal_number, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &signals, NULL);
    raise(signal_number);
    _exit(128 + signal_number);
}

void os_exit_pipe_closed(void) {
    os_exit_interrupted(SIGPIPE);
}

uint64_t os_random(void) {
    uint64_t number = 0;
    if (getentropy(&number, sizeof number) != 0)
        number = (uint64_t)(os_seconds() * 1e9) ^ (uint64_t)getpid() << 24;
    return number;
}

void *os_load_library(const char *name, int version) {
    char file[128];
#ifdef __APPLE__
    snprintf(file, sizeof file, "lib%s.%d.dylib", name, version);
#else
    snprintf(file, sizeof file, "lib%s.so.%d", name, version);
#endif
    return dlopen(file, RTLD_LAZY);
}

void *os_find_function(void *library, const char *name) {
    return dlsym(library, name);
}

/* ---- Time ----------------------------------------------------------------------------------- */

static double read_clock(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

double os_seconds(void) {
    return read_clock(CLOCK_MONOTONIC);
}

double os_thread_seconds(void) {
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

void os_sleep(int milliseconds) {
    poll(NULL, 0, milliseconds);
}

/* ---- Threads -------------------------------------------------------------------------------- */

static void *run_thread(void *argument) {
    struct os_thread *thread = argument;
    thread->body(thread->argument);
    return NULL;
}

bool os_thread_start(struct os_thread *thread, size_t stack_bytes) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_bytes);
    int error = pthread_create(&thread->handle, &attributes, run_thread, thread);
    pthread_attr_destroy(&attributes);
    errno = error;
    return error == 0;
}

void os_thread_join(struct os_thread *thread) {
    pthread_join(thread->handle, NULL);
}

void os_lock(os_mutex *mutex) {
    pthread_mutex_lock(mutex);
}

bool os_try_lock(os_mutex *mutex) {
    return pthread_mutex_trylock(mutex) == 0;
}

void os_unlock(os_mutex *mutex) {
    pthread_mutex_unlock(mutex);
}

void os_wait(os_condition *condition, os_mutex *mutex) {
    pthread_cond_wait(condition, mutex);
}

void os_wait_at_most(os_condition *condition, os_mutex *mutex, int milliseconds) {
    double end = read_clock(CLOCK_REALTIME) + milliseconds / 1e3;
    struct timespec deadline = {.tv_sec = (time_t)end};
    deadline.tv_nsec = (long)((end - (double)deadline.tv_sec) * 1e9);
    pthread_cond_timedwait(condition, mutex, &deadline);
}

void os_wake_all(os_condition *condition) {
    pthread_cond_broadcast(condition);
}

/* ---- Memory --------------------------------------------------------------------------------- */

static size_t round_to_huge_pages(size_t bytes) {
    return (bytes + HUGE_PAGE_BYTES - 1) / HUGE_PAGE_BYTES * HUGE_PAGE_BYTES;
}

void *os_allocate_large(size_t bytes, size_t busy_bytes) {
    void *memory = aligned_alloc(HUGE_PAGE_BYTES, round_to_huge_pages(bytes));
#ifdef MADV_HUGEPAGE
    if (memory && busy_bytes)
        madvise(memory, round_to_huge_pages(busy_bytes), MADV_HUGEPAGE);
#else
    (void)busy_bytes;
#endif
    return memory;
}

void os_free_large(void *memory) {
    free(memory);
}

uint64_t os_address_limit(void) {
    struct rlimit limit;
    bool limited = getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
    return limited ? limit.rlim_cur : 0;
}

void os_conserve_addresses(void) {
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 1); /* or else it reserves 64 MB for each thread that allocates */
#endif
}

/* ---- Files by name -------------------------------------------------------------------------- */

static bool describe(int result, const struct stat *status, struct os_file_info *info) {
    if (result == 0)
        *info = (struct os_file_info){
            .regular = S_ISREG(status->st_mode),
            .size = (uint64_t)status->st_size,
            .device = (uint64_t)status->st_dev,
            .id = status->st_ino,
            .links = status->st_nlink,
            .modified =
                (uint64_t)status->st_mtim.tv_sec * 1000000000 + (uint64_t)status->st_mtim.tv_nsec,
        };
    return result == 0;
}

bool os_file_info(int file, struct os_file_info *info) {
    struct stat status;
    return describe(fstat(file, &status), &status, info);
}

bool os_path_info(const char *path, struct os_file_info *info) {
    struct stat status;
    return describe(stat(path, &status), &status, info);
}

bool os_link_info(const char *path, struct os_file_info *info) {
    struct stat status;
    return describe(lstat(path, &status), &status, info);
}

bool os_may_read(const char *path) {
    return access(path, R_OK) == 0;
}

bool os_may_write(const char *path) {
    return access(path, W_OK) == 0;
}

char *os_resolve_path(const char *path) {
    return realpath(path, NULL);
}

int os_open_to_read(const char *path) {
    return open(path, O_RDONLY);
}

int os_open_to_write(const char *path) {
    return open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
}

int os_open_to_update(const char *path) {
    return open(path, O_WRONLY | O_CREAT, 0666);
}

int os_create(const char *path, bool is_private) {
    return open(path, O_WRONLY | O_CREAT | O_EXCL, is_private ? 0600 : 0666);
}

bool os_copy_access(const char *model, int file) {
#ifdef __linux__
    if (getxattr(model, "system.posix_acl_access", NULL, 0) > 0)
        return false;
#endif
    struct stat status;
    return stat(model, &status) == 0 && fchown(file, status.st_uid, status.st_gid) == 0 &&
           fchmod(file, status.st_mode & 07777) == 0;
}

bool os_replace(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool os_delete(const char *path) {
    return unlink(path) == 0;
}

/* ---- Open files ----------------------------------------------------------------------------- */

int os_duplicate(int file) {
    return dup(file);
}

bool os_close(int file) {
    return close(file) == 0;
}

bool os_is_readable(int file, int milliseconds) {
    return poll(&(struct pollfd){file, POLLIN, 0}, 1, milliseconds) != 0;
}

/* Whether a read or a write that failed should be tried again. The parent may have left the file
 * in non-blocking mode, and then this waits until it is ready. */
static bool should_retry(int file, short event) {
    if (errno != EAGAIN)
        return errno == EINTR;
    poll(&(struct pollfd){file, event, 0}, 1, -1);
    return true;
}

ptrdiff_t os_read(int file, char *bytes, size_t capacity) {
    for (;;) {
        ssize_t length = read(file, bytes, capacity);
        if (length >= 0 || !should_retry(file, POLLIN))
            return length;
    }
}

bool os_write(int file, const char *bytes, size_t length) {
    for (size_t done = 0; done < length;) {
        ssize_t written = write(file, bytes + done, length - done);
        if (written >= 0)
            done += (size_t)written;
        else if (!should_retry(file, POLLOUT))
            return false;
    }
    return true;
}

void os_enlarge_pipe(int file) {
#ifdef F_SETPIPE_SZ
    fcntl(file, F_SETPIPE_SZ, PIPE_BYTES);
#else
    (void)file;
#endif
}

/* ext4 writes a third faster into blocks that it already has, and then need not flush them when a
 * file that replaced another is closed. Other file systems gain nothing, or lose. */
void os_reserve_space(int file, size_t length) {
#ifdef __linux__
    struct statfs system;
    if (length >= LEAST_RESERVED_BYTES && fstatfs(file, &system) == 0 &&
        system.f_type == EXT4_SUPER_MAGIC)
        fallocate(file, FALLOC_FL_KEEP_SIZE, lseek(file, 0, SEEK_CUR), (off_t)length);
#else
    (void)file;
    (void)length;
#endif
}

char *os_map(int file, size_t length, void (*on_failure)(int signal_number)) {
    if (lseek(file, 0, SEEK_CUR) != 0)
        return NULL;
    char *text = mmap(NULL, length, PROT_READ, MAP_PRIVATE, file, 0);
    if (text == MAP_FAILED)
        return NULL;
    madvise(text, length, MADV_SEQUENTIAL);
    signal(SIGBUS, on_failure);
    return text;
}

void os_unmap(char *text, size_t length) {
    munmap(text, length);
}

void os_release_pages(char *text, size_t length) {
    madvise(text, length, MADV_DONTNEED);
}

bool os_seek(int file, uint64_t offset) {
    return lseek(file, (off_t)offset, SEEK_SET) >= 0;
}

bool os_truncate(int file, uint64_t length) {
    return ftruncate(file, (off_t)length) == 0;
}

/* ---- Terminals ------------------------------------------------------------------------------ */

bool os_is_terminal(int file) {
    return isatty(file);
}

bool os_enable_color(int terminal) {
    const char *kind = getenv("TERM");
    (void)terminal;
    return !kind || strcmp(kind, "dumb") != 0;
}

int os_terminal_width(int terminal) {
    struct winsize window = {0};
    ioctl(terminal, TIOCGWINSZ, &window);
    return window.ws_col;
}

int os_terminal_height(int terminal) {
    struct winsize window = {0};
    ioctl(terminal, TIOCGWINSZ, &window);
    return window.ws_row;
}

bool os_in_background(int terminal) {
    pid_t foreground = tcgetpgrp(terminal);
    return foreground > 0 && foreground != getpgrp();
}
