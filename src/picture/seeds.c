#include "picture/seeds.h"

#include <stdlib.h>
#include <string.h>

enum {
    DIRECTIONS = 16, /* in half a turn */
    LEAST_ANGLE = 5, /* between two lines that cross, in directions */
    PROBES = 4,      /* the places along a line at which it must be seen */
    MARGIN = 10,     /* in pixels: the probes' reach, and one row for the last run */
    RUN = 64, /* pixels that are tested together; a fixed number lets the compiler use vectors */
    LEAST_CONTRAST = 2,
    APART = 3, /* a crossing is the strongest within this many pixels */
    SMALLEST_CELL = 9,
    MAX_CROSSINGS = 1024,
};

struct crossing {
    struct point at;
    int contrast;
    int directions[2];
};

struct search {
    const struct level *level;
    uint8_t flip; /* makes light lines dark */
    struct point units[DIRECTIONS];
    int along[DIRECTIONS][PROBES], across[DIRECTIONS]; /* offsets among the level's pixels */
    struct crossing crossings[2 * MAX_CROSSINGS];
    int count;
    uint8_t contrasts[]; /* of the crossing at each pixel */
};

static int offset_of(const struct level *level, struct point way) {
    return (int)lroundf(way.y) * level->width + (int)lroundf(way.x);
}

/* No probe is at the crossing itself, where some apps leave a gap. */
static void place_probes(struct search *search) {
    static const float DISTANCES[PROBES] = {-6.6f, -3.8f, 3.8f, 6.6f};
    for (int d = 0; d < DIRECTIONS; d++) {
        float angle = (float)d * 3.14159265f / DIRECTIONS;
        struct point unit = search->units[d] = (struct point){cosf(angle), sinf(angle)};
        search->across[d] = offset_of(search->level, scaled((struct point){-unit.y, unit.x}, 3.1f));
        for (int i = 0; i < PROBES; i++)
            search->along[d][i] = offset_of(search->level, scaled(unit, DISTANCES[i]));
    }
}

static uint8_t least(uint8_t a, uint8_t b) {
    return a < b ? a : b;
}

static uint8_t most(uint8_t a, uint8_t b) {
    return a > b ? a : b;
}

/* For a run of pixels and each direction: by how much every probe is darker than both its sides. */
static void measure_lines(const struct search *search, const uint8_t *restrict pixels,
                          uint8_t lines[restrict DIRECTIONS][RUN]) {
    uint8_t flip = search->flip;
    for (int d = 0; d < DIRECTIONS; d++) {
        memset(lines[d], 255, RUN);
        for (int i = 0; i < PROBES; i++) {
            const uint8_t *middle = pixels + search->along[d][i];
            const uint8_t *left = middle - search->across[d], *right = middle + search->across[d];
            for (int x = 0; x < RUN; x++) {
                uint8_t ground = least(left[x] ^ flip, right[x] ^ flip);
                lines[d][x] =
                    least(lines[d][x], (uint8_t)(ground - least(ground, middle[x] ^ flip)));
            }
        }
    }
}

/* A crossing has the contrast of the fainter of its two lines. */
static void measure_crossings(const struct search *search, const uint8_t *restrict pixels,
                              uint8_t *restrict contrasts) {
    uint8_t lines[DIRECTIONS][RUN];
    measure_lines(search, pixels, lines);
    for (int d = 0; d < DIRECTIONS; d++)
        for (int angle = LEAST_ANGLE; angle <= DIRECTIONS / 2; angle++) {
            const uint8_t *other = lines[(d + angle) % DIRECTIONS];
            for (int x = 0; x < RUN; x++)
                contrasts[x] = most(contrasts[x], least(lines[d][x], other[x]));
        }
}

static int angle_between(int a, int b) {
    int angle = abs(a - b);
    return angle > DIRECTIONS / 2 ? DIRECTIONS - angle : angle;
}

static void find_directions(const struct search *search, struct crossing *crossing) {
    const struct level *level = search->level;
    uint8_t lines[DIRECTIONS][RUN];
    measure_lines(search, level->pixels + (int)crossing->at.y * level->width + (int)crossing->at.x,
                  lines);
    int best = -1;
    for (int a = 0; a < DIRECTIONS; a++)
        for (int b = a + LEAST_ANGLE; b < DIRECTIONS && b <= a + DIRECTIONS - LEAST_ANGLE; b++)
            if (lines[a][0] * lines[b][0] > best) {
                best = lines[a][0] * lines[b][0];
                crossing->directions[0] = a;
                crossing->directions[1] = b;
            }
}

