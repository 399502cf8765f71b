/* The values between the lowest and the highest of a row or column, its crusts, add up to the
 * number outside it. */
#include "base/bits.h"
#include "puzzle/constraints/sums.h"

static nf_status check_numbers(nf_context *context, int size, const struct new_clue *clue) {
    return nfi_check_value(context, clue, "sum", 0, house_total(size) - 1 - size);
}

static bool is_crust(int size, int value) {
    return value == 1 || value == size;
}

static bool broken(const struct constraint *line, const uint8_t *grid) {
    int crusts[2], count = 0, blanks;
    for (int i = 0; i < line->count && count < 2; i++)
        if (is_crust(line->size, grid[line->cells[i]]))
            crusts[count++] = i;
    if (count < 2)
        return false;
    int total = nfi_total(line->cells + crusts[0] + 1, crusts[1] - crusts[0] - 1, grid, &blanks);
    return blanks ? total > line->value : total != line->value;
}

/* Adds to `kept` what each cell may hold if the crusts are at these two places. */
static void try_crusts(const struct constraint *line, const uint32_t *masks, int first, int last,
                       uint32_t *kept) {
    int size = line->size, inside = last - first - 1;
    uint32_t low = value_bit(1), high = value_bit(size);
    uint32_t at_first =
        masks[first] & ((masks[last] & low ? high : 0) | (masks[last] & high ? low : 0));
    if (!at_first)
        return;
    int places[NF_MAX_SIZE];
    uint32_t others[NF_MAX_SIZE], fitting[NF_MAX_SIZE] = {0};
    for (int i = 0; i < size - 2; i++) {
        places[i] = (first + 1 + i + (i >= inside)) % size;
        others[i] = masks[places[i]];
    }
    nfi_keep_split(others, size - 2, inside, line->value, all_values(size) & ~low & ~high, fitting);
    if (!fitting[0])
        return;
    for (int i = 0; i < size - 2; i++)
        kept[places[i]] |= fitting[i];
    kept[first] |= at_first;
    kept[last] |= (at_first & low ? high : 0) | (at_first & high ? low : 0);
}

static bool narrow(const struct constraint *line, uint32_t *masks, uint32_t *needed) {
    (void)needed;
    uint32_t kept[NF_MAX_SIZE] = {0};
    for (int inside = 0; inside <= line->size - 2; inside++) {
        int least = inside * (inside + 3) / 2, most = inside * (2 * line->size - 1 - inside) / 2;
        for (int first = 0;
             first + inside + 1 < line->count && least <= line->value && line->value <= most;
             first++)
            try_crusts(line, masks, first, first + inside + 1, kept);
    }
    for (int i = 0; i < line->count; i++)
        masks[i] = kept[i];
    return kept[0] != 0;
}

/* The states are: before the crusts, after them, and between them with each total. */
static int step(const struct constraint *line, int state, int position, int value) {
    enum { BEFORE, AFTER, BETWEEN };
    (void)position;
    if (is_crust(line->size, value))
        return state == BEFORE ? BETWEEN : state == BETWEEN + line->value ? AFTER : DEAD_END;
    return state < BETWEEN                          ? state
           : state + value <= BETWEEN + line->value ? state + value
                                                    : DEAD_END;
}

static int from_solution(const uint8_t *values, int count, int size, int *value) {
    *value = 0;
    for (int i = 0, crusts = 0; i < count; i++) {
        if (is_crust(size, values[i]))
            crusts++;
        else if (crusts == 1)
            *value += values[i];
    }
    return count;
}

static const struct constraint_kind SANDWICH = {
    .broken = broken, .narrow = narrow, .step = step, .wording = AS_SANDWICH};

const struct rule nfi_sandwich = {
    .name = "sandwich",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "sandwichsum",
    .clue = {.name = "sandwich",
             .field = "sandwiches",
             .rule = "the values between the lowest and the highest of a row or column add up to "
                     "the number outside it",
             .geometry = NF_GEOMETRY_OUTSIDE,
             .has_value = true},
    .rule_on_9x9 =
        "the values between the 1 and the 9 of a row or column add up to the number outside it",
    .style = {.sample_value = 15},
    .constraint = &SANDWICH,
    .check_numbers = check_numbers,
    .from_solution = from_solution,
    .making = {.choices = 1, .either_end = true},
};
