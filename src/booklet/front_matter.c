/* The pages before a book's first chapter: the title and its back, the contents, and the rules. */
#include <stdio.h>
#include <string.h>

#include "base/bits.h"
#include "base/context.h"
#include "booklet/book.h"

/* ---- The title page ------------------------------------------------------------------------- */

/* A text that is centred on its page, with the top of its first line at `top`. */
static nf_label centred(const struct book *book, size_t page, const char *text, double top,
                        double size) {
    nf_label label =
        nfi_caption(text, (nf_point){corner_of(book, page).x + book->width / 2, top + size}, size);
    label.anchor = 0.5;
    label.room = book->width;
    return label;
}

static double height_of(nf_label label) {
    return nfi_draw_paragraph(NULL, label) * LEADING * label.size;
}

/* Makes a text smaller until it fits a height in whole words, and then evens out its lines. Returns
 * false if it never fits. */
static bool fit_block(const struct book *book, nf_label *label, double height) {
    while (label->size > book->text_size && (height_of(*label) > height || !nfi_words_fit(*label)))
        label->size = larger(0.95 * label->size, book->text_size);
    for (nf_label narrower = *label; *label->text; label->room = narrower.room) {
        narrower.room *= 0.97;
        if (height_of(narrower) > height_of(*label) || !nfi_words_fit(narrower))
            break;
    }
    return height_of(*label) <= height;
}

/* A box of nine cells, of which some are shaded. */
static void draw_emblem(const struct pen *pen, nf_point top, double side) {
    static const uint16_t CELLS[] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    struct pen box = nfi_inner_pen(pen, (nf_point){top.x - side / 2, top.y}, side / 3);
    for (int i = 0; i < 3; i++)
        nfi_rectangle(&box, NF_ROLE_DIAGONAL, (nf_point){i, (2 * i + 1) % 3}, (nf_point){1, 1});
    for (int i = 1; i < 3; i++) {
        nfi_line(&box, NF_ROLE_RULE, (nf_point){i, 0}, (nf_point){i, 3}, 0.04);
        nfi_line(&box, NF_ROLE_RULE, (nf_point){0, i}, (nf_point){3, i}, 0.04);
    }
    nfi_outline(&box, 3, CELLS, 9, (struct outline_style){NF_ROLE_BORDER, BLACK, .width = 0.1});
}

/* Each text has its share of the page's height. Returns the name of one that is too long for it, or
 * NULL. With no pen, it only checks. */
static const char *draw_title_page(const struct pen *pen, const nf_booklet *booklet) {
    const struct book *book = booklet->book;
    double share = book->height / 100, size = book->text_size;
    struct phrase text = nfi_book_title(booklet);
    nf_label title = centred(book, 0, text.text, 0, larger(book->width / 9, 2 * size));
    nf_label subtitle = centred(book, 0, booklet->texts[SUBTITLE], 0, 1.45 * size);
    nf_label author = centred(book, 0, booklet->texts[AUTHOR], 0, 1.3 * size);
    title.bold = true;
    if (!fit_block(book, &title, 38 * share) || booklet->title_was_cut)
        return "title";
    subtitle.size = smaller(subtitle.size, larger(0.75 * title.size, size));
    if (!fit_block(book, &subtitle, 20 * share))
        return "subtitle";
    if (!fit_block(book, &author, 16 * share))
        return "author";
    double block = height_of(title) + 2 * share + height_of(subtitle);
    double top = book->top + 32 * share - block / 2;
    title.at.y = top + title.size;
    subtitle.at.y = top + block - height_of(subtitle) + subtitle.size;
    author.at.y = book->top + 88 * share - height_of(author) / 2 + author.size;
    nfi_draw_paragraph(pen, title);
    nfi_draw_paragraph(pen, subtitle);
    nfi_draw_paragraph(pen, author);
    if (pen)
        draw_emblem(pen, (nf_point){title.at.x, top + block + 5 * share}, 9 * share);
    return NULL;
}

