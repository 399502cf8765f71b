/* Links to f-puzzles and SudokuPad, which carry f-puzzles JSON compressed with LZ-string and
 * written in base64. */
#include <stdlib.h>

#include "text/formats/formats.h"

/* Bits are taken from each base64 digit starting with the highest, and make up a number starting
 * with its lowest. */
struct bit_reader {
    struct span text;
    int digit, left;
    bool ran_out;
};

static int hex_value(char c) {
    return is_digit(c) ? c - '0' : to_lower(c) - 'a' + 10;
}

static int take_digit(struct span *text) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    if (is_empty(*text))
        return -1;
    int c = (uint8_t)*text->at++;
    if (c == '%' && span_length(*text) >= 2) {
        c = hex_value(text->at[0]) * 16 + hex_value(text->at[1]);
        text->at += 2;
    }
    c = c == ' '   ? '+'
        : c == '-' ? '/'
                   : c; /* web forms turn + into a space, and URIs have - for / */
    const char *found = memchr(DIGITS, c, sizeof DIGITS - 1);
    return found ? (int)(found - DIGITS) : -1;
}

static uint32_t take_bits(struct bit_reader *bits, int count) {
    uint32_t number = 0;
    for (int i = 0; i < count && !bits->ran_out; i++) {
        if (bits->left == 0) {
            bits->digit = take_digit(&bits->text);
            bits->ran_out = bits->digit < 0;
            bits->left = 6;
        }
        number |= ((uint32_t)bits->digit >> --bits->left & 1) << i;
    }
    return number;
}

/* Every phrase of the dictionary is a stretch of what has been written so far. */
struct lz_phrase {
    uint32_t start, length;
};

struct lz_output {
    uint16_t text[NF_MAX_RECORD_BYTES];
    struct lz_phrase phrases[NF_MAX_RECORD_BYTES / 4];
    uint32_t length, phrase_count;
};

enum { NARROW_CHARACTER, WIDE_CHARACTER, END_OF_TEXT, FIRST_PHRASE };

static int code_width(uint32_t highest) {
    int width = 0;
    for (; highest; highest >>= 1)
        width++;
    return width;
}

static nf_status expand(struct bit_reader bits, struct lz_output *out) {
    out->length = 0;
    out->phrase_count = FIRST_PHRASE;
    struct lz_phrase last = {0, 0};
    for (;;) {
        uint32_t code = take_bits(&bits, code_width(out->phrase_count)), start = out->length;
        if (bits.ran_out || code > out->phrase_count || (code >= FIRST_PHRASE && !last.length))
            return NF_ERROR_SYNTAX;
        if (code == END_OF_TEXT)
            return NF_OK;
        if (start + 1 >= NF_MAX_RECORD_BYTES || out->phrase_count + 2 > NF_MAX_RECORD_BYTES / 4)
            return NF_ERROR_LIMIT;
        if (code < END_OF_TEXT) {
            out->text[out->length++] = (uint16_t)take_bits(&bits, code == WIDE_CHARACTER ? 16 : 8);
            out->phrases[out->phrase_count++] = (struct lz_phrase){start, 1};
        }
        if (last.length) /* the last phrase and this one's first character */
            out->phrases[out->phrase_count++] = (struct lz_phrase){last.start, last.length + 1};
        struct lz_phrase copied =
            code < END_OF_TEXT ? (struct lz_phrase){0, 0} : out->phrases[code];
        if (copied.length > NF_MAX_RECORD_BYTES - out->length)
            return NF_ERROR_LIMIT;
        for (uint32_t i = 0; i < copied.length; i++)
            out->text[out->length++] = out->text[copied.start + i];
        last = (struct lz_phrase){start, out->length - start};
    }
}

static nf_status read_link(nf_reader *reader, struct span data) {
    struct lz_output *expansion = calloc(1, sizeof *expansion);
    reader->out_of_memory |= !expansion;
    if (!expansion)
        return NF_ERROR_MEMORY;
    nf_status status = expand((struct bit_reader){.text = data}, expansion);
    char *json = status == NF_OK ? malloc((size_t)expansion->length * 3 + 3) : NULL;
    reader->out_of_memory |= status == NF_OK && !json;
    if (json) {
        const uint16_t one = 1;
        struct encoding native = {2, *(const uint8_t *)&one == 0};
        struct span units = {(const char *)expansion->text,
                             (const char *)(expansion->text + expansion->length)};
        status = reader->detector->read_embedded(
            reader, (struct span){json, nfi_recode(native, &units, true, json)});
    } else if (status == NF_ERROR_LIMIT) {
        nfi_refuse_length(reader);
    } else {
        status =
            nfi_refuse(reader, NF_ERROR_SYNTAX, NULL, "the f-puzzles link is cut short or damaged");
    }
    free(json);
    free(expansion);
    reader->pending.place = data.at;
    return status;
}

static nf_status refuse_link(nf_reader *reader, struct span link) {
    return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, link.at,
                      "this link does not hold f-puzzles data; export one with ?load= or fpuzzles "
                      "in it");
}

static bool is_link_character(char c) {
    return is_alphanumeric(c) || is_one_of(c, "+/=%-$");
}

struct line_match nfi_match_link(struct span text) {
    const char *start = text.at;
    if (take_word(&text, "f-puzzles.com/?id=") || take_word(&text, "www.f-puzzles.com/?id=") ||
        (take_word(&text, "sudokupad.app/") && !starts_with(text, "fpuz") &&
         first_of(text) != '?' && !starts_with(text, "sudoku/?")))
        return (struct line_match){BROKEN, {start, take_token(&text).end}, refuse_link};
    if (!take_word(&text, "fpuzzles"))
        take_word(&text, "fpuz");
    /* Compressed JSON always starts with N4I, which stands for an opening brace and a quote. */
    if (span_length(text) < 20 || memcmp(text.at, "N4I", 3) != 0)
        return NO_MATCH;
    struct span data = take_while(&text, is_link_character);
    bool long_enough = span_length(data) >= 20;
    return (struct line_match){long_enough ? CERTAIN : NOT_A_PUZZLE, data, read_link};
}
