#include "picture/pyramid.h"

#include <stdlib.h>
#include <string.h>

/* The largest level is shrunk to this, which bounds the time and the memory of the search. */
enum { MOST_PIXELS = 2200000, MOST_SIDE = 8192 };

/* Bytes that are added up together; a fixed number lets the compiler use vectors. */
enum { RUN = 64 };

static void add_row(uint16_t *restrict sums, const uint8_t *restrict row, size_t length) {
    size_t i = 0;
    for (; i + RUN <= length; i += RUN)
        for (size_t j = 0; j < RUN; j++)
            sums[i + j] = (uint16_t)(sums[i + j] + row[i + j]);
    for (; i < length; i++)
        sums[i] = (uint16_t)(sums[i] + row[i]);
}

/* The mean grey of a square of pixels, from the sums down its columns. */
static inline uint8_t mean_grey(const uint16_t *sums, int factor, int channels, float share) {
    int grey = 0, alpha = 0;
    for (const uint16_t *sum = sums; sum < sums + factor * channels; sum += channels) {
        grey += channels < 3 ? 256 * sum[0] : 77 * sum[0] + 150 * sum[1] + 29 * sum[2];
        alpha += sum[channels - 1];
    }
    unsigned value = (unsigned)(int)((float)grey * share / 256 + 0.5f);
    return (uint8_t)(channels % 2
                         ? value
                         : over_white(value, (unsigned)(int)((float)alpha * share + 0.5f)));
}

/* Each pixel of the level becomes the mean of a square of the image's. The limits on sizes keep
 * the factor under 20, so the sums fit. */
static void shrink(const nf_image *image, int factor, uint16_t *sums, struct level *level) {
    int channels = image->channels, width = level->width;
    size_t length = (size_t)width * (size_t)(factor * channels);
    float share = 1 / (float)(factor * factor);
    for (int y = 0; y < level->height; y++) {
        memset(sums, 0, length * sizeof *sums);
        for (int row = y * factor; row < (y + 1) * factor; row++)
            add_row(sums, image->pixels + (size_t)row * image->stride, length);
        uint8_t *out = level->pixels + y * width;
        for (int x = 0; x < width; x++)
            out[x] = mean_grey(sums + x * factor * channels, factor, channels, share);
    }
}

/* Blurs by the weights 1, 2, 1 each way, so that a line is still seen from one pixel beside it. */
static void blur(struct level *level) {
    uint8_t above[MOST_SIDE];
    uint16_t sums[MOST_SIDE + 2] = {0};
    size_t width = (size_t)level->width;
    memcpy(above, level->pixels, width);
    for (int y = 0; y < level->height; y++) {
        uint8_t *row = level->pixels + (size_t)y * width;
        const uint8_t *below = y + 1 < level->height ? row + width : row;
        for (size_t x = 0; x < width; x++)
            sums[x + 1] = (uint16_t)(above[x] + 2 * row[x] + below[x]);
        sums[0] = sums[1];
        sums[width + 1] = sums[width];
        memcpy(above, row, width);
        for (size_t x = 0; x < width; x++)
            row[x] = (uint8_t)((sums[x] + 2 * sums[x + 1] + sums[x + 2] + 8) >> 4);
    }
}

nf_status nfi_build_pyramid(nf_context *context, const nf_image *image, struct pyramid *pyramid) {
    nf_image source = *image;
    int factor = 1;
    while (source.width / factor > MOST_SIDE ||
           (source.width / factor) * (source.height / factor) > MOST_PIXELS)
        factor++;
    float scale = 1;
    for (pyramid->count = 0; pyramid->count < MAX_LEVELS; factor = 2) {
        scale *= (float)factor;
        struct level level = {NULL, source.width / factor, source.height / factor, scale};
        if (level.width < SMALLEST_LEVEL || level.height < SMALLEST_LEVEL)
            break;
        size_t length = (size_t)level.width * (size_t)level.height;
        level.pixels = malloc(length);
        pyramid->levels[pyramid->count++] = level;
        uint16_t *sums = malloc((size_t)source.width * (size_t)source.channels * sizeof *sums);
        if (!level.pixels || !sums) {
            free(sums);
            return nfi_out_of_memory(context);
        }
        shrink(&source, factor, sums, &level);
        free(sums);
        blur(&level);
        source =
            (nf_image){level.pixels, length, (size_t)level.width, level.width, level.height, 1};
        TRY(nfi_heed_cancel(context));
    }
    return NF_OK;
}

void nfi_release_pyramid(struct pyramid *pyramid) {
    while (pyramid->count)
        free(pyramid->levels[--pyramid->count].pixels);
}
