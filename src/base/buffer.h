/* A growing text buffer. It remembers that memory ran out, so code may append many times and check
 * once, at the end. */
#ifndef NINEFOLD_BASE_BUFFER_H
#define NINEFOLD_BASE_BUFFER_H

#include "base/platform.h"

/* U+FFFD, which stands in for what is not a character. */
#define REPLACEMENT_CHARACTER "\xef\xbf\xbd"

/* A struct of zeros is an empty buffer. */
struct nf_buffer {
    char *text;
    size_t length;
    size_t capacity;
    bool failed; /* memory ran out since the last nf_buffer_clear() */
};

/* Frees the text of a buffer that is a field or a local variable, and leaves it empty. */
void nfi_buffer_release(nf_buffer *buffer);

/* Lengthens the text and returns the new bytes for the caller to fill; NULL if memory ran out. */
char *nfi_extend(nf_buffer *buffer, size_t length);

void nfi_put(nf_buffer *buffer, const char *text);
void nfi_put_char(nf_buffer *buffer, char character);
void nfi_printf(nf_buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* Appends text for an XML element or attribute. What XML cannot hold becomes U+FFFD. */
void nfi_put_xml(nf_buffer *buffer, const char *text, size_t length);

/* NF_OK, or NF_ERROR_MEMORY if an append failed. */
nf_status nfi_buffer_status(nf_context *context, const nf_buffer *buffer);

/* Decodes the character that `text` starts with and returns its length; 0 if it is not UTF-8. */
size_t nfi_decode_utf8(const char *text, size_t length, uint32_t *code_point);

/* Copies as many whole characters as fit, and a NUL, as one line of valid UTF-8. A control
 * character becomes a space, so the line is safe on a terminal or a canvas. */
void nfi_copy_line(char *to, size_t capacity, const char *text, size_t length);

#endif
