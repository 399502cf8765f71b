#include "text/scan/cells.h"

#include <assert.h>

#include "base/bits.h"
#include "text/scan/vector.h"

#define SYMBOLS_FROM_ZERO "0123456789ABCDEFGHIJKLMNO"
#define SYMBOLS_FROM_A "ABCDEFGHIJKLMNOPQRSTUVWXY"

enum { CODES = 256 };

/* ---- Codes ---------------------------------------------------------------------------------- */

uint8_t nfi_cell_code(struct span text) {
    static const char *const NOTHING[] = {
        "",     "-1",     "-1.0",   "-1.", "none", "null", "nan",       "nil", "na",  "n/a", "<na>",
        "#n/a", "np.nan", "&nbsp;", "..",  "__",   "--",   "undefined", "\\n", "\\_", "\\*", NULL};
    text = trimmed(text);
    if (span_length(text) > 4 && starts_with(text, "**") && last_of(text) == '*')
        text = (struct span){text.at + 2, text.end - 2}; /* bold in Markdown */
    if (span_length(text) == 1)
        return (uint8_t)((int8_t)*text.at > ' ' ? *text.at : BAD_CELL);
    if (word_index(text, NOTHING) >= 0)
        return EMPTY_CELL;
    struct span digits = take_while(&text, is_digit);
    int number;
    if (span_length(digits) > 2 || !is_number(digits, &number))
        return BAD_CELL;
    if (take_char(&text, '.') || take_char(&text, ','))
        take_any(&text, "0");
    if (take_word(&text, "e+01") && number < 10) /* NumPy's savetxt() */
        number *= 10;
    else
        take_word(&text, "e+00");
    if (!is_empty(text))
        return BAD_CELL;
    return (uint8_t)(number < 10 ? '0' + number : NUMBER_CELL + number);
}

bool nfi_is_blank(uint8_t code) {
    return code == EMPTY_CELL || is_one_of((char)code, BLANKS);
}

bool nfi_fits(uint8_t code, int size) {
    int value = nfi_number_in(code);
    return nfi_is_blank(code) || (value > 0 && value <= size);
}

void nfi_add_characters(struct raw_board *board, struct span text) {
    for (const char *at = text.at; at < text.end; at++)
        add_cell(board, (uint8_t)((int8_t)*at >= ' ' ? *at : BAD_CELL), at);
}

int nfi_size_of(size_t cells) {
    for (int size = NF_MIN_SIZE; size <= NF_MAX_SIZE; size++)
        if ((size_t)size * (size_t)size == cells)
            return size;
    return 0;
}

int nfi_size_in_settings(const struct reader_settings *settings) {
    return settings->box_rows ? settings->box_rows * settings->box_columns
                              : (int)strlen(settings->symbols);
}

bool nfi_has_boxes(const nf_reader *reader, int size) {
    return size >= NF_MIN_SIZE && size <= NF_MAX_SIZE &&
           (nfi_default_box_rows(size) > 1 || nfi_size_in_settings(&reader->settings) == size);
}

/* The size to name in an error: that of the puzzles so far, or else 16 or 25 if the count is within
 * a row of theirs, or else 9. */
static int expected_size(const nf_reader *reader, size_t count) {
    int known = nfi_size_in_settings(&reader->settings);
    known = known ? known : reader->detected.size;
    for (size_t root = 4; !known && root <= 5; root++) {
        size_t size = root * root;
        known = count + size >= size * size && count <= size * size + size ? (int)size : 0;
    }
    return known ? known : CLASSIC_SIZE;
}

nf_status nfi_wrong_count(nf_reader *reader, const char *place, size_t count) {
    int size = expected_size(reader, count);
    return nfi_refuse(reader, NF_ERROR_SYNTAX, place, "%zu cell%s, expected %d", count,
                      count == 1 ? "" : "s", size * size);
}

