/* What must hold of every kind of clue. These tests loop over the descriptors, so they cover a new
 * kind without a change. They hold its functions to one another; plain_rules.c says what is right.
 */
#include <string.h>

#include "base/bits.h"
#include "plain_rules.h"
#include "puzzle/rules/rule.h"

#include "fixture.h"

enum { SIZE = 6, CELLS = SIZE * SIZE, ROUNDS = 60 };

/* Proposes cells for a clue. Some fall short of the geometry, and the puzzle refuses those. */
static int draw_cells(struct random *random, nf_geometry geometry, uint16_t *cells) {
    int first = (int)random_below(random, CELLS), count = 1;
    cells[0] = (uint16_t)first;
    if (geometry == NF_GEOMETRY_CELL)
        return 1;
    if (geometry == NF_GEOMETRY_CORNER) {
        for (; count < 4; count++)
            cells[count] = (uint16_t)((first + count / 2 * SIZE + count % 2) % CELLS);
        return count;
    }
    int wanted = geometry == NF_GEOMETRY_EDGE ? 2 : 2 + (int)random_below(random, SIZE - 1);
    for (int step = 0; count < wanted; count++) {
        if (count == 1 || (geometry != NF_GEOMETRY_OUTSIDE && geometry != NF_GEOMETRY_DIAGONAL))
            step = ((int)random_below(random, 3) - 1) * SIZE + (int)random_below(random, 3) - 1;
        cells[count] = (uint16_t)((cells[count - 1] + step + CELLS) % CELLS);
    }
    return count;
}

/* Makes `puzzle` an empty 6x6 with some clues of one rule, all true of `grid`. */
static void draw_puzzle(struct random *random, const struct rule *rule, size_t clues,
                        uint8_t *grid) {
    uint16_t labels[SIZE], cells[SIZE];
    random_order(random, labels, SIZE);
    for (int cell = 0; cell < CELLS; cell++)
        grid[cell] = (uint8_t)(1 + labels[(cell / SIZE * 3 + cell / SIZE / 2 + cell) % SIZE]);
    assert_ok(nf_puzzle_reset(context, puzzle, SIZE, 0, 0));
    for (int tries = 0; tries < 100000 && nf_puzzle_clue_count(puzzle) < clues; tries++) {
        int count = draw_cells(random, rule->clue.geometry, cells), value = 0;
        count = nfi_clue_from_solution(puzzle, rule, cells, count, grid, &value);
        nf_puzzle_add_clue(context, puzzle, &rule->clue, value, cells, (size_t)count);
    }
    assert_int_equal(nf_puzzle_clue_count(puzzle), clues);
}

static void for_each_kind(size_t clues, void (*check)(struct random *, const uint8_t *grid)) {
    struct random random = {1};
    uint8_t grid[CELLS];
    for (size_t kind = 0; nf_clue_kind_at(kind); kind++) {
        for (int round = 0; round < ROUNDS; round++) {
            draw_puzzle(&random, nfi_rule_of_kind(nf_clue_kind_at(kind)), clues, grid);
            check(&random, grid);
        }
    }
}

static void check_true_of_grid(struct random *random, const uint8_t *grid) {
    const nf_fault *fault = NULL;
    assert_ok(nf_verify(context, puzzle, grid, CELLS, &fault));
    assert_null(fault);
    uint8_t givens[CELLS];
    for (int cell = 0; cell < CELLS; cell++)
        givens[cell] = random_below(random, 2) ? grid[cell] : 0;
    assert_ok(nf_puzzle_set_givens(context, puzzle, givens, CELLS));
    assert_ok(nf_validate(context, puzzle, &fault));
    assert_null(fault);
}

TEST(clues_made_from_a_solution_hold_for_it_and_for_any_part_of_it) {
    for_each_kind(4, check_true_of_grid);
}

/* Asks all three of a constraint's functions about one filling of its cells. */
static void check_filling(struct constraint constraint, const uint8_t *grid) {
    uint32_t masks[CELLS], needed = 0;
    int state = 0;
    for (int i = 0; i < constraint.count; i++) {
        masks[i] = value_bit(grid[constraint.cells[i]]);
        if (constraint.kind->step && state != DEAD_END)
            state = constraint.kind->step(&constraint, state, i, grid[constraint.cells[i]]);
    }
    if (constraint.kind->prepare)
        constraint.kind->prepare(&constraint);
    bool kept = constraint.kind->narrow(&constraint, masks, &needed);
    for (int i = 0; i < constraint.count; i++)
        kept &= masks[i] != 0;
    bool holds = !constraint.kind->broken(&constraint, grid);
    assert_int_equal(kept, holds);
    if (constraint.kind->step)
        assert_int_equal(state != DEAD_END, holds);
}

