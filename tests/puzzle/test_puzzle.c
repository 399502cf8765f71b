/* Building puzzles: what is kept, and what is refused in which words. */
#include <string.h>

#include "fixture.h"

#define assert_refused(call, status, words)                                                        \
    do {                                                                                           \
        assert_int_equal(call, status);                                                            \
        assert_string_equal(nf_error_message(context), words);                                     \
    } while (0)

TEST(boxes_default_to_the_squarest_shape) {
    static const int SHAPES[][2] = {{2, 2}, {1, 5}, {2, 3}, {2, 4}, {3, 3}, {2, 5},
                                    {3, 4}, {4, 4}, {3, 6}, {4, 6}, {5, 5}};
    for (size_t i = 0; i < sizeof SHAPES / sizeof *SHAPES; i++) {
        assert_ok(nf_puzzle_reset(context, puzzle, SHAPES[i][0] * SHAPES[i][1], 0, 0));
        assert_int_equal(nf_puzzle_box_rows(puzzle), SHAPES[i][0]);
        assert_int_equal(nf_puzzle_box_columns(puzzle), SHAPES[i][1]);
    }
    assert_string_equal(nf_puzzle_symbols(puzzle), "123456789ABCDEFGHIJKLMNOP");
}

TEST(sizes_and_boxes_must_fit) {
    assert_refused(nf_puzzle_reset(context, puzzle, 26, 0, 0), NF_ERROR_UNSUPPORTED,
                   "the size must be from 4 to 25, not 26");
    assert_int_equal(nf_puzzle_reset(context, puzzle, 3, 0, 0), NF_ERROR_UNSUPPORTED);
    assert_refused(nf_puzzle_reset(context, puzzle, 6, 2, 2), NF_ERROR_ARGUMENT,
                   "boxes of 2x2 do not fit a 6x6 grid: a box must have 6 cells");
    assert_int_equal(nf_puzzle_reset(context, puzzle, 6, -2, -3), NF_ERROR_ARGUMENT);
}

TEST(a_failed_setter_changes_nothing) {
    uint8_t cells[16] = {1, 2};
    assert_ok(nf_puzzle_reset(context, puzzle, 4, 0, 0));
    assert_ok(nf_puzzle_set_givens(context, puzzle, cells, 16));
    assert_refused(nf_puzzle_set_givens(context, puzzle, (uint8_t[16]){3, [6] = 5}, 16),
                   NF_ERROR_ARGUMENT, "givens: r2c3 is 5, but values run from 0 to 4");
    assert_refused(nf_puzzle_set_state(context, puzzle, cells, 15), NF_ERROR_ARGUMENT,
                   "state: 15 cells, but a 4x4 grid has 16");
    assert_refused(nf_puzzle_set_candidates(context, puzzle, (uint32_t[16]){[15] = 16}, 16),
                   NF_ERROR_ARGUMENT, "candidates: r4c4 has 5, but values run from 1 to 4");
    assert_refused(nf_puzzle_set_symbols(context, puzzle, "ABCA", 4), NF_ERROR_ARGUMENT,
                   "the symbol 'A' stands for two values");
    assert_int_equal(nf_puzzle_set_symbols(context, puzzle, "AB.D", 4), NF_ERROR_ARGUMENT);
    assert_memory_equal(nf_puzzle_givens(puzzle), cells, 16);
    assert_null(nf_puzzle_state(puzzle));
    assert_null(nf_puzzle_candidates(puzzle));
    assert_string_equal(nf_puzzle_symbols(puzzle), "1234");
}