nf_status nfi_wrong_value(nf_reader *reader, const char *place, int cell, int value) {
    int size = reader->pending.puzzle.size;
    return nfi_refuse(reader, NF_ERROR_SYNTAX, place, "r%dc%d is %d, which a %dx%d grid lacks",
                      cell / size + 1, cell % size + 1, value, size, size);
}

/* ---- Finding out the symbols ---------------------------------------------------------------- */

struct symbol_counts {
    int counts[CODES]; /* with letters in upper case */
};

static uint8_t upper(uint8_t code) {
    return (uint8_t)(is_lower((char)code) ? code - 'a' + 'A' : code);
}

static int count_range(const struct symbol_counts *symbols_seen, int first, int last) {
    int count = 0;
    for (int code = first; code <= last; code++)
        count += symbols_seen->counts[code];
    return count;
}

static bool zeros_share_a_line(const struct raw_board *board, int size) {
    uint32_t rows = 0, columns = 0;
    for (int cell = 0; cell < board->count; cell++) {
        if (board->codes[cell] != '0')
            continue;
        uint32_t row = 1U << cell / size, column = 1U << cell % size;
        if (rows & row || columns & column)
            return true;
        rows |= row;
        columns |= column;
    }
    return false;
}

/* Chooses among the alphabets 1-9A-P, 0-9A-O and A-Y. Zero is a value only if the highest symbol of
 * the first is absent and something else marks the blanks. */
static nf_status choose_symbols(nf_reader *reader, const struct raw_board *board, int size,
                                const char **symbols) {
    assert(board->count == size * size);
    struct symbol_counts symbols_seen = {{0}};
    for (int cell = 0; cell < board->count; cell++)
        symbols_seen.counts[upper(board->codes[cell])]++;
    int highest = (uint8_t)DEFAULT_SYMBOLS[size - 1], others = symbols_seen.counts[EMPTY_CELL];
    for (const char *blank = "._*-?X# "; *blank; blank++)
        others += symbols_seen.counts[(uint8_t)*blank];
    bool digits =
        count_range(&symbols_seen, '1', '9') + count_range(&symbols_seen, NUMBER_CELL, CODES - 1);
    int past_default = size > CLASSIC_SIZE ? highest + 1 : 'A';
    *symbols = DEFAULT_SYMBOLS;
    if (!digits && size >= CLASSIC_SIZE && count_range(&symbols_seen, past_default, 'A' + size - 1))
        *symbols = SYMBOLS_FROM_A;
    else if (size <= CLASSIC_SIZE || !symbols_seen.counts['0'] || symbols_seen.counts[highest] ||
             symbols_seen.counts[NUMBER_CELL + size] || zeros_share_a_line(board, size))
        return NF_OK;
    else if (others)
        *symbols = SYMBOLS_FROM_ZERO;
    else
        return nfi_refuse(reader, NF_ERROR_AMBIGUOUS, NULL,
                          "0 may be a blank or a value here; say which with %s %.*s or %s %.*s",
                          setting_name(reader, "--symbols", "the symbols"), size, DEFAULT_SYMBOLS,
                          setting_name(reader, "--symbols", "the symbols"), size,
                          SYMBOLS_FROM_ZERO);
    return NF_OK;
}

/* ---- Values --------------------------------------------------------------------------------- */

static void tabulate_values(const nf_puzzle *puzzle, uint8_t values[CODES]) {
    int from_zero = puzzle->symbols[0] == '0';
    memset(values, 0, CODES);
    for (int value = 1; value <= puzzle->size; value++) {
        char symbol = puzzle->symbols[value - 1];
        values[upper((uint8_t)symbol)] = values[(uint8_t)to_lower(symbol)] = (uint8_t)value;
        values[NUMBER_CELL + value - from_zero] = (uint8_t)value;
    }
    for (int value = 1; value <= puzzle->size; value++) /* symbols may differ only in case */
        values[(uint8_t)puzzle->symbols[value - 1]] = (uint8_t)value;
}

/* A board uses one kind of blank, taken to be its commonest, so that a stray x is reported as a
 * mistake. Dots and zeros count as one kind. */
