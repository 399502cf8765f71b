#include "draw/text.h"

#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "draw/words.h"

#define BOLD_WIDTH 1.14

enum { FIRST_SQUARE = 0x2E80 }; /* Chinese, Japanese and Korean characters start here. */

/* A character's width, as a share of the font size, in the widest of the common serif faces. */
static double advance(uint32_t code_point, bool bold) {
    if (code_point >= FIRST_SQUARE)
        return code_point > 0xFFFF ? 1.25 : 1;
    double width = code_point >= 0x80                           ? 0.68
                   : strchr(" !',.:;I`fijlt|", (int)code_point) ? 0.35
                   : strchr("%@MWmw", (int)code_point)          ? 0.98
                   : code_point >= 'a' || code_point <= '9'     ? 0.61
                                                                : 0.76;
    return bold ? BOLD_WIDTH * width : width;
}

/* Times is much narrower. Its letters, too, are taken in a few classes of width. */
static double advance_in(nf_label label, uint32_t code_point) {
    if (!label.font || strcmp(label.font, TIMES) != 0 || label.bold || code_point > 'z' ||
        strchr("%@MWmw", (int)code_point))
        return advance(code_point, label.bold);
    return strchr(" ',.:;ijlt", (int)code_point)    ? 0.28
           : strchr("!()-Ifrs", (int)code_point)    ? 0.37
           : strchr("acez", (int)code_point)        ? 0.45
           : code_point >= 'a' || code_point <= '9' ? 0.5
                                                    : 0.73;
}

/* The text is valid UTF-8, so this always moves on. */
static uint32_t next_character(const char **text) {
    uint32_t code_point = 0;
    *text += nfi_decode_utf8(*text, 4, &code_point);
    return code_point;
}

double nfi_text_width(const char *text, bool bold) {
    double width = 0;
    while (*text)
        width += advance(next_character(&text), bold);
    return width;
}

/* The length of the longest start of a label's text that fits a width, by the size of its font. */
static size_t fitting_length(nf_label label, double width) {
    const char *end = label.text;
    for (const char *at = end;
         *at && *at != '\n' && (width -= advance_in(label, next_character(&at))) > -1e-9;)
        end = at;
    return (size_t)(end - label.text);
}

static void draw_start(const struct pen *pen, nf_label label, size_t length, const char *ending) {
    struct phrase line;
    snprintf(line.text, sizeof line.text, "%.*s%s", (int)length, label.text, ending);
    label.text = line.text;
    if (pen && length)
        nfi_label(pen, label);
}

void nfi_draw_fitted(const struct pen *pen, nf_label label, double least_size) {
    double size = label.room / larger(nfi_text_width(label.text, label.bold), 1);
    label.size = larger(least_size, smaller(label.size, size));
    bool cut = size < least_size;
    draw_start(pen, label, fitting_length(label, label.room / label.size - cut), cut ? "…" : "");
}

/* A line may end at a space, or before a square character that is not punctuation. Hangul is
 * written with spaces. */
static bool can_break_before(const char *text) {
    uint32_t next = next_character(&text);
    return !next || next == ' ' || next == '\n' || (next >= 0x3040 && next < 0xAC00);
}

/* The length of the whole words that fit on the first line. */
static size_t length_of_words(nf_label label) {
    size_t length = fitting_length(label, label.room / label.size);
    while (length &&
           ((label.text[length] & 0xC0) == 0x80 || !can_break_before(label.text + length)))
        length--;
    return length;
}

/* Takes the first line off a label, and returns its length. A word that is too long is broken. */
static size_t take_line(nf_label *label) {
    const char *start = label->text;
    size_t length = length_of_words(*label);
    label->text += length ? length : fitting_length(*label, label->room / label->size);
    if (label->text == start && *start != '\n')
        next_character(&label->text);
    length = (size_t)(label->text - start);
    label->text += strspn(label->text, " ");
    label->text += *label->text == '\n';
    label->at.y += LEADING * label->size;
    return length;
}

int nfi_draw_paragraph(const struct pen *pen, nf_label label) {
    int lines = 0;
    for (; *label.text; lines++) {
        nf_label line = label;
        draw_start(pen, line, take_line(&label), "");
    }
    return lines;
}

bool nfi_words_fit(nf_label label) {
    while (*label.text == '\n' || (*label.text && length_of_words(label)))
        take_line(&label);
    return !*label.text;
}
