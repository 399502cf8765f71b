/* Finds a grid of one row a line. Each style of row is tried on the lines ahead, and the best
 * result wins. The rows must make a square and end at a break, so that a row too many or too few is
 * an error and never shifts the grids after it. */
#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/bits.h"
#include "text/detect/detect.h"
#include "text/detect/grid_rows.h"
#include "text/scan/vector.h"

static const struct row_style STYLES[] = {
    {.cell_style = MARKS},
    {.cell_style = TOKENS},
    {.cell_style = CHARACTERS},
    {.cell_style = LETTERS},
    {.cell_style = MARKS, .labelled = true},
    {.cell_style = TOKENS, .labelled = true},
    {.cell_style = CHARACTERS, .labelled = true},
    {.cell_style = LETTERS, .labelled = true},
    {.cell_style = PLACED, .pitch = 2},
    {.cell_style = PLACED, .pitch = 2, .tight = true},
    {.cell_style = PLACED, .pitch = 1},
    {.cell_style = PLACED, .pitch = 4, .tight = true},
    {.cell_style = PLACED, .pitch = 3},
};

/* What lies between two rows, as a mask. */
enum { BORDER = 1, EMPTY_LINE = 2 };

/* A cursor that moves down the rows of one style and size. */
struct row_cursor {
    nf_reader *reader;
    struct row_style style;
    int size;
    struct text_line first, line;
    bool has_prefix;
    struct grid_row row;
    unsigned gap; /* what lay between that row and the one before */
};

void nfi_fault_grid(struct found_grid *grid, const char *place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(grid->fault, sizeof grid->fault, format, arguments);
    va_end(arguments);
    grid->state = FAULTY_GRID;
    grid->status = NF_ERROR_SYNTAX;
    grid->place = place;
}

/* ---- Rows and borders ----------------------------------------------------------------------- */

/* Nine dashes are a row only in a grid whose other rows have dashes for blanks. */
static bool uses_blank(const struct row_cursor *cursor, uint8_t blank) {
    struct text_line line = cursor->first;
    struct grid_row row;
    int looked = 0;
    do
        if (!nfi_is_border(line.text) &&
            nfi_read_grid_row(cursor->reader, cursor->style, line.text, &row) &&
            row.count == cursor->size && memchr(row.codes, blank, (size_t)row.count))
            return true;
    while (++looked < 2 * cursor->size && nfi_next_grid_line(cursor->reader, &line));
    return false;
}

static bool is_row_of_blanks(const struct row_cursor *cursor) {
    const struct grid_row *row = &cursor->row;
    for (int i = 0; i < row->count; i++)
        if (row->codes[i] != row->codes[0])
            return false;
    if (row->codes[0] == '.')
        return true;
    return row->count == cursor->size && !row->has_prefix &&
           (cursor->style.cell_style == PLACED ? row->codes[0] == EMPTY_CELL
                                               : uses_blank(cursor, row->codes[0]));
}

/* Reads the line as a row, though perhaps one of the wrong length. */
static bool at_row(struct row_cursor *cursor) {
    struct span text = cursor->line.text;
    struct grid_row *row = &cursor->row;
    int size = cursor->size, too_high = 0;
    if (!nfi_read_grid_row(cursor->reader, cursor->style, text, row) ||
        (row->has_prefix && !cursor->has_prefix))
        return false;
    if (row->count * 100 < size * SHORTEST_ROW_PERCENT ||
        row->count * 100 > size * LONGEST_ROW_PERCENT)
        return false;
    if (nfi_is_border(text))
        return is_row_of_blanks(cursor);
    if (first_of(trimmed(text)) == '#' && !uses_blank(cursor, '#'))
        return false;
    for (int i = 0; i < row->count; i++)
        too_high += nfi_number_in(row->codes[i]) > size;
    return too_high <= (size < CLASSIC_SIZE ? MOST_HIGH_VALUES_IF_SMALL : MOST_HIGH_VALUES);
}

/* Labels count up or down, and some skip the letter I. */
static bool label_follows(struct row_style style, int last, int next) {
    int step = next - last;
    return style.labelled && last != BULLET ? step == 1 || step == -1 || step == 2 : step == 0;
}

/* Moves to the next row, past borders and comments. With `stop_at_empty`, it does not pass an empty
 * line. */
static bool next_row(struct row_cursor *cursor, bool stop_at_empty) {
    int label = cursor->row.label;
    cursor->gap = 0;
    for (int lines = 0; lines <= MAX_GAP_LINES; lines++) {
        if (!nfi_next_grid_line(cursor->reader, &cursor->line))
            return false;
        if (at_row(cursor))
            return label_follows(cursor->style, label, cursor->row.label);
        struct span text = cursor->line.text;
        bool empty = consists_of(text, " \t,;\">");
        if (empty ? stop_at_empty
                  : nfi_is_fence(text) || !(nfi_is_border(text) || nfi_is_ignorable(text)))
            return false;
        cursor->gap |= empty ? EMPTY_LINE : BORDER;
    }
    return false;
}

