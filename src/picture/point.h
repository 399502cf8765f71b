/* Points and vectors in an image. The middle of the top left pixel is at (0.5, 0.5). */
#ifndef NINEFOLD_PICTURE_POINT_H
#define NINEFOLD_PICTURE_POINT_H

#include <math.h>

struct point {
    float x, y;
};

/* A cell near some place, as a parallelogram: a corner, and the steps to the next column and row.
 */
struct frame {
    struct point origin, steps[2];
};

static inline struct point moved(struct point from, struct point step, float times) {
    return (struct point){from.x + step.x * times, from.y + step.y * times};
}

static inline struct point minus(struct point a, struct point b) {
    return moved(a, b, -1);
}

static inline struct point scaled(struct point a, float factor) {
    return (struct point){a.x * factor, a.y * factor};
}

static inline struct point between(struct point a, struct point b, float share) {
    return moved(a, minus(b, a), share);
}

static inline float dot(struct point a, struct point b) {
    return a.x * b.x + a.y * b.y;
}

/* The area of the parallelogram, which is positive if `b` is clockwise from `a`. */
static inline float cross(struct point a, struct point b) {
    return a.x * b.y - a.y * b.x;
}

static inline float norm(struct point a) {
    return sqrtf(dot(a, a));
}

/* The side of a square with the cell's area. */
static inline float cell_size(const struct frame *frame) {
    return sqrtf(fabsf(cross(frame->steps[0], frame->steps[1])));
}

/* How many steps along each axis lead from the frame's origin to a point. */
static inline struct point in_cells(const struct frame *frame, struct point at) {
    struct point way = minus(at, frame->origin);
    return scaled((struct point){cross(way, frame->steps[1]), cross(frame->steps[0], way)},
                  1 / cross(frame->steps[0], frame->steps[1]));
}

static inline struct point out_of_cells(const struct frame *frame, float columns, float rows) {
    return moved(moved(frame->origin, frame->steps[0], columns), frame->steps[1], rows);
}

/* Unlike fminf() and fmaxf(), these are one instruction each. */
static inline float lesser(float a, float b) {
    return a < b ? a : b;
}

static inline float greater(float a, float b) {
    return a > b ? a : b;
}

/* What is not a number becomes `low`. */
static inline float clamped(float value, float low, float high) {
    return lesser(greater(value, low), high);
}

#endif
