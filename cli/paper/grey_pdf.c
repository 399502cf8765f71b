#include "grey_pdf.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "io/console.h"

#define UNKNOWN_PDF "cairo wrote a PDF of an unknown form"

enum { XREF_LINE = 20 }; /* bytes */

static void put(nf_buffer *out, const char *start, const char *end) {
    if (nf_buffer_append(out, start, (size_t)(end - start)) != NF_OK)
        die("out of memory");
}

static void put_number(nf_buffer *out, const char *before, size_t number, const char *after) {
    char text[100];
    put(out, text, text + snprintf(text, sizeof text, "%s%zu%s", before, number, after));
}

/* Returns where a text that starts with `start` goes on, or NULL if it does not. */
static const char *after(const char *text, const char *start) {
    return text && strncmp(text, start, strlen(start)) == 0 ? text + strlen(start) : NULL;
}

/* Turns "0.5 0.5 0.5 rg" into "0.5 g", or RG into G. Returns its end, or NULL if none is there. */
static const char *put_grey(nf_buffer *out, const char *red) {
    size_t width = strspn(red, "0123456789.") + 1;
    if (red[width - 1] != ' ' || strncmp(red, red + width, width) != 0 ||
        strncmp(red, red + 2 * width, width) != 0)
        return NULL;
    const char *name = red + 3 * width;
    if (!after(name, "rg ") && !after(name, "RG "))
        return NULL;
    put(out, red, red + width);
    put(out, name + 1, name + 3);
    return name + 3;
}

/* Cairo sets colours at the start of a line, unless a backslash ran a text on to that line. */
static void put_grey_drawing(nf_buffer *out, const char *at, const char *end) {
    for (bool in_text = false; at < end;) {
        for (const char *next; !in_text && (next = put_grey(out, at));)
            at = next;
        const char *newline = memchr(at, '\n', (size_t)(end - at));
        in_text = newline && newline > at && newline[-1] == '\\';
        put(out, at, newline ? newline + 1 : end);
        at = newline ? newline + 1 : end;
    }
}

static bool unpack(nf_buffer *out, const char *start, const char *end) {
    char bytes[1 << 14];
    z_stream stream = {.next_in = (Bytef *)start, .avail_in = (uInt)(end - start)};
    int status = inflateInit(&stream);
    while (status == Z_OK) {
        stream.next_out = (Bytef *)bytes;
        stream.avail_out = sizeof bytes;
        status = inflate(&stream, Z_NO_FLUSH);
        put(out, bytes, (char *)stream.next_out);
    }
    inflateEnd(&stream);
    return status == Z_STREAM_END;
}

static bool put_grey_stream(nf_buffer *out, size_t number, const char *start, const char *end) {
    nf_buffer *drawing = must(nf_buffer_new()), *grey = must(nf_buffer_new());
    bool whole = unpack(drawing, start, end);
    const char *text = nf_buffer_text(drawing);
    put_grey_drawing(grey, text, text + nf_buffer_length(drawing));
    uLongf length = compressBound((uLong)nf_buffer_length(grey));
    char *packed = must(malloc(length));
    whole &= compress((Bytef *)packed, &length, (const Bytef *)nf_buffer_text(grey),
                      (uLong)nf_buffer_length(grey)) == Z_OK;
    put_number(out, "", number, " 0 obj\n");
    put_number(out, "<< /Length ", length, " /Filter /FlateDecode >>\nstream\n");
    put(out, packed, packed + length);
    const char ending[] = "\nendstream\nendobj\n";
    put(out, ending, ending + strlen(ending));
    free(packed);
    nf_buffer_free(drawing);
    nf_buffer_free(grey);
    return whole;
}

/* A page's drawing is a stream that says only its length and its filter. Fonts say more. */
static bool put_object(nf_buffer *out, size_t number, const char *start, const char *end) {
    const char *body = after(start + strspn(start, "0123456789"), " 0 obj\n");
    const char *length = after(body, "<< /Length ");
    const char *stream = length ? after(length + strspn(length, "0123456789"),
                                        " 0 R\n   /Filter /FlateDecode\n>>\nstream\n")
                                : NULL;
    if (stream)
        return put_grey_stream(out, number, stream, end);
    const char *group = after(body, "<< /Type /Page ") ? strstr(body, "/Group <<") : NULL;
    const char *group_end = group ? strstr(group, ">>") : NULL;
    if (group_end && group_end < end) {
        put(out, start, group);
        start = group_end + strlen(">>");
    }
    put(out, start, end);
    return body;
}

struct object {
    size_t offset, number;
};

static int compare_offsets(const void *one, const void *other) {
    const struct object *a = one, *b = other;
    return (a->offset > b->offset) - (a->offset < b->offset);
}

/* A PDF is a heading, numbered objects, a table of their offsets, a trailer, and the table's own
 * offset. The table has a line for each number from 0, which is no object's. */
const char *make_pdf_grey(nf_buffer *pdf) {
    const char *text = nf_buffer_text(pdf), *last = text + nf_buffer_length(pdf);
    while (last > text && !after(last, "startxref\n"))
        last--;
    size_t table = last > text ? strtoul(last + strlen("startxref\n"), NULL, 10) : 0;
    const char *heading = table < (size_t)(last - text) ? after(text + table, "xref\n0 ") : NULL;
    char *lines = NULL;
    size_t count = heading ? strtoul(heading, &lines, 10) : 0;
    if (!count || count > (size_t)(last - lines) / XREF_LINE)
        return UNKNOWN_PDF;
    lines++;

    /* In the order of their offsets, each object ends where the next starts. */
    struct object *objects = must(malloc(count * sizeof *objects));
    objects[0] = (struct object){table, 0};
    for (size_t i = 1; i < count; i++)
        objects[i] = (struct object){strtoul(lines + i * XREF_LINE, NULL, 10), i};
    qsort(objects, count, sizeof *objects, compare_offsets);
    bool known = objects[count - 1].number == 0;
    nf_buffer *out = must(nf_buffer_new());
    size_t *offsets = must(calloc(count, sizeof *offsets));
    put(out, text, text + (known ? objects[0].offset : 0));
    for (const struct object *at = objects; known && at < objects + count - 1; at++) {
        offsets[at->number] = nf_buffer_length(out);
        known = put_object(out, at->number, text + at[0].offset, text + at[1].offset);
    }

    size_t new_table = nf_buffer_length(out);
    put(out, text + table, lines + XREF_LINE);
    for (size_t i = 1; i < count; i++) {
        char line[32];
        put(out, line, line + snprintf(line, sizeof line, "%010zu 00000 n \n", offsets[i]));
    }
    put(out, lines + count * XREF_LINE, last);
    put_number(out, "startxref\n", new_table, "\n%%EOF\n");
    nf_buffer_clear(pdf);
    put(pdf, nf_buffer_text(out), nf_buffer_text(out) + nf_buffer_length(out));
    nf_buffer_free(out);
    free(offsets);
    free(objects);
    return known ? NULL : UNKNOWN_PDF;
}
