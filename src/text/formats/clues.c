#include "text/formats/clues.h"

#include <assert.h>

/* ---- Names ----------------------------------------------------------------------------------- */

/* Every key of every JSON record comes here, so most are ruled out by their first and last letters.
 * That also keeps f-puzzles' "diagonal-", which is one diagonal, from matching "diagonal". */
static bool is_named(struct span text, const char *name) {
    return name && to_lower(first_of(text)) == *name &&
           to_lower(last_of(text)) == name[strlen(name) - 1] &&
           nf_name_matches(text.at, span_length(text), name);
}

static bool names_clues_of(struct span name, const struct rule *rule) {
    return is_named(name, rule->clue.name) || is_named(name, rule->clue.field) ||
           is_named(name, rule->fpuzzles_key);
}

const struct rule *nfi_rule_named(struct span name) {
    const struct rule *const *rule = nfi_rules;
    while (*rule && !is_named(name, (*rule)->name) && !names_clues_of(name, *rule))
        rule++;
    return *rule;
}

const nf_clue_kind *nfi_clue_kind_named(struct span name) {
    for (const struct rule *const *rule = nfi_rules; *rule; rule++)
        if ((*rule)->clue.name && names_clues_of(name, *rule))
            return &(*rule)->clue;
    return NULL;
}

const nf_clue_kind *nfi_clue_kind_abbreviated(struct span name) {
    enum { SHORTEST = 6 }; /* a shorter name may start a field by chance */
    name.end -= to_lower(last_of(name)) == 's';
    for (const struct rule *const *rule = nfi_rules; *rule && span_length(name) >= SHORTEST;
         rule++) {
        const char *field = (*rule)->clue.field, *at = name.at;
        while (field && *field && at < name.end && to_lower(*at) == *field) {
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

static nf_status take_clue(nf_reader *reader, const nf_clue_kind *kind, struct span *text) {
    const char *start = text->at;
    int value = 0;
    if (kind->has_value) {
        take_number(text, &value);
        if (!take_separator(text, ':'))
            return nfi_refuse(reader, NF_ERROR_SYNTAX, start, "expected a %s, such as 7:r1c3,r2c3",
                              kind->name);
    }
    struct clue_cells list;
    list.count = 0;
    do
        TRY(nfi_take_clue_cell(reader, text, &list));
    while (take_separator(text, ','));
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
    take_any(&rest, "0123456789:");
    return nfi_take_cell_name(&rest, &row, &column) && consists_of(word, "rRcC0123456789,;:|");
}
