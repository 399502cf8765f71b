/* Writing the line form, and bare cells. */
#include "text/write_line.h"

#include "base/bits.h"
#include "base/buffer.h"
#include "base/context.h"
#include "puzzle/rules/rule.h"
#include "text/formats/line_form.h"
#include "text/scan/formulas.h"
#include "text/scan/kernels/kernel.h"
#include "text/scan/vector.h"

static void format_cells(char *text, const uint8_t *cells, int count, const char *symbols,
                         char blank) {
    for (int i = 0; i < count; i++)
        text[i] = (char)(cells[i] ? symbols[cells[i] - 1] : blank);
}

void nfi_put_cells(nf_buffer *out, const uint8_t *cells, int count, const char *symbols,
                   char blank) {
    char *text = nfi_extend(out, (size_t)count);
    if (!text)
        return;
    bool plain = count == CLASSIC_CELLS && blank == '.' &&
                 memcmp(symbols, DEFAULT_SYMBOLS, CLASSIC_SIZE) == 0;
    if (!plain || !encode_board(cells, text))
        format_cells(text, cells, count, symbols, blank);
}

void nfi_put_masks(nf_buffer *out, const uint32_t *masks, int size) {
    char *text = nfi_extend(out, (size_t)size * (size_t)size * (size_t)size);
    for (int cell = 0; text && cell < size * size; cell++)
        for (int value = 1; value <= size; value++)
            *text++ = (char)(masks[cell] & value_bit(value) ? DEFAULT_SYMBOLS[value - 1] : '.');
}

/* Rules that come with regions or clues are left out of rules=, since their own fields imply
 * them. */
static void put_rules(nf_buffer *out, uint32_t rules) {
    const char *before = " rules=";
    for (; rules; rules &= rules - 1) {
        nf_rule rule = (nf_rule)(rules & -rules);
        if (nf_rule_has_data(rule))
            continue;
        nfi_printf(out, "%s%s", before, nf_rule_name(rule));
        before = ",";
    }
}

/* A list of killers has millions of rows and columns to write, so this avoids printf. */
static void put_coordinate(nf_buffer *out, const char *prefix, int number) {
    nfi_put(out, prefix);
    if (number >= 10)
        nfi_put_char(out, (char)('0' + number / 10));
    nfi_put_char(out, (char)('0' + number % 10));
}

/* The clues of each kind lie together in the puzzle, and make one field. */
static void put_clues(nf_buffer *out, const nf_puzzle *puzzle) {
    const nf_clue_kind *kind, *last_kind = NULL;
    const uint16_t *cells;
    int value;
    for (size_t i = 0, count; (count = nf_puzzle_clue(puzzle, i, &kind, &value, &cells)); i++) {
        if (i > 0 && kind == last_kind)
            nfi_put_char(out, ';');
        else
            nfi_printf(out, " %s=", kind->field);
        last_kind = kind;
        if (kind->has_value &&
            !(kind->has_default &&
              value == nfi_default_value(nfi_rule_of_kind(kind), puzzle->size))) {
            nfi_put(out, nfi_value_text(kind, value).text);
            nfi_put_char(out, ':');
        }
        for (size_t j = 0; j < count; j++) {
            bool starts_half = kind->geometry == NF_GEOMETRY_HALVES && j == count / 2;
            put_coordinate(out, starts_half ? "/r" : j ? ",r" : "r", cells[j] / puzzle->size + 1);
            put_coordinate(out, "c", cells[j] % puzzle->size + 1);
        }
    }
}

