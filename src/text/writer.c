/* Writing a collection of puzzles in one format. */
#include <stdlib.h>

#include "base/bits.h"
#include "base/buffer.h"
#include "base/context.h"
#include "base/names.h"
#include "puzzle/rules/rule.h"
#include "text/scan/formulas.h"
#include "text/write_fpuzzles.h"
#include "text/write_line.h"

struct nf_writer {
    nf_format format;  /* NF_FORMAT_AUTO until it has begun */
    nf_buffer columns; /* the names of a data set's further columns, each ending in a NUL */
};

nf_writer *nf_writer_new(void) {
    return calloc(1, sizeof(nf_writer));
}

void nf_writer_free(nf_writer *writer) {
    if (writer)
        nfi_buffer_release(&writer->columns);
    free(writer);
}

/* ---- What a format can hold ----------------------------------------------------------------- */

/* Whether the cells with one candidate are exactly the givens. A line of candidates has no other
 * way to mark a given. */
static bool singles_are_givens(const nf_puzzle *puzzle) {
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        uint32_t mask = puzzle->candidates[cell], given = value_bit(puzzle->givens[cell]);
        if (given ? !(mask & given) : count_bits(mask) == 1)
            return false;
    }
    return true;
}

/* Names what the format would lose of the puzzle, or returns NULL. */
static const char *loss(nf_format format, const nf_puzzle *puzzle) {
    if (format == NF_FORMAT_LINE || format == NF_FORMAT_CSV)
        return NULL;
    if (format == NF_FORMAT_FPUZZLES || format == NF_FORMAT_SUDOKUPAD)
        return nfi_fpuzzles_loss(format, puzzle);
    bool any_size =
        format == NF_FORMAT_GRID || format == NF_FORMAT_LEETCODE || format == NF_FORMAT_SHEET;
    bool draws_boxes = format == NF_FORMAT_GRID && puzzle->box_rows > 1 && puzzle->box_columns > 1;
    FOR_EACH_RULE_OF (puzzle, rule)
        if ((*rule)->bit == NF_RULE_CLUES)
            return (*rule)->clue.field;
    if (puzzle->rules)
        return "variant rules";
    if (puzzle->size != CLASSIC_SIZE && !any_size)
        return "a size other than 9x9";
    if (puzzle->box_rows == 1 ||
        (puzzle->box_rows != nfi_default_box_rows(puzzle->size) && !draws_boxes))
        return "this shape of box";
    if (puzzle->has_state)
        return "the player's digits";
    if (puzzle->has_candidates && format != NF_FORMAT_CANDIDATES)
        return "candidates";
    if (puzzle->has_candidates && !singles_are_givens(puzzle))
        return "the difference between a given and a last candidate";
    return NULL;
}

/* ---- Grids ---------------------------------------------------------------------------------- */

struct grid_style {
    const char *gap;      /* between cells */
    const char *bar;      /* between boxes */
    const char *crossing; /* where a bar meets a border; NULL if there are no borders */
};

static void put_border(nf_buffer *out, const nf_puzzle *puzzle, const struct grid_style *style) {
    for (int column = 0; column < puzzle->size; column++) {
        if (column > 0)
            nfi_put(out, column % puzzle->box_columns == 0 ? style->crossing
                         : *style->gap                     ? "-"
                                                           : "");
        nfi_put_char(out, '-');
    }
    nfi_put_char(out, '\n');
}

static void put_grid(nf_buffer *out, const nf_puzzle *puzzle, struct grid_style style) {
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        int row = cell / puzzle->size, column = cell % puzzle->size;
        if (column > 0)
            nfi_put(out, column % puzzle->box_columns ? style.gap : style.bar);
        else if (row > 0 && row % puzzle->box_rows == 0 && style.crossing)
            put_border(out, puzzle, &style);
        nfi_put_cells(out, &puzzle->givens[cell], 1, DEFAULT_SYMBOLS, '.');
        if (column == puzzle->size - 1)
            nfi_put_char(out, '\n');
    }
}

/* Blanks are zeros, except in a large grid that lacks its highest value, where a zero could be read
 * back as a value. */
