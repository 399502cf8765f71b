/* Settings by name against settings by number. */
#include <string.h>

#include "test.h"

static void assert_same_recipe(const nf_recipe *recipe, const nf_recipe *other) {
    for (nf_setting setting = NF_SETTING_SEED; setting <= NF_SETTING_FULL; setting++)
        assert_int_equal(nf_recipe_get(recipe, setting), nf_recipe_get(other, setting));
}

TEST(text_sets_what_numbers_would) {
    static const struct {
        const char *name, *text;
        nf_setting setting;
        uint64_t value, next_value; /* the second is for the setting after, if not 0 */
    } cases[] = {
        {"seed", "2027-01-01", NF_SETTING_SEED, 86665344631308, 0},
        {"seed", "18446744073709551615", NF_SETTING_SEED, UINT64_MAX, 0},
        {"Size", " 6 ", NF_SETTING_SIZE, 6, 0},
        {"box", "3X2", NF_SETTING_BOX_ROWS, 3, 2},
        {"rules", "killer,diagonal", NF_SETTING_RULES, NF_RULE_KILLER | NF_RULE_DIAGONAL, 0},
        {"symmetry", "Rotate 180", NF_SETTING_SYMMETRY, NF_SYMMETRY_ROTATE180, 0},
        {"clues", "30", NF_SETTING_MIN_CLUES, 30, 30},
        {"clues", "24-28", NF_SETTING_MIN_CLUES, 24, 28},
        {"clues", "24-", NF_SETTING_MIN_CLUES, 24, 0},
        {"clues", "-28", NF_SETTING_MIN_CLUES, 0, 28},
        {"level", "Hard", NF_SETTING_LEVEL, NF_LEVEL_HARD, 0},
        {"min", "7.20", NF_SETTING_MIN_RATING, 72, 0},
        {"max", "4", NF_SETTING_MAX_RATING, 40, 0},
        {"technique", "X Wing", NF_SETTING_TECHNIQUES, 1 << NF_TECHNIQUE_X_WING, 0},
        {"full", "true", NF_SETTING_FULL, 1, 0},
        {"full", "False", NF_SETTING_FULL, 0, 0},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        nf_recipe *named = nf_recipe_new(), *numbered = nf_recipe_new();
        assert_ok(
            nf_recipe_set_text(NULL, named, cases[i].name, cases[i].text, strlen(cases[i].text)));
        assert_ok(nf_recipe_set(NULL, numbered, cases[i].setting, cases[i].value));
        if (cases[i].next_value)
            assert_ok(nf_recipe_set(NULL, numbered, cases[i].setting + 1, cases[i].next_value));
        assert_same_recipe(named, numbered);
        nf_recipe_free(named);
        nf_recipe_free(numbered);
    }
}

TEST(bad_text_is_named_and_changes_nothing) {
    static const char *const cases[][3] = {
        {"colour", "red", "unknown setting 'colour'"},
        {"seed", "18446744073709551616", "seed must be a whole number"},
        {"seed", "-1", "not '-1'"},
        {"size", "26", "from 4 to 25"},
        {"box", "3x", "rows and columns"},
        {"box", "3x0", "rows and columns"},
        {"rules", "samurai", "samurai"},
        {"symmetry", "spiral", "one of none, rotate180"},
        {"clues", "", "a range such as"},
        {"clues", "-", "a range such as"},
        {"clues", "24-0", "a range such as"},
        {"clues", "24-28-30", "a range such as"},
        {"level", "tricky", "one of easy, medium"},
        {"level", "easy,", "one of easy, medium"},
        {"level", "easy:0,hard", "weight must be a whole number"},
        {"level", "easy:0.5", "weight must be a whole number"},
        {"min", "7.25", "at most one decimal"},
        {"min", "7,2", "at most one decimal"},
        {"min", "20.1", "ends at 20.0"},
        {"max", "0.0", "no puzzle is rated 0.0"},
        {"technique", "guessing", "guessing"},
        {"full", "maybe", "true or false"},
    };
    nf_context *context = nf_context_new();
    nf_recipe *recipe = nf_recipe_new(), *untouched = nf_recipe_new();
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_not_equal(
            nf_recipe_set_text(context, recipe, cases[i][0], cases[i][1], strlen(cases[i][1])),
            NF_OK);
        assert_non_null(strstr(nf_error_message(context), cases[i][2]));
        assert_null(strstr(nf_error_message(context), "--"));
        assert_same_recipe(recipe, untouched);
    }
    nf_recipe_free(recipe);
    nf_recipe_free(untouched);
    nf_context_free(context);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_sets_what_numbers_would),
        cmocka_unit_test(bad_text_is_named_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