nf_status nf_write_line(nf_context *context, const nf_puzzle *puzzle, nf_buffer *out) {
    REQUIRE(context, puzzle && out);
    nfi_put_cells(out, puzzle->givens, puzzle->cell_count, DEFAULT_SYMBOLS, '.');
    /* A prime size needs box=, since without it a line of 49 cells would be read as a broken
     * 9x9. */
    bool boxless = puzzle->box_rows == 1 && !(puzzle->rules & NF_RULE_JIGSAW);
    if (boxless || puzzle->box_rows != nfi_default_box_rows(puzzle->size))
        nfi_printf(out, " box=%dx%d", puzzle->box_rows, puzzle->box_columns);
    put_rules(out, puzzle->rules);
    if (puzzle->rules & NF_RULE_JIGSAW) {
        nfi_put(out, " regions=");
        for (int cell = 0; cell < puzzle->cell_count; cell++)
            nfi_put_char(out, (char)(puzzle->regions[cell] == NF_NO_REGION
                                         ? '.'
                                         : DEFAULT_SYMBOLS[puzzle->regions[cell]]));
    }
    put_clues(out, puzzle);
    if (puzzle->has_state) {
        nfi_put(out, " state=");
        nfi_put_cells(out, puzzle->state, puzzle->cell_count, DEFAULT_SYMBOLS, '.');
    }
    if (puzzle->has_candidates) {
        nfi_put(out, " candidates=");
        nfi_put_masks(out, puzzle->candidates, puzzle->size);
    }
    return nfi_buffer_status(context, out);
}

nf_status nf_write_cells(nf_context *context, const nf_puzzle *puzzle, const uint8_t *cells,
                         size_t count, nf_buffer *out) {
    REQUIRE(context, cells && out);
    static const nf_puzzle CLASSIC = {
        .size = CLASSIC_SIZE, .cell_count = CLASSIC_CELLS, .symbols = "123456789"};
    puzzle = puzzle ? puzzle : &CLASSIC;
    TRY(nfi_check_cells(context, puzzle, cells, count, "cells"));
    nfi_put_cells(out, cells, puzzle->cell_count, puzzle->symbols, '.');
    return nfi_buffer_status(context, out);
}

nf_status nf_write_many(nf_context *context, const nf_puzzle *shape, const uint8_t *boards,
                        size_t count, nf_buffer *out) {
    REQUIRE(context, out && (boards || count == 0));
    int size = shape ? shape->size : CLASSIC_SIZE;
    size_t area = (size_t)size * (size_t)size, before = out->length;
    if (count > SIZE_MAX / (area + 1))
        return nfi_out_of_memory(context);
    char *text = nfi_extend(out, count * (area + 1));
    if (!text)
        return nfi_out_of_memory(context);
    const char *symbols = shape ? shape->symbols : "123456789";
    if (strcmp(symbols, "123456789") == 0 &&
        text_kernel(context)->format_boards(text, boards, count))
        return NF_OK;
    nf_status status = count ? nfi_check_boards(context, size, boards, 0, count) : NF_OK;
    if (status != NF_OK) {
        out->text[out->length = before] = '\0';
        return status;
    }
    for (size_t i = 0; i < count; i++, text += area + 1) {
        format_cells(text, boards + i * area, (int)area, symbols, '.');
        text[area] = '\n';
    }
    return NF_OK;
}

/* Control characters and line separators become spaces, so that text stays on its line and in its
 * column, and cannot drive a terminal. */
static void put_on_one_line(nf_buffer *out, struct span text) {
    for (;;) {
        struct span plain = take_printable(&text);
        nf_buffer_append(out, plain.at, span_length(plain));
        if (is_empty(text))
            return;
        uint32_t character = (uint8_t)*text.at;
        size_t length = nfi_decode_utf8(text.at, span_length(text), &character);
        if (!length) {
            character = (uint8_t)*text.at;
            length = 1;
        }
        if (character < 0xa0 || character == 0x2028 || character == 0x2029)
            nfi_put_char(out, ' ');
        else
            nf_buffer_append(out, text.at, length);
        text.at += length;
    }
}

/* A value that looks like key=value is written as a comment, so that it is not read back as a
 * rule. */
nf_status nf_write_fields(nf_context *context, const nf_field *fields, size_t count,
                          nf_buffer *out) {
    REQUIRE(context, out && (fields || count == 0));
    for (size_t i = 0; i < count; i++) {
        struct span value = span_of(fields[i].value ? fields[i].value : "");
        bool formula = !is_space(first_of(value)) && needs_apostrophe(value);
        nfi_put(out, nfi_find_key(value) ? "\t# " : formula ? "\t'" : "\t");
        put_on_one_line(out, value);
    }
    return nfi_buffer_status(context, out);
}
