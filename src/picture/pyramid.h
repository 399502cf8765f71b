/* A picture in grey, at several sizes. */
#ifndef NINEFOLD_PICTURE_PYRAMID_H
#define NINEFOLD_PICTURE_PYRAMID_H

#include "base/context.h"
#include "picture/point.h"

enum { MAX_LEVELS = 6, SMALLEST_LEVEL = 72 /* pixels on the shorter side */ };

struct level {
    uint8_t *pixels;
    int width, height;
    float scale; /* the picture's pixels to one of these */
};

/* Each level is slightly blurred, and half as wide as the one before. A tiny picture has none. */
struct pyramid {
    struct level levels[MAX_LEVELS];
    int count;
};

/* The image's stride must not be 0. Release the pyramid even after a failure. */
nf_status nfi_build_pyramid(nf_context *context, const nf_image *image, struct pyramid *pyramid);
void nfi_release_pyramid(struct pyramid *pyramid);

/* A channel's value in front of white. */
static inline unsigned over_white(unsigned value, unsigned alpha) {
    return 255 - (255 - value) * alpha / 255;
}

#endif
