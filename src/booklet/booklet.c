/* Filling a booklet, and handing its pages out. */
#include "booklet/booklet.h"

#include <stdlib.h>
#include <string.h>

#include "base/context.h"
#include "booklet/book.h"
#include "booklet/sheet.h"
#include "draw/clues.h"
#include "draw/svg.h"

/* The smallest cell, in points, in which a digit can be read among clues. */
#define LEAST_CELL_WITH_CLUES 25.0

nf_booklet *nf_booklet_new(void) {
    nf_booklet *booklet = calloc(1, sizeof *booklet);
    if (booklet)
        booklet->first_number = 1;
    return booklet;
}

void nf_booklet_free(nf_booklet *booklet) {
    if (!booklet)
        return;
    for (size_t i = 0; i < booklet->puzzles.count; i++)
        free(booklet->puzzles.items[i]);
    free(booklet->puzzles.items);
    free(booklet->solved.items);
    free(booklet->book);
    nfi_buffer_release(&booklet->words.given);
    free(booklet);
}

/* Makes room for one more, in a list whose capacity is the power of two at or above `count`. */
static bool reserve(struct booklet_entries *list, size_t count) {
    if (count & (count - 1))
        return true;
    size_t capacity = count ? 2 * count : 1;
    struct booklet_entry **items = realloc(list->items, capacity * sizeof(struct booklet_entry *));
    if (items)
        list->items = items;
    return items;
}

nf_status nf_booklet_add(nf_context *context, nf_booklet *booklet, const nf_puzzle *puzzle,
                         const char *level, const uint8_t *solution, size_t count) {
    REQUIRE(context, booklet && puzzle);
    if (booklet->puzzles.count == NF_MAX_BOOKLET_PUZZLES)
        return nfi_fail(context, NF_ERROR_LIMIT, "a booklet holds at most %d puzzles",
                        NF_MAX_BOOKLET_PUZZLES);
    if (solution && count != (size_t)puzzle->cell_count)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "the solution has %zu cells, expected %d",
                        count, puzzle->cell_count);
    if (solution)
        TRY(nfi_check_boards(context, puzzle->size, solution, 0, 1));
    struct booklet_entry *entry = NULL;
    size_t index = booklet->puzzles.count;
    if (reserve(&booklet->puzzles, index) && reserve(&booklet->solved, index))
        entry = malloc(sizeof *entry);
    if (!entry)
        return nfi_out_of_memory(context);

    nf_puzzle_copy(&entry->puzzle, puzzle);
    entry->index = index;
    entry->number = index + 1;
    entry->solved = solution != NULL;
    nfi_copy_line(entry->level, sizeof entry->level, level, level ? strlen(level) : 0);
    booklet->puzzles.items[booklet->puzzles.count++] = entry;
    if (solution) {
        memcpy(entry->solution, solution, count);
        booklet->solved.items[booklet->solved.count++] = entry;
    }
    if (puzzle->size > booklet->largest)
        booklet->largest = puzzle->size;
    booklet->laid_out = false;
    return NF_OK;
}

/* ---- Laying out ----------------------------------------------------------------------------- */

void nfi_number_entries(nf_booklet *booklet) {
    booklet->solved.count = 0;
    for (size_t i = 0; i < booklet->puzzles.count; i++) {
        struct booklet_entry *entry = booklet->puzzles.items[i];
        entry->number = (size_t)booklet->first_number + i;
        if (entry->solved && !booklet->hides_solutions)
            booklet->solved.items[booklet->solved.count++] = entry;
    }
}

static int compare_indices(const void *one, const void *other) {
    const struct booklet_entry *const *a = one, *const *b = other;
    return ((*a)->index > (*b)->index) - ((*a)->index < (*b)->index);
}

nf_status nf_booklet_lay_out(nf_context *context, nf_booklet *booklet, nf_buffer *warnings) {
    REQUIRE(context, context && booklet);
    booklet->laid_out = false;
    if (!booklet->puzzles.count)
        return NF_OK;
    /* An earlier layout may have sorted the puzzles into chapters. */
    qsort(booklet->puzzles.items, booklet->puzzles.count, sizeof(struct booklet_entry *),
          compare_indices);
    TRY(booklet->is_book ? nfi_lay_out_book(context, booklet) : nfi_check_sheets(context, booklet));
    booklet->laid_out = true;
    return warnings ? nfi_warn_of_booklet(context, booklet, warnings) : NF_OK;
}

/* ---- Pages ---------------------------------------------------------------------------------- */

size_t nf_booklet_page_count(const nf_booklet *booklet) {
    if (!booklet || (booklet->needs_layout && !booklet->laid_out))
        return 0;
    return booklet->is_book ? booklet->book->page_count : nfi_count_sheets(booklet);
}

nf_point nf_booklet_page_size(const nf_booklet *booklet, size_t index) {
    if (index >= nf_booklet_page_count(booklet))
        return (nf_point){0, 0};
    if (!booklet->fit)
        return nfi_paper_size(booklet);
    struct sheet sheet;
    nfi_lay_out_sheet(booklet, index, &sheet);
    return sheet.size;
}

nf_status nfi_draw_solution(nf_context *context, const struct pen *pen,
                            const struct booklet_entry *entry) {
    const nf_puzzle *puzzle = &entry->puzzle;
    struct scene scene;
    TRY(nfi_build_scene(context, &(nf_view){.puzzle = puzzle, .cells = entry->solution}, &scene));
    struct pen black = *pen;
    black.style.black_ink = true;
    scene.bare =
        pen->scale / (puzzle->size + 2 * nfi_clue_margin(puzzle)) < LEAST_CELL_WITH_CLUES ||
        pen->scale * nfi_smallest_type(&scene) < larger(LEAST_TYPE, pen->style.least_type);
    nfi_draw_in_square(&black, &scene);
    return NF_OK;
}

nf_status nf_booklet_draw(nf_context *context, const nf_booklet *booklet, size_t index,
                          const nf_canvas *canvas) {
    REQUIRE(context, context && booklet && canvas && canvas->figure && canvas->label);
    if (index >= nf_booklet_page_count(booklet))
        return nfi_fail(context, NF_ERROR_ARGUMENT, "no page has index %zu: the booklet has %zu%s",
                        index, nf_booklet_page_count(booklet),
                        booklet->needs_layout && !booklet->laid_out ? " until it is laid out" : "");
    const char *font = booklet->texts[FONT];
    const struct pen pen = {canvas, .scale = 1, .style = {.font = font[0] ? font : NULL}};
    nfi_rectangle(&pen, NF_ROLE_PAPER, (nf_point){0, 0}, nf_booklet_page_size(booklet, index));
    return booklet->is_book ? nfi_draw_book_page(context, pen, booklet, index)
                            : nfi_draw_sheet(context, &pen, booklet, index);
}

nf_status nf_booklet_svg(nf_context *context, const nf_booklet *booklet, size_t page,
                         nf_buffer *out) {
    REQUIRE(context, context && booklet && out);
    nf_canvas canvas = nfi_svg_canvas(out);
    if (page < nf_booklet_page_count(booklet))
        nfi_open_svg(out, (nf_point){0, 0}, nf_booklet_page_size(booklet, page), "pt");
    TRY(nf_booklet_draw(context, booklet, page, &canvas));
    return nfi_close_svg(context, out);
}
