/* What must hold of every kind of clue. These tests loop over the descriptors, so they cover a new
 * kind without a change, once plain_clues.c says what it means. ROUNDS in the environment makes
 * them that many times longer. */
#include <stdlib.h>
#include <string.h>

#include "../general/backtracker.h"
#include "base/bits.h"
#include "plain_rules.h"
#include "puzzle/rules/rule.h"
#include "search/general/general.h"

#include "fixture.h"

static struct random rng = {1};
static int size;
static uint8_t grid[NF_MAX_CELLS]; /* a solution of the puzzle */

static int below(int limit) {
    return (int)random_below(&rng, (uint32_t)limit);
}

static int rounds(int usual) {
    const char *times = getenv("ROUNDS");
    return usual * (times ? (int)strtol(times, NULL, 10) : 1);
}

/* ---- Random puzzles ------------------------------------------------------------------------- */

/* An empty puzzle, and a grid that fills it. */
static void start_puzzle(int new_size, uint32_t rules) {
    size = new_size;
    assert_ok(nf_puzzle_reset(context, puzzle, size, 0, 0));
    assert_ok(nf_puzzle_set_rules(context, puzzle, rules));
    if (!rules && below(4) == 0) {
        uint8_t regions[NF_MAX_CELLS];
        for (int cell = 0; cell < size * size; cell++)
            regions[cell] = (uint8_t)(below(8) ? box_of(puzzle, cell) : NF_NO_REGION);
        assert_ok(nf_puzzle_set_regions(context, puzzle, regions, (size_t)(size * size)));
    }
    struct query query = {.limit = 1, .solution = grid};
    nf_puzzle bare = *puzzle;
    bare.candidates[0] = value_bit(1 + below(size)); /* so that the search has a choice to make */
    for (int cell = 1; cell < size * size; cell++)
        bare.candidates[cell] = all_values(size);
    bare.has_candidates = true;
    assert_ok(
        nfi_general_search_with(context, &bare, &query, (struct search_settings){.random = &rng}));
    assert_int_equal(query.count, 1);
    uint16_t labels[NF_MAX_SIZE];
    random_order(&rng, labels, (size_t)size);
    for (int cell = 0; cell < size * size; cell++)
        grid[cell] = (uint8_t)(1 + labels[grid[cell] - 1]);
}

static bool is_inside(int row, int column) {
    return row >= 0 && row < size && column >= 0 && column < size;
}

/* Proposes cells for a clue. Some fall short of the geometry, and the puzzle refuses those. */
static int draw_cells(nf_geometry geometry, uint16_t *cells) {
    int row = below(size), column = below(size), down = below(3) - 1, across = below(3) - 1,
        count = 0;
    if (geometry == NF_GEOMETRY_CORNER) {
        for (; count < 4; count++)
            cells[count] =
                (uint16_t)((row + count / 2) % size * size + (column + count % 2) % size);
        return count;
    }
    bool straight = geometry == NF_GEOMETRY_OUTSIDE || geometry == NF_GEOMETRY_DIAGONAL;
    while (straight && (down || across) && is_inside(row - down, column - across))
        row -= down, column -= across;
    for (int wanted = straight ? size : 2 + below(2 * size);
         count < wanted && is_inside(row, column); row += down, column += across) {
        cells[count++] = (uint16_t)(row * size + column);
        if (!straight)
            down = below(3) - 1, across = down ? below(3) - 1 : 2 * below(2) - 1;
    }
    return count;
}

/* Adds the clue if the grid keeps it, by the plain rules. */
static void add_if_true(const struct rule *rule, int value, const uint16_t *cells, int count) {
    static nf_puzzle tried;
    nf_puzzle_copy(&tried, puzzle);
    if (nf_puzzle_add_clue(NULL, &tried, &rule->clue, value, cells, (size_t)count) == NF_OK &&
        other_clues_hold(&tried, grid))
        nf_puzzle_copy(puzzle, &tried);
}

