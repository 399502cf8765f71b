#include "draw/words.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "base/bits.h"
#include "base/context.h"
#include "base/names.h"

/* Beside these, a rule's name is the key of its title, and with ".rule" that of its statement. */
static const struct word {
    const char *key, *english;
} WORDS[] = {
    {"sudoku", TRANSLATABLE("Sudoku")},
    {"contents", TRANSLATABLE("Contents")},
    {"rules", TRANSLATABLE("How to play")},
    {"solutions", TRANSLATABLE("Solutions")},
    {"number", TRANSLATABLE("No. {number}")},
    {"see", TRANSLATABLE("Solution on page {page}")},
    {"classic", TRANSLATABLE("Classic")},
    {"mixed", TRANSLATABLE("Mixed rules")},
    {"easy", TRANSLATABLE("Easy")},
    {"medium", TRANSLATABLE("Medium")},
    {"hard", TRANSLATABLE("Hard")},
    {"expert", TRANSLATABLE("Expert")},
    {"diabolical", TRANSLATABLE("Diabolical")},
    {"fill", TRANSLATABLE("Fill the grid so that every row, column and box holds {values} once.")},
    {"fill-regions", TRANSLATABLE("Fill the grid so that every row, column and outlined region "
                                  "holds {values} once.")},
    {"digits", TRANSLATABLE("each digit from 1 to {last}")},
    {"symbols", TRANSLATABLE("each of {symbols}")},
    {"any-symbol", TRANSLATABLE("every symbol")},
    {"unique", TRANSLATABLE("Each puzzle has exactly one solution.")},
};

struct key {
    char text[48];
};

static struct key statement_key(const struct rule *rule) {
    struct key key;
    snprintf(key.text, sizeof key.text, "%s.rule", rule->name);
    return key;
}

static const struct word *find_word(const char *key, size_t length) {
    for (const struct word *word = WORDS; word < WORDS + LENGTH(WORDS); word++)
        if (nf_name_matches(key, length, word->key))
            return word;
    return NULL;
}

/* ---- A publisher's own words ---------------------------------------------------------------- */

/* A key as the tables spell it, or an empty one if they lack it. */
static struct key known_key(const char *text, size_t length) {
    const struct word *word = find_word(text, length);
    const char *name = word ? word->key : "";
    for (const struct rule *const *rule = nfi_rules; *rule; rule++)
        if (nf_name_matches(text, length, statement_key(*rule).text))
            return statement_key(*rule);
        else if (nf_name_matches(text, length, (*rule)->name))
            name = (*rule)->name;
    struct key key;
    snprintf(key.text, sizeof key.text, "%s", name);
    return key;
}

/* A text needs the slot that its English has, since the reader needs that number. */
static nf_status check_slot(nf_context *context, const char *key, const char *text) {
    const struct word *word = find_word(key, strlen(key));
    const char *wanted = word ? strchr(word->english, '{') : NULL, *found = strchr(text, '{');
    size_t length = wanted ? strcspn(wanted, "}") + 1 : 0;
    if (wanted && (!found || strncmp(found, wanted, length) != 0))
        return nfi_fail(context, NF_ERROR_ARGUMENT, "the text of '%s' needs %.*s, as in '%s'", key,
                        (int)length, wanted, word->english);
    if (found && strchr(found + length, '{'))
        return nfi_fail(context, NF_ERROR_ARGUMENT, "the text of '%s' has a slot too many", key);
    return NF_OK;
}

nf_status nfi_give_word(nf_context *context, struct words *words, const char *key,
                        size_t key_length, const char *text, size_t length) {
    struct key known = known_key(key, key_length);
    if (!known.text[0])
        return nfi_fail(context, NF_ERROR_ARGUMENT,
                        "no printed word has the key '%s'; keys are like contents, easy, killer "
                        "and killer.rule",
                        nfi_show_name(key, key_length).text);
    if (length == 0 || length > MAX_WORDS)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "the text of '%s' must have from 1 to %d bytes",
                        known.text, MAX_WORDS);
    char line[MAX_WORDS + 1];
    nfi_copy_line(line, sizeof line, text, length);
    TRY(check_slot(context, known.text, line));
    nf_buffer_append(&words->given, known.text, strlen(known.text) + 1);
    nf_buffer_append(&words->given, line, strlen(line) + 1);
    return nfi_buffer_status(context, &words->given);
}

