/* Making a random solved grid without a solver, in three steps:
 *
 * 1. Deal the digits so that every column and box is right.
 * 2. Repair the rows, by moving digits within their column and box. König's theorem on the edge
 *    colouring of bipartite graphs says that this is always possible.
 * 3. Mix the grid with random swaps that keep it valid, to even out the bias of step 2.
 *
 * A seed's puzzles depend on every random draw here. docs/generating.md specifies them. */
#include "generate/random_grid.h"

#include "base/bits.h"

enum { MIXING_ROUNDS = 2 };

static const uint8_t ORDERS[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                     {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};

/* Fills a stack so that its columns and boxes are right. The top box gives each column three
 * digits. In each box below, the first `rightward` of every three move one column to the right, and
 * the others one to the left. There are 1, 27, 27 and 1 ways to fill the columns with 0, 1, 2 and 3
 * digits moving right, so `rightward` is drawn with those weights. */
static void deal_stack(struct random *random, uint8_t *stack) {
    uint16_t digits[9];
    random_order(random, digits, 9);
    uint32_t way = random_below(random, 56);
    int rightward = (way >= 1) + (way >= 28) + (way >= 55);
    for (int band = 0; band < 3; band++) {
        for (int column = 0; column < 3; column++) {
            const uint8_t *rows = ORDERS[random_below(random, 6)];
            for (int i = 0; i < 3; i++) {
                int source = (column + band * (i < rightward ? 2 : 1)) % 3;
                stack[band * 27 + rows[i] * 9 + column] = (uint8_t)(digits[source * 3 + i] + 1);
            }
        }
    }
}

static void swap_cells(uint8_t *a, uint8_t *b) {
    uint8_t value = *a;
    *a = *b;
    *b = value;
}

/* Makes a row's digits differ, from `column` on, by swapping cells with those below them in the
 * band. It backtracks, and takes the first way that works. `taken` has the digits used so far. */
static bool repair_row(uint8_t *row, int rows_left, int column, uint32_t taken) {
    if (column == 9)
        return true;
    for (int below = 0; below < rows_left; below++) {
        uint8_t *cell = row + below * 9 + column;
        if (!(taken >> *cell & 1) && repair_row(row, rows_left, column + 1, taken | 1U << *cell)) {
            swap_cells(row + column, cell);
            return true;
        }
    }
    return false;
}

/* Two lines of a band or stack can exchange their digits at a set of places if both have the same
 * digits there, and the grid stays valid. The smallest such sets are the cycles of the map from a
 * place to the place where b has a's digit. This exchanges each cycle whose first place has its bit
 * set in `coins`. The cells of a line are `step` apart. */
static inline void swap_cycles(uint8_t *a, uint8_t *b, int step, uint64_t coins) {
    /* A path along a cycle is one word: its last place in bits 0 to 3, and above them the set of
     * all its places. */
    uint32_t place_in_b[10], paths[4][9];
    for (int i = 0; i < 9; i++)
        place_in_b[b[i * step]] = 16U << i | (uint32_t)i;
    for (int i = 0; i < 9; i++)
        paths[0][i] = 16U << i | place_in_b[a[i * step]];
    /* Doubling each path three times makes it cover its whole cycle, with no branch to
     * mispredict. */
    for (int half = 0; half < 3; half++)
        for (int i = 0; i < 9; i++)
            paths[half + 1][i] = (paths[half][i] & ~15U) | paths[half][paths[half][i] & 15];
    for (int i = 0; i < 9; i++) {
        uint8_t change =
            (a[i * step] ^ b[i * step]) & (uint8_t) - (coins >> lowest_bit(paths[3][i] >> 4) & 1);
        a[i * step] ^= change;
        b[i * step] ^= change;
    }
}

/* Swaps random cycles between each line and the next of its band or stack, and between the last and
 * the first. `apart` is the distance between lines: 9 for rows, and 1 for columns. */
static void mix(struct random *random, uint8_t *cells, int apart, int step) {
    for (int first = 0; first < 9; first += 3) {
        uint64_t coins = random_next(random);
        for (int i = 0; i < 3; i++)
            swap_cycles(cells + (first + i) * apart, cells + (first + (i + 1) % 3) * apart, step,
                        coins >> 9 * i);
    }
}

void nfi_random_grid(struct random *random, uint8_t cells[81]) {
    for (int stack = 0; stack < 3; stack++)
        deal_stack(random, cells + stack * 3);
    for (int band = 0; band < 3; band++) {
        repair_row(cells + band * 27, 3, 0, 0);
        repair_row(cells + band * 27 + 9, 2, 0, 0);
    }
    for (int round = 0; round < MIXING_ROUNDS; round++) {
        mix(random, cells, 9, 1);
        mix(random, cells, 1, 9);
    }
}
