/* The table of techniques, its two ladders, and lists of every step. */
#include <string.h>

#include "base/bits.h"
#include "logic/techniques.h"
#include "samples.h"
#include "test.h"

#define TEXT(text) text, strlen(text)

static const char HARD[] =
    "4..3.7....38.96...6.....9...2.5.46..........3.6..8..49.8..5..72.....84....1......";

static struct sampler kit;

static void start(const char *text, nf_ladder ladder, nf_origin origin) {
    nf_verdict verdict;
    assert_ok(nf_set_option(kit.context, NF_OPTION_LADDER, ladder));
    assert_ok(nf_parse(kit.context, text, strlen(text), kit.puzzle));
    assert_ok(nf_walk_start(kit.context, kit.walk, kit.puzzle, origin, &verdict));
}

/* What a list reported. It stops the list at `limit` steps. */
struct collected {
    int limit, count;
    nf_technique techniques[4096];
    int deepest_nesting;
};

static bool collect(void *user, const nf_step *step) {
    struct collected *steps = user;
    assert_in_range(steps->count, 0, steps->limit - 1);
    steps->techniques[steps->count++] = step->technique;
    if (step->nesting > steps->deepest_nesting)
        steps->deepest_nesting = step->nesting;
    return steps->count < steps->limit;
}

static struct collected list(const nf_technique *techniques, size_t count, int limit) {
    struct collected steps = {.limit = limit};
    assert_ok(nf_walk_list(kit.context, kit.walk, techniques, count, collect, &steps));
    return steps;
}

TEST(numbers_have_no_gap_and_names_read_back) {
    const struct method *methods[METHOD_COUNT];
    for (int i = nfi_suitable_methods(NF_LADDER_HUMAN, ~0U, methods); i--;) {
        nf_technique technique = methods[i]->technique, read[2];
        const char *name = nf_technique_name(technique);
        size_t count;
        assert_non_null(nf_technique_name(technique - 1));
        assert_ok(nf_parse_technique_list(kit.context, name, strlen(name), read, 2, &count));
        assert_int_equal(count, 1);
        assert_int_equal(read[0], technique);
    }
}

TEST(a_list_of_names_keeps_its_order_and_has_no_repeats) {
    nf_technique read[4] = {0};
    size_t count;
    assert_ok(nf_parse_technique_list(kit.context, TEXT("Swordfish, fish,bug"), read, 3, &count));
    assert_int_equal(count, 4);
    assert_int_equal(read[0], NF_TECHNIQUE_SWORDFISH);
    assert_int_equal(read[1], NF_TECHNIQUE_X_WING);
    assert_int_equal(read[2], NF_TECHNIQUE_JELLYFISH);
    assert_int_equal(read[3], NF_TECHNIQUE_NONE);
    assert_ok(nf_parse_technique_list(kit.context, TEXT("wings"), NULL, 0, &count));
    assert_int_equal(count, 2);
    assert_int_equal(nf_parse_technique_list(kit.context, TEXT("fish,"), read, 4, &count),
                     NF_ERROR_ARGUMENT);
    assert_int_equal(nf_parse_technique_list(kit.context, TEXT("wrong-entry"), read, 4, &count),
                     NF_ERROR_ARGUMENT);
    assert_non_null(strstr(nf_error_message(kit.context), "a group: singles, locked-candidates, "));
}

TEST(the_explainer_ladder_has_the_first_techniques_in_order_of_rating) {
    const struct method *methods[METHOD_COUNT];
    int count = nfi_suitable_methods(NF_LADDER_EXPLAINER, ~0U, methods), rating = 0;
    uint64_t techniques = 0;
    for (int i = 0; i < count; i++) {
        assert_in_range(methods[i]->technique, 1, NF_TECHNIQUE_DYNAMIC_REGION);
        techniques |= UINT64_C(1) << methods[i]->technique;
        if (i && methods[i]->find == methods[i - 1]->find &&
            methods[i]->size == methods[i - 1]->size)
            continue;
        assert_true(methods[i]->lowest >= rating);
        rating = methods[i]->lowest;
    }
    /* All but direct claiming, which between boxes of 3 by 3 comes with direct pointing. */
    assert_int_equal(count_bits(techniques), NF_TECHNIQUE_DYNAMIC_REGION - 1);
}

