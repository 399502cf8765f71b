#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "twin.h"

enum { MANY = 600 /* enough to fill the widest lanes */ };

struct batch {
    uint8_t boards[MANY][81], solutions[MANY][81], verdicts[MANY];
};

static struct batch *generate(nf_context *context, struct settings settings, uint64_t first,
                              uint64_t stride, size_t count) {
    struct batch *batch = calloc(1, sizeof *batch);
    nf_recipe *recipe = recipe_for(settings);
    assert_ok(nf_generate_many(context, recipe, first, stride, count, batch->boards[0],
                               batch->solutions[0], NULL, batch->verdicts));
    nf_recipe_free(recipe);
    return batch;
}

static void agree_with_twin(struct settings settings, size_t count, size_t compared) {
    nf_context *context = nf_context_new();
    struct batch *batch = generate(context, settings, 0, 1, count);
    for (size_t i = count - compared; i < count; i++) {
        uint8_t puzzle[81], solution[81];
        twin_generate(settings, i, puzzle, solution);
        assert_int_equal(batch->verdicts[i], NF_UNIQUE);
        assert_memory_equal(batch->solutions[i], solution, 81);
        assert_memory_equal(batch->boards[i], puzzle, 81);
    }
    free(batch);
    nf_context_free(context);
}

TEST(minimal_puzzles_follow_the_definition) {
    agree_with_twin((struct settings){.seed = 1}, MANY, 200);
    for (uint64_t symmetry = 1; nf_symmetry_name((nf_symmetry)symmetry); symmetry++)
        agree_with_twin((struct settings){.seed = symmetry, .symmetry = symmetry}, MANY, 20);
}

TEST(clue_ranges_follow_the_definition) {
    static const struct settings requests[] = {
        {.fewest = 30, .most = 45},
        {.fewest = 60},
        {.fewest = 17, .most = 23},
        {.most = 22},
        {.fewest = 31, .most = 31, .symmetry = NF_SYMMETRY_ROTATE180},
        {.fewest = 80, .most = 80, .symmetry = NF_SYMMETRY_ROTATE180},
        {.fewest = 26, .most = 29, .symmetry = NF_SYMMETRY_ROTATE90},
        {.fewest = 33, .most = 35, .symmetry = NF_SYMMETRY_DIAGONAL},
        {.most = 24, .symmetry = NF_SYMMETRY_MIRROR},
    };
    for (size_t i = 0; i < LENGTH(requests); i++)
        agree_with_twin(requests[i], 8, 8);
    agree_with_twin((struct settings){.most = 19}, 2, 2);
}

TEST(grades_follow_the_definition) {
    static const struct settings requests[] = {
        {.ceiling = 12},
        {.ceiling = 10},
        {.ceiling = 12, .fewest = 36, .most = 40, .symmetry = NF_SYMMETRY_ROTATE180},
        {.floor = 15, .ceiling = 23, .most = 24},
        {.floor = 25, .ceiling = 44, .symmetry = NF_SYMMETRY_ROTATE180},
        {.floor = 25, .ceiling = 44, .fewest = 40, .most = 42},
        {.floor = 70},
        {.floor = 26, .ceiling = 42, .techniques = TECHNIQUE(POINTING) | TECHNIQUE(XY_WING)},
    };
    for (size_t i = 0; i < LENGTH(requests); i++)
        agree_with_twin(requests[i], 4, 4);
}

TEST(insisting_on_minimal_follows_the_definition) {
    static const struct settings requests[] = {
        {.minimal = 1, .floor = 25, .ceiling = 44},
        {.minimal = 1, .fewest = 26},
        {.minimal = 1, .most = 22},
        {.minimal = 1, .symmetry = NF_SYMMETRY_ROTATE180},
    };
    for (size_t i = 0; i < LENGTH(requests); i++)
        agree_with_twin(requests[i], 3, 3);
}

TEST(each_index_of_a_mix_gets_the_puzzle_of_its_level) {
    enum { COUNT = 23, FIRST = 2, STRIDE = 3 };
    const char mix[] = "hard:4, Easy : 2,medium:2,easy:2";
    const nf_level turns[] = {NF_LEVEL_HARD, NF_LEVEL_HARD, NF_LEVEL_EASY, NF_LEVEL_MEDIUM,
                              NF_LEVEL_EASY};
    uint8_t boards[COUNT][81], solutions[COUNT][81], ratings[COUNT], verdicts[COUNT];
    nf_context *context = nf_context_new();
    nf_recipe *recipe = nf_recipe_new();
    assert_ok(nf_set_option(context, NF_OPTION_THREADS, 2));
    assert_ok(nf_recipe_set_text(context, recipe, "level", mix, strlen(mix)));
    assert_ok(nf_generate_many(context, recipe, FIRST, STRIDE, COUNT, boards[0], solutions[0],
                               ratings, verdicts));
    for (size_t i = 0; i < COUNT; i++) {
        uint8_t board[81], solution[81], rating, verdict;
        uint64_t index = FIRST + i * STRIDE;
        assert_ok(nf_recipe_set(context, recipe, NF_SETTING_LEVEL, turns[index % LENGTH(turns)]));
        assert_ok(
            nf_generate_many(context, recipe, index, 1, 1, board, solution, &rating, &verdict));
        assert_int_equal(verdicts[i], NF_UNIQUE);
        assert_int_equal(ratings[i], rating);
        assert_memory_equal(boards[i], board, 81);
        assert_memory_equal(solutions[i], solution, 81);
    }
    nf_recipe_free(recipe);
    nf_context_free(context);
}

