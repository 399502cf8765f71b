/* XY-wing: a pivot {x, y} sees wings {x, z} and {y, z}, so one of the wings is z.
 * XYZ-wing: the pivot is {x, y, z}, so one of the three cells is z. */
#include "logic/finders/finders.h"
#include "logic/words.h"

static void explain(struct finder *finder, int pivot, const int wings[2], int z) {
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
    if (finder->size == 2)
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

static bool try_wings(struct finder *finder, int pivot, const int wings[2]) {
    const struct cell_set *peers = finder->index->peer_sets;
    const uint32_t *candidates = finder->board->candidates;
    uint32_t first = candidates[wings[0]], second = candidates[wings[1]], shared = first & second;
    uint32_t needed = finder->size == 2 ? first ^ second : first | second;
    if (needed != candidates[pivot])
        return false;

    int z = lowest_bit(shared);
    struct cell_set seeing = cells_in_both(peers[wings[0]], peers[wings[1]]);
    if (finder->size == 3)
        seeing = cells_in_both(seeing, peers[pivot]);
    nfi_eliminate_in(finder, cells_in_both(seeing, finder->sets.digits[z]), shared);
    if (has_eliminations(finder) && finder->step->explain)
        explain(finder, pivot, wings, z);
    return has_eliminations(finder) && report_step(finder);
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

bool nfi_find_wing(struct finder *finder) {
    const struct classic_sets *sets = nfi_classic_sets(finder);
    FOR_CELLS (pivot, finder->size == 2 ? sets->bivalue : sets->trivalue) {
        struct cell_set possible = possible_wings(finder, pivot);
        if (!several_cells(possible))
            continue;
        int wings[CLASSIC_PEERS], count = nfi_list_peers(finder->index, pivot, possible, wings);
        for (int i = 0; i < count; i++)
            for (int j = i + 1; j < count; j++)
                if (try_wings(finder, pivot, (int[]){wings[i], wings[j]}))
                    return true;
    }
    return false;
}
