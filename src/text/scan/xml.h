/* Scans the markup of XML and HTML, one tag at a time. No entity that a file defines is ever
 * expanded. */
#ifndef NINEFOLD_TEXT_SCAN_XML_H
#define NINEFOLD_TEXT_SCAN_XML_H

#include "text/scan/record.h"

struct xml_tag {
    struct span before; /* the text between the last tag and this one */
    struct span name;   /* starts with ! or ? for a comment or a declaration */
    struct span attributes;
    bool closing;
};

/* Takes the tag, comment or declaration that the text starts with. Returns false if it has no
 * end. */
bool nfi_take_markup(struct span *text);

/* Takes the next markup and the text before it. Returns false if there is none. */
bool nfi_take_tag(struct span *text, struct xml_tag *tag);

bool nfi_take_attribute(struct span *tag, struct span *name, struct span *value);

/* The value of an attribute, which is empty if the tag lacks it. `name` is in lower case. */
struct span nfi_attribute(const struct xml_tag *tag, const char *name);

/* The text with XML's own references replaced. It lasts until the next use of reader->scratch. */
struct span nfi_xml_text(nf_reader *reader, struct span text);

/* The window from `at` on, as far as one record may reach. */
static inline struct span within_record(const nf_reader *reader, const char *at) {
    struct span window = reader->input.unread;
    bool limited = span_length(window) > NF_MAX_RECORD_BYTES;
    return (struct span){at, limited ? window.at + NF_MAX_RECORD_BYTES : window.end};
}

/* Asks for more input, if there is any and the record is still within its limit. */
static inline bool ask_for_more(nf_reader *reader) {
    struct text_input *input = &reader->input;
    input->needs_more |= !input->ended && span_length(input->unread) <= NF_MAX_RECORD_BYTES;
    return input->needs_more;
}

#endif
