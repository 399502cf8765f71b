/* Hints and walks from a game in progress. */
#include <string.h>

#include "base/bits.h"
#include "samples.h"
#include "test.h"

/* The 4x4 whose solution is 1234 3412 2143 4321. */
#define SMALL "1..4.41..1.34..1"
#define EMPTY "................"

static struct sampler kit;

static const nf_step *hint_again(nf_verdict expected) {
    const nf_step *step;
    nf_verdict verdict;
    assert_ok(nf_hint(kit.context, kit.puzzle, &step, &verdict));
    assert_int_equal(verdict, expected);
    return step;
}

static const nf_step *hint(const char *text, nf_verdict expected) {
    assert_ok(nf_parse(kit.context, text, strlen(text), kit.puzzle));
    return hint_again(expected);
}

TEST(a_hint_goes_on_from_the_players_digits) {
    const nf_step *step = hint(SMALL " state=12.4.41..1.34..1", NF_UNIQUE);
    assert_string_equal(step->text, "In box 1, only r2c1 is empty, and the missing digit is 3.");
    assert_string_equal(step->nudge, "Look at box 1: it is nearly full.");
    assert_int_equal(step->grid[1], 2);
    assert_int_equal(step->grid[4], 0);
}

TEST(a_wrong_entry_comes_first) {
    const nf_step *step = hint(SMALL " state=1..4.41.41.34..1", NF_UNIQUE);
    assert_int_equal(step->technique, NF_TECHNIQUE_WRONG_ENTRY);
    assert_string_equal(step->text,
                        "The 4 in r3c1 is wrong: column 1 already has 4, in r4c1. Erase it.");
    assert_string_equal(step->nudge, "One of your digits in box 3 is wrong.");
    step = hint(SMALL " state=13.4.41..1.34..1", NF_UNIQUE);
    assert_non_null(strstr(step->text, "The 3 in r1c2 is wrong: it breaks no rule yet"));
}

static void add_thermometer(const uint16_t *cells, size_t count) {
    const nf_clue_kind *kind;
    assert_ok(nf_parse_clue_kind(kit.context, "thermometer", strlen("thermometer"), &kind));
    assert_ok(nf_puzzle_add_clue(kit.context, kit.puzzle, kind, 0, cells, count));
}

TEST(a_wrong_entry_names_the_clue_that_it_does_not_fit) {
    /* No digit clashes yet, but a 3 in the bulb leaves no room for two more above it. */
    hint(SMALL " state=13.4.41..1.34..1", NF_UNIQUE);
    add_thermometer((uint16_t[]){1, 2, 5}, 3);
    const nf_step *step = hint_again(NF_UNIQUE);
    assert_string_equal(
        step->text, "The 3 in r1c2 is wrong: it does not fit the thermometer from r1c2 to r2c2, "
                    "as values rise from the bulb to the tip. Erase it.");
    assert_int_equal(step->cell_count, 3);
    step = hint(SMALL " cages=3:r1c1,r1c2 state=13.4.41..1.34..1", NF_UNIQUE);
    assert_non_null(strstr(step->text, "it does not fit the cage of 3 at r1c1"));
}

TEST(two_wrong_entries_that_clash_are_not_said_to_break_no_rule) {
    const nf_step *step = hint(SMALL " state=1.24.41..1234..1", NF_UNIQUE);
    assert_string_equal(step->text,
                        "The 2 in r1c3 is wrong: the solution has another digit. Erase it.");
}

struct clash_check {
    uint8_t clashes[NF_MAX_CELLS];
    int clashing, harmless;
};

static bool check_claim(void *user, const nf_step *step) {
    struct clash_check *check = user;
    if (step->technique != NF_TECHNIQUE_WRONG_ENTRY)
        return false;
    bool clashes = check->clashes[step->eliminations[0].cell];
    bool called_harmless = strstr(step->text, "breaks no rule");
    assert_false(clashes && called_harmless);
    check->clashing += clashes;
    check->harmless += called_harmless;
    return true;
}

