/* Turns the bytes of a JPEG, PNG or WebP file into pixels. EXIF's rotation is ignored: it is often
 * wrong, and the library finds which way up a grid is. */
#ifndef NINEFOLD_CLI_PICTURE_DECODE_H
#define NINEFOLD_CLI_PICTURE_DECODE_H

#include "ninefold.h"

struct decoded_picture {
    nf_image image;
    uint8_t *pixels; /* those of `image`; the caller frees them, also after a failure */
    char error[300];
};

/* Returns false, with the cause in picture->error. */
typedef bool decode_fn(const uint8_t *bytes, size_t length, struct decoded_picture *picture);

/* Each exists only in a build that found its library's header. It loads the library when it is
 * called, since linking all three would make every start of the command a fifth slower. */
decode_fn decode_jpeg, decode_png, decode_webp;

/* For the decoders. The first refuses a picture that is too large before any of it is decoded, and
 * the second always returns false. */
bool allocate_pixels(struct decoded_picture *picture, uint32_t width, uint32_t height,
                     int channels);
bool cannot_decode(struct decoded_picture *picture, const char *format, const char *cause);

#endif
