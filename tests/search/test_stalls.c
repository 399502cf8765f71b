/* Sparse boards on which a plain search stays stuck. stalls.txt holds the worst that random
 * search and hill climbing on the work counter have found, of each kind. The textbook would take
 * hours over them, so the general engine is the judge. */
#include <stdlib.h>
#include <string.h>

#include "search/general/general.h"
#include "searching.h"

/* A unit of work takes about 0.4 microseconds. */
enum { MOST_WORK = 16000 };

static uint64_t count_in_general(nf_context *context, const uint8_t *board, const uint32_t *marks,
                                 uint64_t limit) {
    nf_puzzle *puzzle = nf_puzzle_new();
    struct query query = {.limit = limit};
    assert_ok(nf_puzzle_set_givens(context, puzzle, board, 81));
    assert_ok(nf_puzzle_set_candidates(context, puzzle, marks, 81));
    assert_ok(nfi_general_search(context, puzzle, &query));
    nf_puzzle_free(puzzle);
    return query.count;
}

/* No solution may agree with this one up to some cell, and have a smaller digit there. */
static void check_smallest(nf_context *context, const uint8_t *board, const uint8_t *solution) {
    uint8_t start[81], correct;
    assert_ok(nf_verify_many(context, NULL, board, solution, 1, &correct));
    assert_true(correct);
    memcpy(start, board, 81);
    for (int cell = 0; cell < 81; cell++) {
        uint32_t marks[81];
        for (int other = 0; other < 81; other++)
            marks[other] = other == cell ? (1U << (solution[cell] - 1)) - 1 : 0777;
        if (!start[cell])
            assert_int_equal(count_in_general(context, start, marks, 1), 0);
        start[cell] = solution[cell];
    }
}

TEST(each_is_answered_rightly_with_little_work) {
    size_t count;
    uint8_t *boards = load_boards("stalls.txt", &count), solution[81];
    assert_true(count >= 20);
    nf_context *context = context_with(NF_OPTION_BUDGET, MOST_WORK), *judge = nf_context_new();
    for (const uint8_t *board = boards; board < boards + count * 81; board += 81) {
        const nf_verdict by_count[] = {NF_UNSOLVABLE, NF_UNIQUE, NF_MULTIPLE};
        uint64_t solutions = count_in_general(judge, board, NULL, 2);
        assert_int_equal(solve_board(context, board, solution), by_count[solutions]);
        if (solutions)
            check_smallest(judge, board, solution);
    }
    nf_context_free(context), nf_context_free(judge);
    free(boards);
}

TEST(their_equivalents_take_little_work_in_a_batch) {
    enum { COUNT = 600 };
    static uint8_t batch[COUNT][81], alone[COUNT][81], together[COUNT][81];
    uint8_t right_verdicts[COUNT], verdicts[COUNT];
    size_t count;
    uint8_t *boards = load_boards("stalls.txt", &count);
    struct random random = {9};
    nf_context *context = context_with(NF_OPTION_BUDGET, MOST_WORK);
    for (size_t i = 0; i < COUNT; i++) {
        memcpy(batch[i], boards + i % count * 81, 81);
        if (i % 4 == 0 && i >= count)
            transform_board(&random, batch[i]);
        else if (i >= count)
            random_clash_free_board(&random, 8 + (int)i % 20, batch[i]);
        right_verdicts[i] = (uint8_t)solve_board(context, batch[i], alone[i]);
        assert_int_not_equal(right_verdicts[i], NF_UNDECIDED);
    }
    assert_ok(nf_set_option(context, NF_OPTION_BUDGET, 0));
    FOR_EACH_KERNEL (context) {
        uint64_t before = work_of(context);
        assert_ok(nf_solve_many(context, NULL, batch[0], COUNT, together[0], verdicts));
        assert_memory_equal(verdicts, right_verdicts, COUNT);
        assert_memory_equal(together, alone, sizeof alone);
        assert_in_range(work_of(context) - before, COUNT, COUNT * MOST_WORK / 20);
    }
    nf_context_free(context);
    free(boards);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_answered_rightly_with_little_work),
        cmocka_unit_test(their_equivalents_take_little_work_in_a_batch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
