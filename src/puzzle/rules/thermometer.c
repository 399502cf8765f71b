/* Values rise along a thermometer, by any steps, from its first cell (the bulb) to its last. */
#include "base/bits.h"
#include "base/context.h"
#include "puzzle/rules/rule.h"

static nf_status check_clue(nf_context *context, const nf_puzzle *puzzle,
                            const struct new_clue *thermometer) {
    if (thermometer->count <= (size_t)puzzle->size)
        return NF_OK;
    return nfi_fail(context, NF_ERROR_ARGUMENT,
                    "thermometer %d has %zu cells, but only %d values can rise in a %dx%d grid",
                    thermometer->number, thermometer->count, puzzle->size, puzzle->size,
                    puzzle->size);
}

static bool broken(const struct constraint *thermometer, const uint8_t *grid) {
    int highest = 0;
    for (int i = 0; i < thermometer->count; i++) {
        int value = grid[thermometer->cells[i]];
        if (value && value <= highest)
            return true;
        highest = value ? value : highest;
    }
    return false;
}

/* Each cell must exceed the least that the one before can be, and stay below the most that the one
 * after can be. Every candidate that survives both passes is part of some rising sequence. */
static bool narrow(const struct constraint *thermometer, uint32_t *masks, uint32_t *needed) {
    (void)needed;
    for (int i = 1; i < thermometer->count; i++) {
        masks[i] &= ~all_values(lowest_bit(masks[i - 1]) + 1);
        if (!masks[i])
            return false;
    }
    for (int i = thermometer->count - 1; i > 0; i--)
        masks[i - 1] &= all_values(highest_bit(masks[i]));
    return true;
}

/* The state is the last value read. */
static int step(const struct constraint *thermometer, int state, int position, int value) {
    (void)thermometer, (void)position;
    return value > state ? value : DEAD_END;
}

/* A thermometer follows the line for as long as its values rise. */
static int from_solution(const uint8_t *values, int count, int size, int *value) {
    (void)size, (void)value;
    int taken = 1;
    while (taken < count && values[taken] > values[taken - 1])
        taken++;
    return taken >= 2 ? taken : 0;
}

static const struct constraint_kind RISING = {.broken = broken, .narrow = narrow, .step = step};

const struct rule nfi_thermometer = {
    .name = "thermometer",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "thermometer",
    .clue = {.name = "thermometer",
             .field = "thermometers",
             .rule = "values rise from the bulb to the tip",
             .geometry = NF_GEOMETRY_LINE},
    .style = {.color = 0xCCCCCC, .line_width = 0.28, .marker = DISC, .marker_size = 0.78},
    .constraint = &RISING,
    .check_clue = check_clue,
    .from_solution = from_solution,
};
