/* The negative rules: two cells that share a side, and have no mark between them, must not be as
 * such a mark would say. */
#include "puzzle/constraints/pairs.h"

extern const struct rule nfi_non_consecutive, nfi_all_black_dots, nfi_all_xv;

/* The sides of a cell that have a mark. */
enum { RIGHT = 1, BELOW = 2 };

static void find_marks(const nf_puzzle *shape, const struct rule *rule, uint8_t *sides) {
    struct clue_range marks = nfi_clues_of(shape, rule);
    for (int i = 0; i < marks.count; i++) {
        const uint16_t *cells = cells_of_clue(shape, &marks.first[i]);
        int first = cells[0] < cells[1] ? cells[0] : cells[1];
        sides[first] |= cells[0] + cells[1] == 2 * first + 1 ? RIGHT : BELOW;
    }
}

/* Adds a copy of `pair` for every two neighbours that have neither kind of mark. */
static void add_unmarked(struct constraint_graph *graph, struct constraint pair,
                         const struct rule *mark, const struct rule *other_mark) {
    uint8_t sides[NF_MAX_CELLS] = {0};
    find_marks(&graph->shape, mark, sides);
    find_marks(&graph->shape, other_mark, sides);
    uint16_t cells[2];
    pair.cells = cells;
    pair.count = 2;
    for (int cell = 0; cell < graph->cell_count; cell++) {
        cells[0] = (uint16_t)cell;
        cells[1] = (uint16_t)(cell + 1);
        if (cells[1] % graph->size && !(sides[cell] & RIGHT))
            nfi_add_constraint(graph, pair);
        cells[1] = (uint16_t)(cell + graph->size);
        if (cells[1] < graph->cell_count && !(sides[cell] & BELOW))
            nfi_add_constraint(graph, pair);
    }
}

/* Neighbours share a row or a column, so a value is never its own partner. */
static uint32_t all_but(int size, int value, uint32_t barred) {
    return all_values(size) & ~value_bit(value) & ~barred;
}

static uint32_t not_consecutive(const struct constraint *pair, int value) {
    return all_but(pair->size, value, value_bit(value - 1) | value_bit(value + 1));
}

/* The constraint's value is the set of the ratios. */
static uint32_t not_in_ratio(const struct constraint *pair, int value) {
    uint32_t barred = 0;
    for (uint32_t rest = (uint32_t)pair->value; rest; rest &= rest - 1)
        barred |= values_in_ratio(pair->size, value, lowest_bit(rest) + 1);
    return all_but(pair->size, value, barred);
}

static uint32_t neither_x_nor_v(const struct constraint *pair, int value) {
    return all_but(pair->size, value,
                   value_within(pair->size, 10 - value) | value_within(pair->size, 5 - value));
}

static void add_non_consecutive(struct constraint_graph *graph) {
    static const struct constraint_kind KIND = PAIRS(not_consecutive);
    add_unmarked(graph, (struct constraint){.kind = &KIND, .rule = &nfi_non_consecutive},
                 &nfi_white_dot, &nfi_black_dot);
}

static void add_all_black_dots(struct constraint_graph *graph) {
    static const struct constraint_kind KIND = PAIRS(not_in_ratio);
    struct clue_range dots = nfi_clues_of(&graph->shape, &nfi_black_dot);
    uint32_t ratios = dots.count ? 0 : value_bit(2);
    for (int i = 0; i < dots.count; i++)
        ratios |= value_bit(dots.first[i].value);
    add_unmarked(
        graph,
        (struct constraint){.kind = &KIND, .rule = &nfi_all_black_dots, .value = (int)ratios},
        &nfi_white_dot, &nfi_black_dot);
}

static void add_all_xv(struct constraint_graph *graph) {
    static const struct constraint_kind KIND = PAIRS(neither_x_nor_v);
    add_unmarked(graph, (struct constraint){.kind = &KIND, .rule = &nfi_all_xv}, &nfi_xv, &nfi_xv);
}

const struct rule nfi_non_consecutive = {
    .name = "non-consecutive",
    .bit = NF_RULE_NON_CONSECUTIVE,
    .fpuzzles_key = "nonconsecutive",
    .sentence = "cells that share a side are not consecutive unless a dot joins them",
    .invisible = true,
    .add_constraints = add_non_consecutive,
};

const struct rule nfi_all_black_dots = {
    .name = "all-black-dots",
    .title = "all black dots",
    .bit = NF_RULE_ALL_BLACK_DOTS,
    .negated_key = "ratio",
    .sentence = "cells that share a side are not in a black dot’s ratio unless a dot joins them",
    .invisible = true,
    .add_constraints = add_all_black_dots,
};

const struct rule nfi_all_xv = {
    .name = "all-xv",
    .title = "all XV",
    .bit = NF_RULE_ALL_XV,
    .negated_key = "xv",
    .sentence = "cells that share a side add up to neither 10 nor 5 unless an X or V joins them",
    .invisible = true,
    .add_constraints = add_all_xv,
};
