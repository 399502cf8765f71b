/* The calls on lists of handles against the calls for one puzzle, on one thread and on several. */
#include <string.h>

#include "test.h"

enum { COUNT = 48, SEED = 5, LIMIT = 7 };

static nf_context *context;
static nf_puzzle *puzzles[COUNT];
static const nf_puzzle *const *const list = (const nf_puzzle *const *)puzzles;
static uint8_t answers[COUNT * NF_MAX_CELLS], solutions[COUNT * NF_MAX_CELLS], codes[COUNT];

static size_t cell_count(const nf_puzzle *puzzle) {
    return (size_t)nf_puzzle_size(puzzle) * (size_t)nf_puzzle_size(puzzle);
}

/* Spoils some of the puzzles, so that the list has every verdict and every optional part. */
static void vary(nf_puzzle *puzzle, const uint8_t *solution, size_t way) {
    uint8_t cells[NF_MAX_CELLS];
    uint32_t masks[NF_MAX_CELLS];
    size_t count = cell_count(puzzle);
    memcpy(cells, way == 1 ? solution : nf_puzzle_givens(puzzle), count);
    if (way == 2)
        cells[0] = cells[1] = 1;
    if (way == 3)
        memset(cells, 0, count / 2);
    assert_ok(nf_puzzle_set_givens(context, puzzle, cells, count));
    if (way == 4)
        assert_ok(nf_puzzle_set_state(context, puzzle, solution, count));
    if (way == 5) {
        for (size_t cell = 0; cell < count; cell++)
            masks[cell] = (1u << nf_puzzle_size(puzzle)) - 1;
        masks[(const uint8_t *)memchr(cells, 0, count) - cells] = 1;
        assert_ok(nf_puzzle_set_candidates(context, puzzle, masks, count));
    }
}

static int set_up(void **state) {
    static const char *const shapes[][2] = {{"9", ""},       {"4", ""}, {"6", "killer"},
                                            {"6", "jigsaw"}, {"9", ""}, {"6", "diagonal"}};
    context = nf_context_new();
    assert_ok(nf_set_option(context, NF_OPTION_THREADS, *(const unsigned *)*state));
    nf_recipe *recipe = nf_recipe_new();
    uint8_t *answer = answers;
    for (size_t i = 0; i < COUNT; answer += cell_count(puzzles[i++])) {
        const char *const *shape = shapes[i % 6];
        nf_verdict verdict;
        puzzles[i] = nf_puzzle_new();
        assert_ok(nf_recipe_set_text(context, recipe, "size", shape[0], 1));
        assert_ok(nf_recipe_set_text(context, recipe, "rules", shape[1], strlen(shape[1])));
        assert_ok(
            nf_generate(context, recipe, i, puzzles[i], answer, NF_MAX_CELLS, NULL, &verdict));
        vary(puzzles[i], answer, i / 6);
    }
    nf_recipe_free(recipe);
    memset(codes, 0xff, sizeof codes);
    memset(solutions, 0xff, sizeof solutions);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT; i++)
        nf_puzzle_free(puzzles[i]);
    nf_context_free(context);
    return 0;
}

TEST(validating_and_verifying_agree) {
    uint8_t correct[COUNT];
    assert_ok(nf_validate_puzzles(context, list, COUNT, codes));
    assert_ok(nf_verify_puzzles(context, list, answers, COUNT, correct));
    assert_true(memchr(codes, 0, COUNT) && memchr(correct, 0, COUNT) && memchr(correct, 1, COUNT));
    for (size_t i = 0, at = 0; i < COUNT; at += cell_count(list[i++])) {
        const nf_fault *fault;
        assert_ok(nf_validate(context, list[i], &fault));
        assert_int_equal(codes[i], !fault);
        assert_ok(nf_verify(context, list[i], answers + at, cell_count(list[i]), &fault));
        assert_int_equal(correct[i], !fault);
    }
}

TEST(solving_agrees) {
    uint8_t verdicts_alone[COUNT], solution[NF_MAX_CELLS];
    assert_ok(nf_solve_puzzles(context, list, COUNT, solutions, codes));
    assert_ok(nf_solve_puzzles(context, list, COUNT, NULL, verdicts_alone));
    assert_memory_equal(codes, verdicts_alone, COUNT);
    assert_true(memchr(codes, NF_UNIQUE, COUNT) && memchr(codes, NF_MULTIPLE, COUNT) &&
                memchr(codes, NF_UNSOLVABLE, COUNT) && memchr(codes, NF_INVALID, COUNT));
    for (size_t i = 0, at = 0; i < COUNT; at += cell_count(list[i++])) {
        nf_verdict verdict;
        assert_ok(nf_solve(context, list[i], solution, sizeof solution, &verdict));
        assert_int_equal(codes[i], verdict);
        assert_memory_equal(solutions + at, solution, cell_count(list[i]));
    }
}