static void add_clue(const struct rule *rule) {
    uint16_t cells[2 * NF_MAX_SIZE + 2];
    size_t before = nf_puzzle_clue_count(puzzle);
    for (int tries = 0; tries < 300 && nf_puzzle_clue_count(puzzle) == before; tries++) {
        int count = draw_cells(rule->clue.geometry, cells), value = 0;
        /* Unusual values make pills and numbered dots. */
        if (rule->clue.has_default && tries < 100 && before % 2) {
            add_if_true(rule, 2 + below(2), cells,
                        rule->clue.geometry == NF_GEOMETRY_EDGE && count > 2 ? 2 : count);
            continue;
        }
        count = nfi_clue_from_solution(puzzle, rule, cells, count, grid, &value);
        if (rule->clue.value_form == NF_VALUE_LIST && below(2))
            value /= LIST_BASE;
        if (count > 2 || (count && (tries > 50 || rule->clue.geometry != NF_GEOMETRY_LINE)))
            assert_ok(
                nf_puzzle_add_clue(context, puzzle, &rule->clue, value, cells, (size_t)count));
    }
}

static void give_one_in(int share) {
    uint8_t givens[NF_MAX_CELLS];
    for (int cell = 0; cell < size * size; cell++)
        givens[cell] = below(share) ? 0 : grid[cell];
    assert_ok(nf_puzzle_set_givens(context, puzzle, givens, (size_t)(size * size)));
}

/* Checks puzzles of several sizes that have some clues of one kind, for each kind in turn. */
static void for_each_kind(int clues, void (*check)(void)) {
    static const int SIZES[] = {4, 5, 6, 8, 9, 9, 12};
    for (size_t kind = 0; nf_clue_kind_at(kind); kind++) {
        size_t made = 0;
        for (int round = 0; round < rounds(LENGTH(SIZES)); round++) {
            start_puzzle(SIZES[round % (int)LENGTH(SIZES)], 0);
            for (int i = 0; i < clues; i++)
                add_clue(nfi_rule_of_kind(nf_clue_kind_at(kind)));
            made += nf_puzzle_clue_count(puzzle);
            check();
        }
        assert_true(made >= LENGTH(SIZES));
    }
}

static void print_puzzle(void) {
    nf_buffer *out = nf_buffer_new();
    nf_write_line(NULL, puzzle, out);
    print_error("%s\n", nf_buffer_text(out));
    nf_buffer_free(out);
}

#define CHECK(condition)                                                                           \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            print_puzzle();                                                                        \
            fail_msg("%s", #condition);                                                            \
        }                                                                                          \
    } while (0)

/* ---- One constraint at a time --------------------------------------------------------------- */

/* Whether a filled constraint holds, on which all three of its functions must agree. */
static bool check_filling(struct constraint constraint, const uint8_t *filling) {
    uint32_t masks[NF_MAX_CELLS], needed = 0;
    int state = 0;
    for (int i = 0; i < constraint.count; i++) {
        masks[i] = value_bit(filling[constraint.cells[i]]);
        if (constraint.kind->step && state != DEAD_END)
            state = constraint.kind->step(&constraint, state, i, filling[constraint.cells[i]]);
        CHECK(state < MAX_STATES);
    }
    if (constraint.kind->prepare)
        constraint.kind->prepare(&constraint);
    bool kept = constraint.kind->narrow(&constraint, masks, &needed);
    for (int i = 0; i < constraint.count; i++)
        kept &= masks[i] != 0;
    bool holds = !constraint.kind->broken(&constraint, filling);
    CHECK(kept == holds);
    CHECK(!constraint.kind->step || (state != DEAD_END) == holds);
    return holds;
}

static void check_functions_agree(void) {
    const struct constraint_graph *graph;
    assert_ok(nfi_borrow_graph(context, puzzle, &graph));
    for (int round = 0; round < 30; round++) {
        /* Swapping two values keeps the houses, as a constraint may assume, and makes near misses.
         */
        int one = 1 + below(size), other = round ? 1 + below(size) : one;
        uint8_t filling[NF_MAX_CELLS];
        for (int cell = 0; cell < size * size; cell++)
            filling[cell] = (uint8_t)(grid[cell] == one     ? other
                                      : grid[cell] == other ? one
                                                            : grid[cell]);
        bool holds = true;
        for (int i = 0; i < graph->constraint_count; i++)
            holds &= check_filling(graph->constraints[i], filling);
        CHECK(holds == (clues_hold(puzzle, filling) && other_clues_hold(puzzle, filling)));
        CHECK(holds || round > 0);
    }
}

TEST(broken_narrow_and_step_agree_with_the_plain_rules) {
    for_each_kind(2, check_functions_agree);
}

