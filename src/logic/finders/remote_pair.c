/* Remote pair: in a path of cells that all have the same two candidates, and that each see the
 * next, the two digits take turns. If the path has an even length, its ends hold both digits, so no
 * cell that sees both ends can have either. */
#include "logic/finders/conjugates.h"
#include "logic/finders/finders.h"
#include "logic/words.h"

/* Each digit is in every other cell of a path, and in a row at most once. */
enum { LONGEST_PATH = 2 * NF_MAX_SIZE };

/* A breadth-first search from one cell: level i has the cells that are i links away. */
struct levels {
    int count;
    struct grid_set cells[LONGEST_PATH];
};

static void explain(struct finder *finder, const struct levels *levels, int last) {
    uint32_t pair = finder->board->candidates[last];
    const int values[] = {lowest_bit(pair) + 1, highest_bit(pair) + 1};
    size_t length = (size_t)levels->count;
    uint16_t cells[LONGEST_PATH];
    nf_candidate path[2 * LONGEST_PATH];
    cells[length - 1] = (uint16_t)last;
    for (size_t i = length - 1; i > 0; i--)
        cells[i - 1] = (uint16_t)set_first(
            set_and(levels->cells[i - 1], peers_of(&finder->index->graph, cells[i])));
    for (size_t i = 0; i < 2 * length; i++) {
        path[i] = (nf_candidate){cells[i / 2], values[(i + 1) / 2 % 2]};
        nfi_step_cell(finder->step, path[i].cell);
        nfi_step_part(finder->step, NF_PART_COLOR, (int)(i % 2), path[i].cell, path[i].value);
    }
    nfi_show_path(finder, path, 2 * length);
    SAY(finder, "remote-pair",
        "The cells {cells} can each hold only {digits|or}. Each sees the next, so the two digits "
        "take turns along the way, and {first} and {last} hold one each. No cell that sees both "
        "can be {digits|or}.",
        nfi_cells_slot(cells, length), digits_slot(pair), cell_slot(cells[0]), cell_slot(last));
    nfi_say_eliminations(finder);
    NUDGE(finder, "remote-pair.nudge",
          "Follow the cells that can hold only {digits|or}, from each to one that it sees.",
          digits_slot(pair));
}

static bool try_ends(struct finder *finder, const struct levels *levels, int first, int last) {
    const struct constraint_graph *graph = &finder->index->graph;
    if (last < first || share_full_house(finder->index, first, last))
        return false; /* Two cells of a full house are a naked pair. */
    nfi_eliminate_set(finder, set_and(peers_of(graph, first), peers_of(graph, last)),
                      finder->board->candidates[first]);
    if (has_eliminations(finder) && finder->step->explain)
        explain(finder, levels, last);
    return has_eliminations(finder) && report_step(finder);
}

/* Tries the shortest paths from a cell that have `length` cells, and notes if there are any. */
static bool try_paths(struct finder *finder, int first, int length, bool *any) {
    const struct grid_sets *sets = &finder->grid_sets;
    struct grid_set left = sets->bivalue;
    struct levels levels;
    FOR_BITS (digit, finder->board->candidates[first])
        left = set_and(left, sets->digits[digit]);
    levels.cells[0] = (struct grid_set){{0}};
    set_add(&levels.cells[0], first);
    for (levels.count = 1; levels.count < length; levels.count++) {
        struct grid_set seen = {{0}};
        left = set_without(left, levels.cells[levels.count - 1]);
        FOR_SET (cell, levels.cells[levels.count - 1])
            seen = set_or(seen, peers_of(&finder->index->graph, cell));
        levels.cells[levels.count] = set_and(seen, left);
    }
    FOR_SET (last, levels.cells[length - 1]) {
        *any = true;
        if (try_ends(finder, &levels, first, last))
            return true;
    }
    return false;
}

bool nfi_find_remote_pair(struct finder *finder) {
    struct grid_set starts = nfi_grid_sets(finder)->bivalue;
    for (int length = 2; length <= LONGEST_PATH && !set_is_empty(starts); length += 2)
        FOR_SET (first, starts) {
            bool any = false;
            if (try_paths(finder, first, length, &any))
                return true;
            if (!any)
                set_remove(&starts, first);
        }
    return false;
}
