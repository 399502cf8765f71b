/* The data is a stream of codes. Each is a new character, the end, or the number of a phrase in a
 * dictionary that both sides build alike: every step adds the last phrase, lengthened by the first
 * character of this one. Bits are taken from each base64 digit starting with the highest, and make
 * up a number starting with its lowest. */
#include "text/scan/lz_string.h"

#include <assert.h>
#include <stdlib.h>

#include "text/scan/link.h"

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

enum { SLASH = 63, DIGIT_BITS = 6 };
enum { NARROW_CHARACTER, WIDE_CHARACTER, END_OF_TEXT, FIRST_PHRASE };

static int code_width(uint32_t highest) {
    return 32 - __builtin_clz(highest);
}

/* ---- Codes ---------------------------------------------------------------------------------- */

/* Web forms turn + into a space, and LZ-string's alphabet for URIs has - in place of /. Returns -1
 * and takes nothing if no digit follows. */
static int take_digit(struct span *text) {
    if (is_empty(*text))
        return -1;
    struct span rest = *text;
    char c = nfi_take_decoded(&rest);
    const char *found = memchr(DIGITS, c == ' ' ? '+' : c == '-' ? '/' : c, sizeof DIGITS - 1);
    *text = found ? rest : *text;
    return found ? (int)(found - DIGITS) : -1;
}

struct code_reader {
    struct span text;
    const char *const *doubled; /* the ends of the slashes to read twice, in order, and then NULL */
    int digit, bits_left;
    uint32_t phrase_count;
    bool damaged;
};

static struct code_reader begin_codes(struct span text, const char *const *doubled) {
    return (struct code_reader){.text = text, .doubled = doubled, .phrase_count = FIRST_PHRASE};
}

static uint32_t take_bits(struct code_reader *codes, int count) {
    uint32_t number = 0;
    for (int i = 0; i < count && !codes->damaged; i++) {
        if (codes->bits_left == 0) {
            bool again = *codes->doubled == codes->text.at;
            codes->doubled += again;
            codes->digit = again ? SLASH : take_digit(&codes->text);
            codes->damaged = codes->digit < 0;
            codes->bits_left = DIGIT_BITS;
        }
        number |= ((uint32_t)codes->digit >> --codes->bits_left & 1) << i;
    }
    return number;
}

/* Takes a code and any character after it, and counts the phrases that they add. */
static uint32_t take_code(struct code_reader *codes, uint16_t *character) {
    bool is_first = codes->phrase_count == FIRST_PHRASE;
    uint32_t code = take_bits(codes, code_width(codes->phrase_count));
    codes->damaged |= code > codes->phrase_count || (is_first && code >= END_OF_TEXT);
    if (code < END_OF_TEXT)
        *character = (uint16_t)take_bits(codes, code == WIDE_CHARACTER ? 16 : 8);
    codes->phrase_count += (uint32_t)((code < END_OF_TEXT) + !is_first);
    return codes->damaged ? END_OF_TEXT : code;
}

/* Takes what follows the last code: a digit of zeros if that code ended one, and = signs. */
static void take_padding(struct span *text) {
    take_char(text, 'A');
    while (take_char(text, '=') || take_word(text, "%3d"))
        continue;
}

/* Only the codes can tell whether a space is a plus sign or the end of the link. Data that is
 * damaged goes as far as its characters do. */
struct span nfi_take_packed(struct span *text) {
    struct code_reader codes = begin_codes(*text, (const char *const[]){NULL});
    while (take_code(&codes, &(uint16_t){0}) != END_OF_TEXT)
        continue;
    struct span rest = codes.text;
    take_padding(&rest);
    if (codes.damaged || is_alphanumeric(first_of(rest))) {
        for (rest = *text; take_digit(&rest) >= 0;)
            continue;
        while (rest.at > text->at && rest.at[-1] == ' ')
            rest.at--;
        take_padding(&rest);
    }
    struct span data = {text->at, rest.at};
    *text = rest;
    return data;
}

