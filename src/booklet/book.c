/* Laying a book out: its margins, its type, and how many boards each page holds. */
#include "booklet/book.h"

#include <stdlib.h>

#include "base/bits.h"
#include "base/context.h"
#include "draw/clues.h"

/* Cells, in points: the least that can be written in at all, and in comfort. Clues and their pencil
 * marks take more. */
#define LEAST_CELL 12.0
#define GOOD_CELL 24.5
#define GOOD_CELL_WITH_CLUES 30.0
#define GOOD_SOLUTION_TYPE 11.0

/* Amazon KDP's least inside margin, in inches, for a book of up to so many pages. */
static const struct {
    size_t pages;
    double inches;
} GUTTERS[] = {{150, 0.375}, {300, 0.5}, {500, 0.625}, {700, 0.75}, {SIZE_MAX, 0.875}};

/* Margins are wider than KDP's least, which is a quarter of an inch at the three cut edges, since a
 * hand has to write near them. Beyond letter size, everything grows with the page. */
static void choose_margins_and_type(const nf_booklet *booklet, double gutter) {
    struct book *book = booklet->book;
    nf_point size = book->size = nfi_paper_size(booklet);
    double scale = larger(1, smaller(size.x / (8.5 * INCH), size.y / (11 * INCH)));
    double spare = scale * (size.x < 5 * INCH ? 0.125 : size.x < 7 * INCH ? 0.25 : 0.375) * INCH;
    book->inside = gutter * INCH + spare;
    book->outside = book->top = 0.25 * INCH + spare;
    book->width = size.x - book->inside - book->outside;
    book->height = size.y - 2 * book->top;

    book->text_size = scale * (booklet->large_print ? LARGE_TYPE : size.x < 7 * INCH ? 11 : 12);
    book->small_size = book->text_size - (booklet->large_print ? 0 : 2 * scale);
    book->heading_size = (booklet->large_print ? 1.6 : 1.9) * book->text_size;
    book->head = book->heading_size + 1.3 * book->text_size;
    book->foot = nfi_draw_foot(NULL, booklet, 0);
}

/* ---- Boards on a page ----------------------------------------------------------------------- */

/* The sides that a section's boards should have in comfort, and must have at the least. */
struct sides {
    double good, least;
};

static double least_digit(const nf_booklet *booklet) {
    return booklet->large_print ? LARGE_TYPE : LEAST_TYPE;
}

static nf_status measure_puzzles(nf_context *context, const nf_booklet *booklet,
                                 const struct section *chapter, struct sides *sides) {
    double least_cell = larger(LEAST_CELL, least_digit(booklet) / BARE_DIGIT_SIZE);
    *sides = (struct sides){0, 0};
    for (size_t i = 0; i < chapter->count; i++) {
        const nf_puzzle *puzzle = &chapter->entries[i]->puzzle;
        struct scene scene;
        TRY(nfi_heed_cancel(context));
        TRY(nfi_build_scene(context, &(nf_view){.puzzle = puzzle}, &scene));
        double cells = puzzle->size + 2 * nfi_clue_margin(puzzle);
        double legible = LEAST_TYPE / nfi_smallest_type(&scene);
        double good = cells * (puzzle->clue_count ? GOOD_CELL_WITH_CLUES : GOOD_CELL);
        sides->good = larger(sides->good, larger(good, legible) * (booklet->large_print ? 2 : 1));
        sides->least = larger(sides->least, larger(cells * least_cell, legible / MOST_ENLARGEMENT));
    }
    return NF_OK;
}

/* Stands so many boards in the columns that make them largest, and returns their side; or 0 if
 * their captions do not fit. */
static double arrange(const nf_booklet *booklet, struct section *section, int per_page) {
    const struct book *book = booklet->book;
    double gap = 1.5 * book->text_size, caption = nfi_caption_width(booklet, section);
    section->per_page = per_page;
    section->side = 0;
    for (int columns = 1; columns <= per_page; columns++) {
        int rows = (per_page + columns - 1) / columns;
        double height = (book->height - section->head - book->foot + 0.7 * gap) / rows - 0.7 * gap;
        double side = smaller((book->width + gap) / columns - gap, height - caption_height(book));
        /* A note is as wide as its board, so each makes the other smaller. */
        double note = 0;
        for (size_t i = 0; !section->solutions && i < section->count && side >= caption;) {
            double needed = nfi_draw_puzzle_note(NULL, booklet, &section->entries[i]->puzzle,
                                                 (nf_point){0, 0}, side);
            i = needed > note ? 0 : i + 1;
            note = larger(note, needed);
            side = smaller(side, height - caption_height(book) - note);
        }
        if (side >= caption && side > section->side)
            section->columns = columns, section->rows = rows, section->side = side,
            section->note = note;
    }
    return section->side;
}

/* Takes the count that was asked for, or the next lower that can be read. If none was asked for, it
 * takes the highest that is comfortable. */
