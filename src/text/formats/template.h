/* A file that a program wrote has the same layout for every record. A template is the text of one
 * such record, with the titles and empty lines before it, in which the cells and a few other things
 * may vary. Text that fits it is read without detection, at the speed of a comparison.
 *
 *     Grid 01\n5 3 . | . 7 . | ...        {"id": 17, "puzzle": "53..7...", "level": "easy"}\n
 *          ^^  ^ ^ ^   ^ ^ ^                     ^^             ^^^^^^^^             ^^^^
 *      digits  cells                          value             cells                value
 *
 * text/learn_template.c makes a template from what the general reader reads. */
#ifndef NINEFOLD_TEXT_FORMATS_TEMPLATE_H
#define NINEFOLD_TEXT_FORMATS_TEMPLATE_H

#include "text/scan/reader_state.h"

enum { MAX_TEMPLATE_BYTES = 4096, MAX_TEMPLATE_PIECES = 32, MOST_LOOKAHEAD = 2 };

/* What may have any length, since it means nothing to the reader. */
enum value_kind { NUMBER_VALUE, STRING_VALUE, SINGLE_QUOTED_VALUE, COMMENT_VALUE };

/* Text of a fixed length, and then a value unless it is the last piece. */
struct template_piece {
    size_t start, length; /* in the template's arrays of bytes */
    enum value_kind value;
};

struct template_board {
    size_t piece;
    uint16_t offsets[CLASSIC_CELLS]; /* of each cell, from the start of that piece */
};

struct record_template {
    struct reader_settings settings; /* under which it was made */
    struct detect_state state;       /* before and after each record */

    /* A byte fits if it is from `low` to `low + range`, or equals `also`. */
    uint8_t low[MAX_TEMPLATE_BYTES], range[MAX_TEMPLATE_BYTES], also[MAX_TEMPLATE_BYTES];
    struct template_piece pieces[MAX_TEMPLATE_PIECES];
    size_t piece_count;

    struct template_board puzzle, answer;
    bool has_answer;

    /* What follows a record may change how it is read, so this many more must fit after it. */
    size_t lookahead;
    uint64_t lines, lines_before_puzzle;
};

/* Whether a template made in one state holds in the other. */
bool nfi_is_same_state(const struct detect_state *first, const struct detect_state *second);

/* Whether the reader has a template that holds for its settings and for what it has detected. */
bool nfi_template_applies(const nf_reader *reader);

/* Where the record that starts `text` ends, or NULL if it does not fit. `answer` may be NULL. */
const char *nfi_fit_template(nf_reader *reader, const struct record_template *layout,
                             struct span text, uint8_t *board, uint8_t *answer);

/* Takes up to `capacity` records, while they start before `stop`, and returns how many. `boards`
 * and `answers` may be NULL. */
size_t nfi_take_by_template(nf_reader *reader, const struct record_template *layout,
                            struct span *text, const char *stop, uint8_t *boards, uint8_t *answers,
                            size_t capacity);

/* Takes a value, and returns whether it is one that the general reader would pass over. */
bool nfi_take_template_value(nf_reader *reader, struct span *text, enum value_kind kind);

/* A line with so few digits is not a row of a grid, nor of headings. */
static inline bool has_few_digits(struct span line) {
    int digits = 0;
    for (; line.at < line.end; line.at++)
        digits += is_digit(*line.at);
    return digits < CLASSIC_SIZE;
}

#endif
