/* Minimising and the test for minimality, against one solve for each given. */
#include <string.h>

#include "base/bits.h"
#include "boards.h"
#include "recipes.h"
#include "thermometers.h"

static nf_verdict verdict_of(nf_context *context, const nf_puzzle *puzzle) {
    nf_verdict verdict;
    assert_ok(nf_solve(context, puzzle, NULL, 0, &verdict));
    return verdict;
}

/* The slow twin: one solve for each given. */
static bool plainly_minimal(nf_context *context, const nf_puzzle *puzzle, nf_symmetry symmetry) {
    int size = nf_puzzle_size(puzzle), count = size * size;
    nf_puzzle *sparser = nf_puzzle_new();
    assert_ok(nf_puzzle_copy(sparser, puzzle));
    bool minimal = verdict_of(context, puzzle) == NF_UNIQUE;
    for (int given = 0; given < count && minimal; given++) {
        uint8_t cells[NF_MAX_CELLS];
        memcpy(cells, nf_puzzle_givens(puzzle), (size_t)count);
        if (!cells[given])
            continue;
        for (int turn = 0, cell = given; turn < 4; turn++, cell = image(cell, size, symmetry))
            cells[cell] = 0;
        assert_ok(nf_puzzle_set_givens(context, sparser, cells, (size_t)count));
        minimal = verdict_of(context, sparser) == NF_MULTIPLE;
    }
    nf_puzzle_free(sparser);
    return minimal;
}

/* Asks, minimises and asks again, holding each answer to the twin's. */
static void check_minimizing(nf_context *context, nf_puzzle *puzzle, nf_symmetry symmetry) {
    int count = nf_puzzle_size(puzzle) * nf_puzzle_size(puzzle);
    uint8_t before[NF_MAX_CELLS];
    memcpy(before, nf_puzzle_givens(puzzle), (size_t)count);
    nf_verdict expected = verdict_of(context, puzzle), verdict;
    bool minimal;
    assert_ok(nf_is_minimal(context, puzzle, symmetry, &minimal, &verdict));
    assert_int_equal(verdict, expected);
    assert_int_equal(minimal, plainly_minimal(context, puzzle, symmetry));

    assert_ok(nf_minimize(context, puzzle, symmetry, 5, &verdict));
    assert_int_equal(verdict, expected);
    const uint8_t *after = nf_puzzle_givens(puzzle);
    for (int cell = 0; cell < count; cell++) {
        assert_true(after[cell] == before[cell] || (!after[cell] && expected == NF_UNIQUE));
        assert_true(after[cell] == before[cell] ||
                    !after[image(cell, nf_puzzle_size(puzzle), symmetry)]);
    }
    assert_int_equal(plainly_minimal(context, puzzle, symmetry), expected == NF_UNIQUE);
    assert_ok(nf_is_minimal(context, puzzle, symmetry, &minimal, &verdict));
    assert_int_equal(minimal, expected == NF_UNIQUE);
}

TEST(classic_boards_of_every_verdict) {
    nf_context *context = nf_context_new();
    nf_puzzle *puzzle = nf_puzzle_new();
    struct random random = {1};
    for (int i = 0; i < 120; i++) {
        uint8_t cells[81];
        random_solvable_board(&random, 30 + i % 52, cells);
        if (i % 7 == 0)
            cells[i % 81] = 1;
        assert_ok(nf_puzzle_set_givens(context, puzzle, cells, 81));
        check_minimizing(context, puzzle, (nf_symmetry)(i % 6));
    }
    nf_puzzle_free(puzzle);
    nf_context_free(context);
}

TEST(other_sizes_and_rules) {
    static const struct settings requests[] = {
        {.size = 4, .full = 1},
        {.size = 6, .rules = NF_RULE_KILLER, .fewest = 9},
        {.size = 7, .rules = NF_RULE_JIGSAW, .full = 1},
        {.size = 10, .fewest = 60},
        {.rules = NF_RULE_ANTI_KING, .fewest = 40},
        {.rules = NF_RULE_WINDOKU, .full = 1},
    };
    nf_context *context = nf_context_new();
    nf_puzzle *puzzle = nf_puzzle_new();
    for (size_t i = 0; i < 2 * LENGTH(requests); i++) {
        nf_recipe *recipe = recipe_for(requests[i / 2]);
        nf_verdict verdict;
        assert_ok(nf_generate(context, recipe, i, puzzle, NULL, 0, NULL, &verdict));
        check_minimizing(context, puzzle, (nf_symmetry)(i % 2));
        nf_recipe_free(recipe);
    }
    nf_puzzle_free(puzzle);
    nf_context_free(context);
}

