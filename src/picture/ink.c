#include "picture/ink.h"

#include <stdlib.h>

enum {
    BRIGHTNESS = 3,
    BORDER = 6, /* of a cell's greys, which may hold the grid's lines */
    MIDDLE = INK_SIDE - 2 * BORDER,
    TYPICAL_RANK = 12, /* A puzzle has 17 digits or more, so the twelfth strongest cell has one. */
};

struct greys {
    int pixels[INK_SIDE][INK_SIDE];
};

static int clamp(int value, int least, int most) {
    return value < least ? least : value > most ? most : value;
}

static int grey_at(const struct straight_grid *grid, int x, int y, int channel) {
    const uint8_t *pixel = grid->pixels[clamp(y, 0, GRID_SIDE - 1)][clamp(x, 0, GRID_SIDE - 1)];
    return channel == BRIGHTNESS ? (5 * pixel[0] + 9 * pixel[1] + 2 * pixel[2]) / 16
                                 : pixel[channel];
}

/* Three of the grid's pixels become two, which share the middle one. */
static void crop_greys(const struct straight_grid *grid, int cell, struct cell_tone tone,
                       struct view view, struct greys *greys) {
    _Static_assert(3 * INK_SIDE == 2 * CELL_SIDE, "a cell shrinks by a third");
    int left = cell % 9 * CELL_SIDE + view.right, top = cell / 9 * CELL_SIDE + view.down;
    for (int y = 0; y < INK_SIDE; y++)
        for (int x = 0; x < INK_SIDE; x++) {
            int shared_x = left + x / 2 * 3 + 1, own_x = shared_x + (x % 2 ? 1 : -1);
            int shared_y = top + y / 2 * 3 + 1, own_y = shared_y + (y % 2 ? 1 : -1);
            int sum = 4 * grey_at(grid, own_x, own_y, tone.channel) +
                      2 * grey_at(grid, own_x, shared_y, tone.channel) +
                      2 * grey_at(grid, shared_x, own_y, tone.channel) +
                      grey_at(grid, shared_x, shared_y, tone.channel);
            greys->pixels[y][x] = tone.light ? 255 - sum / 9 : sum / 9;
        }
}

/* Positive if the middle of the cell has dark strokes, and negative if it has light ones. A stroke
 * differs from both its sides, which the edge of a shadow or of a highlight does not. */
static int64_t stroke_darkness(const struct greys *greys) {
    enum { REACH = 4 };
    static const int STEPS[4][2] = {{REACH, 0}, {0, REACH}, {3, 3}, {3, -3}};
    int64_t sum = 0;
    for (int y = BORDER + 2; y < INK_SIDE - BORDER - 2; y++)
        for (int x = BORDER + 2; x < INK_SIDE - BORDER - 2; x++)
            for (int i = 0; i < 4; i++) {
                int a = greys->pixels[y + STEPS[i][1]][x + STEPS[i][0]] - greys->pixels[y][x];
                int b = greys->pixels[y - STEPS[i][1]][x - STEPS[i][0]] - greys->pixels[y][x];
                int lesser = abs(a) < abs(b) ? a : b;
                sum += a * b > 0 ? lesser * abs(lesser) : 0;
            }
    return sum;
}

/* Brightness is the sharpest channel of a photograph, so another must show much more. */
static int64_t choose_channel(const struct straight_grid *grid, int cell, struct cell_tone *tone) {
    int64_t best = 0;
    *tone = (struct cell_tone){.channel = BRIGHTNESS};
    for (int channel = BRIGHTNESS; channel >= 0; channel--) {
        struct greys greys;
        crop_greys(grid, cell, (struct cell_tone){.channel = channel}, (struct view){0}, &greys);
        int64_t darkness = stroke_darkness(&greys) / (channel == BRIGHTNESS ? 1 : 4);
        if (llabs(darkness) > llabs(best)) {
            best = darkness;
            tone->channel = channel;
        }
    }
    return best;
}

/* The value that has `rank` others below it, given how often each value comes. */
static int ranked(const int counts[256], int rank) {
    int value = 0;
    while ((rank -= counts[value]) >= 0)
        value++;
    return value;
}

static void measure_contrast(const struct straight_grid *grid, int cell, struct cell_tone *tone) {
    struct greys greys;
    crop_greys(grid, cell, *tone, (struct view){0}, &greys);
    int counts[256] = {0};
    for (int i = 0; i < MIDDLE * MIDDLE; i++)
        counts[greys.pixels[BORDER + i / MIDDLE][BORDER + i % MIDDLE]]++;
    tone->paper = ranked(counts, MIDDLE * MIDDLE * 7 / 10);
    tone->contrast = tone->paper - ranked(counts, 5);
}

void nfi_measure_tones(const struct straight_grid *grid, struct cell_tone tones[81]) {
    int64_t darkness[81], total = 0;
    for (int cell = 0; cell < 81; cell++)
        total += darkness[cell] = choose_channel(grid, cell, &tones[cell]);

    /* A shadow dims the paper and the ink alike, so contrasts are compared as shares of the paper.
     */
    int shares[256] = {0};
    for (int cell = 0; cell < 81; cell++) {
        struct cell_tone *tone = &tones[cell];
        /* A cell follows the grid, unless it has clear strokes of the opposite kind. */
        tone->light = darkness[cell] + total / 81 / 4 < 0;
        measure_contrast(grid, cell, tone);
        shares[255 * tone->contrast / (tone->paper + 1)]++;
    }
    int typical_share = ranked(shares, 81 - TYPICAL_RANK);
    for (int cell = 0; cell < 81; cell++)
        tones[cell].typical = clamp(typical_share * tones[cell].paper / 255, 12, 255);
}

/* A faint cell is strengthened, but not all the way: the network can then read light pencil, and
 * still tell it from print that shows through the page. tools/training/cells.py does the same. */
static int8_t normalise(const struct cell_tone *tone, int grey) {
    int ink = (tone->paper - grey) * 128 * 5 / (5 * tone->contrast + 2 * tone->typical + 5);
    return (int8_t)clamp(ink, -127, 127);
}

void nfi_crop_ink(const struct straight_grid *grid, const struct cell_tone tones[81], int cell,
                  struct view view, struct ink *ink) {
    struct greys greys;
    crop_greys(grid, cell, tones[cell], view, &greys);
    for (int i = 0; i < INK_SIDE * INK_SIDE; i++) {
        int to = turned_index(i, INK_SIDE, view.turns);
        ink->pixels[to / INK_SIDE][to % INK_SIDE] =
            normalise(&tones[cell], greys.pixels[i / INK_SIDE][i % INK_SIDE]);
    }
}
