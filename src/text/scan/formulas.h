/* Keeping text from being run as a formula when a spreadsheet opens what Ninefold wrote. Such text
 * is written after an apostrophe, which the readers take off again. */
#ifndef NINEFOLD_TEXT_SCAN_FORMULAS_H
#define NINEFOLD_TEXT_SCAN_FORMULAS_H

#include "text/scan/span.h"

static inline bool is_negative_number(struct span text) {
    if (!take_char(&text, '-'))
        return false;
    size_t digits = span_length(take_while(&text, is_digit));
    if (take_char(&text, '.') || take_char(&text, ','))
        digits += span_length(take_while(&text, is_digit));
    int exponent;
    if ((take_word(&text, "e-") || take_word(&text, "e+") || take_word(&text, "e")) &&
        !take_number(&text, &exponent))
        return false;
    return digits && is_empty(text);
}

/* Whether text needs the apostrophe. It does too if it looks as if it had one already, so that it
 * reads back whole, or if quotes come first, which a spreadsheet drops. */
static inline bool needs_apostrophe(struct span text) {
    take_any(&text, "'\"");
    return is_one_of(first_of(text), "=+-@\t\r") && !is_negative_number(text);
}

static inline struct span without_apostrophe(struct span text) {
    text.at += first_of(text) == '\'' && needs_apostrophe(text);
    return text;
}

#endif
