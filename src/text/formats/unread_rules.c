/* Decides from a field's name and value whether it may hold a rule, and words the warning. */
#include "text/formats/unread_rules.h"

#include <stdio.h>

#include "text/formats/clues.h"
#include "text/formats/named_rules.h"

/* Every warning has these words, by which it is known when a result is read back. */
#define NOT_READ "was not read"

/* ---- Names ----------------------------------------------------------------------------------- */

/* Whether the name, or one of the words in a name such as puzzle_id or createdAt, is in a list. A
 * plural counts too. */
static bool has_word(struct span name, const char *const *words) {
    while (!is_empty(name)) {
        struct span word = take_while(&name, is_upper);
        word.end = take_while(&name, is_lower).end;
        if (is_empty(word))
            name.at++;
        else if (word_index(word, words) >= 0 ||
                 (to_lower(last_of(word)) == 's' &&
                  word_index((struct span){word.at, word.end - 1}, words) >= 0))
            return true;
    }
    return false;
}

static bool names_rules_text(struct span name) {
    static const char *const WORDS[] = {"rule",    "ruleset", "rulestext", "constraint",
                                        "variant", "regeln",  "regla",     NULL};
    return has_word(name, WORDS);
}

/* Words that occur in the names of clues. */
static const char *const CLUE_WORDS[] = {
    "line", "whisper", "thermo", "arrow",  "cage",   "dot",      "kropki", "renban",       "killer",
    "odd",  "even",    "circle", "region", "shaded", "sandwich", "rule",   "inequalities", NULL};

/* Whether a name or a description mentions a well-known variant. A classic's givens may have
 * diagonal symmetry. */
static bool mentions_variant(struct span text) {
    static const char *const WORDS[] = {"anti",        "knight",      "diagonal", "windoku",
                                        "jigsaw",      "killer",      "cage",     "thermo",
                                        "thermometer", "whisper",     "renban",   "kropki",
                                        "sandwich",    "consecutive", "disjoint", NULL};
    return has_word(text, WORDS) && !find_word(text, "symmetr");
}

/* Whether a name suggests that a plain list of numbers under it is a list of cells. */
static bool suggests_cells(struct span name) {
    static const char *const WORDS[] = {"cell", "start",    "end",   "from", "to",
                                        "pos",  "position", "coord", NULL};
    return has_word(name, WORDS) || has_word(name, CLUE_WORDS);
}

bool nfi_is_harmless_name(struct span name) {
    static const char *const WORDS[] = {
        /* What a puzzle is called, and where it is from. */
        "title", "name", "author", "setter", "source", "id", "uuid", "hash", "url", "link", "tag",
        "license", "seed", "date", "time", "timestamp", "created", "updated", "comment", "note",
        /* How hard it is. */
        "rating", "difficulty", "level", "score", "technique", "backdoor",
        /* Its solution, and how a person or a program came to it. */
        "solution", "answer", "prediction", "response", "completion", "reasoning", "explanation",
        "thinking", "thought", "cot", "rationale", "solve", "strategy", "strategies", "step",
        "prompt", "message", "conversation", "output", "hint", "trace", "history", "candidate",
        "pencil", "given", "empty", "blank", "hole", "removed",
        /* What an app shows to the player. */
        "fog", "fogofwar", "foglight", "triggereffect", "msgcorrect", "msgincorrect", "selected",
        "cursor", NULL};
    static const char *const WHOLE_NAMES[] = {"move",    "moves",  "next_move", "first_move",
                                              "actions", "target", NULL};
    return word_index(name, WHOLE_NAMES) >= 0 ||
           (has_word(name, WORDS) && !has_word(name, CLUE_WORDS));
}

/* ---- Warnings -------------------------------------------------------------------------------- */

void nfi_warn(nf_reader *reader, struct span text) {
    nf_puzzle *puzzle = &reader->pending.puzzle;
    if (!nf_puzzle_warning(puzzle))
        nf_puzzle_set_warning(NULL, puzzle, text.at, span_length(text));
}

static void warn(nf_reader *reader, const char *what, struct span name, struct span value) {
    enum { MOST_QUOTED = 72 }; /* bytes, so that a warning fits its limit */
    char quote[MOST_QUOTED + 1], message[2 * MAX_WARNING];
    size_t length = 0;
    for (value = trimmed(value); !is_empty(value) && length < MOST_QUOTED; value.at++)
        if ((uint8_t)*value.at > ' ' || (length && quote[length - 1] != ' '))
            quote[length++] = (char)((uint8_t)*value.at > ' ' ? *value.at : ' ');
    for (; length && (first_of(value) & 0xc0) == 0x80; length--) /* cut between characters */
        value.at--;
    snprintf(message, sizeof message, "'%s' %s, and " NOT_READ ": %.*s%s",
             is_empty(name) ? "(no name)" : nfi_excerpt(reader, name).text, what, (int)length,
             quote, is_empty(value) ? "" : "...");
    nfi_warn(reader, span_of(message));
}

