/* All pairs of cells equally far from the middle of a zipper have one sum. A middle cell holds it.
 */
#include <string.h>

#include "puzzle/constraints/sums.h"

static void arrange(const nf_puzzle *shape, struct constraint *line, struct constraint_room *room) {
    (void)shape;
    uint16_t cells[NF_MAX_CELLS];
    memcpy(cells, line->cells, (size_t)line->count * sizeof *cells);
    for (int near = (line->count - 1) / 2, filled = 0; near >= 0; near--) {
        int far = line->count - 1 - near;
        room->cells[filled++] = cells[near];
        if (far != near)
            room->cells[filled++] = cells[far];
        nfi_end_piece(line, room, filled);
    }
    if (line->piece_count < 2)
        line->count = 0;
}

const struct rule nfi_zipper = {
    .name = "zipper",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "zipperline",
    .twin = {"Zipper Line", "lilac line", 0xBFA6EC, NO_MARKER},
    .clue = {.name = "zipper",
             .field = "zippers",
             .rule = "cells equally far from the middle of the line have one sum, which a middle "
                     "cell holds",
             .geometry = NF_GEOMETRY_LINE},
    .style = {.color = 0xD3C2F5, .line_width = 0.22, .texture = RUNGS},
    .constraint = &nfi_equal_sums,
    .arrange = arrange,
    .making = {.shortest = 4, .longest = 7},
};
