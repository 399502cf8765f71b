/* Boards that are searched in parts, on all lanes and threads. The general engine is the judge. */
#include <string.h>

#include "base/context.h"
#include "search/classic.h"
#include "search/general/general.h"
#include "searching.h"

/* Pencil marks that leave one solution, found by hill climbing on the work that they take. */
static const uint32_t HARD[81] = {
    0776, 0755, 0403, 0777, 0777, 0757, 0453, 0477, 0773, 0600, 0617, 0677, 0765, 0605,
    0277, 0675, 0777, 0233, 0673, 0774, 0661, 0637, 0677, 0761, 0413, 0671, 0375, 0767,
    0437, 0477, 0773, 0604, 0717, 0757, 0760, 0775, 0036, 0376, 0773, 0203, 0337, 0773,
    0740, 0767, 0277, 0576, 0755, 0177, 0775, 0755, 0603, 0777, 0764, 0310, 0722, 0777,
    0761, 0603, 0727, 0773, 0747, 0763, 0217, 0774, 0744, 0347, 0577, 0776, 0644, 0444,
    0377, 0757, 0727, 0737, 0777, 0727, 0007, 0217, 0777, 0227, 0007};

static nf_puzzle *puzzle_with(nf_context *context, const uint32_t *marks) {
    nf_puzzle *puzzle = nf_puzzle_new();
    assert_ok(nf_puzzle_set_candidates(context, puzzle, marks, 81));
    return puzzle;
}

static bool keep_smallest(void *smallest, const uint8_t *cells, size_t count) {
    if (!*(uint8_t *)smallest || memcmp(cells, smallest, count) < 0)
        memcpy(smallest, cells, count);
    return true;
}

/* Returns how many solutions there are. `smallest` must start as zeros. */
static uint64_t ask_the_judge(const uint32_t *marks, uint8_t *smallest) {
    nf_context *context = nf_context_new();
    nf_puzzle *puzzle = puzzle_with(context, marks);
    struct query query = {.limit = UINT64_MAX, .found = keep_smallest, .user = smallest};
    nfi_open_budget(context);
    assert_ok(nfi_general_search(context, puzzle, &query));
    assert_false(query.gave_up);
    nf_puzzle_free(puzzle);
    nf_context_free(context);
    return query.count;
}

static void check_solving(const uint32_t *marks, nf_verdict right) {
    uint8_t smallest[81] = {0}, solution[81];
    assert_int_equal(verdict_of_count(ask_the_judge(marks, smallest), 2), right);
    nf_context *context = nf_context_new();
    nf_puzzle *puzzle = puzzle_with(context, marks);
    FOR_EACH_KERNEL (context) {
        nf_verdict verdict;
        assert_ok(nf_set_option(context, NF_OPTION_THREADS, kernel == NF_KERNEL_AVX2 ? 1 : 3));
        assert_ok(nf_solve(context, puzzle, solution, 81, &verdict));
        assert_int_equal(verdict, right);
        assert_memory_equal(solution, smallest, 81);
    }
    nf_puzzle_free(puzzle);
    nf_context_free(context);
}

TEST(hard_marks_have_one_solution) {
    check_solving(HARD, NF_UNIQUE);
}

TEST(hard_marks_without_a_digit_of_that_solution_have_none) {
    uint32_t marks[81];
    memcpy(marks, HARD, sizeof marks);
    marks[3] &= ~(1U << 6);
    check_solving(marks, NF_UNSOLVABLE);
}

TEST(looser_marks_give_the_smallest_of_several_solutions) {
    uint32_t marks[81];
    memcpy(marks, HARD, sizeof marks);
    marks[0] = 0777;
    check_solving(marks, NF_MULTIPLE);
}

/* These marks are too hard to search in order, so the smallest solution is found cell by cell. A
 * budget that ends on the way there must not leave a verdict. */
TEST(the_smallest_solution_is_found_where_a_search_in_order_fails) {
    uint8_t smallest[81] = {0}, solution[81];
    uint32_t marks[81];
    memcpy(marks, HARD, sizeof marks);
    marks[2] = 0777;
    assert_true(ask_the_judge(marks, smallest) > 1);
    /* The work differs from kernel to kernel, and every processor has this one. */
    nf_context *context = context_with(NF_OPTION_KERNEL, NF_KERNEL_PORTABLE);
    nf_puzzle *puzzle = puzzle_with(context, marks);
    nf_verdict verdict;
    assert_ok(nf_solve(context, puzzle, solution, 81, &verdict));
    assert_int_equal(verdict, NF_MULTIPLE);
    assert_memory_equal(solution, smallest, 81);

    assert_ok(nf_set_option(context, NF_OPTION_BUDGET, work_of(context) / 2));
    assert_ok(nf_solve(context, puzzle, NULL, 0, &verdict));
    assert_int_equal(verdict, NF_MULTIPLE);
    assert_ok(nf_solve(context, puzzle, solution, 81, &verdict));
    assert_int_equal(verdict, NF_UNDECIDED);
    nf_puzzle_free(puzzle);
    nf_context_free(context);
}

