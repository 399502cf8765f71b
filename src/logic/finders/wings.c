/* XY-wing: a pivot {x, y} sees wings {x, z} and {y, z}, so one of the wings is z.
 * XYZ-wing: the pivot is {x, y, z}, so one of the three cells is z. */
#include "logic/finders/finders.h"
#include "logic/words.h"

static void explain(struct finder *finder, int pivot, const uint16_t wings[2], int z) {
    const uint32_t *candidates = finder->board->candidates;
    nfi_show(finder, pivot, UINT32_MAX);
    SAY(finder, "cell-is-one-of", "The cell {cell} is {digits|or}.", cell_slot(pivot),
        digits_slot(candidates[pivot]));
    for (int i = 0; i < 2; i++) {
        nfi_show(finder, wings[i], UINT32_MAX);
        SAY(finder, "wing.case", "If it is {digit}, then {wing} is {result}.",
            digit_slot(lowest_bit(candidates[wings[i]] & ~bit_at(z))), cell_slot(wings[i]),
            digit_slot(z));
    }
    if (finder->index->graph.shape.rules)
        nfi_say_one_of(finder,
                       finder->size == 2 ? nfi_cells_slot(wings, 2) : step_cells_slot(finder), z);
    else if (finder->size == 2)
        SAY(finder, "xy-wing",
            "Either way {first} or {second} is {digit}, which rules it out of any cell that shares "
            "a row, column or box with each.",
            cell_slot(wings[0]), cell_slot(wings[1]), digit_slot(z));
    else
        SAY(finder, "xyz-wing",
            "So one of these three cells is {digit}, which rules it out of any cell that shares a "
            "row, column or box with each.",
            digit_slot(z));
    nfi_say_eliminations(finder);
    NUDGE(finder, "wing.nudge",
          "Try each of the {count} digits that fit in {cell}, and look for the same result nearby.",
          count_slot(finder->size), cell_slot(pivot));
}

/* A quick test that spares a classic rating most of the work. */
static bool may_have_target(const struct finder *finder, const uint16_t wings[2], int z) {
    const struct cell_set *peers = finder->index->peer_sets;
    return !finder->index->classic ||
           any_cell(cells_in_both(cells_in_both(peers[wings[0]], peers[wings[1]]),
                                  finder->sets.digits[z]));
}

static bool try_wings(struct finder *finder, int pivot, const int *wings, int count) {
    const uint32_t *candidates = finder->board->candidates;
    for (int i = 0; i < count; i++)
        for (int j = i + 1; j < count; j++) {
            uint32_t first = candidates[wings[i]], second = candidates[wings[j]];
            if ((finder->size == 2 ? first ^ second : first | second) != candidates[pivot])
                continue;
            const uint16_t cells[] = {(uint16_t)wings[i], (uint16_t)wings[j], (uint16_t)pivot};
            int z = lowest_bit(first & second);
            if (!may_have_target(finder, cells, z) ||
                !nfi_clear_blockers(finder, cells, finder->size, z))
                continue;
            if (finder->step->explain)
                explain(finder, pivot, cells, z);
            if (report_step(finder))
                return true;
        }
    return false;
}

/* The bivalue cells that see the pivot, and that share all but one of its digits. */
static struct cell_set possible_wings(const struct finder *finder, int pivot) {
    const struct classic_sets *sets = &finder->sets;
    struct cell_set one = {0, 0}, two = one;
    FOR_BITS (digit, finder->board->candidates[pivot]) {
        two = cells_in_either(two, cells_in_both(one, sets->digits[digit]));
        one = cells_in_either(one, sets->digits[digit]);
    }
    return cells_in_both(cells_in_both(sets->bivalue, finder->index->peer_sets[pivot]),
                         finder->size == 2 ? cells_without(one, two) : two);
}

/* Ratings need a classic 9x9 to be quick, and its wings to come in Sudoku Explainer's order. */
static bool find_classic_wing(struct finder *finder) {
    const struct classic_sets *sets = nfi_classic_sets(finder);
    FOR_CELLS (pivot, finder->size == 2 ? sets->bivalue : sets->trivalue) {
        struct cell_set possible = possible_wings(finder, pivot);
        int wings[CLASSIC_PEERS];
        if (several_cells(possible) &&
            try_wings(finder, pivot, wings, nfi_list_peers(finder->index, pivot, possible, wings)))
            return true;
    }
    return false;
}

bool nfi_find_wing(struct finder *finder) {
    if (finder->index->classic)
        return find_classic_wing(finder);
    const struct grid_sets *sets = nfi_grid_sets(finder);
    FOR_SET (pivot, finder->size == 2 ? sets->bivalue : sets->trivalue) {
        int wings[NF_MAX_CELLS], count = 0;
        FOR_SET (wing, set_and(sets->bivalue, peers_of(&finder->index->graph, pivot)))
            wings[count++] = wing;
        if (try_wings(finder, pivot, wings, count))
            return true;
    }
    return false;
}
