/* A booklet's page, in points.
 *
 *     Title                        the masthead, over a thick rule and a thin one
 *     ═════════════════════
 *     No. 1  EASY  No. 2  HARD     a caption over each board
 *     ┌────────┐   ┌────────┐
 *     └────────┘   └────────┘
 *     ─────────────────────
 *     Fill the grid...    1        the footer: the rules, and the page's number
 */
#ifndef NINEFOLD_DRAW_PAGE_H
#define NINEFOLD_DRAW_PAGE_H

#include "draw/booklet.h"
#include "draw/legend.h"

#define MASTHEAD 56.0
#define FOOTER 34.0 /* with room for the rule of Sudoku, and one line more */
#define FOOTER_FONT_SIZE 8.5
#define CAPTION_LEADING 1.6 /* a caption's height, by the size of its font */

struct page {
    struct booklet_entry *const *entries;
    size_t count;
    bool solutions;
    bool masthead;
    int columns, rows;
    nf_point size;
    double margin;
    double side;      /* of a board */
    double font_size; /* of a caption */
    nf_point slot;    /* a board with its caption and its note */
    nf_point first;   /* the first slot's corner */
    nf_point gap;
    double note; /* the height of a board's note, by its side */

    /* The rules that the page's boards draw, which the footer puts into words; and its height. */
    struct legend legend;
    double legend_font_size;
    double footer;
};

/* Decides what stands where on a page that the booklet has. */
void nfi_lay_out_page(const nf_booklet *booklet, size_t index, struct page *page);

#endif
