/* The saved games of Solo, from Simon Tatham's collection. Each line is KEY:LENGTH:VALUE. The moves
 * come last, and STATEPOS says how many of them stand, since those that were undone are kept. */
#include "text/formats/formats.h"

enum { KEY_WIDTH = 8 };

struct solo_save {
    struct span parameters;
    bool has_puzzle;
    int moves_left; /* that were not undone; -1 until STATEPOS has come */
};

/* Splits a line into its key and the rest, if it has a key. */
static bool take_key(struct span *text, struct span *key, int *length) {
    struct span padded = take_until(text, ":");
    *key = trimmed(padded);
    return span_length(padded) <= KEY_WIDTH && is_upper(first_of(*key)) && take_char(text, ':') &&
           take_number(text, length) && take_char(text, ':');
}

static bool take_below(struct span *text, int limit, int *number) {
    bool found = take_number(text, number) && *number < limit;
    take_char(text, ',');
    return found;
}

/* Rx,y,n enters a value, and S lists the whole solution. Px,y,n and M change only pencil marks,
 * though a P with no value clears its cell. */
static bool apply_move(nf_puzzle *puzzle, struct span move) {
    int size = puzzle->size, column, row, value;
    if (take_char(&move, 'S')) {
        for (int cell = 0; cell < puzzle->cell_count; cell++) {
            if (!take_below(&move, size + 1, &value))
                return false;
            puzzle->state[cell] = puzzle->givens[cell] ? puzzle->givens[cell] : (uint8_t)value;
        }
        return true;
    }
    bool pencil = take_char(&move, 'P');
    if (!pencil && !take_char(&move, 'R'))
        return first_of(move) == 'M';
    if (!take_below(&move, size, &column) || !take_below(&move, size, &row) ||
        !take_below(&move, size + 1, &value))
        return false;
    if ((!pencil || !value) && !puzzle->givens[row * size + column])
        puzzle->state[row * size + column] = (uint8_t)value;
    return true;
}

static nf_status read_entry(nf_reader *reader, struct solo_save *save, struct span key,
                            struct span value) {
    static const char *const MOVES[] = {"move", "solve", "restart", NULL};
    nf_puzzle *puzzle = &reader->pending.puzzle;
    int position;
    if (is_word(key, "game") && !is_word(value, "solo"))
        return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, value.at,
                          "this is a saved game of %s, and only Solo is Sudoku",
                          nfi_excerpt(reader, value).text);
    if (is_word(key, "cparams")) { /* PARAMS is for the next new game. */
        save->parameters = value;
    } else if (is_word(key, "desc") && !save->has_puzzle) {
        TRY(nfi_read_solo_game(reader, save->parameters, value));
        nfi_start_state(puzzle);
        save->has_puzzle = true;
    } else if (is_word(key, "statepos") && is_number(value, &position)) {
        save->moves_left = position - 1;
    } else if (word_index(key, MOVES) >= 0 && save->has_puzzle && save->moves_left > 0) {
        save->moves_left--;
        if (is_word(key, "restart"))
            memcpy(puzzle->state, puzzle->givens, (size_t)puzzle->cell_count);
        else if (!apply_move(puzzle, value))
            return nfi_refuse(reader, NF_ERROR_SYNTAX, value.at, "'%s' is not a move in this game",
                              nfi_excerpt(reader, value).text);
    }
    return NF_OK;
}

static bool is_signature(struct span text) {
    return starts_with(text, "savefile:41:simon tatham");
}

bool nfi_take_solo_save(nf_reader *reader, const struct text_line *first) {
    struct span start = trimmed(first->text);
    if (!is_signature(start))
        return false;
    struct solo_save save = {.parameters = {start.at, start.at}, .moves_left = -1};
    struct text_line line = *first;
    const char *next = first->next;
    nf_status status = NF_OK;
    reader->pending.place = start.at;
    while (next_line(reader, &line)) {
        struct span key, value = trimmed(line.text);
        int length;
        if (is_empty(value))
            continue;
        if (is_signature(value) || !take_key(&value, &key, &length))
            break;
        next = line.next;
        if (status == NF_OK && span_length(value) < (size_t)length && !is_word(key, "seed"))
            status = nfi_refuse(reader, NF_ERROR_SYNTAX, key.at, "this line is cut short");
        if (status == NF_OK)
            status = read_entry(reader, &save, key, value);
    }
    if (status == NF_OK && (!save.has_puzzle || save.moves_left))
        status = nfi_refuse(reader, NF_ERROR_SYNTAX, NULL, "this saved game is cut short");
    return nfi_end_record(reader, status, next);
}
