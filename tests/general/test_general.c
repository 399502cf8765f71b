/* The general engine against a plain backtracker under every rule, and against the 9x9 engines. */
#include "backtracker.h"
#include "boards.h"
#include "fixture.h"
#include "search/general/general.h"

/* With a patience of 1 the search starts over, and turns to cubes, at the first dead end. */
static struct digest enumerate(uint64_t patience) {
    struct digest digest = {0};
    struct query query = {.limit = UINT64_MAX, .found = add_to_digest, .user = &digest};
    assert_ok(nfi_general_search_with(context, puzzle, &query,
                                      (struct search_settings){.patience = patience}));
    assert_false(query.gave_up);
    return digest;
}

static void assert_solutions(struct digest right) {
    uint64_t count = 0;
    nf_verdict verdict = NF_UNDECIDED;
    assert_ok(nf_count(context, puzzle, 0, &count, &verdict));
    assert_int_equal(count, right.count);
    assert_int_equal(verdict == NF_INVALID, plain_clash(puzzle, nf_puzzle_givens(puzzle)));
    for (uint64_t patience = 0; verdict != NF_INVALID && patience < 2; patience++) {
        struct digest found = enumerate(patience);
        assert_int_equal(found.count, right.count);
        assert_int_equal(found.hash, right.hash);
    }
}

/* A solution if the rules have one in easy reach, or else any values. */
static void find_grid(struct random *random, uint8_t *grid) {
    for (int cell = 0; cell < cells_of(puzzle); cell++)
        grid[cell] = (uint8_t)(1 + random_below(random, (uint32_t)nf_puzzle_size(puzzle)));
    struct query query = {.limit = 1, .solution = grid};
    assert_ok(
        nfi_general_search_with(context, puzzle, &query,
                                (struct search_settings){.most_conflicts = 300, .random = random}));
}

static void draw_candidates(struct random *random, const uint8_t *grid) {
    uint32_t masks[NF_MAX_CELLS], all = (UINT32_C(1) << nf_puzzle_size(puzzle)) - 1;
    for (int cell = 0; cell < cells_of(puzzle); cell++) {
        uint64_t bits = random_next(random);
        masks[cell] = (uint32_t)(bits | bits >> 32) & all;
        if (random_below(random, (uint32_t)cells_of(puzzle)))
            masks[cell] |= UINT32_C(1) << (grid[cell] - 1);
    }
    assert_ok(nf_puzzle_set_candidates(context, puzzle, masks, (size_t)cells_of(puzzle)));
}

/* Mostly solvable, but now and then a value under the cages and givens is wrong. */
static void draw_puzzle(struct random *random, const int box[2], uint32_t rules, uint32_t blanks) {
    uint8_t grid[NF_MAX_CELLS] = {0};
    uint16_t order[NF_MAX_CELLS] = {0};
    random_shape(random, puzzle, box[0], box[1], rules);
    find_grid(random, grid);
    uint32_t count = (uint32_t)cells_of(puzzle);
    if (random_below(random, 5) == 0)
        grid[random_below(random, count)] = 1;
    if (rules & NF_RULE_KILLER)
        add_random_cages(random, puzzle, grid);
    if (rules & NF_RULE_CLUES)
        add_random_thermometers(random, puzzle, grid);
    if (random_below(random, 4) == 0)
        draw_candidates(random, grid);
    random_order(random, order, count);
    for (uint32_t i = 0; i < blanks && i < count; i++)
        grid[order[i]] = 0;
    assert_ok(nf_puzzle_set_givens(context, puzzle, grid, count));
}

TEST(small_grids_have_the_backtrackers_solutions_under_every_rule) {
    static const int SHAPES[][3] = {{2, 2, 16}, {2, 2, 13}, {1, 5, 22}, {2, 3, 29},
                                    {3, 2, 33}, {2, 4, 45}, {3, 3, 55}};
    struct random random = {1};
    int outcomes[3] = {0};
    for (uint32_t round = 0; round < 2 * (EVERY_RULE + 1); round++) {
        for (size_t i = 0; i < sizeof SHAPES / sizeof *SHAPES; i++) {
            /* Small grids can seldom meet many rules at once, so the second pass thins them. */
            uint32_t rules =
                round & (round <= EVERY_RULE ? EVERY_RULE
                                             : (uint32_t)random_next(&random) | NF_RULE_KILLER);
            struct digest right;
            draw_puzzle(&random, SHAPES[i], rules & EVERY_RULE, (uint32_t)SHAPES[i][2]);
            if (!backtrack(puzzle, 20000, &right))
                continue;
            assert_solutions(right);
            outcomes[right.count < 2 ? right.count : 2]++;
        }
    }
    for (int i = 0; i < 3; i++)
        assert_true(outcomes[i] > 100);
}