static void check_functions_agree(struct random *random, const uint8_t *grid) {
    const struct constraint_graph *graph;
    assert_ok(nfi_borrow_graph(context, puzzle, &graph));
    for (int round = 0; round < 50; round++) {
        /* Relabelling keeps apart the cells that a house keeps apart, as a constraint may assume.
         */
        uint16_t labels[SIZE];
        uint8_t relabelled[CELLS];
        random_order(random, labels, SIZE);
        for (int cell = 0; cell < CELLS; cell++)
            relabelled[cell] = (uint8_t)(1 + labels[grid[cell] - 1]);
        for (int i = 0; i < graph->constraint_count; i++)
            check_filling(graph->constraints[i], round ? relabelled : grid);
    }
}

TEST(broken_narrow_and_step_agree_on_filled_cells) {
    for_each_kind(2, check_functions_agree);
}

struct filter {
    nf_context *judge;
    uint64_t passed;
};

static bool count_if_correct(void *user, const uint8_t *cells, size_t count) {
    struct filter *filter = user;
    const nf_fault *fault = NULL;
    assert_ok(nf_verify(filter->judge, puzzle, cells, count, &fault));
    filter->passed += !fault;
    return true;
}

static void check_count(struct random *random, const uint8_t *grid) {
    uint8_t givens[CELLS];
    for (int cell = 0; cell < CELLS; cell++)
        givens[cell] = random_below(random, 4) ? 0 : grid[cell];
    nf_puzzle *without_clues = nf_puzzle_new();
    assert_ok(nf_puzzle_set_givens(context, puzzle, givens, CELLS));
    nf_puzzle_copy(without_clues, puzzle);
    assert_ok(nf_puzzle_set_rules(context, without_clues, 0));

    struct filter filter = {nf_context_new(), 0};
    uint64_t count = 0;
    nf_verdict verdict;
    assert_ok(nf_enumerate(context, without_clues, count_if_correct, &filter, &verdict));
    assert_ok(nf_count(context, puzzle, 0, &count, &verdict));
    assert_int_equal(count, filter.passed);
    nf_context_free(filter.judge);
    nf_puzzle_free(without_clues);
}

TEST(the_search_finds_just_the_classic_solutions_that_keep_the_clues) {
    for_each_kind(3, check_count);
}

static void check_reads_back(struct random *random, const uint8_t *grid) {
    (void)random;
    nf_buffer *out = nf_buffer_new();
    assert_ok(nf_puzzle_set_givens(context, puzzle, grid, CELLS));
    assert_ok(nf_write_line(context, puzzle, out));
    nf_puzzle *read = puzzle_of(nf_buffer_text(out));
    assert_true(nf_puzzle_same_shape(read, puzzle));
    nf_puzzle_free(read);
    nf_buffer_free(out);
}

TEST(the_line_form_keeps_every_clue) {
    for_each_kind(4, check_reads_back);
}

TEST(every_rule_has_a_whole_sentence_and_a_name_of_its_own) {
    for (const struct rule *const *rule = nfi_rules; *rule; rule++) {
        struct rule_statement statement = nfi_state_rule(*rule, 0);
        assert_int_equal(statement.text[strlen(statement.text) - 1], '.');
        for (const struct rule *const *other = nfi_rules; other < rule; other++) {
            assert_false(nf_name_matches((*rule)->name, strlen((*rule)->name), (*other)->name));
            assert_true((*rule)->bit != (*other)->bit || (*rule)->bit == NF_RULE_CLUES);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clues_made_from_a_solution_hold_for_it_and_for_any_part_of_it),
        cmocka_unit_test(broken_narrow_and_step_agree_on_filled_cells),
        cmocka_unit_test(the_search_finds_just_the_classic_solutions_that_keep_the_clues),
        cmocka_unit_test(the_line_form_keeps_every_clue),
        cmocka_unit_test(every_rule_has_a_whole_sentence_and_a_name_of_its_own),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
