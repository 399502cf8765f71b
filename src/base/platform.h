/* Everything that the library asks of the operating system: threads, the number of cores, the time,
 * and decoding text. The folder platform/ has one implementation for each system. */
#ifndef NINEFOLD_BASE_PLATFORM_H
#define NINEFOLD_BASE_PLATFORM_H

#include <stdio.h>

#include "ninefold.h"

/* Has the compiler check a function's arguments as it does printf()'s. MinGW has two dialects of
 * format, and its <stdio.h> names the one in use. */
#ifdef __MINGW_PRINTF_FORMAT
#define PRINTF_LIKE(text, first) __attribute__((format(__MINGW_PRINTF_FORMAT, text, first)))
#else
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#endif

/* ---- Threads -------------------------------------------------------------------------------- */

/* Systems differ widely in their default stack size, so every thread asks for this one. */
enum { THREAD_STACK_BYTES = 1 << 20 };

/* The caller sets `run` and `argument`, and keeps the struct in place until it has joined. */
struct thread {
    void (*run)(void *argument);
    void *argument;
    void *handle; /* belongs to the platform file */
};

/* Returns false if no thread could be started, which is always so in WebAssembly. */
bool nfi_thread_start(struct thread *thread);

/* Waits at most this long for `run` to return, and says whether it has. */
bool nfi_thread_wait(struct thread *thread, unsigned milliseconds);

/* Waits for `run` to return, and frees what the thread holds. */
void nfi_thread_join(struct thread *thread);

/* The number of cores that this process may use, which is at least 1. */
unsigned nfi_usable_cores(void);

/* ---- Time ----------------------------------------------------------------------------------- */

/* Microseconds since some fixed moment, by a clock that never goes back. */
uint64_t nfi_clock(void);

/* ---- Decoding ------------------------------------------------------------------------------- */

/* Turns a stream in some encoding into UTF-8. A struct of zeros is a closed decoder. */
struct decoder {
    intptr_t handle; /* not 0 while the decoder is open */
    size_t unit;     /* belongs to the platform file */
};

/* Opens a closed decoder, or returns false if the system does not know the name. Every system
 * knows "utf-8", "utf-16le", "utf-16be", "utf-32le", "utf-32be" and "windows-1252". */
bool nfi_decoder_open(struct decoder *decoder, const char *name);

/* Appends the text of `bytes` to `out`, and returns how many bytes it took. Those that it leaves
 * are the start of a character, and the caller passes them again in front of the next chunk. With
 * `last` it takes them all, and is then ready for another stream.
 *
 * Invalid bytes become U+FFFD, which marks their place, and decoding goes on after them. A
 * byte-order mark comes out as U+FEFF. If memory runs out, `out` records that as usual. */
size_t nfi_decode(struct decoder *decoder, const char *bytes, size_t length, bool last,
                  nf_buffer *out);

/* Closing a closed decoder does nothing. */
void nfi_decoder_close(struct decoder *decoder);

#endif
