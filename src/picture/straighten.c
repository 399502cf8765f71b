#include "picture/straighten.h"

#include <string.h>

/* Each pixel is the mean of at most this many samples each way. */
enum { MOST_SAMPLES = 2 };

static inline void add_pixel(const uint8_t *pixel, int channels, unsigned weight, unsigned *sums) {
    for (int i = 0; i < 3; i++) {
        unsigned value = pixel[channels < 3 ? 0 : i];
        sums[i] += weight * (channels % 2 ? value : over_white(value, pixel[channels - 1]));
    }
}

/* Adds the colour at a point, times 65536. The edges of the image go on for ever. */
static void add_sample(const nf_image *image, struct point at, unsigned *sums) {
    unsigned x = (unsigned)(256 * clamped(at.x - 0.5f, 0, (float)image->width - 1.1f));
    unsigned y = (unsigned)(256 * clamped(at.y - 0.5f, 0, (float)image->height - 1.1f));
    unsigned right = x % 256, down = y % 256;
    int channels = image->channels;
    const uint8_t *above = image->pixels + y / 256 * image->stride + x / 256 * (size_t)channels;
    const uint8_t *below = above + image->stride;
    add_pixel(above, channels, (256 - right) * (256 - down), sums);
    add_pixel(above + channels, channels, right * (256 - down), sums);
    add_pixel(below, channels, (256 - right) * down, sums);
    add_pixel(below + channels, channels, right * down, sums);
}

/* Each cell is stretched between its own four corners, which flattens a curved page. */
static void straighten_cell(const nf_image *image, const struct grid *grid, int row, int column,
                            struct straight_grid *out) {
    const struct point *top = &grid->crossings[row][column];
    const struct point *bottom = &grid->crossings[row + 1][column];
    float side = greater(norm(minus(top[1], top[0])), norm(minus(bottom[0], top[0])));
    int samples = (int)clamped(side / CELL_SIDE + 0.7f, 1, MOST_SAMPLES);
    float step = 1 / (float)(CELL_SIDE * samples);
    for (int y = 0; y < CELL_SIDE; y++) {
        unsigned sums[CELL_SIDE][3] = {{0}};
        for (int line = y * samples; line < (y + 1) * samples; line++) {
            struct point left = between(top[0], bottom[0], ((float)line + 0.5f) * step);
            struct point right = between(top[1], bottom[1], ((float)line + 0.5f) * step);
            for (int x = 0; x < CELL_SIDE; x++)
                for (int i = x * samples; i < (x + 1) * samples; i++)
                    add_sample(image, between(left, right, ((float)i + 0.5f) * step), sums[x]);
        }
        for (int x = 0; x < CELL_SIDE; x++) {
            uint8_t *pixel = out->pixels[row * CELL_SIDE + y][column * CELL_SIDE + x];
            for (int i = 0; i < 3; i++)
                pixel[i] = (uint8_t)((sums[x][i] / (unsigned)(samples * samples) + 32768) >> 16);
            pixel[3] = 255;
        }
    }
}

void nfi_straighten(const nf_image *image, const struct grid *grid, struct straight_grid *out) {
    for (int cell = 0; cell < 81; cell++)
        straighten_cell(image, grid, cell / 9, cell % 9, out);
}

/* Turns a square of items in place. */
static inline void turn_square(void *square, size_t side, size_t size) {
    uint8_t *items = square, first[sizeof(struct point)];
    for (size_t y = 0, last = side - 1; y < side / 2; y++)
        for (size_t x = 0; x < (side + 1) / 2; x++) {
            size_t ring[] = {y * side + x, (last - x) * side + y, (last - y) * side + last - x,
                             x * side + last - y};
            memcpy(first, items + ring[0] * size, size);
            for (int i = 0; i < 3; i++)
                memcpy(items + ring[i] * size, items + ring[i + 1] * size, size);
            memcpy(items + ring[3] * size, first, size);
        }
}

void nfi_turn_grid(struct grid *grid, struct straight_grid *straight) {
    turn_square(grid->crossings, 10, sizeof(struct point));
    turn_square(grid->hidden, 9, sizeof(bool));
    turn_square(straight->pixels, GRID_SIDE, 4);
}
