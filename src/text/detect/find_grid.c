/* Finding a grid. Each style of row is tried on the lines ahead, and the rows must come out square
 * and end at a break: a row too many or too few is an error, and never shifts the rest. */
#include <stdarg.h>
#include <stdio.h>

#include "base/bits.h"
#include "text/detect/detect.h"
#include "text/detect/grid_rows.h"

static const struct style STYLES[] = {
    {.spelling = MARKS},
    {.spelling = TOKENS},
    {.spelling = CHARACTERS},
    {.spelling = LETTERS},
    {.spelling = MARKS, .labelled = true},
    {.spelling = TOKENS, .labelled = true},
    {.spelling = CHARACTERS, .labelled = true},
    {.spelling = LETTERS, .labelled = true},
    {.spelling = PLACED, .pitch = 2},
    {.spelling = PLACED, .pitch = 2, .tight = true},
    {.spelling = PLACED, .pitch = 1},
    {.spelling = PLACED, .pitch = 3},
};

/* What lies between two rows, as a mask. */
enum { RULE = 1, EMPTY_LINE = 2 };

/* Goes down the rows of one style and size. */
struct walk {
    nf_reader *reader;
    struct style style;
    int size;
    struct line first, line;
    bool led;
    struct row row;
    unsigned gap; /* before that row */
};

void nfi_fault_grid(struct grid *grid, const char *place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(grid->fault, sizeof grid->fault, format, arguments);
    va_end(arguments);
    grid->state = FAULTY_GRID;
    grid->status = NF_ERROR_SYNTAX;
    grid->place = place;
}

/* ---- Rows and rules ------------------------------------------------------------------------- */

/* Nine dashes are a row only in a grid whose other rows have dashes for blanks. */
static bool uses_blank(const struct walk *walk, uint8_t blank) {
    struct line line = walk->first;
    struct row row;
    int looked = 0;
    do
        if (!nfi_is_rule(line.text) &&
            nfi_read_grid_row(walk->reader, walk->style, line.text, &row) &&
            row.count == walk->size && memchr(row.codes, blank, (size_t)row.count))
            return true;
    while (++looked < 2 * walk->size && nfi_next_grid_line(walk->reader, &line));
    return false;
}

static bool is_row_of_blanks(const struct walk *walk) {
    const struct row *row = &walk->row;
    for (int i = 0; i < row->count; i++)
        if (row->codes[i] != row->codes[0])
            return false;
    if (row->codes[0] == '.')
        return true;
    return row->count == walk->size && !row->led &&
           (walk->style.spelling == PLACED ? row->codes[0] == EMPTY_CELL
                                           : uses_blank(walk, row->codes[0]));
}

/* Reads the line as a row, though perhaps one of the wrong length. */
static bool at_row(struct walk *walk) {
    struct span text = walk->line.text;
    struct row *row = &walk->row;
    int size = walk->size, too_high = 0;
    if (!nfi_read_grid_row(walk->reader, walk->style, text, row) || (row->led && !walk->led))
        return false;
    if (row->count * 100 < size * SHORTEST_ROW_PERCENT ||
        row->count * 100 > size * LONGEST_ROW_PERCENT)
        return false;
    if (nfi_is_rule(text))
        return is_row_of_blanks(walk);
    if (first_of(trimmed(text)) == '#' && !uses_blank(walk, '#'))
        return false;
    for (int i = 0; i < row->count; i++)
        too_high += nfi_number_in(row->codes[i]) > size;
    return too_high <= (size < CLASSIC_SIZE ? MOST_HIGH_VALUES_IF_SMALL : MOST_HIGH_VALUES);
}

/* Labels count up or down, and some skip the letter I. */
static bool label_follows(struct style style, int last, int next) {
    int step = next - last;
    return style.labelled && last != BULLET ? step == 1 || step == -1 || step == 2 : step == 0;
}

