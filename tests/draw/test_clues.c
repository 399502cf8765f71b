/* Clues on a canvas and on a terminal. A canvas has a point for each cell, unless a test says so.
 */
#include <string.h>

#include "draw/clues.h"

#include "recording.h"

#define EMPTY_4X4 "................"

static void draw(const char *text, double side) {
    parse(text);
    assert_ok(nf_draw(context, &(nf_view){.puzzle = puzzle}, (nf_point){0, 0}, side, record()));
}

static bool is_at(nf_point point, double x, double y) {
    return nfi_distance(point, (nf_point){x, y}) < 1e-3;
}

/* The first figure of a role with so many points, where a circle has one. */
static const nf_figure *find_figure(nf_role role, size_t point_count) {
    const nf_figure *figure = recorded.figures;
    while (figure->role != role || figure->point_count != point_count)
        assert_true(++figure < recorded.figures + recorded.figure_count);
    return figure;
}

static nf_point middle_of_label(const char *text) {
    const nf_label *label = recorded.labels;
    assert_int_equal(count_labels(text), 1);
    while (strcmp(label->text, text) != 0)
        label++;
    return (nf_point){label->at.x, label->at.y - HALF_DIGIT_HEIGHT * label->size};
}

TEST(a_thermometer_runs_through_its_cells_from_a_bulb_under_the_grid) {
    draw(EMPTY_4X4 " thermometers=r2c3,r1c2,r1c1", 4);
    const nf_figure *line = find_figure(NF_ROLE_CLUE, 3), *bulb = find_figure(NF_ROLE_CLUE, 1);
    assert_true(is_at(line->points[0], 2.5, 1.5) && is_at(line->points[2], 0.5, 0.5));
    assert_true(is_at(bulb->points[0], 2.5, 1.5));
    assert_true(bulb < find_figure(NF_ROLE_RULE, 2));
}

TEST(a_shaft_leaves_from_the_nearest_cell_of_its_pill) {
    draw(".................................... arrows=2:r1c2,r1c3,r2c2,r3c2,r4c2,r5c3", 6);
    assert_true(is_at(find_figure(NF_ROLE_CLUE, 4)->points[0], 1.5, 0.5));
    draw(EMPTY_4X4 " arrows=2:r1c1,r1c2,r1c1", 4);
    assert_true(is_at(find_figure(NF_ROLE_CLUE, 2)->points[0], 1.5, 0.5));
}

TEST(markers_in_one_cell_lie_within_each_other) {
    draw(EMPTY_4X4 " thermometers=r1c1,r1c2 between-lines=r1c1,r2c1,r3c1 odd-cells=r1c1", 4);
    double radius = 1;
    int filled = 0; /* Each is smaller than those that it is painted over. */
    for (const nf_figure *at = recorded.figures; at < recorded.figures + recorded.figure_count;
         at++)
        if (at->point_count == 1 && is_at(at->points[0], 0.5, 0.5) && at->fill != NF_NO_COLOR) {
            assert_true(at->radius < radius - 0.01);
            radius = at->radius;
            filled += at->role == NF_ROLE_CLUE;
        }
    assert_int_equal(filled, 2);
}

TEST(a_texture_is_fainter_under_candidates) {
    draw(EMPTY_4X4 " whispers=r1c1,r1c2", 4);
    int32_t dark = find_figure(NF_ROLE_CLUE, 7)->stroke;
    uint32_t masks[16];
    for (int cell = 0; cell < 16; cell++)
        masks[cell] = 5;
    assert_ok(nf_puzzle_set_candidates(context, puzzle, masks, 16));
    assert_ok(nf_draw(context, &(nf_view){.puzzle = puzzle}, (nf_point){0, 0}, 4, record()));
    assert_true(find_figure(NF_ROLE_CLUE, 7)->stroke > dark);
}

TEST(an_arrow_stops_short_of_another_bulb) {
    draw(EMPTY_4X4 " arrows=r1c1,r1c2;r1c2,r2c2", 4);
    assert_true(find_figure(NF_ROLE_CLUE, 2)->points[1].x < 1.1);
}

TEST(no_chevron_points_at_a_cell_with_the_same_mark) {
    draw(EMPTY_4X4 " maximum-cells=r2c2;r2c3 minimum-cells=r3c2", 4);
    int chevrons = 0;
    for (const nf_figure *at = recorded.figures; at < recorded.figures + recorded.figure_count;
         at++)
        if (at->role == NF_ROLE_CLUE && at->point_count == 3) {
            assert_true(nfi_distance(at->points[1], (nf_point){2, 1.5}) > 0.3);
            chevrons++;
        }
    assert_int_equal(chevrons, 10);
}

