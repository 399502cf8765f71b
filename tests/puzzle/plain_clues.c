/* What each kind of clue means on a filled grid, written as plainly as possible. */
#include <stdlib.h>
#include <string.h>

#include "plain_rules.h"

#include "test.h"

struct plain_clue {
    const nf_puzzle *puzzle;
    const uint8_t *grid;
    const nf_clue_kind *kind;
    const uint16_t *cells;
    int size, value, count;
    int at[NF_MAX_CELLS + 1]; /* the value of each of its cells */
};

#define IS(text) (strcmp(clue->kind->name, text) == 0)

static int total(const struct plain_clue *clue, int first, int end) {
    return first < end ? clue->at[first] + total(clue, first + 1, end) : 0;
}

static bool has_mark(const nf_puzzle *puzzle, const char *name, int cell, int other) {
    const nf_clue_kind *kind;
    const uint16_t *cells;
    for (size_t i = 0, count; (count = nf_puzzle_clue(puzzle, i, &kind, NULL, &cells)); i++)
        if (strcmp(kind->name, name) == 0 && ((cells[0] == cell && cells[count - 1] == other) ||
                                              (cells[0] == other && cells[count - 1] == cell)))
            return true;
    return false;
}

static bool share_a_side(int size, int cell, int other) {
    return abs(cell / size - other / size) + abs(cell % size - other % size) == 1;
}

static int band(const struct plain_clue *clue, int value) {
    int outer = (clue->size + 1) / 3;
    return IS("modular-line") ? value % 3 : value <= outer ? 0 : value > clue->size - outer ? 2 : 1;
}

/* Whether the cells at two places of a clue, the earlier first, suit each other. */
static bool pair_holds(const struct plain_clue *clue, int i, int j) {
    int a = clue->at[i], b = clue->at[j], last = clue->count - 1;
    bool next = j == i + 1, same_cell = clue->cells[i] == clue->cells[j];
    bool round_loop = last > 1 && clue->cells[0] == clue->cells[last] && i == 1 && j == last - 1;
    if (IS("slow-thermometer"))
        return a <= b;
    if (IS("whispers"))
        return !next || abs(a - b) >= clue->value;
    if (IS("white-dot"))
        return abs(a - b) == clue->value;
    if (IS("black-dot"))
        return a == b * clue->value || b == a * clue->value;
    if (IS("xv"))
        return a + b == clue->value;
    if (IS("palindrome"))
        return i + j != last || a == b;
    if (IS("clone"))
        return j - i != clue->count / 2 || a == b;
    if (IS("nabner"))
        return same_cell || abs(a - b) >= 2;
    if (IS("entropic-line") || IS("modular-line"))
        return (j - i > 2 && !round_loop) || band(clue, a) != band(clue, b);
    return !(IS("renban") || IS("extra-region")) || same_cell || a != b;
}

/* Whether the cell at one place of a clue suits the rest. */
static bool place_holds(const struct plain_clue *clue, int i) {
    int last = clue->count - 1, own = clue->at[i], middle = clue->at[last / 2];
    int low = clue->at[0] < clue->at[last] ? clue->at[0] : clue->at[last],
        high = clue->at[0] + clue->at[last] - low;
    if (IS("between-line"))
        return i == 0 || i == last || (low < own && own < high);
    if (IS("lockout-line"))
        return i == 0 || i == last ? high - low >= clue->size / 2 : own < low || own > high;
    if (IS("zipper"))
        return 2 * i == last ||
               own + clue->at[last - i] == (last % 2 ? middle + clue->at[last / 2 + 1] : middle);
    return !(IS("odd-cell") || IS("even-cell")) || own % 2 == IS("odd-cell");
}

static bool has_no_gap(const struct plain_clue *clue) {
    unsigned values = 0;
    for (int i = 0; i < clue->count; i++)
        values |= 1U << clue->at[i];
    while (values % 2 == 0)
        values /= 2;
    return (values & (values + 1)) == 0;
}

static bool bulb_is_sum(const struct plain_clue *clue) {
    int number = 0;
    for (int i = 0; i < clue->value; i++)
        number = number * (clue->at[i] > 9 ? 100 : 10) + clue->at[i];
    return number == total(clue, clue->value, clue->count);
}

static bool visits_are_equal(const struct plain_clue *clue) {
    int sums[NF_MAX_CELLS] = {clue->at[0]}, last = 0;
    for (int i = 1; i < clue->count; i++) {
        last += box_of(clue->puzzle, clue->cells[i]) != box_of(clue->puzzle, clue->cells[i - 1]);
        sums[last] += clue->at[i];
    }
    if (last && clue->cells[0] == clue->cells[clue->count - 1])
        sums[0] += sums[last--] - clue->at[0];
    while (last && sums[last] == sums[0])
        last--;
    return last == 0;
}

