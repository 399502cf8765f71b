/* A puzzle's list of clues, and the geometry that each clue must have. */
#include <string.h>

#include "fixture.h"
#include "plain_rules.h"
#include "puzzle/geometry.h"

#define CELLS(...) (const uint16_t[]){__VA_ARGS__}, sizeof((const uint16_t[]){__VA_ARGS__}) / 2

static nf_status add(nf_puzzle *to, const char *kind, int value, const uint16_t *cells,
                     size_t count) {
    return nf_puzzle_add_clue(context, to, kind_named(kind), value, cells, count);
}

static void assert_clue(size_t index, const char *name, int value, const uint16_t *cells,
                        size_t count) {
    const nf_clue_kind *kind = NULL;
    const uint16_t *held = NULL;
    int held_value = -1;
    assert_int_equal(nf_puzzle_clue(puzzle, index, &kind, &held_value, &held), count);
    assert_string_equal(kind->name, name);
    assert_int_equal(held_value, value);
    assert_memory_equal(held, cells, count * sizeof *cells);
}

static void make_mixed_puzzle(void) {
    assert_ok(nf_puzzle_reset(context, puzzle, 4, 0, 0));
    assert_ok(add(puzzle, "thermometer", 0, CELLS(5, 0, 1)));
    assert_ok(nf_puzzle_add_cage(context, puzzle, 7, CELLS(3, 2)));
    assert_ok(add(puzzle, "Thermometers", 0, CELLS(15, 14)));
    assert_ok(add(puzzle, "cage", 3, CELLS(8, 12)));
}

TEST(clues_of_a_kind_stay_together_in_the_order_of_adding) {
    make_mixed_puzzle();
    assert_int_equal(nf_puzzle_rules(puzzle), NF_RULE_KILLER | NF_RULE_CLUES);
    assert_int_equal(nf_puzzle_clue_count(puzzle), 4);
    assert_clue(0, "cage", 7, CELLS(3, 2));
    assert_clue(1, "cage", 3, CELLS(8, 12));
    assert_clue(2, "thermometer", 0, CELLS(5, 0, 1));
    assert_clue(3, "thermometer", 0, CELLS(15, 14));
    assert_int_equal(nf_puzzle_clue(puzzle, 4, NULL, NULL, NULL), 0);
    assert_int_equal(nf_puzzle_cage_count(puzzle), 2);
    assert_int_equal(nf_puzzle_cage(puzzle, 2, NULL, NULL), 0);
}

TEST(a_clue_can_be_made_from_cells_that_the_puzzle_lent) {
    const uint16_t *lent = NULL;
    make_mixed_puzzle();
    size_t count = nf_puzzle_clue(puzzle, 3, NULL, NULL, &lent);
    assert_ok(add(puzzle, "cage", 5, lent, count));
    assert_clue(2, "cage", 5, CELLS(15, 14));
    assert_clue(4, "thermometer", 0, CELLS(15, 14));
}

TEST(the_mask_of_rules_can_drop_clues_but_not_add_them) {
    make_mixed_puzzle();
    assert_ok(nf_puzzle_set_rules(context, puzzle, NF_RULE_CLUES | NF_RULE_DIAGONAL));
    assert_int_equal(nf_puzzle_clue_count(puzzle), 2);
    assert_clue(0, "thermometer", 0, CELLS(5, 0, 1));
    assert_clue(1, "thermometer", 0, CELLS(15, 14));
    assert_ok(nf_puzzle_set_rules(context, puzzle, 0));
    assert_int_equal(nf_puzzle_clue_count(puzzle), 0);
    assert_int_equal(nf_puzzle_set_rules(context, puzzle, NF_RULE_CLUES), NF_ERROR_ARGUMENT);
}

static void assert_refused(nf_status status, const char *message) {
    assert_int_not_equal(status, NF_OK);
    assert_string_equal(nf_error_message(context), message);
}

