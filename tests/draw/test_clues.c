/* Clues on a canvas and on a terminal, drawn with a point for each cell. */
#include <string.h>

#include "draw/pen.h"

#include "recording.h"

static void make_thermometer(void) {
    const nf_clue_kind *kind = NULL;
    assert_ok(nf_parse_clue_kind(context, "thermometer", 11, &kind));
    assert_ok(nf_puzzle_reset(context, puzzle, 4, 0, 0));
    assert_ok(nf_puzzle_add_clue(context, puzzle, kind, 0, (uint16_t[]){6, 1, 0}, 3));
}

static bool is_at(nf_point point, double x, double y) {
    return point.x == x && point.y == y;
}

TEST(a_thermometer_runs_through_its_cells_from_a_bulb_under_the_grid) {
    make_thermometer();
    assert_ok(nf_draw(context, &(nf_view){.puzzle = puzzle}, (nf_point){0, 0}, 4, record()));
    int bulbs = 0, segments = 0;
    for (const nf_figure *figure = recorded.figures; figure->role == NF_ROLE_CLUE; figure++) {
        const nf_point *points = figure->points;
        if (figure->radius > 0.3) {
            assert_true(is_at(points[0], 2.5, 1.5));
            bulbs++;
        } else if (figure->point_count == 2) {
            assert_true(segments++ ? is_at(points[0], 0.5, 0.5) && is_at(points[1], 1.5, 0.5)
                                   : is_at(points[0], 1.5, 0.5) && is_at(points[1], 2.5, 1.5));
        }
    }
    assert_int_equal(bulbs, 1);
    assert_int_equal(segments, 2);
}

TEST(a_terminal_lists_the_clues_that_it_cannot_draw) {
    make_thermometer();
    nf_buffer_clear(out);
    assert_ok(nf_draw_terminal(context, &(nf_view){.puzzle = puzzle}, 0, out));
    assert_string_equal(
        strstr(nf_buffer_text(out), "┘\n"),
        "┘\nThermometer: values rise from the bulb to the tip.\n  r2c3 r1c2 r1c1\n");
}

TEST(a_booklet_states_every_rule_of_a_page) {
    make_thermometer();
    assert_ok(nf_puzzle_add_cage(context, puzzle, 3, (uint16_t[]){14, 15}, 2));
    assert_ok(nf_puzzle_set_rules(context, puzzle,
                                  nf_puzzle_rules(puzzle) | NF_RULE_DIAGONAL | NF_RULE_ANTI_KING));
    nf_booklet *booklet = nf_booklet_new();
    assert_ok(nf_booklet_add(context, booklet, puzzle, "easy", NULL, 0));
    assert_ok(nf_booklet_draw(context, booklet, 0, record()));
    assert_int_equal(count_labels("Diagonal, killer, thermometer · Easy"), 1);
    assert_int_equal(count_labels("Anti-king: cells that touch at a corner differ."), 1);
    assert_int_equal(count_labels("Diagonal: both long diagonals hold every value. Killer: the "
                                  "values in a cage differ, and add up to its number."),
                     1);
    assert_int_equal(count_labels("Thermometer: values rise from the bulb to the tip."), 1);
    assert_recorded_within((nf_point){0, 0}, nf_booklet_page_size(booklet, 0));
    nf_booklet_free(booklet);
}

/* Draws a made-up kind of clue, whose marker is a disc that holds the value 7. */
static void draw_marker(nf_geometry geometry, const uint16_t *cells, uint16_t count) {
    const struct rule rule = {.clue = {.geometry = geometry, .has_value = true},
                              .style = {.marker = DISC, .marker_size = 0.25}};
    assert_ok(nf_puzzle_reset(context, puzzle, 4, 0, 0));
    memcpy(puzzle->clue_cells, cells, count * sizeof *cells);
    nfi_draw_clue(&(struct pen){.canvas = record(), .scale = 1}, puzzle,
                  &(struct clue){.value = 7, .count = count}, &rule);
    assert_int_equal(count_labels("7"), 1);
}

TEST(each_geometry_puts_its_marker_in_its_place) {
    draw_marker(NF_GEOMETRY_CELL, (uint16_t[]){6}, 1);
    assert_true(is_at(recorded.figures[0].points[0], 2.5, 1.5));
    draw_marker(NF_GEOMETRY_EDGE, (uint16_t[]){6, 2}, 2);
    assert_true(is_at(recorded.figures[0].points[0], 2.5, 1));
    draw_marker(NF_GEOMETRY_CORNER, (uint16_t[]){6, 7, 10, 11}, 4);
    assert_true(is_at(recorded.figures[0].points[0], 3, 2));
    draw_marker(NF_GEOMETRY_OUTSIDE, (uint16_t[]){7, 6, 5, 4}, 4);
    assert_recorded_within((nf_point){3.75, 1.4}, (nf_point){4, 1.6});
    draw_marker(NF_GEOMETRY_REGION, (uint16_t[]){0, 9, 15}, 3);
    assert_int_equal(recorded.figure_count, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thermometer_runs_through_its_cells_from_a_bulb_under_the_grid),
        cmocka_unit_test(a_terminal_lists_the_clues_that_it_cannot_draw),
        cmocka_unit_test(a_booklet_states_every_rule_of_a_page),
        cmocka_unit_test(each_geometry_puts_its_marker_in_its_place),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
