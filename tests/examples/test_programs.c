/* The C programs of examples/textbook, against the library. */
#include "boards.h"
#include "programs.h"
#include "test.h"

uint64_t placements;

enum { BOARDS = 600 };

struct leetcode_board {
    char text[82], *rows[9];
    int columns[9];
};

/* By turns: solvable, with no clash but often no solution, and with one digit overwritten. */
static void make_board(struct random *random, int number, uint8_t cells[81],
                       struct leetcode_board *board) {
    if (number % 3 == 1)
        random_clash_free_board(random, 28, cells);
    else
        random_solvable_board(random, 30 + number % 52, cells);
    if (number % 3 == 2)
        cells[number * 7 % 81] = (uint8_t)(1 + number / 3 % 9);
    board_to_text(cells, board->text);
    for (int row = 0; row < 9; row++)
        board->rows[row] = board->text + 9 * row, board->columns[row] = 9;
}

TEST(the_validators_agree_with_the_library) {
    nf_context *context = nf_context_new();
    struct random random = {36};
    int valid_boards = 0;
    for (int i = 0; i < 10 * BOARDS; i++) {
        uint8_t cells[81], valid;
        struct leetcode_board board;
        make_board(&random, i, cells, &board);
        assert_ok(nf_validate_many(context, NULL, cells, 1, &valid));
        assert_int_equal(valid_scan(board.rows, 9, board.columns), valid);
        assert_int_equal(valid_sets(board.rows, 9, board.columns), valid);
        valid_boards += valid;
    }
    assert_in_range(valid_boards, BOARDS, 9 * BOARDS);
    nf_context_free(context);
}

static void check_solver(solver *solve, nf_algorithm algorithm) {
    nf_context *context = nf_context_new();
    assert_ok(nf_set_option(context, NF_OPTION_ALGORITHM, algorithm));
    assert_ok(nf_set_option(context, NF_OPTION_ANY, 1));
    struct random random = {37};
    int verdicts[NF_INVALID + 1] = {0};
    placements = 0;
    for (int i = 0; i < BOARDS; i++) {
        uint8_t cells[81], solution[81], verdict;
        char expected[82];
        struct leetcode_board board;
        make_board(&random, i, cells, &board);
        assert_ok(nf_solve_many(context, NULL, cells, 1, solution, &verdict));
        board_to_text(verdict == NF_SOLVED ? solution : cells, expected);
        solve(board.rows, 9, board.columns);
        assert_string_equal(board.text, expected);
        assert_int_equal(placements, nf_get_counter(context, NF_COUNTER_PLACEMENTS));
        verdicts[verdict]++;
    }
    assert_true(verdicts[NF_SOLVED] > 50 && verdicts[NF_UNSOLVABLE] > 50 &&
                verdicts[NF_INVALID] > 50);
    nf_context_free(context);
}

TEST(the_solvers_make_the_librarys_placements_and_leave_a_bad_board_alone) {
    check_solver(solve_backtrack, NF_ALGORITHM_BACKTRACK);
    check_solver(solve_candidates, NF_ALGORITHM_CANDIDATES);
    check_solver(solve_fewest, NF_ALGORITHM_FEWEST);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_validators_agree_with_the_library),
        cmocka_unit_test(the_solvers_make_the_librarys_placements_and_leave_a_bad_board_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
