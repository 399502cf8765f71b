/* Finds a board that has one cell on each line, as a program prints it in a loop or a column is
 * copied from a spreadsheet. */
#include "text/detect/detect.h"

struct cell_column {
    struct raw_board written; /* the lines that are not empty */
    struct raw_board all;     /* every line, in case the empty ones are the blanks */
    int values;
    int through_last_value; /* how many of all the lines there are up to the last value */
};

/* A line of spaces is a blank. */
static uint8_t code_of(struct span text) {
    text = trimmed(text);
    if (span_length(text) > 2 && !is_digit(text.at[1]) && text.at[1] != '.')
        return BAD_CELL;
    uint8_t code = span_length(text) > strlen("25.0") ? BAD_CELL : nfi_cell_code(text);
    return nfi_fits(code, NF_MAX_SIZE) || is_upper((char)code) ? code : BAD_CELL;
}

static bool is_whole(const nf_reader *reader, int cells) {
    int size = nfi_size_of((size_t)cells), asked = nfi_size_in_settings(&reader->settings);
    return asked ? size == asked : size == CLASSIC_SIZE || size == 16 || size == NF_MAX_SIZE;
}

/* An empty line after a whole board ends it. Returns the line after the last one gathered. */
static const char *gather(nf_reader *reader, struct text_line line, struct cell_column *column) {
    const char *next = line.next;
    column->written.count = column->all.count = column->values = column->through_last_value = 0;
    for (uint8_t code; (code = code_of(line.text)) != BAD_CELL;) {
        if (is_empty(line.text) && is_whole(reader, column->written.count))
            break;
        if (!is_empty(line.text))
            add_cell(&column->written, code, line.text.at);
        add_cell(&column->all, code, line.text.at);
        column->values += !nfi_is_blank(code);
        column->through_last_value =
            nfi_is_blank(code) ? column->through_last_value : column->all.count;
        next = line.next;
        if (!next_line(reader, &line))
            break;
    }
    return next;
}

static nf_status read_column(nf_reader *reader, struct cell_column *column) {
    if (is_whole(reader, column->written.count))
        return nfi_read_givens(reader, &column->written);
    bool empty_blanks = column->values == column->written.count;
    /* Empty lines at the end are spare, unless those at the start could be instead. */
    if (empty_blanks && column->all.count > CLASSIC_CELLS && column->all.codes[0] != EMPTY_CELL &&
        column->through_last_value <= CLASSIC_CELLS)
        column->all.count = CLASSIC_CELLS;
    if (empty_blanks && is_whole(reader, column->all.count))
        return nfi_read_givens(reader, &column->all);
    return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL, "%d lines of one cell, expected 81%s",
                      empty_blanks ? column->all.count : column->written.count,
                      empty_blanks ? "; write 0 or a dot for each blank" : "");
}

bool nfi_take_column(nf_reader *reader, const struct text_line *first) {
    struct detect_state *detected = &reader->detected;
    bool tried = detected->in_column;
    /* After a record, an empty line is only a break. */
    if (is_empty(first->text) && detected->has_records)
        return false;
    detected->in_column = first->whole && code_of(first->text) != BAD_CELL;
    if (tried || !detected->in_column)
        return false;
    struct cell_column column;
    const char *next = gather(reader, *first, &column);
    bool asked = nfi_size_in_settings(&reader->settings) && is_whole(reader, column.written.count);
    if (!asked && (column.values < FEWEST_LISTED_GIVENS || column.all.count < FEWEST_BROKEN_CELLS))
        return false;
    detected->in_column = false;
    detected->has_text = true;
    reader->pending.place = first->text.at;
    return nfi_end_record(reader, read_column(reader, &column), next);
}
