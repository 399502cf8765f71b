/* Finds a grid in an HTML table, where each <td> is a cell and an empty one is a blank. Headings in
 * <th> are passed over. A table of other data is left for the other formats. */
#include "text/detect/detect.h"
#include "text/detect/grid_rows.h"
#include "text/scan/xml.h"

enum { MAX_SIDE = NF_MAX_SIZE + 1 }; /* There is room for labels. */

struct html_table {
    int rows;
    int widths[MAX_SIDE];
    uint8_t codes[MAX_SIDE][MAX_SIDE];
    const char *places[MAX_SIDE][MAX_SIDE];
    int cells, values, bad_cells;
    bool closed, in_row;
    uint8_t *cell; /* the one that is open, or NULL */
};

static void add_text(nf_reader *reader, struct html_table *table, struct span text) {
    char folded[LONGEST_CELL_NAME];
    if (!table->cell)
        return;
    text = trimmed(nfi_xml_text(reader, text));
    uint8_t code = span_length(text) > sizeof folded
                       ? BAD_CELL
                       : nfi_cell_code(nfi_fold(&reader->strays, text, folded));
    if (code != EMPTY_CELL)
        *table->cell = *table->cell == EMPTY_CELL ? code : BAD_CELL;
}

static void close_cell(struct html_table *table) {
    if (table->cell) {
        table->bad_cells += *table->cell == BAD_CELL;
        table->values += *table->cell != BAD_CELL && !nfi_is_blank(*table->cell);
    }
    table->cell = NULL;
}

/* Returns false if the table is too large to be a grid. */
static bool open_cell(struct html_table *table, const char *place) {
    if (!table->in_row && table->rows == MAX_SIDE)
        return false;
    if (!table->in_row)
        table->widths[table->rows++] = 0;
    int row = table->rows - 1, column = table->widths[row]++;
    if (column == MAX_SIDE)
        return false;
    table->in_row = true;
    table->cells++;
    table->places[row][column] = place;
    table->cell = &table->codes[row][column];
    *table->cell = EMPTY_CELL;
    return true;
}

/* Takes a table's tags after the first. Returns false if it has a table inside, or is too large. */
static bool gather(nf_reader *reader, struct span *text, struct html_table *table) {
    static const char *const CELL_ENDS[] = {"td", "th", "tr", "table", NULL};
    for (struct xml_tag tag; !table->closed && nfi_take_tag(text, &tag);) {
        add_text(reader, table, tag.before);
        if (is_word(tag.name, "input"))
            add_text(reader, table, nfi_attribute(&tag, "value"));
        if (is_word(tag.name, "img") && table->cell)
            *table->cell = BAD_CELL;
        if (word_index(tag.name, CELL_ENDS) >= 0)
            close_cell(table);
        table->in_row &= !is_word(tag.name, "tr");
        table->closed = is_word(tag.name, "table");
        if (!tag.closing &&
            (table->closed || (is_word(tag.name, "td") && !open_cell(table, tag.name.at))))
            return false;
    }
    return true;
}

static nf_status read_table(nf_reader *reader, const struct html_table *table) {
    int size = table->rows;
    if (!table->closed)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL, "this table is never closed");
    for (int row = 0; row < size; row++)
        if (table->widths[row] != size)
            return nfi_refuse(reader, NF_ERROR_SYNTAX, table->places[row][0],
                              "row %d has %d cells, but the table has %d rows", row + 1,
                              table->widths[row], size);
    const uint8_t *codes = (const uint8_t *)table->codes;
    int labels = nfi_counts_up(codes + 1, size - 1, 1) &&
                 nfi_counts_up(codes + MAX_SIDE, size - 1, MAX_SIDE);
    struct raw_board board;
    board.count = 0;
    for (int row = labels; row < size; row++)
        for (int column = labels; column < size; column++)
            add_cell(&board, table->codes[row][column], table->places[row][column]);
    return nfi_read_givens(reader, &board);
}

/* Whether text that was searched in vain has the start of a table in a comment or a quote, from
 * which it will be searched again. One start may be the table that ended the search. */
static bool hides_table(struct span text) {
    text.at = find_word(text, "<table");
    return text.at && find_word((struct span){text.at + 1, text.end}, "<table");
}

bool nfi_take_html_table(nf_reader *reader, const struct text_line *first) {
    struct span line = first->raw;
    if (!find_char(line, '<') || reader->detected.hidden_tables > MOST_HIDDEN_TABLES)
        return false;
    for (const char *start; line.at < line.end && (start = find_word(line, "<table"));) {
        struct span text = within_record(reader, start + 1);
        struct html_table table = {0};
        bool fits = gather(reader, &text, &table);
        if (fits && !table.closed && ask_for_more(reader))
            return true;
        if (fits && table.rows >= FEWEST_GOOD_ROWS && table.cells >= FEWEST_CELLS && table.values &&
            table.bad_cells * CELLS_PER_BAD_CELL < table.cells) {
            reader->pending.place = start;
            return nfi_end_record(reader, read_table(reader, &table), text.at);
        }
        if (hides_table((struct span){start + 1, text.at}) &&
            ++reader->detected.hidden_tables > MOST_HIDDEN_TABLES)
            break;
        line.at = start + 1;
    }
    return false;
}
