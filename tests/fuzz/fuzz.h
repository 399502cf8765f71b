/* A fuzz target, which libFuzzer or replay.c calls. It aborts if a property fails. */
#ifndef NINEFOLD_TESTS_FUZZ_H
#define NINEFOLD_TESTS_FUZZ_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "transcript.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require_same(const nf_buffer *expected, const nf_buffer *got,
                                const char *options) {
    if (strcmp(nf_buffer_text(expected), nf_buffer_text(got)) == 0)
        return;
    fprintf(stderr, "expected:\n%s\nbut %s gives:\n%s\n", nf_buffer_text(expected), options,
            nf_buffer_text(got));
    abort();
}

#endif
