/* A page of a booklet that is no book, in points.
 *
 *     Title                        the masthead, over a thick rule and a thin one
 *     ═════════════════════
 *     No. 1  EASY  No. 2  HARD     a caption over each board
 *     ┌────────┐   ┌────────┐
 *     └────────┘   └────────┘
 *     ─────────────────────
 *     Fill the grid...    1        the footer: the rules, and the page's number
 */
#ifndef NINEFOLD_BOOKLET_SHEET_H
#define NINEFOLD_BOOKLET_SHEET_H

#include "booklet/booklet.h"

#define MASTHEAD 56.0
#define FOOTER 34.0 /* with room for the rule of Sudoku, and one line more */
#define FOOTER_FONT_SIZE 8.5
#define PAGE_NUMBER_WIDTH 28.0
#define CAPTION_LEADING 1.6 /* a caption's height, by the size of its font */

struct sheet {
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

    /* The footer: its first sentence, the rules that the page's boards draw, and its height. */
    struct phrase sentence;
    const char *font;
    int sentence_lines;
    struct legend legend;
    double legend_font_size;
    double footer;
};

size_t nfi_count_sheets(const nf_booklet *booklet);

/* Numbers the puzzles, and refuses settings that sheets cannot meet. */
nf_status nfi_check_sheets(nf_context *context, nf_booklet *booklet);

/* Decides what stands where on a page that the booklet has. */
void nfi_lay_out_sheet(const nf_booklet *booklet, size_t index, struct sheet *sheet);

/* The footer's first sentence, in its place. */
nf_label nfi_footer_sentence(const struct sheet *sheet);

nf_status nfi_draw_sheet(nf_context *context, const struct pen *pen, const nf_booklet *booklet,
                         size_t index);

#endif
