/* True candidates against every solution that a plain backtracker finds. */
#include <string.h>

#include "backtracker.h"
#include "boards.h"

#include "fixture.h" /* last, or its names would be shadowed */

static uint32_t masks[NF_MAX_CELLS];

static nf_verdict true_candidates(void) {
    nf_verdict verdict = NF_SOLVED;
    memset(masks, 0xff, sizeof masks);
    assert_ok(nf_true_candidates(context, puzzle, masks, NF_MAX_CELLS, &verdict));
    return verdict;
}

/* A puzzle under some rules, with clues and givens from a grid that they allow. */
static bool draw_puzzle(struct random *random, const int shape[3], uint32_t rules) {
    uint8_t grid[NF_MAX_CELLS];
    uint16_t order[NF_MAX_CELLS] = {0};
    nf_verdict verdict = NF_UNDECIDED;
    random_shape(random, puzzle, shape[0], shape[1], rules);
    assert_ok(nf_solve(context, puzzle, grid, sizeof grid, &verdict));
    if (verdict != NF_MULTIPLE)
        return false;
    if (rules & NF_RULE_KILLER)
        add_random_cages(random, puzzle, grid);
    if (rules & NF_RULE_CLUES)
        add_random_thermometers(random, puzzle, grid);
    size_t count = (size_t)cells_of(puzzle);
    uint32_t marks[NF_MAX_CELLS];
    for (size_t cell = 0; cell < count; cell++)
        marks[cell] = ((uint32_t)random_next(random) | 1U << (grid[cell] - 1)) &
                      ((1U << nf_puzzle_size(puzzle)) - 1);
    if (random_below(random, 4) == 0)
        assert_ok(nf_puzzle_set_candidates(context, puzzle, marks, count));
    if (random_below(random, 8) == 0)
        grid[random_below(random, (uint32_t)count)] = 1;
    random_order(random, order, count);
    for (int i = 0; i < shape[2]; i++)
        grid[order[i]] = 0;
    assert_ok(nf_puzzle_set_givens(context, puzzle, grid, count));
    return true;
}

TEST(they_are_the_values_of_all_the_solutions) {
    static const int SHAPES[][3] = {{2, 2, 14}, {2, 3, 30}, {3, 3, 54}};
    static const uint32_t RULES[] = {0, NF_RULE_CLUES, NF_RULE_KILLER, NF_RULE_DIAGONAL};
    struct random random = {3};
    int outcomes[3] = {0};
    for (int round = 0; round < 240; round++) {
        struct digest right;
        if (!draw_puzzle(&random, SHAPES[round % 3], RULES[round % 4]) ||
            !backtrack(puzzle, 20000, &right))
            continue;
        nf_verdict verdict = true_candidates();
        assert_memory_equal(masks, right.values, (size_t)cells_of(puzzle) * sizeof *masks);
        assert_int_equal(verdict == NF_UNIQUE, right.count == 1);
        assert_int_equal(verdict == NF_MULTIPLE, right.count > 1);
        outcomes[right.count < 2 ? right.count : 2]++;
    }
    assert_true(outcomes[0] > 0 && outcomes[1] > 20 && outcomes[2] > 50);
}

TEST(an_empty_grid_allows_everything) {
    assert_ok(nf_puzzle_reset(context, puzzle, 12, 0, 0));
    assert_int_equal(true_candidates(), NF_MULTIPLE);
    for (int cell = 0; cell < 144; cell++)
        assert_int_equal(masks[cell], 0xfff);
}

TEST(a_budget_gives_the_whole_answer_or_none) {
    struct random random = {1};
    uint8_t cells[81];
    uint32_t whole[81], none[81] = {0};
    random_solvable_board(&random, 24, cells);
    assert_ok(nf_puzzle_reset(context, puzzle, 9, 0, 0));
    assert_ok(nf_puzzle_set_givens(context, puzzle, cells, 81));
    assert_int_equal(true_candidates(), NF_MULTIPLE);
    memcpy(whole, masks, sizeof whole);
    int outcomes[2] = {0};
    for (uint64_t budget = 1; budget < 1000000; budget += budget / 2 + 1) {
        assert_ok(nf_set_option(context, NF_OPTION_BUDGET, budget));
        bool decided = true_candidates() != NF_UNDECIDED;
        assert_memory_equal(masks, decided ? whole : none, sizeof whole);
        outcomes[decided]++;
    }
    assert_true(outcomes[0] > 10 && outcomes[1] > 0);
    assert_ok(nf_set_option(context, NF_OPTION_BUDGET, 0));
}

TEST(an_unread_rule_or_too_little_room_is_refused) {
    nf_verdict verdict = NF_UNDECIDED;
    assert_ok(nf_puzzle_reset(context, puzzle, 4, 0, 0));
    assert_int_equal(nf_true_candidates(context, puzzle, masks, 15, &verdict), NF_ERROR_ARGUMENT);
    assert_ok(nf_puzzle_set_warning(context, puzzle, "a drawing", 9));
    assert_int_equal(nf_true_candidates(context, puzzle, masks, 16, &verdict),
                     NF_ERROR_UNSUPPORTED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_are_the_values_of_all_the_solutions),
        cmocka_unit_test(an_empty_grid_allows_everything),
        cmocka_unit_test(a_budget_gives_the_whole_answer_or_none),
        cmocka_unit_test(an_unread_rule_or_too_little_room_is_refused),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
