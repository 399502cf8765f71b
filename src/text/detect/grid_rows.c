#include "text/detect/grid_rows.h"

#include "base/bits.h"
#include "text/detect/detect.h"

#define SEPARATORS " \t,;[](){}\"'`>&\\$|!:"

static void add(struct grid_row *row, uint8_t code, const char *place) {
    if (row->count < MAX_ROW_CELLS) {
        row->codes[row->count] = code;
        row->places[row->count++] = place;
    }
}

bool nfi_is_one_board(const struct raw_board *board) {
    int high = 0;
    for (int cell = 0; cell < board->count && cell < NF_MAX_CELLS; cell++)
        high += !nfi_fits(board->codes[cell], NF_MIN_SIZE);
    return high > MOST_HIGH_VALUES_IN_4X4_LIST;
}

bool nfi_counts_up(const uint8_t *codes, int count, int stride) {
    if (count < NF_MIN_SIZE || !is_one_of((char)codes[0], "01Aa"))
        return false;
    for (int i = 1; i < count; i++) {
        uint8_t last = codes[(i - 1) * stride], code = codes[i * stride];
        if (last == '9' ? code != NUMBER_CELL + 10 && to_lower((char)code) != 'a'
                        : code != last + 1)
            return false;
    }
    return true;
}

/* ---- Cells told apart by what is between them ----------------------------------------------- */

/* A solver's step may mark candidates with *, #, @, a letter or a minus. */
static bool add_marks(struct span token, struct grid_row *row) {
    uint32_t mask = 0;
    int letters = 0;
    for (const char *at = token.at; at < token.end; at++) {
        uint32_t bit = is_digit(*at) ? value_bit(*at - '0') : 0;
        bool markup = is_letter(*at) || is_one_of(*at, "*#@-+^%~");
        if (!markup && (!bit || mask & bit))
            return false;
        letters += is_letter(*at);
        mask |= bit;
    }
    if (!mask) /* a mark that stands apart from its cell */
        return span_length(token) == 1 && row->count > 0;
    if (letters > MOST_LETTERS_IN_MARKS || row->count == MAX_ROW_CELLS)
        return false;
    bool own = span_length(token) == 2 && to_lower(*token.at) == 'u';
    row->masks[row->count] = mask | (own ? PLAYERS_DIGIT : 0);
    add(row, (uint8_t)('1' + lowest_bit(mask)), token.at);
    return true;
}

/* Adds each character of a token as a cell. One odd character is a mistake in a cell, but more make
 * the token a word. */
static bool add_characters(const nf_reader *reader, bool lettered, struct span token,
                           struct grid_row *row) {
    int odd = 0, lower = 0, upper = 0;
    for (const char *at = token.at; at < token.end; at++) {
        if (is_digit(*at) || is_one_of(*at, BLANKS) || is_one_of(*at, reader->settings.symbols))
            continue;
        lower += is_lower(*at);
        upper += is_upper(*at);
        odd += !lettered || !is_letter(*at);
    }
    if (odd > 1 || (lower && upper) || (odd && span_length(token) < SHORTEST_TOKEN_WITH_TYPO))
        return false;
    for (const char *at = token.at; at < token.end; at++)
        add(row, (uint8_t)((int8_t)*at > ' ' ? *at : BAD_CELL), at);
    return true;
}

static bool add_token(const nf_reader *reader, enum cell_style cell_style, struct span token,
                      struct grid_row *row) {
    if (cell_style == MARKS)
        return add_marks(token, row);
    if (cell_style != TOKENS)
        return add_characters(reader, cell_style == LETTERS, token, row);

    uint8_t code = nfi_cell_code(token);
    if (code != BAD_CELL)
        add(row, code, token.at);
    return code != BAD_CELL;
}

static bool read_label(struct span token, int *label) {
    enum { LETTERS_FROM = 1000 };
    if (is_word(token, "-") || is_word(token, "*")) {
        *label = BULLET;
        return true;
    }
    if (span_length(token) > 1 && last_of(token) == '.')
        token.end--;
    if (span_length(token) == 1 && is_letter(*token.at)) {
        *label = LETTERS_FROM + to_lower(*token.at);
        return true;
    }
    if (!take_word(&token, "row"))
        take_word(&token, "r");
    return span_length(token) <= 2 && is_number(token, label);
}

/* Skips words such as "Puzzle 1:" and "board =". */
static bool take_prefix(struct span *text) {
    struct span rest = *text, prefix = take_until(&rest, ":=");
    if (is_empty(rest) || find_char((struct span){rest.at + 1, rest.end}, ':'))
        return false;
    int letters = 0;
    for (; prefix.at < prefix.end && !is_one_of(*prefix.at, "#</"); prefix.at++)
        letters += is_letter(*prefix.at) || *prefix.at == NON_ASCII;
    struct span start = trimmed(*text);
    if (letters < 2 || prefix.at < prefix.end || !(is_letter(*start.at) || *start.at == NON_ASCII))
        return false;
    text->at = rest.at + 1;
    return true;
}

