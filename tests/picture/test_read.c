/* Prints puzzles, photographs them, and reads them back. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "camera.h"
#include "test.h"

#define GIVENS "3...8.5....6....8.....64..9.8.6.7.25...95....7.1.3...8.135..4.62...46.1.4...7...."
#define PLAYED "397.8.5..1.6..5.8.....64..9.8.6.7.25.3.95....7.1.3...8.135..4.62...46.1.4...7..52"
#define GAME GIVENS " state=" PLAYED

static const char SIX[] = ".2.4.66.45..........6.....1654...3..";
static const char KILLER[] =
    "................................................................................. cages=18"
    ":r1c1,r1c2,r2c2,r3c2;23:r1c3,r1c4,r1c5;17:r1c6,r2c6,r2c7,r3c6;20:r1c7,r1c8,r1c9,r2c8,r2c9;"
    "8:r2c1,r3c1;15:r2c3,r2c4,r2c5,r3c5;17:r3c3,r4c2,r4c3;20:r3c4,r4c4,r4c5,r5c4;25:r3c7,r3c8,r"
    "3c9,r4c9;34:r4c1,r5c1,r5c2,r6c1,r6c2;19:r4c6,r4c7,r5c7,r6c7;20:r4c8,r5c8,r5c9,r6c8;3:r5c3,"
    "r6c3;10:r5c5,r5c6;12:r6c4,r7c4;17:r6c5,r6c6,r7c5;16:r6c9,r7c8,r7c9;11:r7c1,r7c2;13:r7c3,r8"
    "c3;20:r7c6,r7c7,r8c6,r8c7;7:r8c1,r9c1;14:r8c2,r9c2,r9c3;9:r8c4,r8c5,r9c4;21:r8c8,r8c9,r9c8"
    ",r9c9;16:r9c5,r9c6,r9c7";
static const char JIGSAW[] =
    "..69..18.......2...........38.2..7...4....8.9....1..4.............8........6...9. regions="
    "111122233411223333441526663411522263444555663445575866777775868977979888999999888";
static const char DIAGONAL[] =
    "3....5...1.....4..4..9...5......4.6............18.....93...8..1..........6..9..2. rules=di"
    "agonal";

static nf_context *context;
static nf_puzzle *puzzle;
static const nf_picture *picture;
static struct photo photo;

static const struct print_style PRINTED = {0};
static const struct camera SCANNER = {0};

/* The grid runs from 60 to 420 on the page. */
static cairo_t *page_with(const char *line, struct print_style style) {
    cairo_t *page = new_page();
    print_puzzle(page, line, (nf_point){60, 60}, 360, style);
    return page;
}

static nf_status read_page(cairo_t *page, struct camera camera) {
    take_photo(page, camera, &photo);
    free_page(page);
    return nf_read_picture(context, &photo.image, puzzle, &picture);
}

static void assert_cells(const uint8_t *cells, const char *expected) {
    char text[82] = {0};
    assert_non_null(cells);
    for (int cell = 0; cell < 81; cell++)
        text[cell] = ".123456789"[cells[cell]];
    assert_string_equal(text, expected);
}

static void assert_read(const char *givens, const char *played) {
    assert_cells(nf_puzzle_givens(puzzle), givens);
    if (played)
        assert_cells(nf_puzzle_state(puzzle), played);
    else
        assert_null(nf_puzzle_state(puzzle));
    assert_int_equal(picture->verdict, NF_UNIQUE);
}

static void assert_contains(const char *text, const char *part) {
    if (!text || !strstr(text, part))
        fail_msg("\"%s\" is not in \"%s\"", part, text ? text : "(nothing)");
}

static void assert_refused(nf_status status, const char *cause) {
    assert_int_equal(status, NF_ERROR_SYNTAX);
    assert_contains(nf_error_message(context), cause);
    assert_null(picture);
}

TEST(a_clean_print_is_read_without_doubt) {
    assert_ok(read_page(page_with(GIVENS, PRINTED), SCANNER));
    assert_read(GIVENS, NULL);
    assert_null(picture->warning);
    nf_buffer *json = nf_buffer_new();
    assert_ok(nf_picture_json(context, picture, json));
    assert_contains(nf_buffer_text(json), "]],\"verdict\":\"unique\",\"warning\":null,\"cells\":[{"
                                          "\"content\":\"given\",\"value\":3,\"other\":");
    nf_buffer_free(json);
}

