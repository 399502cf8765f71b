#include "puzzle/geometry.h"

#include <stdlib.h>

#include "base/bits.h"
#include "base/context.h"

const char *nf_geometry_name(nf_geometry geometry) {
    static const char *const names[] = {
        [NF_GEOMETRY_LINE] = "line",         [NF_GEOMETRY_EDGE] = "edge",
        [NF_GEOMETRY_CORNER] = "corner",     [NF_GEOMETRY_CELL] = "cell",
        [NF_GEOMETRY_REGION] = "region",     [NF_GEOMETRY_OUTSIDE] = "outside",
        [NF_GEOMETRY_DIAGONAL] = "diagonal", [NF_GEOMETRY_ARROW] = "arrow",
        [NF_GEOMETRY_HALVES] = "halves"};
    return (size_t)geometry < LENGTH(names) ? names[geometry] : NULL;
}

/* The way from one cell to another. */
struct cell_offset {
    int down, across;
};

static struct cell_offset offset_between(int size, int from, int to) {
    return (struct cell_offset){to / size - from / size, to % size - from % size};
}

static bool touch(int size, int cell, int other) {
    struct cell_offset offset = offset_between(size, cell, other);
    return abs(offset.down) <= 1 && abs(offset.across) <= 1;
}

static bool share_a_side(int size, int cell, int other) {
    struct cell_offset offset = offset_between(size, cell, other);
    return abs(offset.down) + abs(offset.across) == 1;
}

static bool surround_a_corner(int size, const uint16_t *cells) {
    return cells[0] % size < size - 1 && cells[1] == cells[0] + 1 && cells[2] == cells[0] + size &&
           cells[3] == cells[2] + 1;
}

static bool is_on_board(int size, int row, int column) {
    return row >= 0 && row < size && column >= 0 && column < size;
}

/* Whether the cells run straight from one edge of the board to another. The shortest diagonal is a
 * corner cell alone. */
static bool cross_the_board(int size, const uint16_t *cells, int count) {
    int row = cells[0] / size, column = cells[0] % size;
    if (count == 1)
        return row % (size - 1) == 0 && column % (size - 1) == 0;
    struct cell_offset step = offset_between(size, cells[0], cells[1]);
    for (int i = 1; i < count; i++)
        if (!touch(size, cells[i - 1], cells[i]) || cells[i] - cells[i - 1] != cells[1] - cells[0])
            return false;
    return !is_on_board(size, row - step.down, column - step.across) &&
           !is_on_board(size, row + count * step.down, column + count * step.across);
}

struct row_column nfi_margin_of(int size, const uint16_t *cells, int count) {
    int row = cells[0] / size + 1, column = cells[0] % size + 1;
    struct cell_offset step = {row == 1 ? 1 : -1, column == 1 ? -1 : 1};
    if (count > 1)
        step = offset_between(size, cells[0], cells[1]);
    return (struct row_column){row - step.down, column - step.across};
}

size_t nfi_complete_cells(nf_geometry geometry, int size, const uint16_t *cells, size_t count,
                          uint16_t whole[NF_MAX_SIZE]) {
    size_t length = 0;
    if (geometry == NF_GEOMETRY_CORNER && count == 1 &&
        is_on_board(size, cells[0] / size + 1, cells[0] % size + 1))
        for (; length < 4; length++)
            whole[length] = (uint16_t)(cells[0] + length / 2 * (size_t)size + length % 2);
    if (!stands_outside(geometry) || count != 2 || cells[0] == cells[1] ||
        cells[1] >= size * size || !touch(size, cells[0], cells[1]))
        return length;
    struct cell_offset step = offset_between(size, cells[0], cells[1]);
    for (int row = cells[0] / size, column = cells[0] % size; is_on_board(size, row, column);
         row += step.down, column += step.across)
        whole[length++] = (uint16_t)(row * size + column);
    return length;
}

/* Whether an arrow starts with a bulb of so many cells, and has a shaft beside it. */
static bool leaves_a_bulb(int size, const uint16_t *cells, int count, int bulb) {
    if (bulb < 1 || bulb >= count)
        return false;
    bool beside = touch(size, cells[0], cells[bulb]);
    for (int i = 1; i < bulb; i++) {
        if (!share_a_side(size, cells[i - 1], cells[i]) || cells[i] < cells[i - 1] ||
            cells[i] - cells[i - 1] != cells[1] - cells[0])
            return false;
        beside |= touch(size, cells[i], cells[bulb]);
    }
    return beside;
}

