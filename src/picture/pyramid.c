#include "picture/pyramid.h"

#include <stdlib.h>
#include <string.h>

/* The largest level is shrunk to this, which bounds the time and the memory of the search. */
enum { MOST_PIXELS = 2200000, MOST_SIDE = 8192 };

static unsigned luma(const uint8_t *pixel) {
    return (77u * pixel[0] + 150u * pixel[1] + 29u * pixel[2] + 128) >> 8;
}

/* Adds each pixel's grey to its column's sum. Separate loops let the compiler use vectors. */
static void add_row(uint32_t *restrict sums, const uint8_t *restrict row, int count, int channels) {
    if (channels == 1)
        for (int x = 0; x < count; x++)
            sums[x] += row[x];
    else if (channels == 2)
        for (int x = 0; x < count; x++)
            sums[x] += over_white(row[2 * x], row[2 * x + 1]);
    else if (channels == 3)
        for (int x = 0; x < count; x++)
            sums[x] += luma(row + 3 * x);
    else
        for (int x = 0; x < count; x++)
            sums[x] += over_white(luma(row + 4 * x), row[4 * x + 3]);
}

/* Each pixel of the level becomes the mean of a square of the image's. */
static void shrink(const nf_image *image, int factor, uint32_t *sums, struct level *level) {
    int count = level->width * factor;
    float share = 1 / (float)(factor * factor);
    for (int y = 0; y < level->height; y++) {
        memset(sums, 0, (size_t)count * sizeof *sums);
        for (int row = y * factor; row < (y + 1) * factor; row++)
            add_row(sums, image->pixels + (size_t)row * image->stride, count, image->channels);
        uint8_t *out = level->pixels + y * level->width;
        for (int x = 0; x < level->width; x++) {
            uint32_t sum = 0;
            for (int i = 0; i < factor; i++)
                sum += sums[x * factor + i];
            out[x] = (uint8_t)lesser((float)sum * share + 0.5f, 255);
        }
    }
}

/* Blurs by the weights 1, 2, 1 each way, so that a line is still seen from one pixel beside it. */
static void blur(struct level *level) {
    uint8_t above[MOST_SIDE];
    uint16_t sums[MOST_SIDE + 2];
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
        uint32_t *sums = malloc((size_t)source.width * sizeof *sums);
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
