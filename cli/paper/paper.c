#include "paper.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "cairo_canvas.h"
#include "platform/platform.h"

enum { LONGEST_PATH = 4096 };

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

struct render_job {
    nf_context *context;
    const nf_booklet *booklet;
    enum paper_format format;
    size_t page;
};

/* Returns NULL, or the cause of its failure. */
static const char *render(const struct render_job *job, FILE *file) {
#ifdef NINEFOLD_HAS_CAIRO
    if (job->format == PAPER_PDF)
        return canvas_write_pdf(job->context, job->booklet, file);
    if (job->format == PAPER_PNG)
        return canvas_write_png(job->context, job->booklet, job->page, file);
#endif
    nf_buffer *svg = nf_buffer_new();
    if (!svg)
        return strerror(ENOMEM);
    nf_status status = nf_booklet_svg(job->context, job->booklet, job->page, svg);
    fwrite(nf_buffer_text(svg), 1, nf_buffer_length(svg), file);
    nf_buffer_free(svg);
    return status == NF_OK ? NULL : nf_error_message(job->context);
}

static const char *render_and_close(const struct render_job *job, FILE *file) {
    const char *cause = render(job, file);
    bool unwritten = ferror(file);
    return fclose(file) != 0 || unwritten ? strerror(errno) : cause;
}

/* Writes a draft beside the file and then renames it. A link, a pipe or a device would be
 * destroyed by that, so it is written directly. */
static bool write_file(const struct render_job *job, const char *path, struct paper_error *error) {
    struct os_file_info old;
    bool exists = os_link_info(path, &old), direct = exists && !old.regular;
    char draft[LONGEST_PATH + 64];
    snprintf(draft, sizeof draft, "%s.%05x.part", path, (unsigned)os_random() & 0xFFFFF);
    if (exists && !direct && !os_may_write(path))
        return fail(error, path, strerror(errno));
    int file = direct ? os_open_to_write(path) : os_create_like(draft, exists ? &old : NULL);
    if (file < 0)
        return fail(error, path, strerror(errno));

    FILE *stream = os_stdio(file);
    const char *cause = stream ? render_and_close(job, stream) : strerror(errno);
    if (!cause && !direct && !os_replace(draft, path))
        cause = strerror(errno);
    if (cause && !direct)
        os_delete(draft);
    return !cause || fail(error, path, cause);
}

bool paper_write(nf_context *context, const nf_booklet *booklet, const char *path,
                 struct paper_error *error) {
    struct render_job job = {context, booklet, paper_format_of(path), 0};
    size_t pages = nf_booklet_page_count(booklet);
    if (!paper_available(job.format, error))
        return false;
    if (!pages)
        return fail(error, path, "there is no puzzle to print");
    if (!write_file(&job, path, error))
        return false;

    const char *ending = strrchr(path, '.');
    for (job.page = 1; job.format != PAPER_PDF && job.page < pages; job.page++) {
        char numbered[LONGEST_PATH + 24];
        snprintf(numbered, sizeof numbered, "%.*s-%zu%s", (int)(ending - path), path, job.page + 1,
                 ending);
        if (!write_file(&job, numbered, error))
            return false;
    }
    return true;
}