/* Validation is the judge of which digits clash. */
TEST(no_digit_that_clashes_is_said_to_break_no_rule) {
    struct clash_check check = {{0}, 0, 0};
    nf_puzzle *board = nf_puzzle_new();
    for (const struct kind *kind = kinds; kind->name; kind++)
        for (uint64_t seed = 0; kind->size <= 9 && seed < 8; seed++) {
            struct random random = {seed};
            uint32_t size = (uint32_t)kind->size, count = size * size;
            uint8_t cells[NF_MAX_CELLS];
            const nf_fault *fault;
            nf_verdict verdict;
            make_sample(&kit, kind, seed);
            memcpy(cells, nf_puzzle_givens(kit.puzzle), count);
            for (uint32_t cell = 0; cell < count; cell++)
                if (!cells[cell] && !random_below(&random, 4))
                    cells[cell] = (uint8_t)(1 + random_below(&random, size));
            nf_puzzle_copy(board, kit.puzzle);
            assert_ok(nf_puzzle_set_givens(kit.context, board, cells, count));
            assert_ok(nf_validate(kit.context, board, &fault));
            for (uint32_t cell = 0; cell < count; cell++)
                check.clashes[cell] = fault && fault->marks[cell];
            assert_ok(nf_puzzle_set_state(kit.context, kit.puzzle, cells, count));
            assert_ok(nf_walk_start(kit.context, kit.walk, kit.puzzle, NF_FROM_GAME, &verdict));
            assert_ok(nf_walk_list(kit.context, kit.walk, NULL, 0, check_claim, &check));
        }
    assert_true(check.clashing > 100 && check.harmless > 10);
    nf_puzzle_free(board);
}

TEST(a_clue_rules_out_what_does_not_fit_it) {
    hint(EMPTY, NF_MULTIPLE);
    add_thermometer((uint16_t[]){0, 1, 2, 3}, 4);
    add_thermometer((uint16_t[]){15, 14, 13, 12}, 4);
    add_thermometer((uint16_t[]){4, 5}, 2);
    add_thermometer((uint16_t[]){6, 7}, 2);
    const nf_step *step = hint_again(NF_UNIQUE);
    assert_string_equal(nf_technique_name(step->technique), "clue-elimination");
    assert_non_null(strstr(step->text, "the thermometer from r1c1 to r1c4, values rise"));
    assert_int_equal(step->elimination_count, 12);
    nf_rating rating;
    assert_ok(nf_rate(kit.context, kit.puzzle, &rating));
    assert_int_equal(rating.er, 12);
}

TEST(the_longest_thermometer_is_used_in_one_step) {
    char blanks[NF_MAX_CELLS + 1] = "";
    uint16_t row[NF_MAX_SIZE];
    for (int i = 0; i < NF_MAX_SIZE; i++)
        row[i] = (uint16_t)i;
    memset(blanks, '.', NF_MAX_CELLS);
    assert_ok(nf_parse(kit.context, blanks, NF_MAX_CELLS, kit.puzzle));
    add_thermometer(row, NF_MAX_SIZE);
    assert_int_equal(hint_again(NF_MULTIPLE)->elimination_count, 25 * 24);
}

TEST(a_state_may_not_overwrite_a_given) {
    uint8_t cells[16] = {2};
    const nf_step *step = hint(SMALL, NF_UNIQUE);
    nf_verdict verdict;
    assert_ok(nf_puzzle_set_state(kit.context, kit.puzzle, cells, 16));
    assert_ok(nf_hint(kit.context, kit.puzzle, &step, &verdict));
    assert_int_equal(step->technique, NF_TECHNIQUE_WRONG_ENTRY);
    assert_string_equal(step->text,
                        "The 2 in r1c1 is wrong: the puzzle gives 1 there. Put it back.");
}

TEST(with_several_solutions_only_a_dead_end_is_wrong) {
    assert_int_equal(hint(EMPTY " state=4321............", NF_MULTIPLE)->technique,
                     NF_TECHNIQUE_SEARCH);
    const nf_step *step = hint(EMPTY " state=12.....3.......4", NF_MULTIPLE);
    assert_int_equal(step->technique, NF_TECHNIQUE_WRONG_ENTRY);
    assert_int_equal(step->eliminations[0].cell, 7);
}

TEST(a_won_or_broken_game_has_no_hint) {
    assert_null(hint(SMALL " state=1234341221434321", NF_UNIQUE));
    assert_null(hint("11..............", NF_INVALID));
    assert_null(hint("12.....3.......4", NF_UNSOLVABLE));
}

