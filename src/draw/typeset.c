/* Drawing a page: its masthead, captions, boards and footer. */
#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "base/context.h"
#include "draw/page.h"

#define TITLE_SIZE 32.0

enum { MAX_KIND = 200 }; /* bytes, which is more than a caption has room for */

/* Estimates a character's width, as a share of the font size. The canvas chooses the font, so this
 * errs on the wide side of the common bold faces. */
static double advance(uint32_t code_point) {
    if (code_point >= 0x80)
        return code_point < 0x370 ? 0.8 : code_point < 0x1100 ? 0.9 : 1.1;
    if (strchr(" !',.:;I`fijlt|", (int)code_point))
        return 0.45;
    if (strchr("%@MWmw", (int)code_point))
        return 1.13;
    return code_point >= 'a' || (code_point >= '0' && code_point <= '9') ? 0.72 : 0.9;
}

/* Draws a label no wider than `room`: in smaller type, and if that is not enough, cut short. */
static void draw_fitted(const struct pen *pen, nf_label label, double room) {
    static const char ELLIPSIS[] = "…";
    char text[MAX_TITLE + sizeof ELLIPSIS];
    size_t length = strlen(label.text), kept = 0;
    double most = room / (0.45 * label.size), width = 0;
    while (kept < length && width + 2 < most) {
        uint32_t code_point = 0;
        kept += nfi_decode_utf8(label.text + kept, length - kept, &code_point);
        width += advance(code_point);
    }
    snprintf(text, sizeof text, "%.*s%s", (int)kept, label.text, kept < length ? ELLIPSIS : "");
    if (!kept)
        return;
    label.text = text;
    label.size = smaller(label.size, room / (width + (kept < length)));
    nfi_label(pen, label);
}

static void draw_masthead(const struct pen *pen, const struct page *page, const char *title) {
    double left = page->margin, right = page->size.x - page->margin;
    double baseline = page->margin + 0.72 * TITLE_SIZE, rule = baseline + 11;
    nf_label label = {.role = NF_ROLE_CAPTION, .at = {left, baseline}, .serif = true};
    double aside = page->solutions && title[0] ? 90 : 0;
    if (aside > 0) {
        nf_label section = label;
        section.text = "Solutions", section.at.x = right, section.anchor = 1, section.size = 15;
        nfi_label(pen, section);
    }
    label.text = title[0] ? title : page->solutions ? "Solutions" : "Sudoku";
    label.size = TITLE_SIZE;
    label.bold = true;
    draw_fitted(pen, label, right - left - aside);
    nfi_line(pen, NF_ROLE_CAPTION, (nf_point){left, rule}, (nf_point){right, rule}, 2.5);
    nfi_line(pen, NF_ROLE_CAPTION, (nf_point){left, rule + 4}, (nf_point){right, rule + 4}, 0.6);
}

/* Writes what kind of puzzle it is, such as "Jigsaw, killer", by the rules that its board shows. */
static size_t write_kind(const nf_puzzle *puzzle, char text[MAX_KIND]) {
    enum { LONGEST_LIST = 64 };
    text[0] = '\0';
    FOR_EACH_RULE_OF (puzzle, rule) {
        size_t used = strlen(text);
        if (!(*rule)->invisible)
            snprintf(text + used, MAX_KIND - used, "%s%s", used ? ", " : "", title_of(*rule));
    }
    /* A longer list would be too small to read, and the foot of the page names every rule. */
    if (strlen(text) > LONGEST_LIST)
        snprintf(text, MAX_KIND, "mixed rules");
    return strlen(text);
}

static void capitalize(char *text) {
    if (text[0] >= 'a' && text[0] <= 'z')
        text[0] += 'A' - 'a';
}

/* The number at the left, and the kind and the level at the right. */
static void draw_caption(const struct pen *pen, const struct page *page,
                         const struct booklet_entry *entry, nf_point corner) {
    char text[MAX_KIND + sizeof " · " + MAX_LEVEL];
    nf_label label = {.role = NF_ROLE_CAPTION,
                      .text = text,
                      .at = {corner.x, corner.y + page->font_size},
                      .size = page->font_size,
                      .bold = true,
                      .serif = true};
    int number_length = snprintf(text, sizeof text, "No. %zu", entry->number);
    nfi_label(pen, label);

    char *level = text + write_kind(&entry->puzzle, text);
    if (text[0] && entry->level[0])
        level += snprintf(level, sizeof " · ", " · ");
    memcpy(level, entry->level, sizeof entry->level);
    capitalize(text);
    capitalize(level);
    label.at.x += page->side;
    label.anchor = 1;
    label.bold = false;
    label.size *= 0.8;
    draw_fitted(pen, label, page->side - 0.6 * number_length * page->font_size);
}

