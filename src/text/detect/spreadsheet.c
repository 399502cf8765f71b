/* Finds a grid in a spreadsheet, or in a table with a bar round each cell, where an empty field is
 * a blank. The grid may lie anywhere among margins, labels and notes, so each place for it is tried
 * and scored. */
#include <assert.h>

#include "text/detect/detect.h"
#include "text/detect/grid_rows.h"

struct spreadsheet {
    char delimiter;
    int rows, columns;
    bool cut_short; /* there are more rows than were looked at */
    uint8_t codes[MAX_SHEET_ROWS][MAX_SHEET_COLUMNS];
    struct {
        struct span text;
        const char *next;
        bool after_break; /* an empty line */
        bool after_border;
        int fields, values, words;
    } lines[MAX_SHEET_ROWS];
};

/* A square of the sheet that might be the grid. */
struct sheet_frame {
    int size, top, left;
};

/* ---- Fields --------------------------------------------------------------------------------- */

/* A double bar between boxes is one bar. */
static bool next_cell(struct csv_fields *fields, bool padded, struct csv_field *field) {
    while (nfi_next_field(fields, field))
        if (!padded || !is_empty(field->text))
            return true;
    return false;
}

static int split_row(char delimiter, struct span text, uint8_t *codes, const char **places) {
    struct csv_fields fields = nfi_fields_of(text, delimiter);
    bool padded = delimiter == '|' && find_word(text, "||") && find_word(text, "| ");
    int count = 0;
    memset(codes, EMPTY_CELL, MAX_SHEET_COLUMNS);
    for (struct csv_field field; count < MAX_SHEET_COLUMNS && next_cell(&fields, padded, &field);
         count++) {
        struct span cell = trimmed(field.text);
        codes[count] = nfi_cell_code(cell);
        if (codes[count] == '+' && delimiter != '|')
            codes[count] = '_'; /* it is a blank here, though a corner in a drawn grid */
        places[count] = cell.at;
    }
    return count;
}

static bool is_value(uint8_t code) {
    return code != BAD_CELL && !nfi_is_blank(code);
}

static void add_line(struct spreadsheet *sheet, const struct text_line *line) {
    const char *places[MAX_SHEET_COLUMNS];
    assert(sheet->rows < MAX_SHEET_ROWS);
    int row = sheet->rows++;
    int count = split_row(sheet->delimiter, line->text, sheet->codes[row], places);
    sheet->columns = count > sheet->columns ? count : sheet->columns;
    sheet->lines[row].fields = count;
    sheet->lines[row].text = line->text;
    sheet->lines[row].next = line->next;
    sheet->lines[row].values = sheet->lines[row].words = 0;
    for (int column = 0; column < count; column++) {
        sheet->lines[row].values += is_value(sheet->codes[row][column]);
        sheet->lines[row].words += sheet->codes[row][column] == BAD_CELL;
    }
}

static bool is_table_border(struct span text) {
    bool has_corner = find_char(text, '+') && !consists_of(text, "+,;\t");
    return nfi_is_border(text) && (find_word(text, "--") || find_word(text, "==") || has_corner ||
                                   find_word(text, ":-") || find_word(text, "|-|-|"));
}

static void gather(nf_reader *reader, struct text_line line, struct spreadsheet *sheet) {
    bool after_break = false, after_border = false;
    int gap = 0, values = 0;
    sheet->rows = sheet->columns = 0;
    do {
        bool delimited = find_char(line.text, sheet->delimiter);
        if (is_table_border(line.text) || (!delimited && nfi_is_ignorable(line.text))) {
            *(is_table_border(line.text) ? &after_border : &after_break) = true;
            gap++;
            continue;
        }
        if ((!delimited && span_length(line.text) > 1) ||
            span_length(line.text) > LONGEST_SHEET_LINE)
            break;
        sheet->lines[sheet->rows].after_break = after_break;
        sheet->lines[sheet->rows].after_border = after_border;
        add_line(sheet, &line);
        values += sheet->lines[sheet->rows - 1].values;
        after_break = after_border = false;
        gap = 0;
    } while (sheet->rows < (values ? MAX_SHEET_ROWS : NF_MAX_SIZE) && gap < MAX_GAP_LINES &&
             nfi_next_grid_line(reader, &line));
    sheet->cut_short = sheet->rows == MAX_SHEET_ROWS;
    sheet->rows = values ? sheet->rows : 0;
}

