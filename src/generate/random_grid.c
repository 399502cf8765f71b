/* A grid is made without a solver. Digits are dealt so that columns and boxes are right, and
 * then moved within their columns until the rows are, which König's theorem says is always
 * possible. Stirring evens out what bias that leaves. docs/generating.md has the draws. */
#include "generate/random_grid.h"

#include "base/bits.h"

enum { MIXING_ROUNDS = 2 };

static const uint8_t ORDERS[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                     {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};

/* A stack's columns can share out the top box's digits in 56 ways. From box to box, the digits
 * of `rightward` rows move one column to the right, and the others one to the left. */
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

/* Rids a row of repeats by swapping cells with those below, in the first way that works. */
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

/* Two lines of a band or stack fall into cycles: sets of places at which both hold the same
 * digits. Exchanges the lines along each cycle whose first place has its bit set in `coins`. */
static inline void swap_cycles(uint8_t *a, uint8_t *b, int step, uint64_t coins) {
    uint32_t place_in_b[10], paths[4][9]; /* a path's places as a set, over four bits for its end */
    for (int i = 0; i < 9; i++)
        place_in_b[b[i * step]] = 16U << i | (uint32_t)i;
    for (int i = 0; i < 9; i++)
        paths[0][i] = 16U << i | place_in_b[a[i * step]];
    /* Doubling the paths thrice covers any cycle, with no branch to mispredict. */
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

/* Stirs each line with the next of its band or stack, going round. Lines lie `apart`. */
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
