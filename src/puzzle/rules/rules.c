/* The list of rules, and finding one by its name. */
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "base/bits.h"
#include "base/buffer.h"
#include "base/context.h"
#include "base/names.h"
#include "puzzle/rules/rule.h"

/* A row names a descriptor in this folder. Rules are listed, and clues are written,
 * in this order, so add new ones at the end. */
#define RULES(ROW)                                                                                 \
    ROW(nfi_jigsaw)                                                                                \
    ROW(nfi_diagonal)                                                                              \
    ROW(nfi_windoku)                                                                               \
    ROW(nfi_killer)                                                                                \
    ROW(nfi_anti_knight)                                                                           \
    ROW(nfi_anti_king)                                                                             \
    ROW(nfi_thermometer)                                                                           \
    ROW(nfi_falling_diagonal)                                                                      \
    ROW(nfi_rising_diagonal)                                                                       \
    ROW(nfi_disjoint)                                                                              \
    ROW(nfi_non_consecutive)                                                                       \
    ROW(nfi_all_black_dots)                                                                        \
    ROW(nfi_all_xv)                                                                                \
    ROW(nfi_slow_thermometer)                                                                      \
    ROW(nfi_arrow)                                                                                 \
    ROW(nfi_double_arrow)                                                                          \
    ROW(nfi_whispers)                                                                              \
    ROW(nfi_renban)                                                                                \
    ROW(nfi_nabner)                                                                                \
    ROW(nfi_region_sum)                                                                            \
    ROW(nfi_zipper)                                                                                \
    ROW(nfi_palindrome)                                                                            \
    ROW(nfi_between)                                                                               \
    ROW(nfi_lockout)                                                                               \
    ROW(nfi_entropic)                                                                              \
    ROW(nfi_modular)                                                                               \
    ROW(nfi_white_dot)                                                                             \
    ROW(nfi_black_dot)                                                                             \
    ROW(nfi_xv)                                                                                    \
    ROW(nfi_odd)                                                                                   \
    ROW(nfi_even)                                                                                  \
    ROW(nfi_quadruple)                                                                             \
    ROW(nfi_maximum)                                                                               \
    ROW(nfi_minimum)                                                                               \
    ROW(nfi_clone)                                                                                 \
    ROW(nfi_extra_region)                                                                          \
    ROW(nfi_column_indexer)                                                                        \
    ROW(nfi_row_indexer)                                                                           \
    ROW(nfi_box_indexer)                                                                           \
    ROW(nfi_little_killer)                                                                         \
    ROW(nfi_sandwich)                                                                              \
    ROW(nfi_x_sum)                                                                                 \
    ROW(nfi_skyscraper)

#define DECLARE(descriptor) extern const struct rule descriptor;
#define ADDRESS(descriptor) &(descriptor),

RULES(DECLARE) /* NOLINT(*redundant-declaration) */
const struct rule *const nfi_rules[] = {RULES(ADDRESS) NULL};

_Static_assert(LENGTH(nfi_rules) <= MAX_RULES, "some arrays have an entry for each rule");

int nfi_rule_index(const struct rule *rule) {
    int index = 0;
    while (nfi_rules[index] && nfi_rules[index] != rule)
        index++;
    assert(nfi_rules[index]);
    return index;
}

static bool has_clues(const struct rule *rule) {
    return rule->clue.name != NULL;
}

/* Whether a mask of rules can tell this rule from the others. */
static bool has_own_bit(const struct rule *rule) {
    return rule->bit != NF_RULE_CLUES;
}

bool nfi_has_rule(const nf_puzzle *puzzle, const struct rule *rule) {
    return puzzle->rules & rule->bit && (has_own_bit(rule) || nfi_clues_of(puzzle, rule).count);
}

const char *nfi_first_variant_name(const nf_puzzle *puzzle) {
    FOR_EACH_RULE_OF (puzzle, rule) {
        return (*rule)->name;
    }
    return NULL;
}

nf_status nfi_rules_fit(nf_context *context, const nf_puzzle *puzzle, uint32_t rules) {
    uint32_t known = NF_RULE_CLUES;
    for (const struct rule *const *rule = nfi_rules; *rule; rule++) {
        if (rules & (*rule)->bit && (*rule)->fits)
            TRY((*rule)->fits(context, puzzle));
        known |= (*rule)->bit;
    }
    if (rules & ~known)
        return nfi_fail(context, NF_ERROR_UNSUPPORTED, "unknown rule bits 0x%x",
                        (unsigned)(rules & ~known));
    return NF_OK;
}

/* ---- Rules in words ------------------------------------------------------------------------- */

static const char *sentence_of(const struct rule *rule) {
    return has_clues(rule) ? rule->clue.rule : rule->sentence;
}