static const char *choose_blanks(const struct raw_board *board, const uint8_t values[CODES]) {
    static const char *const KINDS[] = {".0", "_", "*", "-", "?", "xX", "#", " "};
    int counts[CODES] = {0}, most = 0;
    for (int cell = 0; cell < board->count; cell++)
        counts[board->codes[cell]] += !values[board->codes[cell]];
    const char *chosen = KINDS[0];
    for (size_t i = 0; i < LENGTH(KINDS); i++) {
        int count = 0;
        for (const char *blank = KINDS[i]; *blank; blank++)
            count += counts[(uint8_t)*blank];
        if (count > most) {
            most = count;
            chosen = KINDS[i];
        }
    }
    return chosen;
}

static nf_status refuse_cell(nf_reader *reader, const struct raw_board *board, int cell) {
    const nf_puzzle *puzzle = &reader->pending.puzzle;
    int size = puzzle->size, row = cell / size + 1, column = cell % size + 1;
    uint8_t code = board->codes[cell];
    const char *place = board->places[cell];
    if (nfi_number_in(code) >= 0)
        return nfi_wrong_value(reader, place, cell, nfi_number_in(code));
    if (code == BAD_CELL || code == NON_ASCII)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, place, "r%dc%d is neither a value nor a blank",
                          row, column);
    const char *advice = setting_name(reader, "; --symbols gives other symbols",
                                      "; the symbols setting gives other symbols");
    return nfi_refuse(reader, NF_ERROR_SYNTAX, place,
                      "r%dc%d is '%c', which is neither one of %s nor this puzzle's blank%s", row,
                      column, code, puzzle->symbols, size > CLASSIC_SIZE ? advice : "");
}

nf_status nfi_read_cells(nf_reader *reader, const struct raw_board *board, uint8_t *cells) {
    const nf_puzzle *puzzle = &reader->pending.puzzle;
    if (board->count != puzzle->cell_count)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, board->count ? board->places[0] : NULL,
                          "%d cells, expected %d", board->count, puzzle->cell_count);
    assert(board->count <= NF_MAX_CELLS);
    uint8_t values[CODES];
    tabulate_values(puzzle, values);
    const char *blanks = choose_blanks(board, values);
    for (int cell = 0; cell < board->count; cell++) {
        uint8_t code = board->codes[cell];
        cells[cell] = values[code];
        if (!cells[cell] && code != EMPTY_CELL && !is_one_of((char)code, blanks))
            return refuse_cell(reader, board, cell);
    }
    return NF_OK;
}

nf_status nfi_read_givens(nf_reader *reader, const struct raw_board *board) {
    struct pending_record *pending = &reader->pending;
    int size = nfi_size_of((size_t)board->count);
    if (!size)
        return nfi_wrong_count(reader, NULL, (size_t)board->count);
    TRY(nfi_begin_puzzle(reader, size));
    const char *symbols = reader->settings.symbols;
    size_t length = *symbols ? strlen(symbols) : (size_t)size;
    if (!*symbols)
        TRY(choose_symbols(reader, board, size, &symbols));
    TRY(nf_puzzle_set_symbols(&pending->errors, &pending->puzzle, symbols, length));
    return nfi_read_cells(reader, board, pending->puzzle.givens);
}

bool nfi_has_two_digits_a_cell(struct span text) {
    size_t length = span_length(text);
    return length % 2 == 0 && nfi_size_of(length / 2) > CLASSIC_SIZE &&
           consists_of(text, "0123456789.");
}

static void read_run(struct raw_board *board, struct span text) {
    board->count = 0;
    if (!nfi_has_two_digits_a_cell(text)) {
        nfi_add_characters(board, text);
        return;
    }
    for (const char *at = text.at; at < text.end; at += 2)
        add_cell(board, nfi_cell_code((struct span){at + (*at == '.'), at + 2}), at);
}

/* Whether text is digits and then ".0". A data frame writes that after a board that it took for a
 * number, and drops the leading zeros, so the whole may have a board's length by chance. */
