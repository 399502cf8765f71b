/* Solve orders, traces and scores in bulk, against the calls for one puzzle. */
#include <string.h>

#include "test.h"

enum { COUNT = 20 };

struct graded_set {
    nf_context *context;
    nf_puzzle *puzzle;
    uint8_t boards[COUNT][81], solutions[COUNT][81], verdicts[COUNT];
};

static void make_set(struct graded_set *set) {
    const char levels[] = "easy,medium,hard,expert,diabolical";
    nf_recipe *recipe = nf_recipe_new();
    set->context = nf_context_new();
    set->puzzle = nf_puzzle_new();
    assert_ok(nf_set_option(set->context, NF_OPTION_THREADS, 3));
    assert_ok(nf_recipe_set_text(set->context, recipe, "level", levels, strlen(levels)));
    assert_ok(nf_generate_many(set->context, recipe, 0, 1, COUNT, set->boards[0], set->solutions[0],
                               NULL, set->verdicts));
    nf_recipe_free(recipe);
}

static void free_set(struct graded_set *set) {
    nf_puzzle_free(set->puzzle);
    nf_context_free(set->context);
}

static const nf_puzzle *puzzle_at(struct graded_set *set, size_t index) {
    assert_ok(nf_puzzle_set_givens(set->context, set->puzzle, set->boards[index], 81));
    return set->puzzle;
}

TEST(an_order_is_what_a_walk_places) {
    struct graded_set set;
    make_set(&set);
    nf_walk *walk = nf_walk_new();
    nf_placement orders[COUNT][81];
    for (nf_ladder ladder = NF_LADDER_EXPLAINER; ladder <= NF_LADDER_HUMAN; ladder++) {
        assert_ok(nf_set_option(set.context, NF_OPTION_LADDER, ladder));
        assert_ok(
            nf_solve_order_many(set.context, NULL, set.boards[0], COUNT, orders[0], set.verdicts));
        for (size_t i = 0; i < COUNT; i++) {
            const nf_placement *next = orders[i];
            const nf_step *step;
            nf_verdict verdict;
            assert_ok(
                nf_walk_start(set.context, walk, puzzle_at(&set, i), NF_FROM_GIVENS, &verdict));
            assert_int_equal(set.verdicts[i], verdict);
            while (nf_walk_next(set.context, walk, &step) == NF_OK) {
                assert_true(step->rating <= next->rating);
                if (!step->placement_count)
                    continue;
                assert_int_equal(next->cell, step->placements[0].cell);
                assert_int_equal(next->value, step->placements[0].value);
                assert_int_equal(next->technique, step->technique);
                next++;
            }
            assert_int_equal(next->cell, -1);
        }
    }
    nf_walk_free(walk);
    free_set(&set);
}

static bool compare_move(void *user, const nf_move *move) {
    const nf_brief_move **next = user, *brief = (*next)++;
    assert_int_equal(brief->kind, move->kind);
    assert_int_equal(brief->cell, move->cell);
    assert_int_equal(brief->value, move->value);
    assert_int_equal(brief->depth, move->depth);
    return true;
}

TEST(traces_lie_end_to_end) {
    struct graded_set set;
    make_set(&set);
    nf_buffer *moves = nf_buffer_new();
    uint64_t lengths[COUNT];
    assert_ok(nf_set_option(set.context, NF_OPTION_ALGORITHM, NF_ALGORITHM_PROPAGATE));
    assert_ok(
        nf_trace_many(set.context, NULL, set.boards[0], COUNT, 0, moves, lengths, set.verdicts));
    const nf_brief_move *next = (const void *)nf_buffer_text(moves);
    for (size_t i = 0; i < COUNT; i++) {
        const nf_brief_move *first = next;
        nf_verdict verdict;
        assert_ok(
            nf_trace(set.context, puzzle_at(&set, i), compare_move, &next, NULL, 0, &verdict));
        assert_int_equal(next - first, lengths[i]);
    }
    nf_buffer_free(moves);
    free_set(&set);
}

TEST(a_share_counts_the_blanks_that_are_right) {
    struct graded_set set;
    make_set(&set);
    double shares[COUNT], expected[COUNT];
    for (int i = 0; i < COUNT; i++) {
        int blanks = 0;
        for (int cell = 0; cell < 81; cell++)
            if (!set.boards[i][cell] && blanks++ < i)
                set.solutions[i][cell] = (uint8_t)((set.solutions[i][cell] + 1) % 10);
        expected[i] = (double)(blanks - i) / blanks;
    }
    assert_ok(nf_score_many(set.context, NULL, set.boards[0], set.solutions[0], COUNT, shares));
    assert_memory_equal(shares, expected, sizeof shares);
    free_set(&set);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_order_is_what_a_walk_places),
        cmocka_unit_test(traces_lie_end_to_end),
        cmocka_unit_test(a_share_counts_the_blanks_that_are_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
