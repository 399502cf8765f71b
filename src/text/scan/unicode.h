/* Characters beyond ASCII. Folding replaces each with the ASCII character that it stands for in a
 * grid, such as 5 for a full-width five or | for a box-drawing bar, so that formats see ASCII
 * alone. */
#ifndef NINEFOLD_TEXT_SCAN_UNICODE_H
#define NINEFOLD_TEXT_SCAN_UNICODE_H

#include "base/buffer.h"
#include "base/platform.h"
#include "text/scan/span.h"

/* What a character with no ASCII meaning is folded to. */
enum { NON_ASCII = 0x7f };

/* Reads a stray byte, one that is not part of a UTF-8 character, as Windows-1252, which is what old
 * editors save. All zeros is ready for use; the decoder is opened at the first such byte. */
struct stray_decoder {
    struct decoder decoder;
    bool tried; /* opening has been tried */
    nf_buffer text;
};

void nfi_stray_decoder_release(struct stray_decoder *strays);

/* Writes a character in up to four bytes, and returns their end. */
char *nfi_encode_utf8(uint32_t character, char *out);

/* Folds text into `out`, which needs no more bytes than `text` has. */
struct span nfi_fold(struct stray_decoder *strays, struct span text, char *out);

/* Where in `text` the character at `index` of its folded form came from. */
const char *nfi_unfold(struct span text, size_t index);

/* Appends text as valid UTF-8 without NULs. */
void nfi_put_utf8(struct stray_decoder *strays, nf_buffer *out, struct span text);

#endif
