/* Diagnoses against brute force. The solver checks every claim, and also that no repair is
 * missing. */
#include <stdio.h>
#include <string.h>

#include "boards.h"
#include "test.h"
#include "thermometers.h"

static const char PROPER[] =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

struct fixture {
    nf_context *context, *judge;
    nf_puzzle *puzzle;
    nf_buffer *text;
};

static int set_up(void **state) {
    static struct fixture fixture;
    fixture =
        (struct fixture){nf_context_new(), nf_context_new(), nf_puzzle_new(), nf_buffer_new()};
    *state = &fixture;
    return 0;
}

static int tear_down(void **state) {
    struct fixture *fixture = *state;
    nf_context_free(fixture->context);
    nf_context_free(fixture->judge);
    nf_puzzle_free(fixture->puzzle);
    nf_buffer_free(fixture->text);
    return 0;
}

static size_t cell_count(const struct fixture *fixture) {
    size_t size = (size_t)nf_puzzle_size(fixture->puzzle);
    return size * size;
}

static uint64_t count_of(struct fixture *fixture, const uint8_t *cells, uint64_t limit) {
    uint64_t count = 0;
    nf_verdict verdict;
    assert_ok(nf_puzzle_set_givens(NULL, fixture->puzzle, cells, cell_count(fixture)));
    assert_ok(nf_count(fixture->judge, fixture->puzzle, limit, &count, &verdict));
    return count;
}

static const nf_diagnosis *diagnose(struct fixture *fixture, const uint8_t *cells) {
    const nf_diagnosis *diagnosis = NULL;
    assert_ok(nf_puzzle_set_givens(NULL, fixture->puzzle, cells, cell_count(fixture)));
    assert_ok(nf_diagnose(fixture->context, fixture->puzzle, 2000, &diagnosis));
    nf_buffer_clear(fixture->text);
    assert_ok(nf_write_diagnosis(fixture->context, diagnosis, fixture->text));
    return diagnosis;
}

static size_t place_of_repair(const nf_diagnosis *diagnosis, size_t cell, int value) {
    size_t place = 0;
    while (place < diagnosis->repair_count &&
           (diagnosis->repairs[place].cell != cell || diagnosis->repairs[place].value != value))
        place++;
    return place;
}

static size_t place_among(const uint16_t *cells, size_t count, size_t cell) {
    size_t place = 0;
    while (place < count && cells[place] != cell)
        place++;
    return place;
}

static void check_repairs(struct fixture *fixture, uint8_t *cells, const nf_diagnosis *diagnosis) {
    size_t repairs = 0, unique_repairs = 0, suspects = 0, last_unique = 0;
    for (size_t cell = 0; cell < cell_count(fixture); cell++) {
        uint8_t given = cells[cell];
        size_t unique_before = unique_repairs;
        for (int value = 0; given && value <= nf_puzzle_size(fixture->puzzle); value++) {
            cells[cell] = (uint8_t)value;
            uint64_t solutions = count_of(fixture, cells, 2);
            if (!solutions || (solutions > 1 && diagnosis->verdict == NF_MULTIPLE))
                continue;
            size_t place = place_of_repair(diagnosis, cell, value);
            assert_true(place < diagnosis->repair_count);
            assert_int_equal(diagnosis->repairs[place].verdict,
                             solutions == 1 ? NF_UNIQUE : NF_MULTIPLE);
            repairs++;
            unique_repairs += solutions == 1;
            last_unique = solutions == 1 && place > last_unique ? place : last_unique;
        }
        cells[cell] = given;
        bool is_suspect = place_among(diagnosis->suspects, diagnosis->suspect_count, cell) <
                          diagnosis->suspect_count;
        assert_int_equal(is_suspect, unique_repairs > unique_before);
        suspects += is_suspect;
    }
    assert_int_equal(repairs, diagnosis->repair_count);
    assert_int_equal(suspects, diagnosis->suspect_count);
    assert_true(!unique_repairs || last_unique == unique_repairs - 1);
}