TEST(a_bad_clue_is_named_and_changes_nothing) {
    nf_puzzle *before = nf_puzzle_new();
    make_mixed_puzzle();
    nf_puzzle_copy(before, puzzle);
    assert_refused(add(puzzle, "thermometer", 0, CELLS(0)),
                   "thermometer 3 needs two cells or more");
    assert_refused(add(puzzle, "thermometer", 0, CELLS(2, 3, 4)),
                   "thermometer 3 jumps from r1c4 to r2c1: list every cell along it, in order");
    assert_refused(add(puzzle, "thermometer", 0, CELLS(0, 1, 0)), "thermometer 3 lists r1c1 twice");
    assert_refused(add(puzzle, "thermometer", 0, CELLS(12, 16)),
                   "thermometer 3: r5c1 is off the 4x4 board");
    assert_refused(add(puzzle, "thermometer", 0, CELLS(0, 1, 2, 3, 7)),
                   "thermometer 3 has 5 cells, but only 4 values can rise in a 4x4 grid");
    assert_refused(add(puzzle, "thermometer", 2, CELLS(0, 1)),
                   "thermometer 3 has the value 2, but takes none");
    nf_clue_kind copy = *kind_named("thermometer");
    assert_refused(nf_puzzle_add_clue(context, puzzle, &copy, 0, CELLS(0, 1)),
                   "the kind of clue is not one of the library's");
    assert_true(nf_puzzle_same_shape(before, puzzle));
    nf_puzzle_free(before);
}

TEST(both_limits_are_refused_by_name) {
    assert_ok(nf_puzzle_reset(context, puzzle, 9, 0, 0));
    for (int i = 0; i < NF_MAX_CLUES; i++)
        assert_ok(add(puzzle, "thermometer", 0, CELLS(0, 1)));
    assert_refused(
        add(puzzle, "cage", 3, CELLS(0, 1)),
        "cage 1 does not fit: a puzzle holds at most 1024 clues, with 4096 cells in all");
    assert_ok(nf_puzzle_reset(context, puzzle, 9, 0, 0));
    for (int i = 0; i < NF_MAX_CLUE_CELLS / 8; i++)
        assert_ok(add(puzzle, "thermometer", 0, CELLS(0, 1, 2, 3, 4, 5, 6, 7)));
    assert_int_equal(add(puzzle, "thermometer", 0, CELLS(0, 1)), NF_ERROR_LIMIT);
}

TEST(order_counts_along_a_line_but_not_among_clues) {
    nf_puzzle *other = nf_puzzle_new();
    nf_seen *seen = nf_seen_new();
    make_mixed_puzzle();
    assert_ok(nf_seen_add(context, seen, puzzle, NULL));
    for (int reversed = 0; reversed < 2; reversed++) {
        bool found = false;
        assert_ok(nf_puzzle_reset(context, other, 4, 0, 0));
        assert_ok(add(other, "cage", 3, CELLS(12, 8)));
        assert_ok(add(other, "cage", 7, CELLS(2, 3)));
        assert_ok(add(other, "thermometer", 0, CELLS(reversed ? 14 : 15, reversed ? 15 : 14)));
        assert_ok(add(other, "thermometer", 0, CELLS(5, 0, 1)));
        assert_ok(nf_seen_find(context, seen, other, &found));
        assert_int_equal(found, !reversed);
    }
    nf_seen_free(seen);
    nf_puzzle_free(other);
}

TEST(a_broken_thermometer_is_a_fault_of_its_own) {
    const nf_fault *fault = NULL;
    make_mixed_puzzle();
    assert_ok(nf_puzzle_set_givens(context, puzzle, (uint8_t[16]){[5] = 2, [1] = 3}, 16));
    assert_ok(nf_validate(context, puzzle, &fault));
    assert_null(fault); /* It has no solution, but no two givens are out of order. */
    assert_ok(nf_puzzle_set_givens(context, puzzle, (uint8_t[16]){[15] = 3, [14] = 2}, 16));
    assert_ok(nf_validate(context, puzzle, &fault));
    assert_int_equal(fault->kind, NF_FAULT_CLUE);
    assert_ptr_equal(fault->clue_kind, kind_named("thermometer"));
    assert_int_equal(fault->clue_index, 1);
    assert_string_equal(
        fault->message,
        "thermometer 2 breaks the rule that values rise from the bulb to the tip: r4c4 r4c3");
}

