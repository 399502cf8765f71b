/* Where a row of a table ends. A row that is valid by RFC 4180 ends where that says, whatever its
 * fields hold. Only other text is mended by guessing. */
#include "text/formats/formats.h"

enum { MAX_LINES = 512 }; /* bounds the search for a closing quote that may be missing */

/* ---- Valid rows ------------------------------------------------------------------------------ */

enum csv_state { BEFORE_FIELD, IN_FIELD, IN_QUOTES, AFTER_QUOTE, NOT_CSV };

struct csv_scanner {
    enum csv_state state;
    int fields;
};

/* Spaces before an opening quote are allowed, as in nfi_next_field(). */
static void scan(struct csv_scanner *scanner, struct span text, char delimiter) {
    for (; text.at < text.end && scanner->state != NOT_CSV; text.at++) {
        enum csv_state state = scanner->state;
        if (state == IN_QUOTES) {
            scanner->state = *text.at == '"' ? AFTER_QUOTE : IN_QUOTES;
        } else if (*text.at == delimiter) {
            *scanner = (struct csv_scanner){BEFORE_FIELD, scanner->fields + 1};
        } else if (*text.at == '"') {
            scanner->state = state == IN_FIELD ? NOT_CSV : IN_QUOTES;
        } else if (state == AFTER_QUOTE) {
            scanner->state = NOT_CSV;
        } else if (*text.at != ' ') {
            scanner->state = IN_FIELD;
        }
    }
}

/* Whether a line ends in a character such as U+2028, which is text in CSV. */
static bool has_unusual_ending(const struct text_line *line) {
    return line->next > line->raw.end && !is_one_of(*line->raw.end, "\r\n");
}

/* Lengthens a row's first line to the whole row. Returns false if that is not valid, or does not
 * have `columns` fields; 0 stands for any number. */
static bool extend_by_rfc(nf_reader *reader, struct text_line *row, char delimiter, int columns) {
    struct csv_scanner scanner = {BEFORE_FIELD, 1};
    struct text_line line = *row;
    scan(&scanner, line.raw, delimiter);
    while (scanner.state == IN_QUOTES || (columns && has_unusual_ending(&line))) {
        const char *from = line.raw.end;
        if (scanner.state == NOT_CSV || scanner.fields > (columns ? columns : MAX_COLUMNS) ||
            !next_line(reader, &line))
            return false;
        scan(&scanner, (struct span){from, line.raw.end}, delimiter);
    }
    row->raw.end = line.raw.end;
    row->next = line.next;
    return scanner.state != NOT_CSV && (!columns || scanner.fields == columns);
}

/* Lengthens a line to a valid row that has one puzzle. The puzzle's line must show by itself
 * whether the row goes on, since a list is cut among threads by looking at that line alone. */
static bool extend_in_list(nf_reader *reader, struct text_line *row, char delimiter) {
    struct csv_scanner scanner = {BEFORE_FIELD, 1};
    struct text_line line = *row;
    bool has_puzzle = false;
    scan(&scanner, line.raw, delimiter);
    if (scanner.state != IN_QUOTES)
        return false;
    for (int count = 1;; count++) {
        bool open = scanner.state == IN_QUOTES;
        if (reader->detector->stands_alone(reader, &line)) {
            if (has_puzzle || (open && !nfi_find_open_quote(line.raw, delimiter)))
                return false;
            has_puzzle = true;
        }
        const char *from = line.raw.end;
        if (!open)
            break;
        if (count == MAX_LINES || !next_line(reader, &line))
            return false;
        scan(&scanner, (struct span){from, line.raw.end}, delimiter);
    }
    if (!has_puzzle || scanner.state == NOT_CSV || scanner.fields == 1)
        return false;
    row->raw.end = line.raw.end;
    row->text = row->raw;
    row->next = line.next;
    return true;
}

/* Tabs do not count, since Ninefold writes kept text after them with its quotes as they are. */
bool nfi_extend_list_row(nf_reader *reader, struct text_line *row) {
    return find_char(row->raw, '"') &&
           (extend_in_list(reader, row, ',') || extend_in_list(reader, row, ';'));
}

/* ---- Other rows ------------------------------------------------------------------------------ */

static bool leaves_quote_open(struct span row, char delimiter) {
    struct csv_fields fields = nfi_fields_of(row, delimiter);
    for (struct csv_field field; nfi_next_field(&fields, &field);) {
    }
    return fields.open;
}

/* A quote left open by mistake must not swallow the rows after it, so it ends with its line if a
 * whole row comes before it closes. */
static struct text_line extend_to_next_quote(nf_reader *reader, const struct text_line *first,
                                             char delimiter) {
    struct text_line row = *first, line = *first;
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

struct text_line nfi_whole_row(nf_reader *reader, const struct text_line *first, char delimiter,
                               int columns) {
    struct text_line row = *first;
    bool open = find_char(row.raw, '"') && leaves_quote_open(row.raw, delimiter);
    if (!open && !has_unusual_ending(first))
        return row;
    if (is_one_of(delimiter, ",;\t") && extend_by_rfc(reader, &row, delimiter, columns))
        return row;
    return open && columns ? extend_to_next_quote(reader, first, delimiter) : *first;
}

bool nfi_is_whole_row(nf_reader *reader, const struct text_line *line) {
    const struct table_columns *table = &reader->detected.table;
    struct csv_fields fields = nfi_fields_of(line->raw, table->delimiter);
    struct csv_field field, puzzle = {.text = span_of("")};
    int count = 0;
    for (; nfi_next_field(&fields, &field); count++)
        puzzle = count == table->puzzle ? field : puzzle;
    return count >= table->columns && !fields.open && count_char(line->raw, '"') % 2 == 0 &&
           (table->width > 1 ||
            reader->detector->embedded_confidence(reader, puzzle.text) >= POSSIBLE);
}

/* ---- Cutting a table between rows ------------------------------------------------------------ */

/* The start of the last run of quotes that has an odd length, or NULL. Only such a run opens or
 * closes a field. The text is searched in blocks from its end, since memrchr() is not standard. */
static const char *last_odd_quotes(struct span text) {
    enum { FIRST_BLOCK = 256 };
    const char *found = NULL;
    for (size_t length = FIRST_BLOCK; !found && !is_empty(text); length *= 4) {
        struct span block = {span_length(text) > length ? text.end - length : text.at, text.end};
        while (block.at > text.at && block.at[-1] == '"')
            block.at--;
        text.end = block.at;
        while ((block.at = find_char(block, '"'))) {
            struct span run = take_any(&block, "\"");
            found = span_length(run) % 2 ? run.at : found;
        }
    }
    return found;
}

const char *nfi_find_open_quote(struct span rows, char delimiter) {
    const char *quote = last_odd_quotes(rows), *start = quote;
    if (!quote)
        return NULL;
    while (start > rows.at && start[-1] == ' ')
        start--;
    /* A control character, or a byte that is not ASCII, may be the end of a line ending. */
    return start == rows.at || start[-1] == delimiter || (int8_t)start[-1] < ' ' ? quote : NULL;
}
