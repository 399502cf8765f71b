#include "text/formats/line_form.h"

#include "base/names.h"
#include "text/formats/clues.h"
#include "text/formats/named_rules.h"
#include "text/scan/cells.h"

/* The keys other than those of clues, which come from the rules' descriptors. */
enum key { BOX, RULES, REGIONS, STATE, CANDIDATES };

static const char *const KEYS[] = {"box", "rules", "regions", "state", "candidates", NULL};

/* ---- Finding keys ---------------------------------------------------------------------------- */

bool nfi_is_plain_key(struct span name) {
    return word_index(name, KEYS) >= 0;
}

static bool is_key_character(char c) {
    return is_alphanumeric(c) || c == '_' || c == '-';
}

static bool has_capitals(struct span word) {
    while (!is_empty(word) && !is_upper(*word.at))
        word.at++;
    return !is_empty(word);
}

static bool lists_a_rule(struct span value) {
    struct name_list list = {value.at, value.end};
    const char *name;
    for (size_t length; nfi_next_name(&list, &name, &length);)
        if (nfi_names_rule((struct span){name, name + length}))
            return true;
    return false;
}

/* A word with capitals is usually a remark, as in ED=1.2 or Cages=30. It is a key only if it is one
 * of the line form's own and its value suits it. `text` starts with that value. */
static bool is_key_despite_capitals(struct span name, struct span text) {
    if (is_word(name, "ed")) /* a rated list has this on every line, so it skips the search */
        return false;
    if (span_length(text) > NF_MAX_CELLS) /* enough to tell, and it keeps the search linear */
        text.end = text.at + NF_MAX_CELLS + 1;
    struct span value = take_until(&text, " \t\"`|");
    int number;
    switch (word_index(name, KEYS)) {
    case BOX:
        return take_number(&value, &number) && take_word(&value, "x") && is_number(value, &number);
    case RULES:
        return lists_a_rule(value);
    case REGIONS:
        return nfi_size_of(span_length(value));
    default:
        return (nfi_clue_kind_named(name) || nfi_clue_kind_abbreviated(name)) &&
               !consists_of(value, "0123456789.,;") && !nfi_means_off(value) &&
               !nfi_is_statistic(name, value);
    }
}

/* Takes a word, and returns whether it is a key, known or not. */
static bool take_key_name(struct span *text, struct span *name) {
    *name = take_while(text, is_key_character);
    if (first_of(*text) != '=' || !is_letter(first_of(*name)))
        return false;
    return !has_capitals(*name) ||
           is_key_despite_capitals(*name, (struct span){text->at + 1, text->end});
}

const char *nfi_find_key(struct span text) {
    if (!find_char(text, '='))
        return NULL;
    for (struct span name; take_any(&text, " \t,;:|\""), !is_empty(text) && *text.at != '#';) {
        if (take_key_name(&text, &name))
            return name.at;
        take_until(&text, " \t,;|");
    }
    return NULL;
}

bool nfi_starts_with_key(struct span text) {
    struct span name;
    return take_key_name(&text, &name) && (nfi_is_plain_key(name) || nfi_clue_kind_named(name));
}

/* ---- Reading fields -------------------------------------------------------------------------- */

static nf_status read_box(nf_reader *reader, struct span value) {
    int rows, columns;
    if (!take_number(&value, &rows) || !take_word(&value, "x") || !is_number(value, &columns))
        return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL, "box= takes rows x columns, as in 3x2");
    return nfi_set_boxes(reader, rows, columns);
}

static nf_status read_rules(nf_reader *reader, struct span value) {
    struct pending_record *pending = &reader->pending;
    struct name_list list = {value.at, value.end};
    const char *name;
    for (size_t length; nfi_next_name(&list, &name, &length);) {
        const struct rule *rule = nfi_rule_named((struct span){name, name + length});
        uint32_t bits = 0;
        if (rule)
            nfi_require_rule(reader, rule);
        else
            TRY(nf_parse_rules(&pending->errors, name, length, &bits));
        pending->deferred_rules |= bits;
    }
    return NF_OK;
}

