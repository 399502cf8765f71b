/* Cairo sets text in one font, from left to right. A title in Japanese, Arabic or Hindi needs more,
 * and gets it from Pango where that is installed. */
#ifndef NINEFOLD_CLI_SHAPING_H
#define NINEFOLD_CLI_SHAPING_H

#include <cairo.h>

#include "ninefold.h"

/* Whether the text goes beyond the Latin alphabet and common punctuation. */
bool needs_shaping(const char *text);

bool shaping_load(void);

struct shaped_text {
    void *layout;
    double width, ascent;
    bool whole; /* whether some font has each character */
};

/* Sets a label in a family, and in others where that lacks a character. */
struct shaped_text shape_text(cairo_t *brush, const nf_label *label, const char *family);

/* Shows the text with its top left corner at the current point, and frees it. */
void show_shaped_text(cairo_t *brush, struct shaped_text text);

#endif