static bool choose_count(const nf_booklet *booklet, struct section *section, struct sides sides) {
    static const int COUNTS[] = {12, 9, 6, 4, 2, 1};
    int asked = section->solutions ? booklet->solutions_per_page : booklet->per_page;
    if (asked > 0 && arrange(booklet, section, asked) >= sides.least)
        return true;
    int most = asked > 0 ? asked : section->solutions ? 12 : 6;
    for (size_t i = 0; i < LENGTH(COUNTS); i++) {
        /* A whole page for each solution is a high price for the last point of type. */
        double good = section->solutions && COUNTS[i] == 2 ? 0.85 * sides.good : sides.good;
        double wanted = asked > 0 || COUNTS[i] == 1 ? sides.least : larger(good, sides.least);
        if (COUNTS[i] <= most && arrange(booklet, section, COUNTS[i]) >= wanted)
            return true;
    }
    return false;
}

static nf_status refuse_section(nf_context *context, const nf_booklet *booklet,
                                const struct section *section) {
    return nfi_fail(context, NF_ERROR_ARGUMENT,
                    "the paper is too small for '%.200s': even alone on a page, a grid with its "
                    "caption and clues could not be read%s",
                    nfi_section_title(booklet, section).text,
                    booklet->large_print ? " as large print" : "");
}

static struct section *add_section(const nf_booklet *booklet, struct booklet_entry *const *entries,
                                   size_t count, bool solutions) {
    struct book *book = booklet->book;
    struct section *section = &book->sections[book->section_count++];
    *section = (struct section){entries, count, .solutions = solutions};
    section->head = nfi_draw_heading(NULL, book, 0, nfi_section_title(booklet, section).text);
    return section;
}

static nf_status add_chapters(nf_context *context, const nf_booklet *booklet) {
    struct booklet_entry *const *at = booklet->puzzles.items, *const *end =
                                                                  at + booklet->puzzles.count;
    while (at < end) {
        size_t count = 1;
        while (at + count < end && nfi_share_chapter(*at, at[count]))
            count++;
        struct section *chapter = add_section(booklet, at, count, false);
        struct sides sides;
        TRY(measure_puzzles(context, booklet, chapter, &sides));
        if (!choose_count(booklet, chapter, sides))
            return refuse_section(context, booklet, chapter);
        at += count;
    }
    booklet->book->chapter_count = booklet->book->section_count;
    return NF_OK;
}

/* Solutions run on from one chapter to the next, unless their size calls for another count. Small
 * grids take the count of a 9x9, so that they can share its pages. */
static nf_status add_solutions(nf_context *context, const nf_booklet *booklet) {
    struct booklet_entry *const *at = booklet->solved.items, *const *end =
                                                                 at + booklet->solved.count;
    for (struct section *last = NULL; at < end;) {
        int size = (*at)->puzzle.size;
        size_t count = 1;
        while (at + count < end && at[count]->puzzle.size == size)
            count++;
        struct section *run = add_section(booklet, at, count, true);
        double good = larger(GOOD_SOLUTION_TYPE, least_digit(booklet)) * larger(size, CLASSIC_SIZE);
        struct sides sides = {good / BARE_DIGIT_SIZE,
                              least_digit(booklet) * size / BARE_DIGIT_SIZE};
        if (!choose_count(booklet, run, sides))
            return refuse_section(context, booklet, run);
        if (last && last->per_page == run->per_page) {
            last->count += count;
            booklet->book->section_count--;
        } else {
            last = run;
        }
        at += count;
    }
    return NF_OK;
}

/* ---- The whole ------------------------------------------------------------------------------ */

/* The first chapter and the solutions start on the right, and the last page is on the left. */
static void number_pages(struct book *book) {
    size_t page = book->front_pages;
    for (size_t i = 0; i < book->section_count; i++) {
        struct section *section = &book->sections[i];
        page += i == 0 || i == book->chapter_count ? page % 2 : 0;
        section->first_page = page;
        for (size_t k = 0; section->solutions && k < section->count; k++)
            section->entries[k]->solution_page = page + k / (size_t)section->per_page;
        page += pages_for(section->count, (size_t)section->per_page);
    }
    book->page_count = page + page % 2;
}

nf_status nfi_lay_out_book(nf_context *context, nf_booklet *booklet) {
    if (booklet->fit)
        return nfi_fail(context, NF_ERROR_ARGUMENT,
                        "a book needs a size of paper, such as 6x9, and cannot be cut to fit");
    size_t count = booklet->puzzles.count;
    free(booklet->book);
    struct book *book = booklet->book = malloc(sizeof *book + 2 * count * sizeof *book->sections);
    if (!book)
        return nfi_out_of_memory(context);
    nfi_sort_into_chapters(booklet);
    nfi_number_entries(booklet);
    const struct booklet_entry *last = booklet->puzzles.items[count - 1];
    bool one_kind = last->kind_rank == 0 && !last->rules && last->puzzle.size == CLASSIC_SIZE;

    /* The gutter depends on the count of pages, which a wider gutter may raise. */
    for (size_t i = 0; i == 0 || book->page_count > GUTTERS[i - 1].pages; i++) {
        *book = (struct book){.one_kind = one_kind};
        choose_margins_and_type(booklet, GUTTERS[i].inches);
        TRY(add_chapters(context, booklet));
        TRY(add_solutions(context, booklet));
        TRY(nfi_lay_out_front_matter(context, booklet));
        number_pages(book);
    }
    return NF_OK;
}
