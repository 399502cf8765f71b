/* Most random jigsaw regions are slow to fill, or cannot be filled. So the grid is filled first,
 * and regions then trade cells of equal value, which keeps it a solution. */
#include "base/context.h"
#include "generate/variants/shapes.h"

enum { TRADES_A_CELL = 10 };

/* Winds through bands of rows, a column at a time, and starts a region every `size` cells. */
static void cut_bands(nf_puzzle *puzzle) {
    int size = puzzle->size, bands = 2, passed = 0;
    while ((bands + 1) * (bands + 1) <= size)
        bands++;
    for (int band = 0; band < bands; band++)
        for (int column = 0; column < size; column++)
            for (int row = band * size / bands; row < (band + 1) * size / bands; row++)
                puzzle->regions[row * size + column] = (uint8_t)(passed++ / size);
}

void nfi_plain_regions(nf_puzzle *puzzle) {
    puzzle->rules &= ~(uint32_t)NF_RULE_JIGSAW;
    if (puzzle->box_rows == 1 || puzzle->box_columns == 1)
        cut_bands(puzzle);
    else
        for (int cell = 0; cell < puzzle->cell_count; cell++)
            puzzle->regions[cell] = (uint8_t)region_of(puzzle, cell);
    puzzle->rules |= NF_RULE_JIGSAW;
}

static bool region_is_connected(const nf_puzzle *puzzle, int start) {
    bool seen[NF_MAX_CELLS] = {false};
    int found[NF_MAX_SIZE] = {start}, count = 1, near[4];
    seen[start] = true;
    for (int next = 0; next < count; next++) {
        for (int i = neighbours_of(puzzle->size, found[next], near); i-- > 0;) {
            if (!seen[near[i]] && puzzle->regions[near[i]] == puzzle->regions[start])
                found[count++] = near[i];
            seen[near[i]] = true;
        }
    }
    return count == puzzle->size;
}

/* A region beside the cell other than its own, or -1. */
static int region_beside(const nf_puzzle *puzzle, int cell, struct random *random) {
    int near[4], region = -1;
    uint32_t seen = 0;
    for (int i = neighbours_of(puzzle->size, cell, near); i-- > 0;)
        if (puzzle->regions[near[i]] != puzzle->regions[cell] && random_below(random, ++seen) == 0)
            region = puzzle->regions[near[i]];
    return region;
}

static int cell_with(const nf_puzzle *puzzle, int region, int value, struct random *random) {
    int chosen = 0;
    uint32_t seen = 0;
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (puzzle->givens[cell] == value && puzzle->regions[cell] == region &&
            random_below(random, ++seen) == 0)
            chosen = cell;
    return chosen;
}

/* Each cell takes the region of the next, and the last that of the first. */
static void rotate_regions(nf_puzzle *puzzle, const int *cycle, int count) {
    uint8_t before[NF_MAX_SIZE];
    for (int i = 0; i < count; i++)
        before[i] = puzzle->regions[cycle[i]];
    for (int i = 0; i < count; i++)
        puzzle->regions[cycle[i]] = before[(i + 1) % count];
    bool connected = true;
    for (int i = 0; i < count && connected; i++)
        connected = region_is_connected(puzzle, cycle[i]);
    for (int i = 0; i < count && !connected; i++)
        puzzle->regions[cycle[i]] = before[i];
}

/* A cell joins a neighbouring region, which must then give up its own cell of that value to
 * another, and so on until the moves form a cycle. */
static void trade(nf_puzzle *puzzle, int cell, struct random *random) {
    int path[NF_MAX_SIZE];
    for (int length = 0;;) {
        path[length++] = cell;
        int region = region_beside(puzzle, cell, random);
        if (region < 0)
            return;
        for (int i = 0; i < length; i++) {
            if (puzzle->regions[path[i]] == region) {
                rotate_regions(puzzle, path + i, length - i);
                return;
            }
        }
        cell = cell_with(puzzle, region, puzzle->givens[cell], random);
    }
}

static void number_in_reading_order(nf_puzzle *puzzle) {
    uint8_t numbers[NF_MAX_SIZE] = {0}, count = 0;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        uint8_t *number = &numbers[puzzle->regions[cell]];
        if (!*number)
            *number = ++count;
        puzzle->regions[cell] = (uint8_t)(*number - 1);
    }
}

void nfi_shuffle_regions(nf_context *context, nf_puzzle *puzzle, struct random *random) {
    for (int i = 0; i < TRADES_A_CELL * puzzle->cell_count && nfi_spend(context, 1); i++)
        trade(puzzle, (int)random_below(random, (uint32_t)puzzle->cell_count), random);
    number_in_reading_order(puzzle);
}
