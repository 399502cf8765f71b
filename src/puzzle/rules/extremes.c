/* A maximum is above each neighbour that is not a maximum too, and a minimum likewise below. The
 * constraint lists the marked cell and then those neighbours. Its value is 1 or -1. */
#include "base/bits.h"
#include "puzzle/rules/rule.h"

static void add_neighbour(const nf_puzzle *shape, struct constraint *mark,
                          struct constraint_room *room, int cell) {
    struct clue_range marks = nfi_clues_of(shape, mark->rule);
    for (int i = 0; i < marks.count; i++)
        if (*cells_of_clue(shape, &marks.first[i]) == cell)
            return;
    room->cells[mark->count++] = (uint16_t)cell;
}

static void arrange_maximum(const nf_puzzle *shape, struct constraint *mark,
                            struct constraint_room *room) {
    int size = shape->size, cell = mark->cells[0];
    if (cell >= size)
        add_neighbour(shape, mark, room, cell - size);
    if (cell % size > 0)
        add_neighbour(shape, mark, room, cell - 1);
    if (cell % size < size - 1)
        add_neighbour(shape, mark, room, cell + 1);
    if (cell + size < shape->cell_count)
        add_neighbour(shape, mark, room, cell + size);
    mark->value = 1;
}

static void arrange_minimum(const nf_puzzle *shape, struct constraint *mark,
                            struct constraint_room *room) {
    arrange_maximum(shape, mark, room);
    mark->value = -1;
}

static bool broken(const struct constraint *mark, const uint8_t *grid) {
    int own = grid[mark->cells[0]];
    for (int i = 1; own && i < mark->count; i++)
        if (grid[mark->cells[i]] && (own - grid[mark->cells[i]]) * mark->value <= 0)
            return true;
    return false;
}

/* The values above the least of a set, if `sign` is 1, or else those below its most. */
static uint32_t beyond(uint32_t values, int sign) {
    return sign > 0 ? ~all_values(lowest_bit(values) + 1) : all_values(highest_bit(values));
}

static bool narrow(const struct constraint *mark, uint32_t *masks, uint32_t *needed) {
    (void)needed;
    for (int i = 1; i < mark->count; i++)
        masks[0] &= beyond(masks[i], mark->value);
    for (int i = 1; i < mark->count && masks[0]; i++)
        masks[i] &= beyond(masks[0], -mark->value);
    return true;
}

/* The state is the value of the marked cell. */
static int step(const struct constraint *mark, int state, int position, int value) {
    return position == 0 ? value : (state - value) * mark->value > 0 ? state : DEAD_END;
}

static const struct constraint_kind EXTREME = {.broken = broken, .narrow = narrow, .step = step};

const struct rule nfi_maximum = {
    .name = "maximum",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "maximum",
    .clue =
        {.name = "maximum-cell",
         .field = "maximum-cells",
         .rule =
             "a cell with arrows outwards is above each unmarked cell that shares a side with it",
         .geometry = NF_GEOMETRY_CELL},
    .style = {.color = DARK_GREY, .tinted = true, .marker = CHEVRONS_OUT},
    .constraint = &EXTREME,
    .arrange = arrange_maximum,
    .making = {.affects_neighbours = true},
};

const struct rule nfi_minimum = {
    .name = "minimum",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "minimum",
    .clue =
        {.name = "minimum-cell",
         .field = "minimum-cells",
         .rule =
             "a cell with arrows inwards is below each unmarked cell that shares a side with it",
         .geometry = NF_GEOMETRY_CELL},
    .style = {.color = DARK_GREY, .tinted = true, .marker = CHEVRONS_IN},
    .constraint = &EXTREME,
    .arrange = arrange_minimum,
    .making = {.affects_neighbours = true},
};
