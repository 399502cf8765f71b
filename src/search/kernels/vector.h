/* The vector operations that both 9x9 engines are written in. The file that includes this one first
 * sets VECTOR_BYTES to 16, 32 or 64. All code that is specific to an instruction set is here; the
 * rest uses the vector extensions of GCC and Clang.
 *
 * A vector consists of one, two or four 16-byte "pieces". Most shuffles move data only within each
 * piece, because those are the fast ones on x86. */
#ifndef NINEFOLD_SEARCH_KERNELS_VECTOR_H
#define NINEFOLD_SEARCH_KERNELS_VECTOR_H

#include <stdbool.h>
#include <stdint.h>

#if defined(__SSE2__)
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif
#if VECTOR_BYTES == 64 && defined(NINEFOLD_EMULATE_AVX512)
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512/ternarylogic.h>
#include <simde/x86/avx512/test.h>
#endif

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the kernels are little-endian");

#define INLINE static inline __attribute__((always_inline))
#define NOINLINE static __attribute__((noinline))
#define ROLLED _Pragma("GCC unroll 1") /* keeps the code small enough for the instruction cache */

/* With a sanitizer's checks in every copy, the unrolled loops take minutes to compile. */
#ifdef NINEFOLD_SANITIZED
#define UNROLLED
#else
#define UNROLLED _Pragma("GCC unroll 32")
#endif

typedef uint32_t vector __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef uint64_t vector_words __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef uint8_t vector_bytes __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef uint64_t piece_words __attribute__((vector_size(16), may_alias));
typedef uint8_t piece __attribute__((vector_size(16), may_alias));

enum { PIECES = VECTOR_BYTES / 16, WORDS = VECTOR_BYTES / 8 };

#if VECTOR_BYTES == 64
#define EACH_PIECE(list) list(0), list(1), list(2), list(3)
#elif VECTOR_BYTES == 32
#define EACH_PIECE(list) list(0), list(1)
#else
#define EACH_PIECE(list) list(0)
#endif

/* Picks elements of a and b by their numbers, in which b's follow a's. */
#ifdef __clang__
#define PICK(type, a, b, ...) __builtin_shufflevector((type)(a), (type)(b), __VA_ARGS__)
#else
#define PICK(type, a, b, ...) __builtin_shuffle((type)(a), (type)(b), (type){__VA_ARGS__})
#endif
#define SHUFFLE(type, a, b, list) PICK(type, a, b, EACH_PIECE(list))

/* ---- Boolean formulas ----------------------------------------------------------------------- */

/* AVX-512 has a "ternary logic" instruction, which computes any Boolean function of three vectors
 * from its truth table. FORMULA defines a function that uses it where it exists, and plain
 * operators elsewhere. The table is the formula applied to the three constants A, B and C below. */
enum { HAS_TERNARY_LOGIC = VECTOR_BYTES == 64 };

#if VECTOR_BYTES == 64
#define FORMULA(name, formula)                                                                     \
    INLINE vector name(vector a, vector b, vector c) {                                             \
        enum { A = 0xf0, B = 0xcc, C = 0xaa, TRUTH_TABLE = (formula)&0xff };                       \
        return (vector)_mm512_ternarylogic_epi32((__m512i)a, (__m512i)b, (__m512i)c, TRUTH_TABLE); \
    }
#else
#define FORMULA(name, formula)                                                                     \
    INLINE vector name(vector A, vector B, vector C) {                                             \
        return formula;                                                                            \
    }
#endif

/* clang-format off */
FORMULA(or3,         A | B | C)
FORMULA(and3,        A & B & C)
FORMULA(xor3,        A ^ B ^ C)
FORMULA(majority,    (A & B) | ((A | B) & C))
FORMULA(carry_of,    (A & B) | ((A ^ B) & C)) /* the same, but it shares A ^ B with xor3() */
FORMULA(borrow,      A ^ ((B ^ C) & (A ^ C))) /* the borrow out of B - C - A */
FORMULA(or_both,     A | (B & C))
FORMULA(or_only,     A | (B & ~C))
FORMULA(or_differ,   A | (B ^ C))
FORMULA(and_either,  A & (B | C))
FORMULA(and_differ,  A & (B ^ C))
FORMULA(drop_both,   A & ~(B & C))
FORMULA(drop_either, A & ~(B | C))
FORMULA(blend,       C ^ (A & (B ^ C))) /* B where A is set, else C */
/* clang-format on */