/* A closing tag may come straight after the last cell. */
static struct span take_row_token(struct span *text) {
    const char *start = text->at;
    if (take_word(text, "<na>"))
        return (struct span){start, text->at};
    text->at++;
    return (struct span){start, take_until(text, SEPARATORS "<").end};
}

/* Whether a token that starts with # goes on with the row: HoDoKu marks a fin so, and in a row with
 * no other kind of blank it may be the blank. */
static bool is_hash_cell(struct row_style style, const struct grid_row *row, struct span token,
                         struct span rest) {
    size_t count = (size_t)row->count;
    if (style.cell_style == MARKS)
        return count < CLASSIC_SIZE;
    for (size_t i = 0; i < count; i++)
        if (row->codes[i] != '#' && nfi_is_blank(row->codes[i]))
            return false;
    return (count < CLASSIC_SIZE || memchr(row->codes, '#', count)) &&
           consists_of((struct span){token.at, rest.end}, HASH_ROW_CHARACTERS);
}

static bool starts_note(struct row_style style, const struct grid_row *row, struct span token,
                        struct span rest) {
    return starts_with(token, "//") || starts_with(token, "/*") ||
           (*token.at == '<' && !is_word(token, "<na>")) ||
           (*token.at == '#' && (is_alphanumeric(last_of(token)) || count_char(rest, '#') == 0) &&
            !is_empty(trimmed(rest)) && !is_hash_cell(style, row, token, rest));
}

/* Whether the gap between two cells holds an empty field. Only spreadsheet.c reads those as blanks,
 * since it counts the fields. */
static bool skips_field(struct span gap) {
    return count_char(gap, ',') > 1 || count_char(gap, ';') > 1 || count_char(gap, '\t') > 1 ||
           (count_char(gap, '|') > 1 && !find_word(gap, "||"));
}

static bool shows_blanks(const struct grid_row *row) {
    for (int i = 0; i < row->count; i++)
        if (nfi_is_blank(row->codes[i]))
            return true;
    return false;
}

/* Takes what may come before the cells: a YAML item's dash, a few words, and the row's label. */
static bool take_opening(const nf_reader *reader, struct row_style style, struct span *text,
                         struct grid_row *row) {
    skip_spaces(text);
    if (starts_with(*text, "- [") || starts_with(*text, "- \"") || starts_with(*text, "- '"))
        text->at++;
    row->has_prefix = !style.labelled && take_prefix(text);
    for (int words = 0;
         words <= MOST_WORDS_BEFORE_ROW && (take_any(text, SEPARATORS), !is_empty(*text));
         words++) {
        struct span token = take_row_token(text);
        if (style.labelled ? read_label(token, &row->label)
                           : add_token(reader, style.cell_style, token, row))
            return true;
        row->has_prefix = true;
    }
    return false;
}

static bool repeats_label(const struct grid_row *row, struct span gap, struct span token,
                          struct span rest) {
    int label;
    return find_char(gap, '|') && last_of(gap) == ' ' && is_empty(trimmed(rest)) &&
           read_label(token, &label) && label == row->label;
}

/* Leaves out a label to the right of a frame. */
static struct span within_frame(struct span text) {
    struct span framed = trimmed(text);
    if (first_of(framed) != '|')
        return text;
    while (is_alphanumeric(last_of(framed)))
        framed.end--;
    bool apart = last_of(framed) == ' ' && last_of(framed = trimmed(framed)) == '|';
    return apart && count_char(framed, '|') == 4 ? framed : text;
}

/* The cells end at the first word, which starts a note. */
static bool read_separated(const nf_reader *reader, struct row_style style, struct span text,
                           struct grid_row *row) {
    text = within_frame(text);
    if (!take_opening(reader, style, &text, row))
        return false;
    bool skipped = false;
    int before_wide_gap = 0;
    for (struct span gap; gap = take_any(&text, SEPARATORS), !is_empty(text);) {
        struct span token = take_row_token(&text);
        int count = row->count;
        bool barred = find_char(gap, '|'), wide = span_length(gap) > 1;
        before_wide_gap = wide ? count : before_wide_gap;
        if (style.labelled && repeats_label(row, gap, token, text))
            break;
        if (starts_note(style, row, token, text) ||
            !add_token(reader, style.cell_style, token, row)) {
            if (count - before_wide_gap <= MOST_NUMBERS_IN_NOTE && before_wide_gap >= NF_MIN_SIZE)
                row->count = before_wide_gap; /* the note starts with a number */
            break;
        }
        skipped |= count > 0 && skips_field(gap);
        if (!row->first_group && (barred || (count > 1 && (wide || style.cell_style != TOKENS))))
            row->first_group = count;
    }
    return row->count > 0 && (!skipped || row->count >= CLASSIC_SIZE || shows_blanks(row));
}