/* Of equals, the first in reading order is the peak. */
static bool is_peak(const uint8_t *contrast, int width) {
    for (int y = -APART; y <= APART; y++)
        for (int x = -APART; x <= APART; x++)
            if (contrast[y * width + x] + (y * width + x < 0) > *contrast)
                return false;
    return true;
}

static int clearest_first(const void *left, const void *right) {
    const struct crossing *a = left, *b = right;
    if (a->contrast != b->contrast)
        return b->contrast - a->contrast;
    return (int)(a->at.y != b->at.y ? a->at.y - b->at.y : a->at.x - b->at.x);
}

static void keep_clearest(struct search *search) {
    qsort(search->crossings, (size_t)search->count, sizeof *search->crossings, clearest_first);
    if (search->count > MAX_CROSSINGS)
        search->count = MAX_CROSSINGS;
}

static void find_crossings(struct search *search) {
    int width = search->level->width, height = search->level->height;
    /* A run may go on into the next row. What it finds in the margins is never read. */
    for (int i = MARGIN * width; i < (height - MARGIN) * width; i += RUN)
        measure_crossings(search, search->level->pixels + i, search->contrasts + i);
    for (int y = MARGIN; y < height - MARGIN; y++)
        for (int x = MARGIN; x < width - MARGIN; x++) {
            const uint8_t *contrast = search->contrasts + y * width + x;
            if (*contrast < LEAST_CONTRAST || !is_peak(contrast, width))
                continue;
            if (search->count == 2 * MAX_CROSSINGS)
                keep_clearest(search);
            search->crossings[search->count++] =
                (struct crossing){.at = {(float)x + 0.5f, (float)y + 0.5f}, .contrast = *contrast};
        }
    keep_clearest(search);
    for (int i = 0; i < search->count; i++)
        find_directions(search, &search->crossings[i]);
}

static bool are_parallel(const struct crossing *a, const struct crossing *b) {
    for (int i = 0; i < 2; i++)
        if (angle_between(a->directions[0], b->directions[i]) <= 1 &&
            angle_between(a->directions[1], b->directions[1 - i]) <= 1)
            return true;
    return false;
}

/* Finds the way to the next crossing along one of a crossing's lines. */
static bool find_step(const struct search *search, const struct crossing *from, int line,
                      struct point *step) {
    struct point unit = search->units[from->directions[line]];
    float nearest = INFINITY;
    for (int i = 0; i < search->count; i++) {
        struct point way = minus(search->crossings[i].at, from->at);
        float distance = dot(way, unit);
        if ((distance >= SMALLEST_CELL) & (fabsf(cross(way, unit)) < 0.2f * distance) &&
            distance < nearest && are_parallel(from, &search->crossings[i])) {
            nearest = distance;
            *step = way;
        }
    }
    return nearest < INFINITY;
}

static bool find_cell(const struct search *search, const struct crossing *corner,
                      struct frame *cell) {
    cell->origin = corner->at;
    if (!find_step(search, corner, 0, &cell->steps[0]) ||
        !find_step(search, corner, 1, &cell->steps[1]))
        return false;
    float width = norm(cell->steps[0]), height = norm(cell->steps[1]);
    if (greater(width, height) > 1.9f * lesser(width, height))
        return false;
    struct point opposite = out_of_cells(cell, 1, 1);
    float tolerance = 1 + 0.1f * lesser(width, height);
    for (int i = 0; i < search->count; i++) {
        struct point miss = minus(search->crossings[i].at, opposite);
        if (dot(miss, miss) < tolerance * tolerance && are_parallel(corner, &search->crossings[i]))
            return true;
    }
    return false;
}

nf_status nfi_find_seeds(nf_context *context, const struct level *level, bool light,
                         struct seeds *seeds) {
    struct search *search = calloc(1, sizeof *search + (size_t)(level->width * level->height));
    if (!search)
        return nfi_out_of_memory(context);
    search->level = level;
    search->flip = light ? 255 : 0;
    place_probes(search);
    find_crossings(search);
    seeds->count = 0;
    for (int i = 0; i < search->count && seeds->count < MAX_SEEDS; i++) {
        struct frame cell = {{0, 0}, {{0, 0}, {0, 0}}};
        if (find_cell(search, &search->crossings[i], &cell))
            seeds->frames[seeds->count++] = (struct frame){
                scaled(cell.origin, level->scale),
                {scaled(cell.steps[0], level->scale), scaled(cell.steps[1], level->scale)}};
    }
    free(search);
    return nfi_heed_cancel(context);
}