TEST(a_caption_does_not_list_a_great_many_rules) {
    parse(EMPTY_4X4 " thermometers=r1c1,r1c2 slow-thermometers=r2c1,r2c2 palindromes=r2c2,r3c3"
                    " white-dots=r1c1,r1c2 black-dots=r1c1,r1c2 region-sums=r2c2,r2c3");
    nf_booklet *booklet = nf_booklet_new();
    assert_ok(nf_booklet_add(context, booklet, puzzle, "easy", NULL, 0));
    assert_ok(nf_booklet_draw(context, booklet, 0, record()));
    assert_int_equal(count_labels("Mixed rules · Easy"), 1);
    nf_booklet_free(booklet);
}

TEST(marks_stand_between_their_cells_with_any_unusual_number) {
    draw(EMPTY_4X4 " white-dots=r1c1,r1c2 black-dots=3:r3c1,r4c1 xv=V:r1c4,r2c4"
                   " quadruples=124:r2c2,r2c3,r3c2,r3c3",
         4);
    const nf_figure *white = find_figure(NF_ROLE_DOT, 1);
    assert_true(is_at(white->points[0], 1, 0.5) && white->fill == WHITE);
    assert_true(is_at(middle_of_label("3"), 0.5, 3));
    assert_true(is_at(middle_of_label("V"), 3.5, 1));
    assert_true(middle_of_label("1 2").y < 2 && middle_of_label("4").y > 2);
    assert_int_equal(recorded.label_count, 4);
}

TEST(outside_clues_stand_in_a_margin_inside_the_square) {
    draw(EMPTY_4X4 " sandwiches=0:r2c4,r2c3 little-killers=7:r1c2,r2c3;4:r4c4", 6);
    assert_true(is_at(middle_of_label("0"), 5.5, 2.5));
    assert_true(is_at(middle_of_label("7"), 1.5, 0.5));
    assert_true(is_at(middle_of_label("4"), 3.5, 5.5));
    assert_recorded_within((nf_point){0, 0}, (nf_point){6, 6});
}

TEST(outside_clues_in_one_place_keep_apart) {
    draw(EMPTY_4X4 " sandwiches=5:r1c2,r2c2 x-sums=8:r1c2,r2c2 little-killers=7:r1c3,r2c4", 6);
    nf_point at[] = {middle_of_label("5"), middle_of_label("8"), middle_of_label("7")};
    for (int i = 0; i < 3; i++)
        assert_true(nfi_distance(at[i], at[(i + 1) % 3]) > 0.4);
}

TEST(cages_that_overlap_or_are_in_pieces_can_be_told_apart) {
    draw(EMPTY_4X4 " cages=3:r1c1,r1c2;5:r1c1,r2c1;7:r3c1,r4c4", 4);
    const nf_figure *first = find_figure(NF_ROLE_CAGE, 4);
    assert_true(first[1].points[0].y > first[0].points[0].y);
    assert_true(middle_of_label("5").y > middle_of_label("3").y + 0.25);
    assert_true(middle_of_label("7a").y < 3 && middle_of_label("a").y > 3);
}

TEST(the_cells_of_a_clone_that_is_turned_are_numbered) {
    draw(EMPTY_4X4 " clones=r1c1,r1c2/r3c3,r3c4;r2c1,r2c2/r3c4,r4c4", 4);
    assert_int_equal(count_labels("a"), 2);
    assert_int_equal(count_labels("b1") + count_labels("b2"), 4);
}

TEST(cells_that_may_hold_any_value_stay_blank_beside_a_few_that_may_not) {
    uint32_t masks[16];
    for (int cell = 0; cell < 16; cell++)
        masks[cell] = cell ? 15 : 5;
    parse(EMPTY_4X4);
    assert_ok(nf_puzzle_set_candidates(context, puzzle, masks, 16));
    assert_ok(nf_draw(context, &(nf_view){.puzzle = puzzle}, (nf_point){0, 0}, 4, record()));
    assert_int_equal(recorded.label_count, 2);
}

/* A hash of the shapes and words of a rule's sample. Of a colour it keeps only whether it is black.
 */
static uint64_t look_without_color(const struct rule *rule) {
    nfi_draw_sample(&(struct pen){.canvas = record(), .scale = 100}, rule);
    assert_true(recorded.figure_count + recorded.label_count > 0);
    assert_recorded_within((nf_point){0, 0}, (nf_point){100 * SAMPLE_WIDTH, 100});
    uint64_t hash = recorded.label_count;
    for (size_t i = 0; i < recorded.figure_count; i++) {
        const nf_figure *figure = &recorded.figures[i];
        hash = 31 * hash + (figure->fill == BLACK) + 2 * (uint64_t)(figure->dash + figure->width);
        for (size_t k = 0; k < figure->point_count; k++)
            hash = 31 * hash + (uint64_t)(figure->points[k].x + 300 * figure->points[k].y);
    }
    return hash;
}

TEST(no_two_kinds_differ_by_colour_alone) {
    uint64_t looks[MAX_RULES];
    for (size_t i = 0; nf_clue_kind_at(i); i++) {
        looks[i] = look_without_color(nfi_rule_of_kind(nf_clue_kind_at(i)));
        for (size_t other = 0; other < i; other++)
            if (looks[other] == looks[i])
                fail_msg("%s looks like %s", nf_clue_kind_at(i)->name,
                         nf_clue_kind_at(other)->name);
    }
}

