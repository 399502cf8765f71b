/* LZ-string's compression in base64, with which f-puzzles and SudokuPad pack text into a link. */
#ifndef NINEFOLD_TEXT_SCAN_LZ_STRING_H
#define NINEFOLD_TEXT_SCAN_LZ_STRING_H

#include "base/buffer.h"
#include "text/scan/span.h"

/* Takes packed data as it may stand in a link: percent-encoded, and with spaces for plus signs. */
struct span nfi_take_packed(struct span *text);

/* Appends the JSON object that the data holds, in UTF-8, and restores slashes that a server merged.
 * Damage is NF_ERROR_SYNTAX, more text than a record may have is NF_ERROR_LIMIT, and a system that
 * cannot decode UTF-16 gives NF_ERROR_UNSUPPORTED. */
nf_status nfi_unpack(struct span data, nf_buffer *out);

/* Appends valid UTF-8 in packed form, with + and / percent-encoded so that no server alters them.
 */
void nfi_pack(struct span text, nf_buffer *out);

#endif
