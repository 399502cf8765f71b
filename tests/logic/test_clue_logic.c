/* The techniques of cages and clues: their words, their arithmetic, and a slow twin of their ways.
 * test_soundness.c checks that their results are true. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "puzzle/rules/rule.h"
#include "samples.h"
#include "test.h"

#define BLANK_4X4 "................"
#define BLANK_9X9 BLANK_4X4 BLANK_4X4 BLANK_4X4 BLANK_4X4 BLANK_4X4 "."

static struct sampler kit;

static void start(void) {
    nf_verdict verdict;
    assert_ok(nf_set_option(kit.context, NF_OPTION_LADDER, NF_LADDER_HUMAN));
    assert_ok(nf_walk_start(kit.context, kit.walk, kit.puzzle, NF_FROM_GIVENS, &verdict));
}

static void list(const char *names, nf_step_fn *found, void *user) {
    nf_technique techniques[8];
    size_t count;
    assert_ok(nf_parse_technique_list(kit.context, names, strlen(names), techniques,
                                      LENGTH(techniques), &count));
    assert_ok(nf_walk_list(kit.context, kit.walk, techniques, count, found, user));
}

/* ---- Words ---------------------------------------------------------------------------------- */

struct wanted {
    const char *text;
    size_t clue_count;
    bool found;
};

static bool match(void *user, const nf_step *step) {
    struct wanted *wanted = user;
    wanted->found = strstr(step->text, wanted->text) && step->clue_count == wanted->clue_count;
    return !wanted->found;
}

static void expect(const char *puzzle, const char *technique, size_t clues, const char *text) {
    struct wanted wanted = {text, clues, false};
    assert_ok(nf_parse(kit.context, puzzle, strlen(puzzle), kit.puzzle));
    start();
    list(technique, match, &wanted);
    if (!wanted.found)
        fail_msg("no %s says: %s", technique, text);
}

TEST(a_house_sum_names_its_cages_and_shows_the_sum) {
    expect(BLANK_4X4 " cages=3:r1c1,r1c2;6:r1c3,r2c3", "house-sum", 2,
           "The digits of row 1 add up to 10. The cages at r1c1 and r1c3 make 3 + 6 = 9. So r1c4 "
           "- r2c3 = 10 - 9 = 1.");
    expect(BLANK_4X4 " arrows=r1c1,r1c2,r1c3", "house-sum", 1, "So 2 x r1c1 + r1c4 = 10.");
}

/* Taking both cages from the row counts their common cell twice. */
TEST(a_house_sum_allows_for_cages_that_overlap) {
    expect(BLANK_4X4 " cages=6:r1c1,r1c2,r1c3;7:r1c3,r1c4", "house-sum", 1,
           "So r1c4 = 10 - 6 = 4.");
}

TEST(a_cage_with_no_sum_and_every_digit_has_hidden_singles) {
    expect("...1....1....... cages=0:r2c2,r2c3,r3c2,r3c3", "cage-combination", 1,
           "So it needs 1, which fits only in r2c2.");
}

TEST(only_digits_that_are_added_get_plus_signs) {
    expect(BLANK_4X4 " renbans=r1c1,r1c2,r1c3", "clue-pointing", 1,
           "in some order, can only be 1-2-3 or 2-3-4.");
    expect(BLANK_9X9 " cages=12:r1c1,r1c2,r1c3,r1c4", "clue-pointing", 1,
           "in some order, can only be 1+2+3+6 or 1+2+4+5.");
}

TEST(each_clue_gives_its_own_reason) {
    static const char *const cases[][2] = {
        {"thermometers=r2c3,r2c4,r2c5,r2c6,r2c7",
         "It has four cells above r2c3. Counting cells like that, r2c3 can be at most 5,"},
        {"arrows=r1c1,r1c2,r1c3,r1c4", "As r1c2 + r1c3 + r1c4 is at least 6, r1c1 is at least 6."},
        {"whispers=r1c1,r1c2,r1c3", "differ by at least 5. No digit can be the partner of 5."},
        {"black-dots=r1c1,r1c2", "No digit can be the partner of 5, 7 or 9."},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        char puzzle[256];
        snprintf(puzzle, sizeof puzzle, BLANK_9X9 " %s", cases[i][0]);
        expect(puzzle, "clue-elimination", 1, cases[i][1]);
    }
    expect("1............... renbans=r1c1,r2c2,r3c3", "clue-elimination", 1,
           "As r1c1 is 1, it follows that r2c2 and r3c3 must be 2 or 3.");
}

TEST(equal_cells_share_their_peers) {
    expect("2..3............ palindromes=r2c2,r3c2,r3c3", "clue-conflict", 1,
           "These cells must leave a place for the 1 of row 1, which can only go in r1c2 or r1c3.");
}

/* ---- Arithmetic ----------------------------------------------------------------------------- */

static bool read_term(const char **text, int *value) {
    char *end;
    bool is_cell = **text == 'r';
    *value = (int)strtol(*text + is_cell, &end, 10);
    if (end == *text + is_cell || (is_cell && *end != 'c'))
        return false;
    if (is_cell)
        *value = kit.solution[(*value - 1) * nf_puzzle_size(kit.puzzle) +
                              (int)strtol(end + 1, &end, 10) - 1];
    *text = end;
    int factor = *value;
    if (strncmp(end, " x ", 3) == 0 && (*text += 3, read_term(text, value)))
        *value *= factor;
    return true;
}

