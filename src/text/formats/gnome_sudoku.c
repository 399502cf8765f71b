/* The saved games of GNOME Sudoku: JSON with an object for each cell that is not empty. The
 * player's "earmarks" do not restrict the solution, and are passed over. */
#include "text/formats/formats.h"

bool nfi_is_gnome_sudoku(const struct json_node *object) {
    const struct json_node *cells = object->kind == OBJECT ? nfi_member(object, "cells") : NULL;
    return cells && cells->kind == ARRAY && cells->count && cells[1].kind == OBJECT &&
           nfi_member(cells + 1, "position") && nfi_member(cells + 1, "fixed") &&
           (nfi_member(object, "difficulty_category") || nfi_member(cells + 1, "earmarks"));
}

static bool is_below(const struct json_node *node, int limit, int *number) {
    return node && is_number(node->text, number) && *number < limit;
}

static nf_status read_cell(nf_reader *reader, const struct json_node *node, bool *seen) {
    nf_puzzle *puzzle = &reader->pending.puzzle;
    const struct json_node *position = nfi_member(node, "position"),
                           *fixed = nfi_member(node, "fixed");
    int row, column, value;
    if (!position || position->count != 2 || !is_below(position + 1, CLASSIC_SIZE, &row) ||
        !is_below(position + 2, CLASSIC_SIZE, &column) ||
        !is_below(nfi_member(node, "value"), CLASSIC_SIZE + 1, &value) || !fixed ||
        !(is_word(fixed->text, "true") || is_word(fixed->text, "false")))
        return nfi_refuse(reader, NF_ERROR_SYNTAX, node->text.at,
                          "a cell of GNOME Sudoku needs a position in a 9x9 grid, a value up to 9, "
                          "and true or false for \"fixed\"");
    int cell = row * CLASSIC_SIZE + column;
    if (seen[cell])
        return nfi_refuse(reader, NF_ERROR_SYNTAX, node->text.at, "r%dc%d is given twice", row + 1,
                          column + 1);
    seen[cell] = true;
    puzzle->state[cell] = (uint8_t)value;
    puzzle->givens[cell] = (uint8_t)(is_word(fixed->text, "true") ? value : 0);
    return NF_OK;
}

nf_status nfi_read_gnome_sudoku(nf_reader *reader, const struct json_node *object) {
    const struct json_node *cells = nfi_member(object, "cells");
    bool seen[CLASSIC_CELLS] = {false};
    TRY(nfi_begin_puzzle(reader, CLASSIC_SIZE));
    nfi_start_state(&reader->pending.puzzle);
    FOR_EACH_MEMBER (cell, cells)
        TRY(read_cell(reader, cell, seen));
    return nfi_read_other_members(reader, object, cells, NULL, NF_OK);
}
