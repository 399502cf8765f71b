/* Follows an XML document one tag at a time, so that a collection of any length is read in bounded
 * memory. Its root element says which program wrote it. */
#include "text/detect/detect.h"
#include "text/scan/xml.h"

bool nfi_starts_xml(struct span text) {
    skip_spaces(&text);
    return starts_with(text, "<?xml") || starts_with(text, "<opensudoku") ||
           starts_with(text, "<!doctype opensudoku") || starts_with(text, "<game ") ||
           starts_with(text, "<ksudoku") || starts_with(text, "<!doctype ksudoku") ||
           (starts_with(text, "<!doctype") && find_char(text, '['));
}

static nf_status refuse_cut_short(nf_reader *reader) {
    reader->detected.cut_short = true;
    return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL, "the XML is cut short");
}

/* A KSudoku document is one game, so it is read whole. */
static bool take_ksudoku(nf_reader *reader, const char *start) {
    struct span text = within_record(reader, start);
    const char *end = find_word(text, "</ksudoku>");
    if (end)
        return nfi_end_record(reader, nfi_read_ksudoku(reader, (struct span){start, end}), end);
    if (span_length(reader->input.unread) > NF_MAX_RECORD_BYTES)
        return nfi_fail_input(reader, nfi_refuse_length(reader));
    return ask_for_more(reader) || nfi_end_record(reader, refuse_cut_short(reader), text.end);
}

static bool take_tag(nf_reader *reader, struct span tag) {
    struct detect_state *detected = &reader->detected;
    const char *next = tag.end;
    reader->pending.place = tag.at++;
    if (is_empty(tag) || is_one_of(*tag.at, "!? "))
        return nfi_skip_to(reader, next);
    bool closing = take_char(&tag, '/'), empty = next[-2] == '/';
    struct span name = take_until(&tag, " \t\r\n/>");
    bool root = !closing && !detected->open_elements;
    if (root && is_word(name, "ksudoku"))
        return take_ksudoku(reader, next);
    if (root && !is_word(name, "opensudoku") && !is_word(name, "game"))
        return FAIL_INPUT(reader, NF_ERROR_UNSUPPORTED,
                          "this XML is <%s>, and only <opensudoku> and <ksudoku> can be read; "
                          "copy the givens out as rows of digits, with 0 for a blank",
                          nfi_excerpt(reader, name).text);
    detected->open_elements += closing ? -(detected->open_elements > 0) : !empty;
    if (detected->open_elements > NF_MAX_NESTING)
        return nfi_fail_input(reader, nfi_refuse_depth(reader, NULL));

    if (closing || !is_word(name, "game"))
        return nfi_skip_to(reader, next);
    return nfi_end_record(reader, nfi_read_opensudoku_game(reader, tag), next);
}

bool nfi_take_xml(nf_reader *reader) {
    struct text_input *input = &reader->input;
    struct span text = input->unread;
    reader->detected.stage = IN_XML;
    bool limited = span_length(text) > NF_MAX_RECORD_BYTES;
    text.end = limited ? text.at + NF_MAX_RECORD_BYTES : text.end;
    const char *start = find_char(text, '<');
    if (!is_empty(text) && start != text.at)
        return nfi_skip_to(reader, start ? start : text.end);
    if (start && nfi_take_markup(&text))
        return take_tag(reader, (struct span){start, text.at});
    if (limited)
        return nfi_fail_input(reader, nfi_refuse_length(reader));
    input->needs_more = !input->ended;
    if (!start && !reader->detected.open_elements)
        return false;
    reader->detected.open_elements = 0;
    return nfi_end_record(reader, refuse_cut_short(reader), input->unread.end);
}
