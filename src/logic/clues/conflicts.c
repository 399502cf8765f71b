/* A way to fill a premise is wrong if it would take every candidate from some other cell, or every
 * place from a digit in a house. Without such ways, more candidates are ruled out. */
#include "logic/clues/clue_words.h"
#include "logic/clues/ways.h"

enum {
    MAX_CONFLICTS = 64,
    MOST_CLUE_CELLS = 6,
    MOST_SUM_CELLS = 4,
    NO_HOUSE = -1,
};

struct conflict {
    int house, digit; /* the digit that would have no place */
    int cell;         /* or, with NO_HOUSE, the cell that would have no digit */
    struct way_set ways;
};

struct conflicts {
    int count;
    struct conflict list[MAX_CONFLICTS];
};

static void add_conflict(struct conflicts *found, const struct ways *ways,
                         struct conflict conflict) {
    if (found->count < MAX_CONFLICTS && any_way(conflict.ways) &&
        any_way(ways_without(ways->all, conflict.ways)))
        found->list[found->count++] = conflict;
}

static void find_conflicts(const struct ways *ways, struct conflicts *found) {
    const struct board *board = ways->finder->board;
    const struct house_index *index = board->index;
    struct grid_set near = {{0}};
    uint32_t digits = 0;
    for (int i = 0; i < ways->cell_count; i++) {
        near = set_or(near, peers_of(&index->graph, ways->cells[i]));
        set_add(&near, ways->cells[i]);
        digits |= board->candidates[ways->cells[i]];
    }
    near = set_and(near, nfi_grid_sets(ways->finder)->empty);

    uint32_t near_positions[MAX_FULL_HOUSES] = {0};
    found->count = 0;
    FOR_SET (cell, near) {
        uint32_t candidates = board->candidates[cell];
        for (int i = 0; i < index->position_count[cell]; i++)
            near_positions[index->positions[cell][i].house] |=
                bit_at(index->positions[cell][i].position);
        if (candidates & ~digits || count_bits(candidates) > ways->cell_count)
            continue;
        struct conflict conflict = {.house = NO_HOUSE, .cell = cell, .ways = ways->all};
        FOR_BITS (digit, candidates)
            conflict.ways = ways_and(conflict.ways, nfi_ways_against(ways, cell, digit));
        add_conflict(found, ways, conflict);
    }
    for (int house = 0; house < index->house_count; house++)
        FOR_BITS (digit, near_positions[house] ? board->missing[house] & digits : 0) {
            struct conflict conflict = {.house = house, .digit = digit, .ways = ways->all};
            if (board->places[house][digit] & ~near_positions[house])
                continue;
            FOR_BITS (position, any_way(conflict.ways) ? board->places[house][digit] : 0)
                conflict.ways = ways_and(
                    conflict.ways, nfi_ways_against(ways, index->cells[house][position], digit));
            add_conflict(found, ways, conflict);
        }
}

static void say_conflict(struct finder *finder, const struct conflict *conflict) {
    if (conflict->house == NO_HOUSE) {
        nfi_show(finder, conflict->cell, UINT32_MAX);
        SAY(finder, "conflict.cell",
            "These cells must leave a digit for {cell}, which can only be {digits|or}.",
            cell_slot(conflict->cell), digits_slot(finder->board->candidates[conflict->cell]));
        return;
    }
    uint32_t places = finder->board->places[conflict->house][conflict->digit];
    show_cover(finder, conflict->house);
    nfi_show_at(finder, conflict->house, places, bit_at(conflict->digit));
    SAY(finder, "conflict.house",
        "These cells must leave a place for the {digit} of {house}, which can only go in "
        "{cells|or}.",
        digit_slot(conflict->digit), house_slot(finder, conflict->house),
        nfi_positions_slot(finder, conflict->house, places));
}

/* Eliminates in the cells, or else around them. Returns true in the second case, with the cells
 * that must hold the digit. */