static void put_sheet(nf_buffer *out, const nf_puzzle *puzzle) {
    bool dotted = puzzle->size > CLASSIC_SIZE &&
                  !memchr(puzzle->givens, puzzle->size, (size_t)puzzle->cell_count);
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        if (dotted && !puzzle->givens[cell])
            nfi_put_char(out, '.');
        else
            nfi_printf(out, "%d", puzzle->givens[cell]);
        nfi_put_char(out, (cell + 1) % puzzle->size ? ',' : '\n');
    }
}

static void put_leetcode(nf_buffer *out, const nf_puzzle *puzzle) {
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        nfi_put(out, cell == 0 ? "[[\"" : cell % puzzle->size ? "\",\"" : "\"],[\"");
        nfi_put_cells(out, &puzzle->givens[cell], 1, DEFAULT_SYMBOLS, '.');
    }
    nfi_put(out, "\"]]");
}

/* A blank with no candidates of its own is written with all nine. Leaving out those that the givens
 * exclude would read back as a puzzle with candidates. */
static void put_candidates(nf_buffer *out, const nf_puzzle *puzzle) {
    uint32_t masks[CLASSIC_CELLS];
    for (int cell = 0; cell < CLASSIC_CELLS; cell++)
        masks[cell] = puzzle->givens[cell]     ? value_bit(puzzle->givens[cell])
                      : puzzle->has_candidates ? puzzle->candidates[cell]
                                               : all_values(CLASSIC_SIZE);
    nfi_put_masks(out, masks, CLASSIC_SIZE);
}

/* ---- Data sets ------------------------------------------------------------------------------ */

static bool is_formula(const char *text) {
    return text && needs_apostrophe(span_of(text));
}

static void put_csv_field(nf_buffer *out, const char *text) {
    bool formula = is_formula(text);
    if (!formula && !strpbrk(text, ",;\t\"\r\n")) {
        nfi_put(out, text);
        return;
    }
    nfi_put(out, formula ? "\"'" : "\"");
    for (; *text; text++) {
        if (*text == '"')
            nfi_put_char(out, '"');
        nfi_put_char(out, *text);
    }
    nfi_put_char(out, '"');
}

/* The value for a column. The search starts at the column's own index, so that columns with the
 * same name get their own values. */
static const char *value_for(const char *name, size_t place, const nf_field *fields, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const nf_field *field = &fields[(place + i) % count];
        if (field->name && field->value && strcmp(field->name, name) == 0)
            return field->value;
    }
    return "";
}

static bool has_column(const nf_writer *writer, const char *name) {
    for (size_t at = 0; at < writer->columns.length; at += strlen(writer->columns.text + at) + 1)
        if (strcmp(writer->columns.text + at, name) == 0)
            return true;
    return false;
}

/* Refuses a field that would be lost. Most stand in their own column's place, and need no search.
 */
static nf_status check_fields(nf_context *context, const nf_writer *writer, const nf_field *fields,
                              size_t count) {
    for (size_t i = 0, at = 0; i < count; i++) {
        const char *name = fields[i].name ? fields[i].name : "";
        if (at < writer->columns.length && strcmp(writer->columns.text + at, name) == 0)
            at += strlen(name) + 1;
        else if (fields[i].value && *fields[i].value && !has_column(writer, name))
            return nfi_fail(context, NF_ERROR_UNSUPPORTED,
                            "the field '%s' has no column, since the first record lacks it; add it "
                            "there, or write lines or JSON",
                            nfi_show_name(name, strlen(name)).text);
    }
    return NF_OK;
}

static nf_status put_csv_row(nf_context *context, const nf_writer *writer, const nf_puzzle *puzzle,
                             const nf_field *fields, size_t count, nf_buffer *out) {
    TRY(check_fields(context, writer, fields, count));
    /* Lists of rules and of clues have commas. See nfi_kept_text() for formulas. */
    bool quoted = puzzle->rules;
    for (size_t i = 0; i < count; i++)
        quoted |= is_formula(fields[i].value);
    const char *quote = quoted ? "\"" : "";
    nfi_put(out, quote);
    TRY(nf_write_line(context, puzzle, out));
    nfi_put(out, quote);
    for (size_t at = 0, place = 0; at < writer->columns.length; place++) {
        const char *name = writer->columns.text + at;
        nfi_put_char(out, ',');
        put_csv_field(out, value_for(name, place, fields, count));
        at += strlen(name) + 1;
    }
    return NF_OK;
}

