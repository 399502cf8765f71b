#include "text/formats/line_form.h"

#include "text/scan/cells.h"

enum key { BOX, RULES, REGIONS, CAGES, STATE, CANDIDATES };

static const char *const KEYS[] = {"box", "rules", "regions", "cages", "state", "candidates", NULL};

static bool is_key_character(char c) {
    return is_lower(c) || is_digit(c) || c == '_' || c == '-';
}

const char *nfi_find_key(struct span text) {
    if (!find_char(text, '='))
        return NULL;
    while (take_any(&text, " \t,;:|\""), !is_empty(text) && *text.at != '#') {
        struct span word = take_while(&text, is_key_character);
        if (is_lower(first_of(word)) && first_of(text) == '=')
            return word.at;
        take_until(&text, " \t,;|");
    }
    return NULL;
}

bool nfi_is_key(struct span name) {
    return word_index(name, KEYS) >= 0;
}

static nf_status read_box(nf_reader *reader, struct span value) {
    int rows, columns;
    if (!take_number(&value, &rows) || !take_word(&value, "x") || !is_number(value, &columns))
        return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL, "box= takes rows x columns, as in 3x2");
    return nfi_set_boxes(reader, rows, columns);
}

static nf_status read_rules(nf_reader *reader, struct span value) {
    struct pending_record *pending = &reader->pending;
    uint32_t rules;
    TRY(nf_parse_rules(&pending->errors, value.at, span_length(value), &rules));
    pending->deferred_rules |= rules; /* regions and cages may be yet to come */
    return NF_OK;
}

nf_status nfi_label_regions(nf_reader *reader, const int *labels) {
    nf_puzzle *puzzle = &reader->pending.puzzle;
    int distinct[NF_MAX_SIZE], count = 0;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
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
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        for (int i = 0; i < count; i++)
            regions[cell] = (uint8_t)(regions[cell] + (distinct[i] < labels[cell]));
    return nf_puzzle_set_regions(&reader->pending.errors, puzzle, regions,
                                 (size_t)puzzle->cell_count);
}

static nf_status read_regions(nf_reader *reader, struct span value) {
    int labels[NF_MAX_CELLS] = {0}, count = reader->pending.puzzle.cell_count;
    if (span_length(value) != (size_t)count)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL, "regions= has %zu cells, expected %d",
                          span_length(value), count);
    for (int cell = 0; cell < count; cell++)
        labels[cell] = (uint8_t)value.at[cell];
    return nfi_label_regions(reader, labels);
}

nf_status nfi_take_cell_name(nf_reader *reader, struct span *text, uint16_t *cell) {
    const char *start = text->at;
    int row, column, size = reader->pending.puzzle.size;
    if (!take_word(text, "r") || !take_number(text, &row) || !take_word(text, "c") ||
        !take_number(text, &column))
        return nfi_refuse(reader, NF_ERROR_SYNTAX, start, "expected a cell, such as r1c2");
    if (row < 1 || row > size || column < 1 || column > size)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, start, "r%dc%d is off the %dx%d board", row,
                          column, size, size);
    *cell = (uint16_t)((row - 1) * size + column - 1);
    return NF_OK;
}

static nf_status take_cage(nf_reader *reader, struct span *text) {
    struct pending_record *pending = &reader->pending;
    const char *start = text->at;
    int sum;
    take_number(text, &sum);
    if (!take_char(text, ':'))
        return nfi_refuse(reader, NF_ERROR_SYNTAX, start, "expected a cage, such as 7:r1c3,r2c3");
    uint16_t cells[NF_MAX_SIZE], cell = 0;
    size_t count = 0;
    do {
        TRY(nfi_take_cell_name(reader, text, &cell));
        cells[count++ % NF_MAX_SIZE] = cell; /* too many are refused by their count */
    } while (take_char(text, ','));
    pending->place = start;
    return nf_puzzle_add_cage(&pending->errors, &pending->puzzle, sum, cells, count);
}

static nf_status read_cages(nf_reader *reader, struct span value) {
    do
        TRY(take_cage(reader, &value));
    while (take_char(&value, ';') && !is_empty(value));
    if (!is_empty(value))
        return nfi_refuse(reader, NF_ERROR_SYNTAX, value.at, "expected ',' or ';' in cages=");
    return NF_OK;
}

static nf_status read_state(nf_reader *reader, struct span value) {
    nf_puzzle *puzzle = &reader->pending.puzzle;
    puzzle->has_state = true;
    return nfi_read_cells_text(reader, value, puzzle->state);
}

nf_status nfi_read_key(nf_reader *reader, struct span name, struct span value) {
    static nf_status (*const READERS[])(nf_reader *, struct span) = {
        [BOX] = read_box,     [RULES] = read_rules, [REGIONS] = read_regions,
        [CAGES] = read_cages, [STATE] = read_state, [CANDIDATES] = nfi_read_masks,
    };
    struct pending_record *pending = &reader->pending;
    int key = word_index(name, KEYS);
    if (key < 0)
        return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, name.at,
                          "unknown field '%s=', which may be a rule; put # before a comment",
                          nfi_excerpt(reader, name).text);
    if (pending->keys_seen & 1U << key && key != RULES && key != CAGES)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, value.at, "%s= is given twice", KEYS[key]);
    pending->keys_seen |= 1U << key;
    const char *place = pending->place;
    pending->place = value.at;
    TRY(READERS[key](reader, value));
    pending->place = place;
    return NF_OK;
}

/* A list may have spaces after its commas and semicolons, so each further piece is read as the same
 * field again. */
nf_status nfi_take_key(nf_reader *reader, struct span *text) {
    struct span name = take_until(text, "=");
    take_char(text, '=');
    struct span value = take_until(text, " \t\"`|");
    TRY(nfi_read_key(reader, name, value));
    while (is_one_of(last_of(value), ",;") && take_char(text, ' ') && !is_empty(*text) &&
           nfi_find_key(*text) != text->at) {
        value = take_until(text, " \t\"`|");
        TRY(nfi_read_key(reader, name, value));
    }
    return NF_OK;
}

nf_status nfi_read_keys(nf_reader *reader, struct span text) {
    while ((text.at = nfi_find_key(text)))
        TRY(nfi_take_key(reader, &text));
    return NF_OK;
}

bool nfi_starts_with_key(struct span text) {
    struct span name = take_while(&text, is_lower);
    return first_of(text) == '=' && nfi_is_key(name);
}
