/* Values rise along a thermometer, by any steps, from its first cell (the bulb) to its last. Along
 * a slow one they may also stay the same. The constraint's value is the least step. */
#include "base/bits.h"
#include "base/context.h"
#include "puzzle/rules/rule.h"

static nf_status check_numbers(nf_context *context, int size, const struct new_clue *thermometer) {
    if (thermometer->count <= (size_t)size)
        return NF_OK;
    return nfi_fail(context, NF_ERROR_ARGUMENT,
                    "thermometer %d has %zu cells, but only %d values can rise in a %dx%d grid",
                    thermometer->number, thermometer->count, size, size, size);
}

static void step_by_one(const nf_puzzle *shape, struct constraint *line,
                        struct constraint_room *room) {
    (void)shape, (void)room;
    line->value = 1;
}

static bool broken(const struct constraint *line, const uint8_t *grid) {
    int highest = 0;
    for (int i = 0; i < line->count; i++) {
        int value = grid[line->cells[i]];
        if (value && value < highest + line->value)
            return true;
        highest = value ? value : highest;
    }
    return false;
}

/* Each cell is bounded by the least that the one before can be, and by the most that the one after
 * can be. Every candidate that survives both passes is part of some rising sequence. */
static bool narrow(const struct constraint *line, uint32_t *masks, uint32_t *needed) {
    (void)needed;
    for (int i = 1; i < line->count; i++) {
        masks[i] &= ~all_values(lowest_bit(masks[i - 1]) + line->value);
        if (!masks[i])
            return false;
    }
    for (int i = line->count - 1; i > 0; i--)
        masks[i - 1] &= all_values(highest_bit(masks[i]) + 1 - line->value);
    return true;
}

/* The state is the last value read. */
static int step(const struct constraint *line, int state, int position, int value) {
    (void)position;
    return value >= state + line->value ? value : DEAD_END;
}

static void add_peers(struct constraint_graph *graph, const struct constraint *line) {
    if (line->value)
        nfi_add_all_peers(graph, line);
}

static const struct constraint_kind RISING = {
    .wording = AS_RISE, .add_peers = add_peers, .broken = broken, .narrow = narrow, .step = step};

const struct rule nfi_thermometer = {
    .name = "thermometer",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "thermometer",
    .clue = {.name = "thermometer",
             .field = "thermometers",
             .rule = "values rise from the bulb to the tip",
             .geometry = NF_GEOMETRY_LINE},
    .style = {.color = LIGHT_GREY, .line_width = 0.28, .marker = DISC, .marker_size = 0.78},
    .constraint = &RISING,
    .check_numbers = check_numbers,
    .check_cells = nfi_check_no_repeats,
    .arrange = step_by_one,
    .making = {.shortest = 4, .longest = 7},
};

const struct rule nfi_slow_thermometer = {
    .name = "slow-thermometer",
    .title = "slow thermometer",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "slowthermometer",
    .twin = {"Slow Thermometer", "blue line with a bulb", 0x8FB4F5, DISC},
    .clue = {.name = "slow-thermometer",
             .field = "slow-thermometers",
             .rule = "values rise or stay the same from the bulb to the tip",
             .geometry = NF_GEOMETRY_LINE},
    .style = {.color = 0x7FA8D9,
              .line_width = 0.28,
              .texture = HOLLOW,
              .marker = RING,
              .marker_size = 0.76},
    .constraint = &RISING,
    .making = {.shortest = 4, .longest = 9},
};
