/* Cells that touch differ. Those that share a side share a row or column, so only corners are
 * added. */
#include "puzzle/rules/rule.h"

static void add_constraints(struct constraint_graph *graph) {
    nfi_add_pairs(graph, NF_HOUSE_KING, 1, 1);
    nfi_add_pairs(graph, NF_HOUSE_KING, 1, -1);
}

const struct rule nfi_anti_king = {
    .name = "anti-king",
    .bit = NF_RULE_ANTI_KING,
    .fpuzzles_key = "antiking",
    .sentence = "cells that touch at a corner differ",
    .invisible = true,
    .add_constraints = add_constraints,
};