static nf_label copyright_of(const nf_booklet *booklet) {
    const struct book *book = booklet->book;
    nf_label label =
        centred(book, 1, booklet->texts[COPYRIGHT], book->top + book->height, book->small_size);
    label.at.y -= height_of(label);
    return label;
}

/* ---- Blocks that run on from page to page --------------------------------------------------- */

struct flow {
    const nf_booklet *booklet;
    const struct pen *pen; /* NULL to count pages only */
    size_t wanted;         /* the page to draw */
    struct phrase heading;
    size_t page;
    double y;
    bool overflows; /* whether a block was taller than a page */
};

static const struct pen *pen_of(const struct flow *flow) {
    return flow->page == flow->wanted ? flow->pen : NULL;
}

static void start_page(struct flow *flow) {
    const struct book *book = flow->booklet->book;
    flow->page++;
    flow->y = book->top + nfi_draw_heading(pen_of(flow), book, flow->page, flow->heading.text);
    flow->y += 0.5 * book->text_size;
    nfi_draw_foot(pen_of(flow), flow->booklet, flow->page);
}

static void start_part(struct flow *flow, const char *key) {
    flow->heading = nfi_word(&flow->booklet->words, key);
    start_page(flow);
}

/* Takes the room for a block and a gap below it, on this page or the next, and returns its corner.
 */
static nf_point take_room(struct flow *flow, double height, double gap) {
    const struct book *book = flow->booklet->book;
    double bottom = book->top + book->height - book->foot;
    if (flow->y + height > bottom)
        start_page(flow);
    flow->overflows |= flow->y + height > bottom;
    nf_point corner = {corner_of(book, flow->page).x, flow->y};
    flow->y += height + gap;
    return corner;
}

static void add_paragraph(struct flow *flow, const char *text) {
    const struct book *book = flow->booklet->book;
    nf_label label = nfi_caption(text, (nf_point){0, 0}, book->text_size);
    label.room = book->width;
    label.font = font_of(flow->booklet);
    label.at = take_room(flow, height_of(label), 0.7 * label.size);
    label.at.y += label.size;
    nfi_draw_paragraph(pen_of(flow), label);
}

/* ---- Contents ------------------------------------------------------------------------------- */

/* A title, the numbers of its puzzles if it has any, and its page, over a line. */
static void add_row(struct flow *flow, const char *title, const char *numbers, double numbers_width,
                    size_t page) {
    const struct book *book = flow->booklet->book;
    double size = book->text_size, page_width = 3.2 * size, padding = 0.45 * size;
    nf_label label = nfi_caption(title, (nf_point){0, 0}, size);
    label.room = book->width - page_width - numbers_width;
    double height = height_of(label) + 2 * padding;
    nf_point corner = take_room(flow, height, 0);
    const struct pen *pen = pen_of(flow);
    if (!pen)
        return;
    label.at = (nf_point){corner.x, corner.y + padding + 0.95 * size};
    nfi_draw_paragraph(pen, label);

    char digits[24];
    snprintf(digits, sizeof digits, "%zu", page + 1);
    label.at.x += book->width;
    label.text = digits, label.room = page_width, label.anchor = 1, label.bold = true;
    nfi_label(pen, label);
    label.at.x -= page_width;
    label.text = numbers, label.room = numbers_width, label.bold = false;
    label.size = book->small_size;
    if (numbers[0] && numbers_width > 0)
        nfi_label(pen, label);
    corner.y += height;
    nfi_line(pen, NF_ROLE_DIAGONAL, corner, (nf_point){corner.x + book->width, corner.y},
             0.07 * size);
}

static struct phrase numbers_of(const nf_booklet *booklet, const struct section *chapter) {
    char range[64];
    snprintf(range, sizeof range, chapter->count > 1 ? "%zu–%zu" : "%zu",
             chapter->entries[0]->number, chapter->entries[chapter->count - 1]->number);
    return nfi_filled_word(&booklet->words, "number", range);
}

