/* The work on plain lines, written once for any width of vector. A kernel's file includes it. */
#ifndef NINEFOLD_TEXT_SCAN_KERNELS_PLAIN_LINES_H
#define NINEFOLD_TEXT_SCAN_KERNELS_PLAIN_LINES_H

#include "text/scan/kernels/kernel.h"
#include "text/scan/vector.h"

/* Each function is given where it starts, and returns where it stopped or NULL. None reads at or
 * past `end`, and the few lines that come too close to it are left to the layouts. */

enum {
    LONGEST_ID = 15,
    LONGEST_LINE = 4096,

};

INLINE const char *pass_board(const char *at, const char *end, uint8_t *cells) {
    return end - at > CLASSIC_CELLS && decode_board(at, cells) ? at + CLASSIC_CELLS : NULL;
}

INLINE const char *pass_line_ending(const char *at, const char *end) {
    if (*at == '\n')
        return at + 1;
    return *at == '\r' && end - at > 1 && at[1] == '\n' ? at + 2 : NULL;
}

/* A solution that is not wanted is still quicker passed as a board than as text, since where it
 * ends is then a guess that the processor can run ahead on. */
INLINE bool is_unwanted_board(const char *at, const char *end, char delimiter) {
    uint8_t unwanted[CLASSIC_CELLS];
    return end - at > CLASSIC_CELLS &&
           (at[CLASSIC_CELLS] == '\n' || at[CLASSIC_CELLS] == delimiter) &&
           decode_board(at, unwanted);
}

/* Stops at either character, or at one that is not printable ASCII. */
INLINE const char *pass_text(const char *at, const char *end, char one, char other) {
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

/* Text with no key in it: ED= is none. */
INLINE const char *pass_trailer(const char *at, const char *end) {
    if (!is_gap(*at))
        return NULL;
    if (is_unwanted_board(++at, end, '\r'))
        return pass_line_ending(at + CLASSIC_CELLS, end);
    for (; (at = pass_text(at, end, '=', '=')); at++)
        if (*at != '\t' && (*at != '=' || !is_upper(at[-1])))
            return pass_line_ending(at, end);
    return NULL;
}

/* An id too short to be a board, as in "00015097c6c3 " or "17,". */
INLINE const char *pass_id(const char *at, const char *end) {
    struct span text = {at, end - at > LONGEST_ID ? at + LONGEST_ID : at};
    return !is_empty(take_while(&text, is_alphanumeric)) && is_one_of(*text.at, " ,\t")
               ? text.at + 1
               : NULL;
}

INLINE const char *pass_list_line(const char *at, const char *end, bool has_ids, uint8_t *board,
                                  uint8_t *answer) {
    const char *start = has_ids ? pass_id(at, end) : at;
    at = start ? pass_board(start, end, board) : NULL;
    if (at && answer)
        at = is_gap(*at) ? pass_board(at + 1, end, answer) : NULL;
    if (!at)
        return NULL;
    const char *next = pass_line_ending(at, end);
    return next ? next : pass_trailer(at, end);
}

/* ---- Tables --------------------------------------------------------------------------------- */

INLINE const char *pass_board_field(const char *at, const char *end, uint8_t *cells) {
    if (*at != '"')
        return pass_board(at, end, cells);
    at = pass_board(at + 1, end, cells);
    return at && *at == '"' && end - at > 1 ? at + 1 : NULL;
}

INLINE const char *pass_field(const char *at, const char *end, char delimiter) {
    if (*at != '"')
        return pass_text(at, end, delimiter, '"');
    at = pass_text(at + 1, end, '"', '"');
    return at && *at == '"' && end - at > 1 ? at + 1 : NULL;
}

INLINE const char *pass_row(struct table table, const char *at, const char *end, uint8_t *board,
                            uint8_t *answer) {
    if (at == end || *at == '#' || *at == '/' || *at == '`' || *at == '~' || *at == ' ')
        return NULL; /* perhaps a comment */
    for (int column = 0;; column++, at++) {
        if (column == table.puzzle)
            at = pass_board_field(at, end, board);
        else if (column == table.answer && answer)
            at = pass_board_field(at, end, answer);
        else if (column == table.answer && is_unwanted_board(at, end, table.delimiter))
            at += CLASSIC_CELLS;
        else
            at = pass_field(at, end, table.delimiter);
        if (!at)
            return NULL;
        if (*at != table.delimiter)
            return column >= table.columns - 1 ? pass_line_ending(at, end) : NULL;
        if (end - at == 1 || column >= table.columns)
            return NULL;
    }
}

/* ---- Runs of lines -------------------------------------------------------------------------- */

INLINE size_t take_lines(const struct course *course, bool tabular, struct span *text,
                         uint8_t *boards, uint8_t *answers, size_t capacity) {
    const char *at = text->at, *end = text->end;
    struct table table = course->table;
    bool has_ids = course->has_ids;
    size_t count = 0;
    for (; count < capacity; count++) {
        uint8_t *board = boards + count * CLASSIC_CELLS;
        uint8_t *answer = answers ? answers + count * CLASSIC_CELLS : NULL;
        const char *next = tabular ? pass_row(table, at, end, board, answer)
                                   : pass_list_line(at, end, has_ids, board, answer);
        if (!next || next - at > LONGEST_LINE)
            break;
        at = next;
    }
    text->at = at;
    return count;
}

static size_t take_plain(const struct course *course, struct span *text, uint8_t *boards,
                         uint8_t *answers, size_t capacity) {
    const struct table *table = &course->table;
    if (course->stage == IN_LIST)
        return answers ? take_lines(course, false, text, boards, answers, capacity)
                       : take_lines(course, false, text, boards, NULL, capacity);
    if (course->stage != IN_TABLE || table->width > 1 || table->has_rules ||
        !is_one_of(table->delimiter, ",;\t") || (answers && table->answer == NO_COLUMN))
        return 0;
    return take_lines(course, true, text, boards, answers, capacity);
}

static bool spell_boards(char *text, const uint8_t *boards, size_t count) {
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
    { take_plain, spell_boards, count_lines }

#endif