TEST(counting_and_rating_agree) {
    uint64_t counts[COUNT], count;
    nf_rating ratings[COUNT], rating;
    assert_ok(nf_count_puzzles(context, list, COUNT, LIMIT, counts, codes));
    assert_ok(nf_rate_puzzles(context, list, COUNT, ratings));
    for (size_t i = 0; i < COUNT; i++) {
        nf_verdict verdict;
        assert_ok(nf_count(context, list[i], LIMIT, &count, &verdict));
        assert_int_equal(counts[i], count);
        assert_int_equal(codes[i], verdict);
        assert_ok(nf_rate(context, list[i], &rating));
        assert_memory_equal(&ratings[i], &rating, sizeof rating);
    }
}

TEST(minimizing_agrees) {
    nf_buffer *expected = nf_buffer_new(), *found = nf_buffer_new();
    nf_puzzle *copy = nf_puzzle_new();
    nf_verdict verdicts[COUNT];
    for (size_t i = 0; i < COUNT; i++) {
        assert_ok(nf_puzzle_copy(copy, list[i]));
        assert_ok(nf_minimize(context, copy, NF_SYMMETRY_MIRROR, SEED, &verdicts[i]));
        assert_ok(nf_write_line(context, copy, expected));
    }
    assert_ok(nf_minimize_puzzles(context, puzzles, COUNT, NF_SYMMETRY_MIRROR, SEED, codes));
    for (size_t i = 0; i < COUNT; i++) {
        assert_int_equal(codes[i], verdicts[i]);
        assert_ok(nf_write_line(context, list[i], found));
    }
    assert_string_equal(nf_buffer_text(found), nf_buffer_text(expected));
    nf_puzzle_free(copy);
    nf_buffer_free(expected);
    nf_buffer_free(found);
}

TEST(a_cancel_leaves_every_puzzle_undecided) {
    static const uint8_t zeros[COUNT * 16];
    nf_cancel(context);
    assert_ok(nf_solve_puzzles(context, list, COUNT, solutions, codes));
    assert_memory_equal(codes, zeros, COUNT);
    assert_memory_equal(solutions, zeros, sizeof zeros);
}

TEST(an_error_names_its_puzzle) {
    assert_ok(nf_solve_puzzles(context, NULL, 0, NULL, NULL));
    const nf_puzzle *const holed[] = {list[0], NULL};
    assert_int_equal(nf_validate_puzzles(context, holed, 2, codes), NF_ERROR_ARGUMENT);
    assert_string_equal(nf_error_message(context), "puzzle 1 (counting from 0) is NULL");

    answers[81] = 5; /* the second puzzle is a 4x4 */
    assert_int_equal(nf_verify_puzzles(context, list, answers, COUNT, codes), NF_ERROR_ARGUMENT);
    assert_memory_equal(nf_error_message(context), "puzzle 1 ", 9);

    assert_ok(nf_set_option(context, NF_OPTION_ALGORITHM, NF_ALGORITHM_CANDIDATES));
    assert_int_equal(nf_solve_puzzles(context, list + 1, 3, NULL, codes), NF_ERROR_UNSUPPORTED);
    assert_memory_equal(nf_error_message(context), "puzzle 1 ", 9);
}

#define ON(threads, test)                                                                          \
    cmocka_unit_test_prestate_setup_teardown(test, set_up, tear_down, &(unsigned){threads})
#define ON_ONE_AND_THREE_THREADS(test) ON(1, test), ON(3, test)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_ONE_AND_THREE_THREADS(validating_and_verifying_agree),
        ON_ONE_AND_THREE_THREADS(solving_agrees),
        ON_ONE_AND_THREE_THREADS(counting_and_rating_agree),
        ON_ONE_AND_THREE_THREADS(minimizing_agrees),
        ON_ONE_AND_THREE_THREADS(a_cancel_leaves_every_puzzle_undecided),
        ON_ONE_AND_THREE_THREADS(an_error_names_its_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
