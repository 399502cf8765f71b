/* The borders of boxes or regions cut a region sum line into pieces, which all have one sum. Each
 * visit to a region is a piece of its own. */
#include <string.h>

#include "puzzle/constraints/sums.h"

static bool crosses_border(const nf_puzzle *shape, const uint16_t *step) {
    return outlined_region_of(shape, step[0]) != outlined_region_of(shape, step[1]);
}

/* Turns a loop so that it starts just after a border, and no piece is cut in two. */
static void open_loop(const nf_puzzle *shape, uint16_t *cells, int count) {
    uint16_t turned[NF_MAX_CELLS];
    int start = 1;
    while (start < count && !crosses_border(shape, cells + start - 1))
        start++;
    for (int i = 0; i < count; i++)
        turned[i] = cells[(start + i) % count];
    memcpy(cells, turned, (size_t)count * sizeof *cells);
}

static void arrange(const nf_puzzle *shape, struct constraint *line, struct constraint_room *room) {
    if (is_loop(line->cells, line->count))
        open_loop(shape, room->cells, --line->count);
    for (int end = 1; end <= line->count; end++)
        if (end == line->count || crosses_border(shape, line->cells + end - 1))
            nfi_end_piece(line, room, end);
    if (line->piece_count < 2)
        line->count = 0;
}

const struct rule nfi_region_sum = {
    .name = "region-sum",
    .title = "region sum",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "regionsumline",
    .twin = {"Region Sum Line", "sky-blue line", 0x2ECBFF, NO_MARKER},
    .clue = {.name = "region-sum",
             .field = "region-sums",
             .rule = "the line has the same sum in each box or region that it passes through",
             .geometry = NF_GEOMETRY_LINE},
    .style = {.color = 0x9AD6FA, .line_width = 0.22, .texture = STRIPE},
    .constraint = &nfi_equal_sums,
    .arrange = arrange,
    .making = {.shortest = 4, .longest = 7, .choices = 20},
};
