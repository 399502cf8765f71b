/* Lines on which the order does not matter. A renban's values are a run with no gap or repeat. No
 * two of a nabner's are equal or consecutive. */
#include "base/bits.h"
#include "puzzle/constraints/sums.h"

static void drop_repeats(const nf_puzzle *shape, struct constraint *line,
                         struct constraint_room *room) {
    (void)shape;
    line->count = nfi_distinct_cells(room->cells, line->count, room->cells);
}

/* Finds the set of the values that are filled in. Returns false if one repeats. */
static bool find_values(const struct constraint *line, const uint8_t *grid, uint32_t *values) {
    uint32_t repeated = *values = 0;
    for (int i = 0; i < line->count; i++) {
        repeated |= *values & value_bit(grid[line->cells[i]]);
        *values |= value_bit(grid[line->cells[i]]);
    }
    return !repeated;
}

/* ---- Renban --------------------------------------------------------------------------------- */

static nf_status check_renban(nf_context *context, int size, const struct new_clue *clue) {
    return nfi_check_length(context, clue, size);
}

static bool run_is_broken(const struct constraint *line, const uint8_t *grid) {
    uint32_t values;
    return !find_values(line, grid, &values) ||
           (values && highest_bit(values) - lowest_bit(values) >= line->count);
}

static void list_runs(struct constraint *line) {
    line->prepared_count = line->size - line->count + 1;
    for (int i = 0; i < line->prepared_count; i++)
        line->prepared[i] = all_values(line->count) << i;
}

static const struct constraint_kind RUN = {.wording = AS_RUN,
                                           .add_peers = nfi_add_all_peers,
                                           .broken = run_is_broken,
                                           .prepare = list_runs,
                                           .narrow = nfi_narrow_to_sets};

const struct rule nfi_renban = {
    .name = "renban",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "renban",
    .twin = {"Renban", "pink line", 0xF08CF0, NO_MARKER},
    .clue = {.name = "renban",
             .field = "renbans",
             .rule = "the line holds consecutive values in any order, with no repeat",
             .geometry = NF_GEOMETRY_LINE},
    .style = {.color = 0xF7B8EE, .line_width = 0.26, .texture = EDGES},
    .constraint = &RUN,
    .check_cells = check_renban,
    .arrange = drop_repeats,
    .making = {.shortest = 3, .longest = 6, .reversible = true},
};

/* ---- Nabner --------------------------------------------------------------------------------- */

static nf_status check_nabner(nf_context *context, int size, const struct new_clue *clue) {
    return nfi_check_length(context, clue, (size + 1) / 2);
}

static bool spacing_is_broken(const struct constraint *line, const uint8_t *grid) {
    uint32_t values;
    return !find_values(line, grid, &values) || values & values >> 1;
}

/* Lists each way to add `count` spaced values from `offered`. False if they are too many. */
static bool extend_spaced(struct constraint *line, uint32_t chosen, uint32_t offered, int count) {
    if (count == 0) {
        if (line->prepared_count == MAX_PREPARED)
            return false;
        line->prepared[line->prepared_count++] = chosen;
        return true;
    }
    for (; count_bits(offered) >= 2 * count - 1; offered &= offered - 1) {
        uint32_t bit = offered & -offered;
        if (!extend_spaced(line, chosen | bit, offered & ~(3 * bit), count - 1))
            return false;
    }
    return true;
}

static void list_spaced_sets(struct constraint *line) {
    line->prepared_count = 0;
    if (!extend_spaced(line, 0, all_values(line->size), line->count))
        line->prepared_count = 0;
}

/* With too many sets to try, each cell only rules out what is too near to all of its candidates. */
static bool narrow_spacing(const struct constraint *line, uint32_t *masks, uint32_t *needed) {
    if (line->prepared_count)
        return nfi_narrow_to_sets(line, masks, needed);
    for (int i = 0; i < line->count && masks[i]; i++) {
        uint32_t near =
            UINT32_C(7) << lowest_bit(masks[i]) >> 1 & UINT32_C(7) << highest_bit(masks[i]) >> 1;
        for (int j = 0; j < line->count; j++)
            masks[j] &= j == i ? masks[j] : ~near;
    }
    return true;
}

static const struct constraint_kind SPACED = {.add_peers = nfi_add_all_peers,
                                              .broken = spacing_is_broken,
                                              .prepare = list_spaced_sets,
                                              .narrow = narrow_spacing};

const struct rule nfi_nabner = {
    .name = "nabner",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "nabner",
    .twin = {"Nabner", "yellow line", 0xE8D84A, NO_MARKER},
    .clue = {.name = "nabner",
             .field = "nabners",
             .rule = "no two values anywhere on the line are equal or consecutive",
             .geometry = NF_GEOMETRY_LINE},
    .style = {.color = 0xF4E06D, .line_width = 0.22, .texture = CROSSES},
    .constraint = &SPACED,
    .check_cells = check_nabner,
    .arrange = drop_repeats,
    .making = {.shortest = 3, .longest = 4, .reversible = true},
};
