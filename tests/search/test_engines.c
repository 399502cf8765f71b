/* The fast engines against textbook backtracking, on every kernel, alone and in batches. */
#include <stdlib.h>
#include <string.h>

#include "search/classic.h"
#include "searching.h"

enum { COUNT = 2400 };

static uint8_t *boards, right_solutions[COUNT][81], right_verdicts[COUNT];
static uint8_t solutions[COUNT][81], verdicts[COUNT];

static int ask_the_textbook(void **state __attribute__((unused))) {
    nf_context *context = context_with(NF_OPTION_ALGORITHM, NF_ALGORITHM_BACKTRACK);
    boards = mixed_boards(1, COUNT);
    nf_status status =
        nf_solve_many(context, NULL, boards, COUNT, (uint8_t *)right_solutions, right_verdicts);
    nf_context_free(context);
    return status != NF_OK;
}

static int free_boards(void **state __attribute__((unused))) {
    free(boards);
    return 0;
}

TEST(the_boards_are_of_every_kind) {
    int seen[NF_INVALID + 1] = {0};
    for (size_t i = 0; i < COUNT; i++)
        seen[right_verdicts[i]]++;
    assert_true(seen[NF_UNIQUE] > 200 && seen[NF_MULTIPLE] > 200);
    assert_true(seen[NF_UNSOLVABLE] > 200 && seen[NF_INVALID] > 200);
}

TEST(one_call_agrees) {
    nf_context *context = nf_context_new();
    FOR_EACH_KERNEL (context) {
        for (size_t i = 0; i < COUNT; i++) {
            assert_int_equal(solve_board(context, boards + i * 81, solutions[i]),
                             right_verdicts[i]);
            assert_memory_equal(solutions[i], right_solutions[i], 81);
        }
    }
    nf_context_free(context);
}

static void check_batches(nf_context *context, size_t size) {
    memset(solutions, 0xff, sizeof solutions);
    for (size_t first = 0; first < COUNT; first += size)
        assert_ok(nf_solve_many(context, NULL, boards + first * 81, size, solutions[first],
                                verdicts + first));
    assert_memory_equal(verdicts, right_verdicts, sizeof verdicts);
    assert_memory_equal(solutions, right_solutions, sizeof solutions);
}

TEST(batches_of_any_size_agree) {
    nf_context *context = nf_context_new();
    FOR_EACH_KERNEL (context) {
        for (size_t size = 75; size <= COUNT; size *= 2)
            check_batches(context, size);
    }
    nf_context_free(context);
}

/* By its size, a short batch goes board by board, is only propagated on the lanes, or is searched
 * there. Each size takes other boards. */
TEST(short_batches_of_every_size_agree) {
    enum { LONGEST = MAX_LANES * 2 / 3, LIMIT = 5 };
    static uint64_t right_counts[COUNT], counts[LONGEST];
    nf_context *context = context_with(NF_OPTION_ALGORITHM, NF_ALGORITHM_CANDIDATES);
    assert_ok(nf_count_many(context, NULL, boards, COUNT, LIMIT, right_counts, verdicts));
    assert_ok(nf_set_option(context, NF_OPTION_ALGORITHM, NF_ALGORITHM_AUTO));
    FOR_EACH_KERNEL (context) {
        for (size_t size = 1; size <= LONGEST; size++) {
            size_t first = size * 101 % (COUNT - LONGEST);
            const uint8_t *batch = boards + first * 81;
            memset(solutions, 0xff, size * 81);
            assert_ok(nf_solve_many(context, NULL, batch, size, solutions[0], verdicts));
            assert_memory_equal(verdicts, right_verdicts + first, size);
            assert_memory_equal(solutions, right_solutions + first, size * 81);
            assert_ok(nf_count_many(context, NULL, batch, size, LIMIT, counts, verdicts));
            assert_memory_equal(verdicts, right_verdicts + first, size);
            assert_memory_equal(counts, right_counts + first, size * sizeof *counts);
        }
    }
    nf_context_free(context);
}

/* The engines do not check the givens first, so they must see a clash for themselves. Each board
 * here has a digit in three cells, of which two are peers, and is otherwise empty. */