/* ---- The extent of a grid ------------------------------------------------------------------- */

/* The gaps between a grid's rows, which show its bands and where it may end. */
struct row_gaps {
    unsigned any, all; /* the kinds of line that some gap has, and that every gap has */
    int first_at;      /* how many rows come before the first gap */
    int cut_at;        /* and before the last gap of the widest kind */
    unsigned widest;
    const char *cut;
};

static void note_gap(struct row_gaps *gaps, unsigned gap, int rows, const char *after_row) {
    if (!gap)
        return;
    gaps->all = gaps->any ? gaps->all & gap : gap;
    gaps->any |= gap;
    gaps->first_at = gaps->first_at ? gaps->first_at : rows;
    if ((gap & EMPTY_LINE) >= (gaps->widest & EMPTY_LINE)) {
        gaps->widest = gap;
        gaps->cut_at = rows;
        gaps->cut = after_row;
    }
}

static void fault_rows(struct found_grid *grid, const char *place, size_t rows) {
    nfi_fault_grid(grid, place, "%zu row%s of %d cells, expected %d rows", rows,
                   rows == 1 ? "" : "s", grid->size, grid->size);
}

/* Text in which every digit and dot is the same. */
static chars shape_of(const char *text) {
    chars read = load_chars(text);
    return read | in_range(read, '0', '9') | equal_to(read, '.');
}

/* If the cursor's row is nine digits and dots, then so is each line below that has its shape. This
 * moves past such lines without reading them, and returns how many they are. */
static size_t skip_like_rows(struct row_cursor *cursor) {
    struct span row = cursor->line.raw, window = cursor->reader->input.unread;
    size_t length = (size_t)(cursor->line.next - row.at), cells = 0;
    if (cursor->size != CLASSIC_SIZE || cursor->row.count != CLASSIC_SIZE ||
        cursor->style.labelled || cursor->line.next[-1] != '\n' ||
        (cursor->style.cell_style != TOKENS && cursor->style.cell_style != CHARACTERS))
        return 0;
    for (; !is_empty(row); take_any(&row, " \t,;|")) {
        cells += span_length(take_any(&row, "0123456789."));
        if (!is_empty(row) && !is_one_of(*row.at, " \t,;|"))
            return 0;
    }
    const char *at = cursor->line.next, *end = span_length(window) > NF_MAX_RECORD_BYTES
                                                   ? window.at + NF_MAX_RECORD_BYTES
                                                   : window.end;
    while (cells == CLASSIC_SIZE && end - at >= CHARS &&
           !any_marked((chars)(shape_of(at) != shape_of(at - length))))
        at += CHARS;
    size_t rows = (size_t)(at - cursor->line.next) / length;
    cursor->line.next += rows * length;
    return rows;
}

/* Checks what follows the last row. If more rows follow with no break, they must make further whole
 * grids or begin a grid with the same bands. Otherwise this grid is faulty, and it is ended at
 * whichever break leaves it nearer to its proper size. */
static void check_end(struct row_cursor cursor, const struct row_gaps *gaps,
                      struct found_grid *grid) {
    size_t size = (size_t)cursor.size, more = 0, checked = cursor.reader->detected.checked_rows;
    if (checked >= size) {
        grid->checked_rows = checked - size;
        return;
    }
    bool odd_break = gaps->any & ~gaps->all & EMPTY_LINE; /* one gap is wider than the others */
    cursor.has_prefix = grid->has_prefix;
    if (!next_row(&cursor, true) || cursor.row.count != cursor.size || (cursor.gap && !odd_break))
        return;
    bool footer = nfi_counts_up(cursor.row.codes, cursor.size, 1);
    const char *end;
    do {
        more += 1 + (gaps->any ? 0 : skip_like_rows(&cursor));
        end = cursor.line.next;
    } while (next_row(&cursor, true) && !cursor.gap && (!gaps->any || more < size));
    bool same_bands = cursor.gap && more > 1 && more == (size_t)gaps->first_at &&
                      more + (size_t)gaps->cut_at == size;
    if ((footer && more == 1) || (same_bands && !odd_break))
        return;
    bool out_of_sight =
        end - cursor.reader->input.unread.at > NF_MAX_RECORD_BYTES - 2 * LONGEST_ROW;
    if (!gaps->any && (more % size == 0 || out_of_sight)) {
        grid->checked_rows = more - more % size;
        return;
    }
    bool cut = odd_break || (gaps->any && size - (size_t)gaps->cut_at < more);
    fault_rows(grid, cursor.first.text.at, cut ? (size_t)gaps->cut_at : size + more);
    grid->next = cut ? gaps->cut : end;
}