/* ---- Collections ---------------------------------------------------------------------------- */

nf_status nf_writer_begin(nf_context *context, nf_writer *writer, nf_format format,
                          const nf_field *fields, size_t count, nf_buffer *out) {
    REQUIRE(context, writer && out && (fields || count == 0));
    if (!nf_format_writable(format))
        return nfi_fail(context, NF_ERROR_UNSUPPORTED, "the format %s cannot be written",
                        nf_format_name(format) ? nf_format_name(format) : "asked for");
    writer->format = format;
    nf_buffer_clear(&writer->columns);
    if (format == NF_FORMAT_OPENSUDOKU)
        nfi_put(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n"
                     "  <name>Ninefold</name>\n");
    if (format == NF_FORMAT_CSV) {
        bool quoted = false;
        for (size_t i = 0; i < count; i++)
            quoted |= is_formula(fields[i].name);
        nfi_put(out, quoted ? "\"puzzle\"" : "puzzle");
        for (size_t i = 0; i < count; i++) {
            const char *name = fields[i].name ? fields[i].name : "";
            nf_buffer_append(&writer->columns, name, strlen(name) + 1);
            nfi_put_char(out, ',');
            put_csv_field(out, name);
        }
        nfi_put_char(out, '\n');
    }
    TRY(nfi_buffer_status(context, &writer->columns));
    return nfi_buffer_status(context, out);
}

nf_status nf_writer_put(nf_context *context, const nf_writer *writer, const nf_puzzle *puzzle,
                        const nf_field *fields, size_t count, nf_buffer *out) {
    REQUIRE(context, writer && puzzle && out && (fields || count == 0));
    if (writer->format == NF_FORMAT_AUTO)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "nf_writer_begin() must come first");
    const char *lost = loss(writer->format, puzzle);
    if (lost)
        return nfi_fail(context, NF_ERROR_UNSUPPORTED,
                        "the %s format cannot hold %s; line and csv can",
                        nf_format_name(writer->format), lost);
    switch (writer->format) {
    case NF_FORMAT_CANDIDATES:
        put_candidates(out, puzzle);
        TRY(nf_write_fields(context, fields, count, out));
        break;
    case NF_FORMAT_GRID:
        put_grid(out, puzzle, (struct grid_style){" ", " | ", "-+-"});
        break;
    case NF_FORMAT_CSV:
        TRY(put_csv_row(context, writer, puzzle, fields, count, out));
        break;
    case NF_FORMAT_LEETCODE:
        put_leetcode(out, puzzle);
        break;
    case NF_FORMAT_SDK:
        put_grid(out, puzzle, (struct grid_style){"", "", NULL});
        break;
    case NF_FORMAT_SS:
        put_grid(out, puzzle, (struct grid_style){"", "|", "-"});
        break;
    case NF_FORMAT_SDM:
        nfi_put_cells(out, puzzle->givens, CLASSIC_CELLS, DEFAULT_SYMBOLS, '0');
        break;
    case NF_FORMAT_OPENSUDOKU:
        nfi_put(out, "  <game data=\"");
        nfi_put_cells(out, puzzle->givens, CLASSIC_CELLS, DEFAULT_SYMBOLS, '0');
        nfi_put(out, "\" />");
        break;
    case NF_FORMAT_SHEET:
        put_sheet(out, puzzle);
        break;
    case NF_FORMAT_FPUZZLES:
        nfi_put_fpuzzles(out, puzzle, fields, count);
        break;
    case NF_FORMAT_SUDOKUPAD:
        nfi_put_sudokupad(out, puzzle, fields, count);
        break;
    default:
        TRY(nf_write_line(context, puzzle, out));
        TRY(nf_write_fields(context, fields, count, out));
    }
    nfi_put_char(out, '\n'); /* after a grid, this makes an empty line */
    return nfi_buffer_status(context, out);
}

nf_status nf_writer_end(nf_context *context, const nf_writer *writer, nf_buffer *out) {
    REQUIRE(context, writer && out);
    if (writer->format == NF_FORMAT_OPENSUDOKU)
        nfi_put(out, "</opensudoku>\n");
    return nfi_buffer_status(context, out);
}
