/* Covering a solved grid with cages. Each cell starts as a cage of its own, and neighbouring cages
 * are merged, together with their images under the symmetry. */
#include "generate/variants/cages.h"

#include <string.h>

#include "base/bits.h"
#include "generate/remove_givens.h"
#include "generate/rivals.h"
#include "generate/variants/shapes.h"
#include "puzzle/rules/rule.h"

enum {
    LARGEST_CAGE = 5,
    MOST_ROUNDS = 200,
    MOST_CONFLICTS = 300, /* Cages that take more to prove unique are too hard to be fun. */
};

/* A cage aims at a size drawn from this list, so small ones are commoner. */
static const uint8_t CAGE_SIZES[] = {2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5};

/* The cells of each cage form a ring, in which each leads to the next. */
struct cages {
    uint16_t next[NF_MAX_CELLS];
};

struct tiling {
    nf_context *context;
    const struct checked_recipe *recipe;
    nf_puzzle *puzzle;
    struct random *random;
    const uint8_t *solution;
    struct cages cages;
};

static int image(const struct tiling *tiling, int cell) {
    return nfi_image_of(cell, tiling->puzzle->size, tiling->recipe->symmetry);
}

static int random_cell(const struct tiling *tiling) {
    return (int)random_below(tiling->random, (uint32_t)tiling->puzzle->cell_count);
}

/* ---- Merging and dissolving ----------------------------------------------------------------- */

/* Lists the cells of a cell's cage, and returns how many there are. */
static int list_cage(const struct tiling *tiling, int cell, uint16_t cells[LARGEST_CAGE]) {
    int count = 0;
    for (int at = cell; count == 0 || at != cell; at = tiling->cages.next[at])
        cells[count++] = (uint16_t)at;
    return count;
}

static int cage_size(const struct tiling *tiling, int cell) {
    return list_cage(tiling, cell, (uint16_t[LARGEST_CAGE]){0});
}

/* Merges the cages of two cells, unless that repeats a value or makes over `largest` cells. */
static bool merge_pair(struct tiling *tiling, int cell, int other, int largest) {
    uint16_t cells[2 * LARGEST_CAGE], *next = tiling->cages.next;
    int count = list_cage(tiling, cell, cells);
    count += list_cage(tiling, other, cells + count);
    uint32_t values = 0;
    for (int i = 0; i < count; i++) {
        if (i > 0 && cells[i] == cell)
            return true; /* they share a cage already */
        values |= value_bit(tiling->solution[cells[i]]);
    }
    if (count > largest || count_bits(values) < count)
        return false;
    uint16_t after = next[cell];
    next[cell] = next[other];
    next[other] = after;
    return true;
}

/* Does that for the two cells and all their images, or for none. Returns whether a cage grew. */
static bool merge(struct tiling *tiling, int cell, int other, int largest) {
    struct cages before = tiling->cages;
    int size = cage_size(tiling, cell);
    for (int i = 0; i < LONGEST_ORBIT; i++) {
        if (!merge_pair(tiling, cell, other, largest)) {
            tiling->cages = before;
            return false;
        }
        cell = image(tiling, cell);
        other = image(tiling, other);
    }
    return cage_size(tiling, cell) > size;
}

/* Makes each cell of a cage and of its images a cage of its own. */
static void dissolve(struct tiling *tiling, int cell) {
    uint16_t cells[LARGEST_CAGE];
    for (int i = 0; i < LONGEST_ORBIT; i++, cell = image(tiling, cell))
        for (int j = list_cage(tiling, cell, cells); j-- > 0;)
            tiling->cages.next[cells[j]] = cells[j];
}

static void dissolve_all(struct tiling *tiling) {
    for (int cell = 0; cell < tiling->puzzle->cell_count; cell++)
        tiling->cages.next[cell] = (uint16_t)cell;
}

/* Lists the neighbours of a cell in a random order, and returns how many there are. */
static int shuffled_neighbours(const struct tiling *tiling, int cell, int shuffled[4]) {
    int near[4], count = neighbours_of(tiling->puzzle->size, cell, near);
    uint16_t order[4];
    random_order(tiling->random, order, (size_t)count);
    for (int i = 0; i < count; i++)
        shuffled[i] = near[order[i]];
    return count;
}

/* Gives the puzzle the cages, in reading order. */
static nf_status set_cages(const struct tiling *tiling) {
    bool listed[NF_MAX_CELLS] = {false};
    nfi_drop_clues(tiling->puzzle, NF_RULE_KILLER);
    for (int first = 0; first < tiling->puzzle->cell_count; first++) {
        if (listed[first])
            continue;
        uint16_t ring[LARGEST_CAGE], cells[LARGEST_CAGE];
        int count = list_cage(tiling, first, ring), sum = 0;
        for (int i = 0; i < count; i++) {
            int place = 0;
            for (int j = 0; j < count; j++)
                place += ring[j] < ring[i];
            cells[place] = ring[i];
            listed[ring[i]] = true;
            sum += tiling->solution[ring[i]];
        }
        TRY(nf_puzzle_add_cage(tiling->context, tiling->puzzle, sum, cells, (size_t)count));
    }
    return NF_OK;
}

/* ---- Cages at random ------------------------------------------------------------------------ */