TEST(kernels_threads_and_shards_change_nothing) {
    const struct settings settings = {.seed = 3, .most = 25};
    nf_context *context = nf_context_new();
    struct batch *whole = generate(context, settings, 0, 1, MANY);
    for (nf_kernel kernel = NF_KERNEL_PORTABLE; nf_kernel_name(kernel); kernel++) {
        if (nf_set_option(context, NF_OPTION_KERNEL, kernel) != NF_OK)
            continue;
        assert_ok(nf_set_option(context, NF_OPTION_THREADS, 4 - kernel));
        struct batch *again = generate(context, settings, 0, 1, MANY);
        assert_memory_equal(again, whole, sizeof *whole);
        free(again);
    }
    struct batch *shard = generate(context, settings, 2, 7, 50);
    for (size_t i = 0; i < 50; i++)
        assert_memory_equal(shard->boards[i], whole->boards[2 + 7 * i], 81);
    free(shard);
    free(whole);
    nf_context_free(context);
}

/* Checks all that was asked for, with the public solver and rater. */
static void check_puzzle(nf_context *context, struct settings settings, const nf_puzzle *puzzle,
                         const uint8_t *solution, int er) {
    int size = nf_puzzle_size(puzzle), cells = size * size;
    const uint8_t *givens = nf_puzzle_givens(puzzle);
    assert_int_equal(size, settings.size ? settings.size : 9);
    assert_int_equal(nf_puzzle_rules(puzzle), settings.rules);
    assert_in_range(count_givens(givens, cells), settings.fewest,
                    settings.most ? settings.most : NF_MAX_CELLS);
    for (int cell = 0; cell < cells; cell++)
        assert_int_equal(!givens[cell], !givens[image(cell, size, settings.symmetry)]);

    uint8_t solved[NF_MAX_CELLS];
    nf_verdict verdict;
    assert_ok(nf_solve(context, puzzle, solved, sizeof solved, &verdict));
    assert_int_equal(verdict, NF_UNIQUE);
    assert_memory_equal(solved, solution, (size_t)cells);

    nf_rating rating;
    assert_ok(nf_rate(context, puzzle, &rating));
    assert_int_equal(rating.er, er);
    assert_in_range(er, settings.floor, settings.ceiling ? settings.ceiling : NF_RATING_SEARCH);
    assert_true(!settings.level || rating.level == settings.level);
    assert_true(!settings.techniques || (settings.techniques & rating.techniques));
    assert_true(!settings.techniques || settings.level ||
                settings.techniques >> rating.technique & 1);
    assert_true(!settings.full || count_givens(givens, cells) == cells);
}

TEST(puzzles_are_what_was_asked_for) {
    static const struct settings requests[] = {
        {.full = 1},
        {.level = NF_LEVEL_EASY, .symmetry = NF_SYMMETRY_ROTATE180},
        {.level = NF_LEVEL_MEDIUM, .symmetry = NF_SYMMETRY_ROTATE90},
        {.level = NF_LEVEL_HARD, .symmetry = NF_SYMMETRY_FLIP},
        {.level = NF_LEVEL_EXPERT, .fewest = 40, .most = 44},
        {.level = NF_LEVEL_DIABOLICAL, .symmetry = NF_SYMMETRY_DIAGONAL},
        {.floor = 28, .ceiling = 30},
        {.techniques = TECHNIQUE(X_WING)},
        {.techniques = TECHNIQUE(X_WING), .level = NF_LEVEL_EXPERT},
        {.most = 21},
        {.size = 4, .most = 4},
        {.size = 6, .level = NF_LEVEL_MEDIUM, .symmetry = NF_SYMMETRY_MIRROR},
        {.size = 6, .rules = NF_RULE_KILLER},
        {.size = 7, .rules = NF_RULE_JIGSAW, .fewest = 20, .most = 22},
        {.size = 12, .level = NF_LEVEL_EASY},
        {.size = 16, .full = 1},
        {.rules = NF_RULE_DIAGONAL, .symmetry = NF_SYMMETRY_ROTATE180},
    };
    nf_context *context = nf_context_new();
    nf_puzzle *puzzle = nf_puzzle_new();
    for (size_t i = 0; i < LENGTH(requests) * 3; i++) {
        nf_recipe *recipe = recipe_for(requests[i / 3]);
        uint8_t solution[NF_MAX_CELLS];
        int er;
        nf_verdict verdict;
        assert_ok(
            nf_generate(context, recipe, i, puzzle, solution, sizeof solution, &er, &verdict));
        assert_int_equal(verdict, NF_UNIQUE);
        check_puzzle(context, requests[i / 3], puzzle, solution, er);
        nf_recipe_free(recipe);
    }
    nf_puzzle_free(puzzle);
    nf_context_free(context);
}

