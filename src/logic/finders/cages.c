/* Killer cages. A "combination" is a set of different digits that makes what is left of a cage's
 * sum. A digit that is in none cannot go in the cage, and one that is in all must. */
#include "logic/finders/finders.h"
#include "logic/finders/sum_group.h"
#include "logic/words.h"

enum {
    MAX_LISTED = 6,    /* the most combinations that a sentence spells out */
    MAX_TRIALS = 2048, /* more than a 9x9 can need; past it, a larger cage is left for later */
};

struct combinations {
    const struct board *board;
    struct sum_group group;
    uint32_t in_some, in_all; /* the digits that some combination has, and that all do */
    int count, trials;
    uint32_t listed[MAX_LISTED];
};

/* Keeps a combination, unless some cell could hold none of its digits. */
static void record(struct combinations *found, uint32_t digits) {
    for (int i = 0; i < found->group.count; i++)
        if (!(found->board->candidates[found->group.cells[i]] & digits))
            return;
    found->in_some |= digits;
    found->in_all &= digits;
    if (found->count < MAX_LISTED)
        found->listed[found->count] = digits;
    found->count++;
}

/* Records every way to add `count` digits from `pool` to `chosen` so that those added make
 * `sum`. */
static void combine(struct combinations *found, uint32_t chosen, uint32_t pool, int count,
                    int sum) {
    if (count == 0 && sum == 0)
        record(found, chosen);
    if (count == 0 || count_bits(pool) < count || ++found->trials > MAX_TRIALS)
        return;
    int spread = count * (count - 1) / 2;
    if (sum > count * (highest_bit(pool) + 1) - spread)
        return;
    FOR_BITS (digit, pool)
        if (count * (digit + 1) + spread <= sum)
            combine(found, chosen | bit_at(digit), pool & ~all_values(digit + 1), count - 1,
                    sum - digit - 1);
}

/* Finds the cage's combinations that have the `required` digits. False if they are too many. */
static bool find_combinations(struct finder *finder, int cage, uint32_t required,
                              struct combinations *found) {
    *found = (struct combinations){.board = finder->board, .in_all = UINT32_MAX};
    if (!nfi_cage_group(finder->board, cage, &found->group))
        return false;
    uint32_t pool = 0;
    int sum = found->group.sum;
    for (int i = 0; i < found->group.count; i++)
        pool |= finder->board->candidates[found->group.cells[i]];
    FOR_BITS (digit, required)
        sum -= digit + 1;
    combine(found, required, pool & ~required, found->group.count - count_bits(required), sum);
    return finder_spend(finder, 1 + (unsigned)found->trials / 16) && found->trials <= MAX_TRIALS &&
           found->count;
}

static bool cage_changed(const struct finder *finder, int cage) {
    const struct house *house = cage_at(finder->index, cage);
    for (int i = 0; i < house->count; i++)
        if (finder->board->cell_changed[house->cells[i]] > finder->since)
            return true;
    return false;
}

static nf_house cage_name(int cage) {
    return (nf_house){NF_HOUSE_CAGE, cage};
}

static void show_cage(struct finder *finder, int cage, const struct sum_group *group) {
    nfi_step_base(finder->step, cage_name(cage));
    nfi_show_group(finder, group);
}

static void explain_combinations(struct finder *finder, int cage,
                                 const struct combinations *found) {
    show_cage(finder, cage, &found->group);
    if (found->count > MAX_LISTED) {
        SAY(finder, "cage.many-combinations",
            "In {cage}, the cells {cells} must add up to {sum}, which they can do in {count} "
            "combinations, of the digits {digits}.",
            named_house_slot(cage_name(cage)), step_cells_slot(finder),
            number_slot(found->group.sum), number_slot(found->count), digits_slot(found->in_some));
        return;
    }
    struct phrase_list ways = {.separator = ", ", .last_separator = " or "};
    for (int i = 0; i < found->count; i++)
        PHRASE(finder, &ways, "cage.combination", "{terms}",
               nfi_bits_slot(TERM_SLOT, found->listed[i]));
    SAY(finder, "cage.combinations",
        "In {cage}, the cells {cells} must add up to {sum}, which they can do only as "
        "{combinations}.",
        named_house_slot(cage_name(cage)), step_cells_slot(finder), number_slot(found->group.sum),
        phrases_slot(&ways));
}

static bool keep_only_combined(struct finder *finder, const struct combinations *found) {
    for (int i = 0; i < found->group.count; i++)
        nfi_eliminate(finder, found->group.cells[i], ~found->in_some);
    return has_eliminations(finder);
}

bool nfi_find_cage_remainder(struct finder *finder) {
    for (int cage = 0; cage < cage_count(finder->index); cage++) {
        struct sum_group group;
        if (!nfi_cage_group(finder->board, cage, &group) || !nfi_place_remainder(finder, &group))
            continue;
        if (finder->step->explain) {
            show_cage(finder, cage, &group);
            SAY(finder, "cage.last-cell", "In {cage}, only {cell} is empty, so it must be {digit}.",
                named_house_slot(cage_name(cage)), cell_slot(group.cells[0]),
                digit_slot(group.sum - 1));
            NUDGE(finder, "cage.last-cell.nudge", "Look for a cage with only one empty cell.");
        }
        if (report_step(finder))
            return true;
    }
    return false;
}

