/* A booklet's settings, as numbers or as the text that a person writes. */
#include <stdio.h>
#include <string.h>

#include "base/bits.h"
#include "base/context.h"
#include "base/names.h"
#include "booklet/booklet.h"

enum { MOST_SOLUTIONS_A_PAGE = 20, HIGHEST_FIRST_NUMBER = 1000000 };

static nf_status set_per_page(nf_context *context, nf_booklet *booklet, int per_page) {
    if (per_page != 1 && per_page != 2 && per_page != 4 && per_page != 6)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "a page holds 1, 2, 4 or 6 puzzles, not %d",
                        per_page);
    booklet->per_page = per_page;
    return NF_OK;
}

nf_status nf_booklet_set_layout(nf_context *context, nf_booklet *booklet, nf_paper paper,
                                int per_page) {
    REQUIRE(context, booklet);
    const char *name = nf_paper_name(paper);
    if (!name)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "unknown paper %d", (int)paper);
    TRY(set_per_page(context, booklet, per_page));
    booklet->laid_out = false;
    return nfi_set_paper(context, booklet, name, strlen(name));
}

nf_status nf_booklet_set_title(nf_context *context, nf_booklet *booklet, const char *title,
                               size_t length) {
    REQUIRE(context, booklet && (title || !length));
    nfi_copy_line(booklet->texts[TITLE], sizeof booklet->texts[TITLE], title, length);
    booklet->title_was_cut = length > MAX_WORDS;
    booklet->laid_out = false;
    return NF_OK;
}

/* ---- Reading values ------------------------------------------------------------------------- */

struct value {
    const char *name; /* of the setting */
    const char *text;
    size_t length;
};

static bool says(struct value value, const char *word) {
    return nf_name_matches(value.text, value.length, word);
}

static nf_status refuse(nf_context *context, struct value value, const char *expected) {
    return nfi_fail(context, NF_ERROR_ARGUMENT, "%s takes %s, not '%s'", value.name, expected,
                    nfi_show_name(value.text, value.length).text);
}

static nf_status read_flag(nf_context *context, struct value value, const char *on, bool *flag) {
    if (!says(value, "true") && !says(value, "false"))
        return refuse(context, value, "true or false");
    *flag = says(value, on);
    return NF_OK;
}

static nf_status read_number(nf_context *context, struct value value, int least, int most,
                             int *number) {
    int found = 0;
    size_t i = 0;
    for (; i < value.length && value.text[i] >= '0' && value.text[i] <= '9' && found <= most; i++)
        found = 10 * found + (value.text[i] - '0');
    if (i && i == value.length && found >= least && found <= most) {
        *number = found;
        return NF_OK;
    }
    char expected[64];
    snprintf(expected, sizeof expected, "a whole number from %d to %d", least, most);
    return refuse(context, value, expected);
}

static nf_status check_utf8(nf_context *context, struct value value) {
    uint32_t code_point;
    for (size_t at = 0, bytes; at < value.length; at += bytes)
        if (!(bytes = nfi_decode_utf8(value.text + at, value.length - at, &code_point)))
            return nfi_fail(context, NF_ERROR_ARGUMENT, "the text of %s is not UTF-8", value.name);
    return NF_OK;
}

static struct value trimmed(const char *start, const char *end) {
    while (start < end && (*start == ' ' || *start == '\t'))
        start++;
    while (end > start && (end[-1] == ' ' || end[-1] == '\t' || end[-1] == '\r'))
        end--;
    return (struct value){NULL, start, (size_t)(end - start)};
}

/* ---- Words ---------------------------------------------------------------------------------- */

/* Reads "key = text". */
static nf_status read_word(nf_context *context, struct words *words, struct value line) {
    const char *equals = memchr(line.text, '=', line.length);
    if (!equals)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "expected key = text, not '%s'",
                        nfi_show_name(line.text, line.length).text);
    struct value key = trimmed(line.text, equals),
                 text = trimmed(equals + 1, line.text + line.length);
    return nfi_give_word(context, words, key.text, key.length, text.text, text.length);
}

static nf_status read_words(nf_context *context, struct words *words, struct value value) {
    const char *at = value.text, *end = at + value.length;
    if (value.length >= 3 && memcmp(at, "\xEF\xBB\xBF", 3) == 0) /* a byte order mark */
        at += 3;
    for (size_t number = 1; at < end; number++) {
        const char *newline = memchr(at, '\n', (size_t)(end - at));
        struct value line = trimmed(at, newline ? newline : end);
        at = newline ? newline + 1 : end;
        nf_status status =
            line.length && *line.text != '#' ? read_word(context, words, line) : NF_OK;
        if (status != NF_OK) {
            char cause[MAX_MESSAGE];
            snprintf(cause, sizeof cause, "%s", nf_error_message(context));
            return nfi_fail(context, status, "line %zu of the words: %s", number, cause);
        }
    }
    return NF_OK;
}

/* The names come in order from easy, or each after its level, as in "hard=Schwer". */
static nf_status read_level_names(nf_context *context, struct words *words, struct value value) {
    struct name_list list = {value.text, value.text + value.length};
    struct value name = {0};
    for (nf_level level = NF_LEVEL_EASY; nfi_next_name(&list, &name.text, &name.length); level++) {
        const char *equals = memchr(name.text, '=', name.length);
        if (equals) {
            TRY(nf_parse_level(context, name.text, (size_t)(equals - name.text), &level));
            name = trimmed(equals + 1, name.text + name.length);
        }
        const char *key = nf_level_name(level);
        if (!key)
            return refuse(context, value, "at most five names, from easy to diabolical");
        TRY(nfi_give_word(context, words, key, strlen(key), name.text, name.length));
    }
    return NF_OK;
}

