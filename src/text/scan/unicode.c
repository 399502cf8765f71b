#include "text/scan/unicode.h"

#include "base/bits.h"

enum { REPLACEMENT = 0xfffd };

/* ---- Encodings ------------------------------------------------------------------------------ */

/* Without a byte-order mark, zero bytes in the first characters give UTF-16 and UTF-32 away. */
struct encoding nfi_detect_encoding(struct span start) {
    if (span_length(start) < ENCODING_EVIDENCE)
        return (struct encoding){1, false};
    const uint8_t *byte = (const uint8_t *)start.at;
    bool little_mark = byte[0] == 0xff && byte[1] == 0xfe;
    bool big_mark = byte[0] == 0xfe && byte[1] == 0xff;
    if (!byte[0] && !byte[1] && byte[3])
        return (struct encoding){4, true};
    if (byte[0] && !byte[2] && !byte[3])
        return (struct encoding){4, false};
    if (little_mark || (byte[0] && !byte[1] && !byte[3]))
        return (struct encoding){2, false};
    if (big_mark || (!byte[0] && byte[1] && !byte[2]))
        return (struct encoding){2, true};
    return (struct encoding){1, false};
}

char *nfi_encode_utf8(uint32_t character, char *out) {
    if (character > 0x10ffff || (character >= 0xd800 && character < 0xe000))
        character = REPLACEMENT;
    int more = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    *out++ = (char)(more ? 0xff80U >> more | character >> 6 * more : character);
    while (more--)
        *out++ = (char)(0x80 | (character >> 6 * more & 0x3f));
    return out;
}

static uint32_t unit_at(struct encoding encoding, const char *at) {
    uint32_t unit = 0;
    for (size_t i = 0; i < encoding.unit; i++)
        unit = unit << 8 | (uint8_t)at[encoding.big_endian ? i : encoding.unit - 1 - i];
    return unit;
}

char *nfi_recode(struct encoding encoding, struct span *text, bool last, char *out) {
    if (encoding.unit == 1) {
        memcpy(out, text->at, span_length(*text));
        out += span_length(*text);
        text->at = text->end;
    }
    while (span_length(*text) >= encoding.unit) {
        uint32_t character = unit_at(encoding, text->at);
        if (encoding.unit == 2 && character >> 10 == 0xd800 >> 10) {
            if (span_length(*text) < 4)
                break;
            uint32_t low = unit_at(encoding, text->at + 2);
            if (low >> 10 == 0xdc00 >> 10) {
                character = 0x10000 + ((character & 0x3ff) << 10 | (low & 0x3ff));
                text->at += 2;
            }
        }
        text->at += encoding.unit;
        out = nfi_encode_utf8(character, out);
    }
    text->at = last ? text->end : text->at;
    return out;
}

/* A byte that is not UTF-8 is read as Windows-1252, which is what old editors save. */
static uint32_t take_character(struct span *text) {
    static const uint16_t WINDOWS[32] = {
        0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd, 0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178};
    uint32_t character = (uint8_t)*text->at;
    size_t length =
        character < 0x80 ? 1 : nfi_decode_utf8(text->at, span_length(*text), &character);
    text->at += length ? length : 1;
    return !length && character < 0xa0 ? WINDOWS[character - 0x80] : character;
}

void nfi_put_utf8(nf_buffer *out, struct span text) {
    while (!is_empty(text)) {
        const char *start = text.at;
        while ((int8_t)first_of(text) > 0)
            text.at++;
        nf_buffer_append(out, start, (size_t)(text.at - start));
        if (is_empty(text))
            break;
        char bytes[4];
        uint32_t character = take_character(&text);
        char *end = nfi_encode_utf8(character ? character : REPLACEMENT, bytes);
        nf_buffer_append(out, bytes, (size_t)(end - bytes));
    }
}

/* ---- Folding -------------------------------------------------------------------------------- */

/* Ranges of characters in rising order, with the ASCII that they look like. A NUL means that they
 * are invisible, and are dropped. */
