/* Cairo brings some twenty libraries with it, and linking them would add milliseconds to every
 * start of the command. So it is loaded only when something is printed. */
#include "cairo_canvas.h"

#include <cairo-pdf.h>
#include <cairo.h>
#include <math.h>

#include "platform/platform.h"
#include "shaping.h"

#define PIXELS_A_POINT 3 /* 216 dots an inch */

// clang-format off
#define CAIRO_FUNCTIONS(X)                                                                         \
    X(arc) X(close_path) X(create) X(destroy) X(fill_preserve) X(image_surface_create) X(line_to)  \
    X(move_to) X(new_path) X(pdf_surface_create_for_stream) X(pdf_surface_set_size)                \
    X(scale) X(select_font_face) X(set_dash) X(set_font_size) X(set_line_width) X(set_source_rgb)  \
    X(show_page) X(show_text) X(status) X(status_to_string) X(stroke_preserve) X(surface_destroy)  \
    X(surface_finish) X(surface_status) X(surface_write_to_png_stream) X(text_extents)             \
    X(set_line_cap) X(set_line_join)
// clang-format on

static struct {
#define DECLARE(name) __typeof__(cairo_##name) *(name);
    CAIRO_FUNCTIONS(DECLARE)
} cairo;

bool canvas_load(void) {
    void *library = os_load_library("cairo", 2);
    bool found = library;
#define LOAD(name)                                                                                 \
    found = found && (*(void **)&cairo.name = os_find_function(library, "cairo_" #name));
    CAIRO_FUNCTIONS(LOAD)
    return found;
}

static void set_color(cairo_t *brush, int32_t color) {
    cairo.set_source_rgb(brush, (color >> 16) / 255.0, (color >> 8 & 255) / 255.0,
                         (color & 255) / 255.0);
}

static void draw_figure(void *user, const nf_figure *figure) {
    cairo_t *brush = user;
    cairo.new_path(brush);
    if (figure->radius > 0)
        cairo.arc(brush, figure->points[0].x, figure->points[0].y, figure->radius, 0, 2 * M_PI);
    else
        for (size_t i = 0; i < figure->point_count; i++)
            cairo.line_to(brush, figure->points[i].x, figure->points[i].y);
    if (figure->closed)
        cairo.close_path(brush);
    if (figure->fill != NF_NO_COLOR) {
        set_color(brush, figure->fill);
        cairo.fill_preserve(brush);
    }
    if (figure->stroke != NF_NO_COLOR) {
        set_color(brush, figure->stroke);
        cairo.set_line_width(brush, figure->width);
        cairo.set_line_cap(brush, figure->rounded ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
        cairo.set_line_join(brush, figure->rounded ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
        cairo.set_dash(brush, &figure->dash, figure->dash > 0, 0);
        cairo.stroke_preserve(brush);
    }
}

static void draw_label(void *user, const nf_label *label) {
    cairo_t *brush = user;
    const char *family = label->serif ? "Times" : "Helvetica";
    cairo_text_extents_t extents;
    set_color(brush, label->color);
    if (needs_shaping(label->text) && shaping_load()) {
        cairo.move_to(brush, label->at.x, label->at.y);
        shaping_show(brush, label, family);
        return;
    }
    cairo.select_font_face(brush, family, CAIRO_FONT_SLANT_NORMAL,
                           label->bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    cairo.set_font_size(brush, label->size);
    cairo.text_extents(brush, label->text, &extents);
    cairo.move_to(brush, label->at.x - label->anchor * extents.x_advance, label->at.y);
    cairo.show_text(brush, label->text);
}

static const char *cause_of(cairo_status_t status) {
    return status == CAIRO_STATUS_SUCCESS ? NULL : cairo.status_to_string(status);
}

static const char *draw_page(nf_context *context, const nf_booklet *booklet, size_t page,
                             cairo_surface_t *surface, double scale) {
    cairo_t *brush = cairo.create(surface);
    cairo.scale(brush, scale, scale);
    nf_status status =
        nf_booklet_draw(context, booklet, page, &(nf_canvas){draw_figure, draw_label, brush});
    cairo.show_page(brush);
    const char *cause = status == NF_OK ? cause_of(cairo.status(brush)) : nf_error_message(context);
    cairo.destroy(brush);
    return cause;
}

static cairo_status_t write_bytes(void *out, const unsigned char *bytes, unsigned length) {
    return nf_buffer_append(out, (const char *)bytes, length) == NF_OK ? CAIRO_STATUS_SUCCESS
                                                                       : CAIRO_STATUS_NO_MEMORY;
}

const char *canvas_write_pdf(nf_context *context, const nf_booklet *booklet, nf_buffer *out) {
    cairo_surface_t *surface = cairo.pdf_surface_create_for_stream(write_bytes, out, 1, 1);
    const char *cause = NULL;
    for (size_t page = 0; !cause && page < nf_booklet_page_count(booklet); page++) {
        nf_point size = nf_booklet_page_size(booklet, page);
        cairo.pdf_surface_set_size(surface, size.x, size.y);
        cause = draw_page(context, booklet, page, surface, 1);
    }
    cairo.surface_finish(surface);
    cause = cause ? cause : cause_of(cairo.surface_status(surface));
    cairo.surface_destroy(surface);
    return cause;
}

const char *canvas_write_png(nf_context *context, const nf_booklet *booklet, size_t page,
                             nf_buffer *out) {
    nf_point size = nf_booklet_page_size(booklet, page);
    cairo_surface_t *surface = cairo.image_surface_create(
        CAIRO_FORMAT_RGB24, (int)(size.x * PIXELS_A_POINT), (int)(size.y * PIXELS_A_POINT));
    const char *cause = draw_page(context, booklet, page, surface, PIXELS_A_POINT);
    cause = cause ? cause : cause_of(cairo.surface_write_to_png_stream(surface, write_bytes, out));
    cairo.surface_destroy(surface);
    return cause;
}
