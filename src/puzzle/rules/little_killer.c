/* The values along a diagonal add up to the number outside it, and may repeat. */
#include "puzzle/constraints/sums.h"

static nf_status check_numbers(nf_context *context, int size, const struct new_clue *clue) {
    return nfi_check_value(context, clue, "sum", 1, size * size);
}

static int from_solution(const uint8_t *values, int count, int size, int *value) {
    (void)size;
    *value = 0;
    for (int i = 0; i < count; i++)
        *value += values[i];
    return count;
}

const struct rule nfi_little_killer = {
    .name = "little-killer",
    .title = "little killer",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "littlekillersum",
    .clue =
        {.name = "little-killer",
         .field = "little-killers",
         .rule =
             "the values along a diagonal add up to the number that points at it, and may repeat",
         .geometry = NF_GEOMETRY_DIAGONAL,
         .has_value = true},
    .style = {.color = DARK_GREY, .sample_value = 15},
    .constraint = &nfi_fixed_sum,
    .check_numbers = check_numbers,
    .from_solution = from_solution,
    .making = {.shortest = 2, .longest = 6, .choices = 16},
};