nf_status nfi_label_regions(nf_reader *reader, const int *labels) {
    nf_puzzle *puzzle = &reader->pending.puzzle;
    int distinct[NF_MAX_SIZE], count = 0;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        if (labels[cell] == NO_LABEL)
            continue;
        int known = 0;
        while (known < count && distinct[known] != labels[cell])
            known++;
        if (known == puzzle->size)
            return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL,
                              "regions of the wrong size: there are more than %d", puzzle->size);
        distinct[known] = labels[cell];
        count += known == count;
    }
    uint8_t regions[NF_MAX_CELLS] = {0}; /* numbered in the order of their labels */
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        for (int i = 0; i < count; i++)
            regions[cell] = (uint8_t)(regions[cell] + (distinct[i] < labels[cell]));
        regions[cell] = labels[cell] == NO_LABEL ? NF_NO_REGION : regions[cell];
    }
    return nf_puzzle_set_regions(&reader->pending.errors, puzzle, regions,
                                 (size_t)puzzle->cell_count);
}

nf_status nfi_label_loose_regions(nf_reader *reader, int *labels, int none) {
    if (nfi_label_regions(reader, labels) == NF_OK)
        return NF_OK;
    for (int cell = 0; cell < reader->pending.puzzle.cell_count; cell++)
        labels[cell] = labels[cell] == none ? NO_LABEL : labels[cell];
    return nfi_label_regions(reader, labels);
}

static nf_status read_regions(nf_reader *reader, struct span value) {
    int labels[NF_MAX_CELLS] = {0}, count = reader->pending.puzzle.cell_count;
    if (span_length(value) != (size_t)count)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL, "regions= has %zu cells, expected %d",
                          span_length(value), count);
    for (int cell = 0; cell < count; cell++)
        labels[cell] = (uint8_t)value.at[cell];
    return nfi_label_loose_regions(reader, labels, '.');
}

static nf_status read_state(nf_reader *reader, struct span value) {
    nf_puzzle *puzzle = &reader->pending.puzzle;
    puzzle->has_state = true;
    return nfi_read_cells_text(reader, value, puzzle->state);
}

static nf_status refuse_key(nf_reader *reader, struct span name) {
    const nf_clue_kind *kind = nfi_clue_kind_abbreviated(name);
    if (kind)
        return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, name.at,
                          "unknown field '%s='; did you mean %s=?", nfi_excerpt(reader, name).text,
                          kind->field);
    return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, name.at,
                      "unknown field '%s=', which may be a rule; put # before a comment",
                      nfi_excerpt(reader, name).text);
}

nf_status nfi_read_key(nf_reader *reader, struct span name, struct span value) {
    static nf_status (*const READERS[])(nf_reader *, struct span) = {
        [BOX] = read_box,     [RULES] = read_rules,          [REGIONS] = read_regions,
        [STATE] = read_state, [CANDIDATES] = nfi_read_masks,
    };
    struct pending_record *pending = &reader->pending;
    const nf_clue_kind *kind = nfi_clue_kind_named(name);
    if (kind)
        return nfi_read_clues(reader, kind, value);
    int key = word_index(name, KEYS);
    if (key < 0)
        return refuse_key(reader, name);
    if (pending->keys_seen & 1U << key && key != RULES)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, value.at, "%s= is given twice", KEYS[key]);
    pending->keys_seen |= 1U << key;
    const char *place = pending->place;
    pending->place = value.at;
    TRY(READERS[key](reader, value));
    pending->place = place;
    return NF_OK;
}

static bool starts_with_any_key(struct span text) {
    struct span name;
    return take_key_name(&text, &name);
}

/* A value ends at a space, unless that follows a comma or a semicolon in a list. */
static struct span take_value(struct span *text) {
    struct span value = take_until(text, " \t\"`|");
    while (is_one_of(last_of(value), ",;") && !is_empty(take_any(text, " ")) && !is_empty(*text) &&
           !starts_with_any_key(*text) && *text->at != '#')
        value.end = take_until(text, " \t\"`|").end;
    return value;
}

nf_status nfi_take_key(nf_reader *reader, struct span *text) {
    struct span name = take_until(text, "=");
    take_char(text, '=');
    TRY(nfi_read_key(reader, name, take_value(text)));
    /* Clues that are cut off from their list must not pass for a comment. */
    struct span after = *text;
    take_any(&after, " ,;|");
    bool cut_off = first_of(after) != '\t' && nfi_looks_like_clues(after);
    const nf_clue_kind *kind = cut_off ? nfi_clue_kind_named(name) : NULL;
    if (kind)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, text->at,
                          "expected ',' or ';' in %s=; put # before a comment", kind->field);
    return NF_OK;
}

nf_status nfi_read_keys(nf_reader *reader, struct span text) {
    while ((text.at = nfi_find_key(text)))
        TRY(nfi_take_key(reader, &text));
    return NF_OK;
}
