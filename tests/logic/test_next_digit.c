/* A hint always moves the game on: the steps to the next digit, and digits that are revealed. */
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "logic/rate.h"
#include "logic/reveal.h"
#include "samples.h"
#include "test.h"

static struct sampler kit;
static nf_walk *other_walk;

static size_t count_cells(void) {
    return (size_t)nf_puzzle_size(kit.puzzle) * (size_t)nf_puzzle_size(kit.puzzle);
}

static nf_verdict start(nf_walk *walk, nf_origin origin) {
    nf_verdict verdict;
    assert_ok(nf_walk_start(kit.context, walk, kit.puzzle, origin, &verdict));
    return verdict;
}

static bool differs_in_text(void *wanted, const nf_step *step) {
    const char **text = wanted;
    if (!strcmp(*text, step->text))
        *text = NULL;
    return *text;
}

/* Whether a player with these pencil marks could be told of the step, in the same words. */
static bool is_on_board(const nf_step *step, const uint32_t *marks) {
    const char *text = step->text;
    assert_ok(nf_puzzle_set_candidates(kit.context, kit.puzzle, marks, count_cells()));
    start(other_walk, NF_FROM_GAME);
    assert_ok(nf_walk_list(kit.context, other_walk, &step->technique, 1, differs_in_text, &text));
    assert_ok(nf_puzzle_set_candidates(kit.context, kit.puzzle, NULL, 0));
    return !text;
}

static int count_plain_removals(void) {
    const nf_step *step;
    int count = 0;
    start(other_walk, NF_FROM_GAME);
    while (nf_walk_next(kit.context, other_walk, &step) == NF_OK && !step->placement_count)
        count++;
    return count;
}

/* Follows one hint as a player with no pencil marks does, and returns how many removals it has. */
static int play_digit(uint8_t *cells) {
    uint32_t marks[NF_MAX_CELLS], before_last[NF_MAX_CELLS];
    size_t bytes = count_cells() * sizeof *marks;
    const nf_step *step;
    assert_ok(nf_candidates(kit.context, kit.puzzle, marks, NF_MAX_CELLS));
    start(kit.walk, NF_UNTIL_DIGIT);
    int removals = 0;
    for (;; removals++) {
        assert_ok(nf_walk_next(kit.context, kit.walk, &step));
        assert_memory_equal(step->candidates, marks, bytes);
        if (step->placement_count)
            break;
        /* A list gives one step for each result, so a larger pattern may be told in other words. */
        assert_true(step->rating > 28 || is_on_board(step, marks));
        memcpy(before_last, marks, bytes);
        for (size_t i = 0; i < step->elimination_count; i++) {
            nf_candidate removed = step->eliminations[i];
            assert_int_not_equal(removed.value, kit.solution[removed.cell]);
            marks[removed.cell] &= ~value_bit(removed.value);
        }
    }
    assert_false(removals && is_on_board(step, before_last));
    assert_int_equal(step->placements[0].value, kit.solution[step->placements[0].cell]);
    cells[step->placements[0].cell] = (uint8_t)step->placements[0].value;
    assert_int_equal(nf_walk_next(kit.context, kit.walk, &step), NF_END);
    return removals;
}

/* Adds to the numbers of removals that were given, and that plain hints would have given. */
static void play(int *kept, int *plain) {
    uint8_t cells[NF_MAX_CELLS];
    memcpy(cells, nf_puzzle_givens(kit.puzzle), count_cells());
    while (memchr(cells, 0, count_cells())) {
        int most = count_plain_removals(), removals = play_digit(cells);
        assert_in_range(removals, 0, most);
        *kept += removals;
        *plain += most;
        assert_ok(nf_puzzle_set_state(kit.context, kit.puzzle, cells, count_cells()));
    }
}

static bool needs_forcing(void) {
    enum { HARDEST_WITHOUT_FORCING = 70 };
    nf_rating rating;
    nfi_open_budget(kit.context);
    assert_ok(nfi_rate_unique(kit.context, kit.puzzle, nf_puzzle_givens(kit.puzzle),
                              HARDEST_WITHOUT_FORCING, &rating));
    nfi_close_budget(kit.context);
    return rating.er > HARDEST_WITHOUT_FORCING;
}

/* NINEFOLD_GAMES=100 plays more, and takes in the slow games that need forcing chains. */
TEST(a_player_with_no_pencil_marks_finishes) {
    const char *games = getenv("NINEFOLD_GAMES");
    int count = games ? (int)strtol(games, NULL, 10) : 12, kept = 0, plain = 0;
    for (const struct kind *kind = kinds; kind->name; kind++)
        for (int seed = 0; kind->size <= 9 && seed <= count * kind->few / 400; seed++) {
            make_sample(&kit, kind, (uint64_t)seed);
            if (start(kit.walk, NF_FROM_GIVENS) == NF_UNIQUE && (games || !needs_forcing()))
                play(&kept, &plain);
        }
    assert_in_range(kept, 20, plain * 3 / 4);
}

