#include "text/scan/link.h"

#include "text/scan/cells.h"

/* What may stand round a link in prose, Markdown, HTML or a table. */
#define BOUNDS " \t\"'`<>()[]|"

/* Whether the link's last character ends a sentence, and is one too many for a board. */
static bool has_full_stop(struct span link) {
    const char *value = link.end;
    while (value > link.at && value[-1] != '=')
        value--;
    return is_one_of(last_of(link), ".!?") && nfi_size_of((size_t)(link.end - 1 - value));
}

struct span nfi_find_link(struct span line, const char *marker) {
    struct span rest = {find_word(line, marker), line.end};
    if (!rest.at)
        return (struct span){line.end, line.end};
    const char *start = rest.at;
    while (start > line.at && !is_one_of(start[-1], BOUNDS ",;"))
        start--;
    struct span link = {start, take_until(&rest, BOUNDS).end};
    link.end -= start > line.at && has_full_stop(link);
    return link;
}

bool nfi_take_parameter(struct span *text, struct span *name, struct span *value) {
    if (is_empty(*text))
        return false;
    *value = take_until(text, "&#");
    if (!take_word(text, "&amp;"))
        take_any(text, "&#");
    *name = take_until(value, "=");
    take_char(value, '=');
    return true;
}

struct span nfi_query_value(struct span link, const char *name) {
    take_until(&link, "?");
    take_char(&link, '?');
    for (struct span key, value; nfi_take_parameter(&link, &key, &value);)
        if (is_word(key, name))
            return value;
    return link;
}

static int hex_digit(char c) {
    return is_digit(c) ? c - '0' : is_one_of(to_lower(c), "abcdef") ? to_lower(c) - 'a' + 10 : -1;
}

char nfi_take_decoded(struct span *text) {
    const char *at = text->at++;
    if (*at != '%' || span_length(*text) < 2 || hex_digit(at[1]) < 0 || hex_digit(at[2]) < 0)
        return (char)(*at == '+' ? ' ' : *at);
    text->at += 2;
    return (char)(hex_digit(at[1]) * 16 + hex_digit(at[2]));
}

struct span nfi_decode_value(struct span value, nf_buffer *out) {
    nf_buffer_clear(out);
    while (!is_empty(value))
        nfi_put_char(out, nfi_take_decoded(&value));
    const char *text = nf_buffer_text(out);
    return (struct span){text, text + (out->failed ? 0 : out->length)};
}
