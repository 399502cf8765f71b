/* Setting a recipe by name, from text as a person writes it. Every front end comes through here,
 * so they all take the same names and values. */
#include <stdio.h>
#include <string.h>

#include "base/bits.h"
#include "base/context.h"
#include "base/names.h"
#include "base/random.h"
#include "generate/recipe.h"

/* A setting's text as it is being read, and the numbers that come of it. */
struct setting_text {
    const char *name;
    const char *start, *at, *end;
    uint64_t first, second, third;
    struct level_mix mix;
};

static size_t length_of(const struct setting_text *text) {
    return (size_t)(text->end - text->start);
}

static nf_status expect(nf_context *context, const struct setting_text *text, bool understood,
                        const char *expected) {
    if (understood)
        return NF_OK;
    return nfi_fail(context, NF_ERROR_ARGUMENT, "%s must be %s, not '%s'", text->name, expected,
                    nfi_show_name(text->start, length_of(text)).text);
}

static bool at_end(const struct setting_text *text) {
    return text->at == text->end;
}

static bool at_digit(const struct setting_text *text) {
    return !at_end(text) && *text->at >= '0' && *text->at <= '9';
}

static bool skip(struct setting_text *text, char character) {
    bool found = !at_end(text) && *text->at == character;
    text->at += found;
    return found;
}

/* Reads digits and moves past them. False if there are none, or the number is out of range. */
static bool scan_number(struct setting_text *text, uint64_t least, uint64_t most,
                        uint64_t *number) {
    if (!at_digit(text))
        return false;
    for (*number = 0; at_digit(text); text->at++)
        if (__builtin_mul_overflow(*number, 10, number) ||
            __builtin_add_overflow(*number, *text->at - '0', number))
            return false;
    return *number >= least && *number <= most;
}

/* FNV-1a, mixed and cut to the 48 bits that JSON's readers hold exactly. The puzzles that a seed
 * yields are a promise to users, so this may not change. */
static uint64_t hash_of(const struct setting_text *text) {
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (const char *at = text->start; at < text->end; at++)
        hash = (hash ^ (uint8_t)*at) * UINT64_C(0x100000001b3);
    return random_mix(hash) >> 16;
}

static void skip_digits(struct setting_text *text) {
    while (at_digit(text))
        text->at++;
}

/* Whether the text is empty, or digits with at most a sign and a decimal point. */
static bool looks_like_number(struct setting_text text) {
    if (!skip(&text, '-'))
        skip(&text, '+');
    skip_digits(&text);
    skip(&text, '.');
    skip_digits(&text);
    return at_end(&text);
}

/* A number that cannot be a seed, such as -1, is more likely a slip than a name. */
static nf_status read_seed(nf_context *context, struct setting_text *text) {
    if (!looks_like_number(*text)) {
        text->first = hash_of(text);
        return NF_OK;
    }
    return expect(context, text, scan_number(text, 0, UINT64_MAX, &text->first) && at_end(text),
                  "a whole number from 0 to 18446744073709551615, or text such as a date");
}

/* As with nf_recipe_set(), a size that is too small is refused when the recipe is checked. */
static nf_status read_size(nf_context *context, struct setting_text *text) {
    return expect(context, text, scan_number(text, 1, NF_MAX_SIZE, &text->first) && at_end(text),
                  "a whole number from 4 to 25");
}

static nf_status read_box(nf_context *context, struct setting_text *text) {
    bool read = scan_number(text, 1, NF_MAX_SIZE, &text->first) &&
                (skip(text, 'x') || skip(text, 'X')) &&
                scan_number(text, 1, NF_MAX_SIZE, &text->second) && at_end(text);
    return expect(context, text, read, "rows and columns, such as 2x3");
}

/* "30", "24-28", "24-" or "-28". An open end is stored as 0, so a third number tells whether the
 * most really is 0. */
