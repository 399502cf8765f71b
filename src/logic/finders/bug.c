/* The bivalue universal grave (BUG) is a grid with two candidates in every empty cell, and two
 * places for every missing digit in every house. Its solutions come in pairs. So if a puzzle with
 * one solution would be a grave but for a few extra candidates, one of those extras is true. */
#include "logic/finders/finders.h"
#include "logic/finders/subsets.h"
#include "logic/words.h"

static const enum house_group house_order[] = {BOXES, ROWS, COLUMNS};

struct bug_pattern {
    uint32_t extras[CLASSIC_CELLS];
    uint32_t all_extras;
    struct cell_set cells; /* those with extras */
    struct cell_set seeing_all;
    int first; /* the first of them to be found */
};

/* Finds the extras in a house. A cell is "crowded" if it has other than two candidates. If a digit
 * has other than two places in the house, and just one is in a crowded cell, that one is an extra.
 * Returns false if the grid cannot be a grave. */
static bool collect_extras(const struct finder *finder, int house, struct cell_set crowded,
                           struct bug_pattern *grave) {
    crowded = cells_in_both(crowded, finder->index->house_sets[house]);
    FOR_BITS (digit, finder->board->missing[house]) {
        if (count_bits(finder->board->places[house][digit]) == 2)
            continue;
        struct cell_set places = cells_in_both(crowded, finder->sets.digits[digit]);
        if (several_cells(places))
            continue;
        int cell = take_cell(&places);
        if (cell < 0)
            return false;
        if (!grave->all_extras)
            grave->first = cell;
        grave->extras[cell] |= bit_at(digit);
        grave->all_extras |= bit_at(digit);
        grave->cells = cells_in_either(grave->cells, only_cell(cell));
        grave->seeing_all = cells_in_both(grave->seeing_all, finder->index->peer_sets[cell]);
    }
    return true;
}

static bool is_grave_without_extras(const struct finder *finder, const struct bug_pattern *grave) {
    FOR_CELLS (cell, finder->sets.empty)
        if (count_bits(finder->board->candidates[cell] & ~grave->extras[cell]) != 2)
            return false;
    for (int house = 0; house < 3 * CLASSIC_SIZE; house++) {
        uint32_t once = 0, twice = 0, thrice = 0;
        FOR_BITS (position, finder->board->empty[house]) {
            int cell = finder->index->cells[house][position];
            uint32_t digits = finder->board->candidates[cell] & ~grave->extras[cell];
            thrice |= twice & digits;
            twice |= once & digits;
            once |= digits;
        }
        if (thrice || once != twice)
            return false;
    }
    return true;
}

static bool find_grave(struct finder *finder, struct bug_pattern *grave) {
    const struct classic_sets *sets = nfi_classic_sets(finder);
    struct cell_set crowded = cells_without(sets->empty, sets->bivalue);
    /* Every type needs there to be just one crowded cell, or a cell that sees them all. */
    struct cell_set common = sets->empty;
    FOR_CELLS (cell, crowded) {
        common = cells_in_both(common, finder->index->peer_sets[cell]);
        if (!any_cell(common))
            return false;
    }
    *grave = (struct bug_pattern){.seeing_all = sets->empty};
    for (size_t i = 0; i < LENGTH(house_order); i++)
        for (int index = 0; index < CLASSIC_SIZE; index++)
            if (!collect_extras(finder, (int)house_order[i] * CLASSIC_SIZE + index, crowded, grave))
                return false;
    return grave->all_extras && is_grave_without_extras(finder, grave);
}

/* Returns whether the step eliminates anything. If it does, this sets its type and rating, and
 * begins its explanation. */
static bool conclude(struct finder *finder, const struct bug_pattern *grave, int type,
                     int added_rating) {
    if (!has_eliminations(finder))
        return false;
    finder->step->type = type;
    finder->step->rating += added_rating;
    if (!finder->step->explain)
        return true;
    struct phrase_list extras = {.separator = ", ", .last_separator = " and "};
    FOR_CELLS (cell, grave->cells) {
        nfi_show(finder, cell, grave->extras[cell]);
        PHRASE(finder, &extras, "digits-in-cell", "{digits} in {cell}",
               digits_slot(grave->extras[cell]), cell_slot(cell));
    }
    SAY(finder, "bug",
        "Without {extras}, every empty cell would have two possible digits, and every missing "
        "digit two places in each row, column and box. Such a grid never has just one solution.",
        phrases_slot(&extras));
    NUDGE(finder, "bug.nudge",
          "Nearly every empty cell has two possible digits. Look at those with more.");
    return true;
}

