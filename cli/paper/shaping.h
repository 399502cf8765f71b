/* Cairo sets text in one font, from left to right. A title in Japanese, Arabic or Hindi needs more,
 * and gets it from Pango where that is installed. */
#ifndef NINEFOLD_CLI_SHAPING_H
#define NINEFOLD_CLI_SHAPING_H

#include <cairo.h>

#include "ninefold.h"

/* Whether the text goes beyond the Latin alphabet and common punctuation. */
bool needs_shaping(const char *text);

bool shaping_load(void);

/* Shows a label at the current point, aligned by its anchor. */
void shaping_show(cairo_t *brush, const nf_label *label, const char *family);

#endif
