/* The names by which a recipe asks for rules. A rule of the whole grid is a bit of nf_rule, and any
 * other is a kind of clue for the generator to make. */
#include <stdio.h>
#include <string.h>

#include "base/bits.h"
#include "base/context.h"
#include "base/names.h"
#include "generate/recipe.h"
#include "generate/variants/clue_shapes.h"

/* Kinds of clue that setters use together, and know by one name. */
static const struct rule_pair {
    const char *name, *sentence, *members[2];
} PAIRS[] = {
    {"kropki",
     "cells joined by a white dot differ by 1, and across a black dot one is twice the other",
     {"white-dot", "black-dot"}},
    {"odd-even", "a cell with a circle is odd, and one with a square is even", {"odd", "even"}},
};

static const struct rule_pair *pair_of(const struct rule *rule) {
    for (const struct rule_pair *pair = PAIRS; pair < PAIRS + LENGTH(PAIRS); pair++)
        if (!strcmp(rule->name, pair->members[0]) || !strcmp(rule->name, pair->members[1]))
            return pair;
    return NULL;
}

/* The rules that are offered by name. A pair is offered once, in the place of its first member. */
static const struct rule *offered_rule(size_t index) {
    const struct rule *const *rule = nfi_rules;
    for (; *rule; rule++) {
        const struct rule_pair *pair = pair_of(*rule);
        bool is_made = (*rule)->bit != NF_RULE_CLUES || nfi_has_shapes(*rule);
        if (is_made && !(pair && strcmp((*rule)->name, pair->members[0]) != 0) && index-- == 0)
            break;
    }
    return *rule;
}

const char *nf_recipe_rule_name(size_t index) {
    const struct rule *rule = offered_rule(index);
    return !rule ? NULL : pair_of(rule) ? pair_of(rule)->name : rule->name;
}

const char *nf_recipe_rule_sentence(size_t index) {
    const struct rule *rule = offered_rule(index);
    if (!rule)
        return NULL;
    return pair_of(rule)     ? pair_of(rule)->sentence
           : rule->clue.name ? rule->clue.rule
                             : rule->sentence;
}

nf_status nfi_check_kinds(nf_context *context, uint64_t kinds) {
    for (; kinds; kinds &= kinds - 1) {
        const nf_clue_kind *kind = nf_clue_kind_at((size_t)lowest_bit(kinds));
        if (!kind)
            return nfi_fail(context, NF_ERROR_ARGUMENT, "there is no such kind of clue");
        if (!nfi_has_shapes(nfi_rule_of_kind(kind)))
            return nfi_fail(context, NF_ERROR_UNSUPPORTED,
                            "puzzles with the rule '%s' can be solved, but not generated",
                            nfi_rule_of_kind(kind)->name);
    }
    return NF_OK;
}

/* The kinds of clue that a name stands for, as a set. */
static uint64_t kinds_named(const char *text, size_t length) {
    uint64_t kinds = 0;
    const nf_clue_kind *kind;
    for (size_t i = 0; (kind = nf_clue_kind_at(i)); i++) {
        const struct rule *rule = nfi_rule_of_kind(kind);
        if (nf_name_matches(text, length, rule->name) ||
            nf_name_matches(text, length, kind->name) ||
            nf_name_matches(text, length, kind->field) ||
            (pair_of(rule) && nf_name_matches(text, length, pair_of(rule)->name)))
            kinds |= UINT64_C(1) << i;
    }
    return kinds;
}

static nf_status refuse_name(nf_context *context, const char *text, size_t length) {
    char known[MAX_MESSAGE] = "";
    for (size_t i = 0, used = 0; nf_recipe_rule_name(i); i++, used = strlen(known))
        snprintf(known + used, sizeof known - used, "%s%s", i ? ", " : "", nf_recipe_rule_name(i));
    return nfi_fail(context, NF_ERROR_UNSUPPORTED, "unknown rule '%s'; the rules are %s",
                    nfi_show_name(text, length).text, known);
}

nf_status nfi_parse_recipe_rules(nf_context *context, const char *text, size_t length,
                                 uint64_t *rules, uint64_t *kinds) {
    *rules = *kinds = 0;
    for (struct name_list list = {text, text + length}; nfi_next_name(&list, &text, &length);) {
        uint32_t bit = 0;
        if (nf_parse_rules(NULL, text, length, &bit) == NF_OK)
            *rules |= bit;
        else if (kinds_named(text, length))
            *kinds |= kinds_named(text, length);
        else
            return refuse_name(context, text, length);
    }
    return NF_OK;
}