/* ---- Cells told apart by their places ------------------------------------------------------- */

/* Reads one box from the `width` characters at `start`, which may lie partly outside the line. */
static bool add_placed(struct row_style style, struct span line, ptrdiff_t start, int width,
                       struct grid_row *row) {
    int cells = (width + style.tight) / style.pitch, first = row->count;
    if (first + cells > NF_MAX_SIZE)
        return false;
    for (int i = 0; i < cells; i++)
        add(row, EMPTY_CELL, line.at);
    ptrdiff_t length = line.end - line.at, end = start + width;
    start = start < length ? start : length;
    struct span box = {line.at + (start < 0 ? 0 : start), line.at + (end < length ? end : length)};
    for (struct span token; token = take_token(&box), !is_empty(token);) {
        if (style.pitch == 1)
            box.at = token.end = token.at + 1;
        int offset = (int)(token.end - 1 - line.at - start), cell = first + offset / style.pitch;
        bool aligned = style.pitch == 4
                           ? offset % 4 == 1
                           : style.pitch != 2 || width % 2 == 0 || offset % 2 != style.tight;
        uint8_t code = nfi_cell_code(token);
        if (!aligned || cell >= row->count || row->codes[cell] != EMPTY_CELL || code == BAD_CELL ||
            nfi_is_blank(code))
            return false;
        row->codes[cell] = code;
        row->places[cell] = token.at;
    }
    return true;
}

/* Reads a row whose blanks are spaces. Two bars divide it into three boxes, and more bars include
 * an outer frame. A row with no bars must have kept its trailing spaces. */
static bool read_placed(struct row_style style, struct span text, struct grid_row *row) {
    enum { MAX_BARS = 6 };
    ptrdiff_t bars[MAX_BARS];
    int count = 0, length = (int)span_length(text);
    for (const char *at = text.at; at < text.end; at++) {
        if (*at == '\t' || (*at == '|' && count == MAX_BARS))
            return false;
        if (*at == '|')
            bars[count++] = at - text.at;
    }
    row->label = count;
    if (count == 0)
        return (length + style.tight) / style.pitch == CLASSIC_SIZE && style.pitch < 3 &&
               consists_of(text, "123456789 ") && add_placed(style, text, 0, length, row);
    int width = count > 1 ? (int)(bars[1] - bars[0] - 1) : 0;
    if (width < 2 || width > (style.pitch == 1 ? WIDEST_PACKED_BOX : WIDEST_SPACED_BOX) ||
        (style.tight && (width + 1) % style.pitch != 0))
        return false;
    struct span content = trimmed(text);
    bool overflows =
        content.at - text.at < bars[0] - width || content.end - text.at > bars[1] + width + 1;
    if (count == 2 && (overflows || !add_placed(style, text, bars[0] - width, width, row)))
        return false;
    for (int i = 0; i < count - (count > 2); i++)
        if ((i + 1 < count && bars[i + 1] - bars[i] - 1 != width) ||
            !add_placed(style, text, bars[i] + 1, width, row))
            return false;
    row->first_group = (width + style.tight) / style.pitch;
    return row->first_group > 1;
}

/* ---- Telling a row from prose --------------------------------------------------------------- */

/* Whether the row's letters could be values. A repeated letter suggests a word, unless the letters
 * stand apart, when it may just be a mistake in the puzzle. */
static bool has_fitting_letters(const nf_reader *reader, const struct grid_row *row, bool apart) {
    int letters = 0, digits = 0, strays = 0;
    uint32_t seen = 0;
    for (int i = 0; i < row->count; i++) {
        char code = (char)row->codes[i];
        digits += nfi_number_in(row->codes[i]) > 0;
        if (is_one_of(code, reader->settings.symbols) || nfi_fits(row->codes[i], HUGE_NUMBER))
            continue;
        int index = is_letter(code) ? to_lower(code) - 'a' : 31;
        letters++;
        strays += index >= row->count || (!apart && seen >> index & 1);
        seen |= UINT32_C(1) << index;
    }
    bool lettered = row->count > CLASSIC_SIZE || (row->count == CLASSIC_SIZE && !digits);
    return (lettered ? strays : letters) <= 1 + (row->count > LONGEST_ROW_WITH_ONE_STRAY);
}

bool nfi_read_grid_row(const nf_reader *reader, struct row_style style, struct span text,
                       struct grid_row *row) {
    row->count = row->first_group = row->label = 0;
    row->has_prefix = false;
    if (span_length(text) > LONGEST_ROW)
        return false;
    bool read = style.cell_style == PLACED ? read_placed(style, text, row)
                                           : read_separated(reader, style, text, row);
    return read && row->count < MAX_ROW_CELLS &&
           has_fitting_letters(reader, row, style.cell_style == TOKENS);
}
