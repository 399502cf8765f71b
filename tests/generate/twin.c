#include "twin.h"

#include <string.h>

#include "base/random.h"

/* ---- The grid ------------------------------------------------------------------------------- */

static void swap(uint8_t *a, uint8_t *b) {
    uint8_t kept = *a;
    *a = *b;
    *b = kept;
}

static void deal(struct random *random, uint8_t grid[9][9]) {
    static const char *const orders[] = {"012", "021", "102", "120", "201", "210"};
    for (int stack = 0; stack < 3; stack++) {
        uint16_t digits[9];
        random_order(random, digits, 9);
        uint32_t way = random_below(random, 56);
        int rightward = way == 0 ? 0 : way < 28 ? 1 : way < 55 ? 2 : 3;
        for (int band = 0; band < 3; band++) {
            const char *rows[3];
            for (int column = 0; column < 3; column++)
                rows[column] = orders[random_below(random, 6)];
            for (int i = 0; i < 9; i++) {
                int column = (3 + i / 3 + (i % 3 < rightward ? band : -band)) % 3;
                grid[band * 3 + rows[column][i % 3] - '0'][stack * 3 + column] =
                    (uint8_t)(digits[i] + 1);
            }
        }
    }
}

/* Tries every choice of a cell for each column, in order, until the nine digits differ. */
static void repair_row(uint8_t grid[9][9], int row) {
    int choices = 3 - row % 3, below[9];
    for (int number = 0, digits = 0; digits != 01776; number++) {
        digits = 0;
        for (int column = 8, rest = number; column >= 0; column--, rest /= choices) {
            below[column] = rest % choices;
            digits |= 1 << grid[row + below[column]][column];
        }
    }
    for (int column = 0; column < 9; column++)
        swap(&grid[row][column], &grid[row + below[column]][column]);
}

static void swap_cycles(uint8_t a[9], uint8_t b[9], uint64_t coins) {
    int cycle[9] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    for (int pass = 0; pass < 9; pass++)
        for (int i = 0; i < 9; i++)
            for (int j = 0; j < 9; j++)
                if (a[i] == b[j] && cycle[j] < cycle[i])
                    cycle[i] = cycle[j];
    for (int i = 0; i < 9; i++)
        if (coins >> cycle[i] & 1)
            swap(&a[i], &b[i]);
}

static void make_grid(struct random *random, uint8_t cells[81]) {
    uint8_t grid[9][9];
    deal(random, grid);
    for (int row = 0; row < 9; row++)
        repair_row(grid, row);
    for (int pass = 0; pass < 4; pass++) {
        for (int top = 0; top < 9; top += 3) {
            uint64_t coins = random_next(random);
            swap_cycles(grid[top], grid[top + 1], coins);
            swap_cycles(grid[top + 1], grid[top + 2], coins >> 9);
            swap_cycles(grid[top + 2], grid[top], coins >> 18);
        }
        for (int row = 0; row < 9; row++)
            for (int column = 0; column < row; column++)
                swap(&grid[row][column], &grid[column][row]);
    }
    memcpy(cells, grid, 81);
}

/* ---- The puzzle ----------------------------------------------------------------------------- */

struct board {
    uint8_t cells[81];
};

struct twin {
    struct settings settings;
    nf_context *context;
    nf_puzzle *puzzle;
    struct random random;
    uint8_t solution[81];
};

enum fit { TOO_EASY, UNFIT, FIT };

static uint64_t givens(struct board board) {
    return (uint64_t)count_givens(board.cells, 81);
}

static struct board toggled(const struct twin *twin, struct board board, int first) {
    int cell = first;
    do {
        board.cells[cell] = board.cells[cell] ? 0 : twin->solution[cell];
        cell = image(cell, 9, twin->settings.symmetry);
    } while (cell != first);
    return board;
}

/* Each orbit is known by its first cell. Returns how many there are. */
static int shuffle_orbits(struct twin *twin, int order[81]) {
    int firsts[81], count = 0;
    struct board seen = {{0}};
    for (int cell = 0; cell < 81; cell++)
        if (!seen.cells[cell])
            seen = toggled(twin, seen, firsts[count++] = cell);
    uint16_t numbers[81];
    random_order(&twin->random, numbers, (size_t)count);
    for (int i = 0; i < count; i++)
        order[i] = firsts[numbers[i]];
    return count;
}

static bool is_unique(struct twin *twin, struct board board, uint8_t *solution) {
    nf_verdict verdict;
    assert_ok(nf_puzzle_set_givens(twin->context, twin->puzzle, board.cells, 81));
    assert_ok(nf_solve(twin->context, twin->puzzle, solution, 81, &verdict));
    return verdict == NF_UNIQUE;
}

static struct board without_if_unneeded(struct twin *twin, struct board board, int orbit) {
    struct board sparser = toggled(twin, board, orbit);
    return is_unique(twin, sparser, NULL) ? sparser : board;
}

static struct board remove_givens(struct twin *twin, struct board board, const int *order,
                                  int count) {
    for (int i = 0; i < count; i++)
        if (board.cells[order[i]])
            board = without_if_unneeded(twin, board, order[i]);
    return board;
}

