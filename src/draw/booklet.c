/* Filling a booklet. page.c lays it out. */
#include "draw/booklet.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/context.h"

const char *nf_paper_name(nf_paper paper) {
    static const char *const NAMES[] = {"a4", "letter", "fit"};
    return (size_t)paper < sizeof NAMES / sizeof *NAMES ? NAMES[paper] : NULL;
}

nf_booklet *nf_booklet_new(void) {
    nf_booklet *booklet = calloc(1, sizeof *booklet);
    if (booklet)
        booklet->per_page = 1;
    return booklet;
}

void nf_booklet_free(nf_booklet *booklet) {
    if (!booklet)
        return;
    for (size_t i = 0; i < booklet->puzzles.count; i++)
        free(booklet->puzzles.items[i]);
    free(booklet->puzzles.items);
    free(booklet->solved.items);
    free(booklet);
}

nf_status nf_booklet_set_layout(nf_context *context, nf_booklet *booklet, nf_paper paper,
                                int per_page) {
    REQUIRE(context, booklet);
    if (!nf_paper_name(paper))
        return nfi_fail(context, NF_ERROR_ARGUMENT, "unknown paper %d", (int)paper);
    if (per_page != 1 && per_page != 2 && per_page != 4 && per_page != 6)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "a page holds 1, 2, 4 or 6 puzzles, not %d",
                        per_page);
    booklet->paper = paper;
    booklet->per_page = per_page;
    return NF_OK;
}

nf_status nf_booklet_set_title(nf_context *context, nf_booklet *booklet, const char *title,
                               size_t length) {
    REQUIRE(context, booklet && (title || !length));
    nfi_copy_line(booklet->title, sizeof booklet->title, title, length);
    return NF_OK;
}

/* Makes room for one more. A list's capacity is the power of two at or above its count. */
static bool reserve(struct booklet_entries *list) {
    if (list->count & (list->count - 1))
        return true;
    size_t capacity = list->count ? 2 * list->count : 1;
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
    if (reserve(&booklet->puzzles) && reserve(&booklet->solved))
        entry = malloc(sizeof *entry);
    if (!entry)
        return nfi_out_of_memory(context);

    nf_puzzle_copy(&entry->puzzle, puzzle);
    entry->number = booklet->puzzles.count + 1;
    nfi_copy_line(entry->level, sizeof entry->level, level, level ? strlen(level) : 0);
    booklet->puzzles.items[booklet->puzzles.count++] = entry;
    if (solution) {
        memcpy(entry->solution, solution, count);
        booklet->solved.items[booklet->solved.count++] = entry;
    }
    if (puzzle->size > booklet->largest)
        booklet->largest = puzzle->size;
    return NF_OK;
}
