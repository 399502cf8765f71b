/* If the value nearest to the clue is x, the nearest x values add up to the clue. */
#include "base/bits.h"
#include "puzzle/constraints/sums.h"

static nf_status check_numbers(nf_context *context, int size, const struct new_clue *clue) {
    return nfi_check_value(context, clue, "sum", 1, house_total(size));
}

static bool broken(const struct constraint *line, const uint8_t *grid) {
    struct constraint sum = {
        .value = line->value, .count = grid[line->cells[0]], .cells = line->cells};
    return sum.count && nfi_sum_is_broken(&sum, grid);
}

static bool narrow(const struct constraint *line, uint32_t *masks, uint32_t *needed) {
    (void)needed;
    uint32_t kept[NF_MAX_SIZE] = {0};
    for (uint32_t rest = masks[0]; rest; rest &= rest - 1) {
        int length = lowest_bit(rest) + 1;
        uint32_t fitting[NF_MAX_SIZE] = {0};
        nfi_keep_split(masks + 1, line->count - 1, length - 1, line->value - length,
                       all_values(line->size) & ~value_bit(length), fitting + 1);
        fitting[0] = fitting[1] ? value_bit(length) : 0;
        for (int i = 0; i < line->count; i++)
            kept[i] |= fitting[i];
    }
    for (int i = 0; i < line->count; i++)
        masks[i] = kept[i];
    return kept[0] != 0;
}

static int from_solution(const uint8_t *values, int count, int size, int *value) {
    (void)size;
    *value = 0;
    for (int i = 0; i < count && i < values[0]; i++)
        *value += values[i];
    return count;
}

static const struct constraint_kind X_SUM = {.broken = broken, .narrow = narrow};

const struct rule nfi_x_sum = {
    .name = "x-sum",
    .title = "X-sum",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "xsum",
    .twin = {"X Sum", "circled number", 0x888888, RING},
    .clue = {.name = "x-sum",
             .field = "x-sums",
             .rule = "the number outside is the sum of the nearest values, as many of them as the "
                     "first one says",
             .geometry = NF_GEOMETRY_OUTSIDE,
             .has_value = true},
    .style = {.color = DARK_GREY, .marker = RING, .marker_size = 0.74, .sample_value = 15},
    .constraint = &X_SUM,
    .check_numbers = check_numbers,
    .from_solution = from_solution,
};