/* Moves to the next row. With `settled`, an empty line ends the search. */
static bool next_row(struct walk *walk, bool settled) {
    int label = walk->row.label;
    walk->gap = 0;
    for (int lines = 0; lines <= MAX_GAP_LINES; lines++) {
        if (!nfi_next_grid_line(walk->reader, &walk->line))
            return false;
        if (at_row(walk))
            return label_follows(walk->style, label, walk->row.label);
        struct span text = walk->line.text;
        bool empty = consists_of(text, " \t,;\">");
        if (empty ? settled : nfi_is_fence(text) || !(nfi_is_rule(text) || nfi_is_filler(text)))
            return false;
        walk->gap |= empty ? EMPTY_LINE : RULE;
    }
    return false;
}

/* ---- The extent of a grid ------------------------------------------------------------------- */

struct gaps {
    unsigned any, all; /* the masks of the gaps within, joined both ways */
    int first_at;      /* rows before the first */
    int cut_at;        /* and before the last of the widest */
    unsigned widest;
    const char *cut;
};

static void note_gap(struct gaps *gaps, unsigned gap, int rows, const char *after_row) {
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

static void fault_rows(struct grid *grid, const char *place, size_t rows) {
    nfi_fault_grid(grid, place, "%zu row%s of %d cells, expected %d rows", rows,
                   rows == 1 ? "" : "s", grid->size, grid->size);
}

/* Rows that go straight on must make further whole grids, or begin one with like bands. If they do
 * not, the faulty grid ends at whichever break leaves it nearer to its size. */
static void check_end(struct walk walk, const struct gaps *gaps, struct grid *grid) {
    size_t size = (size_t)walk.size, more = 0, vouched = walk.reader->course.vouched_rows;
    if (vouched >= size) {
        grid->vouched_rows = vouched - size;
        return;
    }
    bool odd_break = gaps->any & ~gaps->all & EMPTY_LINE; /* one gap is wider than the others */
    walk.led = grid->led;
    if (!next_row(&walk, true) || walk.row.count != walk.size || (walk.gap && !odd_break))
        return;
    bool footer = nfi_counts_up(walk.row.codes, walk.size, 1);
    const char *end;
    do {
        more++;
        end = walk.line.next;
    } while (next_row(&walk, true) && !walk.gap && (!gaps->any || more < size));
    bool same_bands = walk.gap && more > 1 && more == (size_t)gaps->first_at &&
                      more + (size_t)gaps->cut_at == size;
    if ((footer && more == 1) || (same_bands && !odd_break))
        return;
    bool out_of_sight = end - walk.reader->input.unread.at > NF_MAX_RECORD_BYTES - 2 * LONGEST_ROW;
    if (!gaps->any && (more % size == 0 || out_of_sight)) {
        grid->vouched_rows = more - more % size;
        return;
    }
    bool cut = odd_break || (gaps->any && size - (size_t)gaps->cut_at < more);
    fault_rows(grid, walk.first.text.at, cut ? (size_t)gaps->cut_at : size + more);
    grid->next = cut ? gaps->cut : end;
}

static void add_row(const struct walk *walk, int index, struct grid *grid) {
    const struct row *row = &walk->row;
    if (row->count != walk->size) {
        if (grid->state != FAULTY_GRID)
            nfi_fault_grid(grid, row->places[0], "row %d has %d cells, expected %d", index + 1,
                           row->count, walk->size);
        return;
    }
    grid->good_rows++;
    for (int i = 0; i < row->count; i++) {
        if (walk->style.spelling == MARKS) {
            grid->masks[grid->board.count] = row->masks[i];
            grid->marked |= several_bits(row->masks[i]);
        }
        add_cell(&grid->board, row->codes[i], row->places[i]);
    }
}

static int drawn_box_columns(int size, int first_group, int first_band) {
    if (first_group > 1 && first_group < size && size % first_group == 0)
        return first_band <= 1 || first_band * first_group == size ? first_group : 0;
    return 0;
}

/* Sixteen lines that could each be a 4x4 are that. */
static bool is_list_of_small_boards(const struct walk *walk, const struct grid *grid) {
    const struct settings *settings = &walk->reader->settings;
    if (walk->size != 16 || settings->format == NF_FORMAT_GRID || nfi_size_asked(settings) == 16 ||
        nfi_is_one_board(&grid->board))
        return false;
    if (walk->style.spelling != TOKENS && walk->style.spelling != PLACED)
        return true;
    for (int cell = 0; cell < grid->board.count; cell++)
        if (!nfi_is_blank(grid->board.codes[cell]) &&
            memchr(grid->board.codes + cell - cell % 16, grid->board.codes[cell],
                   (size_t)(cell % 16)))
            return true;
    return grid->state != WHOLE_GRID;
}

/* A few rows alone are more likely to be something else. */
static bool is_worth_an_error(const struct walk *walk, const struct grid *grid) {
    const struct course *course = &walk->reader->course;
    if (walk->style.spelling == PLACED || walk->style.labelled || walk->led)
        return grid->good_rows >= FEWEST_GOOD_ROWS && grid->good_rows * 2 >= walk->size;
    if (grid->good_rows >=
        (walk->size == CLASSIC_SIZE ? FEWEST_GOOD_ROWS_OF_NINE : FEWEST_GOOD_ROWS))
        return true;
    return grid->good_rows && course->has_records && course->size == walk->size &&
           walk->size >= CLASSIC_SIZE && !nfi_is_rule(walk->first.text) &&
           !nfi_counts_up(grid->board.codes, walk->size, 1);
}

static void measure(struct walk walk, struct grid *grid) {
    grid->state = NO_GRID;
    if (!nfi_has_boxes(walk.reader, walk.size) || !at_row(&walk) ||
        (walk.style.spelling == MARKS && walk.size != CLASSIC_SIZE))
        return;
    grid->state = WHOLE_GRID;
    grid->size = walk.size;
    grid->good_rows = grid->board.count = 0;
    grid->vouched_rows = 0;
    grid->next = NULL;
    grid->marked = grid->anchored = false;
    int first_group = walk.row.first_group, rows = 0;
    struct gaps gaps = {0};
    do {
        note_gap(&gaps, walk.gap, rows, grid->next);
        add_row(&walk, rows++, grid);
        grid->led = walk.row.led;
        grid->next = walk.line.next;
    } while (rows < walk.size && next_row(&walk, false));
    if (rows < walk.size && (grid->state == WHOLE_GRID || walk.size - rows > 1))
        fault_rows(grid, walk.first.text.at, (size_t)rows);
    else if (rows == walk.size)
        check_end(walk, &gaps, grid);
    grid->box_columns = drawn_box_columns(walk.size, first_group, gaps.first_at);
    grid->packed =
        walk.style.spelling == CHARACTERS && first_group && find_char(walk.first.text, '|');

    if ((walk.style.spelling == MARKS && !grid->marked) || is_list_of_small_boards(&walk, grid) ||
        (grid->state == FAULTY_GRID && !is_worth_an_error(&walk, grid)))
        grid->state = NO_GRID;
}

/* ---- The best reading ----------------------------------------------------------------------- */

static int merit(const struct grid *grid) {
    if (grid->state == NO_GRID)
        return 0;
    return grid->good_rows *
               (grid->state == WHOLE_GRID ? WHOLE_GRID_ROW_SCORE : FAULTY_GRID_ROW_SCORE) +
           (grid->size == CLASSIC_SIZE);
}

static bool is_sure(const struct grid *grid) {
    return grid->state == WHOLE_GRID && grid->size >= CLASSIC_SIZE;
}

static void keep_better(struct grid *best, const struct grid *tried) {
    if (merit(tried) > merit(best))
        *best = *tried;
}

/* The size is the first row's, or the next one's in case the first is wrong. */
static void try_style(nf_reader *reader, struct style style, const struct line *first,
                      struct grid *best) {
    struct walk walk = {.reader = reader, .style = style, .first = *first, .line = *first};
    if (!nfi_read_grid_row(reader, style, first->text, &walk.row) ||
        walk.row.count < FEWEST_ROW_CELLS)
        return;
    struct grid tried;
    walk.led = walk.row.led;
    walk.size = walk.row.count;
    measure(walk, &tried);
    keep_better(best, &tried);
    if (tried.state == WHOLE_GRID || walk.led || style.spelling == PLACED ||
        nfi_is_rule(first->text))
        return;
    struct walk below = walk;
    if (next_row(&below, true) && below.row.count != walk.size) {
        walk.size = below.row.count;
        measure(walk, &tried);
        keep_better(best, &tried);
    }
}

static void find_from(nf_reader *reader, const struct line *first, struct grid *grid) {
    grid->state = NO_GRID;
    for (size_t i = 0; i < LENGTH(STYLES) && !is_sure(grid); i++)
        if (reader->settings.format != NF_FORMAT_SHEET || STYLES[i].spelling == TOKENS)
            try_style(reader, STYLES[i], first, grid);
    if (is_sure(grid))
        return;
    struct grid sheet;
    nfi_find_sheet(reader, first, &sheet);
    if (sheet.state == WHOLE_GRID && (grid->state != WHOLE_GRID || sheet.size > grid->size))
        *grid = sheet;
    else
        keep_better(grid, &sheet);
}

/* How many columns the line heads, as "1 2 3 | 4 5 6 | 7 8 9" does; or 0. */
static int headed_columns(const nf_reader *reader, struct span text) {
    struct row row;
    for (enum spelling spelling = TOKENS; spelling <= LETTERS; spelling++)
        if (nfi_read_grid_row(reader, (struct style){.spelling = spelling}, text, &row))
            for (int corner = 0; corner < 2; corner++)
                if (nfi_counts_up(row.codes + corner, row.count - corner, 1))
                    return row.count - corner;
    return 0;
}

static bool is_bare_row(const nf_reader *reader, struct span text, int size) {
    struct row row;
    for (size_t i = 0; i < LENGTH(STYLES); i++)
        if (nfi_read_grid_row(reader, STYLES[i], text, &row) && !row.led && row.count == size)
            return true;
    return false;
}

/* Rows that all count up are no headings, or each would be passed in turn, with a look ahead. */
static bool starts_with_headings(const struct grid *grid) {
    return nfi_counts_up(grid->board.codes, grid->size, 1) &&
           nfi_counts_up(grid->board.codes + grid->size, grid->size, 1);
}

/* Whether the first line, though like a row, is a heading or a title above a whole grid. */
static bool stands_above_grid(nf_reader *reader, const struct line *first,
                              const struct grid *grid) {
    int headed = reader->course.vouched_rows ? 0 : headed_columns(reader, first->text);
    bool titled =
        grid->state == FAULTY_GRID && !grid->led && !is_bare_row(reader, first->text, grid->size);
    if (!headed && !titled)
        return false;
    struct line line = *first;
    struct grid below;
    below.state = NO_GRID;
    for (int lines = 0; lines < MOST_LINES_UNDER_HEADING && nfi_next_grid_line(reader, &line);
         lines++) {
        find_from(reader, &line, &below);
        if (below.state != NO_GRID || !nfi_is_rule(line.text))
            break;
    }
    /* The labels of the rows may have a heading too. */
    return below.state == WHOLE_GRID && (titled || !starts_with_headings(&below)) &&
           (titled || headed == below.size || headed == below.size + 1);
}

void nfi_find_grid(nf_reader *reader, const struct line *first, struct grid *grid) {
    find_from(reader, first, grid);
    if (grid->state != NO_GRID && !grid->anchored && stands_above_grid(reader, first, grid))
        grid->state = NO_GRID;
}
