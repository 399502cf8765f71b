/* The long diagonals hold every value: both of them, or one alone. */
#include "puzzle/rules/rule.h"

static void add_falling(struct constraint_graph *graph) {
    uint16_t cells[NF_MAX_SIZE];
    for (int row = 0; row < graph->size; row++)
        cells[row] = (uint16_t)(row * graph->size + row);
    nfi_add_numbered_house(graph, (nf_house){NF_HOUSE_DIAGONAL, 0}, cells, graph->size);
}

static void add_rising(struct constraint_graph *graph) {
    uint16_t cells[NF_MAX_SIZE];
    for (int row = 0; row < graph->size; row++)
        cells[row] = (uint16_t)((row + 1) * (graph->size - 1));
    nfi_add_numbered_house(graph, (nf_house){NF_HOUSE_DIAGONAL, 1}, cells, graph->size);
}

static void add_both(struct constraint_graph *graph) {
    add_falling(graph);
    add_rising(graph);
}

const struct rule nfi_diagonal = {
    .name = "diagonal",
    .bit = NF_RULE_DIAGONAL,
    .sentence = "both long diagonals hold every value",
    .add_full_houses = add_both,
};

const struct rule nfi_falling_diagonal = {
    .name = "falling-diagonal",
    .title = "falling diagonal",
    .bit = NF_RULE_FALLING_DIAGONAL,
    .fpuzzles_key = "diagonal-",
    .sentence = "the diagonal from the top left holds every value",
    .add_full_houses = add_falling,
};

const struct rule nfi_rising_diagonal = {
    .name = "rising-diagonal",
    .title = "rising diagonal",
    .bit = NF_RULE_RISING_DIAGONAL,
    .fpuzzles_key = "diagonal+",
    .sentence = "the diagonal from the bottom left holds every value",
    .add_full_houses = add_rising,
};