/* What the geometry needs and the cells lack, or NULL if they fit it. */
static const char *unmet_need(nf_geometry geometry, int size, const struct new_clue *clue) {
    const uint16_t *cells = clue->cells;
    int count = (int)clue->count;
    switch (geometry) {
    case NF_GEOMETRY_LINE:
        return count >= 2 ? NULL : "two cells or more";
    case NF_GEOMETRY_EDGE:
        return count == 2 && share_a_side(size, cells[0], cells[1]) ? NULL
                                                                    : "two cells that share a side";
    case NF_GEOMETRY_CORNER:
        return count == 4 && surround_a_corner(size, cells)
                   ? NULL
                   : "the four cells round a corner, in reading order";
    case NF_GEOMETRY_CELL:
        return count == 1 ? NULL : "exactly one cell";
    case NF_GEOMETRY_REGION:
        return count >= 1 ? NULL : "a cell or more";
    case NF_GEOMETRY_OUTSIDE:
        return count > 1 && share_a_side(size, cells[0], cells[1]) &&
                       cross_the_board(size, cells, count)
                   ? NULL
                   : "a whole row or column, in order";
    case NF_GEOMETRY_DIAGONAL:
        return (count == 1 || (count > 1 && !share_a_side(size, cells[0], cells[1]))) &&
                       cross_the_board(size, cells, count)
                   ? NULL
                   : "a whole diagonal, from edge to edge, in order";
    case NF_GEOMETRY_ARROW:
        return leaves_a_bulb(size, cells, count, clue->value)
                   ? NULL
                   : "a bulb, read from left to right or downwards, and then a shaft that starts "
                     "beside it";
    case NF_GEOMETRY_HALVES:
        return count >= 2 && count % 2 == 0 ? NULL : "two lists of cells of the same length";
    }
    return "a known geometry";
}

int nfi_distinct_cells(const uint16_t *cells, int count, uint16_t *distinct) {
    bool listed[NF_MAX_CELLS] = {false};
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (!listed[cells[i]])
            distinct[kept++] = cells[i];
        listed[cells[i]] = true;
    }
    return kept;
}

void nfi_put_ends_first(uint16_t *cells, int count) {
    uint16_t end = cells[count - 1];
    for (int i = count - 1; i > 1; i--)
        cells[i] = cells[i - 1];
    cells[1] = end;
}

nf_status nfi_check_no_repeats(nf_context *context, int size, const struct new_clue *clue) {
    bool listed[NF_MAX_CELLS] = {false};
    for (size_t i = 0; i < clue->count; i++) {
        int cell = clue->cells[i];
        if (listed[cell])
            return nfi_fail(context, NF_ERROR_ARGUMENT, "%s %d lists r%dc%d twice", clue->name,
                            clue->number, cell / size + 1, cell % size + 1);
        listed[cell] = true;
    }
    return NF_OK;
}

/* Refuses a step, from cell `first` on, that stays in its cell or goes further than the next. */
static nf_status check_steps(nf_context *context, int size, const struct new_clue *clue,
                             size_t first) {
    for (size_t i = first + 1; i < clue->count; i++) {
        int last = clue->cells[i - 1], cell = clue->cells[i], row = cell / size + 1,
            column = cell % size + 1;
        if (cell == last)
            return nfi_fail(context, NF_ERROR_ARGUMENT, "%s %d lists r%dc%d twice", clue->name,
                            clue->number, row, column);
        if (!touch(size, last, cell))
            return nfi_fail(context, NF_ERROR_ARGUMENT,
                            "%s %d jumps from r%dc%d to r%dc%d: list every cell along it, in order",
                            clue->name, clue->number, last / size + 1, last % size + 1, row,
                            column);
    }
    return NF_OK;
}

nf_status nfi_check_geometry(nf_context *context, const nf_clue_kind *kind, int size,
                             const struct new_clue *clue) {
    if (clue->count > NF_MAX_CELLS)
        return nfi_fail(context, NF_ERROR_ARGUMENT,
                        "%s %d has %zu cells, but a clue has at most %d", clue->name, clue->number,
                        clue->count, NF_MAX_CELLS);
    for (size_t i = 0; i < clue->count; i++)
        if (clue->cells[i] >= size * size)
            return nfi_fail(context, NF_ERROR_ARGUMENT, "%s %d: r%dc%d is off the %dx%d board",
                            clue->name, clue->number, clue->cells[i] / size + 1,
                            clue->cells[i] % size + 1, size, size);
    if (kind->geometry == NF_GEOMETRY_LINE)
        TRY(check_steps(context, size, clue, 0));
    else if (kind->geometry == NF_GEOMETRY_ARROW)
        TRY(check_steps(context, size, clue, (size_t)clue->value));
    else if (kind->geometry != NF_GEOMETRY_HALVES)
        TRY(nfi_check_no_repeats(context, size, clue));
    const char *need = unmet_need(kind->geometry, size, clue);
    if (need)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "%s %d needs %s", clue->name, clue->number,
                        need);
    return NF_OK;
}
