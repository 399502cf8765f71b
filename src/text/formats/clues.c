#include "text/formats/clues.h"

#include <assert.h>

/* ---- Names ----------------------------------------------------------------------------------- */

/* Every key of every JSON record comes here, so most are ruled out by their first and last letters.
 * That also keeps f-puzzles' "diagonal-", which is one diagonal, from matching "diagonal". */
INLINE bool is_named(struct span text, char first, const char *name) {
    return name && first == *name && to_lower(last_of(text)) == name[strlen(name) - 1] &&
           nf_name_matches(text.at, span_length(text), name);
}

INLINE bool names_clues_of(struct span name, char first, const struct rule *rule) {
    return is_named(name, first, rule->clue.name) || is_named(name, first, rule->clue.field) ||
           is_named(name, first, rule->fpuzzles_key);
}

const struct rule *nfi_rule_named(struct span name) {
    const struct rule *const *rule = nfi_rules;
    char first = to_lower(first_of(name));
    while (*rule && !is_named(name, first, (*rule)->name) && !names_clues_of(name, first, *rule))
        rule++;
    return *rule;
}

const nf_clue_kind *nfi_clue_kind_named(struct span name) {
    char first = to_lower(first_of(name));
    for (const struct rule *const *rule = nfi_rules; *rule; rule++)
        if ((*rule)->clue.name && names_clues_of(name, first, *rule))
            return &(*rule)->clue;
    return NULL;
}

const nf_clue_kind *nfi_clue_kind_abbreviated(struct span name) {
    enum { SHORTEST = 6 }; /* a shorter name may start a field by chance */
    name.end -= to_lower(last_of(name)) == 's';
    for (const struct rule *const *rule = nfi_rules; *rule && span_length(name) >= SHORTEST;
         rule++) {
        const char *field = (*rule)->clue.field, *at = name.at;
        /* The start of a field of several words is an everyday word, such as "column". */
        if (!field || *field != to_lower(*at) || strchr(field, '-'))
            continue;
        while (*field && at < name.end && to_lower(*at) == *field) {
            at++;
            field++;
        }
        if (at == name.end)
            return &(*rule)->clue;
    }
    return NULL;
}

/* ---- Cells ----------------------------------------------------------------------------------- */

nf_status nfi_add_clue_cell(nf_reader *reader, struct clue_cells *list, int row, int column,
                            const char *place) {
    int size = reader->pending.puzzle.size;
    if (row < 1 || row > size || column < 1 || column > size)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, place, "r%dc%d is off the %dx%d board", row,
                          column, size, size);
    if (list->count == NF_MAX_CELLS)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, place,
                          "a clue lists more cells than the board has");
    list->cells[list->count++] = (uint16_t)((row - 1) * size + column - 1);
    return NF_OK;
}

bool nfi_take_cell_name(struct span *text, int *row, int *column) {
    return take_word(text, "r") && take_number(text, row) && take_word(text, "c") &&
           take_number(text, column);
}

nf_status nfi_take_clue_cell(nf_reader *reader, struct span *text, struct clue_cells *list) {
    const char *start = text->at;
    int row, column;
    if (!nfi_take_cell_name(text, &row, &column))
        return nfi_refuse(reader, NF_ERROR_SYNTAX, start, "expected a cell, such as r1c2");
    return nfi_add_clue_cell(reader, list, row, column, start);
}

nf_status nfi_add_clue(nf_reader *reader, const nf_clue_kind *kind, int value,
                       const struct clue_cells *list, const char *place) {
    struct pending_record *pending = &reader->pending;
    assert(kind && list->count <= NF_MAX_CELLS);
    nf_status status = nf_puzzle_add_clue(&pending->errors, &pending->puzzle, kind, value,
                                          list->cells, list->count);
    if (status != NF_OK)
        pending->place = place;
    return status;
}

/* ---- The line form --------------------------------------------------------------------------- */

