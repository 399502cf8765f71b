/* Alternating chains, almost locked sets and forcing chains: against slow twins under many rules,
 * in words, and within a budget. CHAIN_POSITIONS raises the number of positions of each kind. */
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "plain_chains.h"
#include "samples.h"
#include "test.h"

enum { LONGEST = 24, BASIC_RATING = 45, MOST_CANDIDATES = 150, MOST_SEEDS = 400 };

static struct sampler kit;
static size_t removals_seen[ROOM_FOR_TECHNIQUES];

struct listing {
    uint32_t removed[81];
    int lengths[81][9]; /* the strong links of the first step that removed each candidate */
};

static bool same_statement(const nf_link *earlier, const nf_link *link) {
    return earlier->to_on == link->from_on && !memcmp(&earlier->to, &link->from, sizeof link->from);
}

/* Each chain opens with a link to itself, and each later link starts from what one has shown. */
static void check_links(const nf_step *step) {
    for (size_t i = 0; i < step->link_count; i++) {
        const nf_link *link = &step->links[i];
        bool is_known = (i == 0 || link[-1].chain != link->chain) && same_statement(link, link);
        for (size_t j = 0; j < i; j++)
            is_known |=
                step->links[j].chain == link->chain && same_statement(&step->links[j], link);
        assert_true(is_known);
        assert_true(step->candidates[link->to.cell] & value_bit(link->to.value));
    }
}

/* In a forcing chain, a cell's last digit has a link from each of its others. */
static void check_last_digits(const nf_step *step) {
    for (size_t i = 1; i < step->link_count; i++) {
        const nf_link *link = &step->links[i];
        uint32_t digits = value_bit(link->to.value);
        for (size_t j = 1; j < step->link_count; j++)
            if (step->links[j].to_on && step->links[j].to.cell == link->to.cell)
                digits |= value_bit(step->links[j].from.value);
        if (link->to_on && !link->via && !link->house.kind)
            assert_int_equal(digits, step->candidates[link->to.cell]);
    }
}

/* A chain of single candidates comes to none twice, except where it ends. */
static void check_no_revisit(const nf_step *step) {
    for (size_t i = 0; i + 2 < step->link_count; i++)
        for (size_t j = 0; j < i; j++)
            assert_memory_not_equal(&step->links[i].to, &step->links[j].to, sizeof(nf_candidate));
}

static bool add_step(void *user, const nf_step *step) {
    struct listing *listing = user;
    int length = 0;
    check_links(step);
    if (step->technique == NF_TECHNIQUE_DYNAMIC_CONTRADICTION)
        check_last_digits(step);
    if (step->technique == NF_TECHNIQUE_X_CHAIN || step->technique == NF_TECHNIQUE_XY_CHAIN ||
        step->technique == NF_TECHNIQUE_AIC)
        check_no_revisit(step);
    if (step->technique == NF_TECHNIQUE_ALS_CHAIN || step->technique == NF_TECHNIQUE_ALS_XY_WING) {
        assert_non_null(strstr(step->text, "Set C"));
        assert_null(strstr(step->text, "either A or A"));
    }
    for (size_t i = 0; i < step->link_count; i++)
        length += step->links[i].to_on;
    for (size_t i = 0; i < step->elimination_count && step->nesting < 2; i++) {
        nf_candidate gone = step->eliminations[i];
        assert_int_not_equal(kit.solution[gone.cell], gone.value);
        if (!(listing->removed[gone.cell] & value_bit(gone.value)))
            listing->lengths[gone.cell][gone.value - 1] = length;
        listing->removed[gone.cell] |= value_bit(gone.value);
        removals_seen[step->technique]++;
    }
    return true;
}

static struct listing list(nf_technique technique) {
    struct listing listing = {0};
    assert_ok(nf_walk_list(kit.context, kit.walk, &technique, 1, add_step, &listing));
    return listing;
}

static void expect_within(nf_technique technique, const uint32_t *part, const uint32_t *whole) {
    for (int cell = 0; cell < 81; cell++)
        if (part[cell] & ~whole[cell])
            fail_msg("%s and its twin differ in cell %d", nf_technique_name(technique), cell);
}

