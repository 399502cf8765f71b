/* Drawing a book's pages: their heads and feet, and the boards between. */
#include <stdio.h>

#include "base/context.h"
#include "booklet/book.h"

#define LEAST_LINE 0.75 /* the thinnest that Amazon KDP takes, in points */

struct phrase nfi_book_title(const nf_booklet *booklet) {
    struct phrase title = {""};
    nfi_join(&title, "", booklet->texts[TITLE]);
    return title.text[0] ? title : nfi_word(&booklet->words, "sudoku");
}

/* ---- Heads and feet ------------------------------------------------------------------------- */

static void draw_rule(const struct pen *pen, const struct book *book, nf_point from, double width) {
    if (pen)
        nfi_line(pen, NF_ROLE_CAPTION, from, (nf_point){from.x + book->width, from.y}, width);
}

/* A long heading is set smaller, and then on more lines. */
double nfi_draw_heading(const struct pen *pen, const struct book *book, size_t page,
                        const char *text) {
    nf_point corner = corner_of(book, page);
    double size = smaller(book->heading_size, book->width / nfi_text_width(text, true));
    nf_label label = nfi_caption(text, (nf_point){corner.x, corner.y + 0.85 * book->heading_size},
                                 larger(size, 1.2 * book->text_size));
    label.bold = true;
    label.room = book->width;
    double more = (nfi_draw_paragraph(pen, label) - 1) * LEADING * label.size;
    corner.y = label.at.y + more + 0.6 * book->text_size;
    draw_rule(pen, book, corner, 0.16 * book->text_size);
    return book->head + more;
}

/* Moves a label that starts at the left margin to the outside of its page, or else the inside. */
static nf_label at_edge(const struct book *book, size_t page, nf_label label, bool outside) {
    bool right = outside == (page % 2 == 0);
    label.at.x += right ? book->width : 0;
    label.anchor = right;
    return label;
}

/* The section's title is at the outside, where a reader who leafs through sees it, and the book's
 * at the inside. If there is no room for both, the book's takes the left pages where it fits. */
static void draw_running_head(const struct pen *pen, const nf_booklet *booklet, size_t page,
                              const char *section) {
    const struct book *book = booklet->book;
    struct phrase text = nfi_book_title(booklet);
    nf_point corner = corner_of(book, page);
    nf_label label =
        nfi_caption(section, (nf_point){corner.x, corner.y + book->small_size}, book->small_size);
    nf_label title = nfi_caption(text.text, label.at, label.size);
    label.bold = true;
    label.room = smaller(book->width, nfi_text_width(section, true) * label.size + 0.01);
    title.room = nfi_text_width(title.text, false) * title.size;
    bool both = label.room + label.size + title.room <= book->width;
    bool title_alone = !both && page % 2 && title.room <= book->width;
    if (both || title_alone)
        nfi_label(pen, at_edge(book, page, title, title_alone));
    if (!title_alone)
        nfi_draw_fitted(pen, at_edge(book, page, label, true), label.size);
    draw_rule(pen, book, (nf_point){corner.x, label.at.y + 0.55 * label.size}, LEAST_LINE);
}

double nfi_draw_foot(const struct pen *pen, const nf_booklet *booklet, size_t page) {
    const struct book *book = booklet->book;
    double size = book->small_size, left = corner_of(book, page).x;
    double baseline = book->top + book->height - 0.3 * size;
    nf_label footer = nfi_caption(booklet->texts[FOOTER_TEXT], (nf_point){left, baseline}, size);
    footer.room = book->width - 6 * size;
    double more = larger(nfi_draw_paragraph(NULL, footer) - 1, 0) * LEADING * size;
    if (pen) {
        char number[24];
        snprintf(number, sizeof number, "%zu", page + 1);
        nfi_label(pen, at_edge(book, page, nfi_caption(number, footer.at, size), true));
        footer.at = (nf_point){left + book->width / 2, baseline - more};
        footer.anchor = 0.5;
        nfi_draw_paragraph(pen, footer);
    }
    return (footer.text[0] ? 2.7 : 2.2) * size + more;
}

/* ---- Boards --------------------------------------------------------------------------------- */

double nfi_draw_puzzle_note(const struct pen *pen, const nf_booklet *booklet,
                            const nf_puzzle *puzzle, nf_point corner, double width) {
    double size = booklet->book->small_size, above = 0.45 * size, height = 0;
    uint64_t rules = nfi_rule_set(puzzle), unseen = rules & nfi_invisible_rules();
    corner.y += above;
    if (nfi_has_mixed_rules(puzzle)) {
        struct phrase titles = nfi_rule_titles(&booklet->words, rules & ~unseen);
        nf_label label = nfi_caption(titles.text, (nf_point){corner.x, corner.y + size}, size);
        label.room = width;
        height = nfi_draw_paragraph(pen, label) * LEADING * size;
    }
    struct pen below;
    if (pen)
        below = nfi_inner_pen(pen, (nf_point){corner.x, corner.y + height}, size);
    const struct legend legend = {unseen, puzzle->size, width / size, .words = &booklet->words,
                                  .font = font_of(booklet)};
    height += size * nfi_draw_legend(pen ? &below : NULL, legend);
    return height > 0 ? above + height : 0;
}

