/* A puzzle with a warning gets a verdict only if the rules that were read give it one solution. */
#include <string.h>

#include "base/bits.h"
#include "searching.h"

#define WARNING "its rules speak of whispers"
#define SEVERAL "..3.2.6..9..3.5..1..18.64....81.29..7.......8..97.82....26.95..8..2.3..9..5.1.3.."
#define CLASHING "55..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

static nf_context *context;
static uint8_t solution[81];
static int callbacks;

static nf_puzzle *warned(const char *text) {
    nf_puzzle *puzzle = puzzle_of(text);
    assert_ok(nf_puzzle_set_warning(context, puzzle, WARNING, strlen(WARNING)));
    return puzzle;
}

static bool on_solution(void *user, const uint8_t *cells, size_t count) {
    (void)user, (void)cells, (void)count;
    return ++callbacks < 10;
}

static bool on_move(void *user, const nf_move *move) {
    (void)user, (void)move;
    return ++callbacks < 10;
}

enum call {
    SOLVE,
    COUNT,
    ENUMERATE,
    TRACE,
    RATE,
    HINT,
    WALK,
    MINIMIZE,
    IS_MINIMAL,
    DIAGNOSE,
    SHUFFLE,
    CANON,
    VERIFY,
    CALLS
};

static nf_status call(enum call which, nf_puzzle *puzzle) {
    nf_verdict verdict;
    switch (which) {
    case SOLVE:
        return nf_solve(context, puzzle, solution, 81, &verdict);
    case COUNT:
        return nf_count(context, puzzle, 1, &(uint64_t){0}, &verdict);
    case ENUMERATE:
        return nf_enumerate(context, puzzle, on_solution, NULL, &verdict);
    case TRACE:
        return nf_trace(context, puzzle, on_move, NULL, solution, 81, &verdict);
    case RATE:
        return nf_rate(context, puzzle, &(nf_rating){0});
    case HINT:
        return nf_hint(context, puzzle, &(const nf_step *){NULL}, &verdict);
    case WALK: {
        nf_walk *walk = nf_walk_new();
        nf_status status = nf_walk_start(context, walk, puzzle, NF_FROM_GIVENS, &verdict);
        nf_walk_free(walk);
        return status;
    }
    case MINIMIZE:
        return nf_minimize(context, puzzle, NF_SYMMETRY_NONE, 1, &verdict);
    case IS_MINIMAL:
        return nf_is_minimal(context, puzzle, NF_SYMMETRY_NONE, &(bool){false}, &verdict);
    case DIAGNOSE:
        return nf_diagnose(context, puzzle, 2, &(const nf_diagnosis *){NULL});
    case SHUFFLE:
        return nf_shuffle(context, puzzle, 1, 0, NULL, 0);
    case CANON:
        return nf_canon(context, puzzle, NF_FORM_STRING);
    default:
        return nf_verify(context, puzzle, solution, 81, &(const nf_fault *){NULL});
    }
}

static void assert_refused(nf_status status, const char *words) {
    assert_int_equal(status, NF_ERROR_UNSUPPORTED);
    assert_non_null(strstr(nf_error_message(context), WARNING));
    assert_non_null(strstr(nf_error_message(context), words));
}

TEST(no_solution_or_several_is_an_error_unless_the_keys_are_asked_for) {
    static const char *const cases[][2] = {{SEVERAL, "several solutions"},
                                           {NORVIG_IMPOSSIBLE, "no solution"},
                                           {CLASHING, "givens break"}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        nf_puzzle *puzzle = warned(cases[i][0]);
        for (enum call which = 0; which < CALLS; which++) {
            assert_ok(nf_set_option(context, NF_OPTION_ANY, i == 0));
            assert_ok(nf_set_option(context, NF_OPTION_KEYS_ONLY, 1));
            assert_ok(call(which, puzzle));
            assert_ok(nf_set_option(context, NF_OPTION_KEYS_ONLY, 0));
            callbacks = 0;
            assert_refused(call(which, puzzle), cases[i][1]);
            assert_int_equal(callbacks, 0);
            assert_memory_equal(solution, (uint8_t[81]){0}, 81);
        }
        nf_puzzle_free(puzzle);
    }
}

