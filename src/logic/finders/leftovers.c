/* The law of leftovers. Some neighbouring rows (or columns) hold each digit as often as the same
 * number of regions does. Leaving out the cells that they share, the innies (in the lines, but not
 * the regions) hold the same digits as the outies (in the regions, but not the lines).
 *
 * Likewise in a windoku, lines that have one window fewer than their number inside them leave
 * innies that hold every digit once. */
#include "logic/finders/finders.h"
#include "logic/words.h"

enum { INNIES, OUTIES, MOST_CUTS = 2 * NF_MAX_SIZE * NF_MAX_SIZE };

/* Some lines, and the regions or the windows that they are weighed against. */
struct cut {
    uint8_t first_line, line_count;
    uint8_t innie_count;
    bool of_windows;
    uint32_t blocks; /* counted from the first region or window */
};

struct leftovers {
    struct cut cut;
    int first_block;
    struct grid_set cells[2];
    /* How many cells of each side hold each digit already, and how many might in the end. */
    int fewest[2][NF_MAX_SIZE], most[2][NF_MAX_SIZE];
};

static int first_window(const struct house_index *index) {
    int house = 0;
    while (house < index->house_count && index->names[house].kind != NF_HOUSE_WINDOW)
        house++;
    return house;
}

/* ---- Choosing lines and regions -------------------------------------------------------------- */

/* Chooses the regions that have the most cells in the lines. */
static struct cut with_regions(struct cut cut, const int *overlaps, int size) {
    int innies = cut.line_count * size;
    for (int taken = 0; taken < cut.line_count; taken++) {
        int best = -1;
        FOR_BITS (region, all_values(size) & ~cut.blocks)
            best = best < 0 || overlaps[region] > overlaps[best] ? region : best;
        cut.blocks |= bit_at(best);
        innies -= overlaps[best];
    }
    cut.innie_count = (uint8_t)(innies <= size ? innies : 0);
    return cut;
}

static struct cut with_windows(struct cut cut, const int *overlaps,
                               const struct house_index *index) {
    int first = first_window(index);
    cut.of_windows = true;
    for (int house = first; house < index->house_count; house++)
        if (index->names[house].kind == NF_HOUSE_WINDOW && overlaps[house] == index->size)
            cut.blocks |= bit_at(house - first);
    if (cut.blocks && count_bits(cut.blocks) == cut.line_count - 1)
        cut.innie_count = (uint8_t)index->size;
    return cut;
}

/* Lists the cuts that have some innies, but no more than a house has cells. */
static int list_cuts(const struct house_index *index, struct cut cuts[MOST_CUTS]) {
    int size = index->size, count = 0;
    for (int first = COLUMNS * size; first < (ROWS + 1) * size; first++) {
        int overlaps[MAX_FULL_HOUSES] = {0};
        for (int line = first; line / size == first / size; line++) {
            struct cut cut = {.first_line = (uint8_t)first,
                              .line_count = (uint8_t)(line - first + 1)};
            for (int position = 0; position < size; position++) {
                int cell = index->cells[line][position];
                for (int i = 0; i < index->position_count[cell]; i++)
                    overlaps[index->positions[cell][i].house]++;
            }
            /* Lines from one edge have the same leftovers as the rest, from the other edge. */
            if ((first % size == 0 || line % size == size - 1) && 2 * cut.line_count > size)
                continue;
            cuts[count] = with_windows(cut, overlaps, index);
            count += cuts[count].innie_count != 0;
            if (index->names[0].kind == NF_HOUSE_REGION) {
                cuts[count] = with_regions(cut, overlaps, size);
                count += cuts[count].innie_count != 0;
            }
        }
    }
    return count;
}

static void find_leftovers(const struct finder *finder, struct cut cut, struct leftovers *left) {
    const struct house_index *index = finder->index;
    struct grid_set lines = {{0}}, blocks = {{0}};
    *left = (struct leftovers){.cut = cut, .first_block = cut.of_windows ? first_window(index) : 0};
    for (int i = 0; i < cut.line_count; i++)
        lines = set_or(lines, index->house_cells[cut.first_line + i]);
    FOR_BITS (block, cut.blocks)
        blocks = set_or(blocks, index->house_cells[left->first_block + block]);
    left->cells[INNIES] = set_without(lines, blocks);
    left->cells[OUTIES] = set_without(blocks, lines);
    for (int side = INNIES; side <= OUTIES; side++)
        FOR_SET (cell, left->cells[side]) {
            uint32_t placed = value_bit(finder->board->values[cell]);
            FOR_BITS (digit, placed | finder->board->candidates[cell]) {
                left->fewest[side][digit] += placed != 0;
                left->most[side][digit]++;
            }
        }
    /* The innies of windows match one of each digit, as if outies held those. */
    for (int digit = 0; cut.of_windows && digit < index->size; digit++)
        left->fewest[OUTIES][digit] = left->most[OUTIES][digit] = 1;
}

/* ---- Explaining ----------------------------------------------------------------------------- */

