/* Measuring pages. typeset.c draws them. */
#include "draw/page.h"

#include <string.h>

#define GUTTER 24.0

enum { CHARACTERS_A_LINE = 125 }; /* of the footer */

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

/* The share of a board's side to leave beneath it. */
static double note_share(const struct page *page) {
    for (size_t i = 0; i < page->count; i++)
        if (nfi_count_invisible_rules(&page->entries[i]->puzzle))
            return NOTE_SHARE;
    return 0;
}

static bool any_has_rule(const struct page *page, const struct rule *rule) {
    for (size_t i = 0; i < page->count; i++)
        if (nfi_has_rule(&page->entries[i]->puzzle, rule))
            return true;
    return false;
}

/* Puts into words the rules that are drawn on the page's boards, as many to a line as fit. A rule
 * that cannot be drawn is stated below its own board instead. */
static void fill_footer(struct page *page) {
    int count = 0;
    for (const struct rule *const *rule = nfi_rules; *rule && !page->solutions; rule++) {
        if ((*rule)->invisible || !any_has_rule(page, *rule))
            continue;
        struct rule_statement statement = nfi_state_rule(*rule);
        size_t used = count ? strlen(page->rule_lines[count - 1]) : 0;
        if (count == 0 || used + strlen(statement.text) >= CHARACTERS_A_LINE)
            count++, used = 0;
        else
            page->rule_lines[count - 1][used++] = ' ';
        memcpy(page->rule_lines[count - 1] + used, statement.text, strlen(statement.text) + 1);
    }
    page->rule_line_count = count;
    page->footer = FOOTER + (count > 1 ? count - 1 : 0) * FOOTER_LEADING;
}

void nfi_lay_out_page(const nf_booklet *booklet, size_t index, struct page *page) {
    fill_page(booklet, index, page);
    fill_footer(page);
    bool fit = booklet->paper == NF_PAPER_FIT;
    /* A picture of one puzzle needs no number, so it has a caption only if it has a level. */
    bool captions = !fit || booklet->puzzles.count > 1 || page->entries[0]->level[0];
    page->masthead = !fit || booklet->title[0] || page->solutions;
    page->margin = fit ? 12 : 42;
    page->font_size = page->columns == 3 ? 10 : page->columns == 2 ? 12.5 : 15;
    double caption = captions ? CAPTION_LEADING * page->font_size : 0,
           stretch = 1 + note_share(page);
    double top = page->margin + (page->masthead ? MASTHEAD : 0);
    nf_point gutters = {GUTTER * (page->columns - 1), 0.6 * GUTTER * (page->rows - 1)};

    nf_point room; /* for all the slots and the gaps between them */
    if (fit) {
        page->side = booklet->largest > 9 ? 180 + 20 * booklet->largest : 360;
        room = (nf_point){page->columns * page->side + gutters.x,
                          page->rows * (caption + stretch * page->side) + gutters.y};
        page->size = (nf_point){room.x + 2 * page->margin, top + room.y + page->margin};
    } else {
        page->size =
            booklet->paper == NF_PAPER_A4 ? (nf_point){595.276, 841.89} : (nf_point){612, 792};
        room = (nf_point){page->size.x - 2 * page->margin,
                          page->size.y - top - page->margin - page->footer};
        page->side = smaller((room.x - gutters.x) / page->columns,
                             ((room.y - gutters.y) / page->rows - caption) / stretch);
    }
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
