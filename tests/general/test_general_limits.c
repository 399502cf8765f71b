/* Budgets, cancelling and threads, in the depth-first search and in that of cubes. */
#include "backtracker.h"
#include "base/context.h"
#include "search/general/general.h"
#include "test.h"

/* An empty 16x16 under so many rules that a short search neither fills nor refutes it. */
static nf_puzzle *hopeless_puzzle(void) {
    nf_puzzle *puzzle = nf_puzzle_new();
    random_shape(NULL, puzzle, 4, 4,
                 NF_RULE_DIAGONAL | NF_RULE_WINDOKU | NF_RULE_ANTI_KNIGHT | NF_RULE_ANTI_KING);
    return puzzle;
}

/* Returns the work done. A patience of 1 puts nearly all of it in cubes. */
static uint64_t search_in_vain(nf_context *context, uint64_t patience) {
    nf_puzzle *puzzle = hopeless_puzzle();
    struct query query = {.limit = 2};
    nfi_open_budget(context);
    assert_ok(nfi_general_search_with(context, puzzle, &query,
                                      (struct search_settings){.patience = patience}));
    nfi_close_budget(context);
    assert_true(query.gave_up);
    nf_puzzle_free(puzzle);
    return nf_get_counter(context, NF_COUNTER_WORK);
}

TEST(a_budget_holds_on_both_paths) {
    for (uint64_t patience = 0; patience < 2; patience++) {
        nf_context *context = nf_context_new();
        assert_ok(nf_set_option(context, NF_OPTION_BUDGET, 40000));
        assert_in_range(search_in_vain(context, patience), 40000, 45000);
        nf_context_free(context);
    }
}

static bool cancel_at_tenth_poll(void *polls) {
    return ++*(int *)polls == 10;
}

TEST(cancelling_holds_on_both_paths) {
    for (uint64_t patience = 0; patience < 2; patience++) {
        nf_context *context = nf_context_new();
        int polls = 0;
        nf_set_poll(context, cancel_at_tenth_poll, &polls);
        assert_true(search_in_vain(context, patience) < (uint64_t)20 * POLL_INTERVAL);
        assert_int_equal(polls, 10);
        nf_context_free(context);
    }
}

TEST(a_budget_ends_an_endless_enumeration) {
    nf_context *context = nf_context_new();
    nf_puzzle *puzzle = nf_puzzle_new();
    struct digest digest = {0};
    nf_verdict verdict = NF_UNIQUE;
    assert_ok(nf_puzzle_reset(context, puzzle, 16, 0, 0));
    assert_ok(nf_set_option(context, NF_OPTION_BUDGET, 5000));
    assert_ok(nf_enumerate(context, puzzle, add_to_digest, &digest, &verdict));
    assert_int_equal(verdict, NF_UNDECIDED);
    assert_in_range(digest.count, 1, 5000);
    nf_puzzle_free(puzzle);
    nf_context_free(context);
}

TEST(the_choice_among_solutions_ignores_threads_and_neighbours) {
    enum { COUNT = 24, CELLS = 144 };
    static uint8_t boards[COUNT][CELLS], solutions[COUNT][CELLS], alone[CELLS], verdicts[COUNT];
    nf_context *context = nf_context_new();
    nf_puzzle *shape = nf_puzzle_new();
    struct random random = {1};
    random_shape(&random, shape, 3, 4, NF_RULE_DIAGONAL | NF_RULE_ANTI_KING);
    for (int i = 0; i < COUNT; i++)
        for (uint8_t value = 1; value <= 12; value++)
            boards[i][random_below(&random, CELLS)] = value;
    assert_ok(nf_set_option(context, NF_OPTION_THREADS, 3));
    assert_ok(nf_solve_many(context, shape, *boards, COUNT, *solutions, verdicts));
    for (int i = COUNT - 1; i >= 0; i--) {
        assert_ok(nf_solve_many(context, shape, boards[i], 1, alone, verdicts));
        assert_int_equal(verdicts[0], NF_MULTIPLE);
        assert_memory_equal(alone, solutions[i], CELLS);
    }
    nf_puzzle_free(shape);
    nf_context_free(context);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_budget_holds_on_both_paths),
        cmocka_unit_test(cancelling_holds_on_both_paths),
        cmocka_unit_test(a_budget_ends_an_endless_enumeration),
        cmocka_unit_test(the_choice_among_solutions_ignores_threads_and_neighbours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
