#include "paper.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cairo_canvas.h"
#include "fonts.h"
#include "grey_pdf.h"
#include "io/console.h"
#include "io/draft.h"
#include "page_mark.h"
#include "platform/platform.h"

/* The search for an earlier run's pages ends after this many are missing in a row. */
enum { LONGEST_GAP = 100 };

enum paper_format paper_format_of(const char *path) {
    static const char *const ENDINGS[] = {
        [PAPER_PDF] = ".pdf", [PAPER_SVG] = ".svg", [PAPER_PNG] = ".png"};
    const char *ending = strrchr(path, '.');
    for (enum paper_format format = PAPER_PDF; ending && format <= PAPER_PNG; format++)
        if (strcasecmp(ending, ENDINGS[format]) == 0)
            return format;
    return PAPER_UNKNOWN;
}

static bool fail(struct paper_error *error, const char *subject, const char *cause) {
    snprintf(error->message, sizeof error->message, "%.700s: %s", subject, cause);
    return false;
}

bool paper_available(enum paper_format format, struct paper_error *error) {
    if (format == PAPER_UNKNOWN)
        return fail(error, "unknown kind of file", "the name must end in .pdf, .svg or .png");
    if (format == PAPER_SVG)
        return true;
#ifdef NINEFOLD_HAS_CAIRO
    const char *remedy = "install libcairo2, or print to .svg";
    if (canvas_load())
        return true;
#else
    const char *remedy = "install libcairo2-dev and build ninefold again, or print to .svg";
#endif
    return fail(error, "PDF and PNG need cairo", remedy);
}

/* Returns NULL, or the cause of its failure. */
static const char *render(nf_context *context, const nf_booklet *booklet, enum paper_format format,
                          size_t page, nf_buffer *out) {
#ifdef NINEFOLD_HAS_CAIRO
    if (format == PAPER_PDF)
        return canvas_write_pdf(context, booklet, out);
    if (format == PAPER_PNG)
        return canvas_write_png(context, booklet, page, out);
#else
    (void)format;
#endif
    return nf_booklet_svg(context, booklet, page, out) == NF_OK ? NULL : nf_error_message(context);
}

/* The user named the first file, so it needs no mark. */
static void write_draft(nf_context *context, const nf_booklet *booklet, size_t page,
                        const char *path, bool book) {
    enum paper_format format = paper_format_of(path);
    nf_buffer *bytes = must(nf_buffer_new());
    const char *cause = render(context, booklet, format, page, bytes);
#if defined NINEFOLD_HAS_CAIRO && defined NINEFOLD_HAS_ZLIB
    if (!cause && book && format == PAPER_PDF)
        cause = make_pdf_grey(bytes);
#else
    (void)book;
#endif
    if (cause)
        die("%s: %s", path, cause);
    int file = open_draft(path);
    if (file < 0 ||
        !(page ? write_marked_page(file, path, format, bytes)
               : os_write(file, nf_buffer_text(bytes), nf_buffer_length(bytes))) ||
        !os_close(file))
        die("%s: %s", path, strerror(errno));
    nf_buffer_free(bytes);
}

/* The name of a page after the first, which is page 0. The caller frees it. */
static char *page_path(const char *path, size_t page) {
    const char *ending = strrchr(path, '.');
    size_t capacity = strlen(path) + sizeof "-18446744073709551615";
    char *numbered = must(malloc(capacity));
    snprintf(numbered, capacity, "%.*s-%zu%s", (int)(ending - path), path, page + 1, ending);
    return numbered;
}

/* Refuses to go on if another file has a page's name, and finds the pages of a longer booklet. */
static void check_old_pages(const char *path, size_t pages) {
    for (size_t page = 1, last = pages; page <= last + LONGEST_GAP; page++) {
        struct os_file_info info;
        char *numbered = page_path(path, page);
        bool exists = os_link_info(numbered, &info);
        bool ours = exists && is_marked_page(numbered, paper_format_of(path));
        if (page < pages && exists && !ours)
            die("page %zu would overwrite %s, which print did not write as that page, or which was "
                "edited since; move it, or choose another name",
                page + 1, numbered);
        if (page >= pages && ours) {
            delete_on_commit(numbered);
            last = page;
        }
        free(numbered);
    }
}

void paper_write(nf_context *context, const nf_booklet *booklet, const char *path, bool book) {
    size_t pages = nf_booklet_page_count(booklet);
    if (!pages)
        die("%s: there is no puzzle to print", path);
    bool one_file = paper_format_of(path) == PAPER_PDF;
    if (!one_file)
        check_old_pages(path, pages);
    write_draft(context, booklet, 0, path, book);
    for (size_t page = 1; !one_file && page < pages; page++) {
        char *numbered = page_path(path, page);
        write_draft(context, booklet, page, numbered, book);
        free(numbered);
    }
#ifdef NINEFOLD_HAS_CAIRO
    report_fonts(book);
#endif
    commit_drafts();
}
