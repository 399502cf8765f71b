#include <string.h>

#include "base/bits.h"
#include "recipes.h"

TEST(settings_read_back) {
    nf_recipe *recipe = recipe_for((struct settings){.seed = UINT64_MAX, .most = 30});
    assert_int_equal(nf_recipe_get(recipe, NF_SETTING_SEED), UINT64_MAX);
    assert_int_equal(nf_recipe_get(recipe, NF_SETTING_MAX_CLUES), 30);
    assert_int_equal(nf_recipe_get(recipe, NF_SETTING_LEVEL), 0);
    assert_int_equal(nf_recipe_get(recipe, (nf_setting)99), 0);
    nf_recipe_free(recipe);
}

TEST(a_value_out_of_range_is_refused_and_changes_nothing) {
    nf_context *context = nf_context_new();
    nf_recipe *recipe = nf_recipe_new();
    for (nf_setting setting = NF_SETTING_SIZE; setting <= NF_SETTING_FULL + 1; setting++) {
        assert_int_equal(nf_recipe_set(context, recipe, setting, UINT64_C(1) << 41 | 2),
                         NF_ERROR_ARGUMENT);
        assert_int_equal(nf_recipe_get(recipe, setting), 0);
    }
    assert_int_equal(nf_recipe_set(context, NULL, NF_SETTING_SEED, 1), NF_ERROR_ARGUMENT);
    nf_recipe_free(recipe);
    nf_context_free(context);
}

TEST(impossible_requests_are_refused_with_the_reason) {
    static const struct {
        struct settings settings;
        const char *reason;
    } cases[] = {
        {{.most = 16}, "at least 17 clues, not 16"},
        {{.size = 4, .most = 3}, "at least 4 clues"},
        {{.size = 4, .level = NF_LEVEL_EXPERT}, "from 4.5 to 6.9"},
        {{.size = 6, .most = 7}, "at least 8 clues"},
        {{.techniques = TECHNIQUE(DIRECT_CLAIMING)}, "needs direct-claiming"},
        {{.size = 16, .most = 14}, "at least 15 clues"},
        {{.fewest = 82}, "no room for 82"},
        {{.fewest = 30, .most = 25}, "30"},
        {{.fewest = 26, .most = 27, .symmetry = NF_SYMMETRY_ROTATE90}, "rotate90"},
        {{.size = 6, .fewest = 15, .most = 15, .symmetry = NF_SYMMETRY_MIRROR}, "mirror"},
        {{.level = NF_LEVEL_EASY, .techniques = TECHNIQUE(X_WING)}, "x-wing rates at least 3.2"},
        {{.level = NF_LEVEL_HARD, .floor = 70}, "hard puzzles rate from 2.5 to 4.4"},
        {{.floor = 50, .ceiling = 40}, "5.0, is above the highest, 4.0"},
        {{.floor = 13, .ceiling = 14}, "from 1.3 to 1.4"},
        {{.floor = 43, .ceiling = 43}, "from 4.3 to 4.3"},
        {{.ceiling = 5}, "to 0.5"},
        {{.floor = 150}, "from 15.0"},
        {{.size = 4, .level = NF_LEVEL_HARD}, "no puzzle of this size"},
        {{.size = 6, .techniques = TECHNIQUE(JELLYFISH)}, "needs jellyfish"},
        {{.techniques = TECHNIQUE(CAGE_COMBINATION)}, "needs cage-combination"},
        {{.fewest = 78, .level = NF_LEVEL_MEDIUM}, "too easy"},
        {{.most = 40, .ceiling = 10}, "at least 1.2"},
        {{.most = 59, .ceiling = 10}, "at least 1.2"},
        {{.rules = NF_RULE_ANTI_KING, .fewest = 76, .level = NF_LEVEL_HARD}, "too easy"},
        {{.fewest = 75, .level = NF_LEVEL_DIABOLICAL}, "7.0 with 75 clues is out of"},
        {{.fewest = 70, .techniques = TECHNIQUE(NISHIO)}, "7.5 with 70 clues is out of"},
        {{.size = 16, .fewest = 250, .level = NF_LEVEL_MEDIUM}, "well under 247"},
        {{.fewest = 76, .level = NF_LEVEL_DIABOLICAL}, "too easy to rate 7.0"},
        {{.size = 16, .most = 20}, "well over 53"},
        {{.size = 16, .most = 20, .rules = NF_RULE_DIAGONAL}, "out of the generator's reach"},
        {{.size = 25, .most = 150}, "out of the generator's reach"},
        {{.most = 17, .symmetry = NF_SYMMETRY_ROTATE180}, "out of the generator's reach"},
        {{.floor = 120}, "12.0 is out of the generator's reach"},
        {{.full = 1, .most = 30}, "solved grid"},
        {{.full = 1, .level = NF_LEVEL_HARD}, "solved grid"},
    };
    nf_context *context = nf_context_new();
    for (size_t i = 0; i < LENGTH(cases); i++) {
        nf_recipe *recipe = recipe_for(cases[i].settings);
        uint8_t board[NF_MAX_CELLS], verdict;
        assert_int_equal(nf_recipe_check(context, recipe), NF_ERROR_IMPOSSIBLE);
        if (!strstr(nf_error_message(context), cases[i].reason))
            fail_msg("\"%s\" lacks \"%s\"", nf_error_message(context), cases[i].reason);
        assert_int_equal(nf_generate_many(context, recipe, 0, 1, 1, board, NULL, NULL, &verdict),
                         NF_ERROR_IMPOSSIBLE);
        nf_recipe_free(recipe);
    }
    nf_context_free(context);
}