/* ---- Where the grid lies -------------------------------------------------------------------- */

static bool are_labels(const uint8_t *codes, int count, int stride) {
    int words = 0;
    for (int i = 0; i < count; i++)
        words += codes[i * stride] == BAD_CELL;
    return words == count || nfi_counts_up(codes, count, stride);
}

static bool has_row_labels(const struct spreadsheet *sheet, struct sheet_frame frame) {
    const uint8_t *codes = (const uint8_t *)sheet->codes;
    return frame.left > 0 && are_labels(codes + frame.top * MAX_SHEET_COLUMNS + frame.left - 1,
                                        frame.size, MAX_SHEET_COLUMNS);
}

/* Whether the row above the frame is a heading. A Markdown table always has one, though it may be
 * empty. */
static bool has_heading(const struct spreadsheet *sheet, struct sheet_frame frame) {
    if (frame.top == 0)
        return false;
    bool markdown = frame.top == 1 && sheet->lines[1].after_border &&
                    !sheet->lines[2].after_border && !sheet->lines[0].values;
    return markdown || are_labels(&sheet->codes[frame.top - 1][frame.left], frame.size, 1);
}

/* Counts the bad cells in a row of the frame. Returns -1 if the row has a value outside the frame
 * that is not part of a note. */
static int bad_cells_in_row(const struct spreadsheet *sheet, struct sheet_frame frame, int row,
                            bool labelled) {
    const uint8_t *codes = sheet->codes[row];
    int bad_cells = 0;
    for (int column = 0; column < frame.left - labelled; column++)
        if (is_value(codes[column]) ||
            (codes[column] == BAD_CELL && !sheet->lines[row].values && !labelled))
            return -1;
    for (int column = frame.left; column < frame.left + frame.size; column++)
        bad_cells += !nfi_fits(codes[column], frame.size) &&
                     !(frame.size > CLASSIC_SIZE && is_letter((char)codes[column]));
    for (int column = frame.left + frame.size; column < sheet->columns && codes[column] != BAD_CELL;
         column++)
        if (is_value(codes[column]))
            return -1;
    return bad_cells;
}

/* A lost or doubled delimiter would shift a row, so all rows must have the same number of fields.
 * The exceptions are a row with a note, and a sheet whose rows all lack their trailing blanks. */
static bool rows_are_even(const struct spreadsheet *sheet, struct sheet_frame frame) {
    int fewest = MAX_SHEET_COLUMNS, most = 0, edge = frame.left + frame.size;
    bool padded = false;
    for (int row = frame.top; row < frame.top + frame.size; row++) {
        const uint8_t *codes = sheet->codes[row];
        int fields = sheet->lines[row].fields;
        if (fields > edge && memchr(codes + edge, BAD_CELL, (size_t)(fields - edge)))
            continue;
        fewest = fields < fewest ? fields : fewest;
        most = fields > most ? fields : most;
        padded |= fields == 0 || nfi_is_blank(codes[fields - 1]);
    }
    return fewest >= most || !padded;
}

static bool is_footer(const struct spreadsheet *sheet, struct sheet_frame frame, int row) {
    const uint8_t *codes = &sheet->codes[row][frame.left];
    bool new_words = sheet->lines[row].words && !sheet->lines[row - 1].words;
    return *codes == BAD_CELL || nfi_counts_up(codes, frame.size, 1) ||
           (new_words && sheet->lines[row].values == 1);
}

static bool ends_well(const struct spreadsheet *sheet, struct sheet_frame frame) {
    int below = frame.top + frame.size, run = below;
    if (below == sheet->rows || sheet->lines[below].after_break || !sheet->lines[below].values ||
        is_footer(sheet, frame, below))
        return true;
    while (run < sheet->rows && !sheet->lines[run].after_break)
        run++;
    return frame.top == 0 && (run % frame.size == 0 || (run == sheet->rows && sheet->cut_short));
}

