/* The fast path's loops, written once for any width of vector. Each kernel's file includes this
 * one. */
#ifndef NINEFOLD_TEXT_SCAN_KERNELS_PLAIN_LINES_H
#define NINEFOLD_TEXT_SCAN_KERNELS_PLAIN_LINES_H

#include "text/scan/cell_signs.h"
#include "text/scan/kernels/kernel.h"

/* Each scan_ function is given where to start, and returns where it stopped, or NULL if the text is
 * not plain. None reads at or past `end`; the few lines too close to it are left to the general
 * reader. */

enum {
    LONGEST_ID = 15,
    LONGEST_LINE = 4096,
    PREFETCH_BYTES = 2048,
};

INLINE const char *scan_board(const char *at, const char *end, uint8_t *cells) {
    return end - at > CLASSIC_CELLS && decode_board(at, cells) && !ends_like_float(at)
               ? at + CLASSIC_CELLS
               : NULL;
}

/* A board with blanks beside a puzzle may be another puzzle, which the general reader decides. */
INLINE const char *scan_solution(const char *at, const char *end, uint8_t *cells) {
    if (end - at <= CLASSIC_CELLS || !is_full_board(at))
        return NULL;
    for (int i = 0; i < BOARD_VECTORS; i++)
        store_chars(cells + board_offset(i), load_chars(at + board_offset(i)) - '0');
    return at + CLASSIC_CELLS;
}

INLINE const char *scan_line_ending(const char *at, const char *end) {
    if (*at == '\n')
        return at + 1;
    return *at == '\r' && end - at > 1 && at[1] == '\n' ? at + 2 : NULL;
}

/* An unwanted solution is skipped faster as a board than as text: its length is fixed, so the
 * processor can start on the next line without waiting for a search. */
INLINE bool is_unwanted_board(const char *at, const char *end, char delimiter) {
    return end - at > CLASSIC_CELLS &&
           (at[CLASSIC_CELLS] == '\n' || at[CLASSIC_CELLS] == delimiter) && is_full_board(at);
}

/* Stops at either character, or at one that is not printable ASCII. */
INLINE const char *scan_text(const char *at, const char *end, char one, char other) {
    for (; end - at >= CHARS; at += CHARS) {
        chars text = load_chars(at);
        chars marks = unprintable(text) | equal_to(text, one) | equal_to(text, other);
        if (any_marked(marks))
            return at + first_marked(marks);
    }
    for (; at < end; at++)
        if ((int8_t)*at < ' ' || *at == one || *at == other)
            return at;
    return NULL;
}

/* ---- Lists ---------------------------------------------------------------------------------- */

INLINE bool is_gap(char c) {
    return c == ' ' || c == ',' || c == '\t' || c == ';' || c == ':';
}

/* Whether the = at `at` follows two capitals, such as Sudoku Explainer's ED, which come after a
 * tab, a space or a comma. XV is the only such field. */
INLINE bool is_rating_name(const char *at) {
    return is_upper(at[-1]) && is_upper(at[-2]) && at[-3] <= ',' && memcmp(at - 2, "XV", 2) != 0;
}

/* Whether text has a word as long as a board, apart from a solution at its start or its end. */
static bool may_hold_puzzle(struct span text) {
    if (is_full_board(text.end - CLASSIC_CELLS))
        text.end -= CLASSIC_CELLS;
    else if (is_full_board(text.at))
        text.at += CLASSIC_CELLS;
    while (span_length(text) >= CLASSIC_CELLS) {
        const char *start = text.at + CLASSIC_CELLS;
        while (start > text.at && !is_gap(start[-1]))
            start--;
        if (start == text.at)
            return true;
        text.at = start;
    }
    return false;
}

/* Skips the rest of a line after its board, provided that it has no key=value field, no further
 * puzzle and no quote left open. */
INLINE const char *scan_suffix(const char *at, const char *end) {
    if (!is_gap(*at))
        return NULL;
    if (is_unwanted_board(++at, end, '\r'))
        return scan_line_ending(at + CLASSIC_CELLS, end);
    for (const char *start = at; (at = scan_text(at, end, '=', '"')); at++) {
        if (*at == '\n' || *at == '\r')
            return at - start >= CLASSIC_CELLS && may_hold_puzzle((struct span){start, at})
                       ? NULL
                       : scan_line_ending(at, end);
        if (*at == '"')
            at = scan_text(at + 1, end, '=', '"');
        else if (*at == '\t' || (*at == '=' && is_rating_name(at)))
            continue;
        if (!at || *at != '"')
            break;
    }
    return NULL;
}

/* Skips an id that is too short to be a board, as in "00015097c6c3 " or "17,". */
INLINE const char *scan_id(const char *at, const char *end) {
    struct span text = {at, end - at > LONGEST_ID ? at + LONGEST_ID : at};
    return !is_empty(take_while(&text, is_alphanumeric)) && is_one_of(*text.at, " ,\t")
               ? text.at + 1
               : NULL;
}

