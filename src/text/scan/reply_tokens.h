/* Turns free text, such as a language model's reply, into cells and the things that part them.
 * Punctuation, Markdown, LaTeX and tags, which only decorate a grid, leave no token. */
#ifndef NINEFOLD_TEXT_SCAN_REPLY_TOKENS_H
#define NINEFOLD_TEXT_SCAN_REPLY_TOKENS_H

#include "base/buffer.h"
#include "puzzle/puzzle.h"
#include "text/scan/span.h"

enum token_kind {
    TOKEN_CELL,
    TOKEN_MAYBE_BLANK, /* a blank if its row is short without it: _ or -, or an empty table cell */
    TOKEN_BRACKET,     /* the end of a list */
    TOKEN_LINE_END,
    TOKEN_STOP, /* a sign that no row goes past, such as = */
    TOKEN_WORD, /* any other text */
};

struct reply_token {
    uint32_t place; /* where in the text its word starts */
    uint8_t kind;
    uint8_t value; /* of a cell; 0 for a blank, and for a number that is no value of the puzzle */
};

/* "12" may be two cells or one, so a reply is read in each of these ways. */
enum cell_spelling { AS_SYMBOLS, AS_NUMBERS, AS_NUMBERS_FROM_ZERO };

/* Appends a struct reply_token for each token of folded text, and a last TOKEN_LINE_END. */
void nfi_tokenize_reply(const nf_puzzle *puzzle, struct span text, enum cell_spelling spelling,
                        nf_buffer *tokens);

#endif
