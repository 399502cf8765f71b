/* What a reader or a printer would object to in a booklet that could be laid out. */
#include <stdlib.h>
#include <string.h>

#include "base/context.h"
#include "booklet/book.h"

enum { MOST_PAIRS_NAMED = 5 };

/* ---- Shared solutions ----------------------------------------------------------------------- */

struct solution_key {
    size_t number, twin; /* the numbers of its puzzle, and of the first with the same solution */
    uint8_t size, cells[NF_MAX_CELLS];
};

static int compare_grids(const struct solution_key *a, const struct solution_key *b) {
    return a->size != b->size ? a->size - b->size : memcmp(a->cells, b->cells, sizeof a->cells);
}

static int compare_numbers(const void *one, const void *other) {
    const struct solution_key *a = one, *b = other;
    return (a->number > b->number) - (a->number < b->number);
}

static int compare_keys(const void *one, const void *other) {
    int order = compare_grids(one, other);
    return order ? order : compare_numbers(one, other);
}

/* A 9x9 with boxes is compared up to symmetry. Smaller grids have too few forms for that to mean
 * anything: a 6x6 has 49. */
static nf_status make_key(nf_context *context, const struct booklet_entry *entry,
                          struct solution_key *key) {
    const nf_puzzle *puzzle = &entry->puzzle;
    key->number = entry->number;
    key->size = (uint8_t)puzzle->size;
    memcpy(key->cells, entry->solution, (size_t)puzzle->cell_count);
    if (puzzle->size != CLASSIC_SIZE || puzzle->rules & NF_RULE_JIGSAW)
        return NF_OK;
    return nf_canon_many(context, NULL, key->cells, 1, NF_FORM_STRING, key->cells);
}

static void name_pairs(struct solution_key *keys, size_t count, nf_buffer *out) {
    qsort(keys, count, sizeof *keys, compare_keys);
    for (size_t i = 0; i < count; i++)
        keys[i].twin =
            i && !compare_grids(&keys[i - 1], &keys[i]) ? keys[i - 1].twin : keys[i].number;
    qsort(keys, count, sizeof *keys, compare_numbers);
    size_t pairs = 0;
    for (const struct solution_key *key = keys; key < keys + count; key++)
        if (key->twin != key->number && pairs++ < MOST_PAIRS_NAMED)
            nfi_printf(out, "puzzles %zu and %zu share a solution\n", key->twin, key->number);
    if (pairs > MOST_PAIRS_NAMED)
        nfi_printf(out, "in all, %zu puzzles share a solution with an earlier one\n", pairs);
}

static nf_status warn_of_shared_solutions(nf_context *context, const nf_booklet *booklet,
                                          nf_buffer *out) {
    if (booklet->puzzles.count < 2)
        return NF_OK;
    struct solution_key *keys = calloc(booklet->puzzles.count, sizeof *keys);
    if (!keys)
        return nfi_out_of_memory(context);
    size_t count = 0;
    nf_status status = NF_OK;
    for (size_t i = 0; i < booklet->puzzles.count && status == NF_OK; i++)
        if (booklet->puzzles.items[i]->solved)
            status = make_key(context, booklet->puzzles.items[i], &keys[count++]);
    if (status == NF_OK)
        name_pairs(keys, count, out);
    free(keys);
    return status;
}

/* ---- A book --------------------------------------------------------------------------------- */

/* These are the limits for a paperback in black ink on white paper. */
static void warn_of_printer(const struct book *book, nf_buffer *out) {
    double width = book->size.x / INCH, height = book->size.y / INCH;
    size_t most = width > 8.45                  ? 590
                  : height > 11.65              ? 780
                  : width > 8.2 && height < 8.3 ? 800
                                                : 828;
    if (width < 3.99 || width > 8.51 || height < 5.99 || height > 11.7)
        nfi_put(out, "Amazon KDP prints only books 4 to 8.5 inches wide and 6 to 11.69 high\n");
    else if (book->page_count < 24 || book->page_count > most)
        nfi_printf(out,
                   "the book has %zu pages, and at this size Amazon KDP takes from 24 to %zu\n",
                   book->page_count, most);
}

static void warn_of_counts(const nf_booklet *booklet, nf_buffer *out) {
    const struct book *book = booklet->book;
    for (const struct section *at = book->sections; at < book->sections + book->section_count;
         at++) {
        int asked = at->solutions ? booklet->solutions_per_page : booklet->per_page;
        if (asked > at->per_page)
            nfi_printf(
                out, "'%s' has %d a page from page %zu, since %d would be too small to read\n",
                nfi_section_title(booklet, at).text, at->per_page, at->first_page + 1, asked);
    }
}

/* ---- What is really drawn ------------------------------------------------------------------- */

/* Draws every page on no canvas, to learn which words it uses, and its smallest type. */
static nf_status warn_of_type(nf_context *context, nf_booklet *booklet, nf_buffer *out) {
    nf_buffer missing = {0};
    if (booklet->has_words && !booklet->has_language)
        booklet->words.missing = &missing;
    size_t pages =
        booklet->large_print || booklet->words.missing ? nf_booklet_page_count(booklet) : 0;
    size_t smallest_page = 0;
    double smallest = LARGE_TYPE - 0.01;
    const nf_canvas gauge = nfi_type_gauge(&smallest);
    nf_status status = NF_OK;
    for (size_t page = 0; page < pages && status == NF_OK; page++) {
        double before = smallest;
        status = nfi_heed_cancel(context);
        status = status == NF_OK ? nf_booklet_draw(context, booklet, page, &gauge) : status;
        smallest_page = smallest < before ? page + 1 : smallest_page;
    }
    if (booklet->large_print && smallest_page)
        nfi_printf(out, "large print is 16 pt, but clues on page %zu have room for only %d pt\n",
                   smallest_page, (int)smallest);
    for (const char *at = nf_buffer_text(&missing); *at++; at += strcspn(at, "\n"))
        nfi_printf(out, "not translated: %.*s\n", (int)strcspn(at, "\n"), at);
    out->failed |= missing.failed;
    booklet->words.missing = NULL;
    nfi_buffer_release(&missing);
    return status;
}

nf_status nfi_warn_of_booklet(nf_context *context, nf_booklet *booklet, nf_buffer *out) {
    TRY(warn_of_shared_solutions(context, booklet, out));
    if (booklet->is_book) {
        warn_of_counts(booklet, out);
        warn_of_printer(booklet->book, out);
    }
    TRY(warn_of_type(context, booklet, out));
    return nfi_buffer_status(context, out);
}
