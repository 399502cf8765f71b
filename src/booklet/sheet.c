/* Measuring sheets. draw_sheet.c draws them. */
#include "booklet/sheet.h"

#include <string.h>

#include "base/context.h"

#define GAP 24.0
#define SMALL_PAPER (10 * INCH) /* a height below which a page holds fewer boards */

static size_t puzzles_per_page(const nf_booklet *booklet) {
    if (booklet->per_page != AUTO)
        return booklet->per_page == UNSET ? 1 : (size_t)booklet->per_page;
    size_t count = booklet->puzzles.count;
    double height = nfi_paper_size(booklet).y;
    return count > 2 && height >= SMALL_PAPER ? 4 : count > 1 && height >= 7 * INCH ? 2 : 1;
}

/* Solutions are set small, but no smaller than can be read. */
static size_t solutions_per_page(const nf_booklet *booklet) {
    if (booklet->solutions_per_page > 0)
        return (size_t)booklet->solutions_per_page;
    bool small_paper = nfi_paper_size(booklet).y < SMALL_PAPER;
    if (booklet->largest > 16)
        return small_paper ? 1 : 2;
    if (booklet->largest > 9)
        return small_paper ? 2 : 6;
    return small_paper ? 4 : 12;
}

size_t nfi_count_sheets(const nf_booklet *booklet) {
    return pages_for(booklet->puzzles.count, puzzles_per_page(booklet)) +
           pages_for(booklet->solved.count, solutions_per_page(booklet));
}

/* Picks the page's boards, and the columns and rows that they stand in. */
static void fill_sheet(const nf_booklet *booklet, size_t index, struct sheet *sheet) {
    size_t per_page = puzzles_per_page(booklet);
    size_t puzzle_pages = pages_for(booklet->puzzles.count, per_page);
    sheet->solutions = index >= puzzle_pages;
    if (sheet->solutions) {
        index -= puzzle_pages;
        per_page = solutions_per_page(booklet);
    }
    const struct booklet_entries *list = sheet->solutions ? &booklet->solved : &booklet->puzzles;
    size_t left = list->count - index * per_page;
    sheet->entries = list->items + index * per_page;
    sheet->count = left < per_page ? left : per_page;
    size_t slots = booklet->fit ? sheet->count : per_page;
    sheet->columns = slots > 12 ? 4 : slots > 6 ? 3 : slots > 2 ? 2 : 1;
    sheet->rows = (int)pages_for(slots, (size_t)sheet->columns);
}

/* How to play the page's puzzles, unless the footer was set. */
static void write_sentence(const nf_booklet *booklet, struct sheet *sheet) {
    const char *symbols = sheet->entries[0]->puzzle.symbols;
    uint32_t rules = 0;
    for (size_t i = 0; i < sheet->count; i++) {
        rules |= sheet->entries[i]->puzzle.rules;
        symbols = symbols && !strcmp(sheet->entries[i]->puzzle.symbols, symbols) ? symbols : NULL;
    }
    sheet->font = font_of(booklet);
    sheet->sentence.text[0] = '\0';
    if (booklet->texts[FOOTER_TEXT][0] || sheet->solutions)
        nfi_join(&sheet->sentence, "", booklet->texts[FOOTER_TEXT]);
    else
        sheet->sentence = nfi_basic_rule(&booklet->words, symbols, rules & NF_RULE_JIGSAW);
}

nf_label nfi_footer_sentence(const struct sheet *sheet) {
    double baseline = sheet->size.y - sheet->margin - sheet->footer + 0.45 * FOOTER + 13;
    nf_label label =
        nfi_caption(sheet->sentence.text, (nf_point){sheet->margin, baseline}, FOOTER_FONT_SIZE);
    label.room = sheet->size.x - 2 * sheet->margin - PAGE_NUMBER_WIDTH;
    label.font = sheet->font;
    return label;
}

/* Makes room for the rules, once the page's width is known. A page that is cut to fit has a footer
 * only for clues, since cages, regions and diagonals are known at sight. */
static void measure_footer(const nf_booklet *booklet, struct sheet *sheet) {
    bool fit = booklet->fit;
    struct legend *legend = &sheet->legend;
    *legend = (struct legend){.size = sheet->entries[0]->puzzle.size,
                              .width = (sheet->size.x - 2 * sheet->margin) / FOOTER_FONT_SIZE,
                              .words = &booklet->words};
    sheet->note = sheet->footer = 0;
    for (size_t i = 0; i < sheet->count && !sheet->solutions; i++) {
        const nf_puzzle *puzzle = &sheet->entries[i]->puzzle;
        sheet->note = larger(sheet->note, nfi_note_height(puzzle));
        legend->size = legend->size == puzzle->size ? legend->size : 0;
        legend->rules |= nfi_rule_set(puzzle) & ~nfi_invisible_rules();
        if (puzzle->rules & NF_RULE_CLUES)
            legend->sample_cell = SAMPLE_CELL;
    }
    /* So many rules that they would crowd out the boards are set in smaller type. */
    double height = nfi_draw_legend(NULL, *legend);
    sheet->legend_font_size = FOOTER_FONT_SIZE;
    if (!fit && height * FOOTER_FONT_SIZE > sheet->size.y / 3)
        sheet->legend_font_size = sheet->size.y / 3 / height;
    double more = legend->rules ? height * sheet->legend_font_size - LEADING * FOOTER_FONT_SIZE : 0;
    write_sentence(booklet, sheet);
    sheet->sentence_lines = nfi_draw_paragraph(NULL, nfi_footer_sentence(sheet));
    more += larger(sheet->sentence_lines - 1, 0) * LEADING * FOOTER_FONT_SIZE;
    sheet->footer =
        fit && legend->sample_cell == 0 && !booklet->texts[FOOTER_TEXT][0] ? 0 : FOOTER + more;
}