static void check_narrowing_keeps_the_grid(struct constraint constraint) {
    uint32_t masks[NF_MAX_CELLS] = {0}, before[NF_MAX_CELLS] = {0}, needed[NF_MAX_CELLS] = {0};
    int sparseness = below(4);
    for (int i = 0; i < constraint.count; i++) {
        masks[i] = all_values(size);
        for (int j = 0; j < sparseness; j++)
            masks[i] &= (uint32_t)below(1 << size);
        before[i] = masks[i] |= value_bit(grid[constraint.cells[i]]);
    }
    if (constraint.kind->prepare)
        constraint.kind->prepare(&constraint);
    CHECK(constraint.kind->narrow(&constraint, masks, needed));
    for (int i = 0, group = 0; i < constraint.count; i++) {
        CHECK(masks[i] & value_bit(grid[constraint.cells[i]]) && !(masks[i] & ~before[i]));
        group += constraint.group_count && i == constraint.group_ends[group];
        needed[group] &= ~value_bit(grid[constraint.cells[i]]);
    }
    for (int group = 0; group < constraint.count; group++)
        CHECK(!needed[group]);
}

static void check_nothing_true_is_lost(void) {
    const nf_fault *fault = NULL;
    give_one_in(2);
    assert_ok(nf_validate(context, puzzle, &fault));
    CHECK(!fault);
    struct constraint_graph *graph = calloc(1, sizeof *graph);
    assert_ok(nfi_build_graph(context, graph, puzzle));
    for (int round = 0; round < 30; round++) {
        if (round == 15)
            assert_ok(nfi_add_implications(context, graph));
        for (int i = 0; i < graph->constraint_count; i++)
            check_narrowing_keeps_the_grid(graph->constraints[i]);
    }
    for (int cell = 0; cell < size * size; cell++)
        for (int i = 0; i < graph->peer_count[cell]; i++)
            CHECK(grid[cell] != grid[graph->peers[cell][i]]);
    nfi_free_graph(graph);
    free(graph);
}

TEST(no_narrowing_or_implication_rules_out_a_solution) {
    for_each_kind(4, check_nothing_true_is_lost);
}

TEST(the_sums_that_many_diagonals_imply_are_true) {
    static const uint32_t RULES[] = {0, NF_RULE_DIAGONAL, NF_RULE_DISJOINT};
    for (int round = 0; round < rounds(12); round++) {
        start_puzzle(9, RULES[round % 3]);
        for (int i = 0; i < 20; i++)
            add_clue(nfi_rule_of_kind(kind_named("little-killer")));
        check_nothing_true_is_lost();
    }
}

/* ---- The search ----------------------------------------------------------------------------- */

static bool digest_if_right(void *digest, const uint8_t *cells, size_t count) {
    return !other_clues_hold(puzzle, cells) || !clues_hold(puzzle, cells) ||
           (puzzle->rules & NF_RULE_KILLER && plain_clash(puzzle, cells)) ||
           add_to_digest(digest, cells, count);
}

/* Lists the solutions with and without patience, so that probing and clause learning have a part.
 */
static void check_search_finds(const struct digest *expected) {
    for (uint64_t patience = 0; patience < 2; patience++) {
        struct digest found = {0};
        struct query query = {.limit = UINT64_MAX, .found = add_to_digest, .user = &found};
        assert_ok(nfi_general_search_with(context, puzzle, &query,
                                          (struct search_settings){.patience = patience}));
        CHECK(found.count == expected->count && found.hash == expected->hash);
    }
}

/* Checks the search against a list of the solutions that ignore the clues, if they are few. */
static bool check_against_filter(uint32_t dropped_rules) {
    nf_puzzle bare = *puzzle;
    assert_ok(nf_puzzle_set_rules(context, &bare,
                                  bare.rules & ~(NF_RULE_CLUES | NF_RULE_KILLER | dropped_rules)));
    uint64_t count = 0;
    nf_verdict verdict;
    assert_ok(nf_count(context, &bare, 600, &count, &verdict));
    if (count == 600)
        return false;
    struct digest expected = {0};
    assert_ok(nf_enumerate(context, &bare, digest_if_right, &expected, &verdict));
    check_search_finds(&expected);
    return true;
}

