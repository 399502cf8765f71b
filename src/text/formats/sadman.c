/* SadMan Software's .sdk files, which have grids under headings such as [Puzzle] and [State]. */
#include "text/formats/formats.h"
#include "text/formats/grid.h"
#include "text/formats/named_rules.h"

static bool is_section(struct span text, struct span *name) {
    text = trimmed(text);
    if (!take_char(&text, '[') || !is_letter(first_of(text)))
        return false;
    *name = take_until(&text, "],");
    return is_word(text, "]");
}

static nf_status read_section(nf_reader *reader, struct span name, const char *body) {
    struct pending_record *pending = &reader->pending;
    struct found_grid grid = {.state = NO_GRID};
    if (is_word(name, "state")) {
        pending->puzzle.has_state = nfi_find_next_cells(reader, body, &grid, pending->puzzle.state);
        if (!pending->puzzle.has_state)
            return nfi_refuse(reader, NF_ERROR_SYNTAX, name.at,
                              "[State] is not a grid like the puzzle");
        for (int cell = 0; cell < pending->puzzle.cell_count; cell++)
            if (!pending->puzzle.state[cell])
                pending->puzzle.state[cell] = pending->puzzle.givens[cell];
    } else if (is_word(name, "solution")) {
        pending->has_answer = nfi_find_next_cells(reader, body, &grid, pending->answer);
    } else if (nfi_names_rule(name) && !is_word(name, "candidates")) {
        return nfi_refuse_rule(reader, name);
    }
    return NF_OK;
}

/* The player's notes and colours do not restrict the solution, so their sections are skipped. */
bool nfi_take_sadman_game(nf_reader *reader, const struct text_line *first) {
    struct span name;
    struct found_grid grid;
    if (!is_section(first->text, &name) || !is_word(name, "puzzle") ||
        !nfi_find_next_grid(reader, first->next, &grid))
        return false;
    reader->pending.place = first->text.at;
    nf_status status = nfi_read_grid(reader, &grid);
    struct text_line line = {.next = grid.next};
    const char *next = grid.next;
    for (bool within = false; nfi_next_grid_line(reader, &line); next = line.next) {
        bool heading = is_section(line.text, &name);
        if (heading ? is_word(name, "puzzle") : !within && !is_empty(trimmed(line.text)))
            break;
        within |= heading;
        if (heading && status == NF_OK)
            status = read_section(reader, name, line.next);
    }
    return nfi_end_record(reader, status, next);
}