static void check_conflict(struct fixture *fixture, const uint8_t *cells,
                           const nf_diagnosis *diagnosis) {
    uint8_t conflict[NF_MAX_CELLS] = {0};
    for (size_t i = 0; i < diagnosis->cell_count; i++)
        conflict[diagnosis->cells[i]] = cells[diagnosis->cells[i]];
    assert_int_equal(count_of(fixture, conflict, 1), 0);
    for (size_t i = 0; diagnosis->complete && i < diagnosis->cell_count; i++) {
        conflict[diagnosis->cells[i]] = 0;
        assert_int_equal(count_of(fixture, conflict, 1), 1);
        conflict[diagnosis->cells[i]] = cells[diagnosis->cells[i]];
    }
}

static void check_additions(struct fixture *fixture, const uint8_t *cells,
                            const nf_diagnosis *diagnosis) {
    uint8_t completed[NF_MAX_CELLS];
    memcpy(completed, cells, cell_count(fixture));
    for (size_t cell = 0; cell < cell_count(fixture); cell++) {
        uint8_t first = diagnosis->solutions[0][cell], second = diagnosis->solutions[1][cell];
        assert_int_equal(diagnosis->marks[cell], first != second);
        assert_true(!cells[cell] || (first == cells[cell] && second == first));
    }
    assert_true(diagnosis->cell_count > 0);
    assert_int_equal(count_of(fixture, diagnosis->solutions[1], 2), 1);
    for (size_t i = 0; i < diagnosis->addition_count; i++) {
        nf_edit edit = diagnosis->additions[i];
        assert_int_equal(edit.value, diagnosis->solutions[0][edit.cell]);
        completed[edit.cell] = edit.value;
    }
    assert_int_equal(count_of(fixture, completed, 2), 1);
    for (size_t i = 0; diagnosis->complete && i < diagnosis->addition_count; i++) {
        completed[diagnosis->additions[i].cell] = 0;
        assert_int_equal(count_of(fixture, completed, 2), 2);
        completed[diagnosis->additions[i].cell] = diagnosis->additions[i].value;
    }
}

static nf_verdict check(struct fixture *fixture, uint8_t *cells) {
    const nf_diagnosis *diagnosis = diagnose(fixture, cells);
    assert_true(diagnosis->complete);
    assert_int_equal(diagnosis->solution_count, count_of(fixture, cells, 2000));
    assert_int_equal(diagnosis->more_solutions, diagnosis->solution_count == 2000);
    if (diagnosis->verdict == NF_UNSOLVABLE)
        check_conflict(fixture, cells, diagnosis);
    if (diagnosis->verdict == NF_MULTIPLE)
        check_additions(fixture, cells, diagnosis);
    if (diagnosis->verdict != NF_UNIQUE)
        check_repairs(fixture, cells, diagnosis);
    return diagnosis->verdict;
}

static void mistakes_are_explained(void **state) {
    struct random random = {1};
    int seen[NF_INVALID + 1] = {0};
    for (int i = 0; i < 80; i++) {
        uint8_t cells[81];
        random_solvable_board(&random, 26 + i % 20, cells);
        for (int mistakes = i % 3; mistakes;) {
            int cell = (int)random_below(&random, 81), value = 1 + (int)random_below(&random, 9);
            if (i % 4 == 0 || board_allows(cells, cell, value)) {
                cells[cell] = (uint8_t)value;
                mistakes--;
            }
        }
        seen[check(*state, cells)]++;
    }
    assert_true(seen[NF_UNIQUE] && seen[NF_MULTIPLE] && seen[NF_UNSOLVABLE] && seen[NF_INVALID]);
}

static void other_sizes_and_rules_are_explained(void **state) {
    struct fixture *fixture = *state;
    struct random random = {2};
    assert_ok(nf_puzzle_reset(NULL, fixture->puzzle, 6, 0, 0));
    assert_ok(nf_puzzle_set_rules(NULL, fixture->puzzle, NF_RULE_DIAGONAL));
    int seen[NF_INVALID + 1] = {0};
    for (int i = 0; i < 60; i++) {
        uint8_t cells[36] = {0};
        for (int givens = i % 8; givens; givens--)
            cells[random_below(&random, 36)] = (uint8_t)(1 + random_below(&random, 6));
        seen[check(fixture, cells)]++;
    }
    assert_true(seen[NF_MULTIPLE] && seen[NF_UNSOLVABLE] && seen[NF_INVALID]);
}

