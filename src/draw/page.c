/* Measuring pages. typeset.c draws them. */
#include "draw/page.h"

#define GUTTER 24.0

static size_t pages_for(size_t boards, size_t per_page) {
    return (boards + per_page - 1) / per_page;
}

/* Solutions are set small, but no smaller than can be read. */
static size_t solutions_per_page(const nf_booklet *booklet) {
    if (booklet->largest > 16)
        return 2;
    return booklet->largest > 9 ? 6 : 12;
}

size_t nf_booklet_page_count(const nf_booklet *booklet) {
    if (!booklet)
        return 0;
    return pages_for(booklet->puzzles.count, (size_t)booklet->per_page) +
           pages_for(booklet->solved.count, solutions_per_page(booklet));
}

/* Picks the page's boards, and the columns and rows that they stand in. */
static void fill_page(const nf_booklet *booklet, size_t index, struct page *page) {
    size_t per_page = (size_t)booklet->per_page;
    size_t puzzle_pages = pages_for(booklet->puzzles.count, per_page);
    page->solutions = index >= puzzle_pages;
    if (page->solutions) {
        index -= puzzle_pages;
        per_page = solutions_per_page(booklet);
    }
    const struct booklet_entries *list = page->solutions ? &booklet->solved : &booklet->puzzles;
    size_t left = list->count - index * per_page;
    page->entries = list->items + index * per_page;
    page->count = left < per_page ? left : per_page;
    size_t slots = booklet->paper == NF_PAPER_FIT ? page->count : per_page;
    page->columns = slots > 6 ? 3 : slots > 2 ? 2 : 1;
    page->rows = (int)pages_for(slots, (size_t)page->columns);
}

/* Makes room for the rules, once the page's width is known. A page that is cut to fit has a footer
 * only for clues, since cages, regions and diagonals are known at sight. */
static void measure_rules(struct page *page, bool fit) {
    bool clues = false;
    struct legend *legend = &page->legend;
    *legend = (struct legend){.size = page->entries[0]->puzzle.size,
                              .width = (page->size.x - 2 * page->margin) / FOOTER_FONT_SIZE};
    page->note = 0;
    for (size_t i = 0; i < page->count; i++) {
        const nf_puzzle *puzzle = &page->entries[i]->puzzle;
        double note = nfi_note_height(puzzle);
        page->note = note > page->note ? note : page->note;
        if (page->solutions)
            continue;
        legend->size = legend->size == puzzle->size ? legend->size : 0;
        legend->rules |= nfi_rule_set(puzzle) & ~nfi_invisible_rules();
        clues |= (puzzle->rules & NF_RULE_CLUES) != 0;
    }
    /* So many rules that they would crowd out the boards are set in smaller type. */
    double height = nfi_draw_legend(NULL, *legend);
    page->legend_font_size = FOOTER_FONT_SIZE;
    if (!fit && height * FOOTER_FONT_SIZE > page->size.y / 3)
        page->legend_font_size = page->size.y / 3 / height;
    double more = legend->rules ? height * page->legend_font_size - LEADING * FOOTER_FONT_SIZE : 0;
    page->footer = fit && !clues ? 0 : FOOTER + more;
}

void nfi_lay_out_page(const nf_booklet *booklet, size_t index, struct page *page) {
    fill_page(booklet, index, page);
    bool fit = booklet->paper == NF_PAPER_FIT;
    /* A picture of one puzzle needs no number, so it has a caption only if it has a level. */
    bool captions = !fit || booklet->puzzles.count > 1 || page->entries[0]->level[0];
    page->masthead = !fit || booklet->title[0] || page->solutions;
    page->margin = fit ? 12 : 42;
    page->font_size = page->columns == 3 ? 10 : page->columns == 2 ? 12.5 : 15;
    double caption = captions ? CAPTION_LEADING * page->font_size : 0;
    double top = page->margin + (page->masthead ? MASTHEAD : 0);
    nf_point gutters = {GUTTER * (page->columns - 1), 0.6 * GUTTER * (page->rows - 1)};

    page->size = booklet->paper == NF_PAPER_A4 ? (nf_point){595.276, 841.89} : (nf_point){612, 792};
    if (fit) {
        page->side = booklet->largest > 9 ? 180 + 20 * booklet->largest : 360;
        page->size.x = page->columns * page->side + gutters.x + 2 * page->margin;
    }
    measure_rules(page, fit);
    double stretch = 1 + page->note, bottom = page->footer + page->margin;
    if (fit)
        page->size.y = top + page->rows * (caption + stretch * page->side) + gutters.y + bottom;

    /* This is the room for all the slots and the gaps between them. */
    nf_point room = {page->size.x - 2 * page->margin, page->size.y - top - bottom};
    if (!fit)
        page->side = smaller((room.x - gutters.x) / page->columns,
                             ((room.y - gutters.y) / page->rows - caption) / stretch);
    page->slot = (nf_point){page->side, caption + stretch * page->side};

    /* Spare room widens the gaps a little, and the rest goes round the outside. */
    nf_point spare = {room.x - page->columns * page->slot.x - gutters.x,
                      room.y - page->rows * page->slot.y - gutters.y};
    nf_point share = {spare.x / (page->columns + 1), spare.y / (page->rows + 2)};
    page->first = (nf_point){page->margin + share.x, top + share.y};
    page->gap = (nf_point){GUTTER + share.x, 0.6 * GUTTER + share.y};
    page->font_size = captions ? page->font_size : 0;
}

nf_point nf_booklet_page_size(const nf_booklet *booklet, size_t index) {
    struct page page = {0};
    if (index < nf_booklet_page_count(booklet))
        nfi_lay_out_page(booklet, index, &page);
    return page.size;
}
