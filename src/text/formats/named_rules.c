#include "text/formats/named_rules.h"

#include "base/names.h"
#include "text/formats/clues.h"
#include "text/formats/line_form.h"
#include "text/formats/unread_rules.h"

struct span nfi_letters_of(struct span name, struct name_letters *out) {
    size_t length = 0;
    for (; name.at < name.end && length < sizeof out->letters; name.at++)
        if (is_letter(*name.at))
            out->letters[length++] = to_lower(*name.at);
    return (struct span){out->letters, out->letters + length};
}

/* Columns that list rules by name. */
static const char *const LISTS[] = {"rules", "variant", "variants", "constraints", NULL};

/* Common names of rules that no descriptor has. They are refused, so that a puzzle is never solved
 * without its rule. */
static const char *const OTHER_RULES[] = {"killercages", "kropki", "inequalities", NULL};

/* Names of rules that a table is likelier to use for something else. */
static const char *const EVERYDAY_WORDS[] = {"odd",     "even",    "ratio", "difference", "minimum",
                                             "maximum", "between", "clone", "modular",    NULL};

/* Names of clues that are also a technique's, or something to count in a classic puzzle. */
static const char *const COUNTED_WORDS[] = {"skyscraper",   "skyscrapers",  "quadruple",
                                            "quadruples",   "oddcells",     "evencells",
                                            "minimumcells", "maximumcells", NULL};

static const char *const YES[] = {"true", "yes", "1", NULL};

static bool names_a_cell(struct span text) {
    for (int row, column; !is_empty(text); text.at++)
        if (nfi_take_cell_name(&(struct span){text.at, text.end}, &row, &column))
            return true;
    return false;
}

bool nfi_is_statistic(struct span name, struct span value) {
    struct name_letters simple;
    int count;
    name = nfi_letters_of(name, &simple);
    if (word_index(name, EVERYDAY_WORDS) >= 0 || is_word(name, "clones"))
        return !names_a_cell(value);
    return word_index(name, COUNTED_WORDS) >= 0 &&
           (word_index(value, YES) >= 0 || (is_whole_number(value, &count) && count < HUGE_NUMBER));
}

bool nfi_names_rule(struct span name) {
    struct name_letters simple;
    name = nfi_letters_of(name, &simple);
    if (word_index(name, EVERYDAY_WORDS) >= 0)
        return false;
    return nfi_is_plain_key(name) || nfi_rule_named(name) || nfi_clue_kind_abbreviated(name) ||
           word_index(name, LISTS) >= 0 || word_index(name, OTHER_RULES) >= 0;
}

bool nfi_is_rule_member(const struct json_node *member) {
    return (nfi_names_rule(member->key) && !nfi_is_statistic(member->key, member->text)) ||
           nfi_is_mixed_clue_list(member);
}

bool nfi_means_off(struct span value) {
    static const char *const WORDS[] = {"",         "0",      "-",      "[]",  "{}",  "no",
                                        "false",    "none",   "null",   "nan", "n/a", "classic",
                                        "standard", "normal", "sudoku", NULL};
    return word_index(trimmed(value), WORDS) >= 0;
}

bool nfi_is_set(const struct json_node *node) {
    return node && (is_scalar(node) ? !nfi_means_off(node->text) : node->count > 0);
}

nf_status nfi_refuse_rule(nf_reader *reader, struct span name) {
    const nf_clue_kind *kind = nfi_clue_kind_abbreviated(name);
    if (kind)
        return nfi_refuse(
            reader, NF_ERROR_UNSUPPORTED, name.at,
            "the rule '%s' is not supported in this form; write %s=, with cells such as r1c1,r1c2",
            nfi_excerpt(reader, name).text, kind->field);
    return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, name.at, "the rule '%s' is not supported",
                      nfi_excerpt(reader, name).text);
}

static bool lists_only_rules(struct span value) {
    struct name_list list = {value.at, value.end};
    const char *name;
    uint32_t bits;
    for (size_t length; nfi_next_name(&list, &name, &length);)
        if (!nfi_rule_named((struct span){name, name + length}) &&
            nf_parse_rules(NULL, name, length, &bits) != NF_OK)
            return false;
    return true;
}

bool nfi_tells_rules_in_words(const nf_puzzle *puzzle, struct span name, struct span value) {
    struct name_letters simple;
    if (word_index(nfi_letters_of(name, &simple), LISTS) < 0 || lists_only_rules(value))
        return false;
    return is_digit(first_of(value)) || nfi_is_sentences(value) ||
           is_empty(nfi_beyond_normal_rules(puzzle, value));
}

bool nfi_is_rules_text_member(const nf_puzzle *puzzle, const struct json_node *member) {
    if (is_scalar(member))
        return nfi_tells_rules_in_words(puzzle, member->key, member->text);
    FOR_EACH_MEMBER (item, member)
        if (item->kind != STRING || !nfi_tells_rules_in_words(puzzle, member->key, item->text))
            return false;
    return member->kind == ARRAY;
}

nf_status nfi_read_named_rule(nf_reader *reader, struct span name, struct span value, bool *used) {
    struct name_letters simple;
    struct span key = nfi_letters_of(name, &simple);
    size_t cells = (size_t)reader->pending.puzzle.cell_count;
    value = trimmed(value);
    *used = !nfi_means_off(value) && !nfi_is_statistic(key, value);
    if (is_word(key, "state") || is_word(key, "candidates"))
        *used = span_length(value) >= cells && span_length(value) % cells == 0 &&
                !find_char(value, ' ');
    if (*used && nfi_tells_rules_in_words(&reader->pending.puzzle, name, value)) {
        nfi_warn_of_field(reader, name, value);
        *used = false;
    }
    if (is_word(key, "box"))
        *used = is_digit(first_of(value)) && find_char(value, 'x');
    if (!*used)
        return NF_OK;
    const struct rule *rule = nfi_rule_named(key);
    if (rule && word_index(value, YES) >= 0) {
        nfi_require_rule(reader, rule);
        return NF_OK;
    }
    if (word_index(key, LISTS) >= 0)
        key = span_of("rules");
    return nfi_is_plain_key(key) || nfi_clue_kind_named(key) ? nfi_read_key(reader, key, value)
                                                             : nfi_refuse_rule(reader, name);
}
