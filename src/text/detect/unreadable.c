/* Recognizes text that holds a puzzle which Ninefold does not read, so that the error can say what
 * it is and what to do. A notation is only ever advice: it never changes what is read. */
#include "base/bits.h"
#include "text/detect/detect.h"

/* ---- Notations ------------------------------------------------------------------------------- */

#define WRITE_ROWS "; write the rows as plain digits, with 0 for a blank"

/* Such as 9;0,0;0,1. */
static bool is_cage(struct span text) {
    int number;
    bool found = take_number(&text, &number) && number > 0 && !is_empty(text);
    while (found && !is_empty(text))
        found = take_char(&text, ';') && take_number(&text, &number) && take_char(&text, ',') &&
                take_number(&text, &number);
    return found;
}

/* Such as 6,2,,,,9, where the commas are cells and not delimiters. */
static bool has_commas_for_blanks(struct span text) {
    return span_length(text) == CLASSIC_SIZE && consists_of(text, "123456789,") &&
           find_word(text, ",,");
}

/* Such as "f l o w c h a r t", or a row with some of those letters. */
static bool has_other_letters(struct span text) {
    bool other = false;
    if (span_length(text) != 2 * CLASSIC_SIZE - 1)
        return false;
    for (struct span token; token = take_token(&text), !is_empty(token);) {
        if (span_length(token) > 1 || is_one_of(*token.at, "123456789"))
            return false;
        other |= is_letter(*token.at) && to_lower(*token.at) > 'i' && to_lower(*token.at) != 'x';
    }
    return other;
}

static const char *advice_on(const nf_reader *reader, struct span text) {
    static const struct {
        const char *sign, *advice;
    } NOTATIONS[] = {
        {"#2a(", "this looks like a Lisp array" WRITE_ROWS},
        {"[|", "this looks like a MiniZinc array" WRITE_ROWS},
        {"; ...", "this looks like a MATLAB matrix with continued lines" WRITE_ROWS},
        {"\\begin{", "this looks like LaTeX" WRITE_ROWS},
        {", nothing,", "this looks like a Haskell list" WRITE_ROWS},
        {"<table", "no table in this HTML has a <td> for each cell of one grid" WRITE_ROWS},
    };
    for (size_t i = 0; i < LENGTH(NOTATIONS); i++)
        if (find_char(text, NOTATIONS[i].sign[0]) && find_word(text, NOTATIONS[i].sign))
            return NOTATIONS[i].advice;
    if (is_cage(text))
        return "this looks like a list of cages; write them after the cells, as in "
               "cages=9:r1c1,r1c2;13:r1c3,r1c4";
    if (has_commas_for_blanks(text))
        return "if each comma is a blank, write a dot in its place";
    if (has_other_letters(text) && !reader->settings.symbols[0])
        return setting_name(
            reader, "if the values are letters, list them with --symbols and not in the file",
            "if the values are letters, list them in the symbols setting and not in the file");
    return NULL;
}

void nfi_note_notation(nf_reader *reader, struct span text) {
    struct detect_state *detected = &reader->detected;
    if (detected->has_records || detected->advice)
        return;
    text = trimmed(text);
    detected->advice = advice_on(reader, text);
    detected->has_link |= starts_with(text, "http://") || starts_with(text, "www.") ||
                          (find_char(text, '/') && find_word(text, "https://"));
}

bool nfi_fail_with_advice(nf_reader *reader) {
    const struct detect_state *detected = &reader->detected;
    const char *advice = detected->advice;
    if (!advice && detected->has_link)
        advice = "this link has none in it, and links are never opened; copy the puzzle's digits "
                 "from the page, or export it as an f-puzzles link";
    if (!advice && detected->comment_bytes)
        advice = "text in comments is skipped";
    return advice && reader->settings.format == NF_FORMAT_AUTO &&
           FAIL_INPUT(reader, NF_ERROR_SYNTAX, "no puzzle found: %s", advice);
}

/* ---- Overlapping grids ----------------------------------------------------------------------- */

static bool is_overlapping_grids(const nf_puzzle *puzzle) {
    int givens = 0, repeats = 0;
    for (int row = 0; row < puzzle->size; row++) {
        uint32_t seen = 0;
        for (int column = 0; column < puzzle->size; column++) {
            int value = puzzle->givens[row * puzzle->size + column];
            if (value > CLASSIC_SIZE)
                return false;
            givens += value > 0;
            repeats += (seen & value_bit(value)) != 0;
            seen |= value_bit(value);
        }
    }
    return givens >= FEWEST_OVERLAP_GIVENS && repeats >= FEWEST_OVERLAP_REPEATS;
}

void nfi_review_record(nf_reader *reader) {
    struct pending_record *pending = &reader->pending;
    const char *advice = reader->detected.advice;
    int size = pending->puzzle.size;
    reader->detected.advice = NULL;
    if (pending->status == NF_ERROR_SYNTAX && advice && reader->detected.stage == DETECTING)
        nfi_refuse(reader, pending->status, NULL, "%s; %s", pending->errors.message, advice);
    else if (pending->status == NF_OK && size >= SMALLEST_OVERLAP &&
             reader->settings.format == NF_FORMAT_AUTO && is_overlapping_grids(&pending->puzzle))
        pending->status =
            nfi_refuse(reader, NF_ERROR_UNSUPPORTED, NULL,
                       "this %dx%d has no value above 9 and repeats its digits, as "
                       "overlapping grids such as a Samurai do; they are not supported",
                       size, size);
}