/* Takes a separator and the spaces on both sides of it. */
static bool take_separator(struct span *text, char separator) {
    skip_spaces(text);
    bool found = take_char(text, separator);
    skip_spaces(text);
    return found;
}

/* Reads a value as nfi_value_text() writes it. A numeral may also be a number. */
static bool read_value(const nf_clue_kind *kind, struct span text, int *value) {
    if (kind->value_form == NF_VALUE_NUMERAL && (is_word(text, "x") || is_word(text, "v"))) {
        *value = is_word(text, "x") ? 10 : 5;
        return true;
    }
    if (kind->value_form != NF_VALUE_LIST)
        return is_number(text, value) || (is_empty(text) && kind == &nfi_killer.clue);
    for (const char *at = text.at; at < text.end && span_length(text) <= MAX_LIST_LENGTH; at++)
        *value = *value * LIST_BASE + (is_digit(*at) ? *at - '0' : to_lower(*at) - 'a' + 10);
    return !is_empty(text) && !find_char(text, '0');
}

/* Takes the value and the colon that start a clue, if its kind needs them or it has them. */
static nf_status take_value(nf_reader *reader, const nf_clue_kind *kind, struct span *text,
                            int *value) {
    static const char *const EXAMPLES[] = {[NF_VALUE_NUMBER] = "7:r1c3,r2c3",
                                           [NF_VALUE_NUMERAL] = "X:r1c3,r2c3",
                                           [NF_VALUE_LIST] = "127:r1c1,r1c2,r2c1,r2c2"};
    struct span rest = *text, word = take_while(&rest, is_alphanumeric);
    bool stated = take_separator(&rest, ':');
    if (!kind->has_value || (kind->has_default && !stated))
        return NF_OK;
    if (!stated || !read_value(kind, word, value))
        return nfi_refuse(reader, NF_ERROR_SYNTAX, text->at, "expected a%s %s, such as %s",
                          is_one_of(*kind->name, "ax") ? "n" : "", kind->name,
                          EXAMPLES[kind->value_form]);
    if (kind->has_default && *value == 0)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, text->at,
                          "the number in %s= cannot be 0; leave it out for the usual one",
                          kind->field);
    *text = rest;
    return NF_OK;
}

static nf_status take_cells(nf_reader *reader, struct span *text, struct clue_cells *list) {
    do
        TRY(nfi_take_clue_cell(reader, text, list));
    while (take_separator(text, ','));
    return NF_OK;
}

static nf_status take_clue(nf_reader *reader, const nf_clue_kind *kind, struct span *text) {
    const char *start = text->at;
    int value = 0;
    TRY(take_value(reader, kind, text, &value));
    struct clue_cells list;
    list.count = 0;
    TRY(take_cells(reader, text, &list));
    if (kind->geometry == NF_GEOMETRY_HALVES) {
        size_t half = list.count;
        if (take_separator(text, '/'))
            TRY(take_cells(reader, text, &list));
        if (list.count != 2 * half)
            return nfi_refuse(
                reader, NF_ERROR_SYNTAX, start,
                "a %s needs two lists of cells of the same length, such as r1c1,r1c2/r5c5,r5c6",
                kind->name);
    }
    if (!is_empty(*text) && *text->at != ';')
        return nfi_refuse(reader, NF_ERROR_SYNTAX, text->at,
                          "expected ',' or ';' in %s=", kind->field);
    return nfi_add_clue(reader, kind, value, &list, start);
}

nf_status nfi_read_clues(nf_reader *reader, const nf_clue_kind *kind, struct span text) {
    do
        TRY(take_clue(reader, kind, &text));
    while (take_separator(&text, ';') && !is_empty(text));
    return NF_OK;
}

bool nfi_looks_like_clues(struct span text) {
    struct span word = take_token(&text), rest = word;
    int row, column;
    take_any(&rest, "0123456789:XVxv");
    return nfi_take_cell_name(&rest, &row, &column) && consists_of(word, "rRcC0123456789,;:|/XVxv");
}