static void one_dropped_given_needs_one_addition(void **state) {
    int broken = 0;
    for (int cell = 0; cell < 81; cell++) {
        uint8_t cells[81];
        board_from_text(PROPER, cells);
        cells[cell] = 0;
        const nf_diagnosis *diagnosis = diagnose(*state, cells);
        broken += diagnosis->verdict == NF_MULTIPLE;
        assert_int_equal(diagnosis->addition_count, diagnosis->verdict == NF_MULTIPLE);
    }
    assert_true(broken > 0);
}

static void the_words_and_json_name_the_mistake(void **state) {
    struct fixture *fixture = *state;
    assert_ok(nf_puzzle_reset(NULL, fixture->puzzle, 4, 0, 0));
    diagnose(fixture, (uint8_t[16]){1, 2, 0, 0, 0, 0, 3});
    assert_string_equal(nf_buffer_text(fixture->text),
                        "The puzzle has no solution.\n"
                        "These 3 givens cannot stand together: r1c1=1 r1c2=2 r2c3=3.\n"
                        "Changing the 1 in r1c1 to 3, or removing it, gives several solutions.\n"
                        "Changing the 2 in r1c2 to 3, or removing it, gives several solutions.\n"
                        "Changing the 3 in r2c3 to 1 or 2, or removing it, gives several "
                        "solutions.\n");
    const nf_diagnosis *diagnosis =
        diagnose(fixture, (uint8_t[16]){0, 0, 3, 4, 3, 4, 1, 2, 0, 0, 4, 3, 4, 3, 2, 1});
    nf_buffer_clear(fixture->text);
    assert_ok(nf_diagnosis_json(fixture->context, diagnosis, fixture->text));
    assert_string_equal(nf_buffer_text(fixture->text),
                        "{\"verdict\":\"multiple\",\"complete\":true,\"count\":2,\"more\":false,"
                        "\"cells\":[0,1,8,9],\"repairs\":[],"
                        "\"solutions\":[\"1234341221434321\",\"2134341212434321\"],"
                        "\"additions\":[{\"cell\":0,\"value\":1,\"verdict\":\"unique\"}],"
                        "\"suspects\":[],\"unchecked\":[],\"cage_repairs\":[],\"cage_total\":0,"
                        "\"grid_total\":0}");
}

static void rules_can_be_to_blame(void **state) {
    struct fixture *fixture = *state;
    assert_ok(nf_puzzle_reset(NULL, fixture->puzzle, 4, 0, 0));
    assert_ok(nf_puzzle_set_rules(NULL, fixture->puzzle, NF_RULE_ANTI_KING));
    const nf_diagnosis *diagnosis = diagnose(fixture, (uint8_t[16]){1});
    assert_int_equal(diagnosis->verdict, NF_UNSOLVABLE);
    assert_int_equal(diagnosis->cell_count + diagnosis->repair_count, 0);
    assert_non_null(strstr(nf_buffer_text(fixture->text), "No given is to blame"));
}

static void what_a_short_budget_reports_is_true(void **state) {
    struct fixture *fixture = *state;
    struct random random = {3};
    int cut_short = 0;
    for (uint64_t budget = 1; budget < 3000; budget += budget / 4 + 1) {
        uint8_t cells[81];
        random_clash_free_board(&random, 24, cells);
        assert_ok(nf_set_option(fixture->context, NF_OPTION_BUDGET, budget));
        const nf_diagnosis *diagnosis = diagnose(fixture, cells);
        cut_short += !diagnosis->complete && diagnosis->verdict != NF_UNDECIDED;
        if (diagnosis->verdict == NF_UNSOLVABLE)
            check_conflict(fixture, cells, diagnosis);
        if (diagnosis->verdict == NF_MULTIPLE)
            check_additions(fixture, cells, diagnosis);
    }
    assert_true(cut_short > 0);
    nf_cancel(fixture->context);
    assert_int_equal(diagnose(fixture, (uint8_t[81]){0})->verdict, NF_UNDECIDED);
}

static void bad_arguments_are_refused(void **state) {
    struct fixture *fixture = *state;
    const nf_diagnosis *diagnosis = NULL;
    assert_int_equal(nf_diagnose(fixture->context, fixture->puzzle, 1, &diagnosis),
                     NF_ERROR_ARGUMENT);
    assert_int_equal(nf_diagnose(fixture->context, NULL, 2, &diagnosis), NF_ERROR_ARGUMENT);
    assert_int_equal(nf_write_diagnosis(fixture->context, NULL, fixture->text), NF_ERROR_ARGUMENT);
}

