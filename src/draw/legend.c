#include "draw/legend.h"

#include "base/bits.h"
#include "draw/clues.h"

#define RULE_GAP 0.45 /* between rules that have samples, by the size of the font */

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

double nfi_draw_legend(const struct pen *pen, struct legend legend) {
    bool samples = legend.sample_cell > 0;
    double indent = samples ? SAMPLE_WIDTH * legend.sample_cell + 0.5 : 0, height = 0;
    for (int i = 0; nfi_rules[i]; i++) {
        if (!is_in(legend.rules, i))
            continue;
        height += samples ? RULE_GAP : 0;
        if (pen && samples && nfi_rules[i]->clue.name) {
            nf_point corner = {0, height + 1 - HALF_DIGIT_HEIGHT - legend.sample_cell / 2};
            struct pen sample = nfi_inner_pen(pen, corner, legend.sample_cell);
            nfi_draw_sample(&sample, nfi_rules[i]);
        }
        struct phrase statement = nfi_rule_statement(legend.words, nfi_rules[i], legend.size);
        nf_label label = nfi_caption(statement.text, (nf_point){indent, height + 1}, 1);
        label.room = legend.width - indent;
        label.font = legend.font;
        height += LEADING * nfi_draw_paragraph(pen, label);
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

void nfi_draw_note(const struct pen *pen, const nf_puzzle *puzzle, const struct words *words,
                   double height) {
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
        struct phrase statement = nfi_rule_statement(words, *rule, puzzle->size);
        label.text = statement.text;
        label.size = smaller(0.84 * leading, 1 / nfi_text_width(label.text, false));
        label.at.y += leading;
        nfi_label(pen, label);
    }
}