TEST(photographs_are_read_upright) {
    static const struct camera CAMERAS[] = {
        {.degrees = 90, .tilt = 0.2, .noise = 10},
        {.degrees = 197, .shadow = 0.6, .noise = 20},
        {.degrees = 265, .curl = 0.15, .tilt = -0.1},
        {.degrees = 45, .inverted = true},
    };
    static const nf_point CORNERS[] = {{60, 60}, {420, 60}, {420, 420}, {60, 420}};
    for (size_t i = 0; i < sizeof CAMERAS / sizeof *CAMERAS; i++) {
        assert_ok(read_page(page_with(GIVENS, PRINTED), CAMERAS[i]));
        assert_read(GIVENS, NULL);
        for (int corner = 0; corner < 4; corner++) {
            const float *found = picture->corners[corner];
            nf_point at = point_on_page(CAMERAS[i], (nf_point){found[0], found[1]});
            assert_true(hypot(at.x - CORNERS[corner].x, at.y - CORNERS[corner].y) < 5);
        }
    }
    /* The straightened image is upright too: read again, its first corner is its top left. */
    nf_image straight = picture->straightened;
    uint8_t *copy = malloc(straight.length);
    assert_non_null(copy);
    straight.pixels = memcpy(copy, straight.pixels, straight.length);
    assert_ok(nf_read_picture(context, &straight, puzzle, &picture));
    free(copy);
    assert_read(GIVENS, NULL);
    assert_true(hypotf(picture->corners[0][0], picture->corners[0][1]) < 5);
}

TEST(a_grid_needs_no_border) {
    assert_ok(read_page(page_with(GIVENS, (struct print_style){.no_border = true}), SCANNER));
    assert_read(GIVENS, NULL);
}

TEST(the_largest_whole_grid_is_taken) {
    cairo_t *page = new_page();
    print_puzzle(page, PLAYED, (nf_point){290, 10}, 180, PRINTED);
    print_puzzle(page, PLAYED, (nf_point){10, 290}, 360, PRINTED);
    print_puzzle(page, GIVENS, (nf_point){10, 10}, 270, PRINTED);
    assert_ok(read_page(page, (struct camera){.degrees = 3}));
    assert_read(GIVENS, NULL);
}

TEST(entries_are_told_by_colour_weight_or_shading) {
    static const struct print_style STYLES[] = {
        {0}, {.plain_entries = true}, {.shaded_givens = true}};
    for (size_t i = 0; i < sizeof STYLES / sizeof *STYLES; i++) {
        assert_ok(read_page(page_with(GAME, STYLES[i]), SCANNER));
        assert_read(GIVENS, PLAYED);
    }
}

TEST(in_a_photograph_entries_that_only_a_shade_sets_apart_are_doubtful) {
    static const struct print_style STYLES[] = {{.shaded_givens = true}, {.grey_entries = true}};
    for (size_t i = 0; i < sizeof STYLES / sizeof *STYLES; i++) {
        assert_ok(
            read_page(page_with(GAME, STYLES[i]), (struct camera){.degrees = 5, .noise = 20}));
        for (int cell = 0; cell < 81; cell++)
            assert_int_equal(picture->cells[cell].doubtful, GIVENS[cell] != PLAYED[cell]);
    }
}

TEST(what_is_transparent_is_white_and_rows_may_be_padded) {
    enum { STRIDE = 2 * PHOTO_SIDE + 7 };
    static uint8_t pixels[PHOTO_SIDE][STRIDE];
    cairo_t *page = page_with(GIVENS, PRINTED);
    take_photo(page, SCANNER, &photo);
    free_page(page);
    for (int y = 0; y < PHOTO_SIDE; y++)
        for (int x = 0; x < PHOTO_SIDE; x++)
            pixels[y][2 * x + 1] = (uint8_t)(255 - photo.pixels[y][x][1]);
    nf_image image = {
        (const uint8_t *)pixels, sizeof pixels - 7, STRIDE, PHOTO_SIDE, PHOTO_SIDE, 2};
    assert_ok(nf_read_picture(context, &image, puzzle, &picture));
    assert_read(GIVENS, NULL);
}

TEST(a_grid_that_is_cut_off_or_covered_is_warned_of) {
    cairo_t *page = page_with(GIVENS, PRINTED);
    cairo_set_source_rgb(page, 1, 1, 1);
    cairo_rectangle(page, 215, 95, 50, 50);
    cairo_fill(page);
    take_photo(page, SCANNER, &photo);
    free_page(page);
    photo.image.height = 410;
    assert_ok(nf_read_picture(context, &photo.image, puzzle, &picture));
    assert_contains(picture->warning, "cuts off");
    assert_contains(picture->warning, "r2c5");
    assert_true(picture->cells[80].doubtful);
}

