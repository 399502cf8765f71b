/* Helpers for small sets, such as the candidates of a cell, that are kept as the bits of a word. */
#ifndef NINEFOLD_BASE_BITS_H
#define NINEFOLD_BASE_BITS_H

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

#define LENGTH(array) (sizeof(array) / sizeof((array)[0]))

/* On x86-64 without POPCNT the builtin becomes a function call, and this arithmetic is faster. */
static inline int count_bits(uint64_t bits) {
#if defined(__x86_64__) && !defined(__POPCNT__)
    bits -= bits >> 1 & UINT64_C(0x5555555555555555);
    bits = (bits & UINT64_C(0x3333333333333333)) + (bits >> 2 & UINT64_C(0x3333333333333333));
    bits = (bits + (bits >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (int)(bits * UINT64_C(0x0101010101010101) >> 56);
#else
    return __builtin_popcountll(bits);
#endif
}

/* The index of the lowest or the highest bit that is set. */
static inline int lowest_bit(uint64_t bits) {
    assert(bits);
    return __builtin_ctzll(bits);
}

static inline int highest_bit(uint64_t bits) {
    assert(bits);
    return 63 - __builtin_clzll(bits);
}

static inline bool several_bits(uint64_t bits) {
    return (bits & (bits - 1)) != 0;
}

/* The set that holds only this value. Values count from 1, and a blank's 0 gives the empty set. */
static inline uint32_t value_bit(int value) {
    assert(value >= 0 && value < 32);
    return UINT32_C(1) << value >> 1;
}

/* The set of every value of a grid of this size. */
static inline uint32_t all_values(int size) {
    assert(size >= 0 && size < 32);
    return (UINT32_C(1) << size) - 1;
}

#endif