static void add_row(const struct row_cursor *cursor, int index, struct found_grid *grid) {
    const struct grid_row *row = &cursor->row;
    if (row->count != cursor->size) {
        if (grid->state != FAULTY_GRID)
            nfi_fault_grid(grid, row->places[0], "row %d has %d cells, expected %d", index + 1,
                           row->count, cursor->size);
        return;
    }
    assert(grid->board.count + row->count <= cursor->size * cursor->size);
    grid->good_rows++;
    for (int i = 0; i < row->count; i++) {
        if (cursor->style.cell_style == MARKS) {
            grid->masks[grid->board.count] = row->masks[i];
            grid->has_marks |= several_bits(row->masks[i]);
        }
        add_cell(&grid->board, row->codes[i], row->places[i]);
    }
}

static int drawn_box_columns(int size, int first_group, int first_band) {
    if (first_group > 1 && first_group < size && size % first_group == 0)
        return first_band <= 1 || first_band * first_group == size ? first_group : 0;
    return 0;
}

/* Whether sixteen lines of sixteen cells should be read as sixteen 4x4 boards. */
static bool is_list_of_small_boards(const struct row_cursor *cursor,
                                    const struct found_grid *grid) {
    const struct reader_settings *settings = &cursor->reader->settings;
    if (cursor->size != 16 || settings->format == NF_FORMAT_GRID ||
        nfi_size_in_settings(settings) == 16 || nfi_is_one_board(&grid->board))
        return false;
    if (cursor->style.cell_style != TOKENS && cursor->style.cell_style != PLACED)
        return true;
    for (int cell = 0; cell < grid->board.count; cell++)
        if (!nfi_is_blank(grid->board.codes[cell]) &&
            memchr(grid->board.codes + cell - cell % 16, grid->board.codes[cell],
                   (size_t)(cell % 16)))
            return true;
    return grid->state != WHOLE_GRID;
}

/* Whether to report a faulty grid. A few rows alone are more likely to be something else. */
static bool should_be_reported(const struct row_cursor *cursor, const struct found_grid *grid) {
    const struct detect_state *detected = &cursor->reader->detected;
    if (cursor->style.cell_style == PLACED || cursor->style.labelled || cursor->has_prefix)
        return grid->good_rows >= FEWEST_GOOD_ROWS && grid->good_rows * 2 >= cursor->size;
    if (grid->good_rows >=
        (cursor->size == CLASSIC_SIZE ? FEWEST_GOOD_ROWS_OF_NINE : FEWEST_GOOD_ROWS))
        return true;
    return grid->good_rows && detected->has_records && detected->size == cursor->size &&
           cursor->size >= CLASSIC_SIZE && !nfi_is_border(cursor->first.text) &&
           !nfi_counts_up(grid->board.codes, cursor->size, 1);
}

/* Collects the grid at the cursor, and decides whether it is whole, faulty or no grid. */
static void collect_grid(struct row_cursor cursor, struct found_grid *grid) {
    grid->state = NO_GRID;
    if (!nfi_has_boxes(cursor.reader, cursor.size) || !at_row(&cursor) ||
        (cursor.style.cell_style == MARKS && cursor.size != CLASSIC_SIZE))
        return;
    grid->state = WHOLE_GRID;
    grid->size = cursor.size;
    grid->good_rows = grid->board.count = 0;
    grid->checked_rows = 0;
    grid->next = NULL;
    grid->has_marks = grid->title_checked = false;
    int first_group = cursor.row.first_group, rows = 0;
    struct row_gaps gaps = {0};
    do {
        note_gap(&gaps, cursor.gap, rows, grid->next);
        add_row(&cursor, rows++, grid);
        grid->has_prefix = cursor.row.has_prefix;
        grid->next = cursor.line.next;
    } while (rows < cursor.size && next_row(&cursor, false));
    if (rows < cursor.size && (grid->state == WHOLE_GRID || cursor.size - rows > 1))
        fault_rows(grid, cursor.first.text.at, (size_t)rows);
    else if (rows == cursor.size)
        check_end(cursor, &gaps, grid);
    grid->box_columns = drawn_box_columns(cursor.size, first_group, gaps.first_at);
    grid->packed =
        cursor.style.cell_style == CHARACTERS && first_group && find_char(cursor.first.text, '|');

    if ((cursor.style.cell_style == MARKS && !grid->has_marks) ||
        is_list_of_small_boards(&cursor, grid) ||
        (grid->state == FAULTY_GRID && !should_be_reported(&cursor, grid)))
        grid->state = NO_GRID;
}

/* ---- The best reading ----------------------------------------------------------------------- */