TEST(a_large_budget_may_search_beyond_the_usual_reach) {
    nf_context *context = nf_context_new();
    nf_recipe *recipe = recipe_for((struct settings){.floor = 100});
    assert_ok(nf_set_option(context, NF_OPTION_BUDGET, 1000));
    assert_int_equal(nf_recipe_check(context, recipe), NF_ERROR_IMPOSSIBLE);
    assert_ok(nf_set_option(context, NF_OPTION_BUDGET, UINT64_MAX));
    assert_ok(nf_recipe_check(context, recipe));
    nf_recipe_free(recipe);
    nf_context_free(context);
}

/* Each request is at the edge of what the generator finds quickly. It must be met, and one a good
 * deal rarer must still be allowed. */
TEST(what_is_within_reach_is_not_refused) {
    static const struct settings cases[] = {
        {.fewest = 70, .level = NF_LEVEL_EXPERT},
        {.fewest = 60, .level = NF_LEVEL_DIABOLICAL},
        {.size = 6, .fewest = 25, .floor = 15},
        {.fewest = 73, .floor = 15, .rules = NF_RULE_ANTI_KNIGHT},
        {.size = 8, .most = 16},
        {.size = 10, .rules = NF_RULE_ANTI_KNIGHT, .most = 19},
        {.size = 16, .most = 92},
    };
    nf_context *context = nf_context_new();
    nf_puzzle *puzzle = nf_puzzle_new();
    for (size_t i = 0; i < LENGTH(cases); i++) {
        struct settings rarer = cases[i];
        rarer.fewest += rarer.fewest ? 2 : 0;
        rarer.most -= rarer.most / 5;
        nf_recipe *recipe = recipe_for(cases[i]), *rarer_recipe = recipe_for(rarer);
        nf_verdict verdict;
        assert_ok(nf_generate(context, recipe, 0, puzzle, NULL, 0, NULL, &verdict));
        assert_int_equal(verdict, NF_UNIQUE);
        assert_ok(nf_recipe_check(context, rarer_recipe));
        nf_recipe_free(recipe);
        nf_recipe_free(rarer_recipe);
    }
    nf_puzzle_free(puzzle);
    nf_context_free(context);
}

/* The generator made these, in too long a time for a test. They have the fewest blanks that it has
 * reached for their ratings, and even one given more must be allowed. */