/* How to play the page's puzzles. */
static void draw_rules(const struct pen *pen, const struct page *page, nf_label label) {
    const nf_puzzle *first = &page->entries[0]->puzzle;
    uint32_t rules = 0;
    bool alike = true;
    for (size_t i = 0; i < page->count; i++) {
        rules |= page->entries[i]->puzzle.rules;
        alike &= strcmp(page->entries[i]->puzzle.symbols, first->symbols) == 0;
    }
    char values[2 * NF_MAX_SIZE + 16] = "every symbol", text[256];
    if (alike && first->size <= 9 && strncmp(first->symbols, "123456789", (size_t)first->size) == 0)
        snprintf(values, sizeof values, "each digit from 1 to %d", first->size);
    else if (alike)
        snprintf(values, sizeof values, "each of %s", first->symbols);
    snprintf(text, sizeof text, "Fill the grid so that every row, column and %s holds %s once.",
             rules & NF_RULE_JIGSAW ? "outlined region" : "box", values);
    label.text = text;
    nfi_label(pen, label);
    struct pen legend =
        nfi_inner_pen(pen, (nf_point){label.at.x, label.at.y + (LEADING - 1) * label.size},
                      page->legend_font_size);
    nfi_draw_legend(&legend, page->legend);
}

/* If `number` is 0, no page number is shown. */
static void draw_footer(const struct pen *pen, const struct page *page, size_t number) {
    double left = page->margin, right = page->size.x - page->margin;
    double rule = page->size.y - page->margin - page->footer + 0.45 * FOOTER;
    nfi_line(pen, NF_ROLE_CAPTION, (nf_point){left, rule}, (nf_point){right, rule}, 0.6);
    nf_label label = {
        .role = NF_ROLE_CAPTION, .at = {left, rule + 13}, .size = FOOTER_FONT_SIZE, .serif = true};
    if (!page->solutions)
        draw_rules(pen, page, label);
    char text[24];
    snprintf(text, sizeof text, "%zu", number);
    label.text = text, label.at.x = right, label.anchor = 1, label.size = 10, label.bold = true;
    if (number)
        nfi_label(pen, label);
}

static nf_status draw_slot(nf_context *context, const struct pen *pen, const struct page *page,
                           int index) {
    const struct booklet_entry *entry = page->entries[index];
    int row = index / page->columns, column = index % page->columns;
    nf_point corner = {page->first.x + column * (page->slot.x + page->gap.x),
                       page->first.y + row * (page->slot.y + page->gap.y)};
    if (page->font_size > 0)
        draw_caption(pen, page, entry, corner);
    corner.y += CAPTION_LEADING * page->font_size;
    nf_view view = {.puzzle = &entry->puzzle, .cells = page->solutions ? entry->solution : NULL};
    struct pen square = nfi_inner_pen(pen, corner, page->side);
    return nfi_draw_in_square(context, &square, &view, page->note);
}

nf_status nf_booklet_draw(nf_context *context, const nf_booklet *booklet, size_t index,
                          const nf_canvas *canvas) {
    REQUIRE(context, context && booklet && canvas && canvas->figure && canvas->label);
    if (index >= nf_booklet_page_count(booklet))
        return nfi_fail(context, NF_ERROR_ARGUMENT, "no page has index %zu: the booklet has %zu",
                        index, nf_booklet_page_count(booklet));
    struct page page;
    nfi_lay_out_page(booklet, index, &page);
    const struct pen pen = {.canvas = canvas, .scale = 1};
    nfi_rectangle(&pen, NF_ROLE_PAPER, (nf_point){0, 0}, page.size);
    if (page.masthead)
        draw_masthead(&pen, &page, booklet->title);
    for (int slot = 0; slot < (int)page.count; slot++)
        TRY(draw_slot(context, &pen, &page, slot));
    bool numbered = booklet->paper != NF_PAPER_FIT && nf_booklet_page_count(booklet) > 1;
    if (page.footer > 0)
        draw_footer(&pen, &page, numbered ? index + 1 : 0);
    return NF_OK;
}
