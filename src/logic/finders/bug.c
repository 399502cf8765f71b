/* The bivalue universal grave (BUG) is a grid with two candidates in every empty cell, and two
 * places for every missing digit in every house. Its solutions come in pairs. So if a puzzle with
 * one solution would be a grave but for a few extra candidates, one of those extras is true. */
#include "logic/finders/finders.h"
#include "logic/finders/loops.h"
#include "logic/finders/subsets.h"
#include "logic/words.h"

struct bug_pattern {
    uint32_t extras[NF_MAX_CELLS];
    uint32_t all_extras;
    struct grid_set cells; /* those with extras */
    struct grid_set seeing_all;
    int first; /* the first of them to be found */
};

/* Whether a cell has other than two candidates, and is not filled. */
static bool is_crowded(const struct board *board, int cell) {
    uint32_t rest = board->candidates[cell] & (board->candidates[cell] - 1);
    return board->candidates[cell] && (!rest || several_bits(rest));
}

/* Finds the extras in a house. If a digit has other than two places there, and just one is in a
 * crowded cell, that one is an extra. Returns false if the grid cannot be a grave. */
static bool collect_extras(const struct finder *finder, int house, struct bug_pattern *grave) {
    const struct board *board = finder->board;
    uint32_t crowded = 0;
    FOR_BITS (position, board->empty[house])
        crowded |= is_crowded(board, finder->index->cells[house][position]) ? bit_at(position) : 0;
    FOR_BITS (digit, board->missing[house]) {
        uint32_t places = board->places[house][digit];
        if (count_bits(places) == 2 || several_bits(places & crowded))
            continue;
        if (!(places & crowded))
            return false;
        int cell = first_cell(board, house, places & crowded);
        if (!grave->all_extras)
            grave->first = cell;
        grave->extras[cell] |= bit_at(digit);
        grave->all_extras |= bit_at(digit);
        set_add(&grave->cells, cell);
        grave->seeing_all = set_and(grave->seeing_all, peers_of(&finder->index->graph, cell));
    }
    return true;
}

/* Whether a house's rule still holds if every cell of a grave changes to its other candidate. It
 * does if each digit has two places, since the house then keeps its digits. Without a sum, it is
 * enough that no digit has two, or that a full house keeps its two cells apart anyway. */
static bool allows_switch(const struct finder *finder, const struct bug_pattern *grave,
                          const struct house *house) {
    uint32_t once = 0, twice = 0, thrice = 0;
    for (const uint16_t *cell = house->cells; cell < house->cells + house->count; cell++) {
        uint32_t digits = finder->board->candidates[*cell] & ~grave->extras[*cell];
        thrice |= twice & digits;
        twice |= once & digits;
        once |= digits;
    }
    if (!thrice && once == twice)
        return true;
    return !house->sum && house->count < finder->index->size &&
           (!twice || (house->count == 2 &&
                       share_full_house(finder->index, house->cells[0], house->cells[1])));
}

static bool is_grave_without_extras(struct finder *finder, const struct bug_pattern *grave) {
    const struct constraint_graph *graph = &finder->index->graph;
    struct grid_set empty = nfi_grid_sets(finder)->empty;
    FOR_SET (cell, empty)
        if (count_bits(finder->board->candidates[cell] & ~grave->extras[cell]) != 2)
            return false;
    for (int house = 0; house < graph->house_count; house++)
        if (!allows_switch(finder, grave, &graph->houses[house]))
            return false;
    return set_is_empty(set_and(empty, nfi_cells_of_clues(finder->index)));
}

/* Every type needs there to be just one crowded cell, or a cell that sees them all. */
static bool crowded_cells_meet(const struct finder *finder, struct grid_set *common) {
    bool any = false;
    for (int cell = 0; cell < finder->index->cell_count; cell++) {
        if (!is_crowded(finder->board, cell))
            continue;
        struct grid_set peers = peers_of(&finder->index->graph, cell);
        if (any && !sets_meet(finder->index, common, &peers))
            return false;
        *common = any ? set_and(*common, peers) : peers;
        any = true;
    }
    return any;
}

