/* Which encoding an input is in. The system's decoder does the decoding; see base/platform.h. */
#ifndef NINEFOLD_TEXT_SCAN_ENCODING_H
#define NINEFOLD_TEXT_SCAN_ENCODING_H

#include "text/scan/span.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* The encoding is chosen from this many bytes at the start of the input. */
enum { ENCODING_EVIDENCE = 4 };

/* The name of an encoding, or "" for none. */
struct encoding_name {
    char text[48];
};

/* The same for an input that starts with an XML declaration of another encoding than UTF-8. */
enum { XML_EVIDENCE = 32768 };

/* Whether more of the input's start must be seen before its encoding is chosen. */
bool nfi_needs_evidence(struct span start);

/* The encoding that an XML declaration at the start of the input names, or "" if the input can be
 * read as it is. */
struct encoding_name nfi_declared_encoding(struct span start);

/* The encoding to decode an input from, or NULL if it is UTF-8 that can be read as it is. `named`
 * is the encoding that the caller set, or "". */
const char *nfi_choose_encoding(struct span start, const char *named);

#endif
