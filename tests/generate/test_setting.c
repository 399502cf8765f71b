/* Generating puzzles with clues, and finding and removing the clues that are spare. The judge is a
 * plain count of solutions, with one thing after another taken away. */
#include <stdlib.h>
#include <string.h>

#include "fixture.h"

static uint8_t solution[NF_MAX_CELLS];

/* The settings are names and texts in turn, and end in NULL. */
static nf_status generate_by(uint64_t seed, const char *const *settings) {
    nf_recipe *recipe = nf_recipe_new();
    nf_verdict verdict = NF_UNDECIDED;
    nf_status status = nf_recipe_set(context, recipe, NF_SETTING_SEED, seed);
    for (; *settings && status == NF_OK; settings += 2)
        status = nf_recipe_set_text(context, recipe, settings[0], settings[1], strlen(settings[1]));
    if (status == NF_OK)
        status = nf_generate(context, recipe, 0, puzzle, solution, NF_MAX_CELLS, NULL, &verdict);
    assert_true(status != NF_OK || verdict == NF_UNIQUE);
    nf_recipe_free(recipe);
    return status;
}

#define generate(seed, ...) generate_by(seed, (const char *[]){__VA_ARGS__, NULL})

static int size(void) {
    return nf_puzzle_size(puzzle);
}

static int givens(void) {
    int count = 0;
    for (int cell = 0; cell < size() * size(); cell++)
        count += nf_puzzle_givens(puzzle)[cell] != 0;
    return count;
}

/* Whether the puzzle has just `solution` without one given and one clue; either may be -1. */
static bool is_unique_without(int given, int clue) {
    nf_puzzle *other = nf_puzzle_new();
    uint8_t cells[NF_MAX_CELLS];
    size_t count = (size_t)size() * (size_t)size();
    assert_ok(nf_puzzle_copy(other, puzzle));
    assert_ok(nf_puzzle_set_rules(
        context, other, nf_puzzle_rules(puzzle) & ~(uint32_t)(NF_RULE_CLUES | NF_RULE_KILLER)));
    for (size_t i = 0; i < nf_puzzle_clue_count(puzzle); i++) {
        const nf_clue_kind *kind = NULL;
        const uint16_t *its_cells = NULL;
        int value = 0;
        size_t length = nf_puzzle_clue(puzzle, i, &kind, &value, &its_cells);
        if ((int)i != clue)
            assert_ok(nf_puzzle_add_clue(context, other, kind, value, its_cells, length));
    }
    memcpy(cells, nf_puzzle_givens(puzzle), count);
    if (given >= 0)
        cells[given] = 0;
    assert_ok(nf_puzzle_set_givens(context, other, cells, count));
    nf_verdict verdict = NF_UNDECIDED;
    assert_ok(nf_solve(context, other, cells, count, &verdict));
    nf_puzzle_free(other);
    return verdict == NF_UNIQUE && memcmp(cells, solution, count) == 0;
}

static void assert_clues_are_needed(void) {
    assert_true(is_unique_without(-1, -1));
    for (size_t i = 0; i < nf_puzzle_clue_count(puzzle); i++)
        assert_false(is_unique_without(-1, (int)i));
}

static void assert_givens_are_needed(void) {
    for (int cell = 0; cell < size() * size(); cell++)
        assert_false(nf_puzzle_givens(puzzle)[cell] && is_unique_without(cell, -1));
}

/* No two lines share a cell, and no two diagonal steps pass through one corner. */
static void assert_lines_keep_apart(void) {
    bool on_line[NF_MAX_CELLS] = {false}, crossed[NF_MAX_CELLS] = {false};
    for (size_t i = 0; i < nf_puzzle_clue_count(puzzle); i++) {
        const nf_clue_kind *kind = NULL;
        const uint16_t *cells = NULL;
        size_t count = nf_puzzle_clue(puzzle, i, &kind, NULL, &cells);
        if (kind->geometry != NF_GEOMETRY_LINE && kind->geometry != NF_GEOMETRY_ARROW)
            continue;
        assert_true(count >= 3);
        for (size_t j = 0; j < count; j++) {
            assert_false(on_line[cells[j]]);
            on_line[cells[j]] = true;
            int upper = j && cells[j - 1] < cells[j] ? cells[j - 1] : cells[j];
            int gap = j ? abs(cells[j] - cells[j - 1]) : 0;
            if (gap == size() - 1 || gap == size() + 1) {
                assert_false(crossed[upper - (gap < size())]);
                crossed[upper - (gap < size())] = true;
            }
        }
    }
}

