/* The rows of a CSV file or another table, once detect/csv_header.c has found its columns. */
#include <assert.h>
#include <stdio.h>

#include "text/formats/clues.h"
#include "text/formats/formats.h"
#include "text/formats/line_form.h"
#include "text/formats/named_rules.h"
#include "text/formats/unread_rules.h"
#include "text/scan/cell_signs.h"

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

static bool lists_rules(struct span text) {
    uint32_t rules;
    return nf_parse_rules(NULL, text.at, span_length(text), &rules) == NF_OK && rules;
}

/* Whether the next field goes on with a list of rules or clues, as if its delimiter had not been
 * quoted. */
static bool continues_list(struct csv_fields fields) {
    struct csv_field next;
    return nfi_next_field(&fields, &next) &&
           (nfi_looks_like_clues(next.text) || lists_rules(next.text));
}

bool nfi_is_misspelt_rules(struct span name) {
    static const char *const NAMES[] = {"rules", "variant", "variants", "constraints", NULL};
    struct name_letters simple;
    name = nfi_letters_of(name, &simple);
    for (const char *const *known = NAMES; *known; known++) {
        struct span one = name, other = span_of(*known);
        while (!is_empty(one) && take_char(&other, *one.at))
            one.at++;
        for (; !is_empty(one) && last_of(one) == last_of(other); other.end--)
            one.end--;
        bool swapped = span_length(one) == 2 && span_length(other) == 2 &&
                       one.at[0] == other.at[1] && one.at[1] == other.at[0];
        if (swapped || (span_length(one) <= 1 && span_length(other) <= 1))
            return true;
    }
    return false;
}

/* A field of a row, with the name above it and the fields after it. */
struct named_field {
    struct span name, value;
    const char *place;
    int column;
    struct csv_fields after;
};

/* Applies a field that is a rule, and warns of one that may be. `surplus` is how many more fields
 * the row has than the header. Sets *used if the field is not text to keep. */
static nf_status read_if_rule(nf_reader *reader, const struct named_field *field, int surplus,
                              bool *used) {
    const struct table_columns *table = &reader->detected.table;
    struct span name = field->name, value = field->value;
    if (table->has_rules && nfi_names_rule(name)) {
        if (surplus > 0 && continues_list(field->after))
            return nfi_refuse(reader, NF_ERROR_AMBIGUOUS, field->place,
                              "more fields than the header has; put the list of '%s' in quotes",
                              nfi_excerpt(reader, name).text);
        return nfi_read_named_rule(reader, name, value, used);
    }
    if (table->has_rules)
        TRY(nfi_check_for_clues_as_text(reader, name, value));
    bool misnamed = surplus > 0 || (table->has_doubts && nfi_is_misspelt_rules(name));
    if (misnamed && lists_rules(value))
        return nfi_refuse(
            reader, NF_ERROR_AMBIGUOUS, field->place,
            "'%s' is a rule, but its column is not named rules; is the header damaged?",
            nfi_excerpt(reader, value).text);
    if (field->column != table->answer &&
        (table->has_doubts || could_list_cells(table, field->column, value)))
        nfi_warn_of_field(reader, name, value);
    return NF_OK;
}

static void keep_column(nf_reader *reader, const struct named_field *field) {
    const struct table_columns *table = &reader->detected.table;
    struct span name = field->name;
    char numbered[24];
    if (is_empty(name)) {
        if (is_empty(field->value))
            return;
        snprintf(numbered, sizeof numbered, "column%d", field->column + 1);
        name = span_of(numbered);
    }
    nfi_keep_field(reader, name,
                   is_one_of(table->delimiter, "| ") ? trimmed(field->value) : field->value);
    if (field->column == table->answer)
        reader->pending.answer_field = reader->pending.field_count;
}

