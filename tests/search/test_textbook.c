/* The textbook solvers, and the trace of their moves. */
#include <stdlib.h>
#include <string.h>

#include "searching.h"
#include "thermometers.h"

TEST(backtracking_makes_the_known_number_of_placements) {
    uint8_t board[81], solution[81];
    board_from_text(WIKIPEDIA, board);
    nf_context *context = context_with(NF_OPTION_ALGORITHM, NF_ALGORITHM_BACKTRACK);
    assert_ok(nf_set_option(context, NF_OPTION_ANY, 1));
    assert_int_equal(solve_board(context, board, solution), NF_SOLVED);
    assert_int_equal(nf_get_counter(context, NF_COUNTER_PLACEMENTS), 4208);
    assert_int_equal(nf_get_counter(context, NF_COUNTER_UNDOS), 4208 - 51);
    nf_context_free(context);
}

TEST(candidates_gives_the_same_verdicts) {
    enum { COUNT = 400 };
    uint8_t *boards = mixed_boards(6, COUNT), solution[81], correct;
    nf_context *fast = nf_context_new();
    nf_context *slow = context_with(NF_OPTION_ALGORITHM, NF_ALGORITHM_CANDIDATES);
    for (const uint8_t *board = boards; board < boards + COUNT * 81; board += 81) {
        nf_verdict verdict = solve_board(slow, board, solution);
        assert_int_equal(verdict, solve_board(fast, board, NULL));
        assert_ok(nf_verify_many(fast, NULL, board, solution, 1, &correct));
        if (verdict == NF_UNIQUE || verdict == NF_MULTIPLE)
            assert_true(correct);
        else
            assert_memory_equal(solution, (uint8_t[81]){0}, 81);
    }
    nf_context_free(fast), nf_context_free(slow);
    free(boards);
}

TEST(both_obey_a_budget) {
    uint8_t board[81], solution[81];
    board_from_text(NORVIG_IMPOSSIBLE, board);
    for (uint64_t which = NF_ALGORITHM_BACKTRACK; which <= NF_ALGORITHM_CANDIDATES; which++) {
        nf_context *context = context_with(NF_OPTION_ALGORITHM, which);
        assert_ok(nf_set_option(context, NF_OPTION_BUDGET, 1000));
        assert_int_equal(solve_board(context, board, solution), NF_UNDECIDED);
        assert_int_equal(nf_get_counter(context, NF_COUNTER_PLACEMENTS), 1000);
        assert_memory_equal(solution, (uint8_t[81]){0}, 81);
        nf_context_free(context);
    }
}

struct replay {
    uint8_t cells[81];
    int depth, moves_left;
};

static bool replay_move(void *user, const nf_move *move) {
    struct replay *replay = user;
    bool placing = move->kind == NF_MOVE_PLACE;
    assert_int_equal(replay->cells[move->cell], placing ? 0 : move->value);
    assert_true(board_allows(replay->cells, move->cell, move->value));
    assert_int_equal(move->depth, placing ? replay->depth++ : --replay->depth);
    replay->cells[move->cell] = (uint8_t)(placing ? move->value : 0);
    return --replay->moves_left > 0;
}

TEST(a_trace_replays_to_the_solution) {
    nf_puzzle *puzzle = puzzle_of(WIKIPEDIA);
    for (uint64_t which = NF_ALGORITHM_BACKTRACK; which <= NF_ALGORITHM_CANDIDATES; which++) {
        nf_context *context = context_with(NF_OPTION_ALGORITHM, which);
        struct replay whole = {.moves_left = INT32_MAX}, part = {.moves_left = 20};
        uint8_t solution[81];
        nf_verdict verdict;
        board_from_text(WIKIPEDIA, whole.cells);
        board_from_text(WIKIPEDIA, part.cells);
        assert_ok(nf_trace(context, puzzle, replay_move, &whole, solution, 81, &verdict));
        assert_int_equal(verdict, NF_SOLVED);
        assert_memory_equal(whole.cells, solution, 81);
        assert_ok(nf_trace(context, puzzle, replay_move, &part, solution, 81, &verdict));
        assert_int_equal(verdict, NF_UNDECIDED);
        assert_int_equal(part.moves_left, 0);
        nf_context_free(context);
    }
    nf_puzzle_free(puzzle);
}

TEST(a_thermometer_is_refused_by_name) {
    nf_puzzle *puzzle = puzzle_of(WIKIPEDIA);
    add_thermometer(puzzle, (uint16_t[]){1, 2}, 2);
    for (uint64_t which = NF_ALGORITHM_BACKTRACK; which <= NF_ALGORITHM_CANDIDATES; which++) {
        nf_context *context = context_with(NF_OPTION_ALGORITHM, which);
        nf_verdict verdict;
        assert_int_equal(nf_solve(context, puzzle, NULL, 0, &verdict), NF_ERROR_UNSUPPORTED);
        assert_non_null(strstr(nf_error_message(context), "thermometer"));
        nf_context_free(context);
    }
    nf_context *context = nf_context_new();
    nf_verdict verdict;
    assert_int_equal(nf_trace(context, puzzle, replay_move, NULL, NULL, 0, &verdict),
                     NF_ERROR_UNSUPPORTED);
    assert_non_null(strstr(nf_error_message(context), "thermometer"));
    nf_context_free(context);
    nf_puzzle_free(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(backtracking_makes_the_known_number_of_placements),
        cmocka_unit_test(candidates_gives_the_same_verdicts),
        cmocka_unit_test(both_obey_a_budget),
        cmocka_unit_test(a_trace_replays_to_the_solution),
        cmocka_unit_test(a_thermometer_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
