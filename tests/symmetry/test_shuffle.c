/* Shuffling keeps a puzzle valid, is uniform, and gives the same result for the same seed. */
#include <string.h>

#include "base/bits.h"
#include "boards.h"
#include "test.h"
#include "thermometers.h"

static nf_context *context;

static void fill_by_shifts(int size, int box_rows, uint8_t *cells) {
    for (int row = 0; row < size; row++)
        for (int column = 0; column < size; column++)
            *cells++ =
                (uint8_t)((row % box_rows * (size / box_rows) + row / box_rows + column) % size +
                          1);
}

static void shuffle_one_shape(nf_puzzle *puzzle, int size, int box_rows, uint64_t index) {
    size_t count = (size_t)size * (size_t)size;
    uint8_t solution[NF_MAX_CELLS], before[NF_MAX_CELLS], givens[NF_MAX_CELLS];
    uint32_t masks[NF_MAX_CELLS];
    fill_by_shifts(size, box_rows, solution);
    memcpy(before, solution, count);
    for (size_t cell = 0; cell < count; cell++) {
        givens[cell] = cell % 3 ? 0 : solution[cell];
        masks[cell] = value_bit(solution[cell]);
    }
    assert_ok(nf_puzzle_reset(context, puzzle, size, box_rows, size / box_rows));
    assert_ok(nf_puzzle_set_givens(context, puzzle, givens, count));
    assert_ok(nf_puzzle_set_state(context, puzzle, solution, count));
    assert_ok(nf_puzzle_set_candidates(context, puzzle, masks, count));

    const nf_fault *fault;
    assert_ok(nf_shuffle(context, puzzle, 7, index, solution, count));
    assert_ok(nf_verify(context, puzzle, solution, count, &fault));
    assert_null(fault);
    assert_memory_not_equal(solution, before, count);
    assert_memory_equal(nf_puzzle_state(puzzle), solution, count);
    assert_ok(nf_shuffle_many(context, puzzle, givens, 1, 7, index, 1, givens));
    assert_memory_equal(nf_puzzle_givens(puzzle), givens, count);
}

TEST(the_solution_follows_in_every_shape) {
    static const int shapes[][2] = {{4, 2}, {6, 2}, {6, 3}, {7, 1}, {9, 3}, {12, 3}, {25, 5}};
    nf_puzzle *puzzle = nf_puzzle_new();
    for (size_t i = 0; i < LENGTH(shapes); i++)
        for (uint64_t index = 0; index < 8; index++)
            shuffle_one_shape(puzzle, shapes[i][0], shapes[i][1], index);
    nf_puzzle_free(puzzle);
}

TEST(one_given_lands_anywhere_as_anything) {
    enum { COUNT = 729 * 30 };
    static uint8_t boards[COUNT][81];
    int landed[729] = {0};
    for (int i = 0; i < COUNT; i++)
        boards[i][1] = 1;
    assert_ok(nf_shuffle_many(context, NULL, boards[0], COUNT, 1, 0, 1, boards[0]));
    for (int i = 0; i < COUNT; i++)
        for (int cell = 0; cell < 81; cell++)
            if (boards[i][cell])
                landed[9 * cell + boards[i][cell] - 1]++;
    for (int i = 0; i < 729; i++)
        assert_in_range(landed[i], 10, 56);
}

TEST(a_seed_always_gives_the_same) {
    uint8_t boards[2][81];
    char text[82];
    for (int i = 0; i < 2; i++)
        board_from_text(
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
            boards[i]);
    assert_ok(nf_shuffle_many(context, NULL, boards[0], 2, 1, 2, 3, boards[0]));
    board_to_text(boards[1], text);
    assert_string_equal(
        text, "...1.24..681.4......538......2...5.1...4..27.916.....823..9...6..4.2...3..7.5...4");
}

TEST(refuses_variants_and_bad_solutions) {
    uint8_t solution[81] = {10};
    nf_puzzle *puzzle = nf_puzzle_new();
    assert_int_equal(nf_shuffle(context, puzzle, 0, 0, solution, 80), NF_ERROR_ARGUMENT);
    assert_int_equal(nf_shuffle(context, puzzle, 0, 0, solution, 81), NF_ERROR_ARGUMENT);
    assert_ok(nf_puzzle_set_rules(context, puzzle, NF_RULE_ANTI_KING));
    assert_int_equal(nf_shuffle(context, puzzle, 0, 0, NULL, 0), NF_ERROR_UNSUPPORTED);
    assert_non_null(strstr(nf_error_message(context), "anti-king"));
    nf_puzzle_free(puzzle);
}

TEST(a_thermometer_is_refused_by_name) {
    uint8_t board[81] = {0};
    nf_puzzle *puzzle = nf_puzzle_new();
    add_thermometer(puzzle, (uint16_t[]){0, 1}, 2);
    assert_int_equal(nf_shuffle(context, puzzle, 0, 0, NULL, 0), NF_ERROR_UNSUPPORTED);
    assert_non_null(strstr(nf_error_message(context), "thermometer"));
    assert_int_equal(nf_shuffle_many(context, puzzle, board, 1, 0, 0, 1, board),
                     NF_ERROR_UNSUPPORTED);
    nf_puzzle_free(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solution_follows_in_every_shape),
        cmocka_unit_test(one_given_lands_anywhere_as_anything),
        cmocka_unit_test(a_seed_always_gives_the_same),
        cmocka_unit_test(refuses_variants_and_bad_solutions),
        cmocka_unit_test(a_thermometer_is_refused_by_name),
    };
    context = nf_context_new();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    nf_context_free(context);
    return failed;
}