static const struct {
    uint16_t first, last;
    char ascii;
} LOOKALIKES[] = {
    {0x00a0, 0x00a0, ' '},  {0x00a6, 0x00a6, '|'},  {0x00ab, 0x00ab, '"'}, {0x00ad, 0x00ad, 0},
    {0x00b7, 0x00b7, '.'},  {0x00bb, 0x00bb, '"'},  {0x00d7, 0x00d7, 'x'}, {0x060c, 0x060c, ','},
    {0x061c, 0x061c, 0},    {0x2000, 0x200a, ' '},  {0x200b, 0x200f, 0},   {0x2010, 0x2015, '-'},
    {0x2016, 0x2016, '|'},  {0x2018, 0x201b, '\''}, {0x201c, 0x201f, '"'}, {0x2022, 0x2022, '.'},
    {0x2024, 0x2024, '.'},  {0x2027, 0x2027, '.'},  {0x202a, 0x202e, 0},   {0x202f, 0x202f, ' '},
    {0x2032, 0x2032, '\''}, {0x2033, 0x2033, '"'},  {0x205f, 0x205f, ' '}, {0x2060, 0x2069, 0},
    {0x20e3, 0x20e3, 0},    {0x2212, 0x2212, '-'},  {0x2219, 0x2219, '.'}, {0x2223, 0x2223, '|'},
    {0x22c5, 0x22c5, '.'},  {0x2500, 0x2501, '-'},  {0x2502, 0x2503, '|'}, {0x2504, 0x2505, '-'},
    {0x2506, 0x2507, '|'},  {0x2508, 0x2509, '-'},  {0x250a, 0x250b, '|'}, {0x250c, 0x254b, '+'},
    {0x254c, 0x254d, '-'},  {0x254e, 0x254f, '|'},  {0x2550, 0x2550, '='}, {0x2551, 0x2551, '|'},
    {0x2552, 0x257f, '+'},  {0x25a0, 0x25a2, '.'},  {0x25aa, 0x25ab, '.'}, {0x25cb, 0x25cb, '.'},
    {0x25e6, 0x25e6, '.'},  {0x25fb, 0x25fe, '.'},  {0x2610, 0x2610, '.'}, {0x2b1b, 0x2b1c, '.'},
    {0x3000, 0x3000, ' '},  {0x3001, 0x3001, ','},  {0x3007, 0x3007, '0'}, {0x300c, 0x300f, '"'},
    {0x30fb, 0x30fb, '.'},  {0xfe0e, 0xfe0f, 0},    {0xfeff, 0xfeff, 0},   {0xff65, 0xff65, '.'},
};

/* The zeros of Arabic, Persian, Devanagari, Bengali and Thai. */
static const uint16_t ZEROS[] = {0x0660, 0x06f0, 0x0966, 0x09e6, 0x0e50};

static char fold_character(uint32_t character) {
    if (character < 0x80)
        return (char)(character ? character : NON_ASCII);
    if (character > 0xff00 && character < 0xff5f) /* full width */
        return (char)(character - 0xff00 + ' ');
    for (size_t i = 0; i < LENGTH(ZEROS); i++)
        if (character - ZEROS[i] < 10)
            return (char)('0' + character - ZEROS[i]);
    for (size_t i = 0; i < LENGTH(LOOKALIKES) && LOOKALIKES[i].first <= character; i++)
        if (character <= LOOKALIKES[i].last)
            return LOOKALIKES[i].ascii;
    return NON_ASCII;
}

/* Takes one character and returns how many copies of *ascii it folds to: none for an invisible
 * character or a terminal's colour code, and three for the ellipsis that a word processor makes of
 * three dots. */
static size_t take_folded(struct span *text, char *ascii) {
    const char *start = text->at;
    if (take_word(text, "\x1b[")) {
        take_any(text, "0123456789;");
        if (take_char(text, 'm'))
            return 0;
        text->at = start;
    }
    uint32_t character = take_character(text);
    bool ellipsis = character == 0x2026 && text->at - start == 3;
    *ascii = (char)(ellipsis ? '.' : fold_character(character));
    return ellipsis ? 3 : *ascii != 0;
}

struct span nfi_fold(struct span text, char *out) {
    const char *start = out;
    for (char ascii = 0; !is_empty(text);)
        for (size_t count = take_folded(&text, &ascii); count--;)
            *out++ = ascii;
    return (struct span){start, out};
}

const char *nfi_unfold(struct span text, size_t index) {
    char ascii;
    for (size_t folded = 0; folded < index && !is_empty(text);)
        folded += take_folded(&text, &ascii);
    return text.at;
}