/* Each line is noted once. The first follows a newline too, so that a search for it is exact. */
static void note_missing(nf_buffer *missing, const char *key, const char *usual) {
    char start[sizeof(struct key) + 4];
    snprintf(start, sizeof start, "\n%s = ", key);
    if (!strstr(nf_buffer_text(missing), start))
        nfi_printf(missing, "%s%s", start, usual);
}

static struct phrase text_of(const struct words *words, const char *key, const char *usual) {
    const char *text = usual, *given = nf_buffer_text(&words->given);
    for (const char *at = given; at < given + words->given.length; at += strlen(at) + 1) {
        bool same = strcmp(at, key) == 0;
        at += strlen(at) + 1;
        text = same ? at : text;
    }
    if (text == usual && words->missing)
        note_missing(words->missing, key, usual);
    struct phrase phrase = {""};
    nfi_join(&phrase, "", text);
    return phrase;
}

/* ---- Phrases -------------------------------------------------------------------------------- */

void nfi_join(struct phrase *phrase, const char *separator, const char *text) {
    const char *parts[] = {phrase->text[0] && text[0] ? separator : "", text};
    for (size_t i = 0; i < LENGTH(parts); i++) {
        size_t used = strlen(phrase->text);
        nfi_copy_line(phrase->text + used, MAX_PHRASE - used, parts[i], strlen(parts[i]));
    }
}

static void capitalize(char *text) {
    if (text[0] >= 'a' && text[0] <= 'z')
        text[0] += 'A' - 'a';
}

struct phrase nfi_word(const struct words *words, const char *key) {
    const struct word *word = find_word(key, strlen(key));
    assert(word);
    return text_of(words, key, nf_translate(words->language, word->english));
}

struct phrase nfi_filled_word(const struct words *words, const char *key, const char *value) {
    struct phrase phrase = nfi_word(words, key), pattern = phrase;
    size_t open = strcspn(pattern.text, "{");
    phrase.text[open] = '\0';
    nfi_join(&phrase, "", value);
    nfi_join(&phrase, "", strchr(pattern.text + open, '}') + 1);
    return phrase;
}

struct phrase nfi_word_with(const struct words *words, const char *key, size_t number) {
    char digits[24];
    snprintf(digits, sizeof digits, "%zu", number);
    return nfi_filled_word(words, key, digits);
}

struct phrase nfi_level_title(const struct words *words, const char *level) {
    nf_level known = NF_LEVEL_NONE;
    if (nf_parse_level(NULL, level, strlen(level), &known) == NF_OK)
        return nfi_word(words, nf_level_name(known));
    struct phrase phrase = {""};
    nfi_join(&phrase, "", level);
    capitalize(phrase.text);
    return phrase;
}

struct phrase nfi_rule_titles(const struct words *words, uint64_t rules) {
    struct phrase titles = {""};
    for (int i = 0; nfi_rules[i]; i++) {
        if (!(rules >> i & 1))
            continue;
        const char *usual = nf_translate(words->language, title_of(nfi_rules[i]));
        nfi_join(&titles, nf_translate(words->language, ", "),
                 text_of(words, nfi_rules[i]->name, usual).text);
    }
    capitalize(titles.text);
    return titles;
}

struct phrase nfi_rule_statement(const struct words *words, const struct rule *rule, int size) {
    return text_of(words, statement_key(rule).text,
                   nfi_state_rule(rule, size, words->language).text);
}

struct phrase nfi_basic_rule(const struct words *words, const char *symbols, bool regions) {
    size_t size = symbols ? strlen(symbols) : 0;
    struct phrase values = !symbols ? nfi_word(words, "any-symbol")
                           : strncmp(symbols, "123456789", size) == 0
                               ? nfi_word_with(words, "digits", size)
                               : nfi_filled_word(words, "symbols", symbols);
    return nfi_filled_word(words, regions ? "fill-regions" : "fill", values.text);
}
