/* A board written a row a line, as it is found before its cells are read. */
#ifndef NINEFOLD_TEXT_LAYOUTS_GRID_H
#define NINEFOLD_TEXT_LAYOUTS_GRID_H

#include "text/cells.h"

enum grid_state {
    NO_GRID,
    FAULTY_GRID,
    WHOLE_GRID,
};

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

/* Looks for a grid that starts on the line `first`. Neither changes the course. */
void nfi_find_grid(struct reading *reading, const struct line *first, struct grid *grid);
void nfi_find_sheet(struct reading *reading, const struct line *first, struct grid *grid);

/* Like next_line(), but a list's next record ends a grid. */
bool nfi_next_grid_line(struct reading *reading, struct line *line);

void nfi_fault_grid(struct grid *grid, const char *place, const char *format, ...)
    PRINTF_LIKE(3, 4);

#endif
