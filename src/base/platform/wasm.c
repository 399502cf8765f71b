/* The platform layer for WebAssembly. There are no threads, and the JavaScript host tells the time
 * and decodes text: host.ts and decoding.ts in bindings/js/src supply the imports. */
#include "base/platform.h"

#include <string.h>

#include "base/buffer.h"

/* ---- Threads -------------------------------------------------------------------------------- */

bool nfi_thread_start(struct thread *thread) {
    (void)thread;
    return false;
}

bool nfi_thread_wait(struct thread *thread, unsigned milliseconds) {
    (void)thread;
    (void)milliseconds;
    return true;
}

void nfi_thread_join(struct thread *thread) {
    (void)thread;
}

unsigned nfi_usable_cores(void) {
    return 1;
}

/* ---- Time ----------------------------------------------------------------------------------- */

__attribute__((import_module("host"), import_name("now"))) double host_milliseconds(void);

uint64_t nfi_clock(void) {
    return (uint64_t)(host_milliseconds() * 1000);
}

/* ---- Decoding ------------------------------------------------------------------------------- */

#define IMPORT(name) __attribute__((import_module("decoding"), import_name(name)))

IMPORT("open") intptr_t host_open(const char *name, size_t length);
IMPORT("close") void host_close(intptr_t handle);
IMPORT("decode")
size_t host_decode(intptr_t handle, const char *bytes, size_t length, bool last, char *out,
                   size_t room);

bool nfi_decoder_open(struct decoder *decoder, const char *name) {
    decoder->handle = host_open(name, strlen(name));
    return decoder->handle != 0;
}

/* The host keeps a split character itself, so every byte is taken. A byte yields at most three
 * bytes of UTF-8, and at most three bytes are kept from the chunk before. */
size_t nfi_decode(struct decoder *decoder, const char *bytes, size_t length, bool last,
                  nf_buffer *out) {
    size_t start = out->length, room = length < SIZE_MAX / 4 ? 3 * (length + 3) : SIZE_MAX;
    char *text = nfi_extend(out, room);
    if (text) {
        out->length = start + host_decode(decoder->handle, bytes, length, last, text, room);
        out->text[out->length] = '\0';
    }
    return length;
}

void nfi_decoder_close(struct decoder *decoder) {
    if (decoder->handle)
        host_close(decoder->handle);
    *decoder = (struct decoder){0};
}
