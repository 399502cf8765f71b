/* The values in a cage differ, and add up to its sum. A cage is a house as well as a constraint, so
 * that hints can name it and drawing can outline it. */

#include "base/bits.h"
#include "base/context.h"
#include "puzzle/constraints/sums.h"

static nf_status check_numbers(nf_context *context, int size, const struct new_clue *cage) {
    if (cage->count == 0 || cage->count > (size_t)size)
        return nfi_fail(context, NF_ERROR_ARGUMENT,
                        "cage %d has %zu cells, but a cage of a %dx%d grid has 1 to %d",
                        cage->number, cage->count, size, size, size);
    if (cage->value < 0 || cage->value > house_total(size))
        return nfi_fail(context, NF_ERROR_ARGUMENT,
                        "cage %d has the sum %d, but a cage of a %dx%d grid adds up to 1 to %d",
                        cage->number, cage->value, size, size, house_total(size));
    return NF_OK;
}

/* A cage takes cells until a value repeats. */
static int from_solution(const uint8_t *values, int count, int size, int *sum) {
    (void)size;
    int taken = 0;
    *sum = 0;
    for (uint32_t seen = 0; taken < count && !(seen & value_bit(values[taken])); taken++) {
        seen |= value_bit(values[taken]);
        *sum += values[taken];
    }
    return taken;
}

static void describe(const struct constraint *cage, const uint8_t *grid, nf_fault *fault,
                     const struct writer *writer, nf_buffer *words) {
    int blanks;
    fault->kind = NF_FAULT_SUM;
    fault->house_kind = NF_HOUSE_CAGE;
    fault->house_index = cage->index;
    fault->value = nfi_total(cage->cells, cage->count, grid, &blanks);
    struct slot number = number_slot(cage->index + 1), total = number_slot(fault->value),
                sum = number_slot(cage->value);
    if (blanks)
        PUT_WORDS(writer, words, "cage {number} already adds up to {total}, not {sum}", number,
                  total, sum);
    else
        PUT_WORDS(writer, words, "cage {number} adds up to {total}, not {sum}", number, total, sum);
}

static const struct constraint_kind CAGE_SUM = {.broken = nfi_sum_is_broken,
                                                .describe = describe,
                                                .prepare = nfi_prepare_combinations,
                                                .narrow = nfi_narrow_distinct_sum,
                                                .step = nfi_step_sum};

static void add_constraints(struct constraint_graph *graph) {
    struct clue_range cages = nfi_clues_of(&graph->shape, &nfi_killer);
    graph->first_cage = graph->house_count;
    graph->cage_count = cages.count;
    for (int i = 0; i < cages.count; i++) {
        const struct clue *cage = &cages.first[i];
        struct house *house =
            nfi_add_house(graph, NF_HOUSE_CAGE, cells_of_clue(&graph->shape, cage), cage->count);
        if (!house || !cage->value)
            continue;
        house->sum = cage->value;
        nfi_add_constraint(graph, (struct constraint){.kind = &CAGE_SUM,
                                                      .rule = &nfi_killer,
                                                      .index = i,
                                                      .value = cage->value,
                                                      .count = house->count,
                                                      .left = house->count,
                                                      .cells = house->cells});
    }
}

const struct rule nfi_killer = {
    .name = "killer",
    .bit = NF_RULE_KILLER,
    .fpuzzles_key = "killercage",
    .clue = {.name = "cage",
             .field = "cages",
             .rule = "the values in a cage differ, and add up to its number",
             .geometry = NF_GEOMETRY_REGION,
             .has_value = true},
    .check_numbers = check_numbers,
    .from_solution = from_solution,
    .add_constraints = add_constraints,
    .making = {.shortest = 2, .longest = 4},
};