TEST(so_have_grids_with_thermometers) {
    static const int SHAPES[][3] = {{2, 2, 16}, {2, 3, 34}, {3, 3, 60}, {4, 4, 120}};
    struct random random = {5};
    int outcomes[3] = {0};
    for (int round = 0; round < 400; round++) {
        const int *shape = SHAPES[round % 40 ? round % 3 : 3];
        uint32_t others = round % 2 ? 0 : 1U << random_below(&random, 6);
        struct digest right;
        draw_puzzle(&random, shape, NF_RULE_CLUES | others, (uint32_t)shape[2]);
        if (!backtrack(puzzle, 20000, &right))
            continue;
        assert_solutions(right);
        outcomes[right.count < 2 ? right.count : 2]++;
    }
    for (int i = 0; i < 3; i++)
        assert_true(outcomes[i] > 20);
}

/* Were the graph kept for a puzzle that differs only in a clue, the second count would be wrong. */
TEST(a_context_tells_apart_puzzles_that_differ_in_one_clue) {
    static const uint16_t LINES[][3] = {{0, 1, 2}, {2, 1, 0}, {0, 1, 4}, {0, 5, 10}};
    for (size_t i = 0; i < sizeof LINES / sizeof *LINES; i++) {
        struct digest right;
        assert_ok(nf_puzzle_reset(context, puzzle, 4, 0, 0));
        assert_ok(nf_puzzle_add_clue(context, puzzle, kind_named("thermometer"), 0, LINES[i], 3));
        assert_true(backtrack(puzzle, 20000, &right));
        assert_solutions(right);
    }
}

/* Each cell of a 25x25 is compared with its neighbours until the list of clues is full. Only the
 * last clue is false, and the cages' implied sums add further constraints. */
TEST(no_constraint_is_dropped_from_the_largest_puzzle) {
    uint8_t grid[NF_MAX_CELLS];
    assert_ok(nf_puzzle_reset(context, puzzle, 25, 0, 0));
    for (int cell = 0; cell < NF_MAX_CELLS; cell++)
        grid[cell] = (uint8_t)(1 + (cell / 25 * 5 + cell / 125 + cell) % 25);
    add_random_cages(&(struct random){6}, puzzle, grid);
    for (int i = 0; nf_puzzle_clue_count(puzzle) < NF_MAX_CLUES; i++) {
        uint16_t one = (uint16_t)(i / 2), other = (uint16_t)(one + (i % 2 ? 1 : 25));
        bool last = nf_puzzle_clue_count(puzzle) == NF_MAX_CLUES - 1;
        if (other % 25 >= one % 25)
            assert_ok(nf_puzzle_add_clue(context, puzzle, kind_named("thermometer"), 0,
                                         (grid[one] < grid[other]) != last
                                             ? (uint16_t[]){one, other}
                                             : (uint16_t[]){other, one},
                                         2));
    }
    const nf_fault *fault = NULL;
    assert_ok(nf_verify(context, puzzle, grid, NF_MAX_CELLS, &fault));
    assert_int_equal(fault->clue_index, NF_MAX_CLUES - nf_puzzle_cage_count(puzzle) - 1);
    grid[fault->cells[0]] = 0;
    assert_ok(nf_puzzle_set_givens(context, puzzle, grid, NF_MAX_CELLS));
    assert_solutions((struct digest){0});
}

TEST(so_have_large_grids_with_few_blanks) {
    static const int SHAPES[][3] = {{3, 4, 75}, {4, 4, 120}, {5, 5, 220}};
    static const uint32_t RULES[] = {0, NF_RULE_KILLER, NF_RULE_JIGSAW | NF_RULE_KILLER,
                                     NF_RULE_WINDOKU, NF_RULE_ANTI_KING};
    struct random random = {2};
    int solvable = 0;
    for (size_t i = 0; i < 15; i++) {
        struct digest right;
        draw_puzzle(&random, SHAPES[i % 3], RULES[i % 5], (uint32_t)SHAPES[i % 3][2]);
        if (backtrack(puzzle, 20000, &right)) {
            assert_solutions(right);
            solvable += right.count > 0;
        }
    }
    assert_true(solvable >= 5);
}

/* The backtracker cannot reach killers without givens, where the search meets most dead ends. */
TEST(starting_over_and_handing_off_lose_and_repeat_nothing) {
    struct random random = {3};
    int with_several = 0;
    for (int i = 0; i < 40; i++) {
        draw_puzzle(&random, (int[]){3, 3}, i % 2 ? NF_RULE_KILLER : NF_RULE_DIAGONAL,
                    i % 2 ? 81 : 60);
        uint64_t count = 0;
        nf_verdict verdict = NF_UNDECIDED;
        assert_ok(nf_count(context, puzzle, 300, &count, &verdict));
        if (count < 300 && verdict != NF_INVALID)
            assert_solutions(enumerate(0));
        with_several += count > 1 && count < 300;
    }
    assert_true(with_several >= 10);
}

