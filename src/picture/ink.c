#include "picture/ink.h"

#include <math.h>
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

static int64_t darkness_in(const struct straight_grid *grid, int cell, int channel) {
    struct greys greys;
    crop_greys(grid, cell, (struct cell_tone){.channel = channel}, (struct view){0}, &greys);
    return stroke_darkness(&greys);
}

/* The value that has `rank` others below it, given how often each value comes. */
static int ranked(const int counts[256], int rank) {
    int value = 0;
    while ((rank -= counts[value]) >= 0)
        value++;
    return value;
}

/* Returns whether the cell's middle reaches much further towards the ink than away from it. */
static bool measure_contrast(const struct straight_grid *grid, int cell, struct cell_tone *tone) {
    enum { AREA = MIDDLE * MIDDLE, SPECK = AREA / 80 };
    struct greys greys;
    crop_greys(grid, cell, *tone, (struct view){0}, &greys);
    int counts[256] = {0};
    for (int i = 0; i < AREA; i++)
        counts[greys.pixels[BORDER + i / MIDDLE][BORDER + i % MIDDLE]]++;
    int darkest = ranked(counts, SPECK), median = ranked(counts, AREA / 2);
    tone->paper = ranked(counts, AREA * 7 / 10);
    tone->contrast = tone->paper - darkest;
    return median - darkest > 2 * (ranked(counts, AREA - 1 - SPECK) - median);
}

/* `darkness` is that of the cell's strokes in brightness, and `usual` is the mean of the grid's. */
static struct cell_tone measure_tone(const struct straight_grid *grid, int cell, int64_t darkness,
                                     int64_t usual) {
    /* Brightness is the sharpest and least noisy channel, so another must show much more. */
    struct cell_tone tone = {.channel = BRIGHTNESS};
    int64_t to_beat = 4 * llabs(darkness) + llabs(usual);
    for (int channel = 0; channel < BRIGHTNESS; channel++) {
        int64_t other = darkness_in(grid, cell, channel);
        if (llabs(other) > to_beat) {
            tone.channel = channel;
            darkness = other;
            to_beat = llabs(other);
        }
    }

    /* An app may show its selection in reverse. Light strokes alone do not prove that, since the
     * gap between a blurred digit and a line is one too. */
    tone.light = darkness + usual / 4 < 0;
    if (!measure_contrast(grid, cell, &tone) && tone.light != (usual < 0)) {
        tone.light = usual < 0;
        measure_contrast(grid, cell, &tone);
    }
    return tone;
}

void nfi_measure_tones(const struct straight_grid *grid, struct cell_tone tones[81]) {
    int64_t darkness[81], total = 0;
    for (int cell = 0; cell < 81; cell++)
        total += darkness[cell] = darkness_in(grid, cell, BRIGHTNESS);

    /* A shadow dims paper and ink alike, so contrasts are compared as shares of the paper. */
    int shares[256] = {0};
    for (int cell = 0; cell < 81; cell++) {
        struct cell_tone *tone = &tones[cell];
        *tone = measure_tone(grid, cell, darkness[cell], total / 81);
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

static double correlation(const struct ink *a, const struct ink *b, int right, int down) {
    int both = 0, first = 1, second = 1;
    for (int y = BORDER - 1; y <= INK_SIDE - BORDER; y++)
        for (int x = BORDER + 1; x < INK_SIDE - BORDER - 1; x++) {
            const int8_t *p = &a->pixels[y][x], *q = &b->pixels[y + down][x + right];
            both += *p * *q;
            first += *p * *p;
            second += *q * *q;
        }
    return both / sqrt((double)first * second);
}

double nfi_likeness(const struct ink *a, const struct ink *b) {
    enum { REACH = 4 };
    double best = 0;
    for (int down = -REACH; down <= REACH; down++)
        for (int right = -REACH; right <= REACH; right++)
            best = fmax(best, correlation(a, b, right, down));
    return best;
}
