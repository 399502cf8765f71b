/* Looking in from the clue, so many values are seen: those that are higher than all before them. */
#include <string.h>

#include "base/bits.h"
#include "puzzle/rules/rule.h"

static nf_status check_numbers(nf_context *context, int size, const struct new_clue *clue) {
    return nfi_check_value(context, clue, "count", 1, size);
}

/* Only the values before the first blank are sure to be seen, and none is seen behind the highest.
 */
static bool broken(const struct constraint *line, const uint8_t *grid) {
    int seen = 0, highest = 0;
    for (int i = 0; i < line->count && grid[line->cells[i]]; i++) {
        seen += grid[line->cells[i]] > highest;
        highest = grid[line->cells[i]] > highest ? grid[line->cells[i]] : highest;
    }
    return highest == line->size ? seen != line->value : seen >= line->value;
}

static uint32_t above_lowest(uint32_t values) {
    return values ? ~all_values(lowest_bit(values) + 1) : 0;
}

static uint32_t below_highest(uint32_t values) {
    return values ? all_values(highest_bit(values)) : 0;
}

/* tops[i][seen] holds what the highest of cells 0 to i can be, with so many of them seen. A pass
 * inwards finds those that can be reached, and a pass outwards those that lead on to the clue. */
static bool narrow(const struct constraint *line, uint32_t *masks, uint32_t *needed) {
    (void)needed;
    uint32_t tops[NF_MAX_SIZE][NF_MAX_SIZE + 1], wanted[NF_MAX_SIZE + 2] = {0};
    memset(tops[0], 0, sizeof tops[0]);
    tops[0][1] = masks[0];
    for (int i = 1; i < line->count; i++) {
        tops[i][0] = 0;
        for (int seen = 1; seen <= line->value; seen++)
            tops[i][seen] = (tops[i - 1][seen] & above_lowest(masks[i]) & ~all_values(i)) |
                            (masks[i] & above_lowest(tops[i - 1][seen - 1]));
    }
    wanted[line->value] = tops[line->count - 1][line->value] & value_bit(line->size);
    for (int i = line->count - 1; i > 0; i--) {
        uint32_t kept = 0;
        for (int seen = 1; seen <= line->value; seen++) {
            uint32_t hiding = tops[i - 1][seen] & wanted[seen] & above_lowest(masks[i]);
            uint32_t rising = masks[i] & wanted[seen + 1] & above_lowest(tops[i - 1][seen]);
            kept |= (masks[i] & below_highest(hiding)) | rising;
            wanted[seen] = hiding | (tops[i - 1][seen] & below_highest(rising));
        }
        masks[i] = kept;
    }
    masks[0] = wanted[1];
    return masks[0] != 0;
}

/* The state has how many values are seen, and the highest, as the digits of a number. */
static int step(const struct constraint *line, int state, int position, int value) {
    enum { BASE = NF_MAX_SIZE + 1 };
    (void)position;
    if (value <= state % BASE)
        return state;
    int seen = state / BASE + 1;
    return (seen == line->value) == (value == line->size) ? seen * BASE + value : DEAD_END;
}

static int from_solution(const uint8_t *values, int count, int size, int *value) {
    (void)size;
    *value = 0;
    for (int i = 0, highest = 0; i < count; i++) {
        *value += values[i] > highest;
        highest = values[i] > highest ? values[i] : highest;
    }
    return count;
}

static const struct constraint_kind SKYLINE = {.broken = broken, .narrow = narrow, .step = step};

const struct rule nfi_skyscraper = {
    .name = "skyscraper",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "skyscraper",
    .twin = {"Skyscraper", "number in a square", 0x888888, FRAME},
    .clue = {.name = "skyscraper",
             .field = "skyscrapers",
             .rule = "the number outside counts the values, looking in, that are higher than all "
                     "before them",
             .geometry = NF_GEOMETRY_OUTSIDE,
             .has_value = true},
    .style = {.color = DARK_GREY, .marker = FRAME, .marker_size = 0.66, .sample_value = 3},
    .constraint = &SKYLINE,
    .check_numbers = check_numbers,
    .from_solution = from_solution,
};