TEST(marks_are_rules_only_if_they_settle_the_puzzle) {
    static const char solution[] = "1234341221434321";
    uint32_t marks[16];
    const nf_step *step = hint(EMPTY, NF_MULTIPLE);
    nf_verdict verdict;
    for (int cell = 0; cell < 16; cell++)
        marks[cell] = value_bit(solution[cell] - '0');
    assert_ok(nf_puzzle_set_candidates(kit.context, kit.puzzle, marks, 16));
    assert_ok(nf_hint(kit.context, kit.puzzle, &step, &verdict));
    assert_int_equal(verdict, NF_UNIQUE);
    assert_int_equal(step->technique, NF_TECHNIQUE_HIDDEN_SINGLE);

    marks[15] = value_bit(2);
    assert_ok(nf_puzzle_set_candidates(kit.context, kit.puzzle, marks, 16));
    assert_ok(nf_hint(kit.context, kit.puzzle, &step, &verdict));
    assert_int_equal(verdict, NF_MULTIPLE);
    assert_string_equal(step->text,
                        "Your pencil marks in r4c4 leave out 1, which cannot be ruled out. "
                        "Put it back.");
}

/* Fills in some cells and marks others, and returns how many of either are wrong. */
static int play_carelessly(struct random *random) {
    const uint8_t *givens = nf_puzzle_givens(kit.puzzle);
    uint8_t cells[81];
    uint32_t marks[81] = {0};
    int mistakes = 0;
    for (int cell = 0; cell < 81; cell++) {
        uint32_t lot = givens[cell] ? 99 : random_below(random, 40);
        uint8_t right = kit.solution[cell], wrong = (uint8_t)(right % 9 + 1);
        cells[cell] = lot == 0 ? wrong : lot < 10 ? right : givens[cell];
        if (lot >= 10 && lot < 20)
            marks[cell] = random_below(random, 512) | value_bit(right) | value_bit(wrong);
        if (lot == 10)
            marks[cell] &= ~value_bit(right);
        mistakes += lot == 0 || lot == 10;
    }
    assert_ok(nf_puzzle_set_state(kit.context, kit.puzzle, cells, 81));
    assert_ok(nf_puzzle_set_candidates(kit.context, kit.puzzle, marks, 81));
    return mistakes;
}

TEST(a_walk_corrects_every_mistake_and_then_wins) {
    for (uint64_t seed = 0; seed < 200; seed += 2) {
        struct random random = {seed};
        const nf_step *step;
        nf_verdict verdict;
        make_sample(&kit, kinds, seed);
        int mistakes = play_carelessly(&random);
        assert_ok(nf_walk_start(kit.context, kit.walk, kit.puzzle, NF_FROM_GAME, &verdict));
        for (int i = 0; nf_walk_next(kit.context, kit.walk, &step) == NF_OK; i++)
            assert_int_equal(step->rating == 0, i < mistakes);
        assert_memory_equal(nf_walk_grid(kit.walk), kit.solution, 81);
    }
}

TEST(a_walk_has_one_budget_and_can_be_cancelled) {
    const nf_step *step;
    nf_verdict verdict;
    int steps = 0;
    make_sample(&kit, kinds, 0);
    assert_ok(nf_set_option(kit.context, NF_OPTION_BUDGET, 60));
    assert_ok(nf_walk_start(kit.context, kit.walk, kit.puzzle, NF_FROM_GIVENS, &verdict));
    while (nf_walk_next(kit.context, kit.walk, &step) == NF_OK)
        steps++;
    assert_in_range(steps, 1, 40);
    assert_int_equal(nf_walk_verdict(kit.walk), NF_UNDECIDED);
    assert_ok(nf_set_option(kit.context, NF_OPTION_BUDGET, 0));

    assert_ok(nf_walk_start(kit.context, kit.walk, kit.puzzle, NF_FROM_GIVENS, &verdict));
    assert_ok(nf_walk_next(kit.context, kit.walk, &step));
    nf_cancel(kit.context);
    assert_int_equal(nf_walk_next(kit.context, kit.walk, &step), NF_END);
    assert_int_equal(nf_walk_verdict(kit.walk), NF_UNDECIDED);
    nf_resume(kit.context);
}

