/* Writes PDF and PNG, by drawing the library's shapes and labels with cairo. */
#ifndef NINEFOLD_CLI_CAIRO_CANVAS_H
#define NINEFOLD_CLI_CAIRO_CANVAS_H

#include "ninefold.h"

/* Whether cairo is installed. It must have succeeded before anything is written. */
bool canvas_load(void);

/* Each returns NULL, or the cause of its failure. */
const char *canvas_write_pdf(nf_context *context, const nf_booklet *booklet, nf_buffer *out);
const char *canvas_write_png(nf_context *context, const nf_booklet *booklet, size_t page,
                             nf_buffer *out);

#endif
