/* Operations on many characters at once, in the widest vectors that the including file is compiled
 * for. */
#ifndef NINEFOLD_TEXT_SCAN_VECTOR_H
#define NINEFOLD_TEXT_SCAN_VECTOR_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "text/scan/span.h"

#if defined(__AVX2__)
#include <immintrin.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#endif

#ifdef __AVX2__
enum { CHARS = 32 };
#else
enum { CHARS = 16 };
#endif

typedef uint8_t chars __attribute__((vector_size(CHARS)));
typedef int8_t signed_chars __attribute__((vector_size(CHARS)));

static inline chars load_chars(const void *from) {
    chars loaded;
    memcpy(&loaded, from, sizeof loaded);
    return loaded;
}

static inline void store_chars(void *to, chars stored) {
    memcpy(to, &stored, sizeof stored);
}

/* A comparison gives a vector of marks: all ones in each lane where it holds, and zero elsewhere.
 */
static inline chars equal_to(chars text, char c) {
    return (chars)(text == (uint8_t)c);
}

/* Marks control characters and bytes that are not ASCII. */
static inline chars unprintable(chars text) {
    return (chars)((signed_chars)text < ' ');
}

#ifdef __SSE2__

#ifdef __AVX2__
#define LARGER_OF(a, b) _mm256_max_epu8((__m256i)(a), (__m256i)(b))
#define MARKED_BITS(marks) _mm256_movemask_epi8((__m256i)(marks))
#else
#define LARGER_OF(a, b) _mm_max_epu8((__m128i)(a), (__m128i)(b))
#define MARKED_BITS(marks) _mm_movemask_epi8((__m128i)(marks))
#endif

static inline chars larger_of(chars a, chars b) {
    return (chars)LARGER_OF(a, b);
}

static inline bool any_marked(chars marks) {
    return MARKED_BITS(marks) != 0;
}

/* The index of the first marked lane. At least one must be marked. */
static inline int first_marked(chars marks) {
    return __builtin_ctz((unsigned)MARKED_BITS(marks));
}

#else

typedef uint64_t char_words __attribute__((vector_size(CHARS)));

static inline chars larger_of(chars a, chars b) {
    chars first = (chars)(a > b);
    return (a & first) | (b & ~first);
}

static inline bool any_marked(chars marks) {
    return (((char_words)marks)[0] | ((char_words)marks)[1]) != 0;
}

static inline int first_marked(chars marks) {
    char_words words = (char_words)marks;
    return words[0] ? __builtin_ctzll(words[0]) / 8 : 8 + __builtin_ctzll(words[1]) / 8;
}

#endif

/* Marks the bytes from `low` to `high`. */
static inline chars in_range(chars text, uint8_t low, uint8_t high) {
    return (chars)((chars)(text - low) <= (uint8_t)(high - low));
}

/* The first byte from `low` to `high` if `inside`, and otherwise the first other one; or the end.
 */
INLINE const char *find_by_range(struct span text, uint8_t low, uint8_t high, bool inside) {
    for (; span_length(text) >= CHARS; text.at += CHARS) {
        chars marks = in_range(load_chars(text.at), low, high);
        marks = inside ? marks : ~marks;
        if (any_marked(marks))
            return text.at + first_marked(marks);
    }
    while (text.at < text.end && ((uint8_t)(*text.at - low) <= high - low) != inside)
        text.at++;
    return text.at;
}

/* Takes printable ASCII. */
static inline struct span take_printable(struct span *text) {
    const char *start = text->at;
    text->at = find_by_range(*text, ' ', '~', false);
    return (struct span){start, text->at};
}

/* How many vectors cover the 81 cells of a classic board. The last overlaps the one before it. */
enum { BOARD_VECTORS = 81 / CHARS + 1 };

static inline int board_offset(int vector) {
    return vector < BOARD_VECTORS - 1 ? vector * CHARS : 81 - CHARS;
}

/* Turns 81 characters into values, and returns whether each was a digit or a dot. */
static inline bool decode_board(const char *text, uint8_t *cells) {
    chars largest = {0};
#pragma GCC unroll 6
    for (int i = 0; i < BOARD_VECTORS; i++) {
        chars read = load_chars(text + board_offset(i));
        chars values = (read - '0') & ~equal_to(read, '.');
        store_chars(cells + board_offset(i), values);
        largest = larger_of(largest, values);
    }
    return !any_marked((chars)(largest > 9));
}

/* Whether 81 characters are all from 1 to 9. */
static inline bool is_full_board(const char *text) {
    chars largest = {0};
#pragma GCC unroll 6
    for (int i = 0; i < BOARD_VECTORS; i++)
        largest = larger_of(largest, load_chars(text + board_offset(i)) - '1');
    return !any_marked((chars)(largest > 8));
}

/* Whether 81 characters end in ".0" and have no other dot. They may then be a number that lost two
 * leading zeros in a data frame. */
static inline bool ends_like_float(const char *text) {
    return __builtin_expect(memcmp(text + 79, ".0", 2) == 0, false) && !memchr(text, '.', 79);
}

/* Turns 81 values into digits and dots, and returns whether each was in range. */
static inline bool encode_board(const uint8_t *cells, char *text) {
    chars largest = {0};
#pragma GCC unroll 6
    for (int i = 0; i < BOARD_VECTORS; i++) {
        chars values = load_chars(cells + board_offset(i));
        store_chars(text + board_offset(i), values + '0' - (equal_to(values, 0) & ('0' - '.')));
        largest = larger_of(largest, values);
    }
    return !any_marked((chars)(largest > 9));
}

#endif
