/* Each value on a quadruple is in the four cells round it, at least as often as it is listed. */
#include "base/bits.h"
#include "base/context.h"
#include "puzzle/rules/rule.h"

enum { CELLS = 4 };

static nf_status check_numbers(nf_context *context, int size, const struct new_clue *clue) {
    int values[MAX_LIST_LENGTH + 1], count = nfi_unpack_list(clue->value, values);
    if (count < 1 || count > MAX_LIST_LENGTH)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "quadruple %d must list one to four values",
                        clue->number);
    for (int i = 0; i < count; i++)
        if (values[i] < 1 || values[i] > size)
            return nfi_fail(context, NF_ERROR_ARGUMENT,
                            "quadruple %d lists %d, but values run from 1 to %d", clue->number,
                            values[i], size);
    return NF_OK;
}

/* The state has a bit for each listed value that has been met. */
static int step(const struct constraint *quadruple, int state, int position, int value) {
    int values[MAX_LIST_LENGTH + 1], count = nfi_unpack_list(quadruple->value, values), place = 0;
    while (place < count && (values[place] != value || state >> place & 1))
        place++;
    state |= place < count ? 1 << place : 0;
    return count - count_bits((uint64_t)state) < CELLS - position ? state : DEAD_END;
}

static bool broken(const struct constraint *quadruple, const uint8_t *grid) {
    int values[MAX_LIST_LENGTH + 1], held[NF_MAX_SIZE + 1] = {0}, missing = 0;
    for (int i = 0; i < CELLS; i++)
        held[grid[quadruple->cells[i]]]++;
    for (int i = nfi_unpack_list(quadruple->value, values); i-- > 0;)
        missing += held[values[i]]-- <= 0;
    return missing > held[0];
}

/* What each cell may be given: a listed value, or anything if the list has run out. */
static void prepare(struct constraint *quadruple) {
    int values[MAX_LIST_LENGTH + 1];
    quadruple->prepared_count = nfi_unpack_list(quadruple->value, values);
    for (int i = 0; i < CELLS; i++)
        quadruple->prepared[i] = i < quadruple->prepared_count ? value_bit(values[i]) : UINT32_MAX;
}

/* Deals the `unused` entries of the list to the cells from `position` on, in every way that fits.
 * Returns whether there is one. */
static bool deal(const uint32_t *list, const uint32_t *masks, int position, uint32_t unused,
                 uint32_t *kept) {
    bool fits = position == CELLS;
    for (uint32_t rest = unused; rest && position < CELLS; rest &= rest - 1) {
        uint32_t values = list[lowest_bit(rest)] & masks[position];
        if (values && deal(list, masks, position + 1, unused & ~(rest & -rest), kept)) {
            kept[position] |= values;
            fits = true;
        }
    }
    return fits;
}

static bool narrow(const struct constraint *quadruple, uint32_t *masks, uint32_t *needed) {
    uint32_t kept[CELLS] = {0};
    if (!deal(quadruple->prepared, masks, 0, all_values(CELLS), kept))
        return false;
    for (int i = 0; i < CELLS; i++) {
        masks[i] = kept[i];
        *needed |= i < quadruple->prepared_count ? quadruple->prepared[i] : 0;
    }
    return true;
}

/* It lists all four values, in rising order, so that the order gives nothing away. */
static int from_solution(const uint8_t *values, int count, int size, int *value) {
    *value = 0;
    for (int listed = 1; listed <= size; listed++)
        for (int i = 0; i < count && i < CELLS; i++)
            *value = values[i] == listed ? *value * LIST_BASE + listed : *value;
    return count;
}

static const struct constraint_kind LISTED = {
    .broken = broken, .prepare = prepare, .narrow = narrow, .step = step, .wording = AS_LIST};

const struct rule nfi_quadruple = {
    .name = "quadruple",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "quadruple",
    .clue = {.name = "quadruple",
             .field = "quadruples",
             .rule = "the values in a circle are all among the four cells round it",
             .geometry = NF_GEOMETRY_CORNER,
             .has_value = true,
             .value_form = NF_VALUE_LIST},
    .style = {.marker = WHITE_DOT, .marker_size = 0.62, .sample_value = 102},
    .constraint = &LISTED,
    .check_numbers = check_numbers,
    .from_solution = from_solution,
};
