/* The platform layer for Linux, macOS and the BSDs: POSIX threads and iconv. */
#include "base/platform.h"

#include <assert.h>
#include <errno.h>
#include <iconv.h>
#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/buffer.h"

/* ---- Threads -------------------------------------------------------------------------------- */

/* POSIX has no join with a time limit, so a thread signals a condition when it finishes. */
struct posix_thread {
    pthread_t id;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    bool finished;
};

static void *run_thread(void *argument) {
    struct thread *thread = argument;
    struct posix_thread *posix = thread->handle;
    thread->run(thread->argument);
    pthread_mutex_lock(&posix->lock);
    posix->finished = true;
    pthread_cond_signal(&posix->changed);
    pthread_mutex_unlock(&posix->lock);
    return NULL;
}

bool nfi_thread_start(struct thread *thread) {
    struct posix_thread *posix = malloc(sizeof *posix);
    pthread_attr_t attributes;
    bool started = false;
    if (posix && pthread_attr_init(&attributes) == 0) {
        *posix = (struct posix_thread){.lock = PTHREAD_MUTEX_INITIALIZER,
                                       .changed = PTHREAD_COND_INITIALIZER};
        thread->handle = posix;
        pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
        started = pthread_create(&posix->id, &attributes, run_thread, thread) == 0;
        pthread_attr_destroy(&attributes);
    }
    if (!started)
        free(posix);
    return started;
}

bool nfi_thread_wait(struct thread *thread, unsigned milliseconds) {
    struct posix_thread *posix = thread->handle;
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    int64_t nanoseconds = until.tv_nsec + milliseconds * INT64_C(1000000);
    until.tv_sec += (time_t)(nanoseconds / 1000000000);
    until.tv_nsec = (long)(nanoseconds % 1000000000);
    pthread_mutex_lock(&posix->lock);
    if (!posix->finished)
        pthread_cond_timedwait(&posix->changed, &posix->lock, &until);
    bool finished = posix->finished;
    pthread_mutex_unlock(&posix->lock);
    return finished;
}

void nfi_thread_join(struct thread *thread) {
    struct posix_thread *posix = thread->handle;
    pthread_join(posix->id, NULL);
    pthread_cond_destroy(&posix->changed);
    pthread_mutex_destroy(&posix->lock);
    free(posix);
}

unsigned nfi_usable_cores(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (unsigned)CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (unsigned)online : 1;
}

/* ---- Time ----------------------------------------------------------------------------------- */

uint64_t nfi_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000 + (uint64_t)now.tv_nsec / 1000;
}

/* ---- Decoding ------------------------------------------------------------------------------- */

static iconv_t converter_of(const struct decoder *decoder) {
    assert(decoder->handle);
    return (iconv_t)decoder->handle; // NOLINT(performance-no-int-to-ptr): it came from a pointer
}

/* To step over invalid input we must know the size of a code unit, which iconv does not tell.
 * Four zero bytes are four, two or one NULs, as a unit has one, two or four bytes. */
static size_t unit_size(iconv_t converter) {
    char zeros[4] = "", nuls[4], *from = zeros, *to = nuls;
    size_t left = sizeof zeros, room = sizeof nuls;
    iconv(converter, &from, &left, &to, &room);
    iconv(converter, NULL, NULL, NULL, NULL);
    return to > nuls ? sizeof zeros / (size_t)(to - nuls) : 1;
}

bool nfi_decoder_open(struct decoder *decoder, const char *name) {
    assert(!decoder->handle);
    /* iconv takes an empty name for the locale's encoding, and what follows a slash for options. */
    if (!*name || strchr(name, '/'))
        return false;
    iconv_t converter = iconv_open("UTF-8", name);
    if ((intptr_t)converter == -1)
        return false;
    *decoder = (struct decoder){(intptr_t)converter, unit_size(converter)};
    return true;
}

/* Converts a block and returns why iconv stopped, or 0. With NULL input it ends the stream. */
static int convert(const struct decoder *decoder, char **from, size_t *left, nf_buffer *out) {
    char block[16384], *to = block;
    size_t room = sizeof block;
    int error = iconv(converter_of(decoder), from, left, &to, &room) == (size_t)-1 ? errno : 0;
    nf_buffer_append(out, block, sizeof block - room);
    return error;
}

size_t nfi_decode(struct decoder *decoder, const char *bytes, size_t length, bool last,
                  nf_buffer *out) {
    char *from = (char *)bytes; /* iconv only reads it */
    size_t left = length;
    while (left) {
        int error = convert(decoder, &from, &left, out);
        if (error == EINVAL && !last)
            break;
        if (error && error != E2BIG) {
            size_t invalid = error == EINVAL || left < decoder->unit ? left : decoder->unit;
            nfi_put(out, REPLACEMENT_CHARACTER);
            from += invalid;
            left -= invalid;
        }
    }
    if (last)
        convert(decoder, NULL, NULL, out);
    return length - left;
}

void nfi_decoder_close(struct decoder *decoder) {
    if (decoder->handle)
        iconv_close(converter_of(decoder));
    *decoder = (struct decoder){0};
}