TEST(handles_get_their_own_cages) {
    const struct settings settings = {.size = 6, .rules = NF_RULE_KILLER};
    nf_context *context = nf_context_new();
    nf_recipe *recipe = recipe_for(settings);
    nf_puzzle *puzzles[] = {nf_puzzle_new(), nf_puzzle_new(), nf_puzzle_new()};
    uint8_t boards[3][36], solutions[3][36], ratings[3], verdicts[3];
    assert_int_equal(nf_generate_many(context, recipe, 0, 1, 3, boards[0], NULL, NULL, verdicts),
                     NF_ERROR_UNSUPPORTED);
    assert_ok(nf_set_option(context, NF_OPTION_THREADS, 2));
    assert_ok(
        nf_generate_puzzles(context, recipe, 0, 1, 3, puzzles, solutions[0], ratings, verdicts));
    for (size_t i = 0; i < LENGTH(puzzles); i++) {
        check_puzzle(context, settings, puzzles[i], solutions[i], ratings[i]);
        nf_puzzle_free(puzzles[i]);
    }
    nf_recipe_free(recipe);
    nf_context_free(context);
}

/* Counts the rectangles of just two digits that lie in one band, or else in one stack. */
static int count_rectangles(const uint8_t *grid, int apart, int step) {
    int count = 0;
    for (int line = 0; line < 9; line++) {
        const uint8_t *a = grid + line * apart, *b = grid + (line / 3 * 3 + (line + 1) % 3) * apart;
        for (int i = 0; i < 9 * step; i += step)
            for (int j = 0; j < i; j += step)
                count += a[i] == b[j] && a[j] == b[i];
    }
    return count;
}

/* Over all grids there are 5.79 each way, with a spread that makes the mean of 6,000 good to 0.04.
 */
TEST(grids_are_not_visibly_biased) {
    nf_context *context = nf_context_new();
    int across = 0, down = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        struct batch *batch =
            generate(context, (struct settings){.seed = seed, .full = 1}, 0, 1, MANY);
        for (size_t i = 0; i < MANY; i++) {
            across += count_rectangles(batch->boards[i], 9, 1);
            down += count_rectangles(batch->boards[i], 1, 9);
        }
        free(batch);
    }
    assert_in_range(across * 10 / MANY, 567, 591);
    assert_in_range(down * 10 / MANY, 567, 591);
    nf_context_free(context);
}

static bool stop_at_third_poll(void *polls) {
    return ++*(int *)polls == 3;
}

TEST(a_hopeless_search_obeys_budgets_and_cancels) {
    static const struct batch nothing;
    const struct settings settings = {.fewest = 17, .most = 17};
    nf_context *context = nf_context_new();
    assert_ok(nf_set_option(context, NF_OPTION_BUDGET, 10000));
    struct batch *batch = generate(context, settings, 0, 1, 3);
    assert_memory_equal(batch, &nothing, sizeof nothing);
    assert_in_range(nf_get_counter(context, NF_COUNTER_WORK), 30000, 31000);
    free(batch);

    int polls = 0;
    assert_ok(nf_set_option(context, NF_OPTION_BUDGET, 0));
    nf_set_poll(context, stop_at_third_poll, &polls);
    batch = generate(context, settings, 0, 1, MANY);
    assert_memory_equal(batch, &nothing, sizeof nothing);
    free(batch);
    nf_context_free(context);
}

TEST(a_budget_never_changes_a_puzzle) {
    const struct settings settings = {.level = NF_LEVEL_HARD, .most = 24};
    nf_context *context = nf_context_new();
    struct batch *expected = generate(context, settings, 0, 1, 8);
    int made = 0, missed = 0;
    for (uint64_t budget = 1; budget < 30000; budget += budget / 2 + 1) {
        assert_ok(nf_set_option(context, NF_OPTION_BUDGET, budget));
        struct batch *batch = generate(context, settings, 0, 1, 8);
        for (size_t i = 0; i < 8; i++) {
            bool decided = batch->verdicts[i] == NF_UNIQUE;
            assert_memory_equal(batch->boards[i], expected->boards[decided ? i : 8], 81);
            made += decided;
            missed += !decided;
        }
        free(batch);
    }
    assert_true(made > 0 && missed > 0);
    free(expected);
    nf_context_free(context);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(minimal_puzzles_follow_the_definition),
        cmocka_unit_test(clue_ranges_follow_the_definition),
        cmocka_unit_test(insisting_on_minimal_follows_the_definition),
        cmocka_unit_test(each_index_of_a_mix_gets_the_puzzle_of_its_level),
        cmocka_unit_test(grades_follow_the_definition),
        cmocka_unit_test(kernels_threads_and_shards_change_nothing),
        cmocka_unit_test(puzzles_are_what_was_asked_for),
        cmocka_unit_test(handles_get_their_own_cages),
        cmocka_unit_test(grids_are_not_visibly_biased),
        cmocka_unit_test(a_hopeless_search_obeys_budgets_and_cancels),
        cmocka_unit_test(a_budget_never_changes_a_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