static int count_methods(nf_ladder ladder, int size) {
    const struct method *methods[METHOD_COUNT];
    unsigned needs_met = NOT_CLASSIC | ONE_SOLUTION | NOTHING_EASIER | needs_met_by(size, 0);
    return nfi_suitable_methods(ladder, needs_met, methods);
}

TEST(a_large_grid_is_rated_without_the_slowest_methods_but_hints_keep_them) {
    int all = count_methods(NF_LADDER_EXPLAINER, 9);
    assert_int_equal(count_methods(NF_LADDER_EXPLAINER, 10), all - 2);
    assert_int_equal(count_methods(NF_LADDER_EXPLAINER, 16), all - 2);
    assert_int_equal(count_methods(NF_LADDER_EXPLAINER, 25), all - 3);
    assert_int_equal(count_methods(NF_LADDER_HUMAN, 25), count_methods(NF_LADDER_HUMAN, 9));
}

/* On Sudoku Explainer's scale, chains start at 6.5, and every small pattern rates lower. */
TEST(the_human_ladder_has_every_pattern_before_any_chain) {
    const struct method *methods[METHOD_COUNT];
    int count = nfi_suitable_methods(NF_LADDER_HUMAN, ~(unsigned)NOT_HUMAN, methods), first = 0;
    while (methods[first]->technique != NF_TECHNIQUE_X_CHAIN)
        assert_true(methods[first++]->lowest <= 65);
    for (int i = first; i < count; i++)
        assert_true(methods[i]->lowest >= 65);
}

TEST(a_technique_that_the_human_ladder_leaves_out_is_listed_if_asked_for) {
    nf_technique cycle = NF_TECHNIQUE_X_CYCLE;
    start("73.84..2..289.34.745927...889.36.2742647.98...73428...912534786.8.197.42.476821..",
          NF_LADDER_HUMAN, NF_FROM_GIVENS);
    assert_int_equal(list(&cycle, 1, 1).techniques[0], cycle);
    struct collected all = list(NULL, 0, 4096);
    for (int i = 0; i < all.count; i++)
        assert_int_not_equal(all.techniques[i], cycle);
}

TEST(the_ladder_option_changes_walks_but_not_ratings) {
    nf_rating ratings[3];
    nf_technique first[3];
    for (nf_ladder ladder = NF_LADDER_AUTO; ladder <= NF_LADDER_HUMAN; ladder++) {
        const nf_step *step;
        /* It has both a direct hidden pair, at 2.0, and a naked single, at 2.3. */
        start(".9.1.4367.....74.27.4.........4..61..4...9.2...8..2.45.25341....3......44....8.3.",
              ladder, NF_FROM_GIVENS);
        assert_ok(nf_rate(kit.context, kit.puzzle, &ratings[ladder]));
        assert_ok(nf_walk_next(kit.context, kit.walk, &step));
        first[ladder] = step->technique;
        assert_memory_equal(&ratings[ladder], &ratings[0], sizeof *ratings);
    }
    assert_int_equal(first[NF_LADDER_AUTO], NF_TECHNIQUE_DIRECT_HIDDEN_PAIR);
    assert_int_equal(first[NF_LADDER_EXPLAINER], NF_TECHNIQUE_DIRECT_HIDDEN_PAIR);
    assert_int_equal(first[NF_LADDER_HUMAN], NF_TECHNIQUE_NAKED_SINGLE);
}

TEST(a_list_stops_at_whichever_step_it_is_told_to) {
    start(HARD, NF_LADDER_HUMAN, NF_FROM_GIVENS);
    struct collected all = list(NULL, 0, 4096);
    assert_in_range(all.count, 50, 4000);
    assert_int_equal(all.deepest_nesting, 0);
    for (int limit = 1; limit < all.count; limit += 1 + limit / 16) {
        struct collected some = list(NULL, 0, limit);
        assert_int_equal(some.count, limit);
        assert_memory_equal(some.techniques, all.techniques, (size_t)limit * sizeof(nf_technique));
    }
    assert_int_equal(nf_walk_verdict(kit.walk), NF_UNIQUE);
}

