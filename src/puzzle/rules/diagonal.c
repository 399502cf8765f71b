/* Both long diagonals hold every value. */
#include "puzzle/rules/rule.h"

static void add_full_houses(struct constraint_graph *graph) {
    int size = graph->size;
    uint16_t falling[NF_MAX_SIZE], rising[NF_MAX_SIZE];
    for (int row = 0; row < size; row++) {
        falling[row] = (uint16_t)(row * size + row);
        rising[row] = (uint16_t)(row * size + size - 1 - row);
    }
    nfi_add_house(graph, NF_HOUSE_DIAGONAL, falling, size);
    nfi_add_house(graph, NF_HOUSE_DIAGONAL, rising, size);
}

const struct rule nfi_diagonal = {
    .name = "diagonal",
    .bit = NF_RULE_DIAGONAL,
    .sentence = "both long diagonals hold every value",
    .add_full_houses = add_full_houses,
};