/* A full adder: returns the sum of three bits, and stores their carry. */
INLINE vector add_bits(vector a, vector b, vector c, vector *carry) {
    *carry = carry_of(a, b, c);
    return xor3(a, b, c);
}

/* Returns x, worked out here and held in a register. Without this, GCC reads a vector from memory
 * again for each use, and regroups long formulas in ways that run out of registers. */
INLINE vector in_register(vector x) {
#if defined(__x86_64__) && !defined(__clang__) && !defined(NINEFOLD_EMULATE_AVX512)
    if (!__builtin_constant_p(x[0]))
        __asm__("" : "+v"(x));
#endif
    return x;
}

/* A compiler barrier: all stores so far are made here. Without it the compiler merges neighbouring
 * steps, and needs more registers for them than there are. */
INLINE void spill(void) {
    __asm__("" ::: "memory");
}

INLINE void prefetch(const void *from, unsigned bytes) {
    UNROLLED
    for (unsigned at = 0; at < bytes; at += 64)
        __builtin_prefetch((const char *)from + at);
}

/* A vector with this value in every 32-bit word. */
INLINE vector splat(uint32_t word) {
    return (vector){0} + word;
}

INLINE bool any_bit(vector x) {
#if VECTOR_BYTES == 64
    return _mm512_test_epi32_mask((__m512i)x, (__m512i)x) != 0;
#elif VECTOR_BYTES == 32
    return !_mm256_testz_si256((__m256i)x, (__m256i)x);
#elif defined(__wasm_simd128__)
    return wasm_v128_any_true((v128_t)x); /* Clang 14 never finishes compiling the form below */
#else
    return (((vector_words)x)[0] | ((vector_words)x)[1]) != 0;
#endif
}

/* ---- Shuffles ------------------------------------------------------------------------------- */

/* In each piece, interleaves the bytes of the low (or high) halves of a and b: a0 b0 a1 b1 ... */
#define ZIP_1(at) (at), (at) + VECTOR_BYTES
#define ZIP_4(at) ZIP_1(at), ZIP_1((at) + 1), ZIP_1((at) + 2), ZIP_1((at) + 3)
#define ZIP_LOW(p) ZIP_4(16 * (p)), ZIP_4(16 * (p) + 4)
#define ZIP_HIGH(p) ZIP_4(16 * (p) + 8), ZIP_4(16 * (p) + 12)

INLINE vector zip_low(vector a, vector b) {
    return (vector)SHUFFLE(vector_bytes, a, b, ZIP_LOW);
}

INLINE vector zip_high(vector a, vector b) {
    return (vector)SHUFFLE(vector_bytes, a, b, ZIP_HIGH);
}

/* Moves each 64-bit word to the place of the one before it, and rotates it left by `bits`. The
 * first word becomes the last. */
#define NEXT_WORDS(p) (2 * (p) + 1) % WORDS, (2 * (p) + 2) % WORDS

INLINE vector rotate_bits(vector x, unsigned bits) {
    vector_words words = SHUFFLE(vector_words, x, x, NEXT_WORDS);
    return (vector)(words << bits | words >> (-bits & 63));
}

/* ---- Single pieces -------------------------------------------------------------------------- */

/* Packs the result of a comparison into 16 bits, one for each byte. */
INLINE uint32_t byte_flags(piece flags) {
#if defined(__SSE2__)
    return (uint32_t)_mm_movemask_epi8((__m128i)flags);
#else
    /* Each byte keeps a different bit, and the product adds eight bytes up in its highest one. */
    piece_words bits = (piece_words)flags & UINT64_C(0x8040201008040201);
    const uint64_t add_bytes = UINT64_C(0x0101010101010101);
    return (uint32_t)(bits[0] * add_bytes >> 56 | bits[1] * add_bytes >> 56 << 8);
#endif
}

#endif
