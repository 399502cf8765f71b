/* The library's seeded generator: SplitMix64 (Steele, Lea and Flood, 2014).
 * The puzzles that a seed yields are a promise to users, so nothing here may change. */
#ifndef NINEFOLD_BASE_RANDOM_H
#define NINEFOLD_BASE_RANDOM_H

#include <assert.h>
#include <stddef.h>
#include <stdint.h>

struct random {
    uint64_t state;
};

static inline uint64_t random_mix(uint64_t bits) {
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

static inline uint64_t random_next(struct random *random) {
    return random_mix(random->state += UINT64_C(0x9e3779b97f4a7c15));
}

/* A stream of its own for each item, so that item k does not depend on those before it. */
static inline struct random random_stream(uint64_t seed, uint64_t item) {
    struct random root = {seed};
    return (struct random){random_mix(random_next(&root) + random_mix(item))};
}

/* A number from 0 to bound - 1. The bias, at most bound / 2^32, is too small to matter here. */
static inline uint32_t random_below(struct random *random, uint32_t bound) {
    assert(bound > 0);
    return (uint32_t)((random_next(random) >> 32) * bound >> 32);
}

/* Fills `order` with 0 to count - 1, shuffled. */
static inline void random_order(struct random *random, uint16_t *order, size_t count) {
    for (size_t i = 0; i < count; i++) {
        size_t other = random_below(random, (uint32_t)i + 1);
        order[i] = (uint16_t)i;
        order[i] = order[other];
        order[other] = (uint16_t)i;
    }
}

#endif
