/* The named patterns, against their slow twins under every rule. An argument multiplies the number
 * of puzzles, and prints how many steps were checked. */
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "plain_patterns.h"
#include "samples.h"
#include "test.h"

enum { PUZZLES = 4, POSITIONS = 6 };

static const nf_technique techniques[] = {
    NF_TECHNIQUE_SKYSCRAPER,
    NF_TECHNIQUE_TWO_STRING_KITE,
    NF_TECHNIQUE_TURBOT_FISH,
    NF_TECHNIQUE_EMPTY_RECTANGLE,
    NF_TECHNIQUE_FINNED_X_WING,
    NF_TECHNIQUE_FINNED_SWORDFISH,
    NF_TECHNIQUE_FINNED_JELLYFISH,
    NF_TECHNIQUE_COLORING,
    NF_TECHNIQUE_REMOTE_PAIR,
    NF_TECHNIQUE_XY_WING,
    NF_TECHNIQUE_XYZ_WING,
    NF_TECHNIQUE_UNIQUE_RECTANGLE,
    NF_TECHNIQUE_HIDDEN_RECTANGLE,
    NF_TECHNIQUE_AVOIDABLE_RECTANGLE,
    NF_TECHNIQUE_LAW_OF_LEFTOVERS,
    NF_TECHNIQUE_UNIQUE_LOOP,
    NF_TECHNIQUE_BUG,
};

static struct sampler kit;
static struct constraint_graph graph;
static int scale = 1;

/* Adds givens until the sample's solution is the only one. A small puzzle then loses its spare
 * givens, so that many of its rectangles are told apart only by its extra rules. */
static void make_unique(struct random *random) {
    uint8_t cells[NF_MAX_CELLS];
    nf_verdict verdict;
    memcpy(cells, nf_puzzle_givens(kit.puzzle), (size_t)graph.cell_count);
    do {
        for (int i = 0; i < graph.cell_count / 8; i++) {
            uint32_t cell = random_below(random, (uint32_t)graph.cell_count);
            cells[cell] = kit.solution[cell];
        }
        assert_ok(nf_puzzle_set_givens(kit.context, kit.puzzle, cells, (size_t)graph.cell_count));
        assert_ok(nf_solve(kit.context, kit.puzzle, NULL, 0, &verdict));
    } while (verdict != NF_UNIQUE);
    if (graph.size <= 9 && !(graph.cage_count && graph.size == 9))
        assert_ok(nf_minimize(kit.context, kit.puzzle, NF_SYMMETRY_NONE, 1, &verdict));
}

/* A game without mistakes: some cells are filled, and some false candidates are gone. */
static void start_game(struct random *random, uint8_t *values, uint32_t *candidates) {
    uint32_t filled = random_below(random, 60), gone = random_below(random, 4) * 12;
    nf_verdict verdict;
    for (int cell = 0; cell < graph.cell_count; cell++)
        values[cell] = nf_puzzle_givens(kit.puzzle)[cell] || random_below(random, 100) < filled
                           ? kit.solution[cell]
                           : 0;
    for (int cell = 0; cell < graph.cell_count; cell++) {
        candidates[cell] = values[cell] ? 0 : all_values(graph.size);
        for (int i = 0; i < graph.peer_count[cell]; i++)
            candidates[cell] &= ~value_bit(values[graph.peers[cell][i]]);
        for (int value = 1; value <= graph.size; value++)
            if (value != kit.solution[cell] && count_bits(candidates[cell]) > 2 &&
                random_below(random, 100) < gone)
                candidates[cell] &= ~value_bit(value);
    }
    assert_ok(nf_puzzle_set_state(kit.context, kit.puzzle, values, (size_t)graph.cell_count));
    assert_ok(
        nf_puzzle_set_candidates(kit.context, kit.puzzle, candidates, (size_t)graph.cell_count));
    assert_ok(nf_walk_start(kit.context, kit.walk, kit.puzzle, NF_FROM_GAME, &verdict));
    assert_int_equal(verdict, NF_UNIQUE);
}

static void check_link(const struct plain_grid *grid, const nf_link *link) {
    if (link->from.cell == link->to.cell) {
        if (link->from.value != link->to.value && link->to_on)
            assert_int_equal(grid->candidates[link->to.cell],
                             value_bit(link->from.value) | value_bit(link->to.value));
        return;
    }
    const struct house *house = graph.houses;
    while (house->kind != link->house.kind || house->index != link->house.index)
        house++;
    assert_true(link->from.value == link->to.value && link->from_on != link->to_on);
    assert_true(are_peers(&graph, link->from.cell, link->to.cell));
    if (link->to_on && house->count == graph.size)
        assert_true(plain_conjugates(grid, house, link->from.cell, link->to.cell,
                                     value_bit(link->to.value)));
    else
        assert_false(link->to_on);
}

struct comparison {
    struct plain_grid twin;
    bool is_complete; /* the twin has every removal, so the finder may have no more */
    uint32_t removed[NF_MAX_CELLS];
};

static bool check_step(void *user, const nf_step *step) {
    struct comparison *comparison = user;
    bool has_twin =
        comparison->is_complete && (step->type != 3 || step->technique == NF_TECHNIQUE_COLORING);
    kit.steps[step->technique]++;
    for (size_t i = 0; i < step->placement_count; i++)
        assert_int_equal(kit.solution[step->placements[i].cell], step->placements[i].value);
    for (size_t i = 0; i < step->elimination_count; i++) {
        nf_candidate gone = step->eliminations[i];
        if (kit.solution[gone.cell] == gone.value)
            fail_msg("unsound: %s", step->text);
        if (has_twin && !(comparison->twin.removed[gone.cell] & value_bit(gone.value)))
            fail_msg("the twin does not agree: %s", step->text);
        comparison->removed[gone.cell] |= value_bit(gone.value);
    }
    for (size_t i = 0; i < step->link_count; i++)
        check_link(&comparison->twin, &step->links[i]);
    return true;
}

