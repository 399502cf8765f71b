/* Cells a knight's move apart differ. */
#include "puzzle/rules/rule.h"

static void add_to_graph(struct constraint_graph *graph) {
    nfi_add_pairs(graph, NF_HOUSE_KNIGHT, 2, 1);
    nfi_add_pairs(graph, NF_HOUSE_KNIGHT, 2, -1);
    nfi_add_pairs(graph, NF_HOUSE_KNIGHT, 1, 2);
    nfi_add_pairs(graph, NF_HOUSE_KNIGHT, 1, -2);
}

const struct rule nfi_anti_knight = {
    .id = NF_RULE_ANTI_KNIGHT, .name = "anti-knight", .add_to_graph = add_to_graph};
