/* The short links of Sudoku Exchange. Each character of s= is a number from 0 to 59, whose units
 * are a cell and whose tens count the blanks after it. A link with plain cells needs no reader. */
#include "text/formats/formats.h"
#include "text/scan/link.h"

static nf_status read_short_link(nf_reader *reader, struct span link) {
    static const char DIGITS[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    struct span value = nfi_query_value(link, "s"), cells = take_while(&value, is_alphanumeric);
    struct raw_board board;
    board.count = 0;
    for (const char *at = cells.at; at < cells.end; at++) {
        const char *digit = strchr(DIGITS, *at);
        int number = digit ? (int)(digit - DIGITS) : 0;
        add_cell(&board, (uint8_t)(digit ? '0' + number % 10 : BAD_CELL), at);
        for (int blanks = number / 10; blanks > 0; blanks--)
            add_cell(&board, '0', at);
    }
    if (board.count != CLASSIC_CELLS)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, cells.at,
                          "this Sudoku Exchange link has %d cells, expected 81; is it cut short?",
                          board.count);
    return nfi_read_givens(reader, &board);
}

struct line_match nfi_match_sudoku_exchange(struct span line) {
    struct span link = nfi_find_link(line, "sudokuexchange.com/");
    struct span value = nfi_query_value(link, "s");
    if (span_length(value) >= CLASSIC_CELLS ||
        consists_of(take_while(&value, is_alphanumeric), "0123456789"))
        return NO_MATCH;
    return (struct line_match){CERTAIN, link, read_short_link};
}
