/* Drawing a sheet: its masthead, captions, boards and footer. */
#include <stdio.h>
#include <string.h>

#include "base/context.h"
#include "booklet/sheet.h"

#define TITLE_SIZE 32.0
#define MOST_SHRINKING 0.45

static void draw_masthead(const struct pen *pen, const nf_booklet *booklet,
                          const struct sheet *sheet) {
    const char *title = booklet->texts[TITLE];
    double left = sheet->margin, right = sheet->size.x - sheet->margin;
    double baseline = sheet->margin + 0.72 * TITLE_SIZE, rule = baseline + 11;
    struct phrase word = {""};
    if (sheet->solutions || !title[0])
        word = nfi_word(&booklet->words, sheet->solutions ? "solutions" : "sudoku");
    nf_label aside = nfi_caption(word.text, (nf_point){right, baseline}, 15);
    if (sheet->solutions && title[0]) {
        aside.anchor = 1;
        aside.room =
            smaller((nfi_text_width(word.text, false) + 1) * aside.size, (right - left) / 2);
        nfi_draw_fitted(pen, aside, LEAST_TYPE);
    }
    nf_label label =
        nfi_caption(title[0] ? title : word.text, (nf_point){left, baseline}, TITLE_SIZE);
    label.bold = true;
    label.room = right - left - aside.room;
    nfi_draw_fitted(pen, label, MOST_SHRINKING * TITLE_SIZE);
    nfi_line(pen, NF_ROLE_CAPTION, (nf_point){left, rule}, (nf_point){right, rule}, 2.5);
    nfi_line(pen, NF_ROLE_CAPTION, (nf_point){left, rule + 4}, (nf_point){right, rule + 4}, 0.6);
}

/* What kind of puzzle it is, such as "Jigsaw, killer", by the rules that its board shows. */
static struct phrase kind_of(const struct words *words, const nf_puzzle *puzzle) {
    enum { LONGEST_LIST = 64 };
    struct phrase kind = nfi_rule_titles(words, nfi_rule_set(puzzle) & ~nfi_invisible_rules());
    /* A longer list would be too small to read, and the foot of the page names every rule. */
    return strlen(kind.text) > LONGEST_LIST ? nfi_word(words, "mixed") : kind;
}

/* The number at the left, and the kind and the level at the right. */
static void draw_caption(const struct pen *pen, const struct words *words,
                         const struct sheet *sheet, const struct booklet_entry *entry,
                         nf_point corner) {
    struct phrase number = nfi_word_with(words, "number", entry->number);
    nf_label label = nfi_caption(number.text, (nf_point){corner.x, corner.y + sheet->font_size},
                                 sheet->font_size);
    label.bold = true;
    label.room = sheet->side;
    nfi_draw_fitted(pen, label, LEAST_TYPE);

    struct phrase kind = kind_of(words, &entry->puzzle),
                  level = nfi_level_title(words, entry->level);
    nfi_join(&kind, " · ", level.text);
    label.room -= (nfi_text_width(number.text, true) + 0.3) * label.size;
    /* A solution is found by its number, so its kind gives way rather than shrink. */
    bool crowded = sheet->solutions && nfi_text_width(kind.text, false) * LEAST_TYPE > label.room;
    label.text = crowded ? level.text : kind.text;
    label.at.x += sheet->side;
    label.anchor = 1;
    label.bold = false;
    label.size *= 0.8;
    nfi_draw_fitted(pen, label, sheet->solutions ? LEAST_TYPE : MOST_SHRINKING * label.size);
}

/* If `number` is 0, no page number is shown. */
static void draw_footer(const struct pen *pen, const struct sheet *sheet, size_t number) {
    nf_label label = nfi_footer_sentence(sheet);
    double left = label.at.x, right = sheet->size.x - sheet->margin, rule = label.at.y - 13;
    nfi_line(pen, NF_ROLE_CAPTION, (nf_point){left, rule}, (nf_point){right, rule}, 0.6);
    nfi_draw_paragraph(pen, label);
    nf_point below = {left, label.at.y + (sheet->sentence_lines * LEADING - 1) * label.size};
    struct pen legend = nfi_inner_pen(pen, below, sheet->legend_font_size);
    nfi_draw_legend(&legend, sheet->legend);

    char text[24];
    snprintf(text, sizeof text, "%zu", number);
    label.text = text, label.at.x = right, label.anchor = 1, label.size = 10, label.bold = true;
    if (number)
        nfi_label(pen, label);
}

static nf_status draw_slot(nf_context *context, const struct pen *pen, const struct words *words,
                           const struct sheet *sheet, int index) {
    const struct booklet_entry *entry = sheet->entries[index];
    int row = index / sheet->columns, column = index % sheet->columns;
    nf_point corner = {sheet->first.x + column * (sheet->slot.x + sheet->gap.x),
                       sheet->first.y + row * (sheet->slot.y + sheet->gap.y)};
    if (sheet->font_size > 0)
        draw_caption(pen, words, sheet, entry, corner);
    corner.y += CAPTION_LEADING * sheet->font_size;
    struct pen square = nfi_inner_pen(pen, corner, sheet->side);
    if (sheet->solutions)
        return nfi_draw_solution(context, &square, entry);
    struct scene scene;
    TRY(nfi_build_scene(context, &(nf_view){.puzzle = &entry->puzzle}, &scene));
    nfi_draw_in_square(&square, &scene);
    nfi_draw_note(&square, &entry->puzzle, words, sheet->note);
    return NF_OK;
}

nf_status nfi_draw_sheet(nf_context *context, const struct pen *pen, const nf_booklet *booklet,
                         size_t index) {
    struct sheet sheet;
    nfi_lay_out_sheet(booklet, index, &sheet);
    if (sheet.masthead)
        draw_masthead(pen, booklet, &sheet);
    for (int slot = 0; slot < (int)sheet.count; slot++)
        TRY(draw_slot(context, pen, &booklet->words, &sheet, slot));
    bool numbered = !booklet->fit && nfi_count_sheets(booklet) > 1;
    if (sheet.footer > 0)
        draw_footer(pen, &sheet, numbered ? index + 1 : 0);
    return NF_OK;
}
