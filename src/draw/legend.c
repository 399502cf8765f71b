#include "draw/legend.h"

#include <stdio.h>
#include <string.h>

#include "base/bits.h"
#include "draw/clues.h"

/* These are by the size of the font. */
#define CHARACTER_WIDTH 0.54 /* on average in a sentence, in the widest common serif face */
#define SAMPLE_CELL 1.9
#define RULE_GAP 0.45 /* between rules that have samples */

static bool is_in(uint64_t rules, int index) {
    return rules >> index & 1;
}

uint64_t nfi_rule_set(const nf_puzzle *puzzle) {
    uint64_t rules = 0;
    for (int i = 0; nfi_rules[i]; i++)
        rules |= (uint64_t)nfi_has_rule(puzzle, nfi_rules[i]) << i;
    return rules;
}

uint64_t nfi_invisible_rules(void) {
    uint64_t rules = 0;
    for (int i = 0; nfi_rules[i]; i++)
        rules |= (uint64_t)nfi_rules[i]->invisible << i;
    return rules;
}

/* Chinese characters and their punctuation are square. Their UTF-8 starts with these bytes. */
static bool is_wide(char byte) {
    return (unsigned char)byte >= 0xE3;
}

static double width_of_byte(char byte) {
    return is_wide(byte) ? 1 : (byte & 0xC0) == 0x80 ? 0 : CHARACTER_WIDTH;
}

static double width_of(const char *text) {
    double width = 0;
    while (*text)
        width += width_of_byte(*text++);
    return width;
}

/* A line ends at a space, or before a Chinese character that is not punctuation. */
static size_t length_of_line(const char *text, double width) {
    size_t end = 0, length = 0;
    for (; text[length] && (width >= 0 || !end); width -= width_of_byte(text[length++]))
        if (text[length] == ' ' ||
            (is_wide(text[length]) && strchr("\xE3\xEF", text[length]) == NULL))
            end = length;
    return text[length] || (width < 0 && end) ? end : length;
}

/* Breaks a text into lines, and returns their height. */
static double draw_paragraph(const struct pen *pen, const char *text, nf_point corner,
                             double width) {
    double height = 0;
    while (*text) {
        size_t length = length_of_line(text, width);
        char line[sizeof(struct rule_statement)];
        snprintf(line, sizeof line, "%.*s", (int)length, text);
        text += length + (text[length] == ' ');
        if (pen)
            nfi_label(pen, (nf_label){.role = NF_ROLE_CAPTION,
                                      .text = line,
                                      .at = {corner.x, corner.y + height + 1},
                                      .size = 1,
                                      .serif = true});
        height += LEADING;
    }
    return height;
}

double nfi_draw_legend(const struct pen *pen, struct legend legend) {
    bool samples = false;
    for (int i = 0; nfi_rules[i]; i++)
        samples |= is_in(legend.rules, i) && nfi_rules[i]->bit == NF_RULE_CLUES;
    double indent = samples ? SAMPLE_WIDTH * SAMPLE_CELL + 0.5 : 0, height = 0;
    for (int i = 0; nfi_rules[i]; i++) {
        if (!is_in(legend.rules, i))
            continue;
        height += samples ? RULE_GAP : 0;
        if (pen && samples && nfi_rules[i]->clue.name) {
            nf_point corner = {0, height + 1 - HALF_DIGIT_HEIGHT - SAMPLE_CELL / 2};
            struct pen sample = nfi_inner_pen(pen, corner, SAMPLE_CELL);
            nfi_draw_sample(&sample, nfi_rules[i]);
        }
        height +=
            draw_paragraph(pen, nfi_state_rule(nfi_rules[i], legend.size, legend.language).text,
                           (nf_point){indent, height}, legend.width - indent);
    }
    return height;
}

static int count_note_lines(const nf_puzzle *puzzle) {
    return count_bits(nfi_rule_set(puzzle) & nfi_invisible_rules());
}

double nfi_note_height(const nf_puzzle *puzzle) {
    int lines = count_note_lines(puzzle);
    return lines == 1 ? NOTE_SHARE : lines * NOTE_SHARE / 2;
}

void nfi_draw_note(const struct pen *pen, const struct scene *scene, double height) {
    const nf_puzzle *puzzle = scene->puzzle;
    int lines = count_note_lines(puzzle);
    if (lines == 0)
        return;
    double leading = smaller(NOTE_SHARE / 2, 0.85 * height / lines);
    nf_label label = {.role = NF_ROLE_CAPTION,
                      .at = {0.5, 1 + (lines == 1 ? 0.2 : 0.07) * NOTE_SHARE},
                      .anchor = 0.5,
                      .serif = true};
    FOR_EACH_RULE_OF (puzzle, rule) {
        if (!(*rule)->invisible)
            continue;
        struct rule_statement statement = nfi_state_rule(*rule, puzzle->size, scene->language);
        label.text = statement.text;
        label.size = smaller(0.84 * leading, 1 / width_of(label.text));
        label.at.y += leading;
        nfi_label(pen, label);
    }
}