TEST(the_fullest_hard_puzzles_that_were_made_are_within_reach) {
    static const char *const made[] = {
        "2..4578394392687157581936429735824611.537.92882.9..57369273518458.62.3973.78.9256",
        ".9.613.7.6..79831.137425698.7.93146.9.1846.37463257189382569741519374826746182953",
        "841679532293854671..6231498984127356127365984635498127.1.586.4..6..4.81.4.8.1..6.",
        "53.46.17..1.3.7564647..53...8173465.35.6..4177645..8.3896.4.735125873946473956281",
    };
    nf_context *context = nf_context_new();
    nf_puzzle *puzzle = nf_puzzle_new();
    for (size_t i = 0; i < LENGTH(made); i++) {
        nf_rating rating;
        assert_ok(nf_parse(context, made[i], strlen(made[i]), puzzle));
        assert_ok(nf_rate(context, puzzle, &rating));
        assert_int_equal(rating.verdict, NF_UNIQUE);
        nf_recipe *recipe =
            recipe_for((struct settings){.fewest = rating.givens + 1, .floor = rating.er});
        assert_ok(nf_recipe_check(context, recipe));
        nf_recipe_free(recipe);
    }
    nf_puzzle_free(puzzle);
    nf_context_free(context);
}

/* Every 4x4 grid is equivalent to one of two. */
TEST(what_is_refused_of_a_4x4_does_not_exist) {
    static const char *const grids[] = {"1234341221434321", "1234341223414123"};
    nf_context *context = nf_context_new();
    nf_puzzle *puzzle = nf_puzzle_new();
    assert_ok(nf_puzzle_reset(context, puzzle, 4, 0, 0));
    int hardest = 0, fewest = 16;
    for (int given = 0; given < 2 << 16; given++) {
        uint8_t cells[16];
        for (int cell = 0; cell < 16; cell++)
            cells[cell] = given >> cell & 1 ? (uint8_t)(grids[given >> 16][cell] - '0') : 0;
        nf_rating rating;
        assert_ok(nf_puzzle_set_givens(context, puzzle, cells, 16));
        assert_ok(nf_rate(context, puzzle, &rating));
        hardest = rating.er > hardest ? rating.er : hardest;
        fewest = rating.verdict == NF_UNIQUE && rating.givens < fewest ? rating.givens : fewest;
    }
    assert_int_equal(fewest, 4);
    for (int floor = hardest; floor <= hardest + 1; floor++) {
        nf_recipe *recipe = recipe_for((struct settings){.size = 4, .floor = (uint64_t)floor});
        assert_int_equal(nf_recipe_check(context, recipe),
                         floor > hardest ? NF_ERROR_IMPOSSIBLE : NF_OK);
        nf_recipe_free(recipe);
    }
    nf_puzzle_free(puzzle);
    nf_context_free(context);
}

TEST(boxes_give_the_size) {
    nf_context *context = nf_context_new();
    nf_recipe *recipe = recipe_for((struct settings){.box_rows = 3, .box_columns = 2});
    nf_puzzle *puzzle = nf_puzzle_new();
    nf_verdict verdict;
    uint8_t solution[35];
    assert_ok(nf_generate(context, recipe, 0, puzzle, NULL, 0, NULL, &verdict));
    assert_int_equal(nf_puzzle_size(puzzle), 6);
    assert_int_equal(nf_puzzle_box_rows(puzzle), 3);
    assert_int_equal(
        nf_generate(context, recipe, 0, puzzle, solution, sizeof solution, NULL, &verdict),
        NF_ERROR_ARGUMENT);
    assert_ok(nf_recipe_set(context, recipe, NF_SETTING_SIZE, 8));
    assert_int_equal(nf_recipe_check(context, recipe), NF_ERROR_ARGUMENT);
    nf_puzzle_free(puzzle);
    nf_recipe_free(recipe);
    nf_context_free(context);
}

TEST(clues_other_than_cages_are_not_generated) {
    nf_context *context = nf_context_new();
    nf_recipe *recipe = nf_recipe_new();
    assert_int_equal(nf_recipe_set(context, recipe, NF_SETTING_RULES, NF_RULE_CLUES),
                     NF_ERROR_ARGUMENT);
    nf_recipe_free(recipe);
    nf_context_free(context);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_read_back),
        cmocka_unit_test(a_value_out_of_range_is_refused_and_changes_nothing),
        cmocka_unit_test(impossible_requests_are_refused_with_the_reason),
        cmocka_unit_test(a_large_budget_may_search_beyond_the_usual_reach),
        cmocka_unit_test(what_is_within_reach_is_not_refused),
        cmocka_unit_test(the_fullest_hard_puzzles_that_were_made_are_within_reach),
        cmocka_unit_test(what_is_refused_of_a_4x4_does_not_exist),
        cmocka_unit_test(boxes_give_the_size),
        cmocka_unit_test(clues_other_than_cages_are_not_generated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
