/* The drawings of f-puzzles. Editors draw a tagged twin of each newer clue, for viewers that lack
 * its key. An untagged drawing nearly always stands for a rule that is told only in words. */
#include "text/formats/clues.h"
#include "text/formats/fpuzzles.h"
#include "text/formats/named_rules.h"
#include "text/formats/unread_rules.h"

bool nfi_is_drawing_key(struct span key) {
    static const char *const KEYS[] = {"line", "text", "circle", "rectangle", "cage", NULL};
    return word_index(key, KEYS) >= 0;
}

bool nfi_read_note_in_cage(nf_reader *reader, const struct json_node *value,
                           const struct json_node *cells) {
    static const char *const FOG[] = {"fow", "foglight", NULL};
    struct span text = value ? trimmed(value->text) : span_of("");
    struct span name = take_while(&text, is_alphanumeric);
    if (is_empty(text) && word_index(name, FOG) >= 0)
        return true;
    skip_spaces(&text);
    if (!is_letter(first_of(name)) || !take_char(&text, ':'))
        return false;
    if (nfi_names_rule(name) && !is_word(name, "rules") && !nfi_means_off(text))
        nfi_warn_of_rule(reader, name, text);
    nfi_warn_of_field(reader, name, text);
    return !cells || cells->count <= 1 || nfi_is_harmless_name(name) || is_word(name, "rules");
}

/* ---- Twins ---------------------------------------------------------------------------------- */

enum { WITH_MARGINS = NF_MAX_SIZE + 2 };

/* Sets of rules, with a bit for each index. */
struct keys_present {
    uint64_t anywhere;
    uint64_t at[WITH_MARGINS][WITH_MARGINS]; /* those that have twins, and name this cell */
};

static uint64_t bit_of(const struct rule *rule) {
    return rule ? UINT64_C(1) << nfi_rule_index(rule) : 0;
}

/* The rules at the cell that a node names, or NULL if it names none. */
static uint64_t *rules_at(struct keys_present *keys, const struct json_node *node) {
    struct span name = node->text;
    int row, column;
    bool is_cell = node->kind == STRING && nfi_take_cell_name(&name, &row, &column) &&
                   row < WITH_MARGINS && column < WITH_MARGINS;
    return is_cell ? &keys->at[row][column] : NULL;
}

static void find_keys(const struct json_node *object, struct keys_present *keys) {
    FOR_EACH_MEMBER (member, object) {
        const struct rule *rule = nfi_rule_named(member->key);
        if (!rule || !nfi_is_set(member) || nfi_is_drawing_key(member->key))
            continue;
        keys->anywhere |= bit_of(rule);
        for (int i = 0; i < member->extent && rule->twin.tag; i++) {
            uint64_t *rules = rules_at(keys, member + i);
            if (rules)
                *rules |= bit_of(rule);
        }
    }
}

/* A tag such as "Region Sum Line" spells its key. Older tags are only true, and then the drawing
 * must lie on the cells of one key. */
static bool is_twin(const struct json_node *drawing, struct keys_present *keys) {
    static const char *const TAGS[] = {"fromconstraint", "isnewconstraint", "isllconstraint",
                                       "fromrangsksolver", NULL};
    uint64_t rules = 0;
    FOR_EACH_MEMBER (tag, drawing) {
        if (word_index(tag->key, TAGS) < 0 || !nfi_is_set(tag))
            continue;
        if (tag->kind == STRING) {
            struct name_letters letters;
            struct span name = nfi_letters_of(tag->text, &letters);
            name.at = find_word(name, "whispers") ? find_word(name, "whispers") : name.at;
            return keys->anywhere & bit_of(nfi_rule_named(name));
        }
        rules = keys->anywhere;
    }
    for (int i = 0; i < drawing->extent; i++) {
        const uint64_t *here = rules_at(keys, drawing + i);
        rules &= here ? *here : rules;
    }
    return rules;
}

nf_status nfi_read_drawings(nf_reader *reader, const struct json_node *object) {
    struct keys_present keys = {0};
    const struct json_node *drawn = NULL;
    find_keys(object, &keys);
    FOR_EACH_MEMBER (member, object) {
        if (!nfi_is_drawing_key(member->key) || !nfi_is_set(member))
            continue;
        bool explained = member->kind == ARRAY;
        FOR_EACH_MEMBER (drawing, member)
            explained &= is_twin(drawing, &keys) ||
                         (is_word(member->key, "cage") &&
                          nfi_read_note_in_cage(reader, nfi_member(drawing, "value"),
                                                nfi_member(drawing, "cells")));
        drawn = drawn || explained ? drawn : member;
    }
    if (drawn && nfi_is_set(nfi_member(object, "ruleset")))
        return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, drawn->key.at,
                          "the rule drawn with '%s' is told only in words, and is not supported",
                          nfi_excerpt(reader, drawn->key).text);
    if (drawn)
        nfi_warn_of_rule(reader, drawn->key, drawn->text);
    return NF_OK;
}