static bool read_sum(const char **text, int *sum) {
    if (!read_term(text, sum))
        return false;
    while (strncmp(*text, " + ", 3) == 0 || strncmp(*text, " - ", 3) == 0) {
        int sign = (*text)[1] == '+' ? 1 : -1, term;
        *text += 3;
        assert_true(read_term(text, &term));
        *sum += sign * term;
    }
    return true;
}

/* Every equation and every bound on a sum that a step states holds of the solution. */
static bool check_arithmetic(void *user, const nf_step *step) {
    static const char *const relations[] = {" = ", " is at least ", " is at most "};
    for (const char *text = step->text; *text;) {
        int left, right;
        if (!strchr("r0123456789", *text) || !read_sum(&text, &left)) {
            text++;
            continue;
        }
        for (size_t i = 0; i < LENGTH(relations); i++) {
            const char *rest = text + strlen(relations[i]);
            if (strncmp(text, relations[i], strlen(relations[i])) != 0 || !read_sum(&rest, &right))
                continue;
            ++*(int *)user;
            if (i == 0 ? left != right : i == 1 ? left < right : left > right)
                fail_msg("the arithmetic is wrong: %s", step->text);
        }
    }
    return true;
}

/* ---- The twin ------------------------------------------------------------------------------- */

struct twin {
    const struct constraint_graph *graph;
    const struct constraint *clue;
    const nf_step *step;
    uint8_t grid[NF_MAX_CELLS];
    uint32_t used[NF_MAX_CELLS], removed[NF_MAX_CELLS];
};

static void try_every_filling(struct twin *twin, int position) {
    const struct constraint *clue = twin->clue;
    if (position == clue->count) {
        for (int i = 0; i < clue->count; i++)
            for (int k = 0; k < i; k++)
                if (twin->grid[clue->cells[i]] == twin->grid[clue->cells[k]] &&
                    are_peers(twin->graph, clue->cells[i], clue->cells[k]))
                    return;
        for (int i = 0; i < clue->count && !clue->kind->broken(clue, twin->grid); i++)
            twin->used[clue->cells[i]] |= value_bit(twin->grid[clue->cells[i]]);
        return;
    }
    int cell = clue->cells[position];
    if (twin->grid[cell]) {
        try_every_filling(twin, position + 1);
        return;
    }
    for (int value = 1; value <= clue->size; value++)
        if (twin->step->candidates[cell] & value_bit(value)) {
            twin->grid[cell] = (uint8_t)value;
            try_every_filling(twin, position + 1);
        }
    twin->grid[cell] = 0;
}

static bool note_removals(void *user, const nf_step *step) {
    struct twin *twin = user;
    for (size_t i = 0; i < step->elimination_count; i++)
        twin->removed[step->eliminations[i].cell] |= value_bit(step->eliminations[i].value);
    return true;
}

/* Returns how many cells have a candidate that is in no filling of a small clue. */
static int compare_with_twin(struct twin *twin) {
    int found = 0;
    assert_ok(nfi_borrow_graph(kit.context, kit.puzzle, &twin->graph));
    memcpy(twin->grid, twin->step->grid, (size_t)twin->graph->cell_count);
    for (int i = 0; i < twin->graph->constraint_count; i++) {
        const struct constraint *clue = twin->clue = &twin->graph->constraints[i];
        uint64_t empty = 0;
        for (int k = 0; k < clue->count; k++)
            empty |= (uint64_t)!twin->grid[clue->cells[k]] << clue->cells[k];
        if (count_bits(empty) < 2 || count_bits(empty) > 4)
            continue;
        memset(twin->used, 0, sizeof twin->used);
        try_every_filling(twin, 0);
        for (; empty; empty &= empty - 1) {
            int cell = lowest_bit(empty);
            uint32_t unused = twin->step->candidates[cell] & ~twin->used[cell];
            if (unused & ~twin->removed[cell])
                fail_msg("%s %d, of %d cells, should narrow cell %d", clue->rule->name, clue->index,
                         clue->count, cell);
            found += unused != 0;
        }
    }
    return found;
}

TEST(under_every_rule_the_sums_add_up_and_no_unfit_candidate_is_missed) {
    const struct kind *kind = kinds;
    int statements = 0, unfit = 0;
    while (strcmp(kind->name, "mixed rules 6x6") != 0)
        kind++;
    for (int seed = 0; seed < count_rules(); seed++) {
        make_sample(&kit, kind, (uint64_t)seed);
        start();
        for (int i = 0; i < 12; i++) {
            struct twin twin = {0};
            list("cage-combination,clue-combination", note_removals, &twin);
            list("house-sum,clue-elimination", check_arithmetic, &statements);
            if (nf_walk_next(kit.context, kit.walk, &twin.step) != NF_OK)
                break;
            unfit += compare_with_twin(&twin);
        }
    }
    assert_true(statements > 1000 && unfit > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_house_sum_names_its_cages_and_shows_the_sum),
        cmocka_unit_test(a_house_sum_allows_for_cages_that_overlap),
        cmocka_unit_test(a_cage_with_no_sum_and_every_digit_has_hidden_singles),
        cmocka_unit_test(only_digits_that_are_added_get_plus_signs),
        cmocka_unit_test(each_clue_gives_its_own_reason),
        cmocka_unit_test(equal_cells_share_their_peers),
        cmocka_unit_test(under_every_rule_the_sums_add_up_and_no_unfit_candidate_is_missed),
    };
    open_sampler(&kit);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    close_sampler(&kit);
    return failed;
}