static void explain_law(struct finder *finder, const struct leftovers *left) {
    const struct cut *cut = &left->cut;
    struct slot lines = cut->line_count == 1
                            ? house_slot(finder, cut->first_line)
                            : nfi_lines_slot(finder, cut->first_line, all_values(cut->line_count));
    lines.type = cut->line_count > 2 ? RANGE_SLOT : HOUSE_SLOT;
    struct phrase_list blocks = {.separator = ", ", .last_separator = " and "};
    for (int i = 0; i < cut->line_count; i++)
        show_base(finder, cut->first_line + i);
    FOR_BITS (block, cut->blocks) {
        show_cover(finder, left->first_block + block);
        PHRASE(finder, &blocks, "house", "{house}", house_slot(finder, left->first_block + block));
    }
    nfi_show_set(finder, set_or(left->cells[INNIES], left->cells[OUTIES]), 0);
    if (cut->of_windows)
        SAY(finder, "leftovers.windows",
            "Each digit comes once more in {lines} than in {windows}. So the cells left over, "
            "{innies}, hold each digit once.",
            lines, phrases_slot(&blocks), nfi_set_slot(left->cells[INNIES]));
    else
        SAY(finder, "leftovers.regions",
            "Each digit comes as often in {lines} as in {regions}. Leave out the cells that they "
            "share, and what is in {innies} must match what is in {outies}.",
            lines, phrases_slot(&blocks), nfi_set_slot(left->cells[INNIES]),
            nfi_set_slot(left->cells[OUTIES]));
    NUDGE(
        finder, "leftovers.nudge",
        "Compare {lines} with the {kind}s that lie mostly there, and look at the cells left over.",
        lines, kind_slot(finder, left->first_block));
}

/* The cells of a side that have been filled with any of some digits. */
static struct slot holders_slot(const struct finder *finder, const struct leftovers *left, int side,
                                uint32_t digits) {
    struct grid_set holders = {{0}};
    FOR_SET (cell, left->cells[side])
        if (value_bit(finder->board->values[cell]) & digits)
            set_add(&holders, cell);
    return nfi_set_slot(holders);
}

static void explain_surplus(struct finder *finder, const struct leftovers *left, int side,
                            uint32_t digits) {
    uint32_t held = 0;
    explain_law(finder, left);
    FOR_BITS (digit, digits)
        held |= left->fewest[side][digit] ? bit_at(digit) : 0;
    if (digits != held)
        SAY(finder, "leftovers.none", "There can be no {digits|or} in {cells|or}.",
            digits_slot(digits & ~held), nfi_set_slot(left->cells[!side]));
    if (left->cut.of_windows)
        SAY(finder, "leftovers.repeat", "They have {digits} already, in {cells}.",
            digits_slot(held), holders_slot(finder, left, side, held));
    else if (held)
        SAY(finder, "leftovers.no-more",
            "After matching {cells}, there is no room in {other_cells|or} for another {digits|or}.",
            holders_slot(finder, left, side, held), nfi_set_slot(left->cells[!side]),
            digits_slot(held));
    nfi_say_eliminations(finder);
}

static void explain_need(struct finder *finder, const struct leftovers *left, int side, int digit,
                         struct grid_set places) {
    explain_law(finder, left);
    nfi_show_set(finder, places, bit_at(digit));
    if (!left->cut.of_windows)
        SAY(finder, "leftovers.unmatched",
            "To match {cells}, one more {digit} is needed in {other_cells|or}.",
            holders_slot(finder, left, !side, bit_at(digit)), digit_slot(digit),
            nfi_set_slot(set_and(left->cells[side], finder->grid_sets.empty)));
    if (finder->step->placement_count) {
        SAY(finder, "leftovers.single", "Among those cells, {digit} fits only in {cell}.",
            digit_slot(digit), cell_slot(set_first(places)));
        return;
    }
    SAY(finder, "leftovers.blocker",
        "Among those cells, {digit} must go in {cells|or}, so no cell that sees them all can be "
        "{digit}.",
        digit_slot(digit), nfi_set_slot(places));
    nfi_say_eliminations(finder);
}

/* ---- Using the law -------------------------------------------------------------------------- */

/* A side takes no more of a digit if it has as many as the other side can match. */
static bool remove_surplus(struct finder *finder, const struct leftovers *left, int side) {
    uint32_t digits = 0;
    for (int digit = 0; digit < finder->index->size; digit++)
        if (left->most[side][digit] > left->fewest[side][digit] &&
            left->fewest[side][digit] == left->most[!side][digit])
            digits |= bit_at(digit);
    if (!digits)
        return false;
    nfi_eliminate_set(finder, left->cells[side], digits);
    if (finder->step->explain)
        explain_surplus(finder, left, side, digits);
    return report_step(finder);
}

/* A side needs a digit if the other side has more of it. */
static bool meet_need(struct finder *finder, const struct leftovers *left, int side, int digit) {
    if (left->fewest[side][digit] >= left->fewest[!side][digit])
        return false;
    struct grid_set places = set_and(left->cells[side], finder->grid_sets.digits[digit]);
    uint16_t cells[NF_MAX_SIZE];
    int count = 0;
    FOR_SET (cell, places)
        cells[count++] = (uint16_t)cell;
    if (count == 1)
        step_place(finder->step, cells[0], digit + 1);
    else if (!count || !nfi_clear_blockers(finder, cells, count, digit))
        return false;
    if (finder->step->explain)
        explain_need(finder, left, side, digit, places);
    return report_step(finder);
}

static bool try_cut(struct finder *finder, struct cut cut) {
    struct leftovers left;
    find_leftovers(finder, cut, &left);
    for (int side = INNIES; side <= (cut.of_windows ? INNIES : OUTIES); side++) {
        if (remove_surplus(finder, &left, side))
            return true;
        for (int digit = 0; digit < finder->index->size; digit++)
            if (meet_need(finder, &left, side, digit))
                return true;
    }
    return false;
}

/* The fewer the leftovers, the easier they are to see, so those come first. */
bool nfi_find_leftovers(struct finder *finder) {
    struct cut cuts[MOST_CUTS];
    int count = list_cuts(finder->index, cuts);
    nfi_grid_sets(finder);
    for (int innies = 1; innies <= finder->index->size; innies++)
        for (int i = 0; i < count; i++)
            if (cuts[i].innie_count == innies && try_cut(finder, cuts[i]))
                return true;
    return false;
}
