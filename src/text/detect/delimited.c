/* Finds a board on one line that has delimiters between its cells or its rows, as in 5,3,,,7 or
 * 530070000/600195000. */
#include "text/detect/detect.h"

#define SEPARATORS " \t,;|/[](){}\"'`:"

/* Collects cells from fields, where an empty field is a blank. A field that is not a cell ends the
 * board, or restarts it if too few cells came before. */
static struct span gather_fields(struct span text, const char *delimiter, struct raw_board *board) {
    struct span all = {text.at, text.at};
    board->count = 0;
    do {
        struct span field = take_until(&text, delimiter), cell = field;
        take_any(&cell, " \"'[(");
        uint8_t code = nfi_cell_code(take_until(&cell, "\"')]"));
        if (code == BAD_CELL && board->count >= FEWEST_CELLS)
            break;
        if (code == BAD_CELL)
            board->count = 0;
        else
            add_cell(board, code, field.at);
        all = (struct span){board->count == 1 ? field.at : all.at, field.end};
    } while (take_char(&text, *delimiter));
    if (last_of(all) == *delimiter && !nfi_size_of((size_t)board->count) && board->count > 0)
        board->count--; /* the line ends in a delimiter */
    return all;
}

static bool is_group(struct span token, size_t length) {
    return span_length(token) == length && length % 3 == 0 && length <= LONGEST_CELL_GROUP &&
           consists_of(token, "123456789" BLANKS);
}

/* Collects cells from tokens that are either all single cells, or all groups of the same number of
 * cells. */
static struct span gather_tokens(struct span text, struct raw_board *board) {
    struct span all = {text.at, text.at};
    size_t group = 0;
    board->count = 0;
    while (take_any(&text, SEPARATORS), !is_empty(text)) {
        if (take_word(&text, "\\n"))
            continue;
        struct span token = {text.at, text.at};
        text.at++;
        token.end = take_until(&text, SEPARATORS "\\").end;
        if (consists_of(token, "-+=") &&
            (find_char(token, '+') || (group == 1 && span_length(token) > 2)))
            continue; /* the border of a grid that has lost its line breaks */
        if (group && board->count + (int)group == CLASSIC_CELLS &&
            span_length(token) == group + 1 && is_one_of(last_of(token), ".?!"))
            token.end--; /* the end of a sentence */
        uint8_t code = nfi_cell_code(token);
        size_t kind = code != BAD_CELL && !is_group(token, span_length(token)) ? 1
                      : is_group(token, span_length(token))                    ? span_length(token)
                                                                               : 0;
        if (group == 1 && code != BAD_CELL)
            kind = 1;
        if (kind == 1 && is_letter((char)code) && board->count == CLASSIC_CELLS)
            break;
        if (kind != group && board->count >= FEWEST_CELLS)
            break;
        if (kind != group) {
            board->count = 0;
            all.at = token.at;
        }
        group = kind;
        all.end = token.end;
        if (kind == 1)
            add_cell(board, code, token.at);
        else if (kind)
            nfi_add_characters(board, token);
    }
    return all;
}

static bool is_whole(int count) {
    return nfi_size_of((size_t)count) || count == 2 * CLASSIC_CELLS;
}

static struct span gather(struct span text, struct raw_board *board) {
    static const char *const DELIMITERS[] = {",", ";", "\t", NULL};
    for (const char *const *delimiter = DELIMITERS; *delimiter; delimiter++) {
        if (count_char(text, **delimiter) < FEWEST_CELLS - 1)
            continue;
        struct span all = gather_fields(text, *delimiter, board);
        if (is_whole(board->count))
            return all;
    }
    return gather_tokens(text, board);
}

static nf_status read_delimited(nf_reader *reader, struct span text) {
    struct raw_board board;
    gather(text, &board);
    if (board.count != 2 * CLASSIC_CELLS) {
        if (!nfi_has_boxes(reader, nfi_size_of((size_t)board.count)))
            return nfi_wrong_count(reader, NULL, (size_t)board.count);
        return nfi_read_givens(reader, &board);
    }
    board.count = CLASSIC_CELLS;
    TRY(nfi_read_givens(reader, &board));
    memcpy(board.codes, board.codes + CLASSIC_CELLS, CLASSIC_CELLS);
    nfi_note_answer(reader, nfi_read_cells(reader, &board, reader->pending.answer), text.at);
    return reader->pending.has_answer
               ? nfi_check_board_beside(reader, reader->pending.answer, board.places[CLASSIC_CELLS])
               : NF_OK;
}

struct line_match nfi_find_delimited(struct span text) {
    struct raw_board board;
    struct span rest = text;
    if (span_length(text) < FEWEST_CELLS || (take_until(&rest, SEPARATORS "\\"), is_empty(rest)))
        return NO_MATCH;
    struct span all = gather(text, &board);
    int size = board.count == 2 * CLASSIC_CELLS ? CLASSIC_SIZE : nfi_size_of((size_t)board.count);
    int values = 0, bad_cells = 0;
    for (int cell = 0; cell < board.count && cell < NF_MAX_CELLS; cell++) {
        values += !nfi_is_blank(board.codes[cell]) || board.codes[cell] == '0';
        bad_cells += !nfi_fits(board.codes[cell], size ? size : CLASSIC_SIZE);
    }
    enum confidence confidence = NOT_A_PUZZLE;
    if (values && size && nfi_default_box_rows(size) > 1 && (size > CLASSIC_SIZE || !bad_cells))
        confidence = size >= CLASSIC_SIZE ? CERTAIN : POSSIBLE;
    else if (values && board.count >= FEWEST_BROKEN_CELLS &&
             bad_cells * CELLS_PER_BAD_CELL < board.count)
        confidence = BROKEN;
    return (struct line_match){confidence, all, read_delimited};
}