/* One technique's chains can hide another's, so asking for it alone may find more. */
TEST(a_list_of_one_technique_has_all_of_its_steps_and_no_others) {
    start(HARD, NF_LADDER_HUMAN, NF_FROM_GIVENS);
    struct collected all = list(NULL, 0, 4096);
    for (nf_technique technique = 1; nf_technique_name(technique); technique++) {
        struct collected some = list(&technique, 1, 4096);
        int among_all = 0;
        for (int i = 0; i < all.count; i++)
            among_all += all.techniques[i] == technique;
        for (int i = 0; i < some.count; i++)
            assert_int_equal(some.techniques[i], technique);
        assert_true(some.count >= among_all);
    }
}

TEST(nested_chains_are_listed_where_nothing_easier_works) {
    /* The Easter Monster, by JPF. */
    start("1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1",
          NF_LADDER_HUMAN, NF_FROM_GIVENS);
    struct collected all = list(NULL, 0, 4096);
    const nf_step *step;
    assert_ok(nf_walk_next(kit.context, kit.walk, &step));
    assert_true(step->nesting > 0);
    assert_int_equal(all.deepest_nesting, step->nesting);
}

TEST(mistakes_are_listed_in_place_of_steps_and_stay) {
    nf_technique single = NF_TECHNIQUE_HIDDEN_SINGLE;
    start("1..4.41..1.34..1 state=13.4.41.41.34..1", NF_LADDER_HUMAN, NF_FROM_GAME);
    for (int wrong = 2; wrong > 0; wrong--) {
        const nf_step *step;
        struct collected steps = list(&single, 1, 100);
        assert_int_equal(steps.count, wrong);
        assert_int_equal(steps.techniques[wrong - 1], NF_TECHNIQUE_WRONG_ENTRY);
        assert_ok(nf_walk_next(kit.context, kit.walk, &step));
    }
    assert_int_equal(list(&single, 1, 1).techniques[0], single);
}

TEST(a_list_that_runs_out_of_budget_is_undecided) {
    assert_ok(nf_set_option(kit.context, NF_OPTION_BUDGET, 100));
    start(HARD, NF_LADDER_HUMAN, NF_FROM_GIVENS);
    assert_int_equal(nf_walk_verdict(kit.walk), NF_UNIQUE);
    assert_true(list(NULL, 0, 4096).count > 0);
    assert_int_equal(nf_walk_verdict(kit.walk), NF_UNDECIDED);
    assert_ok(nf_set_option(kit.context, NF_OPTION_BUDGET, 0));
}

TEST(a_list_refuses_bad_arguments_and_is_empty_for_a_broken_puzzle) {
    nf_technique unknown = (nf_technique)9999;
    nf_walk *unstarted = nf_walk_new();
    assert_int_equal(nf_walk_list(kit.context, unstarted, NULL, 0, collect, NULL),
                     NF_ERROR_ARGUMENT);
    nf_walk_free(unstarted);
    start("11..............", NF_LADDER_HUMAN, NF_FROM_GAME);
    assert_int_equal(nf_walk_list(kit.context, kit.walk, &unknown, 1, collect, NULL),
                     NF_ERROR_ARGUMENT);
    assert_int_equal(list(NULL, 0, 1).count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_have_no_gap_and_names_read_back),
        cmocka_unit_test(a_list_of_names_keeps_its_order_and_has_no_repeats),
        cmocka_unit_test(the_explainer_ladder_has_the_first_techniques_in_order_of_rating),
        cmocka_unit_test(a_large_grid_is_rated_without_the_slowest_methods_but_hints_keep_them),
        cmocka_unit_test(the_human_ladder_has_every_pattern_before_any_chain),
        cmocka_unit_test(a_technique_that_the_human_ladder_leaves_out_is_listed_if_asked_for),
        cmocka_unit_test(the_ladder_option_changes_walks_but_not_ratings),
        cmocka_unit_test(a_list_stops_at_whichever_step_it_is_told_to),
        cmocka_unit_test(a_list_of_one_technique_has_all_of_its_steps_and_no_others),
        cmocka_unit_test(nested_chains_are_listed_where_nothing_easier_works),
        cmocka_unit_test(mistakes_are_listed_in_place_of_steps_and_stay),
        cmocka_unit_test(a_list_that_runs_out_of_budget_is_undecided),
        cmocka_unit_test(a_list_refuses_bad_arguments_and_is_empty_for_a_broken_puzzle),
    };
    open_sampler(&kit);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    close_sampler(&kit);
    return failed;
}