TEST(classic_boards_count_as_on_the_lanes) {
    enum { COUNT = 2048, LIMIT = 20 };
    static uint8_t boards[COUNT][81], verdicts[COUNT];
    static uint64_t counts[COUNT];
    struct random random = {4};
    for (int i = 0; i < COUNT; i++)
        (i % 2 ? random_solvable_board : random_clash_free_board)(&random, 22 + i % 17, boards[i]);
    assert_ok(nf_count_many(context, NULL, *boards, COUNT, LIMIT, counts, verdicts));
    assert_ok(nf_puzzle_reset(context, puzzle, 9, 0, 0));
    for (int i = 0; i < COUNT; i++) {
        struct query query = {.limit = LIMIT};
        assert_ok(nf_puzzle_set_givens(context, puzzle, boards[i], 81));
        assert_ok(nfi_general_search(context, puzzle, &query));
        assert_int_equal(query.count, counts[i]);
    }
}

static uint64_t count_empty(int box_rows, int box_columns, uint32_t rules, uint64_t limit) {
    uint64_t count = 0;
    nf_verdict verdict = NF_UNDECIDED;
    random_shape(NULL, puzzle, box_rows, box_columns, rules);
    assert_ok(nf_count(context, puzzle, limit, &count, &verdict));
    assert_int_equal(verdict, count == UINT64_MAX ? NF_UNDECIDED : NF_MULTIPLE);
    return count;
}

TEST(empty_grids_have_their_known_counts) {
    assert_int_equal(count_empty(2, 2, 0, 0), 288);
    assert_int_equal(count_empty(2, 2, NF_RULE_DIAGONAL, 0), 48);
    assert_int_equal(count_empty(1, 5, 0, 0), 161280); /* the Latin squares */
    assert_int_equal(count_empty(2, 3, 0, 0), 28200960);
    assert_int_equal(count_empty(2, 3, 0, 1000), 1000);
    assert_int_equal(count_empty(5, 5, 0, 0), UINT64_MAX);
}

static void assert_refuted_within(uint64_t budget) {
    nf_verdict verdict = NF_UNDECIDED;
    assert_ok(nf_set_option(context, NF_OPTION_BUDGET, budget));
    assert_ok(nf_solve(context, puzzle, NULL, 0, &verdict));
    assert_ok(nf_set_option(context, NF_OPTION_BUDGET, 0));
    assert_int_equal(verdict, NF_UNSOLVABLE);
}

TEST(cages_that_miss_the_total_of_a_house_are_refuted_at_once) {
    assert_ok(nf_puzzle_reset(context, puzzle, 16, 0, 0));
    for (uint16_t first = 0; first < 16; first += 4)
        assert_ok(nf_puzzle_add_cage(context, puzzle, 33,
                                     (uint16_t[]){first, first + 1, first + 2, first + 3}, 4));
    assert_refuted_within(100);
}

/* Thirteen cells of a row share twelve values; then thirteen rows have twelve columns for a 1. */
TEST(large_pigeonholes_are_refuted) {
    uint32_t masks[2][NF_MAX_CELLS], all = (UINT32_C(1) << 25) - 1;
    for (int cell = 0; cell < NF_MAX_CELLS; cell++) {
        masks[0][cell] = cell < 25 && cell % 2 == 0 ? all >> 13 : all;
        masks[1][cell] = cell / 25 % 2 == 0 && cell % 25 % 2 == 0 ? all - 1 : all;
    }
    for (int i = 0; i < 2; i++) {
        assert_ok(nf_puzzle_reset(context, puzzle, 25, 0, 0));
        assert_ok(nf_puzzle_set_candidates(context, puzzle, masks[i], NF_MAX_CELLS));
        assert_refuted_within(100000);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_grids_have_the_backtrackers_solutions_under_every_rule),
        cmocka_unit_test(so_have_grids_with_thermometers),
        cmocka_unit_test(a_context_tells_apart_puzzles_that_differ_in_one_clue),
        cmocka_unit_test(no_constraint_is_dropped_from_the_largest_puzzle),
        cmocka_unit_test(so_have_large_grids_with_few_blanks),
        cmocka_unit_test(starting_over_and_handing_off_lose_and_repeat_nothing),
        cmocka_unit_test(classic_boards_count_as_on_the_lanes),
        cmocka_unit_test(empty_grids_have_their_known_counts),
        cmocka_unit_test(cages_that_miss_the_total_of_a_house_are_refuted_at_once),
        cmocka_unit_test(large_pigeonholes_are_refuted),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
