/* Which part of a lattice is a Sudoku, and what its lines say about it. */
#include <string.h>

#include "picture/grid.h"
#include "picture/lines.h"
#include "picture/sort.h"

/* Lines vanish in glare, and on shaded cells, so half of the edges are enough. */
#define LEAST_CLARITY 0.5f

enum { PASSES = 3 };

/* Edges by axis, line and cell along that line. Those of axis 0 run along the rows. */
struct edges {
    struct edge of[2][LATTICE_SIDE][LATTICE_SIDE];
    float lengths[2][LATTICE_SIDE][LATTICE_SIDE]; /* 0 where nothing was measured */
    float faint; /* an edge with this contrast or more is fully seen */
};

/* A grid's first column and row in the lattice. */
struct window {
    int first[2];
};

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
                edges->lengths[axis][axis ? column : row][axis ? row : column] =
                    norm(minus(nfi_predict_crossing(lattice, column + 1 - axis, row + axis).origin,
                               frame.origin));
                if (edge.contrast > FAINTEST_LINE)
                    contrasts[count++] = edge.contrast;
            }
        }
    nfi_sort(contrasts, count);
    edges->faint = greater(FAINTEST_LINE, 0.35f * contrasts[count / 4]);
}

/* Lines count from 0 to 9 and cells from 0 to 8, but both may lie outside the window. */
static struct edge edge_of(const struct edges *edges, struct window window, int axis, int line,
                           int cell) {
    line += window.first[1 - axis];
    cell += window.first[axis];
    if (line < 0 || cell < 0 || line >= LATTICE_SIDE || cell >= LATTICE_SIDE)
        return (struct edge){0, 0, 0};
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

/* A low quantile, since shaded cells add to the weights of some edges. */
static float line_weight(const struct edges *edges, struct window window, int axis, int line) {
    float weights[9];
    for (int cell = 0; cell < 9; cell++)
        weights[cell] = edge_of(edges, window, axis, line, cell).weight;
    nfi_sort(weights, 9);
    return weights[2];
}

/* How much heavier the lines between boxes are than those beside them, from -1 to 1. */
static float box_contrast(const struct edges *edges, struct window window, int axis) {
    float least = 1;
    for (int line = 3; line < 9; line += 3) {
        float box = line_weight(edges, window, axis, line);
        float beside = greater(line_weight(edges, window, axis, line - 1),
                               line_weight(edges, window, axis, line + 1));
        least = lesser(least, (box - beside) / (box + beside + edges->faint));
    }
    return least;
}

static float weakest_strip(const struct edges *edges, struct window window) {
    float least = 1;
    for (int axis = 0; axis < 2; axis++)
        for (int cell = 0; cell < 9; cell++)
            least = lesser(least, strip_presence(edges, window, axis, cell));
    return least;
}

/* The most by which one row or column of cells is wider than the next, as a share of the two. */
static float unevenness(const struct edges *edges, struct window window) {
    float most = 0;
    for (int axis = 0; axis < 2; axis++)
        for (int cell = 0; cell < 8; cell++) {
            float change = 0, total = 1;
            for (int line = 1; line < 9; line++) {
                const float *pair =
                    &edges->lengths[axis][window.first[1 - axis] + line][window.first[axis] + cell];
                if (pair[0] > 0 && pair[1] > 0) {
                    change += pair[1] - pair[0];
                    total += pair[1] + pair[0];
                }
            }
            most = greater(most, fabsf(change) / total);
        }
    return most;
}

/* A window in the wrong place has an empty strip, or the wrong boxes, or a wide strip that spans
 * the gap between two grids. */
static struct window best_window(const struct edges *edges) {
    struct window best = {{0, 0}};
    float most = -INFINITY;
    for (int row = 0; row + 9 < LATTICE_SIDE; row++)
        for (int column = 0; column + 9 < LATTICE_SIDE; column++) {
            struct window window = {{column, row}};
            float merit = clarity_of(edges, window);
            if (merit >= LEAST_CLARITY)
                merit += 0.2f * weakest_strip(edges, window) - unevenness(edges, window) +
                         0.1f * (box_contrast(edges, window, 0) + box_contrast(edges, window, 1));
            if (merit > most) {
                most = merit;
                best = window;
            }
        }
    return best;
}

/* Along one axis alone, it may only be a row of keys under an app's grid. */
static bool goes_on(const struct edges *edges, struct window window, int axis) {
    return greater(strip_presence(edges, window, axis, -1),
                   strip_presence(edges, window, axis, 9)) > 0.8f;
}

/* Each pass looks for the lines where the last one left them, and so follows a page that curls. */
static void follow_lines(const struct pyramid *pyramid, struct lattice nodes, struct window window,
                         float faintest, struct point crossings[10][10]) {
    for (int pass = 0; pass <= PASSES; pass++) {
        nfi_drop_strays(&nodes);
        struct lattice snapped = {.seed = nodes.seed};
        for (int i = 0; i < 100; i++) {
            int column = window.first[0] + i % 10, row = window.first[1] + i / 10;
            struct frame frame = nfi_predict_crossing(&nodes, column, row);
            crossings[i / 10][i % 10] = frame.origin;
            if (pass < PASSES && nfi_snap_to_lines(pyramid, faintest, &frame))
                snapped.nodes[snapped.count++] = (struct node){column, row, frame.origin};
        }
        nodes = snapped;
    }
}

/* How well the edges between these crossings lie on lines. */
static float agreement(const struct pyramid *pyramid, struct point at[10][10]) {
    float sum = 0;
    for (int line = 0; line < 10; line++)
        for (int cell = 0; cell < 9; cell++) {
            int next = line < 9 ? line + 1 : 8;
            struct frame frames[] = {{at[line][cell],
                                      {minus(at[line][cell + 1], at[line][cell]),
                                       minus(at[next][cell], at[line][cell])}},
                                     {at[cell][line],
                                      {minus(at[cell + 1][line], at[cell][line]),
                                       minus(at[cell][next], at[cell][line])}}};
            for (int i = 0; i < 2; i++) {
                struct edge edge = nfi_measure_edge(pyramid, &frames[i], 0);
                sum += sqrtf(edge.contrast) * (1 - 100 * edge.offset * edge.offset);
            }
        }
    return sum;
}

/* Only the window's inner nodes count, since the others may be anything. Faint lines among pencil
 * marks can lead a lattice astray, so the page is taken as flat if that fits the lines better. */
static void place_crossings(const struct pyramid *pyramid, const struct lattice *lattice,
                            struct window window, float faintest, struct grid *grid) {
    struct lattice inner = {.seed = lattice->seed};
    for (int i = 0; i < lattice->count; i++) {
        struct node node = lattice->nodes[i];
        int column = node.column - window.first[0], row = node.row - window.first[1];
        if (column >= 1 && column <= 8 && row >= 1 && row <= 8)
            inner.nodes[inner.count++] = node;
    }
    struct point flat[10][10];
    nfi_predict_flat(&inner, window.first[0], window.first[1], flat);
    follow_lines(pyramid, inner, window, faintest, grid->crossings);
    if (agreement(pyramid, flat) > agreement(pyramid, grid->crossings))
        memcpy(grid->crossings, flat, sizeof flat);
}

/* Whether the middle of a cell, where its digit would be, is all in the picture. */
static bool is_in_picture(const struct level *level, const struct grid *grid, int row, int column) {
    for (int corner = 0; corner < 4; corner++) {
        int down = corner / 2, right = corner % 2;
        if (!is_inside(level, between(grid->crossings[row + down][column + right],
                                      grid->crossings[row + 1 - down][column + 1 - right], 0.25f)))
            return false;
    }
    return true;
}

/* A thumb, a pen or a glare that hides a cell also hides the lines round it. */
static void find_hidden_cells(const struct level *level, const struct edges *edges,
                              struct window window, struct grid *grid) {
    grid->is_cut_off = false;
    for (int row = 0; row < 9; row++)
        for (int column = 0; column < 9; column++) {
            float seen = 0;
            for (int side = 0; side < 2; side++)
                seen += presence(edges, edge_of(edges, window, 0, row + side, column)) +
                        presence(edges, edge_of(edges, window, 1, column + side, row));
            bool outside = !is_in_picture(level, grid, row, column);
            grid->is_cut_off |= outside;
            grid->hidden[row][column] = outside || seen < 0.75f;
        }
}

bool nfi_fit_grid(const struct pyramid *pyramid, const struct lattice *lattice, struct grid *grid) {
    if (lattice->count < FEWEST_NODES)
        return false;
    struct edges edges;
    measure_edges(pyramid, lattice, &edges);
    struct window window = best_window(&edges);
    if (clarity_of(&edges, window) < LEAST_CLARITY)
        return false;
    grid->has_boxes =
        lesser(box_contrast(&edges, window, 0), box_contrast(&edges, window, 1)) > 0.04f;
    grid->merit = 0.75f * clarity_of(&edges, window) + 0.15f * weakest_strip(&edges, window) +
                  (grid->has_boxes ? 0.1f : 0) - unevenness(&edges, window);
    grid->goes_on = goes_on(&edges, window, 0) && goes_on(&edges, window, 1);
    place_crossings(pyramid, lattice, window, edges.faint, grid);
    find_hidden_cells(pyramid->levels, &edges, window, grid);
    return true;
}
