/* A grid: a board written with one row on each line. detect/find_grid.c finds it, and these
 * functions read it. */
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

struct found_grid {
    enum grid_state state;
    int size;
    int good_rows;
    const char *next; /* the line after it */
                      /* How many rows after it are already known to make whole grids. */
    size_t checked_rows;

    int box_columns;    /* as drawn, or 0 */
    bool packed;        /* it has bars and no spaces, as Simple Sudoku writes */
    bool has_marks;     /* it has pencil marks */
    bool has_prefix;    /* words come before each row */
    bool title_checked; /* a title or heading above it has been allowed for */
    uint32_t masks[CLASSIC_CELLS];
    struct raw_board board;

    nf_status status; /* the error of a faulty grid, with its place and message */
    const char *place;
    char fault[160];
};

/* Like next_line(), but stops at a line that is the next record of a list. */
bool nfi_next_grid_line(nf_reader *reader, struct text_line *line);

/* Begins the record's puzzle from a grid, or refuses a faulty one. */
nf_status nfi_read_grid(nf_reader *reader, const struct found_grid *grid);

/* Finds the grid that follows `from`, after nothing but borders and empty lines. */
bool nfi_find_next_grid(nf_reader *reader, const char *from, struct found_grid *grid);

/* The same for a further board of the record's puzzle, whose values go into `cells`. */
bool nfi_find_next_cells(nf_reader *reader, const char *from, struct found_grid *grid,
                         uint8_t *cells);

/* Applies the line form's fields on the lines straight after a grid, and moves *next past them. */
nf_status nfi_take_keys_below(nf_reader *reader, const char **next);

#endif