static struct board reduce_once(struct twin *twin, struct board board) {
    int order[81], count = shuffle_orbits(twin, order);
    struct board trial = board;
    for (int i = 0, added = 0; i < count; i++)
        if (!board.cells[order[i]] && added++ < 4)
            trial = toggled(twin, trial, order[i]);
    for (int i = 0; i < count; i++)
        if (board.cells[order[i]])
            trial = without_if_unneeded(twin, trial, order[i]);
    for (int i = 0; i < count; i++)
        if (!board.cells[order[i]] && trial.cells[order[i]])
            trial = without_if_unneeded(twin, trial, order[i]);
    return givens(trial) <= givens(board) ? trial : board;
}

static struct board swap_once(struct twin *twin, struct board board) {
    struct board swaps[81 * 9], without = board;
    uint32_t chosen = random_below(&twin->random, (uint32_t)givens(board)), seen = 0, count = 0;
    for (int cell = 0; cell < 81; cell++)
        if (board.cells[cell] && seen++ == chosen)
            without.cells[cell] = 0;
    for (int cell = 0; cell < 81; cell++) {
        for (uint8_t digit = 1; digit <= 9 && !without.cells[cell]; digit++) {
            swaps[count] = without;
            swaps[count].cells[cell] = digit;
            count += digit != board.cells[cell] && is_unique(twin, swaps[count], NULL);
        }
    }
    if (count > 0)
        board = swaps[random_below(&twin->random, count)];
    assert_true(is_unique(twin, board, twin->solution));
    return board;
}

static enum fit fit_of(struct twin *twin, struct board board) {
    const struct settings *settings = &twin->settings;
    if (!settings->floor && !settings->ceiling)
        return FIT;
    nf_rating rating;
    assert_ok(nf_puzzle_set_givens(twin->context, twin->puzzle, board.cells, 81));
    assert_ok(nf_rate(twin->context, twin->puzzle, &rating));
    if (rating.er < settings->floor)
        return TOO_EASY;
    if (settings->ceiling && rating.er > settings->ceiling)
        return UNFIT;
    return !settings->techniques || settings->techniques >> rating.technique & 1 ? FIT : UNFIT;
}

static struct board toggle_unless_worse(struct twin *twin, struct board board, int orbit) {
    struct board other = toggled(twin, board, orbit);
    return fit_of(twin, other) >= fit_of(twin, board) ? other : board;
}

static struct board make_easier(struct twin *twin, struct board sparsest, const int *order,
                                int count) {
    struct board board = sparsest;
    int last = count;
    while (last > 0 && fit_of(twin, board) == UNFIT)
        if (!board.cells[order[--last]])
            board = toggle_unless_worse(twin, board, order[last]);
    for (int i = count - 1; i > last && fit_of(twin, board) == FIT; i--)
        if (board.cells[order[i]] && !sparsest.cells[order[i]])
            board = toggle_unless_worse(twin, board, order[i]);
    return board;
}

static bool needs_each_given(struct twin *twin, struct board board) {
    for (int cell = 0; cell < 81; cell++) {
        struct board without = board;
        uint8_t solution[81];
        without.cells[cell] = 0;
        if (board.cells[cell] && is_unique(twin, without, solution))
            return false;
    }
    return true;
}

static bool attempt(struct twin *twin, uint8_t *cells) {
    uint64_t fewest = twin->settings.fewest, most = twin->settings.most ? twin->settings.most : 81;
    struct board board;
    make_grid(&twin->random, twin->solution);
    memcpy(board.cells, twin->solution, 81);
    int order[81], count = shuffle_orbits(twin, order);
    uint64_t aims = fewest && twin->settings.most ? most - fewest + 1 : 1;
    uint64_t aim = fewest + random_below(&twin->random, (uint32_t)aims);

    board = remove_givens(twin, board, order, count);
    for (int round = 0; round < 400 && givens(board) > most; round++)
        board = reduce_once(twin, board);
    for (int step = 0; step < 5000 && givens(board) > most && !twin->settings.symmetry; step++)
        board = remove_givens(twin, swap_once(twin, board), order, count);
    if (givens(board) > most)
        return false;
    if (twin->settings.minimal) {
        memcpy(cells, board.cells, 81);
        return fit_of(twin, board) == FIT && givens(board) >= fewest &&
               needs_each_given(twin, board);
    }
    board = make_easier(twin, board, order, count);
    if (fit_of(twin, board) != FIT)
        return false;
    for (int i = count - 1; i >= 0 && givens(board) < aim; i--)
        if (!board.cells[order[i]] && givens(toggled(twin, board, order[i])) <= most)
            board = toggle_unless_worse(twin, board, order[i]);
    memcpy(cells, board.cells, 81);
    return givens(board) >= fewest && givens(board) <= most;
}

void twin_generate(struct settings settings, uint64_t index, uint8_t puzzle[81],
                   uint8_t solution[81]) {
    struct twin twin = {
        .settings = settings, .context = nf_context_new(), .puzzle = nf_puzzle_new()};
    uint64_t number = 0;
    do
        twin.random = random_stream(random_stream(settings.seed, index).state, number++);
    while (!attempt(&twin, puzzle));
    memcpy(solution, twin.solution, 81);
    nf_puzzle_free(twin.puzzle);
    nf_context_free(twin.context);
}
