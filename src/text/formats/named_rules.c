#include "text/formats/named_rules.h"

#include "text/formats/line_form.h"

struct span nfi_letters_of(struct span name, struct name_letters *out) {
    size_t length = 0;
    for (; name.at < name.end && length < sizeof out->letters; name.at++)
        if (is_letter(*name.at))
            out->letters[length++] = to_lower(*name.at);
    return (struct span){out->letters, out->letters + length};
}

/* In the order of their bits in nf_rule. */
static const char *const SWITCHES[] = {"diagonal", "windoku", "antiknight", "antiking", NULL};
static const char *const LISTS[] = {"rules", "variant", "variants", "constraints", NULL};
static const char *const OTHER_RULES[] = {
    "killer",         "killercage",   "killercages",     "jigsaw",       "thermo",
    "thermos",        "thermometer",  "thermometers",    "arrow",        "arrows",
    "kropki",         "sandwich",     "sandwichsum",     "renban",       "whispers",
    "palindrome",     "littlekiller", "littlekillersum", "xv",           "nonconsecutive",
    "disjointgroups", "extraregion",  "extraregions",    "inequalities", NULL};

bool nfi_names_rule(struct span name) {
    struct name_letters simple;
    name = nfi_letters_of(name, &simple);
    return nfi_is_key(name) || word_index(name, SWITCHES) >= 0 || word_index(name, LISTS) >= 0 ||
           word_index(name, OTHER_RULES) >= 0;
}

bool nfi_means_off(struct span value) {
    static const char *const WORDS[] = {"",         "0",      "-",      "[]",  "{}",  "no",
                                        "false",    "none",   "null",   "nan", "n/a", "classic",
                                        "standard", "normal", "sudoku", NULL};
    return word_index(trimmed(value), WORDS) >= 0;
}

nf_status nfi_refuse_rule(nf_reader *reader, struct span name) {
    return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, name.at, "the rule '%s' is not supported",
                      nfi_excerpt(reader, name).text);
}

nf_status nfi_read_named_rule(nf_reader *reader, struct span name, struct span value, bool *used) {
    static const char *const YES[] = {"true", "yes", "1", NULL};
    struct name_letters simple;
    struct span key = nfi_letters_of(name, &simple);
    size_t cells = (size_t)reader->pending.puzzle.cell_count;
    value = trimmed(value);
    *used = !nfi_means_off(value);
    if (is_word(key, "state") || is_word(key, "candidates"))
        *used = span_length(value) >= cells && span_length(value) % cells == 0 &&
                !find_char(value, ' ');
    if (word_index(key, LISTS) >= 0 && is_digit(first_of(value)))
        *used = false;
    if (is_word(key, "box"))
        *used = is_digit(first_of(value)) && find_char(value, 'x');
    if (!*used)
        return NF_OK;
    int rule = word_index(key, SWITCHES);
    if (rule >= 0 && word_index(value, YES) >= 0) {
        reader->pending.deferred_rules |= 1U << rule;
        return NF_OK;
    }
    if (word_index(key, LISTS) >= 0)
        key = span_of("rules");
    return nfi_is_key(key) ? nfi_read_key(reader, key, value) : nfi_refuse_rule(reader, name);
}
