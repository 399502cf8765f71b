/* An array of masks, one for each digit or position, worked on four at a time and without
 * branches. It has room for PADDED_SIZE masks, so that its last four are whole. */
#ifndef NINEFOLD_LOGIC_VEC4_H
#define NINEFOLD_LOGIC_VEC4_H

#include <string.h>

#include "ninefold.h"

/* For a function that is worth compiling afresh for each constant that it is called with. */
#define SPECIALISED static inline __attribute__((always_inline))

enum { VEC4_LENGTH = 4, PADDED_SIZE = (NF_MAX_SIZE + VEC4_LENGTH - 1) / VEC4_LENGTH * VEC4_LENGTH };

typedef uint32_t vec4 __attribute__((vector_size(VEC4_LENGTH * sizeof(uint32_t))));

/* The bits that stand for an array's first four items. */
#define FIRST_ITEMS ((vec4){1, 2, 4, 8})

static inline vec4 load_vec4(const uint32_t *masks) {
    vec4 loaded;
    memcpy(&loaded, masks, sizeof loaded);
    return loaded;
}

static inline void store_vec4(uint32_t *masks, vec4 stored) {
    memcpy(masks, &stored, sizeof stored);
}

/* All ones for each empty mask. */
static inline vec4 where_empty(vec4 masks) {
    return (vec4)(masks == 0);
}

static inline vec4 without_lowest(vec4 masks) {
    return masks & (masks - 1);
}

static inline uint32_t merge_vec4(vec4 masks) {
    uint64_t halves[2];
    memcpy(halves, &masks, sizeof halves);
    uint64_t both = halves[0] | halves[1];
    return (uint32_t)(both | both >> 32);
}

#endif
