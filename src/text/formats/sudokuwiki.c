/* The positions that SudokuWiki shares, in a link's bd= or alone. Each cell is a number of two
 * characters, in one of two packings:
 *
 *   After S9B, in base 36: a given, 9 plus a solved value, or 18 plus a mask of candidates.
 *   With no header, in base 32: twice a mask of candidates, plus 1 for a given. */
#include "base/bits.h"
#include "text/formats/formats.h"
#include "text/scan/link.h"

enum { HEADER = 3, PACKED = 2 * CLASSIC_CELLS };

static int digit_value(char c) {
    return is_digit(c) ? c - '0' : to_lower(c) - 'a' + 10;
}

/* Returns false if the number stands for no cell. A cell with no candidates may be anything. */
static bool unpack_cell(nf_puzzle *puzzle, int cell, int number, bool has_header) {
    uint32_t all = all_values(CLASSIC_SIZE), mask = (uint32_t)number >> 1;
    bool given = number & 1, filled = count_bits(mask) == 1;
    if (has_header) {
        given = number > 0 && number <= CLASSIC_SIZE;
        filled = number > 0 && number <= 2 * CLASSIC_SIZE;
        mask = filled   ? value_bit((number - 1) % CLASSIC_SIZE + 1)
               : number ? (uint32_t)(number - 2 * CLASSIC_SIZE)
                        : 0;
    }
    if (mask > all || (given && !filled))
        return false;
    puzzle->state[cell] = (uint8_t)(filled ? lowest_bit(mask) + 1 : 0);
    puzzle->givens[cell] = given ? puzzle->state[cell] : 0;
    puzzle->candidates[cell] = given || (mask && !filled) ? mask : all;
    puzzle->has_candidates |= !given && puzzle->candidates[cell] != all;
    return true;
}

static nf_status read_packed(nf_reader *reader, struct span text) {
    bool has_header = take_word(&text, "s9b") || take_word(&text, "x9b");
    int base = has_header ? 36 : 32;
    if (span_length(text) != PACKED)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, text.at,
                          "this SudokuWiki position has %zu characters for its cells, expected %d",
                          span_length(text), PACKED);
    TRY(nfi_begin_puzzle(reader, CLASSIC_SIZE));
    reader->pending.puzzle.has_state = true;
    for (int cell = 0; cell < CLASSIC_CELLS; cell++, text.at += 2) {
        int high = digit_value(text.at[0]), low = digit_value(text.at[1]);
        if (low >= base ||
            !unpack_cell(&reader->pending.puzzle, cell, high * base + low, has_header))
            return nfi_refuse(reader, NF_ERROR_SYNTAX, text.at,
                              "r%dc%d of this SudokuWiki position is damaged",
                              cell / CLASSIC_SIZE + 1, cell % CLASSIC_SIZE + 1);
    }
    return NF_OK;
}

/* The site has a page for each kind of puzzle, and only the page's name gives the rules. */
static nf_status read_link(nf_reader *reader, struct span link) {
    static const char *const OTHERS[] = {"jigsaw",  "killer", "colour", "kenken",
                                         "kendoku", "kakuro", "str8ts", NULL};
    struct span rest = link, page = take_until(&rest, "?"), cells = nfi_query_value(link, "bd");
    for (const char *const *other = OTHERS; *other; other++)
        if (find_word(page, *other))
            return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, NULL,
                              "SudokuWiki's %s links cannot be read; type the puzzle as text",
                              *other);
    bool diagonal = find_word(page, "sudokux") || starts_with(cells, "x9b");
    reader->pending.deferred_rules |=
        (diagonal ? NF_RULE_DIAGONAL : 0) | (find_word(page, "windoku") ? NF_RULE_WINDOKU : 0);
    rest = cells;
    struct span packed = take_while(&rest, is_alphanumeric);
    if (span_length(packed) > CLASSIC_CELLS + HEADER || starts_with(packed, "s9b"))
        return read_packed(reader, packed);
    return reader->detector->read_embedded(reader, cells);
}

struct line_match nfi_match_sudokuwiki(struct span line) {
    struct span rest = trimmed(line);
    if (starts_with(rest, "s9b")) {
        struct span packed = take_while(&rest, is_alphanumeric);
        if (span_length(packed) > CLASSIC_CELLS && !nfi_size_of(span_length(packed)))
            return (struct line_match){CERTAIN, packed, read_packed};
    }
    if (!find_char(line, '?'))
        return NO_MATCH;
    struct span link = nfi_find_link(line, "sudokuwiki.org/"), cells = nfi_query_value(link, "bd");
    if (is_empty(cells) || find_char(cells, '?'))
        return NO_MATCH;
    /* What follows a comma is the next field of a table, such as the answer. */
    struct span first = take_until(&cells, ",;");
    link.end = is_empty(cells) ? link.end : first.end;
    return (struct line_match){CERTAIN, link, read_link};
}
