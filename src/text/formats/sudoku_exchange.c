/* The short links of Sudoku Exchange. Each character of s= is a number from 0 to 59, whose units
 * are a cell and whose tens count the blanks after it. A link with plain cells needs no reader. */
#include "text/formats/formats.h"
#include "text/scan/link.h"

void nfi_take_short_board(struct span *text, struct raw_board *board, int most) {
    static const char DIGITS[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    for (board->count = 0; board->count < most && is_alphanumeric(first_of(*text)); text->at++) {
        const char *digit = strchr(DIGITS, *text->at);
        int number = digit ? (int)(digit - DIGITS) : 0;
        add_cell(board, (uint8_t)(digit ? '0' + number % 10 : BAD_CELL), text->at);
        for (int blanks = number / 10; blanks > 0; blanks--)
            add_cell(board, '0', text->at);
    }
}

static nf_status read_short_link(nf_reader *reader, struct span link) {
    struct span cells = nfi_query_value(link, "s"), rest = cells;
    struct raw_board board;
    nfi_take_short_board(&rest, &board, NF_MAX_CELLS);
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