static void check_search(void) {
    for (int tries = 0; size <= 9 && tries < 3; tries++) {
        give_one_in(3);
        if (check_against_filter(0))
            return;
    }
}

TEST(the_search_finds_just_the_solutions_that_keep_the_clues) {
    for_each_kind(3, check_search);
}

TEST(the_search_is_right_under_mixed_clues) {
    int checked = 0, kinds = 0;
    while (nf_clue_kind_at((size_t)kinds))
        kinds++;
    for (int round = 0; round < rounds(100); round++) {
        start_puzzle(round % 2 ? 6 : 9, 0);
        for (int i = 0; i < 8; i++)
            add_clue(nfi_rule_of_kind(nf_clue_kind_at((size_t)below(kinds))));
        check_nothing_true_is_lost();
        give_one_in(3);
        checked += check_against_filter(0);
    }
    assert_true(checked > 20);
}

TEST(the_negative_rules_bind_just_the_unmarked_neighbours) {
    static const struct rule *const MARKS[] = {&nfi_white_dot, &nfi_black_dot, &nfi_xv};
    uint32_t negative = NF_RULE_NON_CONSECUTIVE | NF_RULE_ALL_BLACK_DOTS | NF_RULE_ALL_XV;
    int checked = 0;
    for (int round = 0; round < rounds(40); round++) {
        start_puzzle(4 + round % 3, 0);
        for (int side = 0; side < 2 * size * size; side++) {
            uint16_t cells[] = {(uint16_t)(side / 2),
                                (uint16_t)((side / 2 + (side % 2 ? 1 : size)) % (size * size))};
            for (int i = 0, value; i < 3; i++)
                if (below(40) && nfi_clue_from_solution(puzzle, MARKS[i], cells, 2, grid, &value))
                    assert_ok(
                        nf_puzzle_add_clue(context, puzzle, &MARKS[i]->clue, value, cells, 2));
        }
        assert_ok(nf_puzzle_set_rules(context, puzzle,
                                      puzzle->rules | ((uint32_t)below(1 << 12) & negative)));
        const nf_fault *fault = NULL;
        assert_ok(nf_verify(context, puzzle, grid, (size_t)(size * size), &fault));
        CHECK(!fault == other_clues_hold(puzzle, grid));
        give_one_in(4);
        checked += check_against_filter(negative);
    }
    assert_true(checked > 20);
}

TEST(new_houses_and_overlapping_cages_agree_with_a_backtracker) {
    static const uint32_t RULES[] = {0, 0, NF_RULE_FALLING_DIAGONAL, NF_RULE_RISING_DIAGONAL,
                                     NF_RULE_DISJOINT};
    for (int round = 0; round < rounds(40); round++) {
        start_puzzle(round % 2 ? 4 : 6, RULES[round % 5]);
        for (int layers = round % 3; layers > 0; layers--)
            add_random_cages(&rng, puzzle, grid);
        give_one_in(3);
        struct digest expected;
        assert_true(backtrack(puzzle, 10000000, &expected));
        check_search_finds(&expected);
    }
}

/* ---- Text ----------------------------------------------------------------------------------- */

static void check_reads_back(void) {
    nf_status (*const writers[])(nf_context *, const nf_puzzle *, nf_buffer *) = {nf_write_line,
                                                                                  nf_puzzle_json};
    assert_ok(nf_puzzle_set_givens(context, puzzle, grid, (size_t)(size * size)));
    for (size_t i = 0; i < LENGTH(writers); i++) {
        nf_buffer *out = nf_buffer_new();
        nf_puzzle *read = nf_puzzle_new();
        assert_ok(writers[i](context, puzzle, out));
        if (nf_parse(context, nf_buffer_text(out), nf_buffer_length(out), read) != NF_OK)
            fail_msg("%s: %s", nf_buffer_text(out), nf_error_message(context));
        /* Reading numbers the regions afresh, which changes them if one is empty. */
        CHECK(nf_puzzle_same_shape(read, puzzle) || (size < 6 && read->has_loose_cells));
        nf_puzzle_free(read);
        nf_buffer_free(out);
    }
}

TEST(the_line_form_and_json_keep_every_clue) {
    for_each_kind(4, check_reads_back);
}

