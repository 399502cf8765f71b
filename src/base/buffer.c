#include "base/buffer.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/context.h"

nf_buffer *nf_buffer_new(void) {
    return calloc(1, sizeof(nf_buffer));
}

void nfi_buffer_release(nf_buffer *buffer) {
    free(buffer->text);
    *buffer = (nf_buffer){0};
}

void nf_buffer_free(nf_buffer *buffer) {
    if (buffer)
        free(buffer->text);
    free(buffer);
}

void nf_buffer_clear(nf_buffer *buffer) {
    if (!buffer)
        return;
    buffer->length = 0;
    buffer->failed = false;
    if (buffer->text)
        buffer->text[0] = '\0';
}

const char *nf_buffer_text(const nf_buffer *buffer) {
    return buffer && buffer->text ? buffer->text : "";
}

size_t nf_buffer_length(const nf_buffer *buffer) {
    return buffer ? buffer->length : 0;
}

/* It stays out of line, so that an append that fits is short. */
static __attribute__((noinline)) bool grow(nf_buffer *buffer, size_t more) {
    if (more > SIZE_MAX / 4 - buffer->length)
        return false;
    size_t capacity = (buffer->length + more) / 2 * 3 + 256;
    char *text = realloc(buffer->text, capacity);
    if (text) {
        buffer->text = text;
        buffer->capacity = capacity;
    }
    return text != NULL;
}

char *nfi_extend(nf_buffer *buffer, size_t length) {
    assert(buffer->length <= buffer->capacity);
    if (!buffer->failed && length >= buffer->capacity - buffer->length)
        buffer->failed = !grow(buffer, length);
    if (buffer->failed)
        return NULL;
    char *added = buffer->text + buffer->length;
    added[length] = '\0';
    buffer->length += length;
    return added;
}

nf_status nfi_buffer_status(nf_context *context, const nf_buffer *buffer) {
    return buffer->failed ? nfi_out_of_memory(context) : NF_OK;
}

nf_status nf_buffer_append(nf_buffer *buffer, const char *text, size_t length) {
    REQUIRE(NULL, buffer && (text || !length));
    char *added = nfi_extend(buffer, length);
    if (added && length)
        memcpy(added, text, length);
    return added ? NF_OK : NF_ERROR_MEMORY;
}

void nfi_put(nf_buffer *buffer, const char *text) {
    nf_buffer_append(buffer, text, strlen(text));
}

void nfi_put_char(nf_buffer *buffer, char character) {
    char *added = nfi_extend(buffer, 1);
    if (added)
        *added = character;
}

void nfi_printf(nf_buffer *buffer, const char *format, ...) {
    char small[256];
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(small, sizeof small, format, arguments);
    va_end(arguments);
    if (length < sizeof small) {
        nf_buffer_append(buffer, small, length);
        return;
    }
    char *added = nfi_extend(buffer, length);
    va_start(arguments, format);
    if (added)
        vsnprintf(added, length + 1, format, arguments);
    va_end(arguments);
}

size_t nfi_decode_utf8(const char *text, size_t length, uint32_t *code_point) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    uint32_t lead = length ? (uint8_t)text[0] : 0xff;
    size_t bytes = lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    if ((lead & 0xc0) == 0x80 || lead >= 0xf8 || bytes > length)
        return 0;
    uint32_t value = bytes == 1 ? lead : lead & 0x7fU >> bytes;
    for (size_t i = 1; i < bytes; i++) {
        if ((text[i] & 0xc0) != 0x80)
            return 0;
        value = value << 6 | ((uint8_t)text[i] & 0x3fU);
    }
    if (value < smallest[bytes] || value > 0x10ffff || (value >= 0xd800 && value < 0xe000))
        return 0;
    *code_point = value;
    return bytes;
}

/* Appends a character's escape, or returns false if it may stand as it is. */
typedef bool escape_fn(nf_buffer *buffer, uint32_t character);

static bool is_never_escaped(char c) {
    return c >= ' ' && c <= '~' && c != '"' && c != '\'' && c != '\\' && c != '&' && c != '<' &&
           c != '>';
}

static void put_escaped(nf_buffer *buffer, const char *text, size_t length, escape_fn *escape) {
    for (size_t at = 0; at < length;) {
        size_t plain = at;
        while (plain < length && is_never_escaped(text[plain]))
            plain++;
        if (plain > at) {
            nf_buffer_append(buffer, text + at, plain - at);
            at = plain;
            continue;
        }
        uint32_t character = 0;
        size_t bytes = nfi_decode_utf8(text + at, length - at, &character);
        if (!bytes)
            nfi_put(buffer, REPLACEMENT_CHARACTER);
        else if (!escape(buffer, character))
            nf_buffer_append(buffer, text + at, bytes);
        at += bytes ? bytes : 1;
    }
}

static bool is_control(uint32_t code_point) {
    return code_point < 0x20 || (code_point >= 0x7F && code_point < 0xA0);
}

static bool escape_json(nf_buffer *buffer, uint32_t character) {
    if (character == '"' || character == '\\')
        nfi_printf(buffer, "\\%c", (char)character);
    else if (character == '\n')
        nfi_put(buffer, "\\n");
    else if (is_control(character) || character == 0x2028 ||
             character == 0x2029) /* line separators */
        nfi_printf(buffer, "\\u%04x", (unsigned)character);
    else
        return false;
    return true;
}

static bool escape_xml(nf_buffer *buffer, uint32_t character) {
    if (character && character < 0x80 && strchr("<>&\"'\t\n\r", (int)character))
        nfi_printf(buffer, "&#%u;", (unsigned)character);
    else if (character < ' ' || character == 0xfffe || character == 0xffff)
        nfi_put(buffer, REPLACEMENT_CHARACTER);
    else
        return false;
    return true;
}

nf_status nf_buffer_append_json(nf_buffer *buffer, const char *text, size_t length) {
    REQUIRE(NULL, buffer && (text || !length));
    nfi_put_char(buffer, '"');
    put_escaped(buffer, text, length, escape_json);
    nfi_put_char(buffer, '"');
    return nfi_buffer_status(NULL, buffer);
}

void nfi_put_xml(nf_buffer *buffer, const char *text, size_t length) {
    put_escaped(buffer, text, length, escape_xml);
}

static bool is_noncharacter(uint32_t code_point) {
    return (code_point >= 0xFDD0 && code_point <= 0xFDEF) || (code_point & 0xFFFE) == 0xFFFE;
}

void nfi_copy_line(char *to, size_t capacity, const char *text, size_t length) {
    size_t used = 0;
    for (size_t at = 0; at < length;) {
        uint32_t code_point = 0;
        size_t bytes = nfi_decode_utf8(text + at, length - at, &code_point);
        const char *substitute = !bytes || is_noncharacter(code_point) ? "\uFFFD"
                                 : is_control(code_point)              ? " "
                                                                       : NULL;
        size_t copied = substitute ? strlen(substitute) : bytes;
        if (used + copied >= capacity)
            break;
        memcpy(to + used, substitute ? substitute : text + at, copied);
        used += copied;
        at += bytes ? bytes : 1;
    }
    to[used] = '\0';
}
