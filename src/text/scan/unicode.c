#include "text/scan/unicode.h"

#include <assert.h>

#include "base/bits.h"
#include "text/scan/vector.h"

enum { REPLACEMENT = 0xfffd };

/* ---- Characters ------------------------------------------------------------------------------ */

char *nfi_encode_utf8(uint32_t character, char *out) {
    if (character > 0x10ffff || (character >= 0xd800 && character < 0xe000))
        character = REPLACEMENT;
    int more = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    *out++ = (char)(more ? 0xff80U >> more | character >> 6 * more : character);
    while (more--)
        *out++ = (char)(0x80 | (character >> 6 * more & 0x3f));
    return out;
}

void nfi_stray_decoder_release(struct stray_decoder *strays) {
    nfi_decoder_close(&strays->decoder);
    nfi_buffer_release(&strays->text);
}

static uint32_t decode_stray(struct stray_decoder *strays, const char *byte) {
    enum { FIRST_LATIN1 = 0xa0 }; /* from here up, Windows-1252 has Unicode's own numbers */
    uint32_t character = (uint8_t)*byte;
    if (character >= FIRST_LATIN1)
        return character;
    if (strays && !strays->tried) {
        strays->tried = true;
        nfi_decoder_open(&strays->decoder, "windows-1252");
    }
    if (!strays || !strays->decoder.handle)
        return REPLACEMENT;
    nf_buffer_clear(&strays->text);
    nfi_decode(&strays->decoder, byte, 1, true, &strays->text);
    if (strays->text.length)
        nfi_decode_utf8(strays->text.text, strays->text.length, &character);
    /* Some systems give a control character for a byte that the encoding leaves undefined. */
    return character < FIRST_LATIN1 ? REPLACEMENT : character;
}

static uint32_t take_character(struct stray_decoder *strays, struct span *text) {
    uint32_t character = (uint8_t)*text->at;
    size_t length =
        character < 0x80 ? 1 : nfi_decode_utf8(text->at, span_length(*text), &character);
    if (!length)
        return decode_stray(strays, text->at++);
    text->at += length;
    return character;
}

void nfi_put_utf8(struct stray_decoder *strays, nf_buffer *out, struct span text) {
    while (!is_empty(text)) {
        const char *start = text.at;
        text.at = find_by_range(text, 1, 0x7f, false);
        nf_buffer_append(out, start, (size_t)(text.at - start));
        if (is_empty(text))
            break;
        char bytes[4];
        uint32_t character = take_character(strays, &text);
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
static size_t take_folded(struct stray_decoder *strays, struct span *text, char *ascii) {
    const char *start = text->at;
    if (take_word(text, "\x1b[")) {
        take_any(text, "0123456789;");
        if (take_char(text, 'm'))
            return 0;
        text->at = start;
    }
    uint32_t character = take_character(strays, text);
    bool ellipsis = character == 0x2026 && text->at - start == 3;
    *ascii = (char)(ellipsis ? '.' : fold_character(character));
    assert(text->at > start && text->at <= text->end);
    return ellipsis ? 3 : *ascii != 0;
}

struct span nfi_fold(struct stray_decoder *strays, struct span text, char *out) {
    const char *start = out;
    for (char ascii = 0; !is_empty(text);)
        for (size_t count = take_folded(strays, &text, &ascii); count--;)
            *out++ = ascii;
    return (struct span){start, out};
}

/* No decoder is needed here, since a byte that it would decode always folds to one character. */
const char *nfi_unfold(struct span text, size_t index) {
    char ascii;
    for (size_t folded = 0; folded < index && !is_empty(text);)
        folded += take_folded(NULL, &text, &ascii);
    return text.at;
}
