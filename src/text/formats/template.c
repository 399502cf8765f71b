#include "text/formats/template.h"

#include <assert.h>

#include "text/formats/formats.h"
#include "text/scan/vector.h"

/* Of the rows that were checked ahead, it matters only whether they cover the next grid. States are
 * copied whole, and at worst their padding makes two equal ones seem to differ. */
bool nfi_is_same_state(const struct detect_state *first, const struct detect_state *second) {
    struct detect_state copy;
    memcpy(&copy, first, sizeof copy);
    if (first->checked_rows >= CLASSIC_SIZE && second->checked_rows >= CLASSIC_SIZE)
        copy.checked_rows = second->checked_rows;
    return memcmp((const char *)&copy, (const char *)second, sizeof copy) == 0;
}

bool nfi_template_applies(const nf_reader *reader) {
    const struct record_template *layout = reader->layout;
    return layout && nfi_is_same_state(&layout->state, &reader->detected) &&
           memcmp((const char *)&layout->settings, (const char *)&reader->settings,
                  sizeof reader->settings) == 0;
}

static bool fits_piece(const struct record_template *layout, struct template_piece piece,
                       const char *text) {
    const uint8_t *low = layout->low + piece.start, *range = layout->range + piece.start,
                  *also = layout->also + piece.start;
    if (piece.length < CHARS) {
        for (size_t i = 0; i < piece.length; i++)
            if ((uint8_t)(text[i] - low[i]) > range[i] && (uint8_t)text[i] != also[i])
                return false;
        return true;
    }
    chars misfits = {0};
    for (size_t next = 0; next < piece.length; next += CHARS) {
        size_t i = next < piece.length - CHARS ? next : piece.length - CHARS;
        chars read = load_chars(text + i);
        misfits |= (chars)((chars)(read - load_chars(low + i)) > load_chars(range + i)) &
                   (chars)(read != load_chars(also + i));
    }
    return !any_marked(misfits);
}

/* Takes printable ASCII, up to either character. */
static struct span take_text(struct span *text, char one, char other) {
    const char *start = text->at;
    while ((int8_t)first_of(*text) >= ' ' && *text->at != one && *text->at != other)
        text->at++;
    return (struct span){start, text->at};
}

/* Outside a list, a comment of cells alone may be a row of a grid whose blank is #. */
static bool is_plain_comment(const nf_reader *reader, struct span comment) {
    return is_alphanumeric(first_of(comment)) &&
           (reader->detected.stage == IN_LIST || (has_letters(comment) && has_few_digits(comment)));
}

bool nfi_take_template_value(nf_reader *reader, struct span *text, enum value_kind kind) {
    enum { LONGEST = 256 };
    struct span rest = {text->at, span_length(*text) > LONGEST ? text->at + LONGEST : text->end};
    struct span value = kind == NUMBER_VALUE ? take_any(&rest, "0123456789.eE+-")
                        : kind == COMMENT_VALUE
                            ? take_text(&rest, '#', '#')
                            : take_text(&rest, kind == STRING_VALUE ? '"' : '\'', '\\');
    text->at = rest.at;
    if (kind == COMMENT_VALUE)
        return is_plain_comment(reader, value);
    return (kind != NUMBER_VALUE || is_digit(last_of(value))) &&
           reader->detector->embedded_confidence(reader, value) == NOT_A_PUZZLE;
}

static void gather(const struct template_board *board, const char *const *starts, uint8_t *cells) {
    const char *start = starts[board->piece], *text = start + board->offsets[0];
    char gathered[CLASSIC_CELLS];
    if (board->offsets[CLASSIC_CELLS - 1] - board->offsets[0] >= CLASSIC_CELLS) {
#pragma GCC unroll 9
        for (int cell = 0; cell < CLASSIC_CELLS; cell++)
            gathered[cell] = start[board->offsets[cell]];
        text = gathered;
    }
    for (int i = 0; i < BOARD_VECTORS; i++) {
        chars read = load_chars(text + board_offset(i));
        store_chars(cells + board_offset(i), (read - '0') & in_range(read, '1', '9'));
    }
}

static bool counts_up(const uint8_t *line, size_t stride) {
    uint8_t gaps = 0;
    for (size_t i = 2; i < CLASSIC_SIZE; i++)
        gaps |= (uint8_t)(line[i * stride] - line[(i - 1) * stride] - 1);
    return !gaps;
}

/* Detection looks at the values of cells in a few cases, which are left to it. A first row or
 * column that counts up may be headings. If no third cell is blank, the cells may be 27 triples, or
 * a solution that stands where a puzzle should. And an empty row is told from a border by another
 * row that has both blanks and givens. */
static bool is_ordinary(const uint8_t *board) {
    static const uint8_t EMPTY_ROW[CLASSIC_SIZE] = {0};
    for (const uint8_t *row = board; row < board + CLASSIC_CELLS; row += CLASSIC_SIZE)
        if (!(row[2] && row[5] && row[8]) && memcmp(row, EMPTY_ROW, CLASSIC_SIZE) != 0)
            return !counts_up(board, 1) && !counts_up(board, CLASSIC_SIZE);
    return false;
}

const char *nfi_fit_template(nf_reader *reader, const struct record_template *layout,
                             struct span text, uint8_t *board, uint8_t *answer) {
    const char *starts[MAX_TEMPLATE_PIECES];
    for (size_t i = 0; i < layout->piece_count; i++) {
        struct template_piece piece = layout->pieces[i];
        if (span_length(text) < piece.length || !fits_piece(layout, piece, text.at))
            return NULL;
        starts[i] = text.at;
        text.at += piece.length;
        if (i + 1 < layout->piece_count && !nfi_take_template_value(reader, &text, piece.value))
            return NULL;
    }
    gather(&layout->puzzle, starts, board);
    if (answer)
        gather(&layout->answer, starts, answer);
    return is_ordinary(board) ? text.at : NULL;
}

size_t nfi_take_by_template(nf_reader *reader, const struct record_template *layout,
                            struct span *text, const char *stop, uint8_t *boards, uint8_t *answers,
                            size_t capacity) {
    enum { KEPT_ENDS = 4 };
    assert(layout->lookahead < KEPT_ENDS && (layout->has_answer || !answers));
    const char *ends[KEPT_ENDS];
    uint8_t unwanted[CLASSIC_CELLS];
    struct span rest = *text;
    size_t taken = 0;
    for (size_t seen = 0; taken < capacity && text->at < stop; seen++) {
        size_t offset = seen * CLASSIC_CELLS;
        bool wanted = seen < capacity;
        rest.at =
            nfi_fit_template(reader, layout, rest, boards && wanted ? boards + offset : unwanted,
                             answers && wanted ? answers + offset : NULL);
        if (!rest.at)
            break;
        ends[seen % KEPT_ENDS] = rest.at;
        if (seen >= layout->lookahead)
            text->at = ends[taken++ % KEPT_ENDS];
    }
    return taken;
}
