/* A line of HoDoKu's library, which has a puzzle, the player's digits and removed candidates. */
#include "base/bits.h"
#include "text/formats/formats.h"

static nf_status remove_candidates(nf_reader *reader, struct span text) {
    for (struct span token; token = take_token(&text), !is_empty(token);) {
        int number;
        if (span_length(token) != 3 || find_char(token, '0') || !is_number(token, &number))
            return nfi_refuse(reader, NF_ERROR_SYNTAX, token.at,
                              "expected a removed candidate as digit, row and column");
        nfi_start_candidates(&reader->pending.puzzle);
        int cell = (number / 10 % 10 - 1) * CLASSIC_SIZE + number % 10 - 1;
        reader->pending.puzzle.candidates[cell] &= ~value_bit(number / 100 % 10);
    }
    return NF_OK;
}

static struct span take_part(struct span *text) {
    take_char(text, ':');
    return take_until(text, ":");
}

/* The grid has a + before each of the player's digits, and the removed candidates follow it. */
static nf_status read_position(nf_reader *reader, struct span text) {
    nf_puzzle *puzzle = &reader->pending.puzzle;
    struct span cells = take_part(&text);
    struct raw_board board;
    board.count = 0;
    for (const char *at = cells.at; at < cells.end; at++)
        if (*at != '+')
            nfi_add_characters(&board, (struct span){at, at + 1});
    if (board.count != CLASSIC_CELLS)
        return nfi_wrong_count(reader, cells.at, (size_t)board.count);
    TRY(nfi_read_givens(reader, &board));
    nfi_start_state(puzzle);
    for (int cell = 0; cell < CLASSIC_CELLS; cell++)
        if (board.places[cell] > cells.at && board.places[cell][-1] == '+')
            puzzle->givens[cell] = 0;
    return remove_candidates(reader, take_part(&text));
}

/* The line is :technique:digits:grid:removed:... */
static nf_status read_library_line(nf_reader *reader, struct span text) {
    take_part(&text);
    take_part(&text);
    return read_position(reader, text);
}

/* A position is also passed on without the parts before its grid. */
static struct line_match match_position(struct span text) {
    struct span rest = text, cells = take_any(&rest, "0123456789.+");
    if (span_length(cells) <= CLASSIC_CELLS ||
        span_length(cells) - count_char(cells, '+') != CLASSIC_CELLS || find_word(cells, "++") ||
        find_word(cells, "+.") || last_of(cells) == '+')
        return NO_MATCH;
    return (struct line_match){CERTAIN, first_of(rest) == ':' ? text : cells, read_position};
}

struct line_match nfi_match_hodoku(struct span text) {
    struct span rest = text;
    if (first_of(text) != ':')
        return match_position(text);
    if (count_char(text, ':') < 4 || is_empty(take_part(&rest)))
        return NO_MATCH;
    take_part(&rest);
    return (struct line_match){span_length(take_part(&rest)) > CLASSIC_CELLS / 2 ? CERTAIN
                                                                                 : NOT_A_PUZZLE,
                               text, read_library_line};
}
