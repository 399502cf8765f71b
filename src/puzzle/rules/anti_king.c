/* Cells that touch differ. Rows and columns see to all but those that touch at a corner. */
#include "puzzle/rules/rule.h"

static void add_to_graph(struct constraint_graph *graph) {
    nfi_add_pairs(graph, NF_HOUSE_KING, 1, 1);
    nfi_add_pairs(graph, NF_HOUSE_KING, 1, -1);
}

const struct rule nfi_anti_king = {
    .id = NF_RULE_ANTI_KING, .name = "anti-king", .add_to_graph = add_to_graph};