TEST(rules_are_named_as_people_type_them) {
    uint32_t rules = 0;
    const char *text = "Anti-King, ANTI KNIGHT,diagonal";
    assert_ok(nf_parse_rules(context, text, strlen(text), &rules));
    assert_int_equal(rules, NF_RULE_ANTI_KING | NF_RULE_ANTI_KNIGHT | NF_RULE_DIAGONAL);
    assert_refused(nf_parse_rules(context, "thermometer", 11, &rules),
                   "'thermometer' is not a rule of the whole grid: each thermometer is a clue that "
                   "lists its cells, in the puzzle's thermometers= field");
    assert_int_equal(nf_parse_rules(context, "clues", 5, &rules), NF_ERROR_UNSUPPORTED);
}

TEST(a_puzzles_rules_are_put_into_words) {
    nf_buffer *out = nf_buffer_new();
    make_mixed_puzzle();
    assert_ok(nf_write_rules(context, puzzle, out));
    assert_string_equal(nf_buffer_text(out),
                        "Killer: the values in a cage differ, and add up to its number.\n"
                        "Thermometer: values rise from the bulb to the tip.\n");
    nf_buffer_free(out);
}

/* How many ordered lists of so many cells of a 4x4 have the geometry. */
static int count_fitting(nf_geometry geometry, size_t count) {
    const nf_clue_kind kind = {.name = "clue", .geometry = geometry};
    int fitting = 0;
    for (unsigned digits = 0; digits < 1U << 4 * count; digits++) {
        uint16_t cells[4] = {digits & 15, digits >> 4 & 15, digits >> 8 & 15, digits >> 12 & 15};
        fitting +=
            nfi_check_geometry(NULL, &kind, 4, &(struct new_clue){1, 1, cells, count, "clue"}) == 0;
    }
    return fitting;
}

TEST(each_geometry_admits_as_many_lists_of_cells_as_it_should) {
    static const int EXPECTED[][5] = {
        /* A cell with n neighbours is the middle of n * n lines of three. */
        [NF_GEOMETRY_LINE] = {0, 0, 84, 4 * 9 + 8 * 25 + 4 * 64, 2880},
        [NF_GEOMETRY_EDGE] = {0, 0, 48, 0, 0},
        [NF_GEOMETRY_CORNER] = {0, 0, 0, 0, 9},
        [NF_GEOMETRY_CELL] = {0, 16, 0, 0, 0},
        [NF_GEOMETRY_REGION] = {0, 16, 16 * 15, 16 * 15 * 14, 16 * 15 * 14 * 13},
        [NF_GEOMETRY_OUTSIDE] = {0, 0, 0, 0, 16},
        [NF_GEOMETRY_DIAGONAL] = {0, 4, 8, 8, 4}};
    for (nf_geometry geometry = NF_GEOMETRY_LINE; geometry <= NF_GEOMETRY_DIAGONAL; geometry++)
        for (size_t count = 0; count <= 4; count++)
            assert_int_equal(count_fitting(geometry, count), EXPECTED[geometry][count]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clues_of_a_kind_stay_together_in_the_order_of_adding),
        cmocka_unit_test(a_clue_can_be_made_from_cells_that_the_puzzle_lent),
        cmocka_unit_test(the_mask_of_rules_can_drop_clues_but_not_add_them),
        cmocka_unit_test(a_bad_clue_is_named_and_changes_nothing),
        cmocka_unit_test(both_limits_are_refused_by_name),
        cmocka_unit_test(order_counts_along_a_line_but_not_among_clues),
        cmocka_unit_test(a_broken_thermometer_is_a_fault_of_its_own),
        cmocka_unit_test(rules_are_named_as_people_type_them),
        cmocka_unit_test(a_puzzles_rules_are_put_into_words),
        cmocka_unit_test(each_geometry_admits_as_many_lists_of_cells_as_it_should),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
