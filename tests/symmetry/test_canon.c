/* Canonical forms, against a search of every transform. */
#include <string.h>

#include "brute_canon.h"
#include "test.h"
#include "thermometers.h"

static nf_context *context;

static void canon(const uint8_t board[81], nf_form form, uint8_t out[81]) {
    assert_ok(nf_canon_many(context, NULL, board, 1, form, out));
}

TEST(equals_brute_force) {
    struct random random = {1};
    for (int kind = 0; kind < BOARD_KINDS; kind++) {
        uint8_t board[81], fast[81], slow[81];
        awkward_board(&random, kind, board);
        nf_form form = kind % 2 ? NF_FORM_PATTERN : NF_FORM_STRING;
        canon(board, form, fast);
        brute_canon(board, form, slow);
        assert_memory_equal(fast, slow, 81);
    }
}

TEST(equivalents_share_a_form) {
    struct random random = {2};
    for (int i = 0; i < 40 * BOARD_KINDS; i++) {
        uint8_t board[81], first[81], second[81];
        awkward_board(&random, i % BOARD_KINDS, board);
        for (nf_form form = 0; nf_form_name(form); form++) {
            canon(board, form, first);
            transform_board(&random, board);
            canon(board, form, second);
            assert_memory_equal(first, second, 81);
            canon(second, form, second);
            assert_memory_equal(first, second, 81);
        }
    }
}

TEST(knows_the_extremes) {
    uint8_t board[81] = {0}, expected[81] = {0};
    for (nf_form form = 0; nf_form_name(form); form++) {
        canon(board, form, board);
        assert_memory_equal(board, expected, 81);
    }
    board[13] = 7;
    expected[80] = 1;
    canon(board, NF_FORM_STRING, board);
    assert_memory_equal(board, expected, 81);

    /* The smallest of all solved grids. */
    board_from_text(
        "123456789456789123789123456214365897365897214897214365531642978642978531978531642",
        expected);
    memcpy(board, expected, 81);
    transform_board(&(struct random){3}, board);
    canon(board, NF_FORM_PATTERN, board);
    assert_memory_equal(board, expected, 81);
}

TEST(threads_and_handles_agree) {
    enum { COUNT = 600 };
    static uint8_t boards[COUNT][81], forms[COUNT][81];
    struct random random = {4};
    for (int i = 0; i < COUNT; i++)
        random_solvable_board(&random, 25, boards[i]);
    assert_ok(nf_set_option(context, NF_OPTION_THREADS, 3));
    assert_ok(nf_canon_many(context, NULL, boards[0], COUNT, NF_FORM_PATTERN, forms[0]));
    nf_puzzle *puzzle = nf_puzzle_new();
    for (int i = 0; i < COUNT; i++) {
        assert_ok(nf_puzzle_set_givens(context, puzzle, boards[i], 81));
        assert_ok(nf_canon(context, puzzle, NF_FORM_PATTERN));
        assert_memory_equal(nf_puzzle_givens(puzzle), forms[i], 81);
    }
    nf_puzzle_free(puzzle);
}

TEST(refuses_what_it_lacks) {
    uint8_t board[81] = {0};
    nf_puzzle *puzzle = nf_puzzle_new();
    assert_int_equal(nf_canon(context, puzzle, 2), NF_ERROR_ARGUMENT);
    assert_int_equal(nf_canon(context, NULL, NF_FORM_STRING), NF_ERROR_ARGUMENT);
    assert_ok(nf_puzzle_set_rules(context, puzzle, NF_RULE_DIAGONAL));
    assert_int_equal(nf_canon(context, puzzle, NF_FORM_STRING), NF_ERROR_UNSUPPORTED);
    assert_ok(nf_puzzle_reset(context, puzzle, 6, 0, 0));
    assert_int_equal(nf_canon(context, puzzle, NF_FORM_STRING), NF_ERROR_UNSUPPORTED);
    assert_ok(nf_puzzle_reset(context, puzzle, 9, 0, 0));
    assert_ok(nf_puzzle_set_candidates(context, puzzle, (uint32_t[81]){1}, 81));
    assert_int_equal(nf_canon(context, puzzle, NF_FORM_STRING), NF_ERROR_UNSUPPORTED);
    board[5] = 10;
    assert_int_equal(nf_canon_many(context, NULL, board, 1, NF_FORM_STRING, board),
                     NF_ERROR_ARGUMENT);
    nf_puzzle_free(puzzle);
}

static bool at_second_poll(void *polls) {
    return ++*(int *)polls == 2;
}

TEST(a_cancel_stops_calls_that_have_no_verdict) {
    enum { COUNT = 10000 };
    static uint8_t boards[COUNT][81];
    int polls = 0;
    assert_ok(nf_set_option(context, NF_OPTION_THREADS, 1)); /* only this thread polls */
    nf_set_poll(context, at_second_poll, &polls);
    assert_int_equal(nf_shuffle_many(context, NULL, boards[0], COUNT, 1, 0, 1, boards[0]),
                     NF_ERROR_CANCELLED);
    nf_resume(context);
    polls = 0;
    assert_int_equal(nf_canon_many(context, NULL, boards[0], COUNT, NF_FORM_STRING, boards[0]),
                     NF_ERROR_CANCELLED);
    nf_set_poll(context, NULL, NULL);
    nf_resume(context);
    assert_ok(nf_canon_many(context, NULL, boards[0], 1, NF_FORM_STRING, boards[0]));
}

TEST(a_thermometer_is_refused_by_name) {
    uint8_t board[81] = {0};
    nf_puzzle *puzzle = nf_puzzle_new();
    add_thermometer(puzzle, (uint16_t[]){0, 1}, 2);
    assert_int_equal(nf_canon(context, puzzle, NF_FORM_STRING), NF_ERROR_UNSUPPORTED);
    assert_non_null(strstr(nf_error_message(context), "thermometer"));
    assert_int_equal(nf_canon_many(context, puzzle, board, 1, NF_FORM_PATTERN, board),
                     NF_ERROR_UNSUPPORTED);
    nf_puzzle_free(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equals_brute_force),
        cmocka_unit_test(equivalents_share_a_form),
        cmocka_unit_test(knows_the_extremes),
        cmocka_unit_test(threads_and_handles_agree),
        cmocka_unit_test(refuses_what_it_lacks),
        cmocka_unit_test(a_cancel_stops_calls_that_have_no_verdict),
        cmocka_unit_test(a_thermometer_is_refused_by_name),
    };
    context = nf_context_new();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    nf_context_free(context);
    return failed;
}
