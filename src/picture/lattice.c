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

/* The fit is made in the seed's cells, measured from where the seed alone would put the crossing.
 * It leans slightly to the seed's shape, which decides whatever too few nodes leave open. */
static struct frame predict(const struct lattice *lattice, int column, int row,
                            const struct node *ignored) {
    struct frame base = lattice->seed;
    base.origin = moved(moved(base.origin, base.steps[0], (float)(column - LATTICE_SEED)),
                        base.steps[1], (float)(row - LATTICE_SEED));
    const double lean = 1e-6, stiffness = 0.02;
    equations sums = {{0}};
    for (int i = 0; i < UNKNOWNS; i++)
        sums[i][i] = lean;
    sums[1][UNKNOWNS] = sums[5][UNKNOWNS] = lean;
    for (const struct node *node = lattice->nodes; node < lattice->nodes + lattice->count; node++) {
        int u = node->column - column, v = node->row - row, squared = u * u + v * v;
        if (node == ignored || squared > NEIGHBOURHOOD * NEIGHBOURHOOD)
            continue;
        double weight = 1.0 / ((1 + squared) * (1 + squared));
        struct point at = in_cells(&base, node->at);
        observe(sums, 0, u, v, at.x, weight);
        observe(sums, 3, u, v, at.y, weight);
    }
    sums[6][6] += stiffness;
    sums[7][7] += stiffness;
    double h[UNKNOWNS];
    solve(sums, h);
    struct frame frame = {
        moved(moved(base.origin, base.steps[0], (float)h[0]), base.steps[1], (float)h[3]),
        {{0, 0}, {0, 0}}};
    for (int axis = 0; axis < 2; axis++)
        frame.steps[axis] = moved(scaled(base.steps[0], (float)(h[1 + axis] - h[0] * h[6 + axis])),
                                  base.steps[1], (float)(h[4 + axis] - h[3] * h[6 + axis]));
    return frame;
}

struct frame nfi_predict_crossing(const struct lattice *lattice, int column, int row) {
    return predict(lattice, column, row, NULL);
}

/* For each place: how many nodes are beside it, and how many were when it was last looked at. */
struct frontier {
    uint8_t neighbours[LATTICE_SIDE][LATTICE_SIDE], tried[LATTICE_SIDE][LATTICE_SIDE];
};

enum { SETTLED = 100 };

static void look_at(const struct pyramid *pyramid, struct lattice *lattice,
                    struct frontier *frontier, int column, int row, struct frame frame) {
    frontier->tried[row][column] = (uint8_t)(frontier->neighbours[row][column] + 1);
    if (nfi_snap_to_lines(pyramid, FAINTEST_LINE, &frame) < 2)
        return;
    lattice->nodes[lattice->count++] = (struct node){column, row, frame.origin};
    frontier->tried[row][column] = SETTLED;
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = column - 1; c <= column + 1; c++)
            if (r >= 0 && r < LATTICE_SIDE && c >= 0 && c < LATTICE_SIDE)
                frontier->neighbours[r][c]++;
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
    struct frontier frontier = {{{0}}, {{0}}};
    lattice->seed = *seed;
    lattice->count = 0;
    int looks = 0, column, row;
    for (; looks < 4; looks++) {
        struct frame frame = *seed;
        column = looks % 2;
        row = looks / 2;
        frame.origin =
            moved(moved(seed->origin, seed->steps[0], (float)column), seed->steps[1], (float)row);
        look_at(pyramid, lattice, &frontier, LATTICE_SEED + column, LATTICE_SEED + row, frame);
        if (lattice->count < looks)
            return looks + 1;
    }
    for (; next_place(&frontier, &column, &row); looks++)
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
