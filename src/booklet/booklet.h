/* The inside of a booklet. It is printed as loose sheets (sheet.h), or as a book (book.h). */
#ifndef NINEFOLD_BOOKLET_BOOKLET_H
#define NINEFOLD_BOOKLET_BOOKLET_H

#include "draw/legend.h"

#define INCH 72.0

/* The smallest type that Amazon KDP takes, in points. No solution is set in less. */
#define LEAST_TYPE 7.0

enum { MAX_LEVEL = 100 }; /* bytes, which is more than a page has room for */

/* Values of a count that the caller has not chosen. */
enum { UNSET = 0, AUTO = -1 };

enum booklet_text { TITLE, SUBTITLE, AUTHOR, COPYRIGHT, FOOTER_TEXT, FONT, TEXT_COUNT };

struct booklet_entry {
    size_t index;  /* in the order of adding */
    size_t number; /* as printed */
    char level[MAX_LEVEL];
    bool solved;
    uint8_t solution[NF_MAX_CELLS];

    /* Only a book uses these. Chapters are sorted by the two ranks. */
    uint64_t rules; /* as in a legend; every bit is set if they are too many to name */
    size_t kind_rank, level_rank;
    size_t solution_page;

    nf_puzzle puzzle;
};

struct booklet_entries {
    struct booklet_entry **items;
    size_t count;
};

struct nf_booklet {
    bool is_book, large_print, hides_solutions;
    bool fit;       /* each page is cut to fit what is on it */
    nf_point paper; /* zeros until one is chosen */
    int per_page, solutions_per_page;
    int first_number;
    char texts[TEXT_COUNT][MAX_WORDS + 1];
    bool title_was_cut;
    struct words words;
    bool has_words, has_language; /* whether each was set */

    int largest; /* the size of the largest grid */
    struct booklet_entries puzzles;
    struct booklet_entries solved; /* those of `puzzles` whose solutions are printed */

    /* Once a setting has come as text, there are pages only from a layout until the next change. */
    bool needs_layout, laid_out;
    struct book *book;
};

static inline const char *font_of(const nf_booklet *booklet) {
    return booklet->texts[FONT][0] ? booklet->texts[FONT] : TIMES;
}

static inline size_t pages_for(size_t boards, size_t per_page) {
    return (boards + per_page - 1) / per_page;
}

/* The page's size, unless it is cut to fit. */
nf_point nfi_paper_size(const nf_booklet *booklet);

/* Sets the paper from a name, such as "a5", or a size, such as "6x9". */
nf_status nfi_set_paper(nf_context *context, nf_booklet *booklet, const char *text, size_t length);

/* Lists the solutions that are printed, and numbers the puzzles in their present order. */
void nfi_number_entries(nf_booklet *booklet);

/* Draws a solution in black, in a square of one unit. Clues that would be too small to read there
 * are left out, and the digits take their room. */
nf_status nfi_draw_solution(nf_context *context, const struct pen *pen,
                            const struct booklet_entry *entry);

/* Appends a line for each thing that a reader or a printer would object to, once there are pages.
 */
nf_status nfi_warn_of_booklet(nf_context *context, nf_booklet *booklet, nf_buffer *out);

#endif
