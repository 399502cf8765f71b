/* Generating every size and rule. */
#include <string.h>

#include "backtracker.h"
#include "generate/variants/fill.h"

#include "fixture.h" /* last, or its names would be shadowed */

static uint8_t solution[NF_MAX_CELLS];

static nf_status generate(int size, uint32_t rules, uint64_t seed) {
    nf_recipe *recipe = nf_recipe_new();
    nf_verdict verdict = NF_UNDECIDED;
    assert_ok(nf_recipe_set(context, recipe, NF_SETTING_SIZE, (uint64_t)size));
    assert_ok(nf_recipe_set(context, recipe, NF_SETTING_RULES, rules));
    assert_ok(nf_recipe_set(context, recipe, NF_SETTING_SEED, seed));
    nf_status status =
        nf_generate(context, recipe, 0, puzzle, solution, NF_MAX_CELLS, NULL, &verdict);
    assert_true(status != NF_OK || verdict == NF_UNIQUE);
    nf_recipe_free(recipe);
    return status;
}

/* Clears the label of every cell joined to `cell` by cells that have it. */
static void flood(int *labels, int cell, int label) {
    int size = nf_puzzle_size(puzzle);
    if (cell < 0 || cell >= size * size || labels[cell] != label)
        return;
    labels[cell] = 0;
    flood(labels, cell - size, label);
    flood(labels, cell + size, label);
    flood(labels, cell % size ? cell - 1 : -1, label);
    flood(labels, (cell + 1) % size ? cell + 1 : -1, label);
}

static void assert_pieces(int *labels, size_t count) {
    for (int cell = 0; cell < cells_of(puzzle); cell++)
        assert_true(labels[cell]);
    for (int cell = 0; cell < cells_of(puzzle); cell++) {
        if (labels[cell]) {
            flood(labels, cell, labels[cell]);
            count--;
        }
    }
    assert_int_equal(count, 0);
}

/* Regions and cages are each in one piece, and cover the grid. */
static void check_shapes(void) {
    int labels[NF_MAX_CELLS] = {0};
    if (nf_puzzle_regions(puzzle)) {
        for (int cell = 0; cell < cells_of(puzzle); cell++)
            labels[cell] = 1 + nf_puzzle_regions(puzzle)[cell];
        assert_pieces(labels, (size_t)nf_puzzle_size(puzzle));
    }
    const uint16_t *cells = NULL;
    for (size_t cage = 0; cage < nf_puzzle_cage_count(puzzle); cage++)
        for (size_t i = nf_puzzle_cage(puzzle, cage, NULL, &cells); i-- > 0;)
            labels[cells[i]] = 1 + (int)cage;
    if (cells)
        assert_pieces(labels, nf_puzzle_cage_count(puzzle));
}

static void check_puzzle(uint32_t rules) {
    uint8_t found[NF_MAX_CELLS];
    nf_verdict verdict = NF_UNDECIDED;
    assert_int_equal(nf_puzzle_rules(puzzle), rules);
    assert_ok(nf_solve(context, puzzle, found, sizeof found, &verdict));
    assert_int_equal(verdict, NF_UNIQUE);
    assert_memory_equal(found, solution, (size_t)cells_of(puzzle));
    assert_false(plain_clash(puzzle, solution));
    check_shapes();
}