TEST(a_clash_on_a_sparse_board_is_found) {
    static uint8_t clashing[COUNT][81];
    struct random random = {4};
    for (size_t i = 0; i < COUNT; i++) {
        uint8_t *board = clashing[i], value = (uint8_t)(1 + i % 9);
        uint64_t cell = 0;
        do {
            memset(board, 0, 81);
            for (int n = 0; n < 3; n++)
                board[cell = random_below(&random, 81)] = value;
        } while (board_allows(board, (int)cell, value));
    }
    nf_context *context = nf_context_new();
    FOR_EACH_KERNEL (context) {
        for (size_t size = COUNT; size > 0; size /= 6) {
            assert_ok(nf_solve_many(context, NULL, clashing[0], size, solutions[0], verdicts));
            for (size_t i = 0; i < size; i++) {
                assert_int_equal(verdicts[i], NF_INVALID);
                assert_memory_equal(solutions[i], (uint8_t[81]){0}, 81);
            }
        }
    }
    nf_context_free(context);
}

TEST(any_number_of_threads_agree) {
    for (uint64_t threads = 2; threads <= 5; threads += 3) {
        nf_context *context = context_with(NF_OPTION_THREADS, threads);
        FOR_EACH_KERNEL (context) {
            check_batches(context, COUNT);
            assert_ok(nf_solve_many(context, NULL, boards, COUNT, NULL, verdicts));
            assert_memory_equal(verdicts, right_verdicts, sizeof verdicts);
        }
        nf_context_free(context);
    }
}

TEST(any_solution_is_a_right_one) {
    nf_context *context = context_with(NF_OPTION_ANY, 1);
    uint8_t correct[COUNT];
    FOR_EACH_KERNEL (context) {
        assert_ok(nf_solve_many(context, NULL, boards, COUNT, solutions[0], verdicts));
        assert_ok(nf_verify_many(context, NULL, boards, solutions[0], COUNT, correct));
        for (size_t i = 0; i < COUNT; i++) {
            bool solvable = right_verdicts[i] == NF_UNIQUE || right_verdicts[i] == NF_MULTIPLE;
            assert_int_equal(verdicts[i], solvable ? NF_SOLVED : right_verdicts[i]);
            assert_int_equal(correct[i], solvable);
        }
    }
    nf_context_free(context);
}

/* These searches are deep, so lanes steal from each other. Each solution is transformed in the same
 * way as its board. */
TEST(equivalents_of_a_hard_puzzle_are_solved) {
    enum { HARD = 600 };
    uint8_t *hard = equivalent_boards(INKALA, HARD);
    uint8_t *right = equivalent_boards(
        "812753649943682175675491283154237896369845721287169534521974368438526917796318452", HARD);
    nf_context *context = nf_context_new();
    FOR_EACH_KERNEL (context) {
        for (size_t count = HARD / 8; count <= HARD; count *= 8) {
            assert_ok(nf_solve_many(context, NULL, hard, count, solutions[0], verdicts));
            assert_memory_equal(solutions, right, count * 81);
            for (size_t i = 0; i < count; i++)
                assert_int_equal(verdicts[i], NF_UNIQUE);
        }
    }
    nf_context_free(context);
    free(hard), free(right);
}

static nf_verdict solve_with_marks(nf_context *context, const uint8_t *board, const uint32_t *marks,
                                   uint8_t *solution) {
    nf_puzzle *puzzle = nf_puzzle_new();
    nf_verdict verdict;
    assert_ok(nf_puzzle_set_givens(context, puzzle, board, 81));
    assert_ok(nf_puzzle_set_candidates(context, puzzle, marks, 81));
    assert_ok(nf_solve(context, puzzle, solution, 81, &verdict));
    nf_puzzle_free(puzzle);
    return verdict;
}

TEST(the_marks_that_a_game_implies_change_no_solution) {
    nf_context *context = nf_context_new();
    nf_puzzle *puzzle = nf_puzzle_new();
    for (size_t i = 0; i < 40; i++) {
        const uint8_t *board = boards + i * 81;
        uint8_t game[81];
        uint32_t marks[81];
        nf_verdict verdict;
        memcpy(game, board, 81);
        if (right_solutions[i][0])
            memcpy(game, right_solutions[i], 20);
        assert_ok(nf_puzzle_set_givens(context, puzzle, board, 81));
        assert_ok(nf_puzzle_set_state(context, puzzle, game, 81));
        assert_ok(nf_puzzle_set_candidates(context, puzzle, NULL, 0));
        assert_ok(nf_candidates(context, puzzle, marks, 81));
        assert_ok(nf_puzzle_set_candidates(context, puzzle, marks, 81));
        assert_ok(nf_solve(context, puzzle, solutions[0], 81, &verdict));
        assert_memory_equal(solutions[0], right_solutions[i], 81);
    }
    nf_puzzle_free(puzzle);
    nf_context_free(context);
}