/* How well a frame suits the sheet; 0 if it does not. */
static int score_frame(const struct spreadsheet *sheet, struct sheet_frame frame) {
    bool labelled = has_row_labels(sheet, frame), headed = has_heading(sheet, frame),
         broken = false;
    for (int row = 0; row < frame.top - headed; row++)
        if (sheet->lines[row].values)
            return 0;
    int bad_cells = 0, values = 0;
    for (int row = frame.top; row < frame.top + frame.size; row++) {
        int found = bad_cells_in_row(sheet, frame, row, labelled);
        if (found < 0)
            return 0;
        bad_cells += found;
        for (int column = frame.left; column < frame.left + frame.size; column++)
            values += is_value(sheet->codes[row][column]);
        broken |= row > frame.top && sheet->lines[row].after_break;
    }
    if (bad_cells > MOST_BAD_SHEET_CELLS || values == 0 || !rows_are_even(sheet, frame) ||
        !ends_well(sheet, frame))
        return 0;
    return 1 + NO_BAD_CELL_SCORE * !bad_cells + LABELS_SCORE * (labelled + headed) +
           UNBROKEN_SCORE * !broken;
}

static bool boxes_clash(const struct spreadsheet *sheet, struct sheet_frame frame) {
    int rows = nfi_default_box_rows(frame.size), columns = frame.size / rows;
    for (int box = 0; box < frame.size; box++) {
        bool seen[256] = {false};
        for (int i = 0; i < frame.size; i++) {
            uint8_t code = sheet->codes[frame.top + box / rows * rows + i / columns]
                                       [frame.left + box % rows * columns + i % columns];
            if (is_value(code) && seen[code])
                return true;
            seen[code] = true;
        }
    }
    return false;
}

/* Finds the best frame of a size, and returns how many tie for best. Among equals, one with no
 * repeated value in a box wins, since a shifted grid usually has some. */
static int place_frame(const struct spreadsheet *sheet, int size, struct sheet_frame *best) {
    int best_score = 0, count = 0;
    for (int top = 0; top + size <= sheet->rows; top++) {
        for (int left = 0; left + size <= sheet->columns; left++) {
            struct sheet_frame frame = {size, top, left};
            int score = score_frame(sheet, frame) * 2;
            score += score && !boxes_clash(sheet, frame);
            count = score > best_score ? 1 : count + (score && score == best_score);
            if (score > best_score) {
                best_score = score;
                *best = frame;
            }
        }
        if (top > 0 && sheet->lines[top - 1].values)
            break;
    }
    return count;
}

/* Tries the size that the sheet's width suggests, and then the others from the smallest up. */
static int choose_frame(const nf_reader *reader, const struct spreadsheet *sheet,
                        struct sheet_frame *frame) {
    int columns = sheet->columns;
    int likeliest = columns < CLASSIC_SIZE        ? columns - columns % 2
                    : columns <= WIDEST_9X9_SHEET ? CLASSIC_SIZE
                                                  : 0;
    int count = likeliest >= NF_MIN_SIZE ? place_frame(sheet, likeliest, frame) : 0;
    for (int size = NF_MIN_SIZE; size <= columns && !count; size++)
        if (nfi_has_boxes(reader, size) && (size > likeliest || size < likeliest - 1))
            count = place_frame(sheet, size, frame);
    return count;
}

/* ---- The grid ------------------------------------------------------------------------------- */

static void fill(const struct spreadsheet *sheet, struct sheet_frame frame,
                 struct found_grid *grid) {
    for (int row = frame.top; row < frame.top + frame.size; row++) {
        uint8_t codes[MAX_SHEET_COLUMNS];
        const char *places[MAX_SHEET_COLUMNS];
        int count = split_row(sheet->delimiter, sheet->lines[row].text, codes, places);
        for (int column = frame.left; column < frame.left + frame.size; column++)
            add_cell(&grid->board, codes[column],
                     column < count ? places[column] : sheet->lines[row].text.at);
    }
    grid->state = WHOLE_GRID;
    assert(grid->board.count == frame.size * frame.size);
    grid->size = grid->good_rows = frame.size;
    grid->next = sheet->lines[frame.top + frame.size - 1].next;
}

static bool has_marked_blanks(const struct spreadsheet *sheet, struct sheet_frame frame, int row) {
    return row >= 0 && row < sheet->rows && !sheet->lines[row].values &&
           !memchr(&sheet->codes[row][frame.left], EMPTY_CELL, (size_t)frame.size) &&
           !memchr(&sheet->codes[row][frame.left], BAD_CELL, (size_t)frame.size);
}

/* A doubled row pushes an empty first or last row out of the frame, where it passes for a margin.
 * So if the sheet has a spare row, one that repeats the row above is a fault. An empty row counts
 * only if the spare one is written like the grid's own, with a mark in each blank. */