TEST(a_bad_clue_of_any_kind_is_named) {
    static const char *const CASES[][2] = {
        {"arrows=r1c1", "arrow 1 needs a bulb"},
        {"arrows=2:r1c2,r1c1,r2c1", "arrow 1 needs a bulb, read from left to right"},
        {"arrows=4:r1c1,r1c2,r1c3,r1c4,r2c4", "arrow 1 has a bulb of 4 cells"},
        {"arrows=r1c1,r1c2,r3c3", "arrow 1 jumps from r1c2 to r3c3"},
        {"double-arrows=r1c1,r1c2", "double-arrow 1 needs a cell between its ends"},
        {"whispers=r1c1,r1c2;4:r2c1,r2c2", "whispers 2 has the difference 4"},
        {"whispers=0:r1c1,r1c2", "the number in whispers= cannot be 0"},
        {"renbans=r1c1,r1c2,r1c3,r1c4,r2c4", "renban 1 has 5 cells"},
        {"nabners=r1c1,r1c2,r1c3", "nabner 1 has 3 cells"},
        {"white-dots=r1c1,r2c2", "white-dot 1 needs two cells that share a side"},
        {"black-dots=1:r1c1,r1c2", "black-dot 1 has the ratio 1"},
        {"xv=r1c1,r1c2", "such as X:r1c3,r2c3"},
        {"xv=7:r1c1,r1c2", "xv 1 has the sum 7"},
        {"odd-cells=r1c1,r1c2", "odd-cell 1 needs exactly one cell"},
        {"quadruples=15:r1c1,r1c2,r2c1,r2c2", "quadruple 1 lists 5"},
        {"quadruples=12341:r1c1,r1c2,r2c1,r2c2", "quadruple 1 must list one to four values"},
        {"clones=r1c1/r3c3,r3c4,r4c4", "a clone needs two lists of cells of the same length"},
        {"extra-regions=r1c1,r1c1", "extra-region 1 lists r1c1 twice"},
        {"sandwiches=r1c1,r1c2,r1c3,r1c4", "expected a sandwich"},
        {"sandwiches=6:r1c1,r1c2,r1c3,r1c4", "sandwich 1 has the sum 6"},
        {"skyscrapers=2:r1c1,r2c2,r3c3,r4c4", "skyscraper 1 needs a whole row or column"},
        {"little-killers=5:r2c2,r3c3", "little-killer 1 needs a whole diagonal"},
        {"x-sums=3:r1c1,r1c5", "r1c5 is off the 4x4 board"},
    };
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        char text[100] = "................ ";
        memcpy(text + strlen(text), CASES[i][0], strlen(CASES[i][0]) + 1);
        if (nf_parse(context, text, strlen(text), puzzle) != NF_ERROR_SYNTAX ||
            !strstr(nf_error_message(context), CASES[i][1]))
            fail_msg("%s: %s", CASES[i][0], nf_error_message(context));
    }
}

TEST(every_rule_has_a_whole_sentence_and_a_name_of_its_own) {
    for (const struct rule *const *rule = nfi_rules; *rule; rule++) {
        struct rule_statement statement = nfi_state_rule(*rule, 0, NF_LANGUAGE_ENGLISH);
        assert_int_equal(statement.text[strlen(statement.text) - 1], '.');
        for (const struct rule *const *other = nfi_rules; other < rule; other++) {
            assert_false(nf_name_matches((*rule)->name, strlen((*rule)->name), (*other)->name));
            assert_true((*rule)->bit != (*other)->bit || (*rule)->bit == NF_RULE_CLUES);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(broken_narrow_and_step_agree_with_the_plain_rules),
        cmocka_unit_test(no_narrowing_or_implication_rules_out_a_solution),
        cmocka_unit_test(the_sums_that_many_diagonals_imply_are_true),
        cmocka_unit_test(the_search_finds_just_the_solutions_that_keep_the_clues),
        cmocka_unit_test(the_search_is_right_under_mixed_clues),
        cmocka_unit_test(the_negative_rules_bind_just_the_unmarked_neighbours),
        cmocka_unit_test(new_houses_and_overlapping_cages_agree_with_a_backtracker),
        cmocka_unit_test(the_line_form_and_json_keep_every_clue),
        cmocka_unit_test(a_bad_clue_of_any_kind_is_named),
        cmocka_unit_test(every_rule_has_a_whole_sentence_and_a_name_of_its_own),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
