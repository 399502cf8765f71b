/* Budgets, cancelling and bad arguments. Giving up is never a wrong verdict. */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "searching.h"

enum { COUNT = 600 };

static uint8_t solutions[COUNT][81], verdicts[COUNT];

TEST(a_small_budget_leaves_a_hard_puzzle_undecided) {
    uint8_t *boards = equivalent_boards(INKALA, COUNT);
    nf_context *context = context_with(NF_OPTION_BUDGET, 3);
    FOR_EACH_KERNEL (context) {
        assert_int_equal(solve_board(context, boards, solutions[0]), NF_UNDECIDED);
        assert_ok(nf_solve_many(context, NULL, boards, COUNT, solutions[0], verdicts));
        assert_memory_equal(verdicts, (uint8_t[COUNT]){NF_UNDECIDED}, COUNT);
    }
    nf_context_free(context);
    free(boards);
}

TEST(any_budget_gives_the_right_answer_or_none) {
    static uint8_t right[COUNT][81], right_verdicts[COUNT], correct[COUNT];
    uint8_t *boards = mixed_boards(5, COUNT);
    nf_context *context = nf_context_new();
    assert_ok(nf_solve_many(context, NULL, boards, COUNT, right[0], right_verdicts));
    int unproved = 0;
    for (uint64_t budget = 1; budget < 100; budget *= 3) {
        assert_ok(nf_set_option(context, NF_OPTION_BUDGET, budget));
        assert_ok(nf_solve_many(context, NULL, boards, COUNT, solutions[0], verdicts));
        assert_ok(nf_verify_many(context, NULL, boards, solutions[0], COUNT, correct));
        for (size_t i = 0; i < COUNT; i++) {
            if (verdicts[i] == NF_UNDECIDED) {
                assert_int_equal(correct[i], solutions[i][0] != 0);
                unproved += correct[i];
            } else {
                assert_int_equal(verdicts[i], right_verdicts[i]);
                assert_memory_equal(solutions[i], right[i], 81);
            }
        }
    }
    assert_true(unproved > 0);
    nf_context_free(context);
    free(boards);
}

static void check_endless_count_gives_up(nf_context *context) {
    nf_puzzle *empty = nf_puzzle_new();
    uint64_t count;
    nf_verdict verdict;
    assert_ok(nf_count(context, empty, 0, &count, &verdict));
    assert_int_equal(verdict, NF_UNDECIDED);
    nf_puzzle_free(empty);
}

TEST(a_budget_ends_an_endless_count) {
    nf_context *context = context_with(NF_OPTION_BUDGET, 20000);
    assert_ok(nf_set_option(context, NF_OPTION_THREADS, 2));
    check_endless_count_gives_up(context);
    assert_in_range(work_of(context), 20000, 21000);
    nf_context_free(context);
}

static bool stop_at_fifth_poll(void *polls) {
    return ++*(int *)polls == 5;
}

TEST(a_poll_ends_an_endless_count) {
    int polls = 0;
    nf_context *context = context_with(NF_OPTION_THREADS, 2);
    nf_set_poll(context, stop_at_fifth_poll, &polls);
    check_endless_count_gives_up(context);
    assert_int_equal(polls, 5);
    nf_context_free(context);
}

static void *cancel(void *context) {
    nf_cancel(context);
    return NULL;
}

TEST(a_cancel_holds_until_resumed) {
    uint8_t *boards = equivalent_boards(WIKIPEDIA, COUNT);
    nf_context *context = context_with(NF_OPTION_THREADS, 2);
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, cancel, context), 0);
    check_endless_count_gives_up(context);
    pthread_join(thread, NULL);
    assert_ok(nf_solve_many(context, NULL, boards, COUNT, solutions[0], verdicts));
    assert_memory_equal(verdicts, (uint8_t[COUNT]){NF_UNDECIDED}, COUNT);
    nf_resume(context);
    assert_int_equal(solve_board(context, boards, solutions[0]), NF_UNIQUE);
    nf_context_free(context);
    free(boards);
}

TEST(bad_arguments_are_named) {
    uint8_t *boards = equivalent_boards(WIKIPEDIA, COUNT);
    nf_context *context = nf_context_new();
    nf_puzzle *puzzle = puzzle_of(WIKIPEDIA);
    nf_verdict verdict;
    assert_int_equal(nf_solve(context, NULL, NULL, 0, &verdict), NF_ERROR_ARGUMENT);
    assert_int_equal(nf_solve(context, puzzle, solutions[0], 80, &verdict), NF_ERROR_ARGUMENT);
    assert_string_equal(nf_error_message(context), "the solution has 81 cells, and room for 80");
    assert_ok(nf_solve_many(context, NULL, NULL, 0, NULL, NULL));
    assert_int_equal(nf_solve_many(context, NULL, boards, 9, boards, verdicts), NF_ERROR_ARGUMENT);
    boards[500 * 81 + 80] = 17;
    assert_int_equal(nf_solve_many(context, NULL, boards, COUNT, NULL, verdicts),
                     NF_ERROR_ARGUMENT);
    assert_non_null(strstr(nf_error_message(context), "r9c9"));
    assert_int_equal(nf_set_option(context, NF_OPTION_KERNEL, 99), NF_ERROR_ARGUMENT);
    nf_puzzle_free(puzzle);
    nf_context_free(context);
    free(boards);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_budget_leaves_a_hard_puzzle_undecided),
        cmocka_unit_test(any_budget_gives_the_right_answer_or_none),
        cmocka_unit_test(a_budget_ends_an_endless_count),
        cmocka_unit_test(a_poll_ends_an_endless_count),
        cmocka_unit_test(a_cancel_holds_until_resumed),
        cmocka_unit_test(bad_arguments_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