void nfi_lay_out_sheet(const nf_booklet *booklet, size_t index, struct sheet *sheet) {
    fill_sheet(booklet, index, sheet);
    bool fit = booklet->fit;
    /* A picture of one puzzle needs no number, so it has a caption only if it has a level. */
    bool captions = !fit || booklet->puzzles.count > 1 || sheet->entries[0]->level[0];
    sheet->masthead = !fit || booklet->texts[TITLE][0] || sheet->solutions;
    sheet->margin = fit ? 12 : 42;
    sheet->font_size = sheet->columns > 2 ? 10 : sheet->columns == 2 ? 12.5 : 15;
    double caption = captions ? CAPTION_LEADING * sheet->font_size : 0;
    double top = sheet->margin + (sheet->masthead ? MASTHEAD : 0);
    nf_point gaps = {GAP * (sheet->columns - 1), 0.6 * GAP * (sheet->rows - 1)};

    sheet->size = nfi_paper_size(booklet);
    if (fit) {
        sheet->side = booklet->largest > 9 ? 180 + 20 * booklet->largest : 360;
        sheet->size.x = sheet->columns * sheet->side + gaps.x + 2 * sheet->margin;
    }
    measure_footer(booklet, sheet);
    double stretch = 1 + sheet->note, bottom = sheet->footer + sheet->margin;
    if (fit)
        sheet->size.y = top + sheet->rows * (caption + stretch * sheet->side) + gaps.y + bottom;

    /* This is the room for all the slots and the gaps between them. */
    nf_point room = {sheet->size.x - 2 * sheet->margin, sheet->size.y - top - bottom};
    if (!fit)
        sheet->side = smaller((room.x - gaps.x) / sheet->columns,
                              ((room.y - gaps.y) / sheet->rows - caption) / stretch);
    sheet->slot = (nf_point){sheet->side, caption + stretch * sheet->side};

    /* Spare room widens the gaps a little, and the rest goes round the outside. */
    nf_point spare = {room.x - sheet->columns * sheet->slot.x - gaps.x,
                      room.y - sheet->rows * sheet->slot.y - gaps.y};
    nf_point share = {spare.x / (sheet->columns + 1), spare.y / (sheet->rows + 2)};
    sheet->first = (nf_point){sheet->margin + share.x, top + share.y};
    sheet->gap = (nf_point){GAP + share.x, 0.6 * GAP + share.y};
    sheet->font_size = captions ? sheet->font_size : 0;
}

static const char *setting_for_books(const nf_booklet *booklet) {
    return booklet->large_print           ? "large print"
           : booklet->texts[SUBTITLE][0]  ? "a subtitle"
           : booklet->texts[AUTHOR][0]    ? "an author"
           : booklet->texts[COPYRIGHT][0] ? "a copyright notice"
                                          : NULL;
}

nf_status nfi_check_sheets(nf_context *context, nf_booklet *booklet) {
    if (setting_for_books(booklet))
        return nfi_fail(context, NF_ERROR_ARGUMENT, "only a book has %s",
                        setting_for_books(booklet));
    nfi_number_entries(booklet);
    /* A4 and letter have always taken any puzzles, however small that makes them. */
    nf_point paper = nfi_paper_size(booklet);
    bool roomy = paper.x >= 8.25 * INCH && paper.y >= 11 * INCH;
    for (size_t page = 0; page < nfi_count_sheets(booklet); page++) {
        struct sheet sheet;
        nfi_lay_out_sheet(booklet, page, &sheet);
        if (roomy && !(sheet.solutions && booklet->solutions_per_page > 0))
            continue;
        double digit = sheet.side * (sheet.solutions ? BARE_DIGIT_SIZE : DIGIT_SIZE);
        for (size_t i = 0; i < sheet.count; i++)
            if (digit / sheet.entries[i]->puzzle.size < LEAST_TYPE)
                return nfi_fail(context, NF_ERROR_ARGUMENT,
                                "%s %zu would be too small to read; choose fewer a page, or larger "
                                "paper",
                                sheet.solutions ? "solution" : "puzzle", sheet.entries[i]->number);
    }
    return NF_OK;
}
