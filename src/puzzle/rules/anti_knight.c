/* Cells a knight's move apart differ. */
#include "puzzle/rules/rule.h"

static void add_constraints(struct constraint_graph *graph) {
    nfi_add_pairs(graph, NF_HOUSE_KNIGHT, 2, 1);
    nfi_add_pairs(graph, NF_HOUSE_KNIGHT, 2, -1);
    nfi_add_pairs(graph, NF_HOUSE_KNIGHT, 1, 2);
    nfi_add_pairs(graph, NF_HOUSE_KNIGHT, 1, -2);
}

const struct rule nfi_anti_knight = {
    .name = "anti-knight",
    .bit = NF_RULE_ANTI_KNIGHT,
    .fpuzzles_key = "antiknight",
    .sentence = "cells a knight’s move apart differ",
    .invisible = true,
    .add_constraints = add_constraints,
};
