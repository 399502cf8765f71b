/* Encodings, and the ASCII that other characters stand for in a grid. */
#ifndef NINEFOLD_TEXT_SCAN_UNICODE_H
#define NINEFOLD_TEXT_SCAN_UNICODE_H

#include "base/buffer.h"
#include "text/scan/span.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum {
    ENCODING_EVIDENCE = 4, /* bytes that it takes to tell */
    NON_ASCII = 0x7f,      /* what a character with no ASCII meaning is folded to */
};

struct encoding {
    size_t unit; /* 1, 2 or 4 bytes */
    bool big_endian;
};

struct encoding nfi_detect_encoding(struct span start);

/* Takes whole characters and writes them as UTF-8, at most half as long again plus three bytes.
 * Returns the end of what it wrote. */
char *nfi_recode(struct encoding encoding, struct span *text, bool last, char *out);

char *nfi_encode_utf8(uint32_t character, char *out);

/* Writes one ASCII character for each character, and never more than `text` has bytes. */
struct span nfi_fold(struct span text, char *out);

/* Where in `text` the character at `index` of its folded form came from. */
const char *nfi_unfold(struct span text, size_t index);

/* Appends text as UTF-8 without NULs. Stray bytes are taken for Windows-1252. */
void nfi_put_utf8(nf_buffer *out, struct span text);

#endif
