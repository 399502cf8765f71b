#include "picture/lattice.h"

#include "picture/lines.h"

/* A page is not flat, but any small part of it nearly is. So each crossing is predicted by a
 * homography of its own, in whose fit the nearest nodes count most. With (u, v) as a node's place
 * from that crossing, it is x = (a + bu + cv) / (1 + gu + hv), and y likewise with d, e and f. */
enum { UNKNOWNS = 8, NEIGHBOURHOOD = 5 };

/* The normal equations of least squares, each with its right side last. */
typedef double equations[UNKNOWNS][UNKNOWNS + 1];

/* Adds that a coordinate is `value` at (u, v). `first` is the index of its a or d. */
static void observe(equations sums, int first, double u, double v, double value, double weight) {
    const int indexes[] = {first, first + 1, first + 2, 6, 7, UNKNOWNS};
    const double terms[] = {1, u, v, -u * value, -v * value, value};
    for (int i = 0; i < 5; i++)
        for (int j = i; j < 6; j++)
            sums[indexes[i]][indexes[j]] += weight * terms[i] * terms[j];
}

/* The matrix is symmetric and positive definite, so this needs only its upper half, and no pivots.
 */
static void solve(equations sums, double *unknowns) {
    for (int i = 0; i < UNKNOWNS; i++)
        for (int j = i + 1; j < UNKNOWNS; j++) {
            double factor = sums[i][j] / sums[i][i];
            for (int k = j; k <= UNKNOWNS; k++)
                sums[j][k] -= factor * sums[i][k];
        }
    for (int i = UNKNOWNS - 1; i >= 0; i--) {
        unknowns[i] = sums[i][UNKNOWNS];
        for (int j = i + 1; j < UNKNOWNS; j++)
            unknowns[i] -= sums[i][j] * unknowns[j];
        unknowns[i] /= sums[i][i];
    }
}

/* A homography about one crossing. It works in the seed's cells, which keeps its numbers near 1. */
struct homography {
    struct frame base; /* the seed, moved to that crossing */
    double h[UNKNOWNS];
};

/* The fit leans slightly to the seed's shape and to no perspective, which settles whatever too few
 * nodes leave open. A fit that is not local weighs all nodes alike. */
static struct homography fit(const struct lattice *lattice, int column, int row, bool local,
                             const struct node *ignored) {
    struct homography map = {lattice->seed, {0}};
    map.base.origin =
        out_of_cells(&map.base, (float)(column - LATTICE_SEED), (float)(row - LATTICE_SEED));
    equations sums = {{0}};
    for (int i = 0; i < UNKNOWNS; i++)
        sums[i][i] = i < 6 ? 1e-6 : 0.02;
    sums[1][UNKNOWNS] = sums[5][UNKNOWNS] = 1e-6;
    for (const struct node *node = lattice->nodes; node < lattice->nodes + lattice->count; node++) {
        int u = node->column - column, v = node->row - row, squared = local ? u * u + v * v : 0;
        if (node == ignored || squared > NEIGHBOURHOOD * NEIGHBOURHOOD)
            continue;
        double weight = 1.0 / ((1 + squared) * (1 + squared));
        struct point at = in_cells(&map.base, node->at);
        observe(sums, 0, u, v, at.x, weight);
        observe(sums, 3, u, v, at.y, weight);
    }
    solve(sums, map.h);
    return map;
}

static struct point apply(const struct homography *map, double u, double v) {
    const double *h = map->h;
    double depth = 1 + h[6] * u + h[7] * v;
    return out_of_cells(&map->base, (float)((h[0] + h[1] * u + h[2] * v) / depth),
                        (float)((h[3] + h[4] * u + h[5] * v) / depth));
}

static struct frame predict(const struct lattice *lattice, int column, int row,
                            const struct node *ignored) {
    struct homography map = fit(lattice, column, row, true, ignored);
    return (struct frame){apply(&map, 0, 0),
                          {minus(apply(&map, 0.5, 0), apply(&map, -0.5, 0)),
                           minus(apply(&map, 0, 0.5), apply(&map, 0, -0.5))}};
}

struct frame nfi_predict_crossing(const struct lattice *lattice, int column, int row) {
    return predict(lattice, column, row, NULL);
}

