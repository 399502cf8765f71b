/* What Simple Sudoku writes after a grid: the moves in an .ss file, or the further grids of its
 * clipboard text. */
#include "base/bits.h"
#include "text/formats/formats.h"
#include "text/formats/grid.h"

/* Moves to the next line that is neither a border nor empty. */
static bool next_text(nf_reader *reader, const char *from, struct text_line *line) {
    line->next = from;
    for (int lines = 0; lines < MAX_LINES_BETWEEN && nfi_next_grid_line(reader, line); lines++)
        if (!nfi_is_border(line->text))
            return true;
    return false;
}

/* A move is a line such as I024, which puts 4 in cell 02, or E03004, which removes the candidate 4
 * from cell 03. */
static nf_status take_moves(nf_reader *reader, const char **next) {
    nf_puzzle *puzzle = &reader->pending.puzzle;
    uint32_t removed[CLASSIC_CELLS] = {0};
    bool removals = false;
    nf_status status = NF_OK;
    for (struct text_line line; next_text(reader, *next, &line); *next = line.next) {
        struct span move = trimmed(line.text);
        bool places = span_length(move) == 4 && take_char(&move, 'I');
        int number;
        if (!(places || (span_length(move) == 6 && take_char(&move, 'E'))) ||
            !is_number(move, &number))
            break;
        int cell = number / (places ? 10 : 1000);
        uint16_t value = (uint16_t)(number % (places ? 10 : 1000));
        if (cell >= CLASSIC_CELLS || value > CLASSIC_SIZE ||
            (places && puzzle->givens[cell] && puzzle->givens[cell] != value)) {
            status = nfi_refuse(reader, NF_ERROR_SYNTAX, line.text.at,
                                "this move does not fit the puzzle");
        } else if (places) {
            nfi_start_state(puzzle);
            puzzle->state[cell] = (uint8_t)value;
        } else {
            removed[cell] |= value_bit(value);
            removals = true;
        }
    }
    if (removals)
        nfi_start_candidates(puzzle);
    for (int cell = 0; removals && cell < CLASSIC_CELLS; cell++)
        puzzle->candidates[cell] &= ~removed[cell];
    return status;
}

static bool keeps_givens(const nf_puzzle *puzzle, const uint8_t *cells) {
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (puzzle->givens[cell] && puzzle->givens[cell] != cells[cell])
            return false;
    return true;
}

/* The clipboard text has a grid of givens, perhaps a grid with the player's digits, and then a grid
 * of pencil marks. The later grids are taken only if they agree with the first. */
static void take_clipboard(nf_reader *reader, const char **next) {
    nf_puzzle *puzzle = &reader->pending.puzzle;
    struct found_grid grid = {.state = NO_GRID};
    uint8_t state[NF_MAX_CELLS];
    bool has_state = nfi_find_next_cells(reader, *next, &grid, state);
    if (has_state &&
        (!keeps_givens(puzzle, state) || !nfi_find_next_grid(reader, grid.next, &grid)))
        return;
    if (grid.state != WHOLE_GRID || !grid.has_marks)
        return;
    const uint8_t *filled = has_state ? state : puzzle->givens;
    for (int cell = 0; cell < CLASSIC_CELLS; cell++)
        if (filled[cell] && grid.masks[cell] != value_bit(filled[cell]))
            return;
    for (int cell = 0; cell < CLASSIC_CELLS; cell++) {
        puzzle->state[cell] = filled[cell];
        puzzle->candidates[cell] = grid.masks[cell] & ~PLAYERS_DIGIT;
    }
    puzzle->has_state = puzzle->has_candidates = true;
    *next = grid.next;
}

nf_status nfi_take_simple_sudoku_game(nf_reader *reader, const char **next) {
    take_clipboard(reader, next);
    return take_moves(reader, next);
}
