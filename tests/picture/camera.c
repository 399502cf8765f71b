#include "camera.h"

#include <math.h>
#include <string.h>

#include "base/random.h"
#include "test.h"

struct printer {
    cairo_t *page;
    struct print_style style;
};

cairo_t *new_page(void) {
    cairo_surface_t *paper = cairo_image_surface_create(CAIRO_FORMAT_RGB24, PAGE_SIDE, PAGE_SIDE);
    cairo_t *page = cairo_create(paper);
    cairo_surface_destroy(paper);
    cairo_set_source_rgb(page, 1, 1, 1);
    cairo_paint(page);
    return page;
}

void free_page(cairo_t *page) {
    cairo_destroy(page);
}

static void set_color(cairo_t *page, int32_t color) {
    cairo_set_source_rgb(page, (color >> 16) / 255.0, (color >> 8 & 255) / 255.0,
                         (color & 255) / 255.0);
}

static void draw_figure(void *user, const nf_figure *figure) {
    cairo_t *page = ((struct printer *)user)->page;
    cairo_new_path(page);
    for (size_t i = 0; i < figure->point_count; i++)
        cairo_line_to(page, figure->points[i].x, figure->points[i].y);
    if (figure->closed)
        cairo_close_path(page);
    if (figure->fill != NF_NO_COLOR) {
        set_color(page, figure->fill);
        cairo_fill_preserve(page);
    }
    if (figure->stroke != NF_NO_COLOR) {
        set_color(page, figure->stroke);
        cairo_set_line_width(page, figure->width);
        cairo_set_dash(page, &figure->dash, figure->dash > 0, 0);
        cairo_stroke(page);
    }
}

static void draw_label(void *user, const nf_label *label) {
    const struct printer *printer = user;
    cairo_t *page = printer->page;
    bool given = label->role == NF_ROLE_GIVEN, bold = label->bold;
    int32_t color = label->color;
    struct print_style style = printer->style;
    if (style.plain_entries || style.shaded_givens || style.grey_entries) {
        bold = given && style.plain_entries;
        color = !given && style.grey_entries ? 0x808080 : 0;
    }
    cairo_select_font_face(page, "Liberation Sans", CAIRO_FONT_SLANT_NORMAL,
                           bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(page, label->size);
    cairo_text_extents_t extents;
    cairo_text_extents(page, label->text, &extents);
    cairo_new_path(page);
    cairo_move_to(page, label->at.x - label->anchor * extents.x_advance, label->at.y);
    cairo_text_path(page, label->text);
    set_color(page, color);
    cairo_fill(page);
}

void print_puzzle(cairo_t *page, const char *line, nf_point corner, double side,
                  struct print_style style) {
    nf_context *context = nf_context_new();
    nf_puzzle *puzzle = nf_puzzle_new();
    assert_ok(nf_parse(context, line, strlen(line), puzzle));
    cairo_save(page);
    if (style.no_border) {
        cairo_rectangle(page, corner.x + side / 50, corner.y + side / 50, side * 0.96, side * 0.96);
        cairo_clip(page);
    }
    nf_canvas canvas = {draw_figure, draw_label, &(struct printer){page, style}};
    assert_ok(nf_draw(context, &(nf_view){.puzzle = puzzle}, corner, side, &canvas));
    cairo_set_operator(page, CAIRO_OPERATOR_MULTIPLY);
    cairo_new_path(page);
    for (int row = 0; row < 9 && style.shaded_givens; row++)
        for (int column = 0; column < 9; column++)
            if (nf_puzzle_givens(puzzle)[9 * row + column])
                cairo_rectangle(page, corner.x + column * side / 9, corner.y + row * side / 9,
                                side / 9, side / 9);
    set_color(page, 0xDDDDDD);
    cairo_fill(page);
    cairo_restore(page);
    nf_puzzle_free(puzzle);
    nf_context_free(context);
}

nf_point point_on_page(struct camera camera, nf_point in_photo) {
    double half = PAGE_SIDE / 2.0, angle = camera.degrees * M_PI / 180;
    double x = (in_photo.x - PHOTO_SIDE / 2.0) / half, y = (in_photo.y - PHOTO_SIDE / 2.0) / half;
    double u = x * cos(angle) + y * sin(angle), v = y * cos(angle) - x * sin(angle);
    double depth = fmax(1 - camera.tilt * u, 0.1);
    u /= depth;
    v = v / depth - camera.curl * u * u;
    return (nf_point){half * (1 + u), half * (1 + v)};
}

/* Interpolates a channel between four pixels. Beyond the page is a grey table. */
static double channel_at(const uint32_t *pixels, nf_point at, int channel) {
    double x = at.x - 0.5, y = at.y - 0.5, sum = 0;
    if (x < 0 || y < 0 || x >= PAGE_SIDE - 1 || y >= PAGE_SIDE - 1)
        return 150;
    int left = (int)x, top = (int)y;
    for (int row = top; row < top + 2; row++)
        for (int column = left; column < left + 2; column++)
            sum += (1 - fabs(x - column)) * (1 - fabs(y - row)) *
                   (pixels[row * PAGE_SIDE + column] >> (16 - 8 * channel) & 255);
    return sum;
}

void take_photo(cairo_t *page, struct camera camera, struct photo *photo) {
    cairo_surface_flush(cairo_get_target(page));
    const void *pixels = cairo_image_surface_get_data(cairo_get_target(page));
    struct random random = random_stream(1, 0);
    for (int y = 0; y < PHOTO_SIDE; y++)
        for (int x = 0; x < PHOTO_SIDE; x++) {
            nf_point at = point_on_page(camera, (nf_point){x + 0.5, y + 0.5});
            double shade = fmin(fmax((PHOTO_SIDE * 0.6 - x - 0.3 * y) / 30, 0), 1);
            int noise = (int)random_below(&random, (uint32_t)camera.noise + 1);
            for (int channel = 0; channel < 3; channel++) {
                double value = channel_at(pixels, at, channel) * (1 - camera.shadow * shade);
                value = fmax(value - noise, 0) + 0.5;
                photo->pixels[y][x][channel] = (uint8_t)(camera.inverted ? 256 - value : value);
            }
        }
    photo->image = (nf_image){
        (const uint8_t *)photo->pixels, sizeof photo->pixels, 0, PHOTO_SIDE, PHOTO_SIDE, 3};
}
