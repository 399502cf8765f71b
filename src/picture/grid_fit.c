/* Which part of a lattice is a Sudoku, and what its lines say about it. */
#include <stdlib.h>
#include <string.h>

#include "picture/grid.h"
#include "picture/lines.h"

/* Edges by axis, line and cell along that line. Those of axis 0 run along the rows. */
struct edges {
    struct edge of[2][LATTICE_SIDE][LATTICE_SIDE];
    float faint; /* an edge with this contrast or more is fully seen */
};

/* A grid's first column and row in the lattice. */
struct window {
    int first[2];
};

static int ascending(const void *left, const void *right) {
    float a = *(const float *)left, b = *(const float *)right;
    return (a > b) - (a < b);
}

static float quantile(float *values, int count, float share) {
    qsort(values, (size_t)count, sizeof *values, ascending);
    return values[(int)(share * (float)(count - 1) + 0.5f)];
}

static bool is_inside(const struct level *level, struct point at) {
    at = scaled(at, 1 / level->scale);
    return at.x >= 0 && at.y >= 0 && at.x <= (float)level->width && at.y <= (float)level->height;
}

/* Measures the edges at and beside every node. */
static void measure_edges(const struct pyramid *pyramid, const struct lattice *lattice,
                          struct edges *edges) {
    bool near[LATTICE_SIDE + 2][LATTICE_SIDE + 2] = {{false}};
    for (int i = 0; i < lattice->count; i++)
        for (int around = 0; around < 9; around++)
            near[lattice->nodes[i].row + around / 3][lattice->nodes[i].column + around % 3] = true;
    memset(edges, 0, sizeof *edges);
    float contrasts[2 * LATTICE_SIDE * LATTICE_SIDE] = {0};
    int count = 0;
    for (int row = 0; row < LATTICE_SIDE; row++)
        for (int column = 0; column < LATTICE_SIDE; column++) {
            if (!near[row + 1][column + 1])
                continue;
            struct frame frame = nfi_predict_crossing(lattice, column, row);
            for (int axis = 0; axis < 2; axis++) {
                if (!is_inside(pyramid->levels, moved(frame.origin, frame.steps[axis], 0.5f)))
                    continue;
                struct edge edge = nfi_measure_edge(pyramid, &frame, axis);
                edges->of[axis][axis ? column : row][axis ? row : column] = edge;
                if (edge.contrast > FAINTEST_LINE)
                    contrasts[count++] = edge.contrast;
            }
        }
    edges->faint = greater(FAINTEST_LINE, 0.3f * quantile(contrasts, count ? count : 1, 0.4f));
}

/* Lines count from 0 to 9 and cells from 0 to 8, but both may lie outside the window. */
static struct edge edge_of(const struct edges *edges, struct window window, int axis, int line,
                           int cell) {
    line += window.first[1 - axis];
    cell += window.first[axis];
    if (line < 0 || cell < 0 || line >= LATTICE_SIDE || cell >= LATTICE_SIDE)
        return (struct edge){0, 0};
    return edges->of[axis][line][cell];
}

static float presence(const struct edges *edges, struct edge edge) {
    return clamped(2 * edge.contrast / edges->faint - 1, 0, 1);
}

/* The share of the eight inner lines that are seen in one row or column of cells. */
static float strip_presence(const struct edges *edges, struct window window, int axis, int cell) {
    float sum = 0;
    for (int line = 1; line < 9; line++)
        sum += presence(edges, edge_of(edges, window, axis, line, cell));
    return sum / 8;
}

static float clarity_of(const struct edges *edges, struct window window) {
    float sum = 0;
    for (int axis = 0; axis < 2; axis++)
        for (int cell = 0; cell < 9; cell++)
            sum += strip_presence(edges, window, axis, cell);
    return sum / 18;
}

/* How much heavier the lines between boxes are than those beside them, from -1 to 1. */
static float box_contrast(const struct edges *edges, struct window window, int axis) {
    float sum = 0;
    for (int line = 3; line < 9; line += 3)
        for (int cell = 0; cell < 9; cell++) {
            float box = edge_of(edges, window, axis, line, cell).weight;
            float beside = greater(edge_of(edges, window, axis, line - 1, cell).weight,
                                   edge_of(edges, window, axis, line + 1, cell).weight);
            sum += (box - beside) / (box + beside + edges->faint);
        }
    return sum / 18;
}

static struct window best_window(const struct edges *edges) {
    struct window best = {{0, 0}};
    float most = -INFINITY;
    for (int row = 0; row + 9 < LATTICE_SIDE; row++)
        for (int column = 0; column + 9 < LATTICE_SIDE; column++) {
            struct window window = {{column, row}};
            float merit = clarity_of(edges, window) +
                          0.15f * (box_contrast(edges, window, 0) + box_contrast(edges, window, 1));
            if (merit > most) {
                most = merit;
                best = window;
            }
        }
    return best;
}

static enum regions regions_of(const struct edges *edges, struct window window) {
    if (lesser(box_contrast(edges, window, 0), box_contrast(edges, window, 1)) > 0.06f)
        return REGIONS_BOXES;
    return REGIONS_UNSEEN;
}

/* Places the crossings by the window's own nodes alone, since the others may be anything. */
static void place_crossings(const struct pyramid *pyramid, const struct lattice *lattice,
                            struct window window, struct grid *grid) {
    struct lattice own = {.seed = lattice->seed};
    for (int i = 0; i < lattice->count; i++) {
        struct node node = lattice->nodes[i];
        int column = node.column - window.first[0], row = node.row - window.first[1];
        if (column >= 1 && column <= 8 && row >= 1 && row <= 8)
            own.nodes[own.count++] = node;
    }
    nfi_drop_strays(&own);
    struct lattice snapped = {.seed = lattice->seed};
    for (int i = 0; i < 100; i++) {
        int column = window.first[0] + i % 10, row = window.first[1] + i / 10;
        struct frame frame = nfi_predict_crossing(&own, column, row);
        if (nfi_snap_to_lines(pyramid, &frame))
            snapped.nodes[snapped.count++] = (struct node){column, row, frame.origin};
    }
    nfi_drop_strays(&snapped);
    const struct level *level = pyramid->levels;
    grid->overhang = 0;
    for (int i = 0; i < 100; i++) {
        struct frame frame =
            nfi_predict_crossing(&snapped, window.first[0] + i % 10, window.first[1] + i / 10);
        struct point at = grid->crossings[i / 10][i % 10] = frame.origin;
        float out = greater(greater(-at.x, at.x - (float)level->width * level->scale),
                            greater(-at.y, at.y - (float)level->height * level->scale));
        grid->overhang = greater(grid->overhang, out / cell_size(&frame));
    }
}

bool nfi_fit_grid(const struct pyramid *pyramid, const struct lattice *lattice, struct grid *grid) {
    if (lattice->count < 36)
        return false;
    struct edges edges;
    measure_edges(pyramid, lattice, &edges);
    struct window window = best_window(&edges);
    grid->clarity = clarity_of(&edges, window);
    if (grid->clarity < 0.7f)
        return false;
    grid->regions = regions_of(&edges, window);
    grid->goes_on = false;
    for (int axis = 0; axis < 2; axis++)
        grid->goes_on |= greater(strip_presence(&edges, window, axis, -1),
                                 strip_presence(&edges, window, axis, 9)) > 0.8f;
    place_crossings(pyramid, lattice, window, grid);
    return true;
}
