#include "picture/decode.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

bool allocate_pixels(struct decoded_picture *picture, uint32_t width, uint32_t height,
                     int channels) {
    bool too_large = (uint64_t)width * height > NF_MAX_PIXELS;
    size_t stride = (size_t)width * (size_t)channels;
    picture->pixels = too_large ? NULL : malloc(stride * height);
    picture->image =
        (nf_image){picture->pixels, stride * height, stride, (int)width, (int)height, channels};
    if (too_large)
        snprintf(picture->error, sizeof picture->error,
                 "a picture of %" PRIu32 " by %" PRIu32
                 " pixels is over the limit of %d megapixels; crop it or scale it down",
                 width, height, NF_MAX_PIXELS / 1000000);
    else if (!picture->pixels)
        snprintf(picture->error, sizeof picture->error,
                 "not enough memory for a picture of %" PRIu32 " by %" PRIu32
                 " pixels; crop it or scale it down",
                 width, height);
    return picture->pixels;
}

bool cannot_decode(struct decoded_picture *picture, const char *format, const char *cause) {
    snprintf(picture->error, sizeof picture->error, "cannot decode this %s picture: %s", format,
             cause);
    return false;
}