/* From a full 16x16 the trials grow slow enough to be shared out, while many are still spare. */
TEST(threads_remove_the_same_givens_and_count_them) {
    nf_recipe *recipe = recipe_for((struct settings){.size = 16, .full = 1});
    nf_puzzle *puzzles[2] = {nf_puzzle_new(), nf_puzzle_new()};
    for (uint64_t i = 0; i < 4; i++) {
        nf_context *context = nf_context_new();
        nf_puzzle *puzzle = puzzles[i % 2];
        nf_verdict verdict;
        assert_ok(nf_generate(context, recipe, i / 2, puzzle, NULL, 0, NULL, &verdict));
        assert_ok(nf_set_option(context, NF_OPTION_THREADS, i % 2 ? 4 : 1));
        assert_ok(nf_minimize(context, puzzle, (nf_symmetry)(i / 2), 0, &verdict));
        assert_int_equal(verdict, NF_UNIQUE);
        assert_int_equal(nf_get_counter(context, NF_COUNTER_GIVENS_TRIED), 256);
        assert_int_equal(nf_get_counter(context, NF_COUNTER_GIVENS_REMOVED),
                         256 - count_givens(nf_puzzle_givens(puzzle), 256));
        if (i % 2)
            assert_memory_equal(nf_puzzle_givens(puzzle), nf_puzzle_givens(puzzles[0]), 256);
        nf_context_free(context);
    }
    nf_puzzle_free(puzzles[0]);
    nf_puzzle_free(puzzles[1]);
    nf_recipe_free(recipe);
}

TEST(candidates_count_and_the_state_is_dropped) {
    nf_context *context = nf_context_new();
    nf_puzzle *puzzle = nf_puzzle_new();
    uint8_t grid[81];
    uint32_t masks[81];
    random_solved_grid(&(struct random){2}, grid);
    for (int cell = 0; cell < 81; cell++)
        masks[cell] = value_bit(grid[cell]) | value_bit(1 + cell * 7 % 9) | value_bit(1 + cell / 9);
    assert_ok(nf_puzzle_set_givens(context, puzzle, grid, 81));
    assert_ok(nf_puzzle_set_state(context, puzzle, grid, 81));
    assert_ok(nf_puzzle_set_candidates(context, puzzle, masks, 81));
    check_minimizing(context, puzzle, NF_SYMMETRY_NONE);
    assert_true(count_givens(nf_puzzle_givens(puzzle), 81) < 17);
    assert_null(nf_puzzle_state(puzzle));
    nf_puzzle_free(puzzle);
    nf_context_free(context);
}

TEST(bulk_calls_agree_with_single_ones) {
    enum { COUNT = 700 };
    static uint8_t boards[COUNT][81], minimized[COUNT][81], verdicts[COUNT], minimal[COUNT];
    nf_context *context = nf_context_new();
    nf_puzzle *puzzle = nf_puzzle_new();
    struct random random = {3};
    for (int i = 0; i < COUNT; i++)
        random_solvable_board(&random, 40 + i % 42, boards[i]);
    memcpy(minimized, boards, sizeof boards);
    assert_ok(nf_set_option(context, NF_OPTION_ANY, 1)); /* which must not hide a second solution */
    assert_ok(nf_minimize_many(context, NULL, minimized[0], COUNT, NF_SYMMETRY_NONE, 9,
                               minimized[0], verdicts));
    assert_ok(nf_set_option(context, NF_OPTION_THREADS, 3));
    assert_ok(nf_is_minimal_many(context, NULL, minimized[0], COUNT, NF_SYMMETRY_NONE, minimal,
                                 verdicts));
    for (int i = 0; i < COUNT; i++) {
        nf_verdict verdict;
        assert_ok(nf_puzzle_set_givens(context, puzzle, boards[i], 81));
        assert_ok(nf_minimize(context, puzzle, NF_SYMMETRY_NONE, 9, &verdict));
        assert_in_range(verdict, NF_UNIQUE, NF_MULTIPLE);
        assert_int_equal(verdict, verdicts[i]);
        assert_int_equal(minimal[i], verdict == NF_UNIQUE);
        assert_memory_equal(nf_puzzle_givens(puzzle), minimized[i], 81);
    }
    boards[5][10] = 10;
    assert_int_equal(
        nf_is_minimal_many(context, NULL, boards[0], COUNT, NF_SYMMETRY_NONE, minimal, verdicts),
        NF_ERROR_ARGUMENT);
    nf_puzzle_free(puzzle);
    nf_context_free(context);
}