static void compare(const struct position *position, nf_technique technique,
                    void twin(const struct position *, uint32_t *)) {
    struct listing found = list(technique);
    uint32_t expected[81] = {0};
    twin(position, expected);
    expect_within(technique, expected, found.removed);
    expect_within(technique, found.removed, expected);
}

/* A loop may remove a candidate with fewer links than an open chain needs. A grouped chain with no
 * set is preferred to a shorter one that has some. */
static void compare_chains(const struct position *position, nf_technique technique, unsigned links,
                           int shortest, int longest, bool may_do_more) {
    struct listing found = list(technique), expected = {0};
    plain_chains(position, links, shortest, longest, expected.removed, expected.lengths);
    if (!may_do_more)
        expect_within(technique, found.removed, expected.removed);
    for (int cell = 0; cell < 81; cell++)
        for (int digit = 0; digit < 9; digit++)
            if (expected.lengths[cell][digit])
                assert_in_range(found.lengths[cell][digit], shortest,
                                links & GROUPS ? longest : expected.lengths[cell][digit]);
}

static void compare_all(const struct position *position, bool is_classic) {
    unsigned plain = CELLS | PAIRS | CELL_AND_CLUE_RIVALS;
    compare_chains(position, NF_TECHNIQUE_X_CHAIN, PAIRS, 2, LONGEST, false);
    compare_chains(position, NF_TECHNIQUE_XY_CHAIN, CELLS, 2, LONGEST, false);
    compare_chains(position, NF_TECHNIQUE_AIC, plain, 1, LONGEST, false);
    compare_chains(position, NF_TECHNIQUE_ALS_XY_WING, CELLS | SETS, 3, 3, true);
    compare_chains(position, NF_TECHNIQUE_ALS_CHAIN, CELLS | SETS, 3, LONGEST, false);
    compare_chains(position, NF_TECHNIQUE_GROUPED_AIC, plain | GROUPS | SETS, 1, LONGEST, true);
    compare(position, NF_TECHNIQUE_ALS_XZ, plain_als_xz);
    compare(position, NF_TECHNIQUE_DEATH_BLOSSOM, plain_death_blossom);
    compare(position, NF_TECHNIQUE_WXYZ_WING, plain_wxyz_wing);
    compare(position, NF_TECHNIQUE_SUE_DE_COQ, plain_sue_de_coq);
    if (!is_classic)
        compare(position, NF_TECHNIQUE_DYNAMIC_CONTRADICTION, plain_forcing);
}

/* Walks a sample to the first step past the basic ones at which few candidates are left, and starts
 * the walk again from just before it. */
static bool reach_hard_position(struct position *position) {
    nf_verdict verdict;
    const nf_step *step;
    assert_ok(nf_walk_start(kit.context, kit.walk, kit.puzzle, NF_FROM_GIVENS, &verdict));
    for (int taken = 0; nf_walk_next(kit.context, kit.walk, &step) == NF_OK; taken++) {
        int cell_count = step->size * step->size, candidates = 0;
        for (int cell = 0; cell < cell_count; cell++) {
            position->values[cell] = step->grid[cell];
            candidates += count_bits(position->candidates[cell] = step->candidates[cell]);
        }
        if (step->rating <= BASIC_RATING)
            continue;
        if (candidates > MOST_CANDIDATES || step->technique == NF_TECHNIQUE_SEARCH)
            return false;
        assert_ok(nf_walk_start(kit.context, kit.walk, kit.puzzle, NF_FROM_GIVENS, &verdict));
        while (taken--)
            assert_ok(nf_walk_next(kit.context, kit.walk, &step));
        return true;
    }
    return false;
}

