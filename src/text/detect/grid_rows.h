/* One row of a grid, read in one of the styles that rows are written in. */
#ifndef NINEFOLD_TEXT_DETECT_GRID_ROWS_H
#define NINEFOLD_TEXT_DETECT_GRID_ROWS_H

#include "text/scan/cells.h"

enum spelling {
    MARKS,      /* 14567 8 3 1456 */
    TOKENS,     /* 5 3 . | . 7 .    or    0, 12, None */
    CHARACTERS, /* 53.|.7.|... */
    LETTERS,    /* the same, with letters for values */
    PLACED,     /* | 5 3   |   7   |    where only its place tells a cell */
};

struct style {
    enum spelling spelling;
    int pitch;     /* of PLACED cells */
    bool tight;    /* no space lies between them and a bar */
    bool labelled; /* each row starts with its number or letter */
};

/* There is room for more cells than a row should have, so that an error can count them. */
enum { MAX_ROW = 2 * NF_MAX_SIZE };

struct row {
    int count;
    uint8_t codes[MAX_ROW];
    const char *places[MAX_ROW];
    uint32_t masks[MAX_ROW]; /* of MARKS, with PLAYERS_DIGIT */
    int first_group;         /* cells before the first bar or gap; 0 if there is none */
    int label;               /* or for PLACED, how many bars it has */
    bool led;                /* words come before it */
};

enum { BULLET = -1000 }; /* the label of an item in a Markdown list */

/* False if the text is nothing like a row. */
bool nfi_read_grid_row(const nf_reader *reader, struct style style, struct span text,
                       struct row *row);

/* Whether sixteen rows of sixteen cells are one 16x16 board, and not sixteen 4x4 boards. */
bool nfi_is_one_board(const struct written *board);

/* Whether the codes count up from 0, 1 or A, as the headings of columns do. */
bool nfi_counts_up(const uint8_t *codes, int count, int stride);

#endif