TEST(one_solution_is_answered_and_the_warning_stays) {
    nf_puzzle *puzzle = warned(WIKIPEDIA);
    uint8_t expected[81];
    nf_verdict verdict;
    solve_board(context, nf_puzzle_givens(puzzle), expected);
    assert_ok(nf_solve(context, puzzle, solution, 81, &verdict));
    assert_int_equal(verdict, NF_UNIQUE);
    assert_memory_equal(solution, expected, 81);
    callbacks = 0;
    assert_ok(call(ENUMERATE, puzzle));
    assert_int_equal(callbacks, 1);
    for (enum call which = 0; which < CALLS; which++)
        assert_ok(call(which, puzzle));
    assert_string_equal(nf_puzzle_warning(puzzle), WARNING);
    nf_puzzle_free(puzzle);
}

TEST(a_solution_that_is_not_proved_the_only_one_is_withheld) {
    nf_puzzle *puzzle = warned(INKALA);
    nf_verdict verdict = NF_UNDECIDED;
    for (uint64_t budget = 1; verdict == NF_UNDECIDED; budget++) {
        assert_ok(nf_set_option(context, NF_OPTION_BUDGET, budget));
        assert_ok(nf_solve(context, puzzle, solution, 81, &verdict));
        assert_int_equal(solution[0] != 0, verdict == NF_UNIQUE);
    }
    assert_ok(nf_set_option(context, NF_OPTION_BUDGET, 0));
    nf_puzzle_free(puzzle);
}

TEST(a_list_names_the_puzzle) {
    nf_puzzle *puzzles[] = {puzzle_of(SEVERAL), warned(WIKIPEDIA), warned(CLASHING)};
    const nf_puzzle *const *list = (const nf_puzzle *const *)puzzles;
    uint8_t codes[3];
    assert_refused(nf_solve_puzzles(context, list, 3, NULL, codes), "puzzle 2");
    assert_refused(nf_count_puzzles(context, list, 3, 5, (uint64_t[3]){0}, codes), "puzzle 2");
    assert_refused(nf_rate_puzzles(context, list, 3, (nf_rating[3]){0}), "puzzle 2");
    assert_refused(nf_validate_puzzles(context, list, 3, codes), "puzzle 2");
    assert_refused(nf_minimize_puzzles(context, puzzles, 3, 0, 0, codes), "puzzle 2");
    for (int i = 0; i < 3; i++)
        nf_puzzle_free(puzzles[i]);
}

TEST(bulk_calls_refuse_a_shape_with_a_warning) {
    nf_puzzle *puzzle = warned(WIKIPEDIA);
    const uint8_t *board = nf_puzzle_givens(puzzle);
    uint8_t code;
    assert_refused(nf_shuffle_many(context, puzzle, board, 1, 1, 0, 1, solution), "shape");
    assert_refused(nf_canon_many(context, puzzle, board, 1, NF_FORM_STRING, solution), "shape");
    assert_refused(nf_solve_many(context, puzzle, board, 1, NULL, &code), "shape");
    assert_refused(nf_rate_many(context, puzzle, board, 1, &(nf_rating){0}), "shape");
    assert_refused(nf_minimize_many(context, puzzle, board, 1, 0, 0, solution, &code), "shape");
    assert_ok(nf_set_option(context, NF_OPTION_KEYS_ONLY, 1));
    assert_ok(nf_shuffle_many(context, puzzle, board, 1, 1, 0, 1, solution));
    assert_ok(nf_canon_many(context, puzzle, board, 1, NF_FORM_STRING, solution));
    assert_ok(nf_set_option(context, NF_OPTION_KEYS_ONLY, 0));
    nf_puzzle_free(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_solution_or_several_is_an_error_unless_the_keys_are_asked_for),
        cmocka_unit_test(one_solution_is_answered_and_the_warning_stays),
        cmocka_unit_test(a_solution_that_is_not_proved_the_only_one_is_withheld),
        cmocka_unit_test(a_list_names_the_puzzle),
        cmocka_unit_test(bulk_calls_refuse_a_shape_with_a_warning),
    };
    context = nf_context_new();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    nf_context_free(context);
    return failures;
}
