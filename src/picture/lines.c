/* A line is told from a digit's stroke by being there in each third of a cell's edge. */
#include "picture/lines.h"

#include <string.h>

enum {
    STEPS = 32, /* samples across a line, to a cell */
    REACH = 8,  /* the farthest that a line is looked for, in samples */
    FLANK = 4,  /* from the middle of a line to its ground */
    HALF = REACH + FLANK,
    SAMPLES = 2 * HALF + 1,
    PARTS = 3,
};

/* The grey across an edge, in each part of its length. */
struct profile {
    float greys[PARTS][SAMPLES];
    float median;
};

static float median_of(const struct profile *profile) {
    uint8_t counts[256] = {0};
    for (int part = 0; part < PARTS; part++)
        for (int i = 0; i < SAMPLES; i++)
            counts[(int)(profile->greys[part][i] + 0.5f)]++;
    int grey = 0;
    for (int below = counts[0]; 2 * below < PARTS * SAMPLES; below += counts[grey])
        grey++;
    return (float)grey;
}

/* The smallest level that has about a pixel for each sample. */
static const struct level *level_for(const struct pyramid *pyramid, const struct frame *frame) {
    int index = 0;
    while (index + 1 < pyramid->count &&
           cell_size(frame) >= 0.8f * STEPS * pyramid->levels[index + 1].scale)
        index++;
    return &pyramid->levels[index];
}

/* Interpolates the greys on either side of a point that is given in the level's own pixels. The
 * edges go on for ever. The loads have a loop of their own, so that the other two use vectors. */
static void sample_across(const struct level *level, struct point middle, struct point step,
                          struct point shift, float greys[SAMPLES]) {
    float rights[SAMPLES], downs[SAMPLES];
    int places[SAMPLES], around[4][SAMPLES], width = level->width;
    for (int i = 0; i < SAMPLES; i++) {
        struct point at = moved(moved(middle, step, (float)(i - HALF)), shift, 1);
        float x = clamped(at.x - 0.5f, 0, (float)width - 1.01f);
        float y = clamped(at.y - 0.5f, 0, (float)level->height - 1.01f);
        places[i] = (int)y * width + (int)x;
        rights[i] = x - (float)(int)x;
        downs[i] = y - (float)(int)y;
    }
    for (int i = 0; i < SAMPLES; i++)
        for (int corner = 0; corner < 4; corner++)
            around[corner][i] = level->pixels[places[i] + corner / 2 * width + corner % 2];
    for (int i = 0; i < SAMPLES; i++) {
        float upper = (float)around[0][i] + rights[i] * (float)(around[1][i] - around[0][i]);
        float lower = (float)around[2][i] + rights[i] * (float)(around[3][i] - around[2][i]);
        greys[i] = upper + downs[i] * (lower - upper);
    }
}

/* `way` is 1 for the edge along the axis, and -1 for the one that leads back. */
static void take_profile(const struct pyramid *pyramid, const struct frame *frame, int axis,
                         float way, struct profile *profile) {
    const struct level *level = level_for(pyramid, frame);
    struct point origin = scaled(frame->origin, 1 / level->scale);
    struct point along = scaled(frame->steps[axis], way / level->scale);
    struct point across = scaled(frame->steps[1 - axis], 1 / (STEPS * level->scale));
    for (int part = 0; part < PARTS; part++) {
        struct point middle = moved(origin, along, 0.22f + 0.28f * (float)part);
        float before[SAMPLES], after[SAMPLES];
        sample_across(level, middle, across, scaled(along, -0.05f), before);
        sample_across(level, middle, across, scaled(along, 0.05f), after);
        for (int i = 0; i < SAMPLES; i++)
            profile->greys[part][i] = (before[i] + after[i]) / 2;
    }
    profile->median = median_of(profile);
}

/* The ground beside a line is the farthest that the grey gets from it on that side, since a digit
 * may come close. `sign` is 1 for a dark line and -1 for a light one. */
static float depth_at(const float *grey, float sign) {
    float before = -INFINITY, after = -INFINITY;
    for (int i = 2; i <= FLANK; i++) {
        before = greater(before, sign * (grey[-i] - *grey));
        after = greater(after, sign * (grey[i] - *grey));
    }
    return lesser(before, after);
}

/* The paper between a dark line and a digit looks like a light line. So what has the usual grey of
 * the cells counts for little. */
