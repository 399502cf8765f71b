#include "picture/styles.h"

#include <stdlib.h>

#include "picture/point.h"

enum {
    MARGIN = 5, /* keeps the lines out */
    RIM = 4,    /* Blurred lines come this much farther in, so no ink's colour is taken there. */
    SIDE = CELL_SIDE - 2 * MARGIN,
    CORE_PIXELS = 20, /* Even the thinnest 1 has so many in the middle of its strokes. */
};

static const uint8_t *pixel_of(const struct straight_grid *grid, int cell, int index) {
    return grid->pixels[cell / 9 * CELL_SIDE + MARGIN + index / SIDE]
                       [cell % 9 * CELL_SIDE + MARGIN + index % SIDE];
}

static bool is_central(int index) {
    int x = index % SIDE, y = index / SIDE;
    return x >= RIM && y >= RIM && x < SIDE - RIM && y < SIDE - RIM;
}

/* The highest value that at least `count` pixels reach. */
static int reached_by(const int counts[256], int count) {
    int value = 255;
    for (int above = counts[value]; above < count; above += counts[value])
        value--;
    return value;
}

static struct colour paper_of(const struct straight_grid *grid, int cell) {
    int counts[3][256] = {{0}};
    for (int i = 0; i < SIDE * SIDE; i++)
        for (int channel = 0; channel < 3; channel++)
            counts[channel][pixel_of(grid, cell, i)[channel]]++;
    struct colour paper;
    for (int channel = 0; channel < 3; channel++)
        paper.channels[channel] = (float)reached_by(counts[channel], SIDE * SIDE / 2);
    return paper;
}

/* A stroke's width is twice its area over the length of its outline. */
static void measure_shape(const uint8_t *inks, int core, struct cell_style *style) {
    float cover[SIDE * SIDE], area = 0, outline = 1, sum = 0, squares = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        cover[i] = clamped(1.5f * (float)inks[i] / (float)core - 0.25f, 0, 1);
    for (int y = 0; y + 1 < SIDE; y++)
        for (int i = y * SIDE; i + 1 < (y + 1) * SIDE; i++) {
            area += cover[i];
            outline += norm((struct point){cover[i + SIDE + 1] - cover[i],
                                           cover[i + SIDE] - cover[i + 1]}) /
                       sqrtf(2);
            sum += cover[i] * (float)y;
            squares += cover[i] * (float)(y * y);
        }
    style->stroke = 2 * area / outline;
    float middle = sum / greater(area, 1);
    style->height = sqrtf(greater(12 * (squares / greater(area, 1) - middle * middle), 1));
}

struct cell_style nfi_measure_style(const struct straight_grid *grid, int cell) {
    struct cell_style style = {.paper = paper_of(grid, cell)};
    uint8_t inks[SIDE * SIDE]; /* how far each pixel is from the paper's colour */
    int counts[256] = {0};
    for (int i = 0; i < SIDE * SIDE; i++) {
        int distance = 0;
        for (int channel = 0; channel < 3; channel++)
            distance += abs(pixel_of(grid, cell, i)[channel] - (int)style.paper.channels[channel]);
        inks[i] = (uint8_t)(distance / 3);
        counts[inks[i]] += is_central(i);
    }
    style.is_smooth = counts[0] > counts[1] + counts[2] + counts[3];
    int core = reached_by(counts, CORE_PIXELS), count = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        if (inks[i] < core || !is_central(i))
            continue;
        count++;
        for (int channel = 0; channel < 3; channel++)
            style.ink.channels[channel] += (float)pixel_of(grid, cell, i)[channel];
    }
    for (int channel = 0; channel < 3; channel++)
        style.ink.channels[channel] /= (float)count;
    measure_shape(inks, core ? core : 1, &style);
    return style;
}
