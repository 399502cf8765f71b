/* Diagnoses against brute force. The solver checks every claim, and also that no repair is
 * missing. */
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

static void check_repairs(struct fixture *fixture, uint8_t *cells, const nf_diagnosis *diagnosis) {
    size_t next = 0;
    for (uint64_t solutions = 1; solutions <= 2; solutions++)
        for (size_t cell = 0; cell < cell_count(fixture); cell++) {
            uint8_t given = cells[cell];
            for (int value = 0; given && value <= nf_puzzle_size(fixture->puzzle); value++) {
                cells[cell] = (uint8_t)value;
                if (count_of(fixture, cells, 2) != solutions)
                    continue;
                nf_edit edit = {(uint16_t)cell, (uint8_t)value,
                                solutions == 1 ? NF_UNIQUE : NF_MULTIPLE};
                assert_true(next < diagnosis->repair_count);
                assert_memory_equal(&diagnosis->repairs[next++], &edit, sizeof edit);
            }
            cells[cell] = given;
        }
    assert_int_equal(next, diagnosis->repair_count);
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
    if (!diagnosis->solution_count)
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
                        "Removing the 1 in r1c1, or changing it to 3, gives several solutions.\n"
                        "Removing the 2 in r1c2, or changing it to 3, gives several solutions.\n"
                        "Removing the 3 in r2c3, or changing it to 1 or 2, gives several "
                        "solutions.\n");
    const nf_diagnosis *diagnosis =
        diagnose(fixture, (uint8_t[16]){0, 0, 3, 4, 3, 4, 1, 2, 0, 0, 4, 3, 4, 3, 2, 1});
    nf_buffer_clear(fixture->text);
    assert_ok(nf_diagnosis_json(fixture->context, diagnosis, fixture->text));
    assert_string_equal(nf_buffer_text(fixture->text),
                        "{\"verdict\":\"multiple\",\"complete\":true,\"count\":2,\"more\":false,"
                        "\"cells\":[0,1,8,9],\"repairs\":[],"
                        "\"solutions\":[\"1234341221434321\",\"2134341212434321\"],"
                        "\"additions\":[{\"cell\":0,\"value\":1,\"verdict\":\"unique\"}]}");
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
    assert_non_null(strstr(nf_buffer_text(fixture->text), "thermometer 1"));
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