TEST(other_sizes_are_refused) {
    assert_refused(read_page(page_with(SIX, PRINTED), SCANNER), "no classic Sudoku");
    char sixteen[257] = {0};
    memset(sixteen, '.', 256);
    for (int cell = 0; cell < 256; cell += 3)
        sixteen[cell] = "123456789ABCDEFG"[(cell / 16 * 4 + cell / 64 + cell) % 16];
    assert_refused(read_page(page_with(sixteen, PRINTED), SCANNER), "more than nine");
}

TEST(variants_are_never_read_silently) {
    assert_refused(read_page(page_with(KILLER, PRINTED), SCANNER), "no classic Sudoku");
    assert_refused(read_page(page_with(JIGSAW, PRINTED), SCANNER), "no boxes");
    assert_ok(read_page(page_with(DIAGONAL, PRINTED), SCANNER));
    assert_non_null(picture->warning);
}

/* Rules a page into squares, and blackens each of which `black` divides the row plus the column. */
static cairo_t *ruled_page(int count, int black) {
    cairo_t *page = new_page();
    double side = 400.0 / count;
    cairo_set_source_rgb(page, 0, 0, 0);
    cairo_set_line_width(page, 1);
    for (int row = 0; row < count; row++)
        for (int column = 0; column < count; column++) {
            cairo_rectangle(page, 40 + column * side, 40 + row * side, side, side);
            if (black && (row + column) % black == 0)
                cairo_fill_preserve(page);
            cairo_stroke(page);
        }
    return page;
}

TEST(other_grids_are_refused) {
    assert_refused(read_page(ruled_page(20, 0), SCANNER), "more than nine");
    assert_refused(read_page(ruled_page(9, 5), SCANNER), "no classic Sudoku");
    assert_refused(read_page(ruled_page(8, 2), SCANNER), "no grid");
}

TEST(bad_images_are_errors) {
    static const uint8_t PIXELS[12] = {0};
    static const struct {
        nf_image image;
        nf_status status;
        const char *cause;
    } CASES[] = {
        {{NULL, 12, 0, 2, 2, 3}, NF_ERROR_ARGUMENT, "NULL"},
        {{PIXELS, 12, 0, 0, 2, 3}, NF_ERROR_ARGUMENT, "0 by 2"},
        {{PIXELS, 12, 0, 2, -2, 3}, NF_ERROR_ARGUMENT, "2 by -2"},
        {{PIXELS, 12, 0, 2, 1, 5}, NF_ERROR_ARGUMENT, "channels"},
        {{PIXELS, 12, 5, 2, 2, 3}, NF_ERROR_ARGUMENT, "stride"},
        {{PIXELS, 11, 0, 2, 2, 3}, NF_ERROR_ARGUMENT, "too few"},
        {{PIXELS, 12, SIZE_MAX / 2 + 1, 1, 3, 1}, NF_ERROR_ARGUMENT, "too few"},
        {{PIXELS, 12, 0, 10001, 10000, 1}, NF_ERROR_LIMIT, "100 megapixels"},
        {{PIXELS, 12, 0, 2, 2, 3}, NF_ERROR_SYNTAX, "no grid"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        assert_int_equal(nf_read_picture(context, &CASES[i].image, puzzle, &picture),
                         CASES[i].status);
        assert_contains(nf_error_message(context), CASES[i].cause);
    }
    assert_int_equal(nf_picture_json(context, NULL, NULL), NF_ERROR_ARGUMENT);
}

TEST(reading_can_be_cancelled) {
    nf_cancel(context);
    assert_int_equal(read_page(new_page(), SCANNER), NF_ERROR_CANCELLED);
    nf_resume(context);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clean_print_is_read_without_doubt),
        cmocka_unit_test(photographs_are_read_upright),
        cmocka_unit_test(a_grid_needs_no_border),
        cmocka_unit_test(the_largest_whole_grid_is_taken),
        cmocka_unit_test(entries_are_told_by_colour_weight_or_shading),
        cmocka_unit_test(in_a_photograph_entries_that_only_a_shade_sets_apart_are_doubtful),
        cmocka_unit_test(what_is_transparent_is_white_and_rows_may_be_padded),
        cmocka_unit_test(a_grid_that_is_cut_off_or_covered_is_warned_of),
        cmocka_unit_test(other_sizes_are_refused),
        cmocka_unit_test(variants_are_never_read_silently),
        cmocka_unit_test(other_grids_are_refused),
        cmocka_unit_test(bad_images_are_errors),
        cmocka_unit_test(reading_can_be_cancelled),
    };
    context = nf_context_new();
    puzzle = nf_puzzle_new();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    nf_puzzle_free(puzzle);
    nf_context_free(context);
    return failures;
}