TEST(puzzles_generated_on_several_threads_are_minimal) {
    enum { COUNT = 1000 };
    static uint8_t boards[COUNT * 81], verdicts[COUNT], minimal[COUNT];
    nf_context *context = nf_context_new();
    nf_recipe *recipe = recipe_for((struct settings){.symmetry = NF_SYMMETRY_FLIP});
    assert_ok(nf_set_option(context, NF_OPTION_THREADS, 3));
    assert_ok(nf_generate_many(context, recipe, 0, 1, COUNT, boards, NULL, NULL, verdicts));
    assert_ok(
        nf_is_minimal_many(context, NULL, boards, COUNT, NF_SYMMETRY_FLIP, minimal, verdicts));
    assert_null(memchr(minimal, 0, COUNT));
    nf_recipe_free(recipe);
    nf_context_free(context);
}

TEST(a_spent_budget_leaves_one_solution) {
    nf_context *context = nf_context_new(), *judge = nf_context_new();
    nf_puzzle *puzzle = nf_puzzle_new();
    uint8_t grid[81];
    random_solved_grid(&(struct random){4}, grid);
    nf_verdict verdict = NF_UNDECIDED;
    uint64_t budget = 0;
    while (verdict == NF_UNDECIDED) {
        assert_ok(nf_set_option(context, NF_OPTION_BUDGET, ++budget));
        assert_ok(nf_puzzle_set_givens(context, puzzle, grid, 81));
        assert_ok(nf_minimize(context, puzzle, NF_SYMMETRY_ROTATE180, 0, &verdict));
        assert_int_equal(verdict_of(judge, puzzle), NF_UNIQUE);
    }
    assert_true(budget > 1 && plainly_minimal(judge, puzzle, NF_SYMMETRY_ROTATE180));
    nf_puzzle_free(puzzle);
    nf_context_free(judge);
    nf_context_free(context);
}

TEST(a_thermometer_takes_the_place_of_givens) {
    nf_context *context = nf_context_new();
    nf_puzzle *puzzle = nf_puzzle_new();
    uint8_t grid[81], minimized[81], verdict;
    board_from_text(
        "123456789456789123789123456214365897365897214897214365531642978642978531978531642", grid);
    add_thermometer(puzzle, (uint16_t[]){0, 1, 2, 3, 4, 5, 6, 7, 8}, 9);
    assert_ok(nf_puzzle_set_givens(context, puzzle, grid, 81));
    check_minimizing(context, puzzle, NF_SYMMETRY_NONE);
    assert_int_equal(count_givens(nf_puzzle_givens(puzzle), 9), 0);
    assert_ok(nf_minimize_many(context, puzzle, grid, 1, NF_SYMMETRY_NONE, 5, minimized, &verdict));
    assert_memory_equal(minimized, nf_puzzle_givens(puzzle), 81);
    assert_ok(nf_puzzle_set_rules(context, puzzle, 0));
    assert_int_equal(verdict_of(context, puzzle), NF_MULTIPLE);
    nf_puzzle_free(puzzle);
    nf_context_free(context);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classic_boards_of_every_verdict),
        cmocka_unit_test(other_sizes_and_rules),
        cmocka_unit_test(threads_remove_the_same_givens_and_count_them),
        cmocka_unit_test(candidates_count_and_the_state_is_dropped),
        cmocka_unit_test(bulk_calls_agree_with_single_ones),
        cmocka_unit_test(puzzles_generated_on_several_threads_are_minimal),
        cmocka_unit_test(a_spent_budget_leaves_one_solution),
        cmocka_unit_test(a_thermometer_takes_the_place_of_givens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