TEST(an_svg_has_room_for_outside_clues_and_states_the_rules) {
    parse(EMPTY_4X4 " sandwiches=5:r1c2,r2c2 rules=anti-king");
    nf_buffer_clear(out);
    assert_ok(nf_draw_svg(context, &(nf_view){.puzzle = puzzle}, out));
    assert_non_null(strstr(nf_buffer_text(out), "viewBox=\"-44 -44 248 "));
    assert_non_null(strstr(nf_buffer_text(out), ">Sandwich: the values between the lowest"));
    assert_non_null(strstr(nf_buffer_text(out), ">Anti-king: "));

    nf_buffer_clear(out);
    assert_ok(nf_legend_json(context, puzzle, out));
    assert_non_null(strstr(nf_buffer_text(out), "corner differ.\",\"svg\":null},{\"name\":\"sand"));
    assert_non_null(strstr(nf_buffer_text(out), "\"svg\":\"<svg "));
    assert_null(strstr(nf_buffer_text(out), "Killer"));
    assert_ok(nf_legend_json(context, NULL, out));
    assert_non_null(strstr(nf_buffer_text(out), "{\"name\":\"cage\",\"rule\":\"Killer: "));
}

TEST(a_terminal_lists_the_clues_that_it_cannot_draw) {
    parse(EMPTY_4X4 " cages=3:r1c1,r1c2;5:r1c1,r2c1 arrows=r2c3,r1c2,r1c1"
                    " white-dots=r1c1,r1c2;2:r3c1,r4c1 clones=r1c1/r3c3 skyscrapers=2:r4c2,r3c2");
    nf_buffer_clear(out);
    assert_ok(nf_draw_terminal(context, &(nf_view){.puzzle = puzzle}, 0, out));
    static const char *const LINES[] = {
        ".\n  3: r1c1 r1c2;  5: r1c1 r2c1\nArrow: ", ".\n  r2c3 → r1c2 r1c1\nWhite dot: ",
        ".\n  r1c1 r1c2;  2: r3c1 r4c1\n", ".\n  r1c1 = r3c3\n", ".\n  2: r4c2 … r1c2\n"};
    for (size_t i = 0; i < sizeof LINES / sizeof *LINES; i++)
        assert_non_null(strstr(nf_buffer_text(out), LINES[i]));
}

TEST(a_booklet_states_every_rule_of_a_page_on_any_paper) {
    parse(EMPTY_4X4 " thermometers=r2c3,r1c2,r1c1 cages=3:r4c3,r4c4 rules=diagonal,anti-king");
    nf_booklet *booklet = nf_booklet_new();
    assert_ok(nf_booklet_add(context, booklet, puzzle, "easy", NULL, 0));
    for (nf_paper paper = 0; nf_paper_name(paper); paper++) {
        assert_ok(nf_booklet_set_layout(context, booklet, paper, 1));
        assert_ok(nf_booklet_draw(context, booklet, 0, record()));
        assert_int_equal(count_labels("Diagonal, killer, thermometer · Easy"), 1);
        assert_int_equal(count_labels("Anti-king: cells that touch at a corner differ."), 1);
        assert_int_equal(count_labels("Diagonal: both long diagonals hold every value."), 1);
        assert_int_equal(count_labels("Thermometer: values rise from the bulb to the tip."), 1);
        assert_recorded_within((nf_point){0, 0}, nf_booklet_page_size(booklet, 0));
    }
    nf_booklet_free(booklet);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thermometer_runs_through_its_cells_from_a_bulb_under_the_grid),
        cmocka_unit_test(a_shaft_leaves_from_the_nearest_cell_of_its_pill),
        cmocka_unit_test(markers_in_one_cell_lie_within_each_other),
        cmocka_unit_test(a_texture_is_fainter_under_candidates),
        cmocka_unit_test(an_arrow_stops_short_of_another_bulb),
        cmocka_unit_test(no_chevron_points_at_a_cell_with_the_same_mark),
        cmocka_unit_test(a_caption_does_not_list_a_great_many_rules),
        cmocka_unit_test(marks_stand_between_their_cells_with_any_unusual_number),
        cmocka_unit_test(outside_clues_stand_in_a_margin_inside_the_square),
        cmocka_unit_test(outside_clues_in_one_place_keep_apart),
        cmocka_unit_test(cages_that_overlap_or_are_in_pieces_can_be_told_apart),
        cmocka_unit_test(the_cells_of_a_clone_that_is_turned_are_numbered),
        cmocka_unit_test(cells_that_may_hold_any_value_stay_blank_beside_a_few_that_may_not),
        cmocka_unit_test(no_two_kinds_differ_by_colour_alone),
        cmocka_unit_test(an_svg_has_room_for_outside_clues_and_states_the_rules),
        cmocka_unit_test(a_terminal_lists_the_clues_that_it_cannot_draw),
        cmocka_unit_test(a_booklet_states_every_rule_of_a_page_on_any_paper),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
