/* The values in a cage differ, and add up to its sum. A cage is a house as well as a constraint, so
 * that hints can name it and drawing can outline it. */
#include <stdio.h>

#include "base/bits.h"
#include "base/context.h"
#include "puzzle/rules/sums.h"

static nf_status check_overlap(nf_context *context, const nf_puzzle *puzzle,
                               const struct new_clue *cage) {
    uint16_t owners[NF_MAX_CELLS] = {0}; /* Cages count from 1 here, as in messages. */
    struct clue_range others = nfi_clues_of(puzzle, &nfi_killer);
    for (int i = 0; i < others.count; i++)
        for (int j = 0; j < others.first[i].count; j++)
            owners[cells_of_clue(puzzle, &others.first[i])[j]] = (uint16_t)(i + 1);
    for (size_t i = 0; i < cage->count; i++) {
        int cell = cage->cells[i];
        if (cell < puzzle->cell_count && owners[cell])
            return nfi_fail(context, NF_ERROR_ARGUMENT, "cages %d and %d overlap at r%dc%d",
                            owners[cell], cage->number, cell / puzzle->size + 1,
                            cell % puzzle->size + 1);
    }
    return NF_OK;
}

static nf_status check_clue(nf_context *context, const nf_puzzle *puzzle,
                            const struct new_clue *cage) {
    int size = puzzle->size;
    if (cage->count == 0 || cage->count > (size_t)size)
        return nfi_fail(context, NF_ERROR_ARGUMENT,
                        "cage %d has %zu cells, but a cage of a %dx%d grid has 1 to %d",
                        cage->number, cage->count, size, size, size);
    if (cage->value < 0 || cage->value > house_total(size))
        return nfi_fail(context, NF_ERROR_ARGUMENT,
                        "cage %d has the sum %d, but a cage of a %dx%d grid adds up to 1 to %d",
                        cage->number, cage->value, size, size, house_total(size));
    return check_overlap(context, puzzle, cage);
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

static int total_of(const struct constraint *cage, const uint8_t *grid, bool *full) {
    int total = 0;
    *full = true;
    for (int i = 0; i < cage->count; i++) {
        total += grid[cage->cells[i]];
        *full &= grid[cage->cells[i]] != 0;
    }
    return total;
}

static bool broken(const struct constraint *cage, const uint8_t *grid) {
    bool full;
    int total = total_of(cage, grid, &full);
    return full ? total != cage->value : total > cage->value;
}

static void describe(const struct constraint *cage, const uint8_t *grid, nf_fault *fault,
                     char *words, size_t capacity) {
    bool full;
    fault->kind = NF_FAULT_SUM;
    fault->house_kind = NF_HOUSE_CAGE;
    fault->house_index = cage->index;
    fault->value = total_of(cage, grid, &full);
    snprintf(words, capacity, "cage %d %s up to %d, not %d", cage->index + 1,
             full ? "adds" : "already adds", fault->value, cage->value);
}

static const struct constraint_kind CAGE_SUM = {.broken = broken,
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
    .check_clue = check_clue,
    .from_solution = from_solution,
    .add_constraints = add_constraints,
    .add_implied = nfi_add_implied_sums,
};
