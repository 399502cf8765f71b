/* Scoring a straightened grid that has the kinds of cell which apps and thin paper make. */
#include <cairo.h>
#include <math.h>

#include "picture/ink.h"
#include "picture/score.h"
#include "test.h"

enum { WHITE = 0xffffff, BLACK = 0x000000 };

struct look {
    uint32_t paper, ink;
    double size; /* of the type, as a share of the cell */
    bool mirrored;
};

/* The first cells are these. Every second one of the others has a plain digit. */
static const struct {
    const char *text;
    struct look look;
    int value;
    bool marks;
} CASES[] = {
    {"3", {0x2050c0, WHITE, 0.7, false}, 3, false},    /* selected, in reverse */
    {"8", {0x40a040, 0xff4040, 0.7, false}, 8, false}, /* as bright as its background */
    {"6", {0x606060, 0x101010, 0.7, false}, 6, false}, /* in deep shadow */
    {"5", {WHITE, BLACK, 0.33, false}, 0, true},       /* a lone pencil mark */
    {"247", {WHITE, BLACK, 0.35, false}, 0, true},
    {"8", {WHITE, 0xe8e8e8, 0.7, true}, 0, false}, /* showing through the page */
};
enum { CASE_COUNT = sizeof CASES / sizeof CASES[0] };

static int plain_value(int cell) {
    return cell % 2 ? cell % 9 + 1 : 0;
}

static void set_colour(cairo_t *pen, uint32_t colour) {
    cairo_set_source_rgb(pen, (colour >> 16) / 255.0, (colour >> 8 & 255) / 255.0,
                         (colour & 255) / 255.0);
}

static void draw_cell(cairo_t *pen, int cell, const char *text, struct look look) {
    int row = cell / 9, column = cell % 9;
    cairo_identity_matrix(pen);
    cairo_translate(pen, (column + 0.5) * CELL_SIDE, (row + 0.5) * CELL_SIDE);
    cairo_scale(pen, look.mirrored ? -1 : 1, 1);
    cairo_rectangle(pen, -CELL_SIDE / 2.0, -CELL_SIDE / 2.0, CELL_SIDE, CELL_SIDE);
    set_colour(pen, look.paper);
    cairo_fill_preserve(pen);
    set_colour(pen, BLACK);
    cairo_stroke(pen);

    cairo_text_extents_t box;
    cairo_set_font_size(pen, look.size * CELL_SIDE);
    cairo_text_extents(pen, text, &box);
    cairo_move_to(pen, -box.x_bearing - box.width / 2, -box.y_bearing - box.height / 2);
    set_colour(pen, look.ink);
    cairo_text_path(pen, text);
    cairo_fill(pen);
}

static void draw_grid(struct straight_grid *grid, int turns, bool inverted) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, GRID_SIDE, GRID_SIDE);
    cairo_t *pen = cairo_create(surface);
    cairo_select_font_face(pen, "Liberation Sans", CAIRO_FONT_SLANT_NORMAL,
                           CAIRO_FONT_WEIGHT_NORMAL);
    for (int cell = 0; cell < CASE_COUNT; cell++)
        draw_cell(pen, cell, CASES[cell].text, CASES[cell].look);
    for (int cell = CASE_COUNT; cell < 81; cell++)
        draw_cell(pen, cell, (char[]){(char)(plain_value(cell) ? '0' + plain_value(cell) : 0), 0},
                  (struct look){WHITE, BLACK, 0.7, false});
    cairo_surface_flush(surface);

    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(surface);
    for (int i = 0; i < GRID_SIDE * GRID_SIDE; i++) {
        uint32_t pixel = pixels[turned_index(i, GRID_SIDE, turns)] ^ (inverted ? WHITE : 0);
        for (int channel = 0; channel < 3; channel++)
            grid->pixels[i / GRID_SIDE][i % GRID_SIDE][channel] =
                (uint8_t)(pixel >> (16 - 8 * channel));
    }
    cairo_destroy(pen);
    cairo_surface_destroy(surface);
}

static void check_grid(int turns, bool inverted) {
    static struct straight_grid grid;
    struct cell_scores scores[81];
    int found;
    draw_grid(&grid, turns, inverted);
    nf_context *context = nf_context_new();
    assert_ok(nfi_score_cells(context, &grid, scores, &found));
    nf_context_free(context);

    assert_int_equal(found, turns);
    for (int cell = 0; cell < 81; cell++) {
        int value = cell < CASE_COUNT ? CASES[cell].value : plain_value(cell);
        bool marks = cell < CASE_COUNT && CASES[cell].marks;
        const struct cell_scores *score = &scores[cell];
        if (score->values[value] < 0.95f ||
            (value ? score->handwritten > 0.1f : (score->marks > 0.5f) != marks))
            fail_msg("cell %d: %.3f for %d, %.3f for marks, %.3f for handwriting", cell,
                     score->values[value], value, score->marks, score->handwritten);
    }
}

TEST(a_light_grid_is_read_on_its_side) {
    check_grid(1, false);
}

TEST(a_dark_grid_is_read_upside_down) {
    check_grid(2, true);
}

TEST(likeness_ignores_place_and_strength_but_not_shape) {
    struct ink bar = {0}, moved = {0}, slanted = {0};
    for (int y = 10; y < 22; y++) {
        bar.pixels[y][15] = 100;
        moved.pixels[y + 2][12] = 40;
        slanted.pixels[y][10 + y / 3] = 100;
    }
    assert_true(fabs(nfi_likeness(&bar, &moved) - 1) < 0.001);
    assert_true(fabs(nfi_likeness(&bar, &slanted) - 3.0 / 12) < 0.001);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_light_grid_is_read_on_its_side),
        cmocka_unit_test(a_dark_grid_is_read_upside_down),
        cmocka_unit_test(likeness_ignores_place_and_strength_but_not_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
