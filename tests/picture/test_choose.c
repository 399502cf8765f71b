/* The solver's choice, on scores that are made by hand. */
#include "boards.h"
#include "picture/choose.h"
#include "test.h"

static const char PUZZLE[] =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/* r1c3 is open, and its solution is 4. Without the 8 in r3c3, there are several solutions. */
enum { OPEN = 2, NEEDED = 20 };

struct trial {
    struct cell_scores scores[81];
    float entry[81];
    nf_cell_reading cells[81];
    nf_verdict verdict;
    int doubts;
};

/* The cell looks like `value`, but with some chance like `other`. */
static void blur(struct trial *trial, int cell, int value, int other, float chance) {
    for (int i = 0; i <= 9; i++)
        trial->scores[cell].values[i] = i == value ? 1 - chance : i == other ? chance : 1e-7f;
}

static void show(struct trial *trial, int cell, int value) {
    blur(trial, cell, value, -1, 0);
}

static struct trial clear_puzzle(void) {
    struct trial trial = {0};
    uint8_t givens[81];
    board_from_text(PUZZLE, givens);
    for (int cell = 0; cell < 81; cell++)
        show(&trial, cell, givens[cell]);
    return trial;
}

static void choose(struct trial *trial) {
    nf_context *context = nf_context_new();
    assert_ok(
        nfi_choose_reading(context, trial->scores, trial->entry, trial->cells, &trial->verdict));
    nf_context_free(context);
    trial->doubts = 0;
    for (int cell = 0; cell < 81; cell++)
        trial->doubts += trial->cells[cell].doubtful;
}

static void assert_reading(const struct trial *trial, nf_verdict verdict, int doubts, int cell,
                           nf_content content, int value) {
    assert_int_equal(trial->verdict, verdict);
    assert_int_equal(trial->doubts, doubts);
    assert_int_equal(trial->cells[cell].content, content);
    assert_int_equal(trial->cells[cell].value, value);
}

TEST(a_rival_that_the_solver_rules_out_leaves_no_doubt) {
    struct trial trial = clear_puzzle();
    blur(&trial, 0, 5, 6, 0.3f);
    choose(&trial);
    assert_reading(&trial, NF_UNIQUE, 0, 0, NF_CONTENT_GIVEN, 5);
    assert_true(trial.cells[0].confidence > 0.99f);
}

TEST(a_rival_that_also_has_one_solution_is_a_doubt) {
    struct trial trial = clear_puzzle();
    blur(&trial, OPEN, 0, 4, 0.3f);
    choose(&trial);
    assert_reading(&trial, NF_UNIQUE, 1, OPEN, NF_CONTENT_BLANK, 0);
    assert_int_equal(trial.cells[OPEN].other, 4);
    assert_float_equal(trial.cells[OPEN].confidence, 0.7f, 0.01f);
    assert_false(trial.cells[OPEN].repaired);
}

TEST(several_misread_cells_are_repaired_and_named) {
    struct trial trial = clear_puzzle();
    blur(&trial, 0, 6, 5, 0.1f);
    blur(&trial, OPEN, 1, 0, 0.2f);
    blur(&trial, NEEDED, 0, 8, 0.05f);
    choose(&trial);
    assert_reading(&trial, NF_UNIQUE, 3, 0, NF_CONTENT_GIVEN, 5);
    assert_reading(&trial, NF_UNIQUE, 3, OPEN, NF_CONTENT_BLANK, 0);
    assert_reading(&trial, NF_UNIQUE, 3, NEEDED, NF_CONTENT_GIVEN, 8);
    assert_true(trial.cells[0].repaired);
    assert_int_equal(trial.cells[0].other, 6);
}

TEST(a_broken_puzzle_that_is_clearly_printed_is_read_as_it_is) {
    struct trial trial = clear_puzzle();
    show(&trial, OPEN, 5);
    choose(&trial);
    assert_reading(&trial, NF_INVALID, 0, OPEN, NF_CONTENT_GIVEN, 5);

    show(&trial, OPEN, 1);
    choose(&trial);
    assert_reading(&trial, NF_UNSOLVABLE, 0, OPEN, NF_CONTENT_GIVEN, 1);

    trial = clear_puzzle();
    show(&trial, NEEDED, 0);
    choose(&trial);
    assert_reading(&trial, NF_MULTIPLE, 0, NEEDED, NF_CONTENT_BLANK, 0);
}

TEST(the_solution_settles_an_unclear_entry_but_hides_no_mistake) {
    struct trial trial = clear_puzzle();
    trial.entry[OPEN] = 1;
    blur(&trial, OPEN, 9, 4, 0.3f);
    choose(&trial);
    assert_reading(&trial, NF_UNIQUE, 1, OPEN, NF_CONTENT_ENTRY, 4);
    assert_true(trial.cells[OPEN].repaired);

    blur(&trial, OPEN, 9, 4, 0.0001f);
    choose(&trial);
    assert_reading(&trial, NF_UNIQUE, 0, OPEN, NF_CONTENT_ENTRY, 9);

    trial.scores[OPEN].handwritten = 1;
    choose(&trial);
    assert_reading(&trial, NF_UNIQUE, 1, OPEN, NF_CONTENT_ENTRY, 9);
}

TEST(a_digit_that_the_puzzle_needs_is_taken_for_a_given) {
    struct trial trial = clear_puzzle();
    trial.entry[NEEDED] = 0.8f;
    choose(&trial);
    assert_reading(&trial, NF_UNIQUE, 1, NEEDED, NF_CONTENT_GIVEN, 8);
}

TEST(lone_pencil_marks_among_handwriting_are_doubtful) {
    struct trial trial = clear_puzzle();
    trial.scores[OPEN].marks = 1;
    choose(&trial);
    assert_reading(&trial, NF_UNIQUE, 0, OPEN, NF_CONTENT_MARKS, 0);

    for (int cell = 0; cell < 81; cell++)
        trial.scores[cell].handwritten = 1;
    choose(&trial);
    assert_reading(&trial, NF_UNIQUE, 1, OPEN, NF_CONTENT_MARKS, 0);
}

TEST(the_search_ends_when_every_cell_is_unclear) {
    struct trial trial = {0};
    for (int cell = 0; cell < 81; cell++)
        blur(&trial, cell, 0, cell % 9 + 1, 0.45f);
    choose(&trial);
    assert_reading(&trial, NF_MULTIPLE, 81, 0, NF_CONTENT_BLANK, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rival_that_the_solver_rules_out_leaves_no_doubt),
        cmocka_unit_test(a_rival_that_also_has_one_solution_is_a_doubt),
        cmocka_unit_test(several_misread_cells_are_repaired_and_named),
        cmocka_unit_test(a_broken_puzzle_that_is_clearly_printed_is_read_as_it_is),
        cmocka_unit_test(the_solution_settles_an_unclear_entry_but_hides_no_mistake),
        cmocka_unit_test(a_digit_that_the_puzzle_needs_is_taken_for_a_given),
        cmocka_unit_test(lone_pencil_marks_among_handwriting_are_doubtful),
        cmocka_unit_test(the_search_ends_when_every_cell_is_unclear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
