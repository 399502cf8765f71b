/* Puzzles for practice on the human ladder, and levels at other sizes and under other rules. */
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "logic/techniques.h"
#include "test.h"

static nf_context *context;
static nf_puzzle *puzzle;
static nf_walk *walk;

/* Takes names and values by turns, up to a NULL. */
static nf_status generate(const char *const *settings) {
    nf_recipe *recipe = nf_recipe_new();
    nf_verdict verdict = NF_UNDECIDED;
    for (; *settings; settings += 2)
        assert_ok(
            nf_recipe_set_text(context, recipe, settings[0], settings[1], strlen(settings[1])));
    nf_status status = nf_generate(context, recipe, 0, puzzle, NULL, 0, NULL, &verdict);
    assert_int_equal(verdict, status == NF_OK ? NF_UNIQUE : NF_UNDECIDED);
    nf_recipe_free(recipe);
    return status;
}

#define GENERATE(...) generate((const char *const[]){__VA_ARGS__, NULL})

static int last_row_of(nf_technique technique) {
    const struct method *rows[METHOD_COUNT];
    int row = nfi_suitable_methods(NF_LADDER_HUMAN, ~(unsigned)NOT_HUMAN, rows) - 1;
    while (row >= 0 && rows[row]->technique != technique)
        row--;
    return row;
}

static int first_row_of(nf_technique technique) {
    const struct method *rows[METHOD_COUNT];
    int count = nfi_suitable_methods(NF_LADDER_HUMAN, ~(unsigned)NOT_HUMAN, rows), row = 0;
    while (row < count && rows[row]->technique != technique)
        row++;
    return row;
}

/* Checks that hints use the technique, and returns whether they use any that comes after it. */
static bool needs_later(nf_technique technique) {
    nf_verdict verdict;
    bool used = false, later = false;
    assert_ok(nf_walk_start(context, walk, puzzle, NF_FROM_GAME, &verdict));
    for (const nf_step *step; nf_walk_next(context, walk, &step) == NF_OK;) {
        used |= step->technique == technique;
        later |= first_row_of(step->technique) > last_row_of(technique);
    }
    if (!used)
        fail_msg("hints do not use %s", nf_technique_name(technique));
    return later;
}

/* Among them are a technique that shares its search, and one that ratings leave out. */
static bool is_tried_by_default(nf_technique technique) {
    return technique <= NF_TECHNIQUE_NAKED_SINGLE || technique == NF_TECHNIQUE_SKYSCRAPER ||
           technique == NF_TECHNIQUE_UNIQUE_RECTANGLE || technique == NF_TECHNIQUE_AIC ||
           technique == NF_TECHNIQUE_ALS_XY_WING;
}

/* NINEFOLD_ALL_TECHNIQUES=1 takes in the rest, some of which are rare. */
TEST(each_classic_technique_of_the_human_ladder_can_be_practised) {
    const struct method *rows[METHOD_COUNT];
    struct technique_set done = {{0}};
    int count = nfi_suitable_methods(NF_LADDER_HUMAN, CLASSIC | ONE_SOLUTION, rows);
    for (int i = 0; i < count; i++) {
        nf_technique technique = rows[i]->technique;
        const char *name = nf_technique_name(technique);
        if (has_technique(done, technique) ||
            (!is_tried_by_default(technique) && !getenv("NINEFOLD_ALL_TECHNIQUES")))
            continue;
        add_technique(&done, technique);
        assert_ok(GENERATE("technique", name, "ladder", "human"));
        assert_false(needs_later(technique));
    }
    assert_true(done.words[1] != 0); /* Some have numbers from 64 up. */
}

TEST(practice_goes_with_other_rules_and_with_a_level) {
    nf_rating rating;
    assert_ok(GENERATE("ladder", "human", "technique", "law-of-leftovers", "rules", "jigsaw"));
    assert_false(needs_later(NF_TECHNIQUE_LAW_OF_LEFTOVERS));
    assert_ok(GENERATE("ladder", "human", "technique", "skyscraper", "level", "diabolical"));
    needs_later(NF_TECHNIQUE_SKYSCRAPER);
    assert_ok(nf_rate(context, puzzle, &rating));
    assert_int_equal(rating.level, NF_LEVEL_DIABOLICAL);
}

static void assert_refused(nf_status status, const char *reason) {
    assert_int_equal(status, NF_ERROR_IMPOSSIBLE);
    if (!strstr(nf_error_message(context), reason))
        fail_msg("\"%s\" lacks \"%s\"", nf_error_message(context), reason);
}

TEST(what_cannot_be_had_is_refused_with_the_reason) {
    assert_refused(GENERATE("technique", "skyscraper"), "only on the human ladder");
    assert_refused(GENERATE("technique", "als-chain", "rules", "diagonal"), "on the human ladder");
    assert_refused(GENERATE("technique", "x-cycle", "ladder", "human"), "on the explainer ladder");
    assert_refused(GENERATE("technique", "reveal", "ladder", "human"), "needs reveal");
    assert_refused(GENERATE("technique", "aic", "ladder", "human", "level", "easy"), "at least 7");
    assert_refused(GENERATE("technique", "aic", "ladder", "human", "full", "true"), "solved grid");
    assert_refused(GENERATE("size", "4", "rules", "diagonal", "level", "hard"), "at most 2.3");
    assert_refused(GENERATE("size", "6", "rules", "anti-knight", "level", "expert"), "at most 4.4");
}

TEST(variants_are_made_at_every_level) {
    /* The last is small, since its hardest puzzles take long at 9x9. */
    static const char *const kinds[][2] = {
        {"9", "diagonal"}, {"9", "windoku"}, {"9", "jigsaw"}, {"6", "anti-king"}};
    for (size_t i = 0; i < LENGTH(kinds); i++)
        for (nf_level level = NF_LEVEL_EASY; nf_level_name(level); level++) {
            nf_rating rating;
            assert_ok(
                GENERATE("size", kinds[i][0], "rules", kinds[i][1], "level", nf_level_name(level)));
            assert_ok(nf_rate(context, puzzle, &rating));
            assert_int_equal(rating.level, level);
            assert_int_not_equal(rating.er, NF_RATING_SEARCH);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_classic_technique_of_the_human_ladder_can_be_practised),
        cmocka_unit_test(practice_goes_with_other_rules_and_with_a_level),
        cmocka_unit_test(what_cannot_be_had_is_refused_with_the_reason),
        cmocka_unit_test(variants_are_made_at_every_level),
    };
    context = nf_context_new();
    puzzle = nf_puzzle_new();
    walk = nf_walk_new();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    nf_walk_free(walk);
    nf_puzzle_free(puzzle);
    nf_context_free(context);
    return failed;
}