static void thermometers_are_explained(void **state) {
    struct fixture *fixture = *state;
    struct random random = {4};
    assert_ok(nf_puzzle_reset(NULL, fixture->puzzle, 4, 0, 0));
    add_thermometer(fixture->puzzle, (uint16_t[]){0, 5, 6}, 3);
    add_thermometer(fixture->puzzle, (uint16_t[]){15, 14}, 2);
    int seen[NF_INVALID + 1] = {0};
    for (int i = 0; i < 200; i++) {
        uint8_t cells[16] = {0};
        for (int givens = i % 5; givens; givens--)
            cells[random_below(&random, 16)] = (uint8_t)(1 + random_below(&random, 4));
        seen[check(fixture, cells)]++;
    }
    assert_true(seen[NF_UNIQUE] && seen[NF_MULTIPLE] && seen[NF_UNSOLVABLE] && seen[NF_INVALID]);
    diagnose(fixture, (uint8_t[16]){[0] = 2, [6] = 1});
    assert_non_null(strstr(nf_buffer_text(fixture->text), "the thermometer from r1c1"));
}

static const char *explain(struct fixture *fixture, const char *text) {
    uint8_t cells[NF_MAX_CELLS];
    assert_ok(nf_parse(NULL, text, strlen(text), fixture->puzzle));
    memcpy(cells, nf_puzzle_givens(fixture->puzzle), cell_count(fixture));
    diagnose(fixture, cells);
    return nf_buffer_text(fixture->text);
}

static void a_slip_that_leaves_several_solutions_is_named(void **state) {
    assert_non_null(strstr(
        explain(
            *state,
            "..3.2.6..9..3.5..1..18.64....81.29..7.......8..97.82....26.95..8..2.3..9..5.1.3.."),
        "Unless a given is missing, this given is probably wrong; check it against your copy: "
        "r6c3=9.\nChanging the 9 in r6c3 to 6 gives exactly one solution.\n"));
}

static void generate(struct fixture *fixture, const char *setting, const char *value, int seed) {
    nf_recipe *recipe = nf_recipe_new();
    nf_verdict verdict;
    assert_ok(nf_recipe_set_text(NULL, recipe, setting, value, strlen(value)));
    assert_ok(nf_generate(fixture->judge, recipe, (uint64_t)seed, fixture->puzzle, NULL, 0, NULL,
                          &verdict));
    nf_recipe_free(recipe);
}

/* Mistypes one given of the puzzle. Returns the place of its repair, or 0 if it needs none. */
static size_t mistype_a_given(struct fixture *fixture, struct random *random) {
    uint8_t cells[NF_MAX_CELLS];
    uint32_t size = (uint32_t)nf_puzzle_size(fixture->puzzle), cell;
    memcpy(cells, nf_puzzle_givens(fixture->puzzle), cell_count(fixture));
    do
        cell = random_below(random, size * size);
    while (!cells[cell]);
    uint8_t right = cells[cell];
    cells[cell] = (uint8_t)(1 + (right + random_below(random, size - 1)) % size);
    const nf_diagnosis *diagnosis = diagnose(fixture, cells);
    if (diagnosis->verdict == NF_UNIQUE)
        return 0;
    size_t place = place_of_repair(diagnosis, cell, right);
    assert_true(place < diagnosis->repair_count);
    assert_true(place_among(diagnosis->suspects, diagnosis->suspect_count, cell) <= place);
    return place;
}

/* In reading order, the real slip would come first for about three in four of these. */
static void the_real_slip_is_always_named_and_mostly_first(void **state) {
    struct random random = {5};
    int first = 0;
    for (int seed = 0; seed < 300; seed++) {
        generate(*state, "size", "9", seed);
        first += mistype_a_given(*state, &random) == 0;
    }
    assert_in_range(first, 255, 300);
}

static void so_it_is_on_a_large_grid_with_any_threads(void **state) {
    struct fixture *fixture = *state;
    for (int seed = 0; seed < 6; seed++) {
        char text[2][4096];
        for (int i = 0; i < 2; i++) {
            assert_ok(nf_set_option(fixture->context, NF_OPTION_THREADS, i ? 3 : 1));
            generate(fixture, "size", "12", seed);
            mistype_a_given(fixture, &(struct random){(uint64_t)seed});
            snprintf(text[i], sizeof text[i], "%s", nf_buffer_text(fixture->text));
        }
        assert_string_equal(text[0], text[1]);
    }
}

