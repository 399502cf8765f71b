/* Pairs, triplets and quads. Naked: n cells of a house have only n digits between them. Hidden:
 * n digits have only n cells of a house between them. */
#include "logic/finders/finders.h"
#include "logic/finders/subsets.h"
#include "logic/words.h"

/* Lists the houses that have changed since this method last found nothing, and that have enough
 * empty cells. */
SPECIALISED int list_houses(const struct finder *finder, int fewest_empty,
                            uint8_t houses[MAX_FULL_HOUSES]) {
    const struct board *board = finder->board;
    int count = 0, house_count = finder->index->house_count;
    if (wants_every_size(finder)) {
        for (; count < house_count; count++)
            houses[count] = (uint8_t)count;
        return count;
    }
    for (int house = 0; house < house_count; house++) {
        houses[count] = (uint8_t)house;
        count += (board->house_changed[house] > finder->since) &
                 (above_lowest(board->empty[house], fewest_empty - 1) != 0);
    }
    return count;
}

static void explain_naked(struct finder *finder, int house, uint32_t positions, uint32_t digits) {
    show_base(finder, house);
    nfi_show_at(finder, house, positions, digits);
    SAY(finder, "naked-set",
        "In {house}, the cells {cells} can hold only {digits}. They use those digits up, so no "
        "other cell there can have them.",
        house_slot(finder, house), step_cells_slot(finder), digits_slot(digits));
    nfi_say_eliminations(finder);
    NUDGE(finder, "naked-set.nudge",
          "Look in {house} for {count} cells with only {count} possible digits between them.",
          house_slot(finder, house), count_slot(finder->size));
}

static bool use_naked_set(struct finder *finder, int house, uint32_t positions, uint32_t digits) {
    uint32_t places = 0;
    FOR_BITS (digit, digits)
        places |= finder->board->places[house][digit];
    if (places == positions)
        return false;
    FOR_BITS (position, positions)
        if (!several_bits(finder->board->candidates[finder->index->cells[house][position]]))
            return false; /* That cell is a naked single. */
    nfi_eliminate_at(finder, house, ~positions, digits);
    if (finder->step->explain)
        explain_naked(finder, house, positions, digits);
    return report_step(finder);
}

SPECIALISED bool find_naked_set(struct finder *finder, int size, int count) {
    uint8_t houses[MAX_FULL_HOUSES];
    int house_count = list_houses(finder, 2 * count, houses);
    for (int i = 0; i < house_count; i++) {
        uint32_t candidates[PADDED_SIZE];
        list_candidates(finder->board, houses[i], size, candidates);
        struct subset_query query = {candidates, size, count, count};
        struct subsets set;
        start_subsets(&set, query, finder->board->empty[houses[i]], 0);
        while (next_subset(&set, query))
            if (use_naked_set(finder, houses[i], set.chosen, set.covered))
                return true;
    }
    return false;
}

static void explain_hidden(struct finder *finder, int house, uint32_t positions, uint32_t digits) {
    show_base(finder, house);
    nfi_show_at(finder, house, positions, digits);
    SAY(finder, "hidden-set",
        "In {house}, the digits {digits} fit only in {cells}, so those cells can hold nothing "
        "else.",
        house_slot(finder, house), digits_slot(digits), step_cells_slot(finder));
    NUDGE(finder, "hidden-set.nudge",
          "Look in {house} for {count} digits that fit in only {count} cells between them.",
          house_slot(finder, house), count_slot(finder->size));
}

static bool use_hidden_set(struct finder *finder, int house, uint32_t positions, uint32_t digits) {
    nfi_eliminate_at(finder, house, positions, ~digits);
    if (has_eliminations(finder) && finder->step->explain) {
        explain_hidden(finder, house, positions, digits);
        nfi_say_eliminations(finder);
    }
    return has_eliminations(finder) && report_step(finder);
}

/* The direct form: a hidden set leaves some other digit with one place, outside the set. */
SPECIALISED bool place_single_left(struct finder *finder, int size, int house, uint32_t positions,
                                   uint32_t digits) {
    const uint32_t *places = finder->board->places[house];
    vec4 lone = {0}, bits = FIRST_ITEMS;
    for (int i = 0; i < size; i += VEC4_LENGTH, bits <<= VEC4_LENGTH) {
        vec4 left = load_vec4(places + i) & ~positions;
        lone |= where_empty(without_lowest(left)) & ~where_empty(left) & bits;
    }
    FOR_BITS (digit, merge_vec4(lone) & ~finder->board->scarce[house]) {
        int cell = first_cell(finder->board, house, places[digit] & ~positions);
        step_place(finder->step, cell, digit + 1);
        if (finder->step->explain) {
            explain_hidden(finder, house, positions, digits);
            SAY(finder, "direct-hidden-set", "That leaves only {cell} for {digit}.",
                cell_slot(cell), digit_slot(digit));
            NUDGE(finder, "direct-hidden-set.nudge", "Then another digit has only one cell left.");
        }
        if (report_step(finder))
            return true;
    }
    return false;
}

SPECIALISED bool scan_hidden_sets(struct finder *finder, int size, int count, int fewest_empty,
                                  bool direct) {
    uint8_t houses[MAX_FULL_HOUSES];
    int house_count = list_houses(finder, fewest_empty, houses);
    for (int i = 0; i < house_count; i++) {
        struct subset_query query = {finder->board->places[houses[i]], size, count, count};
        struct subsets set;
        start_subsets(&set, query, all_values(size) & ~finder->board->scarce[houses[i]], 0);
        while (next_subset(&set, query))
            if (direct ? place_single_left(finder, size, houses[i], set.covered, set.chosen)
                       : use_hidden_set(finder, houses[i], set.covered, set.chosen))
                return true;
    }
    return false;
}

SPECIALISED bool find_hidden_set(struct finder *finder, int size, int count) {
    return scan_hidden_sets(finder, size, count, 2 * count + 1, false);
}

/* A direct triplet among five cells or fewer would come with a naked single, which is easier. */
SPECIALISED bool find_direct_hidden_set(struct finder *finder, int size, int count) {
    return scan_hidden_sets(finder, size, count, count == 2 ? 3 : 6, true);
}

bool nfi_find_naked_set(struct finder *finder) {
    return FOR_SET_SIZE(find_naked_set, finder);
}

bool nfi_find_hidden_set(struct finder *finder) {
    return FOR_SET_SIZE(find_hidden_set, finder);
}

bool nfi_find_direct_hidden_set(struct finder *finder) {
    return FOR_SET_SIZE(find_direct_hidden_set, finder);
}