TEST(pencil_marks_are_honoured) {
    nf_context *fast = nf_context_new();
    nf_context *slow = context_with(NF_OPTION_ALGORITHM, NF_ALGORITHM_BACKTRACK);
    struct random random = {2};
    int changed = 0;
    for (size_t i = 0; i < 400; i++) {
        uint32_t marks[81];
        for (int cell = 0; cell < 81; cell++)
            marks[cell] =
                0777 & ~(1U << random_below(&random, 300) % 32 << random_below(&random, 9));
        nf_verdict right = solve_with_marks(slow, boards + i * 81, marks, solutions[0]);
        assert_int_equal(solve_with_marks(fast, boards + i * 81, marks, solutions[1]), right);
        assert_memory_equal(solutions[0], solutions[1], 81);
        changed += memcmp(solutions[0], right_solutions[i], 81) != 0;
    }
    assert_in_range(changed, 40, 250);
    nf_context_free(fast), nf_context_free(slow);
}

/* With no givens, the marks alone make the puzzle. */
TEST(marks_that_stand_in_for_givens_are_honoured) {
    nf_context *fast = nf_context_new();
    nf_context *slow = context_with(NF_OPTION_ALGORITHM, NF_ALGORITHM_BACKTRACK);
    struct random random = {3};
    const uint8_t empty[81] = {0};
    int seen[NF_INVALID + 1] = {0};
    for (int i = 0; i < 60; i++) {
        uint8_t grid[81];
        uint32_t marks[81];
        random_solved_grid(&random, grid);
        for (int cell = 0; cell < 81; cell++) {
            marks[cell] = cell == 0 && i % 4 == 0 ? 0 : 1U << (grid[cell] - 1);
            for (int extra = 0; extra < 2 + i % 2; extra++)
                marks[cell] |= 1U << (grid[cell] + random_below(&random, 8)) % 9;
        }
        nf_verdict right = solve_with_marks(slow, empty, marks, solutions[0]);
        assert_int_equal(solve_with_marks(fast, empty, marks, solutions[1]), right);
        assert_memory_equal(solutions[0], solutions[1], 81);
        seen[right]++;
    }
    assert_true(seen[NF_UNIQUE] && seen[NF_MULTIPLE] && seen[NF_UNSOLVABLE]);
    nf_context_free(fast), nf_context_free(slow);
}

/* If a cell's digit in the smallest solution is excluded, a solution is left only if another one
 * differs in that cell. */
TEST(an_excluded_digit_stays_out) {
    static uint8_t excluding[COUNT][81], right[COUNT];
    nf_context *context = context_with(NF_OPTION_ALGORITHM, NF_ALGORITHM_CANDIDATES);
    size_t count = 0;
    for (size_t i = 0; i < COUNT; i++) {
        size_t cell = i * 7 % 81;
        if (!right_solutions[i][0])
            continue;
        uint32_t marks[81];
        for (size_t other = 0; other < 81; other++)
            marks[other] = other == cell ? 0777 ^ 1U << (right_solutions[i][cell] - 1) : 0777;
        memcpy(excluding[count], boards + i * 81, 81);
        excluding[count][cell] = 0;
        right[count] = solve_with_marks(context, excluding[count], marks, NULL) != NF_UNSOLVABLE;
        excluding[count++][cell] = EXCLUDED + right_solutions[i][cell];
    }
    FOR_EACH_KERNEL (context) {
        assert_ok(nfi_classic_solvable(context, excluding[0], count, verdicts));
        assert_memory_equal(verdicts, right, count);
    }
    nf_context_free(context);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_boards_are_of_every_kind),
        cmocka_unit_test(one_call_agrees),
        cmocka_unit_test(batches_of_any_size_agree),
        cmocka_unit_test(short_batches_of_every_size_agree),
        cmocka_unit_test(a_clash_on_a_sparse_board_is_found),
        cmocka_unit_test(any_number_of_threads_agree),
        cmocka_unit_test(any_solution_is_a_right_one),
        cmocka_unit_test(equivalents_of_a_hard_puzzle_are_solved),
        cmocka_unit_test(the_marks_that_a_game_implies_change_no_solution),
        cmocka_unit_test(pencil_marks_are_honoured),
        cmocka_unit_test(marks_that_stand_in_for_givens_are_honoured),
        cmocka_unit_test(an_excluded_digit_stays_out),
    };
    return cmocka_run_group_tests(tests, ask_the_textbook, free_boards);
}