TEST(rules_are_read_and_refused_by_name) {
    uint32_t rules = 0;
    assert_ok(nf_parse_rules(context, "diagonal, anti-king,classic", 27, &rules));
    assert_int_equal(rules, NF_RULE_DIAGONAL | NF_RULE_ANTI_KING);
    assert_int_equal(nf_parse_rules(context, "killer,thermo", 13, &rules), NF_ERROR_UNSUPPORTED);
    assert_non_null(strstr(nf_error_message(context), "unknown rule 'thermo'"));
    assert_null(nf_rule_name((nf_rule)3));

    assert_ok(nf_puzzle_reset(context, puzzle, 6, 0, 0));
    assert_int_equal(nf_puzzle_set_rules(context, puzzle, NF_RULE_WINDOKU), NF_ERROR_UNSUPPORTED);
    assert_non_null(strstr(nf_error_message(context), "windoku does not fit a 6x6 grid"));
    assert_refused(nf_puzzle_set_rules(context, puzzle, NF_RULE_KILLER), NF_ERROR_ARGUMENT,
                   "killer needs cages, and the puzzle has none");
    assert_refused(nf_puzzle_set_rules(context, puzzle, 1 << 29), NF_ERROR_UNSUPPORTED,
                   "unknown rule bits 0x20000000");
}

TEST(regions_must_be_of_the_right_size) {
    uint8_t regions[16] = {0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 2};
    assert_ok(nf_puzzle_reset(context, puzzle, 4, 0, 0));
    assert_refused(nf_puzzle_set_regions(context, puzzle, regions, 16), NF_ERROR_ARGUMENT,
                   "the region at r3c1 has the wrong size: 5 cells, not 4");
    regions[15] = 4;
    assert_refused(nf_puzzle_set_regions(context, puzzle, regions, 16), NF_ERROR_ARGUMENT,
                   "r4c4 is in region 5, but a 4x4 grid has 4 regions");
    assert_null(nf_puzzle_regions(puzzle));
    regions[15] = 3;
    assert_ok(nf_puzzle_set_regions(context, puzzle, regions, 16));
    assert_int_equal(nf_puzzle_rules(puzzle), NF_RULE_JIGSAW);
}

TEST(cages_must_lie_on_the_board) {
    assert_ok(nf_puzzle_reset(context, puzzle, 4, 0, 0));
    assert_ok(nf_puzzle_add_cage(context, puzzle, 3, (uint16_t[]){0, 1}, 2));
    assert_refused(nf_puzzle_add_cage(context, puzzle, 5, (uint16_t[]){2, 2}, 2), NF_ERROR_ARGUMENT,
                   "cage 2 lists r1c3 twice");
    assert_refused(nf_puzzle_add_cage(context, puzzle, 5, (uint16_t[]){2, 16}, 2),
                   NF_ERROR_ARGUMENT, "cage 2: r5c1 is off the 4x4 board");
    assert_int_equal(nf_puzzle_add_cage(context, puzzle, 11, (uint16_t[]){2}, 1),
                     NF_ERROR_ARGUMENT);
    assert_int_equal(nf_puzzle_add_cage(context, puzzle, 10, (uint16_t[]){2, 3, 4, 5, 6}, 5),
                     NF_ERROR_ARGUMENT);
    assert_int_equal(nf_puzzle_cage_count(puzzle), 1);
    assert_ok(nf_puzzle_set_rules(context, puzzle, 0));
    assert_int_equal(nf_puzzle_cage_count(puzzle), 0);
}

TEST(a_copy_has_everything) {
    static const char LINE[] = "1..............2 rules=diagonal regions=1112122233443344 "
                               "cages=3:r1c1,r1c2;7:r3c1,r4c1 state=12.............2";
    nf_puzzle *copy = nf_puzzle_new();
    nf_buffer *line = nf_buffer_new();
    assert_ok(nf_parse(context, LINE, strlen(LINE), puzzle));
    assert_ok(nf_puzzle_copy(copy, puzzle));
    assert_ok(nf_write_line(context, copy, line));
    assert_string_equal(nf_buffer_text(line), LINE);
    nf_buffer_free(line);
    nf_puzzle_free(copy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boxes_default_to_the_squarest_shape),
        cmocka_unit_test(sizes_and_boxes_must_fit),
        cmocka_unit_test(a_failed_setter_changes_nothing),
        cmocka_unit_test(rules_are_read_and_refused_by_name),
        cmocka_unit_test(regions_must_be_of_the_right_size),
        cmocka_unit_test(cages_must_lie_on_the_board),
        cmocka_unit_test(a_copy_has_everything),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