TEST(hard_marks_are_counted_exactly) {
    uint32_t marks[81];
    memcpy(marks, HARD, sizeof marks);
    marks[0] = marks[2] = 0777;
    uint64_t right = ask_the_judge(marks, (uint8_t[81]){0}), count;
    assert_in_range(right, 10, 100000);
    nf_context *context = context_with(NF_OPTION_THREADS, 2);
    nf_puzzle *puzzle = puzzle_with(context, marks);
    nf_verdict verdict;
    assert_ok(nf_count(context, puzzle, 0, &count, &verdict));
    assert_int_equal(count, right);
    nf_puzzle_free(puzzle);
    nf_context_free(context);
}

/* With little patience, the lanes give up each part after some of its solutions. */
TEST(parts_that_change_hands_are_counted_once) {
    uint8_t board[81];
    board_from_text(INKALA, board);
    board[0] = 0;
    nf_context *context = context_with(NF_OPTION_ALGORITHM, NF_ALGORITHM_PROPAGATE);
    uint64_t right = count_board(context, board, 0);
    FOR_EACH_KERNEL (context) {
        struct query query = {.limit = UINT64_MAX};
        assert_ok(nfi_search_in_parts(context, board, NULL, 0, &query));
        assert_int_equal(query.count, right);
        assert_false(query.gave_up);
        query = (struct query){.limit = 2};
        assert_ok(nfi_search_in_parts(context, (uint8_t[81]){0}, HARD, 0, &query));
        assert_true(query.gave_up);
        assert_ok(nfi_search_in_parts(context, (uint8_t[81]){0}, HARD, PART_PATIENCE, &query));
        assert_false(query.gave_up);
    }
    nf_context_free(context);
}

/* Marks that allow each cell only the odd or the even digits, or one third of them, often leave no
 * solution for a reason that depth-first search takes millions of guesses to find. */
TEST(marks_by_classes_of_digits_take_little_work) {
    nf_context *context = context_with(NF_OPTION_BUDGET, 3000000);
    struct random random = {4};
    int stalled = 0;
    for (int i = 0; i < 1500; i++) {
        uint32_t marks[81];
        for (int cell = 0; cell < 81; cell++) {
            uint32_t some =
                i % 2 ? 0525 ^ 0777 * random_below(&random, 2) : 7U << 3 * random_below(&random, 3);
            marks[cell] = random_below(&random, 100) < 35 ? some : 0777;
        }
        nf_puzzle *puzzle = puzzle_with(context, marks);
        nf_verdict verdict;
        uint64_t before = work_of(context);
        assert_ok(nf_solve(context, puzzle, (uint8_t[81]){0}, 81, &verdict));
        assert_int_not_equal(verdict, NF_UNDECIDED);
        stalled += work_of(context) - before > 2500;
        nf_puzzle_free(puzzle);
    }
    assert_true(stalled > 0);
    nf_context_free(context);
}

/* Four rows have a digit in only three columns. No one house shows that, and guesses at other
 * digits have nothing to do with it. */
TEST(a_contradiction_across_houses_takes_little_work) {
    nf_context *context = context_with(NF_OPTION_BUDGET, 1000000);
    for (int digit = 0; digit < 9; digit++) {
        uint32_t marks[81];
        for (int cell = 0; cell < 81; cell++) {
            bool removed = (cell / 9 + digit) % 9 % 2 && cell % 3 != digit % 3;
            marks[cell] = removed ? 0777 ^ 1U << digit : 0777;
        }
        nf_puzzle *puzzle = puzzle_with(context, marks);
        nf_verdict verdict;
        assert_ok(nf_solve(context, puzzle, NULL, 0, &verdict));
        assert_int_equal(verdict, NF_UNSOLVABLE);
        nf_puzzle_free(puzzle);
    }
    nf_context_free(context);
}

TEST(a_budget_leaves_hard_marks_undecided) {
    nf_context *context = context_with(NF_OPTION_BUDGET, 10000);
    nf_puzzle *puzzle = puzzle_with(context, HARD);
    nf_verdict verdict;
    assert_ok(nf_solve(context, puzzle, NULL, 0, &verdict));
    assert_int_equal(verdict, NF_UNDECIDED);
    assert_in_range(work_of(context), 10000, 12000);
    nf_puzzle_free(puzzle);
    nf_context_free(context);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hard_marks_have_one_solution),
        cmocka_unit_test(hard_marks_without_a_digit_of_that_solution_have_none),
        cmocka_unit_test(looser_marks_give_the_smallest_of_several_solutions),
        cmocka_unit_test(the_smallest_solution_is_found_where_a_search_in_order_fails),
        cmocka_unit_test(hard_marks_are_counted_exactly),
        cmocka_unit_test(marks_by_classes_of_digits_take_little_work),
        cmocka_unit_test(parts_that_change_hands_are_counted_once),
        cmocka_unit_test(a_contradiction_across_houses_takes_little_work),
        cmocka_unit_test(a_budget_leaves_hard_marks_undecided),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