static float line_at(const struct profile *profile, int offset, float sign) {
    float contrast = INFINITY;
    for (int part = 0; part < PARTS; part++) {
        const float *grey = &profile->greys[part][HALF + offset];
        float depth = depth_at(grey, sign);
        contrast = lesser(contrast, clamped(sign * (profile->median - *grey), depth / 5, depth));
    }
    return contrast;
}

/* Beside a shaded cell a line may be no more than a change of shade. */
static float step_at(const struct profile *profile, int offset, float sign) {
    float contrast = INFINITY;
    for (int part = 0; part < PARTS; part++) {
        const float *grey = &profile->greys[part][HALF + offset];
        contrast = lesser(contrast,
                          lesser(sign * (grey[1] - grey[-1]), sign * (grey[FLANK] - grey[-FLANK])));
    }
    return contrast;
}

/* Fills in the contrast at each offset. Changes of shade count only if there is no line, since
 * each side of a line is one. */
static void find_contrasts(const struct profile *profile, float contrasts[2 * REACH + 1]) {
    float steps[2 * REACH + 1], best_line = 0, best_step = 0;
    for (int i = -REACH; i <= REACH; i++) {
        float line = greater(greater(line_at(profile, i, 1), line_at(profile, i, -1)), 0);
        float step = greater(greater(step_at(profile, i, 1), step_at(profile, i, -1)), 0) / 2;
        best_line = greater(best_line, contrasts[REACH + i] = line);
        best_step = greater(best_step, steps[REACH + i] = step);
    }
    if (best_line < 0.4f * best_step)
        memcpy(contrasts, steps, sizeof steps);
}

static float weight_at(const struct profile *profile, int offset) {
    float weight = 0;
    for (int sign = -1; sign <= 1; sign += 2) {
        float least = INFINITY;
        for (int part = 0; part < PARTS; part++) {
            const float *grey = &profile->greys[part][HALF + offset];
            float depth = depth_at(grey, (float)sign), sum = 0;
            for (int i = 1 - FLANK; i < FLANK; i++)
                sum += clamped(depth - (float)sign * (grey[i] - *grey), 0, greater(depth, 0));
            least = lesser(least, sum);
        }
        weight = greater(weight, least);
    }
    /* Some grids shade every other box, in place of heavy lines. */
    float change = INFINITY;
    for (int part = 0; part < PARTS; part++) {
        const float *grey = &profile->greys[part][HALF + offset];
        change = lesser(change, fabsf(grey[FLANK] - grey[-FLANK]));
    }
    return weight + FLANK * change;
}

struct edge nfi_measure_edge(const struct pyramid *pyramid, const struct frame *frame, int axis) {
    struct profile profile;
    float contrasts[2 * REACH + 1];
    take_profile(pyramid, frame, axis, 1, &profile);
    find_contrasts(&profile, contrasts);
    int best = 0;
    for (int offset = -3; offset <= 3; offset++)
        if (contrasts[REACH + offset] > contrasts[REACH + best])
            best = offset;
    return (struct edge){contrasts[REACH + best], weight_at(&profile, best), (float)best / STEPS};
}

/* Finds how far from the origin, in cells, the line along an axis passes. */
static bool find_line(const struct pyramid *pyramid, const struct frame *frame, int axis,
                      float faintest, float *distance) {
    float contrasts[2 * REACH + 1] = {0}, best = 0;
    for (int way = -1; way <= 1; way += 2) {
        struct profile profile;
        float arm[2 * REACH + 1];
        take_profile(pyramid, frame, axis, (float)way, &profile);
        find_contrasts(&profile, arm);
        for (int i = 0; i <= 2 * REACH; i++)
            contrasts[i] += arm[i];
    }
    for (int i = 1 - REACH; i < REACH; i++) {
        const float *here = &contrasts[REACH + i];
        /* Of two lines, the nearer is likelier. */
        float merit = *here / (1 + (float)(i * i) / 14);
        if (*here < 2 * faintest || *here < here[-1] || *here <= here[1] || merit <= best)
            continue;
        best = merit;
        float vertex = (here[1] - here[-1]) / (2 * (2 * *here - here[-1] - here[1]));
        *distance = ((float)i + vertex) / STEPS;
    }
    return best > 0;
}

int nfi_snap_to_lines(const struct pyramid *pyramid, float faintest, struct frame *frame) {
    int found = 0;
    for (int axis = 0; axis < 2; axis++) {
        float distance = 0;
        found += find_line(pyramid, frame, axis, faintest, &distance);
        frame->origin = moved(frame->origin, frame->steps[1 - axis], distance);
    }
    return found;
}