static nf_status read_given_range(nf_context *context, struct setting_text *text) {
    bool has_fewest = at_digit(text), has_most = true;
    bool read = !has_fewest || scan_number(text, 0, NF_MAX_CELLS, &text->first);
    if (!skip(text, '-')) {
        read = read && has_fewest;
        text->second = text->first;
    } else if ((has_most = !has_fewest || !at_end(text))) {
        read = read && scan_number(text, 0, NF_MAX_CELLS, &text->second);
    }
    text->third = has_most && text->second == 0;
    return expect(context, text, read && at_end(text) && !(text->third && text->first),
                  "a number from 0 to 625, or a range such as 24-28");
}

static nf_status read_rating(nf_context *context, struct setting_text *text) {
    bool read = scan_number(text, 0, UINT8_MAX, &text->first);
    text->first *= 10;
    if (skip(text, '.') && at_digit(text)) {
        text->first += (uint64_t)(*text->at++ - '0');
        while (skip(text, '0')) {
        }
    }
    return expect(context, text, read && at_end(text),
                  "a rating with at most one decimal, such as 7.2");
}

/* A stored 0 leaves the choice open, which is the opposite of what a maximum of 0.0 asks. */
static nf_status read_highest_rating(nf_context *context, struct setting_text *text) {
    TRY(read_rating(context, text));
    if (text->first == 0)
        return nfi_fail(context, NF_ERROR_ARGUMENT,
                        "no puzzle is rated 0.0; the setting 'full' makes solved grids");
    return NF_OK;
}

static nf_status read_rules(nf_context *context, struct setting_text *text) {
    return nfi_parse_recipe_rules(context, text->start, length_of(text), &text->first,
                                  &text->second);
}

static nf_status read_techniques(nf_context *context, struct setting_text *text) {
    struct technique_set set;
    TRY(nfi_parse_technique_set(context, text->start, length_of(text), &set));
    text->first = set.words[0];
    text->second = set.words[1];
    return NF_OK;
}

/* Adds a name to a list in an error's message. */
static void list_name(char list[MAX_MESSAGE], const char *name) {
    size_t used = strlen(list);
    snprintf(list + used, MAX_MESSAGE - used, "%s%s", used ? ", " : "one of ", name);
}

/* Finds the text among the names of an enumeration, whose number 0 may have no name. */
static nf_status read_choice(nf_context *context, struct setting_text *text,
                             const char *(*name_of)(uint64_t number)) {
    char names[MAX_MESSAGE] = "";
    for (text->first = name_of(0) ? 0 : 1; name_of(text->first); text->first++) {
        if (nf_name_matches(text->start, length_of(text), name_of(text->first)))
            return NF_OK;
        list_name(names, name_of(text->first));
    }
    return expect(context, text, false, names);
}

static const char *symmetry_name(uint64_t number) {
    return nf_symmetry_name((nf_symmetry)number);
}

static nf_status read_symmetry(nf_context *context, struct setting_text *text) {
    return read_choice(context, text, symmetry_name);
}

static const char *level_name(uint64_t number) {
    return nf_level_name((nf_level)number);
}

/* "hard", or "hard:3". */
static nf_status read_turn(nf_context *context, const char *start, size_t length,
                           struct level_turn *turn) {
    enum { MOST_WEIGHT = 1000000000 };
    const char *end = start + length, *colon = memchr(start, ':', length);
    struct setting_text name = {"level", start, start, .end = colon ? colon : end};
    TRY(read_choice(context, &name, level_name));
    *turn = (struct level_turn){(nf_level)name.first, 1};
    if (!colon)
        return NF_OK;
    struct setting_text weight = {"a level's weight", colon + 1, colon + 1, .end = end};
    while (skip(&weight, ' ')) {
    }
    return expect(context, &weight,
                  scan_number(&weight, 1, MOST_WEIGHT, &turn->length) && at_end(&weight),
                  "a whole number from 1 to 1000000000, as in easy:3,hard:1");
}

static uint64_t greatest_common_divisor(uint64_t a, uint64_t b) {
    return b ? greatest_common_divisor(b, a % b) : a;
}

