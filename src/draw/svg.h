/* A canvas that writes SVG. */
#ifndef NINEFOLD_DRAW_SVG_H
#define NINEFOLD_DRAW_SVG_H

#include "ninefold.h"

/* Open the element, draw on the canvas, and close it. `unit` follows its width and its height. */
void nfi_open_svg(nf_buffer *out, nf_point corner, nf_point size, const char *unit);
nf_canvas nfi_svg_canvas(nf_buffer *out);
nf_status nfi_close_svg(nf_context *context, nf_buffer *out);

#endif