void nfi_warn_of_rule(nf_reader *reader, struct span name, struct span value) {
    warn(reader, "may be a rule", name, value);
}

/* ---- Fields ---------------------------------------------------------------------------------- */

static bool names_description(struct span name) {
    return has_word(name, (const char *const[]){"description", "instruction", NULL});
}

bool nfi_may_hold_rules_text(struct span name) {
    return names_rules_text(name) || names_description(name) || is_word(name, "warning");
}

/* A description is usually about the puzzle's source or difficulty, unless it speaks of rules. */
static bool is_rules_text(struct span name, struct span value) {
    static const char *const DETAILS[] = {"id", "version", "url", "source", "hardest", NULL};
    if (names_rules_text(name))
        return !nfi_means_off(value) && !has_word(name, DETAILS);
    return names_description(name) && (find_word(value, "rules appl") || mentions_variant(value));
}

void nfi_warn_of_field(nf_reader *reader, struct span name, struct span value) {
    const nf_puzzle *puzzle = &reader->pending.puzzle;
    bool has_words = has_letters(value), has_list = find_char(value, '[') || find_char(value, '(');
    if (!has_words && !has_list)
        return;
    if (is_word(name, "warning") && find_word(value, NOT_READ)) {
        nfi_warn(reader, value);
    } else if (has_words && is_rules_text(name, value)) {
        struct span rest = nfi_beyond_normal_rules(puzzle, value);
        if (!is_empty(rest))
            warn(reader, "says more than the normal rules", name, rest);
    } else if (nfi_lists_cells(puzzle, value, has_list && suggests_cells(name)) &&
               !nfi_is_harmless_name(name)) {
        warn(reader, "lists cells", name, value);
    }
}

static bool has_objects(const struct json_node *node) {
    for (int i = 0; i < node->extent; i++)
        if (node[i].kind == OBJECT)
            return true;
    return false;
}

/* Whether a member deep in a record switches on a rule, as "antiknight": true does. */
static bool sets_rule(const struct json_node *member) {
    static const char *const NOT_RULES[] = {"box", "state", "candidates", NULL};
    bool is_on = member->kind != WORD || is_word(member->text, "true") ||
                 (is_word(member->text, "1") && nfi_rule_named(member->key));
    return is_on && nfi_is_set(member) && nfi_names_rule(member->key) &&
           !nfi_is_statistic(member->key, member->text) && word_index(member->key, NOT_RULES) < 0 &&
           !names_rules_text(member->key);
}

/* The name to judge a member by. Some keys say less than the one around them, as in
 * "rules": [{"type": "knight"}] or "rules": {"en": "..."}. */
static struct span name_of(const struct json_node *member, struct span around) {
    static const char *const VAGUE[] = {"", "type", "kind", "text", NULL};
    bool is_vague =
        word_index(member->key, VAGUE) >= 0 ||
        (member->kind == STRING && names_rules_text(around) && !nfi_is_harmless_name(member->key));
    return is_vague ? around : member->key;
}

/* An array with no objects or escapes is judged whole, as text, since its shape counts. `name` is
 * the nearest key that says something, and `outer` is the member to quote if the node turns out to
 * be a cell. */
static void warn_of_node(nf_reader *reader, const struct json_node *outer, struct span name,
                         const struct json_node *node) {
    const nf_puzzle *puzzle = &reader->pending.puzzle;
    if (node->kind == WORD) {
        if (is_word(node->text, "true") && mentions_variant(name))
            nfi_warn_of_rule(reader, name, node->text);
        return;
    }
    if (is_scalar(node) || (!has_objects(node) && !find_char(node->text, '\\'))) {
        nfi_warn_of_field(reader, name, node->text);
        return;
    }
    if (nfi_is_harmless_name(name))
        return;
    if (nfi_is_cell_object(node))
        warn(reader, "lists cells", outer->key, outer->text);
    FOR_EACH_MEMBER (member, node) {
        if (nfi_lists_cells(puzzle, member->key, false))
            warn(reader, "lists cells", outer->key, outer->text);
        else if (sets_rule(member))
            nfi_warn_of_rule(reader, member->key, member->text);
        else
            warn_of_node(reader, outer, name_of(member, name), member);
    }
}

void nfi_warn_of_member(nf_reader *reader, const struct json_node *member) {
    warn_of_node(reader, member, member->key, member);
}
