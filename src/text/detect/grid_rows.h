/* Reads one line as a row of a grid, in one of the styles that people write rows in. */
#ifndef NINEFOLD_TEXT_DETECT_GRID_ROWS_H
#define NINEFOLD_TEXT_DETECT_GRID_ROWS_H

#include "text/scan/cells.h"

enum cell_style {
    MARKS,      /* 14567 8 3 1456 */
    TOKENS,     /* 5 3 . | . 7 .    or    0, 12, None */
    CHARACTERS, /* 53.|.7.|... */
    LETTERS,    /* the same, with letters for values */
    PLACED,     /* | 5 3   |   7   |    where only its place tells a cell */
};

struct row_style {
    enum cell_style cell_style;
    int pitch;     /* characters from one PLACED cell to the next */
    bool tight;    /* no space lies between a PLACED cell and a bar */
    bool labelled; /* each row starts with its number or letter */
};

/* There is room for more cells than a row should have, so that an error can count them. */
enum { MAX_ROW_CELLS = 2 * NF_MAX_SIZE };

struct grid_row {
    int count;
    uint8_t codes[MAX_ROW_CELLS];
    const char *places[MAX_ROW_CELLS];
    uint32_t masks[MAX_ROW_CELLS]; /* the candidates of MARKS, perhaps with PLAYERS_DIGIT */
    int first_group;               /* cells before the first bar or gap; 0 if there is none */
    int label;                     /* the row's label, or for PLACED how many bars it has */
    bool has_prefix;               /* words come before it */
};

/* All that a row may have if # is its blank. */
#define HASH_ROW_CHARACTERS "#0123456789ABCDEFG \t,;|"

enum { BULLET = -1000 }; /* the label of an item in a Markdown list */

/* Returns false if the text is nothing like a row in that style. */
bool nfi_read_grid_row(const nf_reader *reader, struct row_style style, struct span text,
                       struct grid_row *row);

/* Whether sixteen rows of sixteen cells are one 16x16 board, and not sixteen 4x4 boards. */
bool nfi_is_one_board(const struct raw_board *board);

/* Whether the codes count up from 0, 1 or A, as the headings of columns do. */
bool nfi_counts_up(const uint8_t *codes, int count, int stride);

#endif
