/* A span is a view of text that something else owns. These are the small steps of reading one. */
#ifndef NINEFOLD_TEXT_SCAN_SPAN_H
#define NINEFOLD_TEXT_SCAN_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define INLINE static inline __attribute__((always_inline))

struct span {
    const char *at;
    const char *end;
};

/* Unlike those of <ctype.h>, these do not change with the locale. */
static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool is_lower(char c) {
    return c >= 'a' && c <= 'z';
}

static inline bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}

static inline bool is_letter(char c) {
    return is_lower(c) || is_upper(c);
}

static inline bool is_alphanumeric(char c) {
    return is_letter(c) || is_digit(c);
}

static inline bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

/* A set of ASCII characters. When it is made from a string literal, the compiler makes it a
 * constant. */
struct char_set {
    uint64_t low, high;
};

INLINE struct char_set set_of(const char *members) {
    struct char_set set = {0, 0};
    size_t count = strlen(members);
#pragma GCC unroll 32
    for (size_t i = 0; i < count; i++) {
        set.low |= (uint64_t)(members[i] < 64) << (members[i] & 63);
        set.high |= (uint64_t)(members[i] >= 64) << (members[i] & 63);
    }
    return set;
}

INLINE bool in_set(char c, struct char_set set) {
    uint8_t code = (uint8_t)c;
    return code < 128 && (code < 64 ? set.low : set.high) >> (code & 63) & 1;
}

INLINE bool is_one_of(char c, const char *members) {
    if (__builtin_constant_p(strlen(members)))
        return in_set(c, set_of(members));
    while (*members && *members != c)
        members++;
    return *members != '\0';
}

static inline char to_lower(char c) {
    return (char)(is_upper(c) ? c - 'A' + 'a' : c);
}

static inline struct span span_of(const char *text) {
    return (struct span){text, text + strlen(text)};
}

static inline size_t span_length(struct span text) {
    return (size_t)(text.end - text.at);
}

static inline bool is_empty(struct span text) {
    return text.at == text.end;
}

/* The first or last character; NUL if there is none. */
static inline char first_of(struct span text) {
    return (char)(is_empty(text) ? '\0' : *text.at);
}

static inline char last_of(struct span text) {
    return (char)(is_empty(text) ? '\0' : text.end[-1]);
}

static inline const char *find_char(struct span text, char c) {
    return text.at < text.end ? memchr(text.at, c, span_length(text)) : NULL;
}

static inline size_t count_char(struct span text, char c) {
    size_t count = 0;
    for (; text.at < text.end; text.at++)
        count += *text.at == c;
    return count;
}

static inline void skip_spaces(struct span *text) {
    while (is_space(first_of(*text)))
        text->at++;
}

static inline struct span trimmed(struct span text) {
    skip_spaces(&text);
    while (is_space(last_of(text)))
        text.end--;
    return text;
}

/* Each take_ function moves past what it takes, and leaves the text alone if it takes nothing. */

static inline bool take_char(struct span *text, char c) {
    bool found = !is_empty(*text) && *text->at == c;
    text->at += found;
    return found;
}

/* `word` is in lower case, and matches either case. */
static inline bool take_word(struct span *text, const char *word) {
    const char *at = text->at;
    for (; *word; word++, at++)
        if (at == text->end || to_lower(*at) != *word)
            return false;
    text->at = at;
    return true;
}

static inline struct span take_while(struct span *text, bool (*belongs)(char)) {
    const char *start = text->at;
    while (text->at < text->end && belongs(*text->at))
        text->at++;
    return (struct span){start, text->at};
}

INLINE struct span take_any(struct span *text, const char *members) {
    struct char_set set = set_of(members);
    const char *start = text->at;
    while (text->at < text->end && in_set(*text->at, set))
        text->at++;
    return (struct span){start, text->at};
}

/* Takes the text before the first of `members`, and leaves that character. */
INLINE struct span take_until(struct span *text, const char *members) {
    struct char_set set = set_of(members);
    const char *start = text->at;
    while (text->at < text->end && !in_set(*text->at, set))
        text->at++;
    return (struct span){start, text->at};
}

/* Takes the next run of characters between spaces; it is empty at the end. */
static inline struct span take_token(struct span *text) {
    skip_spaces(text);
    const char *start = text->at;
    while (text->at < text->end && !is_space(*text->at))
        text->at++;
    return (struct span){start, text->at};
}

enum { HUGE_NUMBER = 100000000 };

/* Takes a decimal number. One larger than HUGE_NUMBER reads as HUGE_NUMBER, so nothing overflows.
 */
static inline bool take_number(struct span *text, int *number) {
    struct span digits = take_while(text, is_digit);
    *number = 0;
    for (const char *at = digits.at; at < digits.end; at++)
        *number = *number >= HUGE_NUMBER / 10 ? HUGE_NUMBER : *number * 10 + (*at - '0');
    return !is_empty(digits);
}

static inline bool is_number(struct span text, int *number) {
    return take_number(&text, number) && is_empty(text);
}

INLINE bool consists_of(struct span text, const char *members) {
    take_any(&text, members);
    return is_empty(text);
}

/* As with take_word(), each `word` below is in lower case and matches text in either case. */

static inline bool starts_with(struct span text, const char *word) {
    return take_word(&text, word);
}

static inline bool is_word(struct span text, const char *word) {
    return take_word(&text, word) && is_empty(text);
}

static inline const char *find_word(struct span text, const char *word) {
    for (; text.at < text.end; text.at++)
        if (starts_with(text, word))
            return text.at;
    return NULL;
}

/* The index of `text` in a list of words that ends in NULL, or -1. */
static inline int word_index(struct span text, const char *const *words) {
    for (int i = 0; words[i]; i++)
        if (is_word(text, words[i]))
            return i;
    return -1;
}

/* Any character beyond ASCII counts as one. */
static inline bool has_letters(struct span text) {
    while (!is_empty(text) && !is_letter(*text.at) && (int8_t)*text.at >= 0)
        text.at++;
    return !is_empty(text);
}

#endif