/* ---- Unpacking ------------------------------------------------------------------------------ */

/* Every phrase of the dictionary is a stretch of what has been written so far. */
struct lz_phrase {
    uint32_t start, length;
};

enum {
    MOST_PHRASES = NF_MAX_RECORD_BYTES / 4,
    MOST_MERGED_SLASHES = 8,             /* a real link seldom has more than one pair */
    MOST_WORK = 8 * NF_MAX_RECORD_BYTES, /* characters read and written in all attempts */
};

struct expansion {
    uint16_t text[NF_MAX_RECORD_BYTES];
    struct lz_phrase phrases[MOST_PHRASES];
    uint32_t length;
    const char *doubled[MOST_MERGED_SLASHES + 1];
    size_t work;
};

static nf_status expand(struct code_reader *codes, struct expansion *out) {
    struct lz_phrase last = {0, 0};
    out->length = 0;
    for (;;) {
        uint32_t next = codes->phrase_count, start = out->length;
        if (start + 1 >= NF_MAX_RECORD_BYTES || next + 2 > MOST_PHRASES)
            return NF_ERROR_LIMIT;
        uint32_t code = take_code(codes, &out->text[start]);
        if (code == END_OF_TEXT)
            break;
        if (code < END_OF_TEXT)
            out->phrases[code = next++] = (struct lz_phrase){start, 1};
        if (last.length)
            out->phrases[next] = (struct lz_phrase){last.start, last.length + 1};
        struct lz_phrase phrase = out->phrases[code];
        assert(phrase.length && phrase.start <= start);
        if (phrase.length > NF_MAX_RECORD_BYTES - start)
            return NF_ERROR_LIMIT;
        for (uint32_t i = 0; i < phrase.length; i++)
            out->text[out->length++] = out->text[phrase.start + i];
        last = (struct lz_phrase){start, phrase.length};
    }
    /* Damaged data may meet the code for the end by chance, but hardly where the text ends too. */
    struct span rest = codes->text;
    take_padding(&rest);
    while (out->length && out->text[out->length - 1] <= ' ')
        out->length--;
    bool is_whole = is_empty(rest) && out->length && out->text[out->length - 1] == '}';
    return is_whole && !codes->damaged ? NF_OK : NF_ERROR_SYNTAX;
}

/* Data goes wrong soon after a lost slash. So on failure this doubles each slash before that place
 * in turn, the nearest first. `count` are doubled already, and the last of them may have been
 * three. */
static nf_status expand_mending(struct span data, struct expansion *out, int count) {
    out->doubled[count] = NULL;
    struct code_reader codes = begin_codes(data, out->doubled);
    nf_status status = expand(&codes, out);
    out->work += out->length + (size_t)(codes.text.at - data.at);
    const char *earliest = count ? out->doubled[count - 1] : data.at;
    earliest -= count == 1 || (count > 1 && out->doubled[count - 2] != earliest);
    if (status != NF_ERROR_SYNTAX || count == MOST_MERGED_SLASHES)
        return status;
    for (const char *end = codes.text.at; end > earliest && out->work < MOST_WORK; end--) {
        out->doubled[count] = end;
        if (end[-1] == '/' && expand_mending(data, out, count + 1) == NF_OK)
            return NF_OK;
    }
    return status;
}

/* LZ-string works on JavaScript's strings, so what it gives is UTF-16. */
static nf_status decode(const struct expansion *expansion, nf_buffer *out) {
    struct decoder decoder = {0};
    if (!nfi_decoder_open(&decoder,
                          __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? "utf-16be" : "utf-16le"))
        return NF_ERROR_UNSUPPORTED;
    nfi_decode(&decoder, (const char *)expansion->text, expansion->length * sizeof *expansion->text,
               true, out);
    nfi_decoder_close(&decoder);
    return nfi_buffer_status(NULL, out);
}