TEST(each_technique_removes_what_its_twin_does) {
    static const nf_technique techniques[] = {
        NF_TECHNIQUE_X_CHAIN,       NF_TECHNIQUE_XY_CHAIN,
        NF_TECHNIQUE_AIC,           NF_TECHNIQUE_GROUPED_AIC,
        NF_TECHNIQUE_ALS_XZ,        NF_TECHNIQUE_ALS_XY_WING,
        NF_TECHNIQUE_ALS_CHAIN,     NF_TECHNIQUE_WXYZ_WING,
        NF_TECHNIQUE_DEATH_BLOSSOM, NF_TECHNIQUE_DYNAMIC_CONTRADICTION,
        NF_TECHNIQUE_SUE_DE_COQ};
    const char *asked = getenv("CHAIN_POSITIONS");
    int each = asked ? (int)strtol(asked, NULL, 10) : 1;
    static struct constraint_graph graph;
    for (const struct kind *kind = kinds; kind->name; kind++) {
        int wanted = kind->size > 9 ? 0 : kind == kinds ? 5 * each : each;
        for (int seed = 0; wanted && seed < MOST_SEEDS * each / (kind == kinds ? 1 : 20); seed++) {
            struct position position = {.graph = &graph};
            make_sample(&kit, kind, (uint64_t)seed);
            if (!reach_hard_position(&position))
                continue;
            if (asked)
                print_message("%s, seed %d\n", kind->name, seed);
            assert_ok(nfi_build_graph(kit.context, &graph, kit.puzzle));
            compare_all(&position, kind == kinds);
            wanted--;
        }
    }
    nfi_free_graph(&graph);
    for (size_t i = 0; i < LENGTH(techniques); i++)
        if (!removals_seen[techniques[i]])
            fail_msg("no position had %s", nf_technique_name(techniques[i]));
}

static void start(const char *puzzle) {
    nf_verdict verdict;
    assert_ok(nf_parse(kit.context, puzzle, strlen(puzzle), kit.puzzle));
    assert_ok(nf_walk_start(kit.context, kit.walk, kit.puzzle, NF_FROM_GIVENS, &verdict));
    assert_int_equal(verdict, NF_UNIQUE);
}

static bool keep_first_as_json(void *out, const nf_step *step) {
    assert_ok(nf_step_json(kit.context, step, NF_DETAIL_STEP, out));
    return false;
}

/* The JSON of a technique's first step on a puzzle has each of some texts. */
static void expect_first(const char *puzzle, nf_technique technique, const char *const *texts) {
    nf_buffer *out = nf_buffer_new();
    start(puzzle);
    assert_ok(nf_walk_list(kit.context, kit.walk, &technique, 1, keep_first_as_json, out));
    for (; *texts; texts++)
        if (!strstr(nf_buffer_text(out), *texts))
            fail_msg("%s is not in %s", *texts, nf_buffer_text(out));
    nf_buffer_free(out);
}

#define EXPECT_FIRST(puzzle, technique, ...)                                                       \
    expect_first(puzzle, technique, (const char *const[]){__VA_ARGS__, NULL})

TEST(a_chain_is_worded_as_either_or) {
    EXPECT_FIRST(
        "7.95...8.15..82769.6.7...5.2..63.845......276......391...9756.89...4.517.751..9.4",
        NF_TECHNIQUE_AIC, "Either r6c1 is 6 or r6c5 is 5, as this chain shows.",
        "If r6c1 is not 6, then r9c1 is 6 (the last place for it in column 1). Then r9c5 "
        "is not 6, so it is 2. Then r6c5 is not 2, so it is 5.",
        "Remove 5 from r6c1.");
}

TEST(sets_are_lettered_and_drawn_as_parts) {
    EXPECT_FIRST(
        "1743269..9651482738..957146219865437.5.2.46.9..679.5.....6..8..6.15..7..59.4.2361",
        NF_TECHNIQUE_ALS_XZ, "Set A (r3c2, r6c2 and r7c2) holds all but one of 2, 3, 4 and 8.",
        "A and B cannot both hold 8", "Remove 4 from r8c2.", "\"kind\":\"set\"");
}

TEST(a_link_by_a_clue_names_the_clue) {
    EXPECT_FIRST("...9735....51..37.973....1.1......977.......335......1.1....735.37..19....9735..."
                 " rules=non-consecutive",
                 NF_TECHNIQUE_AIC,
                 "If r4c5 is 5, then r4c4 is not 4 or 6 (by the non-consecutive rule).");
}

TEST(a_set_of_one_cell_is_called_a_cell) {
    EXPECT_FIRST(
        "1743269..9651482738..957146219865437.5.2.46.9..679.5.....6..8..6.15..7..59.4.2361",
        NF_TECHNIQUE_ALS_XY_WING, "is the one cell r");
}