static bool eliminate(struct ways *ways, struct way_set excluded, struct grid_set *places) {
    if (!any_way(ways_without(ways->all, excluded)) || nfi_eliminate_inside(ways, excluded))
        return false;
    for (int digit = 0; digit < ways->finder->index->size && !has_eliminations(ways->finder);
         digit++)
        *places = nfi_eliminate_outside(ways, excluded, digit);
    return true;
}

static struct way_set ways_of(const struct conflict *conflicts, int count) {
    struct way_set ways = NO_WAYS;
    for (int i = 0; i < count; i++)
        ways = ways_or(ways, conflicts[i].ways);
    return ways;
}

/* Whether the conflicts rule out something that the premise alone allows. */
static bool is_useful(struct ways *ways, struct way_set excluded, nf_candidate *first) {
    struct grid_set places;
    struct step *step = ways->finder->step;
    eliminate(ways, excluded, &places);
    size_t count = step->elimination_count;
    step->elimination_count = 0;
    for (size_t i = 0; i < count; i++) {
        *first = step->eliminations[i];
        if (!nfi_is_ruled_out(ways, NO_WAYS, first->cell, first->value - 1))
            return true;
    }
    return false;
}

static bool report(struct ways *ways, const struct conflict *conflicts, int count) {
    struct finder *finder = ways->finder;
    struct way_set excluded = ways_of(conflicts, count);
    struct grid_set places = {{0}};
    bool is_outside = eliminate(ways, excluded, &places);
    if (!has_eliminations(finder))
        return false;
    if (finder->step->explain) {
        nfi_say_premise(finder, ways->premises[0]);
        for (int i = 0; i < count; i++)
            say_conflict(finder, &conflicts[i]);
        if (is_outside)
            nfi_say_outside(ways, excluded, places);
        else
            nfi_say_inside(ways, excluded);
        nfi_nudge_premise(finder, ways->premises[0]);
        NUDGE(finder, "conflict.nudge", "Some ways leave too little for the cells around.");
    }
    return report_step(finder);
}

/* Moves to the front the conflicts that rule out a candidate, taking each time the one that does
 * the most. Returns how many. */
static int choose_conflicts(const struct ways *ways, struct conflicts *found, nf_candidate target) {
    struct way_set left =
        ways_without(ways->all, nfi_ways_against(ways, target.cell, target.value - 1));
    int count = 0;
    for (; any_way(left) && count < found->count; count++) {
        struct conflict *best = &found->list[count];
        for (struct conflict *other = best; other < found->list + found->count; other++)
            if (count_ways(ways_and(left, other->ways)) > count_ways(ways_and(left, best->ways)))
                best = other;
        struct conflict chosen = *best;
        *best = found->list[count];
        found->list[count] = chosen;
        left = ways_without(left, chosen.ways);
    }
    return count;
}

/* The finder's size is the most conflicts that a step may use. */
static bool use_conflicts(struct finder *finder, const struct premise *premise, void *user) {
    (void)user;
    struct ways ways;
    struct conflicts found;
    nf_candidate target;
    if (premise->count < 2 || !nfi_start_ways(&ways, finder, premise, NULL) ||
        !nfi_list_ways(&ways, MAX_WAYS))
        return false;
    find_conflicts(&ways, &found);
    if (!found.count || !is_useful(&ways, ways_of(found.list, found.count), &target))
        return false;
    bool any_alone = false;
    for (int i = 0; i < found.count; i++)
        if (is_useful(&ways, found.list[i].ways, &(nf_candidate){0})) {
            any_alone = true;
            if (report(&ways, &found.list[i], 1))
                return true;
        }
    int count = any_alone ? 0 : choose_conflicts(&ways, &found, target);
    return count && count <= finder->size && report(&ways, found.list, count);
}

bool nfi_find_clue_conflict(struct finder *finder) {
    return nfi_for_premises(finder, CAGE_PREMISE | CLUE_PREMISE, MOST_CLUE_CELLS, use_conflicts,
                            NULL);
}

bool nfi_find_sum_conflict(struct finder *finder) {
    return nfi_for_premises(finder, SUM_PREMISE, MOST_SUM_CELLS, use_conflicts, NULL);
}
