/* Timeouts. No test depends on the machine's speed: the work that is to run out of time would take
 * years, or else the poll function waits until the time has passed. */
#include <stdlib.h>
#include <string.h>

#include "base/platform.h"
#include "searching.h"

#define HARDEST "98.7.....7.....6....6.5.....4...5.3...79..5......2...1..85..9......1...4.....3.2."

enum { TIMEOUT = 20000, COUNT = 600, SLOW = 77 };

static uint64_t timeouts(const nf_context *context) {
    return nf_get_counter(context, NF_COUNTER_TIMEOUTS);
}

static void wait_for(uint64_t microseconds) {
    for (uint64_t start = nfi_clock(); nfi_clock() - start <= microseconds;) {
    }
}

/* A poll function that uses up the time, as often as *times says. */
static bool dawdle(void *times) {
    if ((*(int *)times)-- > 0)
        wait_for(TIMEOUT);
    return false;
}

static bool go_on(void *user, const uint8_t *cells, size_t count) {
    (void)user, (void)cells, (void)count;
    return true;
}

TEST(endless_searches_run_out_of_time) {
    nf_context *context = context_with(NF_OPTION_TIMEOUT, TIMEOUT);
    nf_puzzle *puzzle = nf_puzzle_new();
    assert_ok(nf_set_option(context, NF_OPTION_THREADS, 3));
    for (int size = 9; size <= 10; size++) {
        uint64_t count, before = timeouts(context);
        nf_verdict verdict;
        const nf_diagnosis *diagnosis;
        assert_ok(nf_puzzle_reset(context, puzzle, size, 0, 0));
        assert_ok(nf_count(context, puzzle, 0, &count, &verdict));
        assert_int_equal(verdict, NF_UNDECIDED);
        assert_ok(nf_enumerate(context, puzzle, go_on, NULL, &verdict));
        assert_int_equal(verdict, NF_UNDECIDED);
        assert_ok(nf_diagnose(context, puzzle, 0, &diagnosis));
        assert_false(diagnosis->complete);
        assert_int_equal(timeouts(context) - before, 3);
    }
    nf_puzzle_free(puzzle);
    nf_context_free(context);
}

TEST(a_budget_that_ends_first_is_no_timeout) {
    nf_context *context = context_with(NF_OPTION_TIMEOUT, UINT64_MAX);
    nf_puzzle *empty = nf_puzzle_new();
    nf_verdict verdict;
    assert_ok(nf_set_option(context, NF_OPTION_BUDGET, 20000));
    assert_ok(nf_count(context, empty, 0, &(uint64_t){0}, &verdict));
    assert_int_equal(verdict, NF_UNDECIDED);
    assert_int_equal(timeouts(context), 0);
    nf_puzzle_free(empty);
    nf_context_free(context);
}

/* The neighbours need no guess, so they never look at the clock. */
TEST(an_endless_count_spares_its_neighbours) {
    uint8_t *boards = equivalent_boards(WIKIPEDIA, COUNT), verdicts[COUNT];
    uint64_t counts[COUNT];
    memset(boards + SLOW * 81, 0, 81);
    nf_context *context = context_with(NF_OPTION_TIMEOUT, TIMEOUT);
    FOR_EACH_KERNEL (context) {
        assert_ok(nf_count_many(context, NULL, boards, COUNT, 0, counts, verdicts));
        for (int i = 0; i < COUNT; i++)
            assert_int_equal(verdicts[i], i == SLOW ? NF_UNDECIDED : NF_UNIQUE);
    }
    nf_context_free(context);
    free(boards);
}

TEST(ratings_and_walks_run_out_of_time) {
    nf_context *context = context_with(NF_OPTION_TIMEOUT, TIMEOUT);
    nf_puzzle *puzzle = puzzle_of(HARDEST);
    nf_rating rating;
    nf_verdict verdict;
    const nf_step *step;
    nf_set_poll(context, dawdle, &(int){1000});
    assert_ok(nf_rate(context, puzzle, &rating));
    assert_int_equal(rating.verdict, NF_UNDECIDED);
    assert_ok(nf_hint(context, puzzle, &step, &verdict));
    assert_int_equal(verdict, NF_UNDECIDED);
    assert_int_equal(timeouts(context), 2);
    nf_puzzle_free(puzzle);
    nf_context_free(context);
}

