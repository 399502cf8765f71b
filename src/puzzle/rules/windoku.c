/* Windows as large as a box, one cell from the edge and from each other, hold every value. */
#include "base/context.h"
#include "puzzle/rules/rule.h"

static nf_status fits(nf_context *context, const nf_puzzle *puzzle) {
    if (puzzle->box_rows == puzzle->box_columns)
        return NF_OK;
    return nfi_fail(context, NF_ERROR_UNSUPPORTED,
                    "windoku does not fit a %dx%d grid with %dx%d boxes: it needs square boxes, at "
                    "size 4, 9, 16 or 25",
                    puzzle->size, puzzle->size, puzzle->box_rows, puzzle->box_columns);
}

static void add_full_houses(struct constraint_graph *graph) {
    int side = graph->shape.box_rows;
    for (int top = 1; top < graph->size; top += side + 1)
        for (int left = 1; left < graph->size; left += side + 1)
            nfi_add_block(graph, NF_HOUSE_WINDOW, top, left, side);
}

/* The lines that run through windows fall into bands, and those between windows make one more. */
static int line_of_band(int side, int band, int line) {
    return band < side - 1 ? 1 + band * (side + 1) + line : line * (side + 1);
}

/* A band of `side` lines holds each value `side` times, and its windows account for all but one of
 * them. So the cells that the windows leave of it hold every value too. */
static void add_hidden_windows(struct constraint_graph *graph) {
    int side = graph->shape.box_rows;
    for (int window = 0; window < graph->size; window++) {
        int down = window / side, across = window % side;
        if (down < side - 1 && across < side - 1)
            continue;
        uint16_t cells[NF_MAX_SIZE];
        for (int i = 0; i < graph->size; i++)
            cells[i] = (uint16_t)(line_of_band(side, down, i / side) * graph->size +
                                  line_of_band(side, across, i % side));
        nfi_add_house(graph, NF_HOUSE_WINDOW, cells, graph->size);
    }
}

const struct rule nfi_windoku = {
    .name = "windoku",
    .bit = NF_RULE_WINDOKU,
    .sentence = "each shaded window holds every value",
    .fits = fits,
    .add_full_houses = add_full_houses,
    .add_implied = add_hidden_windows,
};
