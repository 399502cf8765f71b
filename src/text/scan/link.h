/* Scans links and their name=value parameters. */
#ifndef NINEFOLD_TEXT_SCAN_LINK_H
#define NINEFOLD_TEXT_SCAN_LINK_H

#include "base/buffer.h"
#include "text/scan/span.h"

/* The first link in a line that has `marker` in it, which is in lower case. It is empty if there is
 * none. */
struct span nfi_find_link(struct span line, const char *marker);

/* Takes the next parameter of a query or a fragment. Returns false at the end. */
bool nfi_take_parameter(struct span *text, struct span *name, struct span *value);

/* The value of a parameter in the link's query, which is empty if it has none. */
struct span nfi_query_value(struct span link, const char *name);

/* Takes a character from text that is not empty, and undoes a + or a %XX. */
char nfi_take_decoded(struct span *text);

/* Replaces what is in `out` with a value whose + and %XX have been undone, and returns that. */
struct span nfi_decode_value(struct span value, nf_buffer *out);

#endif
