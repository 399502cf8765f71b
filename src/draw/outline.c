/* Outlines of regions and cages. Each is traced as closed loops, so that its corners are
 * sharp and its dashes even, whatever its shape: it may have holes, or be in pieces. */
#include <stdio.h>

#include "draw/pen.h"

#define CAGE_INSET 0.1
#define CAGE_DASH 0.06
#define SUM_SIZE 0.28
#define DIGIT_WIDTH 0.64 /* of the font size, in the widest of the common sans faces */

/* The sides of a cell, clockwise from the top, as steps across them. */
static const int DOWN[] = {-1, 0, 1, 0}, RIGHT[] = {0, 1, 0, -1};

struct cell_side {
    int row, column, side;
};

struct tracer {
    const struct scene *scene;
    bool cages; /* or else regions */
    double inset;
    uint8_t traced[NF_MAX_CELLS]; /* a bit for each side */
};

/* The cage or region at a place; negative for none. */
static int group_at(const struct tracer *tracer, int row, int column) {
    const struct scene_cell *cell = cell_at(tracer->scene, row, column);
    if (!cell)
        return -1;
    return tracer->cages ? cell->cage : cell->region;
}

/* Follows a group's boundary clockwise until it is back at the start. Returns the number of
 * corners. */
static size_t trace(struct tracer *tracer, struct cell_side edge, nf_point *corners) {
    int group = group_at(tracer, edge.row, edge.column);
    size_t count = 0;
    for (;;) {
        uint8_t *traced = &tracer->traced[edge.row * tracer->scene->size + edge.column];
        if (*traced >> edge.side & 1)
            return count;
        *traced |= (uint8_t)(1 << edge.side);

        int side = edge.side, way = (side + 1) % 4;
        struct cell_side ahead = {edge.row + DOWN[way], edge.column + RIGHT[way], side};
        struct cell_side across = {ahead.row + DOWN[side], ahead.column + RIGHT[side],
                                   (side + 3) % 4};
        bool turns_right = group_at(tracer, ahead.row, ahead.column) != group;
        if (!turns_right && group_at(tracer, across.row, across.column) != group) {
            edge = ahead;
            continue;
        }
        double out = 0.5 - tracer->inset, along = turns_right ? out : 0.5 + tracer->inset;
        corners[count++] = (nf_point){edge.column + 0.5 + out * RIGHT[side] + along * RIGHT[way],
                                      edge.row + 0.5 + out * DOWN[side] + along * DOWN[way]};
        edge = turns_right ? (struct cell_side){edge.row, edge.column, way} : across;
    }
}

/* Every loop has a stretch that runs along the top of a cell, so each is begun there. */
static void outline(const struct pen *pen, struct tracer *tracer, nf_figure figure) {
    nf_point corners[MAX_POINTS];
    figure.points = corners;
    figure.closed = true;
    for (int row = 0; row < tracer->scene->size; row++)
        for (int column = 0; column < tracer->scene->size; column++) {
            int group = group_at(tracer, row, column);
            if (group < 0 || group == group_at(tracer, row - 1, column))
                continue;
            figure.point_count = trace(tracer, (struct cell_side){row, column, 0}, corners);
            if (figure.point_count)
                nfi_figure(pen, figure);
        }
}

void nfi_draw_regions(const struct pen *pen, const struct scene *scene, double width) {
    outline(pen, &(struct tracer){.scene = scene},
            (nf_figure){.role = NF_ROLE_BORDER, .width = width});
}

/* A sum stands in a gap at its cage's top left corner. */
static void draw_sum(const struct pen *pen, const struct scene_cell *cell, int row, int column) {
    char text[8];
    int length = snprintf(text, sizeof text, "%d", cell->sum);
    nfi_rectangle(pen, cell->backdrop, (nf_point){column + 0.04, row + 0.04},
                  (nf_point){0.06 + length * DIGIT_WIDTH * SUM_SIZE, SUM_SIZE + 0.01});
    nfi_label(pen, (nf_label){.role = NF_ROLE_SUM,
                              .text = text,
                              .at = {column + 0.08, row + 0.01 + SUM_SIZE},
                              .size = SUM_SIZE});
}

void nfi_draw_cages(const struct pen *pen, const struct scene *scene, double width) {
    outline(pen, &(struct tracer){.scene = scene, .cages = true, .inset = CAGE_INSET},
            (nf_figure){.role = NF_ROLE_CAGE, .width = width, .dash = CAGE_DASH});
    for (int cell = 0; cell < scene->size * scene->size; cell++)
        if (scene->cells[cell].sum)
            draw_sum(pen, &scene->cells[cell], cell / scene->size, cell % scene->size);
}