static size_t count_kinds(void) {
    size_t kinds = 0;
    const nf_clue_kind *last = NULL, *kind = NULL;
    for (size_t i = 0; nf_puzzle_clue(puzzle, i, &kind, NULL, NULL); i++, last = kind)
        kinds += kind != last;
    return kinds;
}

TEST(every_kind_makes_minimal_puzzles) {
    int made = 0;
    for (size_t i = 0; nf_recipe_rule_name(i); i++) {
        const char *name = nf_recipe_rule_name(i);
        uint32_t bit = 0;
        assert_non_null(nf_recipe_rule_sentence(i));
        if (nf_parse_rules(NULL, name, strlen(name), &bit) == NF_OK)
            continue;
        assert_ok(generate(i, "rules", name, "size", "6"));
        assert_true(count_kinds() > 0);
        assert_clues_are_needed();
        assert_givens_are_needed();
        assert_lines_keep_apart();
        made++;
    }
    assert_true(made > 20);
}

TEST(a_mix_has_some_of_each_kind) {
    assert_ok(generate(1, "rules", "thermometer, whispers,kropki,killer,diagonal"));
    assert_int_equal(count_kinds(), 5);
    assert_true(nf_puzzle_rules(puzzle) & NF_RULE_DIAGONAL);
    assert_in_range(givens(), 0, 8);
    assert_clues_are_needed();
    assert_lines_keep_apart();
}

TEST(negative_rules_hold_in_the_solution) {
    static const char *const MIXES[] = {"non-consecutive", "non-consecutive,kropki,all-black-dots",
                                        "xv,all-xv"};
    for (size_t i = 0; i < sizeof MIXES / sizeof *MIXES; i++) {
        assert_ok(generate(i, "rules", MIXES[i], "size", "6"));
        assert_clues_are_needed();
    }
}

TEST(clues_and_not_givens_carry_a_non_consecutive_mix) {
    assert_ok(generate(3, "rules", "thermometer,non-consecutive"));
    assert_in_range(givens(), 0, 3);
}

static void assert_level(nf_level level) {
    nf_rating rating;
    int lowest = 0, highest = 0;
    assert_ok(nf_rate(context, puzzle, &rating));
    assert_ok(nf_level_range(level, &lowest, &highest));
    assert_in_range(rating.er, lowest, highest);
}

TEST(levels_are_met_with_every_clue_needed_and_by_killers_without_givens) {
    for (nf_level level = NF_LEVEL_EASY; level <= NF_LEVEL_HARD; level++) {
        assert_ok(generate(1, "rules", "thermometer", "level", nf_level_name(level)));
        assert_level(level);
        assert_clues_are_needed();
        assert_ok(generate(1, "rules", "killer", "size", "6", "level", nf_level_name(level)));
        assert_level(level);
        assert_int_equal(givens(), 0);
    }
    assert_ok(generate(6, "rules", "killer", "level", "diabolical"));
    assert_level(NF_LEVEL_DIABOLICAL);
    assert_int_equal(givens(), 0);
}

TEST(the_number_of_givens_can_be_asked_for) {
    assert_ok(generate(1, "rules", "kropki", "size", "6", "clues", "0"));
    assert_int_equal(givens(), 0);
    assert_ok(generate(1, "rules", "arrow", "size", "6", "clues", "5"));
    assert_int_equal(givens(), 5);
    assert_clues_are_needed();
    assert_ok(generate(1, "rules", "odd-even", "size", "4", "clues", "2"));
    assert_int_equal(givens(), 2);
    assert_ok(generate(1, "rules", "killer", "size", "10", "clues", "0"));
    assert_int_equal(givens(), 0);
    assert_true(is_unique_without(-1, -1));
}

static int image_of(int cell, nf_symmetry symmetry) {
    int row = cell / size(), column = cell % size(), last = size() - 1;
    const int images[][2] = {{row, column},        {last - row, last - column},
                             {column, last - row}, {row, last - column},
                             {last - row, column}, {column, row}};
    return images[symmetry][0] * size() + images[symmetry][1];
}

