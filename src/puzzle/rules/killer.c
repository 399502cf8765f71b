/* The values in a cage differ, and add up to its sum. */
#include <stdio.h>
#include <string.h>

#include "base/context.h"
#include "puzzle/rules/sums.h"

static nf_status check_cage_cells(nf_context *context, const nf_puzzle *puzzle,
                                  const uint16_t *cells, size_t count) {
    int size = puzzle->size, number = puzzle->cage_count + 1;
    uint16_t owners[NF_MAX_CELLS] = {0}; /* cages count from 1 here, as in messages */
    for (int i = 0; i < puzzle->cage_count; i++)
        for (int j = 0; j < puzzle->cages[i].count; j++)
            owners[puzzle->cage_cells[puzzle->cages[i].first + j]] = (uint16_t)(i + 1);
    for (size_t i = 0; i < count; i++) {
        int cell = cells[i], row = cell / size + 1, column = cell % size + 1;
        if (cell >= puzzle->cell_count)
            return nfi_fail(context, NF_ERROR_ARGUMENT, "cage %d: r%dc%d is off the %dx%d board",
                            number, row, column, size, size);
        if (owners[cell] == number)
            return nfi_fail(context, NF_ERROR_ARGUMENT, "cage %d lists r%dc%d twice", number, row,
                            column);
        if (owners[cell])
            return nfi_fail(context, NF_ERROR_ARGUMENT, "cages %d and %d overlap at r%dc%d",
                            owners[cell], number, row, column);
        owners[cell] = (uint16_t)number;
    }
    return NF_OK;
}

nf_status nf_puzzle_add_cage(nf_context *context, nf_puzzle *puzzle, int sum, const uint16_t *cells,
                             size_t count) {
    REQUIRE(context, puzzle && cells);
    int size = puzzle->size, number = puzzle->cage_count + 1;
    if (count == 0 || count > (size_t)size)
        return nfi_fail(context, NF_ERROR_ARGUMENT,
                        "cage %d has %zu cells, but a cage of a %dx%d grid has 1 to %d", number,
                        count, size, size, size);
    if (sum < 0 || sum > house_total(size))
        return nfi_fail(context, NF_ERROR_ARGUMENT,
                        "cage %d has the sum %d, but a cage of a %dx%d grid adds up to 1 to %d",
                        number, sum, size, size, house_total(size));
    TRY(check_cage_cells(context, puzzle, cells, count));
    size_t first = caged_cell_count(puzzle);
    memcpy(puzzle->cage_cells + first, cells, count * sizeof *cells);
    puzzle->cages[puzzle->cage_count++] =
        (struct cage){.sum = (uint16_t)sum, .first = (uint16_t)first, .count = (uint16_t)count};
    puzzle->rules |= NF_RULE_KILLER;
    return NF_OK;
}

size_t nf_puzzle_cage_count(const nf_puzzle *puzzle) {
    return puzzle ? (size_t)puzzle->cage_count : 0;
}

size_t nf_puzzle_cage(const nf_puzzle *puzzle, size_t index, int *sum, const uint16_t **cells) {
    if (index >= nf_puzzle_cage_count(puzzle))
        return 0;
    const struct cage *cage = &puzzle->cages[index];
    if (sum)
        *sum = cage->sum;
    if (cells)
        *cells = puzzle->cage_cells + cage->first;
    return cage->count;
}

static int total_of(const struct constraint *cage, const uint8_t *cells, bool *full) {
    int total = 0;
    *full = true;
    for (int i = 0; i < cage->count; i++) {
        total += cells[cage->cells[i]];
        *full &= cells[cage->cells[i]] != 0;
    }
    return total;
}

static bool broken(const struct constraint *cage, const uint8_t *cells) {
    bool full;
    int total = total_of(cage, cells, &full);
    return full ? total != cage->target : total > cage->target;
}

static void describe(const struct constraint *cage, const uint8_t *cells, nf_fault *fault,
                     char *words, size_t capacity) {
    bool full;
    fault->kind = NF_FAULT_SUM;
    fault->house_kind = NF_HOUSE_CAGE;
    fault->house_index = cage->index;
    fault->value = total_of(cage, cells, &full);
    snprintf(words, capacity, "cage %d %s up to %d, not %d", cage->index + 1,
             full ? "adds" : "already adds", fault->value, cage->target);
}

static const struct constraint_kind CAGE_SUM = {.broken = broken,
                                                .describe = describe,
                                                .prepare = nfi_note_combinations,
                                                .narrow = nfi_narrow_distinct_sum,
                                                .step = nfi_step_sum};

static void add_to_graph(struct constraint_graph *graph) {
    for (int i = 0; i < graph->shape.cage_count; i++) {
        const struct cage *cage = &graph->shape.cages[i];
        struct house *house =
            nfi_add_house(graph, NF_HOUSE_CAGE, graph->shape.cage_cells + cage->first, cage->count);
        house->sum = cage->sum;
        if (cage->sum)
            nfi_add_constraint(graph, (struct constraint){
                                          .kind = &CAGE_SUM,
                                          .index = i,
                                          .target = cage->sum,
                                          .count = house->count,
                                          .left = house->count,
                                          .cells = house->cells,
                                      });
    }
}

const struct rule nfi_killer = {
    .id = NF_RULE_KILLER, .name = "killer", .add_to_graph = add_to_graph, .imply = nfi_imply_sums};