static void add_contents(struct flow *flow) {
    const nf_booklet *booklet = flow->booklet;
    const struct book *book = booklet->book;
    double width = 0;
    for (size_t i = 0; i < book->chapter_count; i++)
        width = larger(width, nfi_text_width(numbers_of(booklet, &book->sections[i]).text, false));
    width *= book->small_size;
    /* On a narrow page, the titles need that room more. */
    width = width < 0.3 * book->width ? width : 0;

    start_part(flow, "contents");
    add_row(flow, nfi_word(&booklet->words, "rules").text, "", width, book->rules_page);
    for (size_t i = 0; i <= book->chapter_count && i < book->section_count; i++) {
        const struct section *section = &book->sections[i];
        add_row(flow, nfi_section_title(booklet, section).text,
                section->solutions ? "" : numbers_of(booklet, section).text, width,
                section->first_page);
    }
}

/* ---- Rules ---------------------------------------------------------------------------------- */

/* The rule of Sudoku, once for each set of symbols, with boxes or with regions. */
static void add_basic_rules(struct flow *flow) {
    const nf_booklet *booklet = flow->booklet;
    const nf_puzzle *stated[2 * NF_MAX_SIZE];
    size_t count = 0;
    bool sizes_differ = false;
    for (size_t i = 0; i < booklet->puzzles.count && count < sizeof stated / sizeof(void *); i++) {
        const nf_puzzle *puzzle = &booklet->puzzles.items[i]->puzzle;
        size_t k = 0;
        while (k < count && strcmp(stated[k]->symbols, puzzle->symbols) != 0)
            k++;
        if (k == count)
            stated[count++] = puzzle;
        else if (!(puzzle->rules & NF_RULE_JIGSAW))
            stated[k] = puzzle; /* The rule of a jigsaw then says how it differs. */
        sizes_differ |= puzzle->size != stated[0]->size;
    }
    for (size_t i = 0; i < count; i++) {
        struct phrase text = {""};
        if (sizes_differ)
            snprintf(text.text, sizeof text.text, "%d×%d", stated[i]->size, stated[i]->size);
        nfi_join(
            &text, nf_translate(booklet->words.language, ": "),
            nfi_basic_rule(&booklet->words, stated[i]->symbols, stated[i]->rules & NF_RULE_JIGSAW)
                .text);
        add_paragraph(flow, text.text);
    }
}

/* A grid like the first puzzle's, in which one row, one column and one box are filled and shaded.
 */
static nf_status add_example(nf_context *context, struct flow *flow) {
    const struct book *book = flow->booklet->book;
    const nf_puzzle *first = &flow->booklet->puzzles.items[0]->puzzle;
    int size = first->size, rows = first->box_rows, columns = first->box_columns;
    double side = size * 1.6 * book->text_size;
    if (size > CLASSIC_SIZE || first->rules & NF_RULE_JIGSAW ||
        side > smaller(book->width, book->height / 2))
        return NF_OK;
    flow->y += 0.5 * book->text_size;
    nf_point corner = take_room(flow, side, 1.4 * book->text_size);
    if (!pen_of(flow))
        return NF_OK;

    uint8_t values[CLASSIC_SIZE], count = 0, cells[CLASSIC_CELLS] = {0};
    for (const char *digit = "492751836"; *digit; digit++)
        if (*digit - '0' <= size)
            values[count++] = (uint8_t)(*digit - '0');
    /* Each row of a solved grid can be the one above it, moved along by the width of a box. */
    for (int row = 0; row < size; row++)
        for (int column = 0; column < size; column++)
            if (row == 0 || column == size - 1 || (row >= size - rows && column < columns))
                cells[row * size + column] = values[(row * columns + row / rows + column) % size];
    nf_puzzle example;
    struct scene scene;
    TRY(nf_puzzle_reset(context, &example, size, rows, columns));
    TRY(nf_puzzle_set_symbols(context, &example, first->symbols, (size_t)size));
    TRY(nfi_build_scene(context, &(nf_view){&example, cells, .marks = cells}, &scene));
    corner.x += (book->width - side) / 2;
    struct pen square = nfi_inner_pen(flow->pen, corner, side);
    nfi_draw_in_square(&square, &scene);
    return NF_OK;
}

