/* Cairo brings some twenty libraries with it, and linking them would add milliseconds to every
 * start of the command. So it is loaded only when something is printed. */
#include "cairo_canvas.h"

#include <cairo-pdf.h>
#include <cairo.h>
#include <math.h>

#include "fonts.h"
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
    X(set_line_cap) X(set_line_join) X(save) X(restore) X(translate) X(get_scaled_font) \
    X(scaled_font_text_to_glyphs) X(glyph_free) X(pdf_surface_restrict_to_version)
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

struct page_canvas {
    cairo_t *brush;
    /* A page's first figure is its background. A PDF leaves that out, since a printer's checks
     * would take it for something that runs into the margins. */
    bool skips_figure;
};

static void draw_figure(void *user, const nf_figure *figure) {
    struct page_canvas *canvas = user;
    cairo_t *brush = canvas->brush;
    if (canvas->skips_figure) {
        canvas->skips_figure = false;
        return;
    }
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

/* Glyph 0 is the box that a font draws for a character that it lacks. */
static bool has_glyphs(cairo_t *brush, const char *text) {
    cairo_glyph_t *glyphs = NULL;
    int count = 0;
    cairo.scaled_font_text_to_glyphs(cairo.get_scaled_font(brush), 0, 0, text, -1, &glyphs, &count,
                                     NULL, NULL, NULL);
    while (count && glyphs[count - 1].index)
        count--;
    cairo.glyph_free(glyphs);
    return count == 0;
}

static void draw_label(void *user, const nf_label *label) {
    cairo_t *brush = ((struct page_canvas *)user)->brush;
    const char *family = label->font ? label->font : label->serif ? "Times" : "Helvetica";
    cairo.save(brush);
    set_color(brush, label->color);
    cairo.select_font_face(brush, family, CAIRO_FONT_SLANT_NORMAL,
                           label->bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    cairo.set_font_size(brush, label->size);
    bool covered = has_glyphs(brush, label->text);
    struct shaped_text shaped = {0};
    if ((!covered || needs_shaping(label->text)) && shaping_load()) {
        shaped = shape_text(brush, label, family);
    } else {
        cairo_text_extents_t extents;
        cairo.text_extents(brush, label->text, &extents);
        shaped = (struct shaped_text){.width = extents.x_advance, .whole = covered};
    }
    note_label(label, !shaped.whole ? IN_NO_FONT : covered ? IN_ITS_FONT : IN_ANOTHER_FONT);

    cairo.translate(brush, label->at.x, label->at.y);
    if (label->room > 0 && shaped.width > label->room)
        cairo.scale(brush, label->room / shaped.width, 1);
    cairo.move_to(brush, -label->anchor * shaped.width, -shaped.ascent);
    if (shaped.layout)
        show_shaped_text(brush, shaped);
    else
        cairo.show_text(brush, label->text);
    cairo.restore(brush);
}

static const char *cause_of(cairo_status_t status) {
    return status == CAIRO_STATUS_SUCCESS ? NULL : cairo.status_to_string(status);
}

static const char *draw_page(nf_context *context, const nf_booklet *booklet, size_t page,
                             cairo_surface_t *surface, bool pdf) {
    double scale = pdf ? 1 : PIXELS_A_POINT;
    cairo_t *brush = cairo.create(surface);
    cairo.scale(brush, scale, scale);
    struct page_canvas canvas = {brush, pdf};
    nf_status status =
        nf_booklet_draw(context, booklet, page, &(nf_canvas){draw_figure, draw_label, &canvas});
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
    /* This is the version that printers ask for, and that grey_pdf.c reads. */
    cairo.pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_4);
    const char *cause = NULL;
    for (size_t page = 0; !cause && page < nf_booklet_page_count(booklet); page++) {
        nf_point size = nf_booklet_page_size(booklet, page);
        cairo.pdf_surface_set_size(surface, size.x, size.y);
        cause = draw_page(context, booklet, page, surface, true);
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
    const char *cause = draw_page(context, booklet, page, surface, false);
    cause = cause ? cause : cause_of(cairo.surface_write_to_png_stream(surface, write_bytes, out));
    cairo.surface_destroy(surface);
    return cause;
}