void nfi_predict_flat(const struct lattice *lattice, int column, int row,
                      struct point crossings[10][10]) {
    struct lattice kept = *lattice;
    struct homography map = fit(&kept, column, row, false, NULL);
    while (5 * kept.count > 3 * lattice->count) {
        struct node *worst = kept.nodes;
        float most = 0;
        for (struct node *node = kept.nodes; node < kept.nodes + kept.count; node++) {
            float miss = norm(minus(apply(&map, node->column - column, node->row - row), node->at));
            if (miss > most) {
                most = miss;
                worst = node;
            }
        }
        *worst = kept.nodes[--kept.count];
        map = fit(&kept, column, row, false, NULL);
    }
    for (int r = 0; r < 10; r++)
        for (int c = 0; c < 10; c++)
            crossings[r][c] = apply(&map, c, r);
}

/* For each place: how many nodes are beside it, and how many were when it was last looked at. */
struct frontier {
    uint8_t neighbours[LATTICE_SIDE][LATTICE_SIDE], tried[LATTICE_SIDE][LATTICE_SIDE];
    int surprises; /* nodes that were far from their predictions */
};

/* More than a place can have neighbours, so that it is never tried again. */
enum { SETTLED = 100 };

static void look_at(const struct pyramid *pyramid, struct lattice *lattice,
                    struct frontier *frontier, int column, int row, struct frame frame) {
    frontier->tried[row][column] = (uint8_t)(frontier->neighbours[row][column] + 1);
    struct point predicted = frame.origin;
    if (nfi_snap_to_lines(pyramid, FAINTEST_LINE, &frame) < 2)
        return;
    frontier->surprises += norm(in_cells(&frame, predicted)) > 0.1f;
    lattice->nodes[lattice->count++] = (struct node){column, row, frame.origin};
    frontier->tried[row][column] = SETTLED;
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = column - 1; c <= column + 1; c++)
            if (r >= 0 && r < LATTICE_SIDE && c >= 0 && c < LATTICE_SIDE)
                frontier->neighbours[r][c]++;
}

/* In text there is always something like a line nearby, but seldom where it was predicted. A
 * lattice that has grown large may be a grid with text beside it, and goes on. */
static bool is_erratic(const struct lattice *lattice, const struct frontier *frontier) {
    return lattice->count < FEWEST_NODES && 4 * frontier->surprises > lattice->count + 12;
}

/* The place with the most nodes beside it is predicted best, so it is next. */
static bool next_place(const struct frontier *frontier, int *column, int *row) {
    int most = 1;
    for (int r = 0; r < LATTICE_SIDE; r++)
        for (int c = 0; c < LATTICE_SIDE; c++)
            if (frontier->neighbours[r][c] > most &&
                frontier->neighbours[r][c] > frontier->tried[r][c]) {
                most = frontier->neighbours[r][c];
                *column = c;
                *row = r;
            }
    return most > 1;
}

int nfi_grow_lattice(const struct pyramid *pyramid, const struct frame *seed,
                     struct lattice *lattice) {
    struct frontier frontier = {{{0}}, {{0}}, 0};
    lattice->seed = *seed;
    lattice->count = 0;
    int looks = 0, column, row;
    for (; looks < 4; looks++) {
        struct frame frame = *seed;
        column = looks % 2;
        row = looks / 2;
        frame.origin = out_of_cells(seed, (float)column, (float)row);
        look_at(pyramid, lattice, &frontier, LATTICE_SEED + column, LATTICE_SEED + row, frame);
        /* A digit may hide one corner of a true cell. */
        if (lattice->count < looks)
            return looks + 1;
    }
    for (; !is_erratic(lattice, &frontier) && next_place(&frontier, &column, &row); looks++)
        look_at(pyramid, lattice, &frontier, column, row, predict(lattice, column, row, NULL));
    return looks;
}

static float miss_of(const struct lattice *lattice, const struct node *node) {
    struct frame frame = predict(lattice, node->column, node->row, node);
    return norm(in_cells(&frame, node->at));
}

void nfi_drop_strays(struct lattice *lattice) {
    /* A stray spoils its neighbours' predictions too, so the worst go first. */
    static const float LIMITS[] = {0.25f, 0.18f, 0.13f};
    for (int pass = 0; pass < 3; pass++)
        for (int i = lattice->count - 1; i >= 0; i--)
            if (!(miss_of(lattice, &lattice->nodes[i]) < LIMITS[pass]))
                lattice->nodes[i] = lattice->nodes[--lattice->count];
}