static void add_variant_rules(struct flow *flow) {
    const nf_booklet *booklet = flow->booklet;
    double size = booklet->book->text_size;
    struct legend legend = {
        .width = booklet->book->width / size, .words = &booklet->words, .font = font_of(booklet)};
    uint64_t rules = 0, beyond_9x9 = 0;
    for (size_t i = 0; i < booklet->puzzles.count; i++) {
        const nf_puzzle *puzzle = &booklet->puzzles.items[i]->puzzle;
        uint64_t its = nfi_rule_set(puzzle);
        rules |= its;
        beyond_9x9 |= puzzle->size == CLASSIC_SIZE ? 0 : its;
    }
    for (; rules; rules &= rules - 1) {
        legend.rules = rules & ~(rules - 1);
        /* In black ink only its texture tells a line from others, so samples are large. */
        legend.sample_cell = nfi_rules[lowest_bit(rules)]->clue.name ? 2.5 : 0;
        legend.size = legend.rules & beyond_9x9 ? 0 : CLASSIC_SIZE;
        nf_point corner = take_room(flow, size * nfi_draw_legend(NULL, legend), 0.6 * size);
        if (pen_of(flow)) {
            struct pen pen = nfi_inner_pen(flow->pen, corner, size);
            nfi_draw_legend(&pen, legend);
        }
    }
}

static nf_status add_rules(nf_context *context, struct flow *flow) {
    const nf_booklet *booklet = flow->booklet;
    bool all_solved = true;
    for (size_t i = 0; i < booklet->puzzles.count; i++)
        all_solved &= booklet->puzzles.items[i]->solved;
    start_part(flow, "rules");
    add_basic_rules(flow);
    if (all_solved)
        add_paragraph(flow, nfi_word(&booklet->words, "unique").text);
    TRY(add_example(context, flow));
    add_variant_rules(flow);
    return NF_OK;
}

/* ---- All of it ------------------------------------------------------------------------------ */

nf_status nfi_lay_out_front_matter(nf_context *context, const nf_booklet *booklet) {
    /* A title has always taken any bytes, with U+FFFD in place of those that are not UTF-8. */
    if (strstr(booklet->texts[TITLE], "\xEF\xBF\xBD"))
        return nfi_fail(context, NF_ERROR_ARGUMENT, "the text of title is not UTF-8");
    struct book *book = booklet->book;
    struct flow flow = {booklet, .page = CONTENTS_PAGE - 1};
    add_contents(&flow);
    book->rules_page = flow.page + 1;
    TRY(add_rules(context, &flow));
    book->front_pages = flow.page + 1;

    const char *too_long = draw_title_page(NULL, booklet);
    if (height_of(copyright_of(booklet)) > book->height)
        too_long = "copyright notice";
    if (flow.overflows)
        too_long = "text of a rule or a chapter's title";
    if (too_long)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "the %s is too long for a page of this size",
                        too_long);
    return NF_OK;
}

nf_status nfi_draw_front_matter(nf_context *context, const struct pen *pen,
                                const nf_booklet *booklet, size_t page) {
    if (page == 0)
        draw_title_page(pen, booklet);
    else if (page == 1)
        nfi_draw_paragraph(pen, copyright_of(booklet));
    struct flow flow = {booklet, pen, page, .page = CONTENTS_PAGE - 1};
    add_contents(&flow);
    return add_rules(context, &flow);
}
