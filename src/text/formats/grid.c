#include "text/formats/grid.h"

#include <assert.h>

#include "base/bits.h"
#include "text/formats/formats.h"
#include "text/formats/line_form.h"

static nf_status read_marks(nf_reader *reader, const struct found_grid *grid) {
    nf_puzzle *puzzle = &reader->pending.puzzle;
    assert(grid->size == CLASSIC_SIZE);
    TRY(nfi_begin_puzzle(reader, CLASSIC_SIZE));
    for (int cell = 0; cell < CLASSIC_CELLS; cell++)
        puzzle->candidates[cell] = grid->masks[cell] & ~PLAYERS_DIGIT;
    nfi_givens_from_masks(puzzle);
    nfi_start_state(puzzle);
    for (int cell = 0; cell < CLASSIC_CELLS; cell++) {
        if (grid->masks[cell] & PLAYERS_DIGIT) {
            puzzle->givens[cell] = 0;
            puzzle->has_candidates = true;
        }
    }
    return NF_OK;
}

nf_status nfi_read_grid(nf_reader *reader, const struct found_grid *grid) {
    assert(grid->state != NO_GRID);
    if (grid->state == FAULTY_GRID)
        return nfi_refuse(reader, grid->status, grid->place, "%s", grid->fault);
    if (grid->has_marks)
        return read_marks(reader, grid);
    TRY(nfi_read_givens(reader, &grid->board));
    int columns = grid->box_columns, rows = columns ? grid->size / columns : 0;
    int usual = nfi_default_box_rows(grid->size);
    return rows == usual || columns == usual ? nfi_set_boxes(reader, rows, columns) : NF_OK;
}

bool nfi_next_grid_line(nf_reader *reader, struct text_line *line) {
    return next_line(reader, line) &&
           !(reader->detected.stage == IN_LIST && reader->detector->stands_alone(reader, line));
}

bool nfi_find_next_grid(nf_reader *reader, const char *from, struct found_grid *grid) {
    struct text_line line = {.next = from};
    for (int lines = 0; lines < MAX_LINES_BETWEEN && nfi_next_grid_line(reader, &line); lines++) {
        reader->detector->find_grid(reader, &line, grid);
        if (grid->state != NO_GRID || !nfi_is_border(line.text))
            return grid->state != NO_GRID;
    }
    return false;
}

bool nfi_find_next_cells(nf_reader *reader, const char *from, struct found_grid *grid,
                         uint8_t *cells) {
    const char *place = reader->pending.place;
    bool found = nfi_find_next_grid(reader, from, grid) && grid->state == WHOLE_GRID &&
                 !grid->has_marks && nfi_read_cells(reader, &grid->board, cells) == NF_OK;
    reader->pending.place = place;
    return found;
}

nf_status nfi_take_keys_below(nf_reader *reader, const char **next) {
    struct text_line line = {.next = *next};
    for (int borders = 0; borders < 2 && nfi_next_grid_line(reader, &line);) {
        if (nfi_starts_with_key(trimmed(line.text))) {
            *next = line.next;
            TRY(nfi_read_keys(reader, line.text));
        } else if (is_empty(trimmed(line.text)) || !nfi_is_border(line.text) || borders++) {
            break;
        }
    }
    return NF_OK;
}
