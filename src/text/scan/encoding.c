#include "text/scan/encoding.h"

#include "ninefold.h"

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
