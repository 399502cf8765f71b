/* The rows of a CSV file or another table, once detect/csv_header.c has found its columns. */
#include <assert.h>
#include <stdio.h>

#include "text/formats/clues.h"
#include "text/formats/formats.h"
#include "text/formats/line_form.h"
#include "text/formats/named_rules.h"

/* Moves on so that the next field is the one in `column`. */
static struct csv_fields from_column(struct csv_fields fields, int column) {
    for (struct csv_field field; column > 0 && nfi_next_field(&fields, &field);)
        column--;
    return fields;
}

static void gather_cells(struct csv_fields fields, struct raw_board *board) {
    board->count = 0;
    for (struct csv_field field; board->count < CLASSIC_CELLS && nfi_next_field(&fields, &field);)
        add_cell(board, nfi_cell_code(field.text), field.text.at);
}

/* A puzzle with fields of its own is refused if the row has too many columns, since an unquoted
 * comma in rules= or cages= would cut the list short. */
static nf_status read_puzzle(nf_reader *reader, struct csv_fields row) {
    const struct table_columns *table = &reader->detected.table;
    struct csv_fields fields = from_column(row, table->puzzle);
    struct csv_field field;
    if (table->width > 1) {
        struct raw_board board;
        gather_cells(fields, &board);
        if (board.count < CLASSIC_CELLS)
            return nfi_wrong_count(reader, NULL, (size_t)board.count);
        return nfi_read_givens(reader, &board);
    }
    if (!nfi_next_field(&fields, &field))
        return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL,
                          "expected a puzzle in column %d, found '%s'", table->puzzle + 1,
                          nfi_excerpt(reader, row.rest).text);
    reader->pending.place = field.text.at;
    struct span onward = {field.text.at, row.rest.end};
    if (table->delimiter == ' ')
        field.text.end = nfi_find_key(onward) ? onward.end : field.text.end;
    else if (nfi_find_key(field.text) && nfi_count_fields(row) > table->columns)
        return nfi_refuse(reader, NF_ERROR_AMBIGUOUS, NULL,
                          "more fields than the header has; put a puzzle with rules in quotes");
    return reader->detector->read_embedded(reader, nfi_field_text(reader, field));
}

static void read_answer(nf_reader *reader, struct csv_fields fields) {
    struct pending_record *pending = &reader->pending;
    struct csv_field field;
    if (reader->detected.table.width > 1) {
        struct raw_board board;
        const char *place = pending->place;
        gather_cells(fields, &board);
        nfi_note_answer(reader, nfi_read_cells(reader, &board, pending->answer), place);
    } else if (nfi_next_field(&fields, &field)) {
        reader->detector->read_embedded_answer(reader, nfi_field_text(reader, field));
    }
}

static bool within(int column, int first, int width) {
    return first != NO_COLUMN && column >= first && column < first + width;
}

/* Whether the next field goes on with a list of rules or clues, as if its delimiter had not been
 * quoted. */
static bool continues_list(struct csv_fields fields) {
    struct csv_field next;
    uint32_t rules;
    return nfi_next_field(&fields, &next) &&
           (nfi_looks_like_clues(next.text) ||
            (nf_parse_rules(NULL, next.text.at, span_length(next.text), &rules) == NF_OK && rules));
}

