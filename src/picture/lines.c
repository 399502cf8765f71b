/* A line is told from a digit's stroke by being there in each third of a cell's edge. */
#include "picture/lines.h"

enum {
    STEPS = 24, /* samples across a line, to a cell */
    REACH = 6,  /* the farthest that a line is looked for, in samples */
    FLANK = 3,  /* from the middle of a line to its ground */
    HALF = REACH + FLANK,
    PARTS = 3,
};

/* The grey across an edge, in each part of its length. */
struct profile {
    float greys[PARTS][2 * HALF + 1];
};

/* The smallest level that has about a pixel for each sample. */
static const struct level *level_for(const struct pyramid *pyramid, const struct frame *frame) {
    int index = 0;
    while (index + 1 < pyramid->count &&
           cell_size(frame) >= 0.9f * STEPS * pyramid->levels[index + 1].scale)
        index++;
    return &pyramid->levels[index];
}

/* `way` is 1 for the edge along the axis, and -1 for the one that leads back. */
static void take_profile(const struct pyramid *pyramid, const struct frame *frame, int axis,
                         float way, struct profile *profile) {
    const struct level *level = level_for(pyramid, frame);
    struct point origin = scaled(frame->origin, 1 / level->scale);
    struct point along = scaled(frame->steps[axis], way / level->scale);
    struct point across = scaled(frame->steps[1 - axis], 1 / (STEPS * level->scale));
    for (int part = 0; part < PARTS; part++)
        for (int i = -HALF; i <= HALF; i++) {
            struct point at =
                moved(moved(origin, along, 0.22f + 0.28f * (float)part), across, (float)i);
            profile->greys[part][HALF + i] = (grey_at(level, moved(at, along, -0.05f)) +
                                              grey_at(level, moved(at, along, 0.05f))) /
                                             2;
        }
}

static float contrast_at(const struct profile *profile, int offset) {
    float dark = INFINITY, light = INFINITY;
    for (int part = 0; part < PARTS; part++) {
        const float *grey = &profile->greys[part][HALF + offset];
        dark = lesser(dark, lesser(grey[-FLANK], grey[FLANK]) - *grey);
        light = lesser(light, *grey - greater(grey[-FLANK], grey[FLANK]));
    }
    return greater(greater(dark, light), 0);
}

static float weight_at(const struct profile *profile, int offset) {
    float dark = INFINITY, light = INFINITY;
    for (int part = 0; part < PARTS; part++) {
        const float *grey = &profile->greys[part][HALF + offset];
        float darker = 0, lighter = 0;
        for (int i = 1 - FLANK; i < FLANK; i++) {
            darker += greater(lesser(grey[-FLANK], grey[FLANK]) - grey[i], 0);
            lighter += greater(grey[i] - greater(grey[-FLANK], grey[FLANK]), 0);
        }
        dark = lesser(dark, darker);
        light = lesser(light, lighter);
    }
    return greater(dark, light);
}

struct edge nfi_measure_edge(const struct pyramid *pyramid, const struct frame *frame, int axis) {
    struct profile profile;
    take_profile(pyramid, frame, axis, 1, &profile);
    struct edge edge = {0, 0};
    for (int offset = -2; offset <= 2; offset++)
        if (contrast_at(&profile, offset) > edge.contrast)
            edge = (struct edge){contrast_at(&profile, offset), weight_at(&profile, offset)};
    return edge;
}

/* Finds how far from the origin, in cells, the line along an axis passes. */
static bool find_line(const struct pyramid *pyramid, const struct frame *frame, int axis,
                      float *distance) {
    struct profile ahead, behind;
    take_profile(pyramid, frame, axis, 1, &ahead);
    take_profile(pyramid, frame, axis, -1, &behind);
    float contrasts[2 * REACH + 1], best = 0;
    for (int i = -REACH; i <= REACH; i++)
        contrasts[REACH + i] = contrast_at(&ahead, i) + contrast_at(&behind, i);
    for (int i = 1 - REACH; i < REACH; i++) {
        const float *here = &contrasts[REACH + i];
        /* Of two lines, the nearer is likelier. */
        float merit = *here / (1 + (float)(i * i) / 8);
        if (*here < 2 * FAINTEST_LINE || *here < here[-1] || *here <= here[1] || merit <= best)
            continue;
        best = merit;
        float vertex = (here[1] - here[-1]) / (2 * (2 * *here - here[-1] - here[1]));
        *distance = ((float)i + vertex) / STEPS;
    }
    return best > 0;
}

int nfi_snap_to_lines(const struct pyramid *pyramid, struct frame *frame) {
    int found = 0;
    for (int axis = 0; axis < 2; axis++) {
        float distance = 0;
        found += find_line(pyramid, frame, axis, &distance);
        frame->origin = moved(frame->origin, frame->steps[1 - axis], distance);
    }
    return found;
}
