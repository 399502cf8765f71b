#include "page_mark.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "io/console.h"
#include "platform/platform.h"

enum { MARK_BYTES = 40, LARGEST_PAGE_BYTES = 32 << 20 };

/* The mark goes before what ends the file: the closing tag, or PNG's empty IEND chunk. */
static size_t ending_length(enum paper_format format) {
    return format == PAPER_SVG ? strlen("</svg>\n") : 12;
}

/* The CRC-32 that a PNG chunk needs. A build may lack zlib, which has one. */
static uint32_t add_to_crc(uint32_t crc, const char *bytes, size_t length) {
    crc = ~crc;
    for (size_t i = 0; i < length; i++) {
        crc ^= (uint8_t)bytes[i];
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
    }
    return ~crc;
}

static void put_big_endian(char *bytes, uint32_t number) {
    for (int i = 0; i < 4; i++)
        bytes[i] = (char)(number >> (24 - 8 * i));
}

/* Makes the mark that follows `body`. It fills MARK_BYTES in either format. */
static void make_mark(char mark[MARK_BYTES + 1], const char *path, enum paper_format format,
                      const char *body, size_t length) {
    const char *name = file_name_of(path);
    uint32_t checksum = add_to_crc(add_to_crc(0, name, strlen(name)), body, length);
    if (format == PAPER_SVG) {
        snprintf(mark, MARK_BYTES + 1, "<!-- Ninefold booklet page %08" PRIx32 " -->\n", checksum);
        return;
    }
    /* A chunk is the length of its data, its type, the data, and a CRC of the type and data. */
    put_big_endian(mark, MARK_BYTES - 12);
    snprintf(mark + 4, MARK_BYTES - 4, "tEXtNinefold%cbook page: %08" PRIx32, 0, checksum);
    put_big_endian(mark + MARK_BYTES - 4, add_to_crc(0, mark + 4, MARK_BYTES - 8));
}

bool write_marked_page(int file, const char *path, enum paper_format format,
                       const nf_buffer *page) {
    const char *bytes = nf_buffer_text(page);
    size_t ending = ending_length(format), body = nf_buffer_length(page) - ending;
    char mark[MARK_BYTES + 1];
    make_mark(mark, path, format, bytes, body);
    return os_write(file, bytes, body) && os_write(file, mark, MARK_BYTES) &&
           os_write(file, bytes + body, ending);
}

static bool read_start(const char *path, char *bytes, size_t length) {
    int file = os_open_to_read(path);
    if (file < 0)
        return false;
    for (ptrdiff_t got; length && (got = os_read(file, bytes, length)) > 0; bytes += got)
        length -= (size_t)got;
    os_close(file);
    return length == 0;
}

bool is_marked_page(const char *path, enum paper_format format) {
    struct os_file_info info;
    if (!os_path_info(path, &info) || !info.regular || info.size > LARGEST_PAGE_BYTES ||
        info.size < MARK_BYTES + ending_length(format))
        return false;
    size_t body = (size_t)info.size - ending_length(format) - MARK_BYTES;
    char *bytes = must(calloc(body + MARK_BYTES, 1)), mark[MARK_BYTES + 1];
    bool read = read_start(path, bytes, body + MARK_BYTES);
    make_mark(mark, path, format, bytes, body);
    bool marked = read && memcmp(bytes + body, mark, MARK_BYTES) == 0;
    free(bytes);
    return marked;
}
