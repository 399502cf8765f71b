/* A book, in points. Pages count from 0, so the even ones are on the right.
 *
 *     Classic · Easy     Title ║ Killer · Hard          a running head; a chapter's heading
 *     ──────────────────────── ║ ━━━━━━━━━━━━━━━━━━━━━━
 *     No. 8    Solution on ... ║ No. 9   Solution on ...
 *     ┌──────────────────────┐ ║ ┌────────────────────┐
 *     └──────────────────────┘ ║ └────────────────────┘
 *     Anti-king: cells that... ║                        a note of rules that no grid shows
 *     12       Footer          ║        Footer       13
 *
 * The title page and its back come first, then the contents, the rules, the chapters and the
 * solutions. */
#ifndef NINEFOLD_BOOKLET_BOOK_H
#define NINEFOLD_BOOKLET_BOOK_H

#include "booklet/booklet.h"

#define LARGE_TYPE 16.0 /* the least that is sold as large print */

enum { CONTENTS_PAGE = 2 };

/* Pages that have the same layout: a chapter, or a run of solutions. */
struct section {
    struct booklet_entry *const *entries;
    size_t count;
    bool solutions;
    size_t first_page;
    double head; /* the height above its boards */
    int per_page, columns, rows;
    double side; /* of a board */
    double note; /* the height below a board */
};

struct book {
    nf_point size;
    double inside, outside, top; /* margins; the bottom one equals the top one */
    double width, height;        /* within the margins */
    double text_size, small_size, heading_size;
    double head, foot; /* the height that the running head takes, and the footer */
    bool one_kind;     /* whether every puzzle is a classic 9x9 */
    size_t rules_page, front_pages, page_count;
    size_t chapter_count, section_count;
    struct section sections[]; /* the chapters come first */
};

/* The top left corner within a page's margins. */
static inline nf_point corner_of(const struct book *book, size_t page) {
    return (nf_point){page % 2 ? book->outside : book->inside, book->top};
}

static inline double caption_height(const struct book *book) {
    return 1.55 * book->text_size;
}

/* ---- book.c --------------------------------------------------------------------------------- */

nf_status nfi_lay_out_book(nf_context *context, nf_booklet *booklet);

/* ---- chapters.c ----------------------------------------------------------------------------- */

/* Sorts the puzzles by kind, in the order in which the kinds came, and then by level. */
void nfi_sort_into_chapters(nf_booklet *booklet);
bool nfi_share_chapter(const struct booklet_entry *one, const struct booklet_entry *other);

/* Whether a puzzle has too many rules for a chapter's title to name them. */
bool nfi_has_mixed_rules(const nf_puzzle *puzzle);

struct phrase nfi_section_title(const nf_booklet *booklet, const struct section *section);

/* ---- draw_book.c. With no pen, those that return a height only measure. ---------------------- */

struct phrase nfi_book_title(const nf_booklet *booklet);

/* Draws a heading in place of the running head, and returns the height that it takes. */
double nfi_draw_heading(const struct pen *pen, const struct book *book, size_t page,
                        const char *text);

double nfi_draw_foot(const struct pen *pen, const nf_booklet *booklet, size_t page);

/* Draws what a puzzle's grid and its chapter's title do not tell, from a corner down. */
double nfi_draw_puzzle_note(const struct pen *pen, const nf_booklet *booklet,
                            const nf_puzzle *puzzle, nf_point corner, double width);

/* The width of the caption of a section's last board, which is the widest. */
double nfi_caption_width(const nf_booklet *booklet, const struct section *section);

nf_status nfi_draw_book_page(nf_context *context, struct pen pen, const nf_booklet *booklet,
                             size_t page);

/* ---- front_matter.c ------------------------------------------------------------------------- */

/* Counts the pages before the first chapter, or says what does not fit on them. */
nf_status nfi_lay_out_front_matter(nf_context *context, const nf_booklet *booklet);

nf_status nfi_draw_front_matter(nf_context *context, const struct pen *pen,
                                const nf_booklet *booklet, size_t page);

#endif
