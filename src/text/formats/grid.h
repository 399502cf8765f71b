/* A board written a row a line, as it is found before its cells are read. */
#ifndef NINEFOLD_TEXT_FORMATS_GRID_H
#define NINEFOLD_TEXT_FORMATS_GRID_H

#include "text/scan/cells.h"

enum grid_state {
    NO_GRID,
    FAULTY_GRID,
    WHOLE_GRID,
};

/* How many empty lines and borders may lie between the parts of one saved game. */
enum { MAX_LINES_BETWEEN = 8 };

/* A bit in a cell's pencil marks, set where an .sdx file has a u for the player's own digit. */
#define PLAYERS_DIGIT (UINT32_C(1) << 31)

struct grid {
    enum grid_state state;
    int size;
    int good_rows;
    const char *next; /* the line after it */
    size_t vouched_rows;

    int box_columns; /* as drawn, or 0 */
    bool packed;     /* in bars with no spaces, as Simple Sudoku writes */
    bool marked;     /* it has pencil marks */
    bool led;        /* words come before each row */
    bool anchored;   /* a title or heading above it has been allowed for */
    uint32_t masks[CLASSIC_CELLS];
    struct written board;

    nf_status status; /* of a faulty one */
    const char *place;
    char fault[160];
};

/* Like next_line(), but a list's next record ends a grid. */
bool nfi_next_grid_line(nf_reader *reader, struct line *line);

/* Begins the record's puzzle from a grid, or refuses a faulty one. */
nf_status nfi_read_grid(nf_reader *reader, const struct grid *grid);

/* Finds the grid that follows `from`, after nothing but borders and empty lines. */
bool nfi_find_next_grid(nf_reader *reader, const char *from, struct grid *grid);

/* The same for a further board of the record's puzzle, whose values go into `cells`. */
bool nfi_find_next_cells(nf_reader *reader, const char *from, struct grid *grid, uint8_t *cells);

/* Applies the line form's fields on the lines straight after a grid, and moves *next past them. */
nf_status nfi_take_keys_below(nf_reader *reader, const char **next);

#endif