struct rule_statement nfi_state_rule(const struct rule *rule, int size, nf_language language) {
    bool plainer = size == CLASSIC_SIZE && rule->rule_on_9x9;
    struct rule_statement statement;
    snprintf(statement.text, sizeof statement.text, "%s%s%s%s",
             nf_translate(language, title_of(rule)), nf_translate(language, TRANSLATABLE(": ")),
             nf_translate(language, plainer ? rule->rule_on_9x9 : sentence_of(rule)),
             nf_translate(language, TRANSLATABLE(".")));
    if (statement.text[0] >= 'a' && statement.text[0] <= 'z')
        statement.text[0] += 'A' - 'a';
    return statement;
}

nf_status nf_write_rules(nf_context *context, const nf_puzzle *puzzle, nf_buffer *out) {
    REQUIRE(context, puzzle && out);
    FOR_EACH_RULE_OF (puzzle, rule) {
        nfi_printf(out, "%s\n", nfi_state_rule(*rule, puzzle->size, language_of(context)).text);
    }
    return nfi_buffer_status(context, out);
}

/* ---- Names ---------------------------------------------------------------------------------- */

/* The rule that has this bit to itself, or NULL. */
static const struct rule *rule_with_bit(nf_rule bit) {
    const struct rule *const *rule = nfi_rules;
    while (*rule && !(has_own_bit(*rule) && (*rule)->bit == (uint32_t)bit))
        rule++;
    return *rule;
}

const char *nf_rule_name(nf_rule bit) {
    const struct rule *rule = rule_with_bit(bit);
    return rule ? rule->name : bit == NF_RULE_CLUES ? "clues" : NULL;
}

const char *nf_rule_sentence(nf_rule bit) {
    const struct rule *rule = rule_with_bit(bit);
    return rule ? sentence_of(rule) : NULL;
}

bool nf_rule_has_data(nf_rule bit) {
    const struct rule *rule = rule_with_bit(bit);
    return bit == NF_RULE_JIGSAW || bit == NF_RULE_CLUES || (rule && has_clues(rule));
}

const nf_clue_kind *nf_clue_kind_at(size_t index) {
    for (const struct rule *const *rule = nfi_rules; *rule; rule++)
        if (has_clues(*rule) && index-- == 0)
            return &(*rule)->clue;
    return NULL;
}

const struct rule *nfi_rule_of_kind(const nf_clue_kind *kind) {
    const struct rule *const *rule = nfi_rules;
    while (*rule && &(*rule)->clue != kind)
        rule++;
    return *rule;
}

static const nf_clue_kind *clue_kind_named(const char *text, size_t length) {
    const nf_clue_kind *kind;
    for (size_t i = 0; (kind = nf_clue_kind_at(i)); i++)
        if (nf_name_matches(text, length, kind->name) || nf_name_matches(text, length, kind->field))
            break;
    return kind;
}

static void append_name(char list[MAX_MESSAGE], const char *name) {
    size_t length = strlen(list);
    snprintf(list + length, MAX_MESSAGE - length, "%s%s", length ? ", " : "", name);
}

nf_status nf_parse_clue_kind(nf_context *context, const char *text, size_t length,
                             const nf_clue_kind **kind) {
    REQUIRE(context, kind && (text || length == 0));
    if ((*kind = clue_kind_named(text, length)))
        return NF_OK;
    char known[MAX_MESSAGE] = "";
    for (size_t i = 0; nf_clue_kind_at(i); i++)
        append_name(known, nf_clue_kind_at(i)->name);
    return nfi_fail(context, NF_ERROR_UNSUPPORTED, "unknown kind of clue '%s'; the kinds are %s",
                    nfi_show_name(text, length).text, known);
}

static nf_status refuse_rule(nf_context *context, const char *text, size_t length) {
    const nf_clue_kind *kind = clue_kind_named(text, length);
    if (kind)
        return nfi_fail(context, NF_ERROR_UNSUPPORTED,
                        "'%s' is not a rule of the whole grid: each %s is a clue that lists its "
                        "cells, in the puzzle's %s= field",
                        nfi_show_name(text, length).text, kind->name, kind->field);
    char known[MAX_MESSAGE] = "";
    for (const struct rule *const *rule = nfi_rules; *rule; rule++)
        if (has_own_bit(*rule))
            append_name(known, (*rule)->name);
    return nfi_fail(context, NF_ERROR_UNSUPPORTED, "unknown rule '%s'; the rules are %s",
                    nfi_show_name(text, length).text, known);
}

static nf_status parse_rule(nf_context *context, const char *text, size_t length, uint32_t *rules) {
    if (length == 0 || nf_name_matches(text, length, "classic"))
        return NF_OK;
    for (const struct rule *const *rule = nfi_rules; *rule; rule++) {
        if (has_own_bit(*rule) && nf_name_matches(text, length, (*rule)->name)) {
            *rules |= (*rule)->bit;
            return NF_OK;
        }
    }
    return refuse_rule(context, text, length);
}

nf_status nf_parse_rules(nf_context *context, const char *text, size_t length, uint32_t *rules) {
    REQUIRE(context, rules && (text || length == 0));
    uint32_t found = 0;
    struct name_list list = {text, length ? text + length : text};
    while (nfi_next_name(&list, &text, &length))
        TRY(parse_rule(context, text, length, &found));
    *rules = found;
    return NF_OK;
}
