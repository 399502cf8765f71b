/* Links to f-puzzles and SudokuPad, which carry f-puzzles JSON compressed with LZ-string and
 * written in base64. */
#include <assert.h>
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
    /* Web forms turn + into a space, and LZ-string's alphabet for URIs has - in place of /. */
    c = c == ' ' ? '+' : c == '-' ? '/' : c;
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
        assert(!copied.length || copied.start < out->length);
        if (copied.length > NF_MAX_RECORD_BYTES - out->length)
            return NF_ERROR_LIMIT;
        for (uint32_t i = 0; i < copied.length; i++)
            out->text[out->length++] = out->text[copied.start + i];
        last = (struct lz_phrase){start, out->length - start};
    }
}

/* LZ-string works on JavaScript's strings, so what it gives is UTF-16. */
static nf_status read_json(nf_reader *reader, const struct lz_output *expansion) {
    const char *encoding = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? "utf-16be" : "utf-16le";
    struct decoder decoder = {0};
    if (!nfi_decoder_open(&decoder, encoding))
        return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, NULL,
                          "this system cannot decode %s, which the link holds", encoding);
    nf_buffer json = {0};
    nfi_decode(&decoder, (const char *)expansion->text, expansion->length * sizeof *expansion->text,
               true, &json);
    nfi_decoder_close(&decoder);
    reader->out_of_memory |= json.failed;
    const char *text = nf_buffer_text(&json);
    nf_status status =
        reader->detector->read_embedded(reader, (struct span){text, text + json.length});
    nfi_buffer_release(&json);
    return status;
}

static nf_status read_link(nf_reader *reader, struct span data) {
    struct lz_output *expansion = calloc(1, sizeof *expansion);
    reader->out_of_memory |= !expansion;
    if (!expansion)
        return NF_ERROR_MEMORY;
    nf_status status = expand((struct bit_reader){.text = data}, expansion);
    if (status == NF_OK)
        status = read_json(reader, expansion);
    else if (status == NF_ERROR_LIMIT)
        nfi_refuse_length(reader);
    else
        nfi_refuse(reader, status, NULL, "the f-puzzles link is cut short or damaged");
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