/* Applies the columns that are rules, if the puzzle is good, and keeps the rest as fields. */
static nf_status read_other_columns(nf_reader *reader, struct csv_fields fields, int surplus,
                                    nf_status status) {
    const struct table_columns *table = &reader->detected.table;
    struct span names = span_of(nf_buffer_text(&reader->header));
    names.end = names.at + reader->header.length;
    struct csv_field text;
    for (int column = 0; nfi_next_field(&fields, &text); column++) {
        struct span name = is_empty(names) ? span_of("") : span_of(names.at);
        names.at = is_empty(names) ? names.at : name.end + 1;
        if (within(column, table->puzzle, table->width) ||
            (table->width > 1 && within(column, table->answer, table->width)))
            continue;
        struct named_field field = {name, nfi_kept_text(reader, &fields, text), text.text.at,
                                    column, fields};
        bool used = false;
        if (status == NF_OK)
            status = read_if_rule(reader, &field, surplus, &used);
        if (!used && reader->settings.keep_fields)
            keep_column(reader, &field);
    }
    /* A short row has the remaining columns too, so that a first row names them all. */
    while (status == NF_OK && reader->settings.keep_fields && !is_empty(names)) {
        struct span name = span_of(names.at);
        names.at = name.end + 1;
        if (!is_empty(name) && !nfi_names_rule(name))
            nfi_keep_field(reader, name, span_of(""));
    }
    return status;
}

/* How many more fields a row has than the header, apart from an empty last one. */
static int surplus_of(struct csv_fields fields, int columns) {
    int surplus = nfi_count_fields(fields) - columns;
    return surplus - (surplus > 0 && last_of(fields.rest) == fields.delimiter);
}

/* If a row and its header are out of step, a solution may stand where the puzzle should. */
static nf_status check_for_solution(nf_reader *reader, struct csv_fields fields, int surplus) {
    const struct table_columns *table = &reader->detected.table;
    if (!surplus || table->width > 1 || !is_full(&reader->pending.puzzle))
        return NF_OK;
    if (table->answer > table->puzzle && table->columns + surplus <= table->answer)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL,
                          "a field is missing, and a solution is in the puzzle's column");
    struct csv_field field;
    for (int column = 0; nfi_next_field(&fields, &field); column++)
        if (column != table->puzzle && count_char(field.text, '.') + count_char(field.text, '0') &&
            reader->detector->embedded_confidence(reader, field.text) == CERTAIN)
            return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL,
                              "this row has %d fields, but the header has %d, and a solution is in "
                              "the puzzle's column",
                              table->columns + surplus, table->columns);
    return NF_OK;
}

bool nfi_fills_columns(struct span row, const struct table_columns *table) {
    struct csv_fields fields = nfi_fields_of(row, table->delimiter);
    int count = 0;
    bool has_text = false;
    for (struct csv_field field; nfi_next_field(&fields, &field); count++)
        has_text |= !consists_of(field.text, " \t\x1a");
    return table->delimiter != ' ' && count >= table->columns && has_text && !fields.open &&
           surplus_of(nfi_fields_of(row, table->delimiter), table->columns) == 0;
}

bool nfi_take_csv_row(nf_reader *reader, const struct text_line *row) {
    const struct table_columns *table = &reader->detected.table;
    if (table->delimiter == '|' && find_char(row->text, '-') && consists_of(row->text, " |:-+"))
        return nfi_skip_to(reader, row->next);
    assert(reader->detected.stage == IN_TABLE && table->puzzle != NO_COLUMN);
    struct csv_fields fields = nfi_fields_of(row->raw, table->delimiter);
    int surplus = surplus_of(fields, table->columns);
    nf_status status = read_puzzle(reader, fields);
    if (status == NF_OK)
        status = check_for_solution(reader, fields, surplus);
    if (status == NF_OK && table->answer != NO_COLUMN)
        read_answer(reader, from_column(fields, table->answer));
    /* Where spaces are the delimiter, further words are remarks or fields of the line form. */
    status = read_other_columns(reader, fields, table->delimiter == ' ' ? 0 : surplus, status);
    return nfi_end_record(reader, status, row->next);
}
