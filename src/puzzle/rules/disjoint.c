/* The cells in the same place of their boxes differ. In a jigsaw, the usual boxes still count. */
#include "puzzle/rules/rule.h"

static void add_full_houses(struct constraint_graph *graph) {
    uint16_t groups[NF_MAX_SIZE][NF_MAX_SIZE];
    for (int cell = 0; cell < graph->cell_count; cell++)
        groups[place_in_box(&graph->shape, cell)][usual_box_of(&graph->shape, cell)] =
            (uint16_t)cell;
    for (int place = 0; place < graph->size; place++)
        nfi_add_house(graph, NF_HOUSE_DISJOINT_GROUP, groups[place], graph->size);
}

const struct rule nfi_disjoint = {
    .name = "disjoint",
    .title = "disjoint groups",
    .bit = NF_RULE_DISJOINT,
    .fpuzzles_key = "disjointgroups",
    .uses_boxes = true,
    .sentence = "cells in the same place of their boxes differ",
    .invisible = true,
    .add_full_houses = add_full_houses,
};
