/* Successive values along a whispers line differ by at least its value. */
#include "puzzle/constraints/pairs.h"

static int half_rounded_up(int size) {
    return (size + 1) / 2;
}

static nf_status check_numbers(nf_context *context, int size, const struct new_clue *clue) {
    return nfi_check_value(context, clue, "difference", 1, size - 1);
}

static uint32_t far_from(const struct constraint *line, int value) {
    uint32_t below = value > line->value ? all_values(value - line->value) : 0,
             above = value + line->value <= line->size ? ~all_values(value + line->value - 1) : 0;
    return (below | above) & all_values(line->size);
}

static const struct constraint_kind FAR_APART = PAIRS(far_from, .wording = AS_GAP);

const struct rule nfi_whispers = {
    .name = "whispers",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "whispers",
    .twin = {"German Whispers", "green line", 0x67E067, NO_MARKER},
    .clue = {.name = "whispers",
             .field = "whispers",
             .rule = "neighbours along the line differ by at least half the highest value, or by "
                     "at least any number given for it",
             .geometry = NF_GEOMETRY_LINE,
             .has_value = true,
             .has_default = true},
    .rule_on_9x9 =
        "neighbours along the line differ by at least 5, or by at least any number given for it",
    .style = {.color = 0x8FE28F, .unusual_color = 0xFFB866, .line_width = 0.22, .texture = ZIGZAG},
    .constraint = &FAR_APART,
    .default_value = half_rounded_up,
    .check_numbers = check_numbers,
    .making = {.shortest = 4, .longest = 9, .reversible = true},
};