static bool is_float(struct span text) {
    return !is_empty(take_while(&text, is_digit)) && is_word(text, ".0");
}

nf_status nfi_read_givens_text(nf_reader *reader, struct span text) {
    reader->pending.place = text.at;
    if (span_length(text) > 2 && text.end[-2] == '.' && !reader->settings.symbols[0] &&
        span_length(text) <= CLASSIC_CELLS && is_float(text))
        return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL,
                          "%zu digits and '.0' are a number, not a board; were leading zeros lost?",
                          span_length(text) - 2);
    if (span_length(text) == CLASSIC_CELLS && !reader->settings.symbols[0]) {
        TRY(nfi_begin_puzzle(reader, CLASSIC_SIZE));
        if (decode_board(text.at, reader->pending.puzzle.givens))
            return NF_OK;
    }
    struct raw_board board;
    read_run(&board, text);
    return nfi_read_givens(reader, &board);
}

nf_status nfi_read_cells_text(nf_reader *reader, struct span text, uint8_t *cells) {
    if (span_length(text) == CLASSIC_CELLS &&
        strcmp(reader->pending.puzzle.symbols, "123456789") == 0 && decode_board(text.at, cells))
        return NF_OK;
    struct raw_board board;
    read_run(&board, text);
    return nfi_read_cells(reader, &board, cells);
}

/* ---- Candidates ----------------------------------------------------------------------------- */

nf_status nfi_read_masks(nf_reader *reader, struct span text) {
    nf_puzzle *puzzle = &reader->pending.puzzle;
    int size = puzzle->size;
    if (span_length(text) != (size_t)puzzle->cell_count * (size_t)size)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, text.at, "%zu candidates, expected %d",
                          span_length(text), puzzle->cell_count * size);
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        puzzle->candidates[cell] = 0;
        for (int value = 1; value <= size; value++, text.at++) {
            if (to_lower(*text.at) == to_lower(puzzle->symbols[value - 1]))
                puzzle->candidates[cell] |= value_bit(value);
            else if (!is_one_of(*text.at, ".0*_-"))
                return nfi_refuse(reader, NF_ERROR_SYNTAX, text.at,
                                  "read as candidates, r%dc%d should have %c or a dot here",
                                  cell / size + 1, cell % size + 1, puzzle->symbols[value - 1]);
        }
    }
    puzzle->has_candidates = true;
    return NF_OK;
}

void nfi_givens_from_masks(nf_puzzle *puzzle) {
    puzzle->has_candidates = false;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        uint32_t mask = puzzle->candidates[cell];
        puzzle->givens[cell] = (uint8_t)(count_bits(mask) == 1 ? lowest_bit(mask) + 1 : 0);
        puzzle->has_candidates |= !puzzle->givens[cell] && mask != all_values(puzzle->size);
    }
}

void nfi_start_state(nf_puzzle *puzzle) {
    if (!puzzle->has_state)
        memcpy(puzzle->state, puzzle->givens, (size_t)puzzle->cell_count);
    puzzle->has_state = true;
}

void nfi_start_candidates(nf_puzzle *puzzle) {
    if (puzzle->has_candidates)
        return;
    const uint8_t *cells = puzzle->has_state ? puzzle->state : puzzle->givens;
    uint32_t rows[NF_MAX_SIZE] = {0}, columns[NF_MAX_SIZE] = {0}, boxes[NF_MAX_SIZE] = {0};
    int size = puzzle->size;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        rows[cell / size] |= value_bit(cells[cell]);
        columns[cell % size] |= value_bit(cells[cell]);
        boxes[region_of(puzzle, cell)] |= value_bit(cells[cell]);
    }
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        uint32_t seen = rows[cell / size] | columns[cell % size] | boxes[region_of(puzzle, cell)];
        puzzle->candidates[cell] = cells[cell] ? value_bit(cells[cell]) : all_values(size) & ~seen;
    }
    puzzle->has_candidates = true;
}