/* The cells of a clue map to those of one clue, and givens map to givens. */
static void assert_symmetric(nf_symmetry symmetry) {
    int owners[NF_MAX_CELLS] = {0};
    const uint16_t *cells = NULL;
    for (size_t i = 0; i < nf_puzzle_clue_count(puzzle); i++)
        for (size_t j = nf_puzzle_clue(puzzle, i, NULL, NULL, &cells); j-- > 0;)
            owners[cells[j]] = (int)i + 1;
    const uint8_t *given = nf_puzzle_givens(puzzle);
    for (int cell = 0; cell < size() * size(); cell++) {
        int image = image_of(cell, symmetry);
        assert_int_equal(!given[cell], !given[image]);
        assert_int_equal(!owners[cell], !owners[image]);
        for (int other = 0; other < cell; other++)
            assert_int_equal(owners[cell] == owners[other],
                             owners[image] == owners[image_of(other, symmetry)]);
    }
}

TEST(cages_and_lines_have_the_symmetry) {
    static const char *const RULES[] = {"killer", "thermometer"};
    for (nf_symmetry symmetry = NF_SYMMETRY_ROTATE180; nf_symmetry_name(symmetry); symmetry++) {
        for (size_t i = 0; i < sizeof RULES / sizeof *RULES; i++) {
            const nf_spares *spares = NULL;
            assert_ok(generate(2, "rules", RULES[i], "symmetry", nf_symmetry_name(symmetry)));
            assert_true(is_unique_without(-1, -1));
            assert_symmetric(symmetry);
            if (i == 0)
                continue;
            assert_ok(nf_find_spares(context, puzzle, NF_REMOVE_ALL, symmetry, &spares));
            assert_int_equal(spares->given_count + spares->clue_count, 0);
        }
    }
}

TEST(neither_threads_nor_earlier_work_change_a_puzzle) {
    nf_buffer *lines[2];
    for (int i = 0; i < 2; i++) {
        lines[i] = nf_buffer_new();
        assert_ok(nf_set_option(context, NF_OPTION_THREADS, i ? 1 : 3));
        assert_ok(generate(7, "rules", "xv,thermometer"));
        assert_ok(nf_write_line(context, puzzle, lines[i]));
        assert_ok(generate(8, "rules", "renban", "size", "6"));
    }
    assert_string_equal(nf_buffer_text(lines[0]), nf_buffer_text(lines[1]));
    nf_buffer_free(lines[0]);
    nf_buffer_free(lines[1]);
}

static void assert_refused(nf_status status, nf_status expected, const char *words) {
    assert_int_equal(status, expected);
    assert_non_null(strstr(nf_error_message(context), words));
}

TEST(what_cannot_be_made_is_refused_by_name) {
    assert_refused(generate(1, "rules", "arrow,clone"), NF_ERROR_UNSUPPORTED, "'clone'");
    assert_refused(generate(1, "rules", "arow"), NF_ERROR_UNSUPPORTED, "skyscraper");
    assert_refused(generate(1, "rules", "arrow", "full", "true"), NF_ERROR_IMPOSSIBLE, "solved");
    assert_refused(generate(1, "clues", "0"), NF_ERROR_IMPOSSIBLE, "at least 17");
    assert_refused(generate(1, "rules", "whispers,renban", "clues", "0"), NF_ERROR_IMPOSSIBLE,
                   "at least one given");
    assert_refused(generate(1, "rules", "palindrome", "clues", "7"), NF_ERROR_IMPOSSIBLE,
                   "at least 8 givens");
    assert_refused(generate(1, "rules", "odd-even,palindrome", "clues", "0"), NF_ERROR_IMPOSSIBLE,
                   "at least 7 givens");
    assert_refused(generate(1, "rules", "xv,all-xv", "symmetry", "mirror"), NF_ERROR_UNSUPPORTED,
                   "cannot have a symmetry");
    assert_refused(generate(1, "rules", "xv,non-consecutive", "size", "4"), NF_ERROR_IMPOSSIBLE,
                   "no 4x4 grid can be non-consecutive");
}

/* ---- Spare givens and clues ----------------------------------------------------------------- */

/* Returns how many clues are spare. */
static size_t assert_spares_are_right(void) {
    bool spare[NF_MAX_CELLS + NF_MAX_CLUES] = {false};
    const nf_spares *spares = NULL;
    assert_ok(nf_find_spares(context, puzzle, NF_REMOVE_ALL, NF_SYMMETRY_NONE, &spares));
    assert_true(spares->complete && spares->verdict == NF_UNIQUE);
    size_t clue_count = spares->clue_count;
    for (size_t i = 0; i < spares->given_count; i++)
        spare[spares->givens[i]] = true;
    for (size_t i = 0; i < clue_count; i++)
        spare[NF_MAX_CELLS + spares->clues[i]] = true;
    for (int cell = 0; cell < size() * size(); cell++)
        assert_int_equal(spare[cell],
                         nf_puzzle_givens(puzzle)[cell] && is_unique_without(cell, -1));
    for (int i = 0; i < (int)nf_puzzle_clue_count(puzzle); i++)
        assert_int_equal(spare[NF_MAX_CELLS + i], is_unique_without(-1, i));
    return clue_count;
}

