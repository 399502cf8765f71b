/* Chains against their plain twin and their own links; and that they stop when told to. */
#include <string.h>

#include "audit.h"
#include "base/bits.h"
#include "boards.h"
#include "logic/chains/chains.h"
#include "logic/ladder.h"
#include "test.h"

/* Made for this project. Between them they need every chain technique that nests nothing. */
static const char *const HARD[] = {
    "4..3.7....38.96...6.....9...2.5.46..........3.6..8..49.8..5..72.....84....1......",
    "..6.......52.4.6...8.51....9.......5......79...1.29.3.6.4..85.1...2..46......1..7",
    ".....7......98...6...31.27..71......62....1.953.2.....25....6..9.64..3.......5...",
    "2..9..7......3.........6.84...8...1...3.45.27......6...3.1.7.5..69.5....5..26.3..",
};

/* Well-known puzzles, by JPF and by tarek. */
static const char EASTER_MONSTER[] =
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
static const char GOLDEN_NUGGET[] =
    ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";

static nf_context *context;

static int set_up(void **state __attribute__((unused))) {
    context = nf_context_new();
    return !context;
}

static int tear_down(void **state __attribute__((unused))) {
    nf_context_free(context);
    return 0;
}

static void assert_sound(struct audit *audit, const uint8_t cells[81]) {
    const char *flaw = audit_puzzle(audit, context, cells);
    assert_string_equal(flaw ? flaw : "", "");
}

static nf_rating rate(const char *text) {
    uint8_t cells[81];
    nf_rating rating;
    board_from_text(text, cells);
    assert_ok(nf_rate_many(context, NULL, cells, 1, &rating));
    return rating;
}

TEST(each_step_is_the_twins_and_its_links_prove_it) {
    struct audit audit = {.twin_limit = 3};
    struct random random = {1};
    for (size_t i = 0; i < 4 * LENGTH(HARD); i++) {
        uint8_t cells[81];
        board_from_text(HARD[i % LENGTH(HARD)], cells);
        if (i >= LENGTH(HARD))
            transform_board(&random, cells);
        assert_sound(&audit, cells);
    }
    for (int technique = NF_TECHNIQUE_X_CYCLE; technique <= NF_TECHNIQUE_DYNAMIC_REGION;
         technique++)
        assert_true(audit.steps[technique] || technique == NF_TECHNIQUE_ALIGNED_TRIPLET);
}

TEST(listed_chains_have_links_that_prove_them) {
    for (size_t i = 0; i < LENGTH(HARD); i++) {
        uint8_t cells[81];
        board_from_text(HARD[i], cells);
        const char *flaw = audit_lists(context, cells);
        assert_string_equal(flaw ? flaw : "", "");
    }
}

TEST(nested_chains_have_links_that_hold) {
    struct audit audit = {0};
    uint8_t cells[81];
    board_from_text(EASTER_MONSTER, cells);
    assert_sound(&audit, cells);
    assert_true(audit.nested_steps[1] && audit.nested_steps[2] && audit.nested_steps[3]);
}

TEST(the_golden_nugget_has_its_published_rating) {
    nf_rating nugget = rate(GOLDEN_NUGGET);
    assert_int_equal(nugget.er, 119);
    assert_int_equal(nugget.ep, 119);
    assert_int_equal(nugget.ed, 113);
}

/* The last level is hardly ever needed, so it is asked directly. */
TEST(every_level_is_sound) {
    static struct ladder_state ladder;
    uint8_t cells[81], solution[81], verdict;
    board_from_text(HARD[0], cells);
    assert_ok(nf_solve_many(context, NULL, cells, 1, solution, &verdict));
    assert_ok(nfi_start_ladder(
        context, &ladder,
        (struct ladder_start){NF_LADDER_EXPLAINER, NULL, cells, NULL, true, NULL}));
    while (nfi_find_step(&ladder, context, 80) && ladder.step.technique != NF_TECHNIQUE_SEARCH)
        nfi_board_apply(&ladder.board, &ladder.step);
    for (int family = DYNAMIC_CHAINS; family <= NESTED_TWICE; family++) {
        const struct step *step = &ladder.step;
        step_clear(&ladder.step);
        ladder.finder.size = family - DYNAMIC_CHAINS;
        assert_true(nfi_find_dynamic_chains(&ladder.finder));
        assert_int_equal(step->nesting, family - DYNAMIC_CHAINS);
        assert_true(step->rating >= 85 + 5 * step->nesting);
        nf_candidate result = step->placement_count ? step->placement : step->eliminations[0];
        assert_int_equal(solution[result.cell] == result.value, step->placement_count);
    }
    nfi_release_ladder(&ladder);
}

/* These have up to 729 candidates, far more than any proper puzzle. */
TEST(sparse_grids_are_searched_to_the_end) {
    struct audit audit = {.twin_limit = 1};
    struct random random = {2};
    for (int givens = 0; givens < 40; givens += 2) {
        uint8_t cells[81];
        random_solvable_board(&random, givens, cells);
        assert_sound(&audit, cells);
    }
}

TEST(a_budget_stops_every_level_promptly_and_spoils_nothing) {
    nf_rating whole = rate(HARD[0]);
    for (uint64_t budget = 1; budget < 400000; budget = 2 * budget + 7) {
        uint64_t before = nf_get_counter(context, NF_COUNTER_WORK);
        assert_ok(nf_set_option(context, NF_OPTION_BUDGET, budget));
        assert_int_equal(rate(GOLDEN_NUGGET).verdict, NF_UNDECIDED);
        assert_true(nf_get_counter(context, NF_COUNTER_WORK) - before < budget + 2000);
    }
    for (uint64_t budget = 50; budget < 5000; budget += 37) {
        assert_ok(nf_set_option(context, NF_OPTION_BUDGET, budget));
        nf_rating cut = rate(HARD[0]);
        assert_true(cut.verdict == NF_UNDECIDED ||
                    !memcmp(cut.steps, whole.steps, sizeof cut.steps));
    }
    assert_ok(nf_set_option(context, NF_OPTION_BUDGET, 0));
    nf_rating again = rate(HARD[0]);
    assert_memory_equal(&again, &whole, sizeof whole);
}

static bool count_down(void *polls) {
    return --*(int *)polls <= 0;
}

TEST(cancelling_stops_a_nested_search) {
    int polls = 40;
    nf_set_poll(context, count_down, &polls);
    assert_int_equal(rate(GOLDEN_NUGGET).verdict, NF_UNDECIDED);
    assert_int_equal(polls, 0);
}

#define WITH_CONTEXT(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_CONTEXT(each_step_is_the_twins_and_its_links_prove_it),
        WITH_CONTEXT(listed_chains_have_links_that_prove_them),
        WITH_CONTEXT(nested_chains_have_links_that_hold),
        WITH_CONTEXT(the_golden_nugget_has_its_published_rating),
        WITH_CONTEXT(every_level_is_sound),
        WITH_CONTEXT(sparse_grids_are_searched_to_the_end),
        WITH_CONTEXT(a_budget_stops_every_level_promptly_and_spoils_nothing),
        WITH_CONTEXT(cancelling_stops_a_nested_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
