#include "puzzle/geometry.h"

#include <stdlib.h>

#include "base/bits.h"
#include "base/context.h"

const char *nf_geometry_name(nf_geometry geometry) {
    static const char *const names[] = {
        [NF_GEOMETRY_LINE] = "line",     [NF_GEOMETRY_EDGE] = "edge",
        [NF_GEOMETRY_CORNER] = "corner", [NF_GEOMETRY_CELL] = "cell",
        [NF_GEOMETRY_REGION] = "region", [NF_GEOMETRY_OUTSIDE] = "outside"};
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

/* What the geometry needs and the cells lack, or NULL if they fit it. */
static const char *unmet_need(nf_geometry geometry, int size, const uint16_t *cells, int count) {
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
        return count >= 1 && cross_the_board(size, cells, count)
                   ? NULL
                   : "a whole row, column or diagonal, in order";
    }
    return "a known geometry";
}

nf_status nfi_check_geometry(nf_context *context, const nf_clue_kind *kind, int size,
                             const struct new_clue *clue) {
    bool listed[NF_MAX_CELLS] = {false};
    for (size_t i = 0; i < clue->count; i++) {
        int cell = clue->cells[i], row = cell / size + 1, column = cell % size + 1;
        if (cell >= size * size)
            return nfi_fail(context, NF_ERROR_ARGUMENT, "%s %d: r%dc%d is off the %dx%d board",
                            kind->name, clue->number, row, column, size, size);
        if (listed[cell])
            return nfi_fail(context, NF_ERROR_ARGUMENT, "%s %d lists r%dc%d twice", kind->name,
                            clue->number, row, column);
        listed[cell] = true;
        int last = i ? clue->cells[i - 1] : cell;
        if (kind->geometry == NF_GEOMETRY_LINE && !touch(size, last, cell))
            return nfi_fail(context, NF_ERROR_ARGUMENT,
                            "%s %d jumps from r%dc%d to r%dc%d: list every cell along it, in order",
                            kind->name, clue->number, last / size + 1, last % size + 1, row,
                            column);
    }
    const char *need = unmet_need(kind->geometry, size, clue->cells, (int)clue->count);
    if (need)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "%s %d needs %s", kind->name, clue->number,
                        need);
    return NF_OK;
}
