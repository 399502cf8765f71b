/* Fitting text to a width. The canvas chooses the font, so widths are estimates, which err on the
 * wide side. A label's `room` lets a canvas that can measure put the rest right. */
#ifndef NINEFOLD_DRAW_TEXT_H
#define NINEFOLD_DRAW_TEXT_H

#include "draw/pen.h"

/* The distance between lines of text, by the size of their font. */
#define LEADING 1.25

/* A label in the face of titles and notes, whose baseline starts at a point. */
static inline nf_label nfi_caption(const char *text, nf_point at, double size) {
    return (nf_label){.role = NF_ROLE_CAPTION, .text = text, .at = at, .size = size, .serif = true};
}

/* As a label's font, this has its paragraph measured as Times and not as the widest face. */
#define TIMES "Times"

/* The width of a text, by the size of its font. */
double nfi_text_width(const char *text, bool bold);

/* Draws a label within its room: in smaller type, down to `least_size`, and then cut short. */
void nfi_draw_fitted(const struct pen *pen, nf_label label, double least_size);

/* Breaks a label into lines at its newlines and wherever its room ends, and returns how many. With
 * no pen, it only counts. */
int nfi_draw_paragraph(const struct pen *pen, nf_label label);

/* Whether it would do so without breaking a word. */
bool nfi_words_fit(nf_label label);

#endif