static int score_of(const struct found_grid *grid) {
    if (grid->state == NO_GRID)
        return 0;
    return grid->good_rows *
               (grid->state == WHOLE_GRID ? WHOLE_GRID_ROW_SCORE : FAULTY_GRID_ROW_SCORE) +
           (grid->size == CLASSIC_SIZE);
}

static bool is_sure(const struct found_grid *grid) {
    return grid->state == WHOLE_GRID && grid->size >= CLASSIC_SIZE;
}

static void keep_better(struct found_grid *best, const struct found_grid *tried) {
    if (score_of(tried) > score_of(best))
        *best = *tried;
}

/* Tries one style. The size is taken from the first row, and then from the second in case the first
 * has a mistake. */
static void try_style(nf_reader *reader, struct row_style style, const struct text_line *first,
                      struct found_grid *best) {
    struct row_cursor cursor = {.reader = reader, .style = style, .first = *first, .line = *first};
    if (!nfi_read_grid_row(reader, style, first->text, &cursor.row) ||
        cursor.row.count < FEWEST_ROW_CELLS)
        return;
    struct found_grid tried;
    cursor.has_prefix = cursor.row.has_prefix;
    cursor.size = cursor.row.count;
    collect_grid(cursor, &tried);
    keep_better(best, &tried);
    if (tried.state == WHOLE_GRID || cursor.has_prefix || style.cell_style == PLACED ||
        nfi_is_border(first->text))
        return;
    struct row_cursor below = cursor;
    if (next_row(&below, true) && below.row.count != cursor.size) {
        cursor.size = below.row.count;
        collect_grid(cursor, &tried);
        keep_better(best, &tried);
    }
}

static void find_from(nf_reader *reader, const struct text_line *first, struct found_grid *grid) {
    grid->state = NO_GRID;
    for (size_t i = 0; i < LENGTH(STYLES) && !is_sure(grid); i++)
        if (reader->settings.format != NF_FORMAT_SHEET || STYLES[i].cell_style == TOKENS)
            try_style(reader, STYLES[i], first, grid);
    if (is_sure(grid))
        return;
    struct found_grid sheet;
    nfi_find_sheet(reader, first, &sheet);
    if (sheet.state == WHOLE_GRID && (grid->state != WHOLE_GRID || sheet.size > grid->size))
        *grid = sheet;
    else
        keep_better(grid, &sheet);
}

/* If the line is a heading such as "1 2 3 | 4 5 6 | 7 8 9", returns how many columns it labels;
 * otherwise 0. */
static int headed_columns(const nf_reader *reader, struct span text) {
    struct grid_row row;
    for (enum cell_style cell_style = TOKENS; cell_style <= LETTERS; cell_style++)
        if (nfi_read_grid_row(reader, (struct row_style){.cell_style = cell_style}, text, &row))
            for (int corner = 0; corner < 2; corner++)
                if (nfi_counts_up(row.codes + corner, row.count - corner, 1))
                    return row.count - corner;
    return 0;
}

static bool is_bare_row(const nf_reader *reader, struct span text, int size) {
    struct grid_row row;
    for (size_t i = 0; i < LENGTH(STYLES); i++)
        if (nfi_read_grid_row(reader, STYLES[i], text, &row) && !row.has_prefix &&
            row.count == size)
            return true;
    return false;
}

/* Whether the first two rows both count up. The line above them is then not taken for a heading, or
 * a long run of such lines would be skipped one by one, each with a search ahead. */
static bool starts_with_headings(const struct found_grid *grid) {
    return nfi_counts_up(grid->board.codes, grid->size, 1) &&
           nfi_counts_up(grid->board.codes + grid->size, grid->size, 1);
}

/* Whether the first line, though like a row, is a heading or a title above a whole grid. */
static bool stands_above_grid(nf_reader *reader, const struct text_line *first,
                              const struct found_grid *grid) {
    int headed = reader->detected.checked_rows ? 0 : headed_columns(reader, first->text);
    bool titled = grid->state == FAULTY_GRID && !grid->has_prefix &&
                  !is_bare_row(reader, first->text, grid->size);
    if (!headed && !titled)
        return false;
    struct text_line line = *first;
    struct found_grid below;
    below.state = NO_GRID;
    for (int lines = 0; lines < MOST_LINES_UNDER_HEADING && nfi_next_grid_line(reader, &line);
         lines++) {
        find_from(reader, &line, &below);
        if (below.state != NO_GRID || !nfi_is_border(line.text))
            break;
    }
    /* The heading may have one entry more, above the rows' labels. */
    return below.state == WHOLE_GRID && (titled || !starts_with_headings(&below)) &&
           (titled || headed == below.size || headed == below.size + 1);
}

void nfi_find_grid(nf_reader *reader, const struct text_line *first, struct found_grid *grid) {
    find_from(reader, first, grid);
    if (grid->state != NO_GRID && !grid->title_checked && stands_above_grid(reader, first, grid))
        grid->state = NO_GRID;
}