TEST(a_technique_of_the_classic_grid_is_refused_for_another) {
    const nf_technique both[] = {NF_TECHNIQUE_X_CYCLE, NF_TECHNIQUE_X_CHAIN};
    struct listing listing = {0};
    start("1..4.41..1.34..1");
    assert_int_equal(nf_walk_list(kit.context, kit.walk, both, 1, add_step, &listing),
                     NF_ERROR_UNSUPPORTED);
    assert_ok(nf_walk_list(kit.context, kit.walk, both, 2, add_step, &listing));
}

static const char needs_nesting[] =
    "7...............5...5.....9.5.....1..........2.9...84...4....6.........8.....6..."
    " rules=anti-knight";

TEST(forcing_chains_nest_where_nothing_else_works) {
    const nf_step *step;
    static const char solution[] =
        "743952681962184357185763429458679213631248975279531846894317562316425798527896134";
    int nested = 0;
    start(needs_nesting);
    while (!nested && nf_walk_next(kit.context, kit.walk, &step) == NF_OK) {
        assert_int_not_equal(step->technique, NF_TECHNIQUE_REVEAL);
        check_links(step);
        for (size_t i = 0; i < step->elimination_count; i++)
            assert_int_not_equal(solution[step->eliminations[i].cell] - '0',
                                 step->eliminations[i].value);
        nested += step->nesting == 2 && strstr(step->text, "Suppose for a moment");
    }
    assert_int_equal(nf_walk_verdict(kit.walk), NF_UNIQUE);
    assert_true(nested);
}

static bool count_step(void *count, const nf_step *step) {
    *(size_t *)count += step->elimination_count;
    return true;
}

/* Finders share their work on one board, and must not share what was left half done. */
TEST(a_search_that_is_cut_short_spoils_no_later_one) {
    static const nf_technique techniques[] = {NF_TECHNIQUE_ALS_CHAIN, NF_TECHNIQUE_DEATH_BLOSSOM,
                                              NF_TECHNIQUE_DYNAMIC_CONTRADICTION};
    for (size_t i = 0; i < LENGTH(techniques); i++) {
        size_t whole = 0, cut = 0, again = 0;
        start(needs_nesting);
        assert_ok(nf_walk_list(kit.context, kit.walk, &techniques[i], 1, count_step, &whole));
        assert_ok(nf_walk_list(kit.context, kit.walk, &(nf_technique){NF_TECHNIQUE_X_CHAIN}, 1,
                               count_step, &cut));
        uint64_t before = nf_get_counter(kit.context, NF_COUNTER_WORK);
        start(needs_nesting);
        uint64_t to_start = nf_get_counter(kit.context, NF_COUNTER_WORK) - before;
        assert_ok(nf_set_option(kit.context, NF_OPTION_BUDGET, to_start + 20));
        assert_ok(nf_walk_list(kit.context, kit.walk, &techniques[i], 1, count_step, &cut));
        assert_int_equal(nf_walk_verdict(kit.walk), NF_UNDECIDED);
        assert_ok(nf_set_option(kit.context, NF_OPTION_BUDGET, 0));
        start(needs_nesting);
        assert_ok(nf_walk_list(kit.context, kit.walk, &techniques[i], 1, count_step, &again));
        assert_int_equal(again, whole);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_technique_removes_what_its_twin_does),
        cmocka_unit_test(a_chain_is_worded_as_either_or),
        cmocka_unit_test(sets_are_lettered_and_drawn_as_parts),
        cmocka_unit_test(a_link_by_a_clue_names_the_clue),
        cmocka_unit_test(a_set_of_one_cell_is_called_a_cell),
        cmocka_unit_test(a_technique_of_the_classic_grid_is_refused_for_another),
        cmocka_unit_test(forcing_chains_nest_where_nothing_else_works),
        cmocka_unit_test(a_search_that_is_cut_short_spoils_no_later_one),
    };
    open_sampler(&kit);
    nf_set_option(kit.context, NF_OPTION_LADDER, NF_LADDER_HUMAN);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    close_sampler(&kit);
    return failed;
}