TEST(mistakes_come_before_the_steps_to_a_digit) {
    const char *text = "1..4.41..1.34..1 state=13.4.41.41.34..1";
    const nf_step *step;
    assert_ok(nf_parse(kit.context, text, strlen(text), kit.puzzle));
    start(kit.walk, NF_UNTIL_DIGIT);
    for (int i = 0; i < 3; i++) {
        assert_ok(nf_walk_next(kit.context, kit.walk, &step));
        assert_int_equal(step->technique,
                         i < 2 ? NF_TECHNIQUE_WRONG_ENTRY : NF_TECHNIQUE_HIDDEN_SINGLE);
    }
    assert_int_equal(nf_walk_next(kit.context, kit.walk, &step), NF_END);
}

TEST(nothing_is_revealed_of_several_solutions) {
    for (nf_origin origin = NF_FROM_GIVENS; origin <= NF_UNTIL_DIGIT; origin++) {
        const nf_step *step;
        assert_ok(nf_parse(kit.context, "12..............", 16, kit.puzzle));
        assert_int_equal(start(kit.walk, origin), NF_MULTIPLE);
        nf_technique last = NF_TECHNIQUE_NONE;
        for (; nf_walk_next(kit.context, kit.walk, &step) == NF_OK; last = step->technique)
            assert_int_equal(step->placement_count, 0);
        assert_int_equal(last, NF_TECHNIQUE_SEARCH);
    }
}

/* How many cells are still empty once the steps up to locked candidates run out. */
static int count_left_after(struct ladder_state *ladder, nf_candidate digit) {
    nfi_load_position(ladder, nf_puzzle_givens(kit.puzzle), NULL);
    nfi_board_place(&ladder->board, digit.cell, digit.value - 1);
    while (nfi_find_step(ladder, kit.context, 29) && step_has_result(&ladder->step))
        nfi_board_apply(&ladder->board, &ladder->step);
    return ladder->board.empty_count;
}

TEST(the_digit_that_is_revealed_opens_the_puzzle_up) {
    struct ladder_state *ladder = nfi_context_ladder(kit.context, NF_LADDER_HUMAN);
    int opened = 0;
    for (uint64_t seed = 0; seed < 16; seed += 2) {
        make_sample(&kit, kinds, seed);
        const uint8_t *givens = nf_puzzle_givens(kit.puzzle);
        nfi_open_budget(kit.context);
        assert_ok(
            nfi_start_ladder(kit.context, ladder,
                             (struct ladder_start){NF_LADDER_HUMAN, NULL, givens, .unique = true}));
        ladder->finder.writer.symbols = "123456789";
        assert_true(nfi_reveal(ladder, kit.context, kit.solution));
        assert_memory_equal(ladder->board.values, givens, 81);
        nf_candidate revealed = ladder->step.placement;
        assert_int_equal(revealed.value, kit.solution[revealed.cell]);
        int left = count_left_after(ladder, revealed);
        for (int cell = 0; cell < 81; cell++) {
            int other = givens[cell]
                            ? 81
                            : count_left_after(ladder, (nf_candidate){cell, kit.solution[cell]});
            assert_true(other > 0 || left == 0);
            opened += !givens[cell] && other > left;
        }
        nfi_close_budget(kit.context);
    }
    assert_true(opened > 20);
}

TEST(a_plan_that_runs_out_of_budget_is_undecided) {
    const char *text =
        "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
    const nf_step *step;
    assert_ok(nf_parse(kit.context, text, strlen(text), kit.puzzle));
    assert_ok(nf_set_option(kit.context, NF_OPTION_BUDGET, 5000));
    assert_int_equal(start(kit.walk, NF_UNTIL_DIGIT), NF_UNIQUE);
    assert_int_equal(nf_walk_next(kit.context, kit.walk, &step), NF_END);
    assert_int_equal(nf_walk_verdict(kit.walk), NF_UNDECIDED);
    assert_ok(nf_set_option(kit.context, NF_OPTION_BUDGET, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_with_no_pencil_marks_finishes),
        cmocka_unit_test(mistakes_come_before_the_steps_to_a_digit),
        cmocka_unit_test(nothing_is_revealed_of_several_solutions),
        cmocka_unit_test(the_digit_that_is_revealed_opens_the_puzzle_up),
        cmocka_unit_test(a_plan_that_runs_out_of_budget_is_undecided),
    };
    open_sampler(&kit);
    other_walk = nf_walk_new();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    nf_walk_free(other_walk);
    close_sampler(&kit);
    return failed;
}
