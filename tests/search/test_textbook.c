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

static void check_verdicts(nf_algorithm algorithm) {
    enum { COUNT = 400 };
    uint8_t *boards = mixed_boards(6, COUNT), solution[81], correct;
    nf_context *fast = nf_context_new();
    nf_context *slow = context_with(NF_OPTION_ALGORITHM, algorithm);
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

TEST(the_solvers_with_sets_give_the_engines_verdicts) {
    for (nf_algorithm which = NF_ALGORITHM_CANDIDATES; which <= NF_ALGORITHM_PROPAGATE; which++)
        check_verdicts(which);
}

TEST(all_obey_a_budget) {
    uint8_t board[81], solution[81];
    board_from_text(NORVIG_IMPOSSIBLE, board);
    for (uint64_t which = NF_ALGORITHM_BACKTRACK; which <= NF_ALGORITHM_PROPAGATE; which++) {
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
    bool placing = move->kind == NF_MOVE_PLACE; /* the puzzle has no dead end that is reported */
    assert_int_equal(replay->cells[move->cell], placing ? 0 : move->value);
    assert_true(board_allows(replay->cells, move->cell, move->value));
    assert_int_equal(move->depth, placing ? replay->depth++ : --replay->depth);
    replay->cells[move->cell] = (uint8_t)(placing ? move->value : 0);
    return --replay->moves_left > 0;
}

TEST(a_trace_replays_to_the_solution) {
    nf_puzzle *puzzle = puzzle_of(WIKIPEDIA);
    for (uint64_t which = NF_ALGORITHM_BACKTRACK; which <= NF_ALGORITHM_PROPAGATE; which++) {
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

static bool count_move(void *user, const nf_move *move) {
    (void)move;
    ++*(uint64_t *)user;
    return true;
}

TEST(a_limit_cuts_only_a_trace_that_is_longer) {
    const char *texts[] = {
        INKALA,
        "531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"};
    for (uint64_t which = NF_ALGORITHM_BACKTRACK; which <= NF_ALGORITHM_PROPAGATE; which++) {
        for (int i = 0; i < 2; i++) {
            nf_puzzle *puzzle = puzzle_of(texts[i]);
            nf_context *context = context_with(NF_OPTION_ALGORITHM, which);
            uint64_t length = 0;
            nf_verdict whole, verdict;
            assert_ok(nf_trace(context, puzzle, count_move, &length, NULL, 0, &whole));
            assert_int_equal(whole, i ? NF_UNSOLVABLE : NF_SOLVED);
            for (uint64_t limit = length - 1; limit <= length + 1; limit++) {
                uint64_t moves = 0;
                assert_ok(nf_trace_at_most(context, puzzle, limit, count_move, &moves, NULL, 0,
                                           &verdict));
                assert_int_equal(moves, limit < length ? limit : length);
                assert_int_equal(verdict, limit < length ? NF_UNDECIDED : whole);
            }
            nf_context_free(context);
            nf_puzzle_free(puzzle);
        }
    }
}

TEST(a_move_is_put_in_words_unless_it_is_none_of_the_puzzles) {
    nf_puzzle *puzzle = nf_puzzle_new();
    nf_buffer *out = nf_buffer_new();
    assert_ok(nf_puzzle_reset(NULL, puzzle, 16, 0, 0));
    nf_move move = {NF_MOVE_PLACE, 159, 12, 0, NF_REASON_HIDDEN_SINGLE, NF_HOUSE_BOX, 11};
    assert_ok(nf_write_move(puzzle, &move, out));
    const nf_move bad[] = {{.kind = NF_MOVE_PLACE, .cell = 256, .value = 1},
                           {.kind = NF_MOVE_UNDO, .value = 17},
                           {.kind = NF_MOVE_PLACE, .value = 1, .reason = NF_REASON_HIDDEN_SINGLE},
                           {.kind = NF_MOVE_DEAD_END, .value = 1, .reason = NF_REASON_NO_PLACE},
                           {.value = 1}};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        assert_int_equal(nf_write_move(puzzle, &bad[i], out), NF_ERROR_ARGUMENT);
    assert_string_equal(nf_buffer_text(out), "place r10c16 C forced: its only place in box 12");
    nf_buffer_free(out);
    nf_puzzle_free(puzzle);
}

TEST(a_thermometer_is_refused_by_name) {
    nf_puzzle *puzzle = puzzle_of(WIKIPEDIA);
    add_thermometer(puzzle, (uint16_t[]){1, 2}, 2);
    for (uint64_t which = NF_ALGORITHM_BACKTRACK; which <= NF_ALGORITHM_PROPAGATE; which++) {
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
        cmocka_unit_test(the_solvers_with_sets_give_the_engines_verdicts),
        cmocka_unit_test(all_obey_a_budget),
        cmocka_unit_test(a_trace_replays_to_the_solution),
        cmocka_unit_test(a_limit_cuts_only_a_trace_that_is_longer),
        cmocka_unit_test(a_move_is_put_in_words_unless_it_is_none_of_the_puzzles),
        cmocka_unit_test(a_thermometer_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
