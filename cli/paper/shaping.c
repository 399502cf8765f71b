#include "shaping.h"

#include <stdio.h>

#include "platform/loading.h"

#define UNITS_A_POINT 1024.0

/* Declared here, so that building takes neither Pango's headers nor GLib's. */
#define FUNCTIONS(X)                                                                               \
    X(void *, pango_cairo_create_layout, cairo_t *)                                                \
    X(void, pango_cairo_show_layout, cairo_t *, void *)                                            \
    X(void *, pango_font_description_from_string, const char *)                                    \
    X(void, pango_font_description_set_absolute_size, void *, double)                              \
    X(void, pango_font_description_free, void *)                                                   \
    X(void, pango_layout_set_font_description, void *, const void *)                               \
    X(void, pango_layout_set_text, void *, const char *, int)                                      \
    X(void, pango_layout_get_size, void *, int *, int *)                                           \
    X(int, pango_layout_get_baseline, void *)                                                      \
    X(int, pango_layout_get_unknown_glyphs_count, void *)                                          \
    X(void *, pango_layout_get_context, void *)                                                    \
    X(void, pango_context_set_round_glyph_positions, void *, int)                                  \
    X(void, g_object_unref, void *)

static struct { FUNCTIONS(AS_TYPED_FIELD) } loaded;

bool needs_shaping(const char *text) {
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++) {
        bool punctuation = byte[0] == 0xE2 && byte[1] == 0x80; /* U+2000 to U+203F */
        if (*byte >= 0xC6 && !punctuation)                     /* from U+0180 */
            return true;
    }
    return false;
}

bool shaping_load(void) {
    void *library = os_load_library("pangocairo-1.0", 0);
    return library FUNCTIONS(AND_FIND_TYPED);
}

struct shaped_text shape_text(cairo_t *brush, const nf_label *label, const char *family) {
    char name[256];
    snprintf(name, sizeof name, "%.200s, %s", family, label->bold ? "Bold" : "Regular");
    void *font = loaded.pango_font_description_from_string(name);
    void *layout = loaded.pango_cairo_create_layout(brush);
    /* Rounding to whole points would space small type unevenly. */
    loaded.pango_context_set_round_glyph_positions(loaded.pango_layout_get_context(layout), false);
    loaded.pango_font_description_set_absolute_size(font, label->size * UNITS_A_POINT);
    loaded.pango_layout_set_font_description(layout, font);
    loaded.pango_font_description_free(font);
    loaded.pango_layout_set_text(layout, label->text, -1);

    int width, height;
    loaded.pango_layout_get_size(layout, &width, &height);
    return (struct shaped_text){layout, width / UNITS_A_POINT,
                                loaded.pango_layout_get_baseline(layout) / UNITS_A_POINT,
                                loaded.pango_layout_get_unknown_glyphs_count(layout) == 0};
}

void show_shaped_text(cairo_t *brush, struct shaped_text text) {
    loaded.pango_cairo_show_layout(brush, text.layout);
    loaded.g_object_unref(text.layout);
}