/* Merges a cell's cage with a neighbouring one of at most `other_size` cells, if it can. */
static bool grow(struct tiling *tiling, int cell, int other_size) {
    uint16_t cells[LARGEST_CAGE];
    int count = list_cage(tiling, cell, cells), near[4];
    int start = (int)random_below(tiling->random, (uint32_t)count);
    for (int i = 0; i < count; i++) {
        cell = cells[(start + i) % count];
        for (int j = shuffled_neighbours(tiling, cell, near); j-- > 0;)
            if (cage_size(tiling, near[j]) <= other_size &&
                merge(tiling, cell, near[j], LARGEST_CAGE))
                return true;
    }
    return false;
}

/* A cage of one cell is only a given, so a cell that is left alone joins a cage if it can. */
static void cover(struct tiling *tiling) {
    uint16_t order[NF_MAX_CELLS];
    random_order(tiling->random, order, (size_t)tiling->puzzle->cell_count);
    for (int i = 0; i < tiling->puzzle->cell_count; i++) {
        int cell = order[i];
        if (cage_size(tiling, cell) > 1)
            continue;
        int wanted = CAGE_SIZES[random_below(tiling->random, LENGTH(CAGE_SIZES))];
        while (cage_size(tiling, cell) < wanted && grow(tiling, cell, 1)) {
        }
        for (int size = 2; size < LARGEST_CAGE && cage_size(tiling, cell) == 1; size++)
            grow(tiling, cell, size);
    }
}

/* While the cages have a rival solution, those round a cell where it differs are grown afresh. */
static nf_status make_unique(struct tiling *tiling, bool *unique) {
    struct rival_search search = {.solution = tiling->solution, .most_conflicts = MOST_CONFLICTS};
    for (int round = 0; round < MOST_ROUNDS && not_interrupted(tiling->context); round++) {
        TRY(set_cages(tiling));
        TRY(nfi_find_rival(tiling->context, tiling->puzzle, &search));
        if ((*unique = search.found == UNIQUE))
            break;
        int cell = random_cell(tiling), near[4];
        while (search.found == NOT_UNIQUE && search.rival[cell] == tiling->solution[cell])
            cell = random_cell(tiling);
        dissolve(tiling, cell);
        for (int i = neighbours_of(tiling->puzzle->size, cell, near); i-- > 0;)
            dissolve(tiling, near[i]);
        cover(tiling);
    }
    return NF_OK;
}

/* ---- Cages that are not too hard ------------------------------------------------------------ */

/* How the cages alone fit the grade. They are unfit unless they are quickly proved unique. */
static nf_status judge(const struct tiling *tiling, enum fit *fit) {
    struct rival_search search = {.solution = tiling->solution, .most_conflicts = MOST_CONFLICTS};
    TRY(set_cages(tiling));
    TRY(nfi_find_rival(tiling->context, tiling->puzzle, &search));
    *fit = UNFIT;
    if (search.found != UNIQUE)
        return NF_OK;
    return nfi_fit(tiling->context, &tiling->recipe->grade, tiling->puzzle, tiling->puzzle->givens,
                   fit);
}

/* Merges each cage of `size` cells with a neighbour, into one of at most `largest`, unless that
 * makes the puzzle too hard. */
static nf_status merge_all(struct tiling *tiling, int size, int largest, enum fit *fit) {
    uint16_t order[NF_MAX_CELLS];
    random_order(tiling->random, order, (size_t)tiling->puzzle->cell_count);
    for (int i = 0; i < tiling->puzzle->cell_count && not_interrupted(tiling->context); i++) {
        int cell = order[i], near[4];
        for (int j = shuffled_neighbours(tiling, cell, near);
             j-- > 0 && cage_size(tiling, cell) == size && (size == 1 || *fit != FIT);) {
            struct cages before = tiling->cages;
            enum fit merged = UNFIT;
            if (merge(tiling, cell, near[j], largest))
                TRY(judge(tiling, &merged));
            if (merged == UNFIT)
                tiling->cages = before;
            else
                *fit = merged;
        }
    }
    return NF_OK;
}

/* Merges cages, smallest first, until they are hard enough. If they are too hard, it starts again
 * from single cells, which are as easy as can be. */
static nf_status build_up(struct tiling *tiling, enum fit *fit) {
    if (*fit == UNFIT)
        dissolve_all(tiling);
    *fit = TOO_EASY;
    for (int size = 1; size < LARGEST_CAGE; size++)
        for (int largest = size + 1; largest <= LARGEST_CAGE; largest++)
            TRY(merge_all(tiling, size, largest, fit));
    return set_cages(tiling);
}

nf_status nfi_make_cages(nf_context *context, const struct checked_recipe *recipe,
                         nf_puzzle *puzzle, const uint8_t *solution, struct random *random,
                         bool *made) {
    struct tiling tiling = {context, recipe, puzzle, random, .solution = solution};
    dissolve_all(&tiling);
    cover(&tiling);
    *made = true;
    if (puzzle->size > CLASSIC_SIZE && recipe->most > 0)
        return set_cages(&tiling);
    memset(puzzle->givens, 0, (size_t)puzzle->cell_count);
    bool unique = false;
    enum fit fit = UNFIT;
    if (puzzle->size <= CLASSIC_SIZE)
        TRY(make_unique(&tiling, &unique));
    if (unique)
        TRY(nfi_fit(context, &recipe->grade, puzzle, puzzle->givens, &fit));
    if (fit != FIT)
        TRY(build_up(&tiling, &fit));
    *made = fit == FIT;
    return NF_OK;
}
