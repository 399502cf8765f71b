/* Lines whose two ends bound the rest. On a between line the inner values lie strictly between the
 * ends. On a lockout line they lie strictly outside, and the ends are far apart. The constraint
 * lists the two ends first. */
#include "base/bits.h"
#include "puzzle/rules/rule.h"

enum { ENDS = 2 };

static void arrange_between(const nf_puzzle *shape, struct constraint *line,
                            struct constraint_room *room) {
    (void)shape;
    nfi_put_ends_first(room->cells, line->count);
    if (line->count == ENDS)
        line->count = 0;
}

/* The constraint's value is the least difference of the ends. It is 0 for a between line. */
static void arrange_lockout(const nf_puzzle *shape, struct constraint *line,
                            struct constraint_room *room) {
    nfi_put_ends_first(room->cells, line->count);
    line->value = shape->size / 2;
}

/* The values that inner cells may take, given the two ends. */
static uint32_t inner_values(const struct constraint *line, int one, int other) {
    int low = one < other ? one : other, high = one + other - low;
    if (!line->value)
        return all_values(high - 1) & ~all_values(low);
    return all_values(low - 1) | ~all_values(high);
}

static bool are_too_near(const struct constraint *line, int one, int other) {
    return one - other < line->value && other - one < line->value;
}

static bool broken(const struct constraint *line, const uint8_t *grid) {
    int one = grid[line->cells[0]], other = grid[line->cells[1]];
    if (!one || !other)
        return false;
    for (int i = ENDS; i < line->count; i++)
        if (value_bit(grid[line->cells[i]]) & ~inner_values(line, one, other))
            return true;
    return are_too_near(line, one, other);
}

static bool all_meet(const uint32_t *masks, int count, uint32_t values) {
    for (int i = 0; i < count; i++)
        if (!(masks[i] & values))
            return false;
    return true;
}

/* Tries every two values for the ends. */
static bool narrow(const struct constraint *line, uint32_t *masks, uint32_t *needed) {
    (void)needed;
    uint32_t ends[ENDS] = {0}, inner = 0;
    for (uint32_t ones = masks[0]; ones; ones &= ones - 1) {
        for (uint32_t others = masks[1]; others; others &= others - 1) {
            int one = lowest_bit(ones) + 1, other = lowest_bit(others) + 1;
            uint32_t values = inner_values(line, one, other);
            if (are_too_near(line, one, other) ||
                !all_meet(masks + ENDS, line->count - ENDS, values))
                continue;
            ends[0] |= value_bit(one);
            ends[1] |= value_bit(other);
            inner |= values;
        }
    }
    for (int i = 0; i < line->count; i++)
        masks[i] &= i < ENDS ? ends[i] : inner;
    return ends[0] != 0;
}

/* The state is the first end, and then both ends as the digits of a number. */
static int step(const struct constraint *line, int state, int position, int value) {
    enum { BASE = NF_MAX_SIZE + 1 };
    if (position == 0)
        return value;
    if (position > 1)
        return inner_values(line, state / BASE, state % BASE) & value_bit(value) ? state : DEAD_END;
    if (are_too_near(line, state, value))
        return DEAD_END;
    return state < value ? state * BASE + value : value * BASE + state;
}

static void add_peers(struct constraint_graph *graph, const struct constraint *line) {
    for (int end = 0; end < ENDS; end++)
        for (int i = end + 1; i < line->count; i++)
            nfi_add_peers(graph, line->cells[end], line->cells[i]);
}

static const struct constraint_kind BOUNDED = {
    .add_peers = add_peers, .broken = broken, .narrow = narrow, .step = step};

const struct rule nfi_between = {
    .name = "between",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "betweenline",
    .clue = {.name = "between-line",
             .field = "between-lines",
             .rule = "the values along the line lie strictly between those in its two circles",
             .geometry = NF_GEOMETRY_LINE},
    .style = {.color = DARK_GREY,
              .line_width = 0.05,
              .marker = RING,
              .last_marker = RING,
              .marker_size = 0.78},
    .constraint = &BOUNDED,
    .arrange = arrange_between,
    .making = {.shortest = 4, .longest = 7, .reversible = true},
};

const struct rule nfi_lockout = {
    .name = "lockout",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "lockout",
    .twin = {"Lockout", "diamonds", 0x8C9EE0, DIAMOND},
    .clue = {.name = "lockout-line",
             .field = "lockout-lines",
             .rule = "the diamonds differ by at least half the highest value, rounded down, and "
                     "the values along the line lie strictly outside them",
             .geometry = NF_GEOMETRY_LINE},
    .rule_on_9x9 = "the diamonds differ by at least 4, and the values along the line lie strictly "
                   "outside them",
    .style = {.color = 0x86AEE0,
              .line_width = 0.1,
              .marker = DIAMOND,
              .last_marker = DIAMOND,
              .marker_size = 0.9},
    .constraint = &BOUNDED,
    .arrange = arrange_lockout,
    .making = {.shortest = 4, .longest = 6, .reversible = true},
};
