/* Cages are grown at random over a solved grid. While they admit another solution, those round a
 * cell where it differs are grown afresh. */
#include <string.h>

#include "base/bits.h"
#include "base/context.h"
#include "generate/variants/shapes.h"
#include "puzzle/rules/rule.h"
#include "search/general/general.h"

enum {
    LARGEST_CAGE = 5,
    MOST_ROUNDS = 200,
    MOST_CONFLICTS = 300, /* Cages that take more to prove unique are too hard to be fun. */
    UNCAGED = -1,
};

/* A cage aims at a size drawn from this list, so small ones are commoner. */
static const uint8_t CAGE_SIZES[] = {2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5};

struct tiling {
    int size;
    int cell_count;
    struct random *random;
    uint8_t grid[NF_MAX_CELLS];
    int16_t owners[NF_MAX_CELLS];  /* each cell's cage, named by the cell that it grew from */
    uint32_t values[NF_MAX_CELLS]; /* those in each cage */
};

static void join(struct tiling *tiling, int cell, int cage) {
    tiling->owners[cell] = (int16_t)cage;
    tiling->values[cage] |= value_bit(tiling->grid[cell]);
}

static bool may_join(const struct tiling *tiling, int cell, int cage) {
    return !(tiling->values[cage] & value_bit(tiling->grid[cell])) &&
           count_bits(tiling->values[cage]) < LARGEST_CAGE;
}

/* An uncaged cell beside `cells` that their cage may take, or UNCAGED. */
static int pick_growth(struct tiling *tiling, const int *cells, int count) {
    int chosen = UNCAGED, near[4];
    uint32_t seen = 0;
    for (int i = 0; i < count; i++)
        for (int j = neighbours_of(tiling->size, cells[i], near); j-- > 0;)
            if (tiling->owners[near[j]] == UNCAGED && may_join(tiling, near[j], cells[0]) &&
                random_below(tiling->random, ++seen) == 0)
                chosen = near[j];
    return chosen;
}

/* A cage of one cell is only a given, so a cell that is left alone joins a cage if it can. */
static void join_a_neighbour(struct tiling *tiling, int cell) {
    int near[4], fewest = LARGEST_CAGE, chosen = cell;
    for (int i = neighbours_of(tiling->size, cell, near); i-- > 0;) {
        int cage = tiling->owners[near[i]];
        if (cage != UNCAGED && may_join(tiling, cell, cage) &&
            count_bits(tiling->values[cage]) < fewest) {
            chosen = cage;
            fewest = count_bits(tiling->values[cage]);
        }
    }
    join(tiling, cell, chosen);
}

static void grow_cage(struct tiling *tiling, int seed) {
    int cells[LARGEST_CAGE] = {seed}, count = 1;
    int wanted = CAGE_SIZES[random_below(tiling->random, LENGTH(CAGE_SIZES))];
    tiling->values[seed] = 0;
    join(tiling, seed, seed);
    while (count < wanted && (cells[count] = pick_growth(tiling, cells, count)) != UNCAGED)
        join(tiling, cells[count++], seed);
    if (count == 1)
        join_a_neighbour(tiling, seed);
}

static void cover(struct tiling *tiling) {
    uint16_t order[NF_MAX_CELLS];
    random_order(tiling->random, order, (size_t)tiling->cell_count);
    for (int i = 0; i < tiling->cell_count; i++)
        if (tiling->owners[order[i]] == UNCAGED)
            grow_cage(tiling, order[i]);
}

static void remove_cages_around(struct tiling *tiling, int centre) {
    int near[5], count = neighbours_of(tiling->size, centre, near);
    near[count++] = centre;
    for (int i = 0; i < count; i++) {
        int cage = tiling->owners[near[i]];
        for (int cell = 0; cell < tiling->cell_count; cell++)
            if (tiling->owners[cell] == cage)
                tiling->owners[cell] = UNCAGED;
    }
}

/* Lists the cages in reading order. */
static nf_status set_cages(nf_context *context, nf_puzzle *puzzle, const struct tiling *tiling) {
    bool listed[NF_MAX_CELLS] = {false};
    nfi_drop_clues(puzzle, NF_RULE_KILLER);
    for (int first = 0; first < tiling->cell_count; first++) {
        int cage = tiling->owners[first], sum = 0;
        if (listed[cage])
            continue;
        listed[cage] = true;
        uint16_t cells[LARGEST_CAGE];
        uint8_t values[LARGEST_CAGE];
        int count = 0;
        for (int cell = first; cell < tiling->cell_count; cell++) {
            if (tiling->owners[cell] == cage) {
                values[count] = tiling->grid[cell];
                cells[count++] = (uint16_t)cell;
            }
        }
        count = nfi_killer.from_solution(values, count, puzzle->size, &sum);
        TRY(nf_puzzle_add_cage(context, puzzle, sum, cells, (size_t)count));
    }
    return NF_OK;
}

struct other_solution {
    const struct tiling *tiling;
    int cell; /* one where another solution differs from the grid */
};

static bool note_difference(void *user, const uint8_t *cells, size_t count) {
    struct other_solution *other = user;
    uint32_t seen = 0;
    for (size_t cell = 0; cell < count; cell++)
        if (cells[cell] != other->tiling->grid[cell] &&
            random_below(other->tiling->random, ++seen) == 0)
            other->cell = (int)cell;
    return true;
}

static nf_status make_unique(nf_context *context, nf_puzzle *puzzle, struct tiling *tiling,
                             bool *made) {
    struct search_settings settings = {.most_conflicts = MOST_CONFLICTS, .preferred = tiling->grid};
    uint64_t work_a_round = 4 * (uint64_t)puzzle->cell_count; /* to build the graph for new cages */
    for (int round = 0; round < MOST_ROUNDS && nfi_spend(context, work_a_round); round++) {
        struct other_solution other = {
            tiling, (int)random_below(tiling->random, (uint32_t)tiling->cell_count)};
        struct query query = {.limit = 2, .found = note_difference, .user = &other};
        TRY(nfi_general_search_with(context, puzzle, &query, settings));
        *made = query.count == 1 && !query.gave_up;
        if (*made)
            break;
        remove_cages_around(tiling, other.cell);
        cover(tiling);
        TRY(set_cages(context, puzzle, tiling));
    }
    return NF_OK;
}

nf_status nfi_make_cages(nf_context *context, nf_puzzle *puzzle, struct random *random,
                         bool *made) {
    struct tiling tiling = {
        .size = puzzle->size, .cell_count = puzzle->cell_count, .random = random};
    size_t cell_count = (size_t)puzzle->cell_count;
    memcpy(tiling.grid, puzzle->givens, cell_count);
    memset(tiling.owners, UNCAGED, sizeof tiling.owners);
    cover(&tiling);
    TRY(set_cages(context, puzzle, &tiling));
    *made = puzzle->size > CLASSIC_SIZE;
    if (*made)
        return NF_OK;
    memset(puzzle->givens, 0, cell_count);
    nf_status status = make_unique(context, puzzle, &tiling, made);
    memcpy(puzzle->givens, tiling.grid, cell_count);
    return status;
}
