#include "text/scan/lines.h"

#include <assert.h>
#include <stdlib.h>

#include "text/scan/vector.h"

/* How far into the window lines are looked for: the longest record, and a line ending. */
enum { MAX_LOOKAHEAD = NF_MAX_RECORD_BYTES + 3 };

static const char *find_unprintable(struct span text) {
    for (; span_length(text) >= CHARS; text.at += CHARS) {
        chars marks = unprintable(load_chars(text.at));
        if (any_marked(marks))
            return text.at + first_marked(marks);
    }
    while ((int8_t)first_of(text) >= ' ')
        text.at++;
    return text.at;
}

bool nfi_take_line_ending(struct span *text) {
    static const char *const ENDINGS[] = {"\n",       "\r\n",         "\r\r\n",       "\r", "\f",
                                          "\xc2\x85", "\xe2\x80\xa8", "\xe2\x80\xa9", NULL};
    for (const char *const *ending = ENDINGS; *ending; ending++)
        if (take_word(text, *ending))
            return true;
    return false;
}

const char *nfi_find_line_ending(struct span text) {
    for (; (text.at = find_unprintable(text)) < text.end; text.at++)
        if (nfi_take_line_ending(&(struct span){text.at, text.end}))
            return text.at;
    return NULL;
}

static struct span fold(nf_reader *reader, struct span raw) {
    assert(raw.end - reader->input.unread.at <= MAX_LOOKAHEAD);
    if (!reader->folded)
        reader->folded = malloc(MAX_LOOKAHEAD);
    reader->out_of_memory |= !reader->folded;
    if (!reader->folded)
        return raw;
    return nfi_fold(&reader->strays, raw, reader->folded + (raw.at - reader->input.unread.at));
}

bool nfi_line_at(nf_reader *reader, const char *at, struct text_line *line) {
    struct text_input *input = &reader->input;
    bool limited = span_length(input->unread) > MAX_LOOKAHEAD;
    assert(at >= input->unread.at && at <= input->unread.end);
    struct span rest = {at, limited ? input->unread.at + MAX_LOOKAHEAD : input->unread.end};
    bool plain = true, closed = false;
    const char *end = at;
    while (!closed && (end = rest.at = find_unprintable(rest)) < rest.end) {
        closed = nfi_take_line_ending(&rest);
        if (!closed)
            plain &= *rest.at++ == '\t';
    }
    /* A line that ends in CR at the end of the window is unfinished, since an LF may follow. */
    bool open = !closed || (rest.at[-1] == '\r' && consists_of(rest, "\r"));
    if (open && !limited && !input->ended) {
        input->needs_more = true;
        return false;
    }
    if (rest.at == at)
        return false;
    struct span raw = {at, end};
    bool whole = end - input->unread.at <= NF_MAX_RECORD_BYTES;
    *line = (struct text_line){plain ? raw : fold(reader, raw), raw, rest.at, whole};
    return true;
}

/* A folded line starts at the same offset as the original, so the line is found first and then the
 * character within it. */
static const char *original(const nf_reader *reader, const char *at) {
    size_t offset = (size_t)((uintptr_t)at - (uintptr_t)reader->folded);
    if (!reader->folded || offset > MAX_LOOKAHEAD)
        return at;
    struct span line = reader->input.unread, rest = line;
    const char *image = line.at + offset;
    while (rest.at < image) {
        if (!nfi_take_line_ending(&rest))
            rest.at++;
        else if (rest.at <= image)
            line.at = rest.at;
    }
    return nfi_unfold(line, (size_t)(image - line.at));
}

struct span nfi_original(const nf_reader *reader, struct span text) {
    return (struct span){original(reader, text.at), original(reader, text.end)};
}

bool nfi_is_border(struct span text) {
    text = trimmed(text);
    return consists_of(text, " \t-+=|*.:'_~#`,;!^>/\\\"[]{}") || starts_with(text, "\\hline");
}