static void compare(const struct kind *kind, int seed, struct plain_grid grid,
                    nf_technique technique) {
    struct comparison comparison = {.twin = grid};
    comparison.is_complete = plain_removals(&comparison.twin, technique);
    assert_ok(nf_walk_list(kit.context, kit.walk, &technique, 1, check_step, &comparison));
    for (int cell = 0; cell < graph.cell_count; cell++)
        if (comparison.twin.removed[cell] & ~comparison.removed[cell])
            fail_msg("%s, seed %d: %s misses a removal from cell %d", kind->name, seed,
                     nf_technique_name(technique), cell);
}

TEST(each_pattern_is_sound_and_removes_what_its_twin_does) {
    for (const struct kind *kind = kinds; kind->name; kind++)
        for (int seed = 0; seed < (kind->size > 9 ? 1 : PUZZLES) * scale; seed++) {
            struct random random = random_stream((uint64_t)seed, 1);
            make_sample(&kit, kind, (uint64_t)seed);
            assert_ok(nfi_build_graph(kit.context, &graph, kit.puzzle));
            make_unique(&random);
            for (int i = 0; i < (kind->size > 9 ? 1 : POSITIONS); i++) {
                uint8_t values[NF_MAX_CELLS];
                uint32_t candidates[NF_MAX_CELLS];
                start_game(&random, values, candidates);
                struct plain_grid grid = {
                    &graph, nf_puzzle_givens(kit.puzzle), values, candidates, {0}};
                for (size_t j = 0; j < LENGTH(techniques); j++)
                    compare(kind, seed, grid, techniques[j]);
            }
        }
    for (size_t i = 0; i < LENGTH(techniques); i++) {
        if (scale > 1)
            print_message("%9zu %s\n", kit.steps[techniques[i]], nf_technique_name(techniques[i]));
        if (!kit.steps[techniques[i]] && techniques[i] != NF_TECHNIQUE_BUG &&
            techniques[i] != NF_TECHNIQUE_UNIQUE_LOOP)
            fail_msg("no list had %s", nf_technique_name(techniques[i]));
    }
}

static bool count_step(void *count, const nf_step *step) {
    (void)step;
    ++*(int *)count;
    return true;
}

/* How many steps a technique has at the start of the puzzle in `kit`. */
static int count_steps(nf_technique technique, nf_origin origin) {
    nf_verdict verdict;
    int count = 0;
    assert_ok(nf_walk_start(kit.context, kit.walk, kit.puzzle, origin, &verdict));
    assert_int_equal(verdict, NF_UNIQUE);
    assert_ok(nf_walk_list(kit.context, kit.walk, &technique, 1, count_step, &count));
    return count;
}

static void parse(const char *text) {
    assert_ok(nf_parse(kit.context, text, strlen(text), kit.puzzle));
}

/* Alone, it has three solutions. It has a rectangle of 4 and 6 whose roof is r1c1, and it would be
 * a grave but for the 4 there. */
#define AMBIGUOUS "...135135246523461..1352.5.613316524"

TEST(no_swap_counts_that_an_extra_rule_would_notice) {
    /* Each of these leaves the solution with 2 in r1c1, which a grave would rule out. */
    static const char *const puzzles[] = {
        AMBIGUOUS " cages=3:r1c1,r2c1",
        AMBIGUOUS " thermometers=r1c1,r2c2",
        AMBIGUOUS " extra-regions=r1c1,r4c2",
    };
    for (size_t i = 0; i < LENGTH(puzzles); i++) {
        parse(puzzles[i]);
        assert_int_equal(count_steps(NF_TECHNIQUE_BUG, NF_FROM_GIVENS), 0);
    }
    /* This leaves the solution with 4 in r1c1, which a rectangle would rule out. */
    parse(AMBIGUOUS " cages=5:r1c1,r2c1");
    assert_int_equal(count_steps(NF_TECHNIQUE_UNIQUE_RECTANGLE, NF_FROM_GIVENS), 0);
}

TEST(a_candidate_that_the_puzzle_itself_leaves_out_is_not_swapped_in) {
    uint32_t marks[36];
    for (size_t cell = 0; cell < LENGTH(marks); cell++)
        marks[cell] = all_values(6);
    marks[0] = value_bit(2) | value_bit(4);
    marks[24] = value_bit(2);
    parse(AMBIGUOUS);
    assert_ok(nf_puzzle_set_candidates(kit.context, kit.puzzle, marks, LENGTH(marks)));
    assert_int_equal(count_steps(NF_TECHNIQUE_UNIQUE_RECTANGLE, NF_FROM_GIVENS), 0);
    assert_int_equal(count_steps(NF_TECHNIQUE_UNIQUE_RECTANGLE, NF_FROM_GAME), 0);
}

TEST(a_jigsaw_has_graves_too) {
    parse("613254264531.3...6.2....45....34.61. regions=122234122234156634155634155634156634");
    assert_int_equal(count_steps(NF_TECHNIQUE_BUG, NF_FROM_GIVENS), 1);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pattern_is_sound_and_removes_what_its_twin_does),
        cmocka_unit_test(no_swap_counts_that_an_extra_rule_would_notice),
        cmocka_unit_test(a_candidate_that_the_puzzle_itself_leaves_out_is_not_swapped_in),
        cmocka_unit_test(a_jigsaw_has_graves_too),
    };
    scale = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 1;
    open_sampler(&kit);
    nf_set_option(kit.context, NF_OPTION_LADDER, NF_LADDER_HUMAN);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    nfi_free_graph(&graph);
    close_sampler(&kit);
    return failed;
}