bool nfi_find_cage_combination(struct finder *finder) {
    for (int cage = 0; cage < cage_count(finder->index); cage++) {
        struct combinations found;
        if (!cage_changed(finder, cage) || !find_combinations(finder, cage, 0, &found) ||
            !keep_only_combined(finder, &found))
            continue;
        if (finder->step->explain) {
            explain_combinations(finder, cage, &found);
            nfi_say_eliminations(finder);
            NUDGE(finder, "cage.combinations.nudge",
                  "List the sets of digits that can fill {cage}.",
                  named_house_slot(cage_name(cage)));
        }
        if (report_step(finder))
            return true;
    }
    return false;
}

bool nfi_find_cage_pointing(struct finder *finder) {
    for (int cage = 0; cage < cage_count(finder->index); cage++) {
        struct combinations found;
        if (!cage_changed(finder, cage) || !find_combinations(finder, cage, 0, &found))
            continue;
        FOR_BITS (digit, found.in_all) {
            if (!nfi_clear_blockers(finder, found.group.cells, found.group.count, digit))
                continue;
            if (finder->step->explain) {
                explain_combinations(finder, cage, &found);
                for (int i = 0; i < found.group.count; i++)
                    nfi_show(finder, found.group.cells[i], bit_at(digit));
                SAY(finder, "cage.pointing",
                    "So the cage needs its {digit}, and that cannot go in a cell that would block "
                    "all its places there.",
                    digit_slot(digit));
                nfi_say_eliminations(finder);
                NUDGE(finder, "cage.pointing.nudge", "Look for a digit that {cage} must have.",
                      named_house_slot(cage_name(cage)));
            }
            if (report_step(finder))
                return true;
        }
    }
    return false;
}

/* The cage that has all of a digit's places in a house, or NO_CAGE. */
static int cage_holding(const struct board *board, int house, int digit) {
    uint32_t places = board->places[house][digit];
    int cage = board->index->cage_of[first_cell(board, house, places)];
    FOR_BITS (position, places)
        if (board->index->cage_of[board->index->cells[house][position]] != cage)
            return NO_CAGE;
    return cage;
}

/* All of a digit's places in a house are in one cage. So the cage's combination has the digit, and
 * the cage has it in that house. */
static bool use_claimed_digit(struct finder *finder, int house, int digit, int cage) {
    const struct house_index *index = finder->index;
    struct combinations found;
    if (!find_combinations(finder, cage, bit_at(digit), &found))
        return false;
    for (int i = 0; i < found.group.count; i++) {
        int cell = found.group.cells[i];
        uint32_t kept = found.in_some & ~bit_at(digit);
        for (int k = 0; k < index->position_count[cell]; k++)
            kept |= index->positions[cell][k].house == house ? bit_at(digit) : 0;
        nfi_eliminate(finder, cell, ~kept);
    }
    if (has_eliminations(finder) && finder->step->explain) {
        uint32_t places = finder->board->places[house][digit];
        SAY(finder, "cage.claiming",
            "In {house}, {digit} must go in {cells|or}, so their cage has it there.",
            house_slot(finder, house), digit_slot(digit),
            nfi_positions_slot(finder, house, places));
        show_base(finder, house);
        explain_combinations(finder, cage, &found);
        nfi_show_at(finder, house, places, bit_at(digit));
        nfi_say_eliminations(finder);
        NUDGE(finder, "cage.claiming.nudge",
              "Look in {house} for a digit whose possible cells all lie in one cage.",
              house_slot(finder, house));
    }
    return has_eliminations(finder) && report_step(finder);
}

bool nfi_find_cage_claiming(struct finder *finder) {
    for (int house = 0; house < finder->index->house_count; house++)
        FOR_BITS (digit, finder->board->missing[house]) {
            int cage = cage_holding(finder->board, house, digit);
            if (cage != NO_CAGE && use_claimed_digit(finder, house, digit, cage))
                return true;
        }
    return false;
}

bool nfi_find_cage_arrangement(struct finder *finder) {
    for (int cage = 0; cage < cage_count(finder->index); cage++) {
        struct sum_group group;
        if (!cage_changed(finder, cage) || !nfi_cage_group(finder->board, cage, &group) ||
            group.count > MAX_ARRANGED || !nfi_arrange(finder, &group))
            continue;
        if (finder->step->explain) {
            show_cage(finder, cage, &group);
            SAY(finder, "cage.arrangement",
                "In {cage}, the cells {cells} must add up to {sum}. Try each way to fill them: "
                "some of their possible digits are never used.",
                named_house_slot(cage_name(cage)), step_cells_slot(finder), number_slot(group.sum));
            nfi_say_eliminations(finder);
            NUDGE(finder, "cage.arrangement.nudge", "Work out which digit can go where in {cage}.",
                  named_house_slot(cage_name(cage)));
        }
        if (report_step(finder))
            return true;
    }
    return false;
}
