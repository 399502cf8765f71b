/* The search for loops on a classic 9x9. Ratings depend on which it finds, and in what order. */
#include "logic/finders/loops.h"

enum { REMEMBERED = 8 };

struct loop_search {
    struct finder *finder;
    loop_fn *found;
    void *user;
    struct cell_set holders; /* the cells that have both digits */
    struct cell_set core;    /* those of them that might lie on a loop */
    struct loop loop;
    struct cell_set recent[REMEMBERED]; /* the cells of the last few loops */
    int found_count;
};

/* What a path has used so far. Each extension of the path gets its own copy. */
struct loop_path {
    struct cell_set cells;
    uint32_t houses[2]; /* of its even cells, and of its odd cells */
    uint32_t extras;    /* other digits, in its cells and in the neighbours looked at on the way */
    int roofs;          /* cells with other digits */
};

/* Drops cells that are alone in one of their houses until none is, since those cannot be on a loop.
 * Usually nothing is left. */
static struct cell_set core_of(const struct house_index *index, struct cell_set cells) {
    for (;;) {
        uint32_t once = 0, twice = 0;
        FOR_CELLS (cell, cells) {
            twice |= once & index->houses_of[cell];
            once |= index->houses_of[cell];
        }
        if (once == twice)
            return cells;
        FOR_BITS (house, once & ~twice)
            cells = cells_without(cells, index->house_sets[house]);
    }
}

/* Whether a loop with three roofs or more is possible. It is of use only if they all have the same
 * one extra digit. */
static bool allows_many_roofs(const struct classic_sets *sets, struct cell_set cells,
                              uint32_t pair) {
    cells = cells_in_both(cells, sets->trivalue);
    if (!several_cells(cells))
        return false;
    bool allows = false;
    for (int digit = 0; digit < CLASSIC_SIZE; digit++) {
        struct cell_set roofs = cells_in_both(cells, sets->digits[digit]);
        allows |= three_cells(roofs) && !(pair & bit_at(digit));
    }
    return allows;
}

/* Those of `cells` that a loop of the pair might use. */
static struct cell_set usable_cells(const struct finder *finder, struct cell_set cells,
                                    uint32_t pair) {
    const struct classic_sets *sets = &finder->sets;
    if (several_cells(cells_in_both(cells, sets->bivalue)))
        return core_of(finder->index, cells);
    if (!allows_many_roofs(sets, cells, pair))
        return (struct cell_set){0, 0};
    struct cell_set small = cells_in_either(sets->bivalue, sets->trivalue);
    return core_of(finder->index, cells_in_both(cells, small));
}

/* The search meets a loop in both directions, and by each house that two of its cells share. What
 * follows from it is the same every time, so most repeats are dropped here. */
static void report_loop(struct loop_search *search, struct cell_set cells) {
    for (int i = 0; i < search->found_count && i < REMEMBERED; i++)
        if (search->recent[i].low == cells.low && search->recent[i].high == cells.high)
            return;
    search->recent[search->found_count++ % REMEMBERED] = cells;
    search->found(search->user, &search->loop);
}

/* Adds `cell`, which was reached along a house of the group `via`, and goes on from it. */
static void extend(struct loop_search *search, struct loop_path path, int cell,
                   enum house_group via) {
    static const enum house_group order[] = {BOXES, ROWS, COLUMNS};
    const struct house_index *index = search->finder->index;
    struct loop *loop = &search->loop;
    uint32_t *houses = &path.houses[loop->length % 2];
    if ((*houses & index->houses_of[cell]) || !finder_spend(search->finder, loop->length % 4 == 3))
        return;
    *houses |= index->houses_of[cell];
    path.cells = cells_in_either(path.cells, only_cell(cell));
    path.roofs += search->finder->board->candidates[cell] != loop->pair;
    loop->cells[loop->length++] = cell;

    for (size_t i = 0; i < LENGTH(order); i++) {
        if (order[i] == via)
            continue;
        struct cell_set house = index->house_sets[house_at(index, cell, order[i])];
        FOR_CELLS (next, cells_in_both(search->holders, house)) {
            if (next == loop->cells[0] && loop->length >= 4 && path.houses[0] == path.houses[1])
                report_loop(search, path.cells);
            if (has_cell(path.cells, next))
                continue;
            /* A neighbour's extras count even if it is not followed, as in Sudoku Explainer. */
            uint32_t extras = search->finder->board->candidates[next] & ~loop->pair;
            path.extras |= extras;
            if (has_cell(search->core, next) &&
                (!extras || !several_bits(path.extras) || path.roofs < 2))
                extend(search, path, next, order[i]);
        }
    }
    loop->length--;
}

void nfi_each_classic_loop(struct finder *finder, loop_fn *found, void *user) {
    const struct classic_sets *sets = nfi_classic_sets(finder);
    struct loop_search search = {.finder = finder, .found = found, .user = user};
    struct cell_set cores[CLASSIC_SIZE][CLASSIC_SIZE];
    uint32_t known[CLASSIC_SIZE] = {0};
    FOR_CELLS (start, sets->bivalue) {
        uint32_t pair = search.loop.pair = finder->board->candidates[start];
        int a = lowest_bit(pair), b = highest_bit(pair);
        search.holders = cells_in_both(sets->digits[a], sets->digits[b]);
        if (!(known[a] & bit_at(b)))
            cores[a][b] = usable_cells(finder, search.holders, pair);
        known[a] |= bit_at(b);
        search.core = cores[a][b];
        if (!has_cell(search.core, start))
            continue;
        extend(&search, (struct loop_path){.roofs = 0}, start, OTHER_HOUSES);
        /* Every loop through this cell has now been found, so later searches can leave the cell
         * out. The exception is a loop with many roofs, which can be missed from one of its cells
         * and found from another. */
        if (!allows_many_roofs(sets, search.core, pair))
            cores[a][b] = usable_cells(finder, cells_without(search.core, only_cell(start)), pair);
    }
}
