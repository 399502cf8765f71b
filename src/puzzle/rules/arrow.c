/* The values along an arrow add up to its bulb. The clue's value is the number of cells in the
 * bulb, and a bulb of several, a pill, is a decimal number. A double arrow has a bulb at each end.
 */
#include "base/context.h"
#include "puzzle/constraints/sums.h"

static int one_cell(int size) {
    (void)size;
    return 1;
}

static nf_status check_numbers(nf_context *context, int size, const struct new_clue *clue) {
    (void)size;
    if (clue->value >= 1 && clue->value <= MAX_PILL)
        return NF_OK;
    return nfi_fail(context, NF_ERROR_ARGUMENT,
                    "arrow %d has a bulb of %d cells, but a bulb has 1 to %d", clue->number,
                    clue->value, MAX_PILL);
}

static void arrange_arrow(const nf_puzzle *shape, struct constraint *line,
                          struct constraint_room *room) {
    (void)shape;
    if (line->value > 1) {
        line->kind = &nfi_pill_sum;
        line->left = line->value;
        return;
    }
    nfi_end_piece(line, room, 1);
    nfi_end_piece(line, room, line->count);
}

static nf_status check_middle(nf_context *context, int size, const struct new_clue *clue) {
    (void)size;
    if (clue->count > 2)
        return NF_OK;
    return nfi_fail(context, NF_ERROR_ARGUMENT, "double-arrow %d needs a cell between its ends",
                    clue->number);
}

/* The two ends make the first piece. */
static void arrange_double_arrow(const nf_puzzle *shape, struct constraint *line,
                                 struct constraint_room *room) {
    (void)shape;
    nfi_put_ends_first(room->cells, line->count);
    nfi_end_piece(line, room, 2);
    nfi_end_piece(line, room, line->count);
}

const struct rule nfi_arrow = {
    .name = "arrow",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "arrow",
    .clue = {.name = "arrow",
             .field = "arrows",
             .rule = "the values along an arrow add up to the number in its bulb",
             .geometry = NF_GEOMETRY_ARROW,
             .has_value = true,
             .has_default = true},
    .style = {.color = DARK_GREY,
              .line_width = 0.05,
              .marker = RING,
              .last_marker = ARROWHEAD,
              .marker_size = 0.78,
              .sample_value = 1},
    .constraint = &nfi_two_equal_sums,
    .default_value = one_cell,
    .check_numbers = check_numbers,
    .arrange = arrange_arrow,
    .making = {.shortest = 3, .longest = 4},
};

const struct rule nfi_double_arrow = {
    .name = "double-arrow",
    .title = "double arrow",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "doublearrow",
    .twin = {"Double Arrow", "wine-red line and circles", 0xC54B8B, RING},
    .clue = {.name = "double-arrow",
             .field = "double-arrows",
             .rule = "the values between the two circles add up to the sum of the circles",
             .geometry = NF_GEOMETRY_LINE},
    .style = {.color = DARK_GREY,
              .line_width = 0.22,
              .texture = HOLLOW,
              .marker = RING,
              .last_marker = RING,
              .marker_size = 0.78},
    .constraint = &nfi_two_equal_sums,
    .check_cells = check_middle,
    .arrange = arrange_double_arrow,
    .making = {.shortest = 4, .longest = 5},
};
