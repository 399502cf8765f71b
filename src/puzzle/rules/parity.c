/* A marked cell is odd, or even. The constraint's value is its remainder. */
#include "puzzle/rules/rule.h"

static void make_odd(const nf_puzzle *shape, struct constraint *mark,
                     struct constraint_room *room) {
    (void)shape, (void)room;
    mark->value = 1;
}

static bool broken(const struct constraint *mark, const uint8_t *grid) {
    return grid[mark->cells[0]] && grid[mark->cells[0]] % 2 != mark->value;
}

static bool narrow(const struct constraint *mark, uint32_t *masks, uint32_t *needed) {
    (void)needed;
    masks[0] &= mark->value ? UINT32_C(0x55555555) : UINT32_C(0xaaaaaaaa);
    return true;
}

static int step(const struct constraint *mark, int state, int position, int value) {
    (void)position;
    return value % 2 == mark->value ? state : DEAD_END;
}

static const struct constraint_kind PARITY = {.broken = broken, .narrow = narrow, .step = step};

const struct rule nfi_odd = {
    .name = "odd",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "odd",
    .clue = {.name = "odd-cell",
             .field = "odd-cells",
             .rule = "a cell with a grey circle is odd",
             .geometry = NF_GEOMETRY_CELL},
    .style = {.color = LIGHT_GREY, .marker = DISC, .marker_size = 0.76},
    .constraint = &PARITY,
    .arrange = make_odd,
    .making = {.modulus = 2},
};

const struct rule nfi_even = {
    .name = "even",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "even",
    .clue = {.name = "even-cell",
             .field = "even-cells",
             .rule = "a cell with a grey square is even",
             .geometry = NF_GEOMETRY_CELL},
    .style = {.color = LIGHT_GREY, .marker = SQUARE, .marker_size = 0.7},
    .constraint = &PARITY,
    .making = {.modulus = 2},
};
