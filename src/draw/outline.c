/* The outline of some cells. It is traced as closed loops, so that its corners are sharp and its
 * dashes even, whatever its shape: it may have holes, or be in pieces. */
#include "draw/pen.h"

/* The sides of a cell, clockwise from the top, as steps across them. */
static const int DOWN[] = {-1, 0, 1, 0}, RIGHT[] = {0, 1, 0, -1};

struct cell_side {
    int row, column, side;
};

struct tracer {
    int size;
    double inset;
    bool inside[NF_MAX_CELLS];
    uint8_t traced[NF_MAX_CELLS]; /* a bit for each side */

    /* The loop in hand. One that goes round a hole has more left turns than right turns. */
    nf_point corners[MAX_POINTS];
    size_t corner_count, right_turns;
};

static bool is_inside(const struct tracer *tracer, int row, int column) {
    int size = tracer->size;
    return row >= 0 && row < size && column >= 0 && column < size &&
           tracer->inside[row * size + column];
}

/* Follows a boundary, with the cells on its right, until it is back at the start. */
static void trace(struct tracer *tracer, struct cell_side edge) {
    tracer->corner_count = tracer->right_turns = 0;
    for (;;) {
        uint8_t *traced = &tracer->traced[edge.row * tracer->size + edge.column];
        if (*traced >> edge.side & 1)
            return;
        *traced |= (uint8_t)(1 << edge.side);

        int side = edge.side, way = (side + 1) % 4;
        struct cell_side ahead = {edge.row + DOWN[way], edge.column + RIGHT[way], side};
        struct cell_side across = {ahead.row + DOWN[side], ahead.column + RIGHT[side],
                                   (side + 3) % 4};
        bool turns_right = !is_inside(tracer, ahead.row, ahead.column);
        if (!turns_right && !is_inside(tracer, across.row, across.column)) {
            edge = ahead;
            continue;
        }
        double out = 0.5 - tracer->inset, along = turns_right ? out : 0.5 + tracer->inset;
        tracer->corners[tracer->corner_count++] =
            (nf_point){edge.column + 0.5 + out * RIGHT[side] + along * RIGHT[way],
                       edge.row + 0.5 + out * DOWN[side] + along * DOWN[way]};
        tracer->right_turns += turns_right;
        edge = turns_right ? (struct cell_side){edge.row, edge.column, way} : across;
    }
}

struct pieces nfi_outline(const struct pen *pen, int size, const uint16_t *cells, int count,
                          struct outline_style style) {
    struct tracer tracer = {.size = size, .inset = style.inset};
    struct pieces pieces = {0};
    for (int i = 0; i < count; i++)
        tracer.inside[cells[i]] = true;
    /* Every loop has a stretch that runs along the top of a cell, so each is begun there. */
    for (int cell = 0; cell < size * size; cell++) {
        if (!tracer.inside[cell] || is_inside(&tracer, cell / size - 1, cell % size))
            continue;
        trace(&tracer, (struct cell_side){cell / size, cell % size, 0});
        if (tracer.corner_count == 0)
            continue;
        nf_figure loop = {.role = style.role,
                          .points = tracer.corners,
                          .point_count = tracer.corner_count,
                          .closed = true,
                          .width = style.width,
                          .dash = style.dash};
        if (pen)
            nfi_colored_figure(pen, loop, style.color);
        if (2 * tracer.right_turns > tracer.corner_count)
            pieces.first_cells[pieces.count++] = (uint16_t)cell;
    }
    return pieces;
}
