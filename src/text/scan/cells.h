/* Turns the characters or numbers of a board into values. Every format ends here. */
#ifndef NINEFOLD_TEXT_SCAN_CELLS_H
#define NINEFOLD_TEXT_SCAN_CELLS_H

#include "text/scan/record.h"

#define BLANKS ".0_*-?xX#"

/* A board as it was written: for each cell a character, or one of the codes below. */
struct raw_board {
    int count; /* may exceed NF_MAX_CELLS, though no more are stored */
    uint8_t codes[NF_MAX_CELLS];
    const char *places[NF_MAX_CELLS];
};

enum {
    EMPTY_CELL = 0,    /* nothing, null, NaN or -1 */
    BAD_CELL = 1,      /* any other text */
    NUMBER_CELL = 128, /* plus a number from 10 to 99 */
};

/* The code for a field or a token: "5", "5.0", "12", "None", "". */
uint8_t nfi_cell_code(struct span text);

static inline void add_cell(struct raw_board *board, uint8_t code, const char *place) {
    if (board->count < NF_MAX_CELLS) {
        board->codes[board->count] = code;
        board->places[board->count] = place;
    }
    board->count++;
}

/* The number that a code stands for, or -1. */
static inline int nfi_number_in(uint8_t code) {
    return code >= NUMBER_CELL ? code - NUMBER_CELL : is_digit((char)code) ? code - '0' : -1;
}

/* The first says whether a code is a blank; the second, whether it is a blank or a number from 1 to
 * `size`. */
bool nfi_is_blank(uint8_t code);
bool nfi_fits(uint8_t code, int size);

/* Adds a cell for each character. */
void nfi_add_characters(struct raw_board *board, struct span text);

/* The size of a grid with so many cells, or 0. */
int nfi_size_of(size_t cells);

/* The size implied by the boxes or symbols that the caller set, or 0. */
int nfi_size_in_settings(const struct reader_settings *settings);

/* Whether a grid of this size can be read with no box= field: its size is not prime, or the caller
 * asked for it. */
bool nfi_has_boxes(const nf_reader *reader, int size);

/* Whether a character could be a cell of some board. */
static inline bool nfi_is_cell_character(const nf_reader *reader, char c) {
    return is_one_of(c, "0123456789._*-?") || is_letter(c) ||
           is_one_of(c, reader->settings.symbols);
}

/* Refuses a board for having `count` cells. */
nf_status nfi_wrong_count(nf_reader *reader, const char *place, size_t count);

nf_status nfi_wrong_value(nf_reader *reader, const char *place, int cell, int value);

/* Whether the text has two digits for each cell, as some solvers write boards larger than 9x9. */
bool nfi_has_two_digits_a_cell(struct span text);

/* Begins the record's puzzle from a whole board, and works out its symbols. */
nf_status nfi_read_givens(nf_reader *reader, const struct raw_board *board);
nf_status nfi_read_givens_text(nf_reader *reader, struct span text);

/* Reads a further board, such as an answer, in the symbols of the record's puzzle. */
nf_status nfi_read_cells(nf_reader *reader, const struct raw_board *board, uint8_t *cells);
nf_status nfi_read_cells_text(nf_reader *reader, struct span text, uint8_t *cells);

/* Reads the record's candidates from text that has a character for each candidate of each cell. */
nf_status nfi_read_masks(nf_reader *reader, struct span text);

/* Makes each cell with one candidate a given, for formats that have no other way to mark one.
 * Candidates that say no more than the givens are dropped. */
void nfi_givens_from_masks(nf_puzzle *puzzle);

/* Gives the puzzle a player's state equal to its givens, if it has none yet. */
void nfi_start_state(nf_puzzle *puzzle);

/* Gives the puzzle the candidates that its filled cells allow, if it has none yet. */
void nfi_start_candidates(nf_puzzle *puzzle);

#endif