/* Applies the columns that are rules, if the puzzle is good, and keeps the rest as fields. */
static nf_status read_other_columns(nf_reader *reader, struct csv_fields fields, nf_status status) {
    const struct table_columns *table = &reader->detected.table;
    struct span names = span_of(nf_buffer_text(&reader->header));
    names.end = names.at + reader->header.length;
    bool too_wide = table->has_rules && nfi_count_fields(fields) > table->columns;
    struct csv_field field;
    for (int column = 0; nfi_next_field(&fields, &field); column++) {
        struct span name = is_empty(names) ? span_of("") : span_of(names.at);
        names.at = is_empty(names) ? names.at : name.end + 1;
        if (within(column, table->puzzle, table->width) ||
            (table->width > 1 && within(column, table->answer, table->width)))
            continue;
        struct span value = nfi_field_text(reader, field);
        bool used = false;
        if (table->has_rules && status == NF_OK && nfi_names_rule(name)) {
            bool cut = too_wide && continues_list(fields);
            status =
                cut ? nfi_refuse(reader, NF_ERROR_AMBIGUOUS, field.text.at,
                                 "more fields than the header has; put the list of '%s' in quotes",
                                 nfi_excerpt(reader, name).text)
                    : nfi_read_named_rule(reader, name, value, &used);
        } else if (table->has_rules && status == NF_OK) {
            status = nfi_check_for_clues_as_text(reader, name, field.text);
        }
        if (used || (is_empty(name) && is_empty(value)))
            continue;
        char numbered[24];
        snprintf(numbered, sizeof numbered, "column%d", column + 1);
        nfi_keep_field(reader, is_empty(name) ? span_of(numbered) : name,
                       is_one_of(table->delimiter, "| ") ? trimmed(value) : value);
        if (column == table->answer)
            reader->pending.answer_field = reader->pending.field_count;
    }
    return status;
}

static bool leaves_quote_open(struct span row, char delimiter) {
    struct csv_fields fields = nfi_fields_of(row, delimiter);
    for (struct csv_field field; nfi_next_field(&fields, &field);) {
    }
    return fields.open;
}

/* A quote left open by mistake must not swallow the rows after it, so it ends with its line if a
 * whole row comes before it closes. */
struct text_line nfi_whole_row(nf_reader *reader, const struct text_line *first, char delimiter) {
    enum { MAX_LINES = 512 }; /* bounds the search for the closing quote */
    struct text_line row = *first, line = *first;
    if (!find_char(row.raw, '"') || !leaves_quote_open(row.raw, delimiter))
        return row;
    for (int count = 1; count < MAX_LINES && next_line(reader, &line); count++) {
        if (reader->detected.stage == IN_TABLE && nfi_is_whole_row(reader, &line))
            break;
        row.raw.end = line.raw.end;
        row.next = line.next;
        if (find_char(line.raw, '"') && !leaves_quote_open(row.raw, delimiter))
            return row;
    }
    return *first;
}

bool nfi_take_csv_row(nf_reader *reader, const struct text_line *first) {
    const struct table_columns *table = &reader->detected.table;
    if (table->delimiter == '|' && find_char(first->text, '-') && consists_of(first->text, " |:-+"))
        return nfi_skip_to(reader, first->next);
    assert(reader->detected.stage == IN_TABLE && table->puzzle != NO_COLUMN);
    struct text_line row = nfi_whole_row(reader, first, table->delimiter);
    struct csv_fields fields = nfi_fields_of(row.raw, table->delimiter);
    nf_status status = read_puzzle(reader, fields);
    if (status == NF_OK && table->answer > table->puzzle && is_full(&reader->pending.puzzle) &&
        nfi_count_fields(fields) <= table->answer)
        status = nfi_refuse(reader, NF_ERROR_SYNTAX, NULL,
                            "a field is missing, and a solution is in the puzzle's column");
    if (status == NF_OK && table->answer != NO_COLUMN)
        read_answer(reader, from_column(fields, table->answer));
    if (table->has_rules || reader->settings.keep_fields)
        status = read_other_columns(reader, fields, status);
    return nfi_end_record(reader, status, row.next);
}

bool nfi_is_whole_row(nf_reader *reader, const struct text_line *line) {
    const struct table_columns *table = &reader->detected.table;
    struct csv_fields fields = nfi_fields_of(line->raw, table->delimiter);
    struct csv_field field, puzzle = {span_of(""), false};
    int count = 0;
    for (; nfi_next_field(&fields, &field); count++)
        puzzle = count == table->puzzle ? field : puzzle;
    return count >= table->columns && !fields.open && count_char(line->raw, '"') % 2 == 0 &&
           (table->width > 1 ||
            reader->detector->embedded_confidence(reader, puzzle.text) >= POSSIBLE);
}