INLINE const char *scan_list_line(const char *at, const char *end, bool has_ids, uint8_t *board,
                                  uint8_t *answer) {
    const char *start = has_ids ? scan_id(at, end) : at;
    at = start ? scan_board(start, end, board) : NULL;
    if (at && answer)
        at = is_gap(*at) ? scan_solution(at + 1, end, answer) : NULL;
    if (!at)
        return NULL;
    const char *next = scan_line_ending(at, end);
    if (next)
        return next;
    next = scan_suffix(at, end);
    /* A reply may go on to a later grid, which the general reader takes for the answer. */
    return answer && next && next - at > CLASSIC_CELLS ? NULL : next;
}

/* ---- Tables --------------------------------------------------------------------------------- */

INLINE const char *scan_board_field(const char *at, const char *end, uint8_t *cells) {
    if (*at != '"')
        return scan_board(at, end, cells);
    at = scan_board(at + 1, end, cells);
    return at && *at == '"' && end - at > 1 ? at + 1 : NULL;
}

INLINE const char *scan_field(const char *at, const char *end, char delimiter) {
    if (*at != '"')
        return scan_text(at, end, delimiter, '"');
    at = scan_text(at + 1, end, '"', '"');
    return at && *at == '"' && end - at > 1 ? at + 1 : NULL;
}

INLINE const char *scan_other_field(struct table_columns table, int column, const char *at,
                                    const char *end) {
    const char *after = scan_field(at, end, table.delimiter);
    return after && could_list_cells(&table, column, (struct span){at, after}) ? NULL : after;
}

INLINE const char *scan_row(struct table_columns table, const char *at, const char *end,
                            uint8_t *board, uint8_t *answer) {
    if (at == end || *at == '#' || *at == '/' || *at == '`' || *at == '~' || *at == ' ')
        return NULL; /* perhaps a comment */
    for (int column = 0;; column++, at++) {
        if (column == table.puzzle)
            at = scan_board_field(at, end, board);
        else if (column == table.answer && answer)
            at = scan_board_field(at, end, answer);
        else if (column == table.answer && is_unwanted_board(at, end, table.delimiter))
            at += CLASSIC_CELLS;
        else
            at = scan_other_field(table, column, at, end);
        if (!at)
            return NULL;
        if (*at != table.delimiter)
            return column >= table.columns - 1 ? scan_line_ending(at, end) : NULL;
        if (end - at == 1)
            return NULL;
        if (column == table.columns - 1) /* the row may end in a delimiter */
            return scan_line_ending(at + 1, end);
    }
}

/* ---- Runs of lines -------------------------------------------------------------------------- */

INLINE size_t take_lines(const struct detect_state *detected, bool tabular, struct span *text,
                         uint8_t *boards, uint8_t *answers, size_t capacity) {
    const char *at = text->at, *end = text->end;
    struct table_columns table = detected->table;
    bool has_ids = detected->has_ids;
    size_t count = 0;
    for (; count < capacity; count++) {
        uint8_t *board = boards + count * CLASSIC_CELLS;
        uint8_t *answer = answers ? answers + count * CLASSIC_CELLS : NULL;
        /* The processor's own prefetching stops at the end of each page. */
        if (end - at > PREFETCH_BYTES) {
            __builtin_prefetch(at + PREFETCH_BYTES - 64);
            __builtin_prefetch(at + PREFETCH_BYTES);
        }
        const char *next = tabular ? scan_row(table, at, end, board, answer)
                                   : scan_list_line(at, end, has_ids, board, answer);
        if (!next || next - at > LONGEST_LINE)
            break;
        at = next;
    }
    text->at = at;
    return count;
}

static size_t take_plain(const struct detect_state *detected, struct span *text, uint8_t *boards,
                         uint8_t *answers, size_t capacity) {
    const struct table_columns *table = &detected->table;
    if (detected->stage == IN_LIST)
        return answers ? take_lines(detected, false, text, boards, answers, capacity)
                       : take_lines(detected, false, text, boards, NULL, capacity);
    if (detected->stage != IN_TABLE || table->width > 1 || table->has_rules || table->has_doubts ||
        !is_one_of(table->delimiter, ",;\t") || (answers && table->answer == NO_COLUMN))
        return 0;
    return take_lines(detected, true, text, boards, answers, capacity);
}

static bool format_boards(char *text, const uint8_t *boards, size_t count) {
    bool in_range = true;
    for (size_t i = 0; i < count; i++, boards += CLASSIC_CELLS, text += CLASSIC_CELLS + 1) {
        in_range &= encode_board(boards, text);
        text[CLASSIC_CELLS] = '\n';
    }
    return in_range;
}

static bool ends_line(const char *at, const char *end) {
    return *at == '\n' || (*at == '\r' && (at + 1 == end || at[1] != '\n'));
}

static uint64_t count_lines(struct span text) {
    uint64_t count = 0;
    while (span_length(text) > CHARS) {
        size_t rounds = (span_length(text) - 1) / CHARS;
        chars counts = {0};
        for (rounds = rounds > UINT8_MAX ? UINT8_MAX : rounds; rounds--; text.at += CHARS) {
            chars read = load_chars(text.at), next = load_chars(text.at + 1);
            counts -= equal_to(read, '\n') | (equal_to(read, '\r') & ~equal_to(next, '\n'));
        }
        for (int lane = 0; lane < CHARS; lane++)
            count += counts[lane];
    }
    for (; text.at < text.end; text.at++)
        count += ends_line(text.at, text.end);
    return count;
}

#define TEXT_KERNEL                                                                                \
    { take_plain, format_boards, count_lines }

#endif