nf_status nfi_unpack(struct span data, nf_buffer *out) {
    struct expansion *expansion = malloc(sizeof *expansion);
    if (!expansion)
        return NF_ERROR_MEMORY;
    expansion->work = 0;
    nf_status status = expand_mending(data, expansion, 0);
    status = status == NF_OK ? decode(expansion, out) : status;
    free(expansion);
    return status;
}

/* ---- Packing -------------------------------------------------------------------------------- */

struct bit_writer {
    nf_buffer *out;
    int digit, bit_count;
};

static void put_bits(struct bit_writer *bits, uint32_t number, int count) {
    for (int i = 0; i < count; i++) {
        bits->digit = bits->digit << 1 | (int)(number >> i & 1);
        if (++bits->bit_count % DIGIT_BITS)
            continue;
        char c = DIGITS[bits->digit];
        nfi_printf(bits->out, is_alphanumeric(c) ? "%c" : "%%%X", c);
        bits->digit = 0;
    }
}

/* The dictionary is a tree, in which a phrase's children are one character longer. Phrase 0, which
 * has no characters, is its root. */
struct phrase_node {
    uint32_t child, sibling;
    uint16_t last;
};

static uint32_t longer_phrase(const struct phrase_node *nodes, uint32_t phrase, uint16_t c) {
    uint32_t child = nodes[phrase].child;
    while (child && nodes[child].last != c)
        child = nodes[child].sibling;
    return child;
}

static uint32_t add_phrase(struct phrase_node *nodes, uint32_t *count, uint32_t parent,
                           uint16_t c) {
    nodes[*count] = (struct phrase_node){.sibling = nodes[parent].child, .last = c};
    return nodes[parent].child = (*count)++;
}

/* `nodes` has room for two phrases a character. */
static void put_codes(const uint16_t *text, const uint16_t *end, struct phrase_node *nodes,
                      nf_buffer *out) {
    struct bit_writer bits = {.out = out};
    uint32_t count = FIRST_PHRASE; /* as the unpacker knows it before each code */
    for (uint32_t last = 0; text < end;) {
        int width = code_width(count);
        uint16_t first = *text++;
        uint32_t phrase = longer_phrase(nodes, 0, first);
        if (!phrase) {
            put_bits(&bits, first > UINT8_MAX ? WIDE_CHARACTER : NARROW_CHARACTER, width);
            put_bits(&bits, first, first > UINT8_MAX ? 16 : 8);
            phrase = add_phrase(nodes, &count, 0, first);
            width = 0;
        }
        if (last)
            add_phrase(nodes, &count, last, first);
        for (uint32_t longer; text < end && (longer = longer_phrase(nodes, phrase, *text)); text++)
            phrase = longer;
        put_bits(&bits, phrase, width);
        last = phrase;
    }
    put_bits(&bits, END_OF_TEXT, code_width(count));
    put_bits(&bits, 0, DIGIT_BITS - bits.bit_count % DIGIT_BITS);
    for (int digits = bits.bit_count / DIGIT_BITS; digits % 4; digits++)
        nfi_put_char(out, '=');
}

/* Writes the units of the text as a JavaScript string has them, and returns their end. */
static uint16_t *put_units(struct span text, uint16_t *units) {
    while (!is_empty(text)) {
        uint32_t character = 0;
        size_t length = nfi_decode_utf8(text.at, span_length(text), &character);
        assert(length);
        text.at += length;
        if (character > UINT16_MAX)
            *units++ = (uint16_t)(0xd800 + ((character - 0x10000) >> 10));
        *units++ = (uint16_t)(character > UINT16_MAX ? 0xdc00 + (character & 0x3ff) : character);
    }
    return units;
}

void nfi_pack(struct span text, nf_buffer *out) {
    uint16_t *units = calloc(span_length(text) + 1, sizeof *units);
    struct phrase_node *nodes = calloc(FIRST_PHRASE + 2 * span_length(text), sizeof *nodes);
    out->failed |= !units || !nodes;
    if (units && nodes)
        put_codes(units, put_units(text, units), nodes, out);
    free(units);
    free(nodes);
}
