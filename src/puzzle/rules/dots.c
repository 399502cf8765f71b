/* Marks on the side between two cells: kropki dots, X and V. The two share a row or a column, so
 * a value is never its own partner. */
#include "base/context.h"
#include "puzzle/constraints/pairs.h"

static int one(int size) {
    (void)size;
    return 1;
}

static int two(int size) {
    (void)size;
    return 2;
}

static nf_status check_difference(nf_context *context, int size, const struct new_clue *dot) {
    return nfi_check_value(context, dot, "difference", 1, size - 1);
}

static nf_status check_ratio(nf_context *context, int size, const struct new_clue *dot) {
    return nfi_check_value(context, dot, "ratio", 2, size);
}

static nf_status check_letter(nf_context *context, int size, const struct new_clue *mark) {
    (void)size;
    if (mark->value == 5 || mark->value == 10)
        return NF_OK;
    return nfi_fail(context, NF_ERROR_ARGUMENT, "xv %d has the sum %d, but must be X (10) or V (5)",
                    mark->number, mark->value);
}

static uint32_t at_difference(const struct constraint *dot, int value) {
    return value_within(dot->size, value - dot->value) |
           value_within(dot->size, value + dot->value);
}

static uint32_t in_ratio(const struct constraint *dot, int value) {
    return values_in_ratio(dot->size, value, dot->value);
}

static uint32_t making_sum(const struct constraint *mark, int value) {
    return value_within(mark->size, mark->value - value) & ~value_bit(value);
}

static int read_sum(const uint8_t *values, int count, int size, int *value) {
    (void)size;
    *value = values[0] + values[count - 1];
    return count;
}

static const struct constraint_kind DIFFERENCE = PAIRS(at_difference, .wording = AS_DIFFERENCE),
                                    RATIO = PAIRS(in_ratio, .wording = AS_RATIO),
                                    SUM = PAIRS(making_sum);

const struct rule nfi_white_dot = {
    .name = "white-dot",
    .title = "white dot",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "difference",
    .clue = {.name = "white-dot",
             .field = "white-dots",
             .rule = "cells joined by a white dot differ by 1, or by the number on it",
             .geometry = NF_GEOMETRY_EDGE,
             .has_value = true,
             .has_default = true},
    .style = {.marker = WHITE_DOT, .marker_size = 0.24},
    .constraint = &DIFFERENCE,
    .default_value = one,
    .check_numbers = check_difference,
    .making = {.reversible = true},
};

const struct rule nfi_black_dot = {
    .name = "black-dot",
    .title = "black dot",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "ratio",
    .clue = {.name = "black-dot",
             .field = "black-dots",
             .rule =
                 "across a black dot, one value is the other times 2, or times the number on it",
             .geometry = NF_GEOMETRY_EDGE,
             .has_value = true,
             .has_default = true},
    .style = {.marker = BLACK_DOT, .marker_size = 0.24},
    .constraint = &RATIO,
    .default_value = two,
    .check_numbers = check_ratio,
};

const struct rule nfi_xv = {
    .name = "xv",
    .title = "XV",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "xv",
    .clue = {.name = "xv",
             .field = "xv",
             .rule = "cells joined by an X add up to 10, and by a V to 5",
             .geometry = NF_GEOMETRY_EDGE,
             .has_value = true,
             .value_form = NF_VALUE_NUMERAL},
    .style = {.marker = GAP, .marker_size = 0.36, .sample_value = 10},
    .constraint = &SUM,
    .check_numbers = check_letter,
    .from_solution = read_sum,
};
