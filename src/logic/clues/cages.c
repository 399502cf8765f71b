/* Killer cages. A "combination" is a set of different digits that makes what is left of a cage's
 * sum. A digit that is in none cannot go in the cage, and one that is in all must. */
#include "logic/clues/clue_words.h"
#include "logic/clues/premise.h"
#include "logic/finders/finders.h"

enum {
    MOST_LISTED = 6,   /* the most combinations that a sentence spells out */
    MAX_TRIALS = 2048, /* more than a 9x9 can need; past it, a larger cage is left for later */
};

struct combinations {
    const struct board *board;
    const struct premise *cage;
    uint32_t in_some, in_all; /* the digits that some combination has, and that all do */
    int count, trials;
    uint32_t listed[MOST_LISTED];
};

/* Keeps a combination, unless some cell could hold none of its digits. */
static void record(struct combinations *found, uint32_t digits) {
    for (int i = 0; i < found->cage->count; i++)
        if (!(found->board->candidates[found->cage->cells[i]] & digits))
            return;
    found->in_some |= digits;
    found->in_all &= digits;
    if (found->count < MOST_LISTED)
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

/* Finds the cage's combinations that have the `required` digits. False if they are too many. A cage
 * with no sum counts only if it has just enough digits for its cells. */
static bool find_combinations(struct finder *finder, const struct premise *cage, uint32_t required,
                              struct combinations *found) {
    *found = (struct combinations){.board = finder->board, .cage = cage, .in_all = UINT32_MAX};
    uint32_t pool = 0;
    int sum = cage->equation.total;
    for (int i = 0; i < cage->count; i++)
        pool |= finder->board->candidates[cage->cells[i]];
    FOR_BITS (digit, required)
        sum -= digit + 1;
    if (cage->is_sum)
        combine(found, required, pool & ~required, cage->count - count_bits(required), sum);
    else if (count_bits(pool) == cage->count)
        record(found, pool);
    return finder_spend(finder, 1 + (unsigned)found->trials / 16) && found->trials <= MAX_TRIALS &&
           found->count;
}

static struct slot cage_slot(const struct premise *cage) {
    return named_house_slot((nf_house){cage->house->kind, cage->house->index});
}

static void say_combinations(struct finder *finder, const struct combinations *found) {
    struct phrase_list *ways = LIST_WITH_OR;
    if (!found->cage->is_sum) {
        SAY(finder, "cage.all-digits", "Its empty cells have only {digits} to share.",
            digits_slot(found->in_all));
    } else if (found->count > MOST_LISTED) {
        SAY(finder, "cage.many-combinations",
            "That can be done in {count} combinations, of the digits {digits}.",
            number_slot(found->count), digits_slot(found->in_some));
    } else {
        for (int i = 0; i < found->count; i++)
            PHRASE(finder, ways, "cage.combination", "{terms}",
                   nfi_bits_slot(TERM_SLOT, found->listed[i]));
        SAY(finder, "cage.combinations", "That can be done only as {combinations}.",
            phrases_slot(ways));
    }
}

static bool place_remainder(struct finder *finder, const struct premise *cage, void *user) {
    (void)user;
    if (!cage->is_sum || !nfi_place_remainder(finder, &cage->equation))
        return false;
    if (finder->step->explain) {
        nfi_say_premise(finder, cage);
        nfi_say_sum_result(finder, &cage->equation);
        NUDGE(finder, "cage.last-cell.nudge", "Look for a cage with only one empty cell.");
    }
    return report_step(finder);
}

bool nfi_find_cage_remainder(struct finder *finder) {
    return nfi_for_premises(finder, CAGE_PREMISE, 1, place_remainder, NULL);
}

/* A size of 1 asks for the plain cases: two empty cells, or a single combination. */
static bool keep_only_combined(struct finder *finder, const struct premise *cage, void *user) {
    (void)user;
    struct combinations found;
    if (!cage->changed || !find_combinations(finder, cage, 0, &found) ||
        (found.count == 1 || cage->count == 2) != finder->size)
        return false;
    for (int i = 0; i < cage->count; i++)
        nfi_eliminate(finder, cage->cells[i], ~found.in_some);
    if (has_eliminations(finder) && finder->step->explain) {
        nfi_say_premise(finder, cage);
        say_combinations(finder, &found);
        nfi_say_eliminations(finder);
        NUDGE(finder, "cage.combinations.nudge", "List the sets of digits that can fill {cage}.",
              cage_slot(cage));
    }
    return has_eliminations(finder) && report_step(finder);
}

bool nfi_find_cage_combination(struct finder *finder) {
    return nfi_for_premises(finder, CAGE_PREMISE, MAX_PREMISE_CELLS, keep_only_combined, NULL);
}

static struct grid_set places_in(const struct board *board, const struct premise *cage, int digit) {
    struct grid_set places = {{0}};
    for (int i = 0; i < cage->count; i++)
        if (board->candidates[cage->cells[i]] & bit_at(digit))
            set_add(&places, cage->cells[i]);
    return places;
}

static void explain_needed(struct finder *finder, const struct combinations *found, int digit,
                           struct grid_set places) {
    nfi_say_premise(finder, found->cage);
    say_combinations(finder, found);
    nfi_show_set(finder, places, bit_at(digit));
    if (has_eliminations(finder)) {
        SAY(finder, "cage.pointing",
            "So {cells|or} is {digit}, and a cell that would block that cannot be {digit}.",
            nfi_set_slot(places), digit_slot(digit));
        nfi_say_eliminations(finder);
    } else {
        SAY(finder, "cage.single", "So it needs {digit}, which fits only in {cell}.",
            digit_slot(digit), cell_slot(set_first(places)));
    }
    NUDGE(finder, "cage.pointing.nudge", "Look for a digit that {cage} must have.",
          cage_slot(found->cage));
}

/* A size of 1 asks for a needed digit that has one place, and otherwise for pointing. */
static bool use_needed_digits(struct finder *finder, const struct premise *cage, void *user) {
    (void)user;
    struct combinations found;
    if (!cage->changed || cage->count < 2 || !find_combinations(finder, cage, 0, &found))
        return false;
    FOR_BITS (digit, found.in_all) {
        struct grid_set places = places_in(finder->board, cage, digit);
        if (!finder->size)
            nfi_clear_blockers(finder, cage->cells, cage->count, digit);
        else if (set_count(places) == 1)
            step_place(finder->step, set_first(places), digit + 1);
        if (!step_has_result(finder->step))
            continue;
        if (finder->step->explain)
            explain_needed(finder, &found, digit, places);
        if (report_step(finder))
            return true;
    }
    return false;
}

bool nfi_find_needed_digit(struct finder *finder) {
    return nfi_for_premises(finder, CAGE_PREMISE, MAX_PREMISE_CELLS, use_needed_digits, NULL);
}

/* All of a digit's places in a house are in the cage. So the cage's combination has the digit, and
 * the cage has it in that house. */
static bool use_claimed_digit(struct finder *finder, const struct premise *cage, int house,
                              int digit) {
    struct combinations found;
    if (!find_combinations(finder, cage, bit_at(digit), &found))
        return false;
    for (int i = 0; i < cage->count; i++) {
        bool in_house = set_has(&finder->index->house_cells[house], cage->cells[i]);
        nfi_eliminate(finder, cage->cells[i], ~found.in_some | (in_house ? 0 : bit_at(digit)));
    }
    if (has_eliminations(finder) && finder->step->explain) {
        uint32_t places = finder->board->places[house][digit];
        show_base(finder, house);
        nfi_say_premise(finder, cage);
        SAY(finder, "cage.claiming",
            "In {house}, {digit} must go in {cells|or}, so the cage has it there.",
            house_slot(finder, house), digit_slot(digit),
            nfi_positions_slot(finder, house, places));
        say_combinations(finder, &found);
        nfi_show_at(finder, house, places, bit_at(digit));
        nfi_say_eliminations(finder);
        NUDGE(finder, "cage.claiming.nudge",
              "Look in {house} for a digit whose possible cells all lie in one cage.",
              house_slot(finder, house));
    }
    return has_eliminations(finder) && report_step(finder);
}

static bool use_claimed_digits(struct finder *finder, const struct premise *cage, void *user) {
    (void)user;
    const struct house_index *index = finder->index;
    uint32_t in_cage[MAX_FULL_HOUSES] = {0};
    for (int i = 0; i < cage->count; i++)
        for (int k = 0; k < index->position_count[cage->cells[i]]; k++) {
            struct house_position at = index->positions[cage->cells[i]][k];
            in_cage[at.house] |= bit_at(at.position);
        }
    for (int house = 0; house < index->house_count && cage->is_sum; house++)
        FOR_BITS (digit, several_bits(in_cage[house]) ? finder->board->missing[house] : 0) {
            uint32_t places = finder->board->places[house][digit];
            if (places && !(places & ~in_cage[house]) &&
                use_claimed_digit(finder, cage, house, digit))
                return true;
        }
    return false;
}

bool nfi_find_cage_claiming(struct finder *finder) {
    return nfi_for_premises(finder, CAGE_PREMISE, MAX_PREMISE_CELLS, use_claimed_digits, NULL);
}
