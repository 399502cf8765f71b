/* Counting and enumerating, against the textbook. */
#include <stdlib.h>
#include <string.h>

#include "search/kernels/kernel.h"
#include "searching.h"
#include "thermometers.h"

TEST(counts_agree_alone_and_in_bulk) {
    enum { COUNT = 700, LIMIT = 150 };
    uint8_t *boards = mixed_boards(3, COUNT), verdicts[COUNT], right_verdicts[COUNT];
    uint64_t counts[COUNT], right[COUNT];
    nf_context *context = context_with(NF_OPTION_ALGORITHM, NF_ALGORITHM_CANDIDATES);
    assert_ok(nf_count_many(context, NULL, boards, COUNT, LIMIT, right, right_verdicts));
    assert_ok(nf_set_option(context, NF_OPTION_ALGORITHM, NF_ALGORITHM_AUTO));
    FOR_EACH_KERNEL (context) {
        assert_ok(nf_count_many(context, NULL, boards, COUNT, LIMIT, counts, verdicts));
        assert_memory_equal(counts, right, sizeof counts);
        assert_memory_equal(verdicts, right_verdicts, sizeof verdicts);
        for (size_t i = 0; i < COUNT; i += 3)
            assert_int_equal(count_board(context, boards + i * 81, LIMIT), right[i]);
    }
    nf_context_free(context);
    free(boards);
}

/* A board with this many solutions is split into parts, for all the lanes and threads. */
TEST(a_large_count_is_exact) {
    uint8_t board[81];
    board_from_text("534678912672195348198342567859761423426853791"
                    "....................................",
                    board);
    memset(board + 38, 0, 7);
    nf_context *context = context_with(NF_OPTION_ALGORITHM, NF_ALGORITHM_CANDIDATES);
    uint64_t right = count_board(context, board, 0);
    assert_in_range(right, 10000, 500000);
    assert_ok(nf_set_option(context, NF_OPTION_ALGORITHM, NF_ALGORITHM_AUTO));
    for (uint64_t threads = 1; threads <= 3; threads += 2) {
        assert_ok(nf_set_option(context, NF_OPTION_THREADS, threads));
        FOR_EACH_KERNEL (context) {
            assert_int_equal(count_board(context, board, 0), right);
            assert_int_equal(count_board(context, board, right + 1), right);
            assert_int_equal(count_board(context, board, right - 1), right - 1);
        }
    }
    nf_context_free(context);
}

/* A part that the lanes give up is counted again by the single engine, which subtracts what the
 * lanes had counted for it. So the total must not include solutions that the part's other lanes
 * find after that. A budget makes the lanes give up sooner than a stall would. */
TEST(the_total_of_abandoned_parts_is_the_sum_of_their_counts) {
    enum { PARTS = 16 };
    uint8_t boards[PARTS][81] = {0}, verdicts[PARTS];
    uint64_t counts[PARTS];
    nf_context *context = context_with(NF_OPTION_BUDGET, 3000);
    FOR_EACH_KERNEL (context) {
        _Atomic uint64_t total = 0;
        struct lane_batch batch = {
            boards[0],        PARTS,           .limit = UINT64_MAX,   .verdicts = verdicts,
            .counts = counts, .total = &total, .patience = UINT32_MAX};
        assert_ok(kernel_of(context)->run_batch(context, &batch));
        uint64_t sum = 0;
        for (int i = 0; i < PARTS; i++)
            sum += counts[i];
        assert_true(sum > 0);
        assert_int_equal(total, sum);
    }
    nf_context_free(context);
}

TEST(an_endless_count_stops_at_its_limit) {
    nf_context *context = context_with(NF_OPTION_THREADS, 2);
    assert_int_equal(count_board(context, (uint8_t[81]){0}, 30000), 30000);
    nf_context_free(context);
}

struct listing {
    uint8_t last[81];
    uint64_t count, wanted;
};

static bool note_solution(void *user, const uint8_t *cells, size_t count) {
    struct listing *listing = user;
    assert_int_equal(count, 81);
    assert_true(memcmp(listing->last, cells, 81) < 0);
    for (int cell = 0; cell < 81; cell++)
        assert_true(cells[cell] && board_allows(cells, cell, cells[cell]));
    memcpy(listing->last, cells, 81);
    return ++listing->count < listing->wanted;
}

TEST(solutions_are_listed_smallest_first) {
    nf_context *context = nf_context_new();
    nf_context *slow = context_with(NF_OPTION_ALGORITHM, NF_ALGORITHM_CANDIDATES);
    nf_puzzle *puzzle = nf_puzzle_new();
    struct random random = {4};
    for (int i = 0; i < 40; i++) {
        uint8_t board[81];
        nf_verdict verdict;
        random_solvable_board(&random, 28 + i / 2, board);
        assert_ok(nf_puzzle_set_givens(context, puzzle, board, 81));
        struct listing all = {.wanted = UINT64_MAX}, first = {.wanted = 1};
        assert_ok(nf_enumerate(context, puzzle, note_solution, &all, &verdict));
        assert_int_equal(all.count, count_board(slow, board, 0));
        assert_int_equal(verdict, all.count == 1 ? NF_UNIQUE : NF_MULTIPLE);
        assert_ok(nf_enumerate(context, puzzle, note_solution, &first, &verdict));
        assert_int_equal(first.count, 1);
        assert_int_equal(verdict, NF_SOLVED);
    }
    nf_puzzle_free(puzzle);
    nf_context_free(context), nf_context_free(slow);
}

static bool count_if_rising(void *count, const uint8_t *cells, size_t length) {
    assert_int_equal(length, 81);
    *(uint64_t *)count += cells[0] < cells[10] && cells[10] < cells[11];
    return true;
}

/* There are enough boards for the lanes, which know only classic rules and must not get them. */
TEST(a_thermometer_counts_alone_and_in_bulk) {
    enum { COUNT = 300 };
    static uint8_t boards[COUNT][81];
    uint8_t verdicts[COUNT];
    uint64_t counts[COUNT];
    nf_context *context = nf_context_new();
    nf_puzzle *classic = nf_puzzle_new(), *variant = nf_puzzle_new();
    add_thermometer(variant, (uint16_t[]){0, 10, 11}, 3);
    struct random random = {5};
    for (int i = 0; i < COUNT; i++)
        random_solvable_board(&random, 32, boards[i]);
    assert_ok(nf_count_many(context, variant, boards[0], COUNT, 0, counts, verdicts));
    int narrowed = 0;
    for (int i = 0; i < COUNT; i++) {
        uint64_t rising = 0, alone;
        nf_verdict verdict;
        assert_ok(nf_puzzle_set_givens(context, classic, boards[i], 81));
        assert_ok(nf_puzzle_set_givens(context, variant, boards[i], 81));
        assert_ok(nf_enumerate(context, classic, count_if_rising, &rising, &verdict));
        assert_ok(nf_count(context, variant, 0, &alone, &verdict));
        assert_int_equal(alone, rising);
        assert_int_equal(counts[i], rising);
        narrowed += rising && rising < count_board(context, boards[i], 0);
    }
    assert_true(narrowed > 10);
    nf_puzzle_free(classic), nf_puzzle_free(variant);
    nf_context_free(context);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_agree_alone_and_in_bulk),
        cmocka_unit_test(a_large_count_is_exact),
        cmocka_unit_test(the_total_of_abandoned_parts_is_the_sum_of_their_counts),
        cmocka_unit_test(an_endless_count_stops_at_its_limit),
        cmocka_unit_test(solutions_are_listed_smallest_first),
        cmocka_unit_test(a_thermometer_counts_alone_and_in_bulk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
