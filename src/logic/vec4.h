/* Vectors of four 32-bit masks. The finders keep arrays with a mask for each digit or position, and
 * use these to work on four at a time without branches. Such an array is "padded": it has room for
 * PADDED_SIZE masks, so that its last vector is whole. */
#ifndef NINEFOLD_LOGIC_VEC4_H
#define NINEFOLD_LOGIC_VEC4_H

#include <string.h>

#include "ninefold.h"

/* Marks a function that is always inlined, so that it is compiled afresh for the constants of each
 * call. */
#define SPECIALISED static inline __attribute__((always_inline))

enum { VEC4_LENGTH = 4, PADDED_SIZE = (NF_MAX_SIZE + VEC4_LENGTH - 1) / VEC4_LENGTH * VEC4_LENGTH };

typedef uint32_t vec4 __attribute__((vector_size(VEC4_LENGTH * sizeof(uint32_t))));

/* The bits that stand for the first four items of an array. A shift by four gives the next four. */
#define FIRST_ITEMS ((vec4){1, 2, 4, 8})

static inline vec4 load_vec4(const uint32_t *masks) {
    vec4 loaded;
    memcpy(&loaded, masks, sizeof loaded);
    return loaded;
}

static inline void store_vec4(uint32_t *masks, vec4 stored) {
    memcpy(masks, &stored, sizeof stored);
}

/* Turns each empty mask into all ones, and each other mask into 0. */
static inline vec4 where_empty(vec4 masks) {
    return (vec4)(masks == 0);
}

static inline vec4 without_lowest(vec4 masks) {
    return masks & (masks - 1);
}

/* The union of the four masks. */
static inline uint32_t merge_vec4(vec4 masks) {
    uint64_t halves[2];
    memcpy(halves, &masks, sizeof halves);
    uint64_t both = halves[0] | halves[1];
    return (uint32_t)(both | both >> 32);
}

#endif