static nf_status set_words(nf_context *context, nf_booklet *booklet, struct value value) {
    struct words *words = &booklet->words;
    size_t before = words->given.length;
    bool levels = strcmp(value.name, "level-names") == 0;
    const char *dot = strchr(value.name, '.');
    nf_status status =
        levels ? read_level_names(context, words, value)
        : dot  ? nfi_give_word(context, words, dot + 1, strlen(dot + 1), value.text, value.length)
               : read_words(context, words, value);
    if (status != NF_OK)
        words->given.length = before;
    booklet->has_words |= status == NF_OK && !levels;
    return status;
}

/* ---- Any setting ---------------------------------------------------------------------------- */

static nf_status set_phrase(nf_context *context, nf_booklet *booklet, enum booklet_text which,
                            struct value value) {
    if (value.length > MAX_WORDS)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "the %s is longer than %d bytes", value.name,
                        MAX_WORDS);
    /* These would mean something else in SVG's list of families. */
    for (const char *sign = "'\\,"; which == FONT && *sign; sign++)
        if (memchr(value.text, *sign, value.length))
            return refuse(context, value, "the name of one family, such as Georgia");
    char *out = booklet->texts[which], *out_end = out + sizeof booklet->texts[which];
    const char *at = value.text, *end = at + value.length, *newline;
    /* The texts of the title page and its back keep their lines. */
    bool has_lines = which == SUBTITLE || which == AUTHOR || which == COPYRIGHT;
    for (; has_lines && (newline = memchr(at, '\n', (size_t)(end - at))); at = newline + 1) {
        struct value line = trimmed(at, newline);
        nfi_copy_line(out, (size_t)(out_end - out), line.text, line.length);
        out += strlen(out);
        *out++ = '\n';
    }
    nfi_copy_line(out, (size_t)(out_end - out), at, (size_t)(end - at));
    return NF_OK;
}

static nf_status set_count(nf_context *context, nf_booklet *booklet, struct value value,
                           bool solutions) {
    int *count = solutions ? &booklet->solutions_per_page : &booklet->per_page, number = AUTO;
    if (!says(value, "auto"))
        TRY(read_number(context, value, 1, solutions ? MOST_SOLUTIONS_A_PAGE : 6, &number));
    if (number != AUTO && !solutions)
        return set_per_page(context, booklet, number);
    *count = number;
    return NF_OK;
}

static nf_status set(nf_context *context, nf_booklet *booklet, struct value value) {
    static const char *const LINES[TEXT_COUNT] = {[SUBTITLE] = "subtitle",
                                                  [AUTHOR] = "author",
                                                  [COPYRIGHT] = "copyright",
                                                  [FOOTER_TEXT] = "footer",
                                                  [FONT] = "font"};
    const char *name = value.name;
    if (strcmp(name, "title") == 0)
        return nf_booklet_set_title(context, booklet, value.text, value.length);
    TRY(check_utf8(context, value));
    for (enum booklet_text which = SUBTITLE; which < TEXT_COUNT; which++)
        if (strcmp(name, LINES[which]) == 0)
            return set_phrase(context, booklet, which, value);
    if (strcmp(name, "book") == 0)
        return read_flag(context, value, "true", &booklet->is_book);
    if (strcmp(name, "large-print") == 0)
        return read_flag(context, value, "true", &booklet->large_print);
    if (strcmp(name, "solutions") == 0)
        return read_flag(context, value, "false", &booklet->hides_solutions);
    if (strcmp(name, "paper") == 0)
        return nfi_set_paper(context, booklet, value.text, value.length);
    if (strcmp(name, "per-page") == 0 || strcmp(name, "solutions-per-page") == 0)
        return set_count(context, booklet, value, name[0] == 's');
    if (strcmp(name, "first-number") == 0)
        return read_number(context, value, 0, HIGHEST_FIRST_NUMBER, &booklet->first_number);
    if (strcmp(name, "level-names") == 0 || strcmp(name, "words") == 0 ||
        strncmp(name, "words.", strlen("words.")) == 0)
        return set_words(context, booklet, value);
    if (strcmp(name, "lang") != 0)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "a booklet has no setting '%s'",
                        nfi_show_name(name, strlen(name)).text);
    if (nf_parse_language(context, value.text, value.length, &booklet->words.language) != NF_OK) {
        char cause[MAX_MESSAGE];
        snprintf(cause, sizeof cause, "%s", nf_error_message(context));
        return nfi_fail(context, NF_ERROR_ARGUMENT, "%s; for another, set the words", cause);
    }
    booklet->has_language = true;
    return NF_OK;
}

nf_status nf_booklet_set_text(nf_context *context, nf_booklet *booklet, const char *name,
                              const char *text, size_t length) {
    REQUIRE(context, context && booklet && name && text);
    TRY(set(context, booklet, (struct value){name, text, length}));
    booklet->needs_layout = true;
    booklet->laid_out = false;
    return NF_OK;
}