static bool has_pointer(const nf_booklet *booklet, const struct booklet_entry *entry) {
    return entry->solved && !booklet->hides_solutions;
}

/* Pages are not numbered yet, so this allows for three digits. */
double nfi_caption_width(const nf_booklet *booklet, const struct section *section) {
    const struct words *words = &booklet->words;
    size_t last = booklet->puzzles.items[booklet->puzzles.count - 1]->number;
    double width = nfi_text_width(nfi_word_with(words, "number", last).text, true);
    double pointer = section->solutions || !booklet->solved.count
                         ? 0
                         : nfi_text_width(nfi_word_with(words, "see", 999).text, false);
    return width * booklet->book->text_size + pointer * booklet->book->small_size;
}

/* The number at the left. At the right, a puzzle has its solution's page. */
static void draw_caption(const struct pen *pen, const nf_booklet *booklet,
                         const struct section *section, const struct booklet_entry *entry,
                         nf_point corner) {
    const struct book *book = booklet->book;
    struct phrase text = nfi_word_with(&booklet->words, "number", entry->number);
    nf_label label =
        nfi_caption(text.text, (nf_point){corner.x, corner.y + book->text_size}, book->text_size);
    label.bold = true;
    label.room = nfi_text_width(text.text, true) * label.size;
    nfi_label(pen, label);
    if (section->solutions || !has_pointer(booklet, entry))
        return;
    struct phrase pointer = nfi_word_with(&booklet->words, "see", entry->solution_page + 1);
    label.text = pointer.text;
    label.at.x += section->side;
    label.room = section->side - label.room;
    label.anchor = 1, label.bold = false, label.size = book->small_size;
    nfi_label(pen, label);
}

/* Spare room widens the gaps a little, and the rest goes round the outside, mostly below. */
static nf_point place_of(const struct book *book, const struct section *section, size_t page,
                         int slot) {
    nf_point corner = corner_of(book, page), size = {section->side, section->side};
    size.y += caption_height(book) + section->note;
    nf_point spare = {book->width - section->columns * size.x,
                      book->height - section->head - book->foot - section->rows * size.y};
    nf_point gap = {smaller(spare.x / larger(section->columns - 1, 1), 5.5 * book->text_size),
                    smaller(spare.y / larger(section->rows - 1, 1), 3 * book->text_size)};
    int row = slot / section->columns, column = slot % section->columns;
    corner.x += (spare.x - (section->columns - 1) * gap.x) / 2 + column * (size.x + gap.x);
    corner.y += section->head + 0.4 * (spare.y - (section->rows - 1) * gap.y);
    corner.y += row * (size.y + gap.y);
    return corner;
}

static nf_status draw_slot(nf_context *context, const struct pen *pen, const nf_booklet *booklet,
                           const struct section *section, const struct booklet_entry *entry,
                           nf_point corner) {
    draw_caption(pen, booklet, section, entry, corner);
    corner.y += caption_height(booklet->book);
    struct pen square = nfi_inner_pen(pen, corner, section->side);
    if (section->solutions)
        return nfi_draw_solution(context, &square, entry);
    struct scene scene;
    TRY(nfi_build_scene(context, &(nf_view){.puzzle = &entry->puzzle}, &scene));
    nfi_draw_in_square(&square, &scene);
    corner.y += section->side;
    nfi_draw_puzzle_note(pen, booklet, &entry->puzzle, corner, section->side);
    return NF_OK;
}

nf_status nfi_draw_book_page(nf_context *context, struct pen pen, const nf_booklet *booklet,
                             size_t page) {
    const struct book *book = booklet->book;
    pen.style = (struct print_style){pen.style.font, true,
                                     booklet->large_print ? LARGE_TYPE : LEAST_TYPE, LEAST_LINE};
    if (page < book->sections[0].first_page)
        return nfi_draw_front_matter(context, &pen, booklet, page);
    const struct section *section = &book->sections[book->section_count - 1];
    while (section->first_page > page)
        section--;
    size_t first = (page - section->first_page) * (size_t)section->per_page;
    if (first >= section->count)
        return NF_OK; /* a blank page */

    struct phrase title = nfi_section_title(booklet, section);
    if (first == 0 && section <= book->sections + book->chapter_count)
        nfi_draw_heading(&pen, book, page, title.text);
    else
        draw_running_head(&pen, booklet, page, title.text);
    for (int slot = 0; slot < section->per_page && first + (size_t)slot < section->count; slot++)
        TRY(draw_slot(context, &pen, booklet, section, section->entries[first + (size_t)slot],
                      place_of(book, section, page, slot)));
    nfi_draw_foot(&pen, booklet, page);
    return NF_OK;
}