TEST(every_small_request_is_met_or_cannot_be) {
    static const int SIZES[] = {4, 5, 6, 9};
    int made = 0, refused = 0;
    for (uint32_t rules = 0; rules <= EVERY_RULE; rules++) {
        for (size_t i = 0; i < sizeof SIZES / sizeof *SIZES; i++) {
            int size = SIZES[i];
            struct digest digest;
            if (rules & NF_RULE_WINDOKU && size != 4 && size != 9)
                continue;
            nf_status status = generate(size, rules, rules);
            if (status == NF_OK) {
                made++;
                check_puzzle(rules);
                assert_true(size > 6 || (backtrack(puzzle, 1000000, &digest) && digest.count == 1));
                continue;
            }
            assert_int_equal(status, NF_ERROR_IMPOSSIBLE);
            refused++;
            if (size <= 6 && !(rules & (NF_RULE_JIGSAW | NF_RULE_KILLER))) {
                assert_ok(nf_puzzle_reset(context, puzzle, size, 0, 0));
                assert_ok(nf_puzzle_set_rules(context, puzzle, rules));
                assert_ok(nf_puzzle_set_givens(context, puzzle, (uint8_t[36]){1, 2, 3, 4},
                                               (size_t)cells_of(puzzle)));
                assert_true(backtrack(puzzle, 1000000, &digest) && digest.count == 0);
            }
        }
    }
    assert_true(made > 80 && refused > 80);
}

TEST(a_refusal_names_the_rules) {
    assert_int_equal(generate(6, NF_RULE_DIAGONAL | NF_RULE_ANTI_KNIGHT | NF_RULE_KILLER, 1),
                     NF_ERROR_IMPOSSIBLE);
    assert_string_equal(nf_error_message(context),
                        "no 6x6 grid can be diagonal and anti-knight with 2x3 boxes");
    assert_int_equal(generate(4, NF_RULE_ANTI_KING | NF_RULE_JIGSAW, 1), NF_ERROR_IMPOSSIBLE);
    assert_string_equal(nf_error_message(context),
                        "no 4x4 grid can be anti-king, whatever its regions");
}

TEST(large_grids_are_made) {
    static const uint32_t REQUESTS[][2] = {
        {11, NF_RULE_JIGSAW}, {12, NF_RULE_KILLER}, {16, NF_RULE_DIAGONAL}, {25, 0}};
    for (size_t i = 0; i < sizeof REQUESTS / sizeof *REQUESTS; i++) {
        assert_ok(generate((int)REQUESTS[i][0], REQUESTS[i][1], 1));
        check_puzzle(REQUESTS[i][1]);
    }
}

TEST(a_killer_of_9x9_needs_no_givens) {
    for (uint64_t seed = 0; seed < 10; seed++) {
        assert_ok(generate(9, NF_RULE_KILLER, seed));
        assert_memory_equal(nf_puzzle_givens(puzzle), (uint8_t[81]){0}, 81);
    }
}

TEST(the_seed_alone_decides) {
    nf_buffer *lines[3];
    for (uint64_t i = 0; i < 3; i++) {
        lines[i] = nf_buffer_new();
        assert_ok(generate(8, NF_RULE_KILLER | NF_RULE_JIGSAW, i % 2));
        assert_ok(nf_write_line(context, puzzle, lines[i]));
    }
    assert_string_equal(nf_buffer_text(lines[0]), nf_buffer_text(lines[2]));
    assert_string_not_equal(nf_buffer_text(lines[0]), nf_buffer_text(lines[1]));
    for (int i = 0; i < 3; i++)
        nf_buffer_free(lines[i]);
}

TEST(a_pattern_fills_what_search_cannot) {
    struct random random = {1};
    enum filling filling = NOT_FILLED;
    random_shape(&random, puzzle, 1, 13,
                 NF_RULE_DIAGONAL | NF_RULE_ANTI_KNIGHT | NF_RULE_ANTI_KING);
    assert_ok(nfi_fill_by_pattern(context, puzzle, &random, &filling));
    assert_int_equal(filling, FILLED);
    assert_null(memchr(nf_puzzle_givens(puzzle), 0, (size_t)cells_of(puzzle)));
    assert_false(plain_clash(puzzle, nf_puzzle_givens(puzzle)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_small_request_is_met_or_cannot_be),
        cmocka_unit_test(a_refusal_names_the_rules),
        cmocka_unit_test(large_grids_are_made),
        cmocka_unit_test(a_killer_of_9x9_needs_no_givens),
        cmocka_unit_test(the_seed_alone_decides),
        cmocka_unit_test(a_pattern_fills_what_search_cannot),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
