/* The words that pages are printed with. Each has a key, under which a publisher may give another
 * text. Otherwise it is the catalogue's, in the language that was asked for. */
#ifndef NINEFOLD_DRAW_WORDS_H
#define NINEFOLD_DRAW_WORDS_H

#include "base/buffer.h"
#include "puzzle/rules/rule.h"

/* The most bytes in a publisher's text, and in one whose slots have been filled. */
enum { MAX_WORDS = 600, MAX_PHRASE = 2000 };

struct phrase {
    char text[MAX_PHRASE];
};

struct words {
    nf_language language;
    nf_buffer
        given; /* keys and their texts in turn, each ending in a NUL; the last of a key wins */

    /* If not NULL, a line of "key = text" is added here for each key that is used but not given. */
    nf_buffer *missing;
};

/* Gives a key its text, or refuses an unknown key and a text with the wrong slots. */
nf_status nfi_give_word(nf_context *context, struct words *words, const char *key,
                        size_t key_length, const char *text, size_t length);

/* The text of a key from the table in words.c. */
struct phrase nfi_word(const struct words *words, const char *key);

/* The same, with a text or a number in its one slot. */
struct phrase nfi_filled_word(const struct words *words, const char *key, const char *value);
struct phrase nfi_word_with(const struct words *words, const char *key, size_t number);

/* A level's name, with a capital. A text that names no level stays as it is. */
struct phrase nfi_level_title(const struct words *words, const char *level);

/* The names of a set of rules, as in "Jigsaw, killer". It has a bit for each index of nfi_rules. */
struct phrase nfi_rule_titles(const struct words *words, uint64_t rules);

/* A variant's rule, as in nfi_state_rule(). */
struct phrase nfi_rule_statement(const struct words *words, const struct rule *rule, int size);

/* The rule of Sudoku itself. `symbols` is NULL for words that suit any. */
struct phrase nfi_basic_rule(const struct words *words, const char *symbols, bool regions);

/* Appends a text, with a separator if there is something before it. */
void nfi_join(struct phrase *phrase, const char *separator, const char *text);

#endif