/* Type 1: only one cell has extras, so it must hold one of them. */
static bool one_cell(struct finder *finder, const struct bug_pattern *grave) {
    nfi_eliminate(finder, grave->first, ~grave->all_extras);
    if (!conclude(finder, grave, 1, 0))
        return false;
    if (finder->step->explain) {
        SAY(finder, "bug.type-1", "So {cell} must be {digits|or}.", cell_slot(grave->first),
            digits_slot(grave->all_extras));
        nfi_say_eliminations(finder);
    }
    return report_step(finder);
}

/* Type 2: all the extras are the same digit, so no cell that sees them all can hold it. */
static bool one_digit(struct finder *finder, const struct bug_pattern *grave) {
    if (!several_bits(grave->all_extras))
        nfi_eliminate_in(finder, grave->seeing_all, grave->all_extras);
    if (!conclude(finder, grave, 2, 1))
        return false;
    if (finder->step->explain) {
        SAY(finder, "extra-digit",
            "So {cells|or} must be {digit}, which rules it out of any cell that shares a row, "
            "column or box with each.",
            step_cells_slot(finder), digit_slot(lowest_bit(grave->all_extras)));
        nfi_say_eliminations(finder);
    }
    return report_step(finder);
}

/* Type 4: two cells are a digit's only places in their house. One takes it, the other an extra. */
static bool locked_digit(struct finder *finder, const struct bug_pattern *grave, int house) {
    struct cell_set rest = grave->cells;
    int first = take_cell(&rest), second = take_cell(&rest);
    uint32_t shared = finder->board->candidates[first] & finder->board->candidates[second] &
                      ~(grave->extras[first] | grave->extras[second]);
    if (any_cell(rest) || !shared || several_bits(shared))
        return false;
    nfi_eliminate(finder, first, ~(shared | grave->extras[first]));
    nfi_eliminate(finder, second, ~(shared | grave->extras[second]));
    if (!conclude(finder, grave, 4, 1))
        return false;
    if (finder->step->explain) {
        show_base(finder, house);
        SAY(finder, "bug.type-4",
            "So one of {cells} takes its extra digit, and the other takes the {digit} that {house} "
            "needs.",
            step_cells_slot(finder), digit_slot(lowest_bit(shared)), house_slot(finder, house));
        nfi_say_eliminations(finder);
    }
    return report_step(finder);
}

/* Type 3: the cells with extras act as one cell, in a naked set. */
static bool naked_set(struct finder *finder, const struct bug_pattern *grave, int house) {
    int cells[CLASSIC_PEERS];
    uint32_t candidates[PADDED_SIZE] = {0};
    struct cell_set others = cells_without(
        cells_in_both(finder->index->house_sets[house], finder->sets.empty), grave->cells);
    int count = nfi_list_peers(finder->index, grave->first, others, cells);
    for (int i = 0; i < count; i++)
        candidates[i] = finder->board->candidates[cells[i]];

    for (int size = 2; size <= MAX_SUBSET; size++) {
        struct subset_query query = {candidates, CLASSIC_SIZE, size - 1, size};
        struct subsets set;
        start_subsets(&set, query, all_values(count), 0);
        while (next_subset(&set, query)) {
            if (grave->all_extras & ~set.covered)
                continue;
            struct cell_set members = {0, 0};
            FOR_BITS (i, set.chosen)
                members = cells_in_either(members, only_cell(cells[i]));
            nfi_eliminate_in(finder, cells_without(others, members), set.covered);
            if (!conclude(finder, grave, 3, size))
                continue;
            if (finder->step->explain) {
                show_base(finder, house);
                SAY(finder, "bug.type-3",
                    "So {cells|or} must be {extras|or}. Together with {others}, that cell uses up "
                    "{digits} in {house}.",
                    step_cells_slot(finder), digits_slot(grave->all_extras),
                    nfi_cell_set_slot(members), digits_slot(set.covered),
                    house_slot(finder, house));
                nfi_say_eliminations(finder);
                FOR_CELLS (cell, members)
                    nfi_show(finder, cell, set.covered);
            }
            if (report_step(finder))
                return true;
        }
    }
    return false;
}

bool nfi_find_bug(struct finder *finder) {
    struct bug_pattern grave;
    if (!find_grave(finder, &grave))
        return false;
    if (!several_cells(grave.cells))
        return one_cell(finder, &grave);
    if (one_digit(finder, &grave))
        return true;

    int houses[LENGTH(house_order)], count = 0;
    for (size_t i = 0; i < LENGTH(house_order); i++) {
        int house = house_at(finder->index, grave.first, house_order[i]);
        if (!any_cell(cells_without(grave.cells, finder->index->house_sets[house])))
            houses[count++] = house;
    }
    if (count && locked_digit(finder, &grave, houses[0]))
        return true;
    for (int i = 0; i < count && several_bits(grave.all_extras); i++)
        if (naked_set(finder, &grave, houses[i]))
            return true;
    return false;
}