static void give_every_third_cell(void) {
    uint8_t cells[NF_MAX_CELLS];
    for (int cell = 0; cell < size() * size(); cell++)
        cells[cell] =
            cell % 3 == cell / size() % 3 ? solution[cell] : nf_puzzle_givens(puzzle)[cell];
    assert_ok(nf_puzzle_set_givens(context, puzzle, cells, (size_t)size() * (size_t)size()));
}

TEST(spares_are_found_and_removed_under_any_rules) {
    static const char *const MIXES[] = {"killer", "arrow,xv", "kropki,non-consecutive", "xv,all-xv",
                                        "maximum,minimum"};
    size_t spare_clues = 0;
    for (uint64_t round = 0; round < 10; round++) {
        nf_removal removal = round % 2 ? NF_REMOVE_ALL : NF_REMOVE_CLUES;
        nf_verdict verdict = NF_UNDECIDED;
        assert_ok(generate(round, "rules", MIXES[round / 2], "size", "6"));
        give_every_third_cell();
        int before = givens();
        spare_clues += assert_spares_are_right();
        assert_ok(nf_minimize_by(context, puzzle, removal, NF_SYMMETRY_NONE, round, &verdict));
        assert_int_equal(verdict, NF_UNIQUE);
        assert_clues_are_needed();
        if (removal == NF_REMOVE_ALL)
            assert_givens_are_needed();
        else
            assert_int_equal(givens(), before);
    }
    assert_true(spare_clues > 30);
}

/* Every cell is given, yet without the X the grid would break the negative rule. */
TEST(a_mark_that_excuses_its_cells_is_not_spare) {
    nf_verdict verdict = NF_UNDECIDED;
    assert_ok(generate(1, "rules", "xv,all-xv", "size", "6"));
    assert_ok(nf_puzzle_set_givens(context, puzzle, solution, 36));
    size_t marks = nf_puzzle_clue_count(puzzle);
    assert_int_equal(assert_spares_are_right(), 0);
    assert_ok(nf_minimize_by(context, puzzle, NF_REMOVE_CLUES, NF_SYMMETRY_NONE, 0, &verdict));
    assert_true(marks > 0 && nf_puzzle_clue_count(puzzle) == marks);
}

TEST(a_budget_leaves_a_list_incomplete_and_a_puzzle_unique) {
    const nf_spares *spares = NULL;
    nf_verdict verdict = NF_UNIQUE;
    assert_ok(generate(1, "rules", "killer", "size", "6"));
    assert_ok(nf_set_option(context, NF_OPTION_BUDGET, 400));
    assert_ok(nf_find_spares(context, puzzle, NF_REMOVE_ALL, NF_SYMMETRY_NONE, &spares));
    assert_true(spares->verdict == NF_UNIQUE && !spares->complete);
    assert_ok(nf_minimize_by(context, puzzle, NF_REMOVE_ALL, NF_SYMMETRY_NONE, 0, &verdict));
    assert_int_equal(verdict, NF_UNDECIDED);
    assert_ok(nf_set_option(context, NF_OPTION_BUDGET, 0));
    assert_true(is_unique_without(-1, -1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_makes_minimal_puzzles),
        cmocka_unit_test(a_mix_has_some_of_each_kind),
        cmocka_unit_test(negative_rules_hold_in_the_solution),
        cmocka_unit_test(clues_and_not_givens_carry_a_non_consecutive_mix),
        cmocka_unit_test(levels_are_met_with_every_clue_needed_and_by_killers_without_givens),
        cmocka_unit_test(the_number_of_givens_can_be_asked_for),
        cmocka_unit_test(cages_and_lines_have_the_symmetry),
        cmocka_unit_test(neither_threads_nor_earlier_work_change_a_puzzle),
        cmocka_unit_test(what_cannot_be_made_is_refused_by_name),
        cmocka_unit_test(spares_are_found_and_removed_under_any_rules),
        cmocka_unit_test(a_mark_that_excuses_its_cells_is_not_spare),
        cmocka_unit_test(a_budget_leaves_a_list_incomplete_and_a_puzzle_unique),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