static void a_change_comes_before_a_removal_unless_that_restores_symmetry(void **state) {
    struct fixture *fixture = *state;
    uint8_t cells[81];
    board_from_text(PROPER, cells);
    cells[0] = 2; /* for 5 */
    const nf_diagnosis *diagnosis = diagnose(fixture, cells);
    assert_true(place_of_repair(diagnosis, 0, 5) < place_of_repair(diagnosis, 0, 0));
    board_from_text(PROPER, cells);
    cells[2] = 1; /* for a blank */
    assert_int_equal(place_of_repair(diagnose(fixture, cells), 2, 0), 0);
}

/* Copies a killer with another sum for one cage, and perhaps without its last cage. */
static void mistype_a_sum(nf_puzzle *puzzle, size_t wrong, int error, bool drop_last) {
    nf_puzzle *right = nf_puzzle_new();
    nf_puzzle_copy(right, puzzle);
    assert_ok(nf_puzzle_set_rules(NULL, puzzle, 0));
    for (size_t cage = 0; cage < nf_puzzle_cage_count(right) - drop_last; cage++) {
        const uint16_t *cells = NULL;
        int sum = 0;
        size_t count = nf_puzzle_cage(right, cage, &sum, &cells);
        assert_ok(
            nf_puzzle_add_cage(NULL, puzzle, sum + (cage == wrong ? error : 0), cells, count));
    }
    nf_puzzle_free(right);
}

static void a_mistyped_sum_is_named(void **state) {
    struct fixture *fixture = *state;
    for (int seed = 0; seed < 12; seed++) {
        int sum = 0, error = seed % 4 < 2 ? 1 : -1;
        bool covers = seed % 2 == 0, named = false;
        generate(fixture, "rules", "killer", seed);
        nf_puzzle_cage(fixture->puzzle, (size_t)seed, &sum, NULL);
        mistype_a_sum(fixture->puzzle, (size_t)seed, error, !covers);
        const nf_diagnosis *diagnosis = diagnose(fixture, (uint8_t[81]){0});
        for (size_t i = 0; i < diagnosis->cage_repair_count; i++)
            named |=
                diagnosis->cage_repairs[i].cage == seed && diagnosis->cage_repairs[i].sum == sum;
        assert_true(named || (!covers && diagnosis->solution_count));
        assert_int_equal(diagnosis->cage_total, covers ? 405 + error : 0);
    }
    assert_non_null(
        strstr(explain(fixture, "................ cages=7:r1c1,r2c1;5:r1c2,r1c3;8:r1c4,r2c4,r3c4;"
                                "4:r2c2,r2c3;7:r3c1,r3c2,r3c3;10:r4c1,r4c2,r4c3,r4c4"),
               "The cages total 41, not 40.\nThe sum of one of these two cages is probably wrong"));
}

static void a_missing_cage_is_not_blamed_on_the_other_sums(void **state) {
    assert_non_null(strstr(
        explain(
            *state,
            "................ cages=9:r1c1,r2c1,r3c1;3:r1c2;3:r1c3,r1c4;5:r2c2,r3c2;5:r2c3,r3c3"),
        "Unless a cage or a given is missing, "));
}

#define WITH_FIXTURE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_FIXTURE(mistakes_are_explained),
        WITH_FIXTURE(other_sizes_and_rules_are_explained),
        WITH_FIXTURE(one_dropped_given_needs_one_addition),
        WITH_FIXTURE(the_words_and_json_name_the_mistake),
        WITH_FIXTURE(rules_can_be_to_blame),
        WITH_FIXTURE(what_a_short_budget_reports_is_true),
        WITH_FIXTURE(bad_arguments_are_refused),
        WITH_FIXTURE(thermometers_are_explained),
        WITH_FIXTURE(a_slip_that_leaves_several_solutions_is_named),
        WITH_FIXTURE(the_real_slip_is_always_named_and_mostly_first),
        WITH_FIXTURE(so_it_is_on_a_large_grid_with_any_threads),
        WITH_FIXTURE(a_change_comes_before_a_removal_unless_that_restores_symmetry),
        WITH_FIXTURE(a_mistyped_sum_is_named),
        WITH_FIXTURE(a_missing_cage_is_not_blamed_on_the_other_sums),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