TEST(a_step_as_json) {
    nf_buffer *out = nf_buffer_new();
    const nf_step *step = hint("12343412214343..", NF_UNIQUE);
    assert_ok(nf_step_json(kit.context, step, NF_DETAIL_NUDGE, out));
    assert_string_equal(nf_buffer_text(out),
                        "{\"technique\":\"hidden-single\",\"rating\":1.0,\"title\":\"Hidden "
                        "single\",\"nudge\":\"Look at column 3: it is nearly full.\"}");
    assert_ok(nf_step_json(kit.context, step, NF_DETAIL_GRID, out));
    assert_non_null(strstr(nf_buffer_text(out),
                           "\"placements\":[{\"cell\":14,\"value\":2}],\"eliminations\":[],"
                           "\"houses\":[{\"kind\":\"column\",\"index\":2,\"base\":true}],"
                           "\"cells\":[14],\"marks\":[{\"cell\":14,\"value\":2}],\"links\":[],"
                           "\"grid\":[1,2,3,4,3,4,1,2,2,1,4,3,4,3,0,0],\"candidates\":[[],"));
    nf_buffer_free(out);
}

TEST(a_step_as_json_with_the_keys_of_its_sentences) {
    nf_buffer *out = nf_buffer_new();
    const nf_step *step =
        hint(".589.3.12.231...95169.2538.24685.13.831.4..569753..248387.9.5615.263..7.6.45...23",
             NF_UNIQUE);
    assert_ok(nf_step_json(kit.context, step, NF_DETAIL_KEYS, out));
    assert_string_equal(
        strstr(nf_buffer_text(out), "\"links\""),
        "\"links\":[],\"text_keys\":[{\"key\":\"locked\",\"slots\":{"
        "\"base\":{\"kind\":\"box\",\"index\":8},\"digit\":4,\"cells\":[69,71],"
        "\"cover\":{\"kind\":\"row\",\"index\":7}}},{\"key\":\"remove\",\"slots\":{\"removals\":["
        "{\"key\":\"removal\",\"slots\":{\"digits\":[4],\"cells\":[68]}}]}}],"
        "\"nudge_keys\":[{\"key\":\"locked.nudge\",\"slots\":{"
        "\"base\":{\"kind\":\"box\",\"index\":8},\"kind\":\"row\"}}]}");
    nf_buffer_free(out);
}

TEST(sentences_use_the_puzzles_symbols) {
    const nf_step *step = hint("12343412214343..", NF_UNIQUE);
    nf_verdict verdict;
    assert_ok(nf_puzzle_set_symbols(kit.context, kit.puzzle, "WXYZ", 4));
    assert_ok(nf_hint(kit.context, kit.puzzle, &step, &verdict));
    assert_non_null(strstr(step->text, "digit is X."));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_goes_on_from_the_players_digits),
        cmocka_unit_test(a_wrong_entry_comes_first),
        cmocka_unit_test(a_wrong_entry_names_the_clue_that_it_does_not_fit),
        cmocka_unit_test(two_wrong_entries_that_clash_are_not_said_to_break_no_rule),
        cmocka_unit_test(no_digit_that_clashes_is_said_to_break_no_rule),
        cmocka_unit_test(a_clue_rules_out_what_does_not_fit_it),
        cmocka_unit_test(the_longest_thermometer_is_used_in_one_step),
        cmocka_unit_test(a_state_may_not_overwrite_a_given),
        cmocka_unit_test(with_several_solutions_only_a_dead_end_is_wrong),
        cmocka_unit_test(a_won_or_broken_game_has_no_hint),
        cmocka_unit_test(marks_are_rules_only_if_they_settle_the_puzzle),
        cmocka_unit_test(a_walk_corrects_every_mistake_and_then_wins),
        cmocka_unit_test(a_walk_has_one_budget_and_can_be_cancelled),
        cmocka_unit_test(a_step_as_json),
        cmocka_unit_test(a_step_as_json_with_the_keys_of_its_sentences),
        cmocka_unit_test(sentences_use_the_puzzles_symbols),
    };
    open_sampler(&kit);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    close_sampler(&kit);
    return failed;
}
