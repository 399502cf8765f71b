/* Compressed files and pictures. A format is recognised by its first bytes, not by the file's name.
 */
#ifndef NINEFOLD_CLI_IO_CODEC_H
#define NINEFOLD_CLI_IO_CODEC_H

#include "picture/decode.h"

/* Bytes still to be read, or room still to be filled. */
struct byte_range {
    char *start;
    size_t length;
};

static inline void advance(struct byte_range *range, size_t length) {
    range->start += length;
    range->length -= length;
}

/* The names of the decoders that were built in, each after a space. */
extern const char codec_features[];

struct codec {
    const char *magic;         /* a question mark stands for any byte */
    unsigned char free_bits;   /* those of the first byte that may have any value */
    const char *refusal;       /* why it cannot be read; NULL if it can */
    decode_fn *decode_picture; /* only a picture has this, and none of the rest */
    void *(*begin)(void);
    /* Unpacks what it can, and sets *whole to whether the data could end here. Returns NULL, or
     * what is wrong with the data. */
    const char *(*unpack)(void *state, struct byte_range *in, struct byte_range *out, bool *whole);
    void (*end)(void *state);
};

/* The codec for data that begins with `start`, or NULL. It sets *undecided if more bytes might yet
 * match one. */
const struct codec *codec_of(struct byte_range start, bool *undecided);

#endif