static bool has_listed_values(const struct plain_clue *clue) {
    int spare[NF_MAX_SIZE + 1] = {0};
    for (int i = 0; i < 4; i++)
        spare[clue->at[i]]++;
    for (int list = clue->value; list; list /= 100)
        if (spare[list % 100]-- == 0)
            return false;
    return true;
}

static bool is_extreme(const struct plain_clue *clue, int sign) {
    for (int cell = 0; cell < clue->size * clue->size; cell++)
        if (share_a_side(clue->size, cell, clue->cells[0]) &&
            !has_mark(clue->puzzle, clue->kind->name, cell, cell) &&
            sign * clue->grid[cell] >= sign * clue->at[0])
            return false;
    return true;
}

static bool points_back(const struct plain_clue *clue) {
    int size = clue->size, row = clue->cells[0] / size, column = clue->cells[0] % size,
        to = clue->at[0] - 1;
    int rows = nf_puzzle_box_rows(clue->puzzle), columns = size / rows;
    if (IS("column-indexer"))
        return clue->grid[row * size + to] == column + 1;
    if (IS("row-indexer"))
        return clue->grid[to * size + column] == row + 1;
    return clue->grid[(row / rows * rows + to / columns) * size + column / columns * columns +
                      to % columns] == row % rows * columns + column % columns + 1;
}

static int outside_number(const struct plain_clue *clue) {
    int places[NF_MAX_SIZE + 1] = {0}, seen = 0;
    for (int i = 0, highest = 0; i < clue->count; i++) {
        places[clue->at[i]] = i;
        if (clue->at[i] > highest)
            highest = clue->at[i], seen++;
    }
    if (IS("sandwich"))
        return total(clue, places[1] + 1, places[clue->size]) +
               total(clue, places[clue->size] + 1, places[1]);
    return IS("skyscraper") ? seen : total(clue, 0, IS("x-sum") ? clue->at[0] : clue->count);
}

static bool holds(const struct plain_clue *clue) {
    int last = clue->count - 1;
    for (int j = 0; j <= last; j++) {
        for (int i = 0; i < j; i++)
            if (!pair_holds(clue, i, j))
                return false;
        if (!place_holds(clue, j))
            return false;
    }
    if (clue->kind->geometry == NF_GEOMETRY_OUTSIDE || IS("little-killer"))
        return outside_number(clue) == clue->value;
    if (IS("double-arrow"))
        return clue->at[0] + clue->at[last] == total(clue, 1, last);
    if (IS("maximum-cell") || IS("minimum-cell"))
        return is_extreme(clue, IS("maximum-cell") ? 1 : -1);
    if (strstr(clue->kind->name, "indexer"))
        return points_back(clue);
    return IS("renban")       ? has_no_gap(clue)
           : IS("arrow")      ? bulb_is_sum(clue)
           : IS("region-sum") ? visits_are_equal(clue)
                              : !IS("quadruple") || has_listed_values(clue);
}

static bool is_a_ratio(const nf_puzzle *puzzle, int low, int high) {
    const nf_clue_kind *kind;
    bool any = false, found = false;
    int ratio;
    for (size_t i = 0; nf_puzzle_clue(puzzle, i, &kind, &ratio, NULL); i++) {
        any |= strcmp(kind->name, "black-dot") == 0;
        found |= strcmp(kind->name, "black-dot") == 0 && low * ratio == high;
    }
    return any ? found : 2 * low == high;
}

static bool neighbours_hold(const nf_puzzle *puzzle, const uint8_t *grid, int cell, int other) {
    uint32_t rules = nf_puzzle_rules(puzzle);
    int a = grid[cell], b = grid[other];
    if (((rules & NF_RULE_NON_CONSECUTIVE && abs(a - b) == 1) ||
         (rules & NF_RULE_ALL_BLACK_DOTS &&
          (is_a_ratio(puzzle, a, b) || is_a_ratio(puzzle, b, a)))) &&
        !has_mark(puzzle, "white-dot", cell, other) && !has_mark(puzzle, "black-dot", cell, other))
        return false;
    return !(rules & NF_RULE_ALL_XV) || (a + b != 5 && a + b != 10) ||
           has_mark(puzzle, "xv", cell, other);
}

bool other_clues_hold(const nf_puzzle *puzzle, const uint8_t *grid) {
    struct plain_clue clue = {.puzzle = puzzle, .grid = grid, .size = nf_puzzle_size(puzzle)};
    for (size_t i = 0;
         (clue.count = (int)nf_puzzle_clue(puzzle, i, &clue.kind, &clue.value, &clue.cells)); i++) {
        for (int j = 0; j < clue.count; j++)
            clue.at[j] = grid[clue.cells[j]];
        if (!holds(&clue))
            return false;
    }
    for (int cell = 0, size = clue.size; cell < size * size; cell++)
        if ((cell % size && !neighbours_hold(puzzle, grid, cell, cell - 1)) ||
            (cell >= size && !neighbours_hold(puzzle, grid, cell, cell - size)))
            return false;
    return true;
}