/* Weights are put in their lowest terms, so that a short run has the right shares too. */
static nf_status read_levels(nf_context *context, struct setting_text *text) {
    struct level_mix *mix = &text->mix;
    struct name_list list = {text->start, text->end};
    const char *item;
    uint64_t divisor = 0;
    for (size_t length; nfi_next_name(&list, &item, &length); mix->count++) {
        if (mix->count == MOST_TURNS)
            return nfi_fail(context, NF_ERROR_ARGUMENT,
                            "a list of levels has at most %d; use weights, as in easy:3,hard:1",
                            MOST_TURNS);
        TRY(read_turn(context, item, length, &mix->turns[mix->count]));
        divisor = greatest_common_divisor(divisor, mix->turns[mix->count].length);
    }
    for (int i = 0; i < mix->count; i++) {
        if (divisor > 1)
            mix->turns[i].length /= divisor;
        mix->period += mix->turns[i].length;
    }
    text->first = mix->count == 1 ? mix->turns[0].level : NF_LEVEL_NONE;
    return NF_OK;
}

static const char *ladder_name(uint64_t number) {
    return nf_ladder_name((nf_ladder)number);
}

static nf_status read_ladder(nf_context *context, struct setting_text *text) {
    return read_choice(context, text, ladder_name);
}

static nf_status read_flag(nf_context *context, struct setting_text *text) {
    text->first = nf_name_matches(text->start, length_of(text), "true");
    return expect(context, text,
                  text->first || nf_name_matches(text->start, length_of(text), "false"),
                  "true or false");
}

static const struct named_setting {
    const char *name;
    nf_status (*read)(nf_context *context, struct setting_text *text);
    nf_setting settings[3]; /* where the numbers go; 0 for those that it does not have */
} named_settings[] = {
    {"seed", read_seed, {NF_SETTING_SEED}},
    {"size", read_size, {NF_SETTING_SIZE}},
    {"box", read_box, {NF_SETTING_BOX_ROWS, NF_SETTING_BOX_COLUMNS}},
    {"rules", read_rules, {NF_SETTING_RULES, NF_SETTING_CLUE_KINDS}},
    {"symmetry", read_symmetry, {NF_SETTING_SYMMETRY}},
    {"clues", read_given_range, {NF_SETTING_MIN_CLUES, NF_SETTING_MAX_CLUES, NF_SETTING_NO_GIVENS}},
    {"level", read_levels, {NF_SETTING_LEVEL}},
    {"min", read_rating, {NF_SETTING_MIN_RATING}},
    {"max", read_highest_rating, {NF_SETTING_MAX_RATING}},
    {"technique", read_techniques, {NF_SETTING_TECHNIQUES}},
    {"full", read_flag, {NF_SETTING_FULL}},
    {"ladder", read_ladder, {NF_SETTING_LADDER}},
    {"minimal", read_flag, {NF_SETTING_MINIMAL}},
};

static nf_status set_named(nf_context *context, nf_recipe *recipe,
                           const struct named_setting *setting, const char *start,
                           const char *end) {
    while (start < end && *start == ' ')
        start++;
    while (start < end && end[-1] == ' ')
        end--;
    struct setting_text text = {setting->name, start, start, .end = end};
    nf_recipe changed = *recipe;
    TRY(setting->read(context, &text));
    const uint64_t numbers[] = {text.first, text.second, text.third};
    for (size_t i = 0; i < LENGTH(numbers) && setting->settings[i]; i++)
        TRY(nf_recipe_set(context, &changed, setting->settings[i], numbers[i]));
    if (setting->settings[0] == NF_SETTING_TECHNIQUES)
        changed.later_techniques = text.second;
    if (text.mix.count > 1)
        changed.mix = text.mix;
    *recipe = changed;
    return NF_OK;
}

nf_status nf_recipe_set_text(nf_context *context, nf_recipe *recipe, const char *name,
                             const char *text, size_t length) {
    REQUIRE(context, recipe && name && text);
    char names[MAX_MESSAGE] = "";
    for (size_t i = 0; i < LENGTH(named_settings); i++) {
        if (nf_name_matches(name, strlen(name), named_settings[i].name))
            return set_named(context, recipe, &named_settings[i], text, text + length);
        list_name(names, named_settings[i].name);
    }
    return nfi_fail(context, NF_ERROR_ARGUMENT, "unknown setting '%s'; it must be %s",
                    nfi_show_name(name, strlen(name)).text, names);
}
