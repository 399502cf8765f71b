#include "text/scan/encoding.h"

#include "ninefold.h"
#include "text/scan/xml.h"

/* UTF-16 and UTF-32 show in their byte-order mark, or in the zero bytes of ASCII characters. */
static const char *wide_encoding(struct span start) {
    if (span_length(start) < ENCODING_EVIDENCE)
        return NULL;
    const uint8_t *byte = (const uint8_t *)start.at;
    if (!byte[0] && !byte[1] && byte[3])
        return "utf-32be";
    if (byte[0] && !byte[2] && !byte[3])
        return "utf-32le";
    if (starts_with(start, "\xff\xfe") || (byte[0] && !byte[1] && !byte[3]))
        return "utf-16le";
    if (starts_with(start, "\xfe\xff") || (!byte[0] && byte[1] && !byte[2]))
        return "utf-16be";
    return NULL;
}

static bool has_wide_mark(struct span start) {
    return starts_with(start, "\xff\xfe") || starts_with(start, "\xfe\xff") ||
           memcmp(start.at, "\0\0\xfe\xff", ENCODING_EVIDENCE) == 0;
}

const char *nfi_choose_encoding(struct span start, const char *named) {
    const char *wide = wide_encoding(start);
    /* A byte-order mark overrides a name, as it does in browsers. */
    if (!*named || (wide && has_wide_mark(start)))
        return wide;
    if (starts_with(start, BYTE_ORDER_MARK))
        return "utf-8";
    /* These two names leave the byte order open, and systems differ on what they assume. */
    if (nf_name_matches(named, strlen(named), "utf-16"))
        return wide ? wide : "utf-16le";
    if (nf_name_matches(named, strlen(named), "utf-32"))
        return wide ? wide : "utf-32le";
    return named;
}

/* ---- XML declarations ------------------------------------------------------------------------ */

static struct span xml_evidence(struct span start) {
    return (struct span){start.at,
                         span_length(start) > XML_EVIDENCE ? start.at + XML_EVIDENCE : start.end};
}

/* Text that starts in ASCII is not in a wide encoding, whatever it declares. Latin-1 is read as
 * Windows-1252, as in browsers, and that needs no decoder; see scan/unicode.h. */
static struct encoding_name name_in_declaration(struct span start) {
    static const char *const USUAL[] = {"us-ascii", "ascii", "iso-8859-1", "unicode", NULL};
    struct encoding_name encoding = {""};
    struct xml_tag tag;
    if (!starts_with(start, "<?xml") || !nfi_take_tag(&start, &tag))
        return encoding;
    struct span name = nfi_attribute(&tag, "encoding");
    if (span_length(name) < sizeof encoding.text && !find_char(name, '/') &&
        !starts_with(name, "utf") && !starts_with(name, "ucs") && word_index(name, USUAL) < 0)
        memcpy(encoding.text, name.at, span_length(name));
    return encoding;
}

bool nfi_needs_evidence(struct span start) {
    if (span_length(start) < ENCODING_EVIDENCE)
        return true;
    return starts_with(start, "<?xm") && span_length(start) < XML_EVIDENCE &&
           (!find_word(start, "?>") || name_in_declaration(start).text[0]);
}

/* A document that a caller or an editor has already turned into UTF-8 keeps its old declaration. */
static bool is_decoded(struct span text) {
    enum { LONGEST_CHARACTER = 4 };
    bool cut = span_length(text) == XML_EVIDENCE, beyond_ascii = false;
    uint32_t character;
    for (size_t length = 1; length && !is_empty(text); text.at += length) {
        length = nfi_decode_utf8(text.at, span_length(text), &character);
        beyond_ascii |= length > 1;
    }
    return beyond_ascii && span_length(text) < (cut ? LONGEST_CHARACTER : 1);
}

struct encoding_name nfi_declared_encoding(struct span start) {
    start = xml_evidence(start);
    struct encoding_name encoding = name_in_declaration(start);
    return encoding.text[0] && !is_decoded(start) ? encoding : (struct encoding_name){""};
}