static bool find_grave(struct finder *finder, struct bug_pattern *grave) {
    const struct house_index *index = finder->index;
    struct grid_set common = {{0}};
    if (!crowded_cells_meet(finder, &common))
        return false;
    *grave = (struct bug_pattern){.seeing_all = nfi_grid_sets(finder)->empty};
    if (!sets_meet(index, &common, &grave->seeing_all))
        return false;
    /* Sudoku Explainer takes the boxes first, then the rows, and then the columns. */
    for (int house = 0; house < index->house_count; house++) {
        enum house_group group = group_of(index, house);
        int shift = group == COLUMNS ? index->size : group == ROWS ? -index->size : 0;
        if (!collect_extras(finder, house + shift, grave))
            return false;
    }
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
    FOR_SET (cell, grave->cells) {
        nfi_show(finder, cell, grave->extras[cell]);
        PHRASE(finder, &extras, "digits-in-cell", "{digits} in {cell}",
               digits_slot(grave->extras[cell]), cell_slot(cell));
    }
    if (finder->index->graph.shape.rules & NF_RULE_JIGSAW)
        SAY(finder, "bug.regions",
            "Without {extras}, every empty cell would have two possible digits, and every missing "
            "digit two places in each row, column and region. Such a grid never has just one "
            "solution.",
            phrases_slot(&extras));
    else
        SAY(finder, "bug",
            "Without {extras}, every empty cell would have two possible digits, and every missing "
            "digit two places in each row, column and box. Such a grid never has just one "
            "solution.",
            phrases_slot(&extras));
    if (finder->index->graph.shape.rules)
        SAY(finder, "bug.other-rules",
            "Every cell could change to its other digit, and break none of this puzzle's rules.");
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
        nfi_eliminate_set(finder, grave->seeing_all, grave->all_extras);
    if (!conclude(finder, grave, 2, 1))
        return false;
    if (finder->step->explain) {
        nfi_say_one_of(finder, step_cells_slot(finder), lowest_bit(grave->all_extras));
        nfi_say_eliminations(finder);
    }
    return report_step(finder);
}

/* Type 4: two cells are a digit's only places in their house. One takes it, the other an extra. */
static bool locked_digit(struct finder *finder, const struct bug_pattern *grave, int house) {
    int first = set_first(grave->cells), second = next_in_set(&grave->cells, first + 1);
    uint32_t shared = finder->board->candidates[first] & finder->board->candidates[second] &
                      ~(grave->extras[first] | grave->extras[second]);
    if (set_count(grave->cells) > 2 || !shared || several_bits(shared))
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
    const struct house_index *index = finder->index;
    const struct grid_set *box = &index->house_cells[house_at(index, grave->first, BOXES)];
    struct grid_set others =
        set_without(set_and(index->house_cells[house], finder->grid_sets.empty), grave->cells);
    int cells[NF_MAX_SIZE], count = 0;
    uint32_t candidates[PADDED_SIZE] = {0};
    FOR_SET (cell, set_and(others, *box))
        cells[count++] = cell;
    FOR_SET (cell, set_without(others, *box))
        cells[count++] = cell;
    for (int i = 0; i < count; i++)
        candidates[i] = finder->board->candidates[cells[i]];

    for (int size = 2; size <= MAX_SUBSET; size++) {
        struct subset_query query = {candidates, index->size, size - 1, size};
        struct subsets set;
        start_subsets(&set, query, all_values(count), 0);
        while (next_subset(&set, query)) {
            if (grave->all_extras & ~set.covered)
                continue;
            struct grid_set members = {{0}};
            FOR_BITS (i, set.chosen)
                set_add(&members, cells[i]);
            nfi_eliminate_set(finder, set_without(others, members), set.covered);
            if (!conclude(finder, grave, 3, size))
                continue;
            if (finder->step->explain) {
                show_base(finder, house);
                SAY(finder, "bug.type-3",
                    "So {cells|or} must be {extras|or}. Together with {others}, that cell uses up "
                    "{digits} in {house}.",
                    step_cells_slot(finder), digits_slot(grave->all_extras), nfi_set_slot(members),
                    digits_slot(set.covered), house_slot(finder, house));
                nfi_say_eliminations(finder);
                nfi_show_set(finder, members, set.covered);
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
    if (set_count(grave.cells) == 1)
        return one_cell(finder, &grave);
    if (one_digit(finder, &grave))
        return true;

    const struct house_index *index = finder->index;
    int houses[MAX_CELL_POSITIONS], count = 0;
    for (int i = 0; i < index->position_count[grave.first]; i++) {
        int house = position_by_boxes(index, grave.first, i).house;
        if (set_is_within(index, &grave.cells, &index->house_cells[house]))
            houses[count++] = house;
    }
    if (count && locked_digit(finder, &grave, houses[0]))
        return true;
    for (int i = 0; i < count && several_bits(grave.all_extras); i++)
        if (naked_set(finder, &grave, houses[i]))
            return true;
    return false;
}
