/* The linker sends the library's allocations through here, to be counted or refused. */
#include <stdlib.h>
#include <string.h>

#include "searching.h"
#include "thermometers.h"

static int allocations;
static bool refusing;
static int refused_allocation; /* the number of a single one to refuse, counting from 1 */

/* NOLINTBEGIN(bugprone-reserved-identifier,bugprone-macro-parentheses): the linker's names */
#define WRAP(name, parameters, arguments)                                                          \
    void *__real_##name parameters, *__wrap_##name parameters;                                     \
    void *__wrap_##name parameters {                                                               \
        allocations++;                                                                             \
        return refusing || allocations == refused_allocation ? NULL : __real_##name arguments;     \
    }
WRAP(malloc, (size_t size), (size))
WRAP(calloc, (size_t count, size_t size), (count, size))
WRAP(realloc, (void *old, size_t size), (old, size))
WRAP(aligned_alloc, (size_t alignment, size_t size), (alignment, size))
/* NOLINTEND(bugprone-reserved-identifier,bugprone-macro-parentheses) */

enum { COUNT = 600 };

TEST(only_the_first_call_allocates) {
    static uint8_t solutions[COUNT][81], verdicts[COUNT];
    uint8_t *boards = mixed_boards(7, COUNT);
    nf_context *context = nf_context_new();
    char text[82], solution[82];
    nf_verdict verdict;
    allocations = 0;
    assert_ok(nf_solve_text(context, WIKIPEDIA, 81, solution, sizeof solution, &verdict));
    assert_ok(nf_solve_many(context, NULL, boards, COUNT, solutions[0], verdicts));
    assert_true(allocations > 0);

    allocations = 0;
    assert_ok(nf_solve_text(context, NORVIG_IMPOSSIBLE, 81, solution, sizeof solution, &verdict));
    assert_ok(nf_solve_many(context, NULL, boards, COUNT, solutions[0], verdicts));
    for (size_t i = 0; i < COUNT; i++) {
        board_to_text(boards + i * 81, text);
        assert_ok(nf_solve_text(context, text, 81, solution, sizeof solution, &verdict));
    }
    assert_int_equal(allocations, 0);
    nf_context_free(context);
    free(boards);
}

TEST(a_failed_allocation_is_an_error_code) {
    uint8_t *boards = equivalent_boards(WIKIPEDIA, COUNT), verdicts[COUNT];
    nf_context *context = nf_context_new();
    refusing = true;
    nf_context *none = nf_context_new();
    nf_status status = nf_solve_many(context, NULL, boards, COUNT, NULL, verdicts);
    refusing = false;
    assert_null(none);
    assert_int_equal(status, NF_ERROR_MEMORY);
    assert_ok(nf_solve_many(context, NULL, boards, COUNT, NULL, verdicts));
    nf_context_free(context);
    free(boards);
}

/* Validates and counts, each of which builds a constraint graph of its own. */
static nf_status validate_and_count(nf_context *context, const nf_puzzle *puzzle, uint64_t *count) {
    const nf_fault *fault = NULL;
    nf_verdict verdict;
    nf_status status = nf_validate(context, puzzle, &fault);
    assert_null(fault);
    return status != NF_OK ? status : nf_count(context, puzzle, 0, count, &verdict);
}

/* The puzzle has enough houses and constraints to make each of the graph's lists grow. A graph that
 * was left half built would miss a rule, and so find too many solutions the second time. */
TEST(a_graph_that_runs_out_of_memory_is_reported_and_built_again) {
    static const char TEXT[] =
        "123456.............................. rules=anti-knight cages=3:r1c1,r1c2";
    nf_puzzle *puzzle = nf_puzzle_new();
    assert_ok(nf_parse(NULL, TEXT, strlen(TEXT), puzzle));
    for (int i = 0; i < 1000; i++)
        add_thermometer(puzzle, (uint16_t[]){0, 6, 12}, 3);
    add_thermometer(puzzle, (uint16_t[]){34, 35}, 2);
    uint64_t right = 0, count = 0;
    nf_context *context = nf_context_new();
    allocations = 0;
    assert_ok(validate_and_count(context, puzzle, &right));
    nf_context_free(context);
    assert_true(right > 0 && allocations > 15);

    for (int number = allocations; number > 0; number--) {
        context = nf_context_new();
        allocations = 0, refused_allocation = number;
        nf_status status = validate_and_count(context, puzzle, &count);
        refused_allocation = 0;
        assert_int_equal(status, NF_ERROR_MEMORY);
        assert_ok(validate_and_count(context, puzzle, &count));
        assert_int_equal(count, right);
        nf_context_free(context);
    }
    nf_puzzle_free(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_first_call_allocates),
        cmocka_unit_test(a_failed_allocation_is_an_error_code),
        cmocka_unit_test(a_graph_that_runs_out_of_memory_is_reported_and_built_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