static void check_for_doubled_row(const struct spreadsheet *sheet, struct sheet_frame frame,
                                  struct found_grid *grid) {
    int below = frame.top + frame.size;
    bool spare_below = below < sheet->rows && !sheet->lines[below].after_break &&
                       !sheet->lines[below].values && !sheet->lines[below].words;
    bool spare_above = frame.top > 0 && !has_heading(sheet, frame);
    bool marked =
        (spare_below && below + 1 == sheet->rows && has_marked_blanks(sheet, frame, below)) ||
        (spare_above && has_marked_blanks(sheet, frame, frame.top - 1));
    if (!(spare_below || spare_above) || has_row_labels(sheet, frame))
        return;
    for (int row = frame.top + 1; row < below + spare_below; row++) {
        if ((sheet->lines[row].values || marked) &&
            memcmp(sheet->codes[row], sheet->codes[row - 1], MAX_SHEET_COLUMNS) == 0) {
            nfi_fault_grid(grid, sheet->lines[row].text.at,
                           "this row repeats the one above, and the sheet has a row too many");
            grid->next = sheet->lines[below + spare_below - 1].next;
            return;
        }
    }
}

/* Reports a sheet in which no frame fits, if its rows are mostly cells with some blanks and so were
 * meant to be a grid. */
static void fault_sheet(const struct spreadsheet *sheet, struct found_grid *grid) {
    int rows = 0, filled = 0, values = 0;
    for (; rows < sheet->rows && (rows == 0 || !sheet->lines[rows].after_break); rows++) {
        if (sheet->lines[rows].words > (sheet->lines[rows].values ? MOST_WORDS_IN_SHEET_ROW : 0))
            break;
        filled += sheet->lines[rows].values > 0;
        values += sheet->lines[rows].values;
    }
    if (filled < FEWEST_GOOD_ROWS || values < FEWEST_SHEET_VALUES || sheet->columns < NF_MIN_SIZE ||
        sheet->lines[0].words > (sheet->lines[0].values > 1) || values == filled * sheet->columns)
        return;
    int odd = 1;
    while (odd < rows && sheet->lines[odd].fields == sheet->lines[0].fields)
        odd++;
    if (odd < rows)
        nfi_fault_grid(grid, sheet->lines[odd].text.at,
                       "this row has %d fields, but the one above has %d; give each cell its own",
                       sheet->lines[odd].fields, sheet->lines[0].fields);
    else
        nfi_fault_grid(grid, sheet->lines[0].text.at,
                       "%d rows of %d fields do not make a square grid", rows, sheet->columns);
    grid->size = 0;
    grid->good_rows = filled - 1;
    grid->next = sheet->lines[rows - 1].next;
}

/* Chooses the delimiter. The comma is tried last, since it may be a decimal point. */
static char delimiter_of(struct span text) {
    char best = '\0';
    size_t most = 0;
    for (const char *delimiter = "\t;|,"; *delimiter && most < ENOUGH_DELIMITERS; delimiter++) {
        if (count_char(text, *delimiter) > most) {
            most = count_char(text, *delimiter);
            best = *delimiter;
        }
    }
    return best;
}

void nfi_find_sheet(nf_reader *reader, const struct text_line *first, struct found_grid *grid) {
    struct spreadsheet sheet;
    struct sheet_frame frame = {0};
    grid->state = NO_GRID;
    sheet.delimiter = delimiter_of(first->text);
    if (!sheet.delimiter || is_table_border(first->text) ||
        span_length(first->text) > LONGEST_SHEET_LINE)
        return;
    sheet.rows = sheet.columns = 0;
    add_line(&sheet, first);
    if (sheet.lines[0].words && sheet.columns < NF_MIN_SIZE)
        return;
    gather(reader, *first, &sheet);
    if (!sheet.rows)
        return;
    grid->board.count = grid->box_columns = 0;
    grid->checked_rows = 0;
    grid->packed = grid->has_marks = grid->has_prefix = false;
    int count = choose_frame(reader, &sheet, &frame);
    grid->title_checked = true;
    if (count)
        fill(&sheet, frame, grid);
    else
        fault_sheet(&sheet, grid);
    if (count == 1)
        check_for_doubled_row(&sheet, frame, grid);
    if (count > 1) {
        nfi_fault_grid(grid, first->text.at,
                       "the grid's edges cannot be told from the empty rows or columns round it; "
                       "delete those, or write 0 in the blanks");
        grid->status = NF_ERROR_AMBIGUOUS;
    }
}