/* The walk has one timeout for all of its steps, so one that is lowered midway is already over. */
TEST(a_walk_remembers_its_time) {
    nf_context *context = context_with(NF_OPTION_TIMEOUT, UINT64_MAX);
    nf_puzzle *puzzle = puzzle_of(WIKIPEDIA);
    nf_walk *walk = nf_walk_new();
    nf_verdict verdict;
    const nf_step *step;
    nf_set_poll(context, dawdle, &(int){1});
    assert_ok(nf_walk_start(context, walk, puzzle, NF_FROM_GIVENS, &verdict));
    assert_ok(nf_walk_next(context, walk, &step));
    assert_ok(nf_set_option(context, NF_OPTION_TIMEOUT, TIMEOUT));
    assert_int_equal(nf_walk_next(context, walk, &step), NF_END);
    assert_int_equal(nf_walk_verdict(walk), NF_UNDECIDED);
    nf_walk_free(walk);
    nf_puzzle_free(puzzle);
    nf_context_free(context);
}

/* The batch runs out of time at its first poll, and its boards are then done one by one. A slow
 * machine may fail to finish one, which must then be counted. */
TEST(a_batch_that_runs_out_of_time_gives_each_board_its_own) {
    static uint8_t expected[COUNT][81], boards[COUNT][81], verdicts[COUNT];
    nf_recipe *recipe = nf_recipe_new();
    for (int minimizing = 0; minimizing < 2; minimizing++) {
        nf_context *context = nf_context_new();
        uint8_t *given = equivalent_boards(WIKIPEDIA, COUNT);
        for (int timed = 0; timed < 2; timed++) {
            uint8_t *out = timed ? boards[0] : expected[0];
            int times = timed;
            nf_set_poll(context, dawdle, &times);
            assert_ok(nf_set_option(context, NF_OPTION_TIMEOUT, timed ? TIMEOUT : 0));
            memcpy(out, given, sizeof boards);
            assert_ok(minimizing ? nf_minimize_many(context, NULL, out, COUNT, 0, 1, out, verdicts)
                                 : nf_generate_many(context, recipe, 0, 1, COUNT, out, NULL, NULL,
                                                    verdicts));
            assert_true(times < timed);
        }
        uint64_t undecided = 0;
        for (int i = 0; i < COUNT; i++) {
            if (verdicts[i] == NF_UNDECIDED)
                undecided++;
            else
                assert_memory_equal(boards[i], expected[i], 81);
        }
        assert_true(undecided <= timeouts(context) && undecided < COUNT);
        free(given);
        nf_context_free(context);
    }
    nf_recipe_free(recipe);
}

TEST(a_rare_request_is_undecided_and_no_error) {
    nf_context *context = context_with(NF_OPTION_TIMEOUT, TIMEOUT);
    nf_recipe *recipe = nf_recipe_new();
    uint8_t boards[2][81], verdicts[2];
    nf_set_poll(context, dawdle, &(int){1000});
    assert_ok(nf_recipe_set(context, recipe, NF_SETTING_MAX_CLUES, 17));
    assert_ok(nf_generate_many(context, recipe, 0, 1, 2, boards[0], NULL, NULL, verdicts));
    assert_memory_equal(verdicts, (uint8_t[2]){NF_UNDECIDED}, 2);
    assert_int_equal(timeouts(context), 2);
    nf_recipe_free(recipe);
    nf_context_free(context);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(endless_searches_run_out_of_time),
        cmocka_unit_test(a_budget_that_ends_first_is_no_timeout),
        cmocka_unit_test(an_endless_count_spares_its_neighbours),
        cmocka_unit_test(ratings_and_walks_run_out_of_time),
        cmocka_unit_test(a_walk_remembers_its_time),
        cmocka_unit_test(a_batch_that_runs_out_of_time_gives_each_board_its_own),
        cmocka_unit_test(a_rare_request_is_undecided_and_no_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
