#include "logic/clues/ways.h"

#include <string.h>

#include "logic/clues/clue_words.h"
#include "puzzle/rules/rule.h"

enum {
    MOST_TRIALS = 200,    /* in the search for one way */
    TRIALS_PER_WAY = 4,   /* that a list may take, beyond those */
    TRIALS_PER_UNIT = 16, /* of the budget */
    SHORT_CAGE = 4,       /* in empty cells */

    /* What one step spells out at most. */
    MOST_COMBINATIONS_LISTED = 6,
    MOST_CASES = 3,
};

struct way_search {
    struct ways *ways;
    int ways_left, trials_left;
    bool wants_one;
    uint32_t masks[NF_MAX_CELLS]; /* Only the entries of the ways' cells are used. */
    bool is_open[NF_MAX_CELLS];   /* whether a cell is one of those */
};

int nfi_position_in_ways(const struct ways *ways, int cell) {
    for (int i = 0; i < ways->cell_count; i++)
        if (ways->cells[i] == cell)
            return i;
    return -1;
}

static void clear_ways(struct ways *ways) {
    ways->complete = false;
    ways->count = 0;
    ways->all = NO_WAYS;
    memset(ways->used, 0, sizeof ways->used);
    for (int i = 0; i < ways->cell_count; i++)
        memset(ways->with[i], 0, (size_t)ways->finder->index->size * sizeof ways->with[i][0]);
}

bool nfi_start_ways(struct ways *ways, struct finder *finder, const struct premise *premise,
                    const struct premise *other) {
    ways->finder = finder;
    ways->premises[0] = premise;
    ways->premises[1] = other;
    ways->cell_count = premise->count;
    memcpy(ways->cells, premise->cells, sizeof ways->cells);
    for (int i = 0; other && i < other->count; i++) {
        if (nfi_position_in_ways(ways, other->cells[i]) >= 0)
            continue;
        if (ways->cell_count == MAX_PREMISE_CELLS)
            return false;
        ways->cells[ways->cell_count++] = other->cells[i];
    }
    for (int i = 0; i < ways->cell_count; i++) {
        ways->peers[i] = 0;
        for (int k = 0; k < ways->cell_count; k++)
            ways->peers[i] |=
                (uint32_t)are_peers(&finder->index->graph, ways->cells[i], ways->cells[k]) << k;
    }
    clear_ways(ways);
    return true;
}

/* ---- Searching ------------------------------------------------------------------------------ */

static bool narrow_constraint(struct way_search *search, const struct constraint *constraint) {
    const struct board *board = search->ways->finder->board;
    uint32_t masks[NF_MAX_CELLS], needed = 0;
    for (int i = 0; i < constraint->count; i++) {
        int cell = constraint->cells[i];
        masks[i] = search->is_open[cell] ? search->masks[cell]
                                         : board->candidates[cell] | value_bit(board->values[cell]);
        if (!masks[i])
            return false;
    }
    if (!constraint->kind->narrow(constraint, masks, &needed))
        return false;
    for (int i = 0; i < constraint->count; i++) {
        if (!masks[i])
            return false;
        if (search->is_open[constraint->cells[i]])
            search->masks[constraint->cells[i]] &= masks[i];
    }
    return true;
}

static bool has_no_empty_mask(const struct way_search *search) {
    bool full = true;
    for (int i = 0; i < search->ways->cell_count; i++)
        full &= search->masks[search->ways->cells[i]] != 0;
    return full;
}

/* Bounds are the quickest test of a short sum. A long cage needs its combinations too. */
static bool narrow_premise(struct way_search *search, const struct premise *premise) {
    if (premise->is_sum && (premise->kind != CAGE_PREMISE || premise->count <= SHORT_CAGE))
        return nfi_bound_equation(&premise->equation, search->masks);
    return !premise->constraint || narrow_constraint(search, premise->constraint);
}

static void add_way(struct way_search *search) {
    struct ways *ways = search->ways;
    search->ways_left--;
    if (ways->count == MAX_WAYS)
        return;
    int word = ways->count / 64;
    uint64_t bit = UINT64_C(1) << ways->count++ % 64;
    ways->all.words[word] |= bit;
    for (int i = 0; i < ways->cell_count; i++) {
        int digit = lowest_bit(search->masks[ways->cells[i]]);
        ways->with[i][digit].words[word] |= bit;
        ways->used[i] |= bit_at(digit);
    }
}

/* Fills the `unfilled` cells in each way, and returns false if it ran out of ways or trials. */
static bool fill(struct way_search *search, uint32_t unfilled) {
    const struct ways *ways = search->ways;
    if (--search->trials_left < 0)
        return false;
    if (!has_no_empty_mask(search))
        return true;
    for (int i = 0; i < 2 && ways->premises[i]; i++)
        if (!narrow_premise(search, ways->premises[i]) || !has_no_empty_mask(search))
            return true;
    if (!unfilled) {
        add_way(search);
        return search->ways_left > 0;
    }

    uint32_t saved[MAX_PREMISE_CELLS];
    int next = lowest_bit(unfilled), fewest = NF_MAX_SIZE + 1;
    for (int i = 0; i < ways->cell_count; i++)
        saved[i] = search->masks[ways->cells[i]];
    FOR_BITS (i, unfilled)
        if (count_bits(saved[i]) < fewest) {
            fewest = count_bits(saved[i]);
            next = i;
        }
    /* Every cell that is down to one digit is filled in the same trial. */
    uint32_t filled = bit_at(next);
    FOR_BITS (i, unfilled)
        filled |= (uint32_t)!several_bits(saved[i]) << i;
    /* When one way is wanted, one with new digits saves the searches for those. */
    uint32_t preferred = search->wants_one ? ~ways->used[next] : 0;
    for (uint32_t left = saved[next]; left;) {
        int digit = lowest_bit(left & preferred ? left & preferred : left);
        left &= ~bit_at(digit);
        for (int i = 0; i < ways->cell_count; i++)
            search->masks[ways->cells[i]] = i == next ? bit_at(digit) : saved[i];
        FOR_BITS (i, filled)
            FOR_BITS (peer, ways->peers[i] & unfilled)
                search->masks[ways->cells[peer]] &= ~(i == next ? bit_at(digit) : saved[i]);
        if (!fill(search, unfilled & ~filled))
            return false;
    }
    return true;
}

/* Adds up to `most` ways that allow a digit in a cell, or any ways if the cell is negative. Returns
 * whether it reached the end of the search first. */
static bool search_ways(struct ways *ways, int most, int cell, int digit) {
    const struct house_index *index = ways->finder->index;
    struct way_search search;
    int trials = MOST_TRIALS + TRIALS_PER_WAY * most;
    search.ways = ways;
    search.ways_left = most;
    search.wants_one = most == 1;
    search.trials_left = trials;
    memset(search.is_open, 0, (size_t)index->cell_count);
    for (int i = 0; i < ways->cell_count; i++) {
        int open = ways->cells[i];
        search.is_open[open] = true;
        search.masks[open] = ways->finder->board->candidates[open];
        if (open == cell)
            search.masks[open] &= bit_at(digit);
        else if (cell >= 0 && are_peers(&index->graph, cell, open))
            search.masks[open] &= ~bit_at(digit);
    }
    bool ended = fill(&search, all_values(ways->cell_count));
    unsigned work = 1 + (unsigned)(trials - search.trials_left) / TRIALS_PER_UNIT;
    return finder_spend(ways->finder, work) && ended;
}

bool nfi_list_ways(struct ways *ways, int most) {
    assert(most <= MAX_WAYS);
    if (ways->count)
        clear_ways(ways);
    ways->complete = search_ways(ways, most + 1, -1, 0) && ways->count;
    if (!ways->complete)
        clear_ways(ways);
    return ways->complete;
}

/* ---- Eliminating ---------------------------------------------------------------------------- */

struct way_set nfi_ways_against(const struct ways *ways, int cell, int digit) {
    struct way_set against = NO_WAYS;
    for (int i = 0; i < ways->cell_count; i++) {
        if (ways->cells[i] == cell)
            return ways_without(ways->all, ways->with[i][digit]);
        if (are_peers(&ways->finder->index->graph, cell, ways->cells[i]))
            against = ways_or(against, ways->with[i][digit]);
    }
    return against;
}

bool nfi_is_ruled_out(struct ways *ways, struct way_set excluded, int cell, int digit) {
    struct way_set against = ways_or(excluded, nfi_ways_against(ways, cell, digit));
    return !any_way(ways_without(ways->all, against)) &&
           (ways->complete || search_ways(ways, 1, cell, digit));
}

bool nfi_eliminate_inside(struct ways *ways, struct way_set excluded) {
    for (int i = 0; i < ways->cell_count; i++)
        FOR_BITS (digit, ways->finder->board->candidates[ways->cells[i]])
            if (!any_way(ways_without(ways->with[i][digit], excluded)) &&
                nfi_is_ruled_out(ways, excluded, ways->cells[i], digit))
                nfi_eliminate(ways->finder, ways->cells[i], bit_at(digit));
    return has_eliminations(ways->finder);
}

struct grid_set nfi_eliminate_outside(struct ways *ways, struct way_set excluded, int digit) {
    struct finder *finder = ways->finder;
    const struct constraint_graph *graph = &finder->index->graph;
    struct way_set left = ways_without(ways->all, excluded), lacking = left;
    struct grid_set places = {{0}}, seeing = {{0}};
    for (int i = 0; i < ways->cell_count; i++)
        lacking = ways_without(lacking, ways->with[i][digit]);
    if (any_way(lacking))
        return places;

    for (int i = 0; i < ways->cell_count; i++)
        if (ways->complete ? any_way(ways_and(left, ways->with[i][digit]))
                           : finder->board->candidates[ways->cells[i]] & bit_at(digit)) {
            set_add(&places, ways->cells[i]);
            seeing = set_or(seeing, peers_of(graph, ways->cells[i]));
        }
    seeing = set_and(seeing, nfi_grid_sets(finder)->digits[digit]);
    FOR_SET (cell, seeing) {
        if (nfi_position_in_ways(ways, cell) >= 0 || !nfi_is_ruled_out(ways, excluded, cell, digit))
            continue;
        places = set_and(places, peers_of(graph, cell));
        FOR_SET (place, places)
            seeing = set_and(seeing, peers_of(graph, place));
        if (!set_is_empty(places))
            nfi_eliminate_set(finder, seeing, bit_at(digit));
        break;
    }
    return places;
}

/* ---- Words ---------------------------------------------------------------------------------- */

static int digit_in_way(const struct ways *ways, int way, int position) {
    int digit = 0;
    while (!has_way(&ways->with[position][digit], way))
        digit++;
    return digit;
}

static bool are_few(const struct ways *ways, struct way_set some) {
    return count_ways(some) * ways->cell_count <= MOST_DIGITS_LISTED;
}

/* Whether the only demand is that the cells add up to a number. */
static bool is_plain_sum(const struct ways *ways) {
    const struct premise *premise = ways->premises[0];
    bool is_plain = premise->is_sum && !ways->premises[1];
    for (int i = 0; is_plain && i < premise->equation.count; i++)
        is_plain = premise->equation.weights[i] == 1;
    return is_plain;
}

/* Adds a phrase such as "1-5-3" for each of some ways, and returns the list as a slot. */
static struct slot ways_slot(const struct ways *ways, struct way_set some,
                             struct phrase_list *list) {
    for (int way = 0; way < ways->count; way++) {
        struct phrase_list digits = {.separator = "-"};
        if (!has_way(&some, way))
            continue;
        for (int i = 0; i < ways->cell_count; i++)
            PHRASE(ways->finder, &digits, "clue.digit", "{digit}",
                   digit_slot(digit_in_way(ways, way, i)));
        PHRASE(ways->finder, list, "ways.way", "{digits}", phrases_slot(&digits));
    }
    return phrases_slot(list);
}

static struct slot cells_slot(const struct ways *ways) {
    return nfi_cells_slot(ways->cells, (size_t)ways->cell_count);
}

/* If the cells all see each other and have few combinations, lists those. It does not if one of
 * them has a digit that is to be shown `unused`. */
static bool list_combinations(const struct ways *ways, struct way_set left, uint32_t unused) {
    struct finder *finder = ways->finder;
    uint32_t sets[MOST_COMBINATIONS_LISTED];
    int count = 0;
    for (int i = 0; i < ways->cell_count; i++)
        if (count_bits(ways->peers[i]) < ways->cell_count - 1)
            return false;
    for (int way = 0; way < ways->count; way++) {
        uint32_t digits = 0;
        int known = 0;
        if (!has_way(&left, way))
            continue;
        for (int i = 0; i < ways->cell_count; i++)
            digits |= bit_at(digit_in_way(ways, way, i));
        while (known < count && sets[known] != digits)
            known++;
        if (known == MOST_COMBINATIONS_LISTED || digits & unused)
            return false;
        sets[known] = digits;
        count += known == count;
    }
    struct phrase_list *list = LIST_WITH_OR;
    for (int i = 0; i < count; i++) {
        /* Plus signs would mislead where the digits are not added up. */
        struct phrase_list digits = {.separator = is_plain_sum(ways) ? "+" : "-"};
        FOR_BITS (digit, sets[i])
            PHRASE(finder, &digits, "clue.digit", "{digit}", digit_slot(digit));
        PHRASE(finder, list, "ways.way", "{digits}", phrases_slot(&digits));
    }
    SAY(finder, "ways.combinations", "So {cells}, in some order, can only be {combinations}.",
        cells_slot(ways), phrases_slot(list));
    return true;
}

static bool say_ways(struct ways *ways, struct way_set excluded, uint32_t unused) {
    if (ways->cell_count < 2 || (!ways->complete && !nfi_list_ways(ways, MAX_WAYS)))
        return false;
    struct way_set left = ways_without(ways->all, excluded);
    if (!are_few(ways, left))
        return list_combinations(ways, left, unused);
    SAY(ways->finder, "ways.list", "So {cells}, in that order, can only be {ways}.",
        cells_slot(ways), ways_slot(ways, left, LIST_WITH_OR));
    return true;
}

/* Lists in `alone` the ways in which one of the premises, by itself, allows a candidate of its own.
 * Returns false if neither has just a few. */
static bool list_cases(const struct ways *ways, nf_candidate candidate, struct ways *alone) {
    for (int i = 0; i < 2 && ways->premises[i]; i++)
        if (nfi_start_ways(alone, ways->finder, ways->premises[i], NULL) &&
            nfi_position_in_ways(alone, candidate.cell) >= 0 &&
            search_ways(alone, MOST_DIGITS_LISTED, candidate.cell, candidate.value - 1) &&
            alone->count && are_few(alone, alone->all))
            return true;
    return false;
}

/* For a few candidates, spells out the ways that have each, all of which fail. */
static bool say_cases(const struct ways *ways) {
    struct finder *finder = ways->finder;
    const struct step *step = finder->step;
    struct ways alone;
    bool can = step->elimination_count <= MOST_CASES;
    for (size_t i = 0; i < step->elimination_count && can; i++)
        can = list_cases(ways, step->eliminations[i], &alone);
    for (size_t i = 0; i < step->elimination_count && can; i++) {
        nf_candidate candidate = step->eliminations[i];
        list_cases(ways, candidate, &alone);
        SAY(finder, "ways.case", "If {cell} were {digit}, then {cells} would have to be {ways}.",
            cell_slot(candidate.cell), digit_slot(candidate.value - 1), cells_slot(&alone),
            ways_slot(&alone, alone.all, LIST_WITH_OR));
    }
    if (can && ways->premises[1])
        SAY(finder, "ways.case.pair", "The other cells could not then be filled.");
    else if (can)
        SAY(finder, "ways.case.conflict", "That would not leave what is needed.");
    return can;
}

/* For a few candidates of a plain sum, says what each would leave for the other cells. */
static bool say_remainders(const struct ways *ways) {
    struct finder *finder = ways->finder;
    const struct step *step = finder->step;
    const struct equation *sum = &ways->premises[0]->equation;
    struct phrase_list *list = LIST_WITH_OR;
    bool is_plain = is_plain_sum(ways) && step->elimination_count <= MOST_COMBINATIONS_LISTED;
    for (size_t i = 0; i < step->elimination_count && is_plain; i++)
        is_plain = step->eliminations[i].value < sum->total;
    if (!is_plain)
        return false;
    for (size_t i = 0; i < step->elimination_count; i++)
        PHRASE(finder, list, "ways.remainder", "{digit} in {cell} (leaving {number})",
               digit_slot(step->eliminations[i].value - 1), cell_slot(step->eliminations[i].cell),
               number_slot(sum->total - step->eliminations[i].value));
    SAY(finder, "ways.remainders", "The other cells could not make the rest after {cases}.",
        phrases_slot(list));
    return true;
}

void nfi_say_inside(struct ways *ways, struct way_set excluded) {
    struct finder *finder = ways->finder;
    uint32_t unused = 0;
    for (size_t i = 0; i < finder->step->elimination_count; i++)
        unused |= value_bit(finder->step->eliminations[i].value);
    if (!say_ways(ways, excluded, unused) && !say_cases(ways) && !say_remainders(ways))
        SAY(finder, "ways.unused",
            "Try each of the following digits in its cell: {cells} cannot then be completed.",
            cells_slot(ways));
    nfi_say_eliminations(finder);
}

void nfi_say_outside(struct ways *ways, struct way_set excluded, struct grid_set places) {
    struct finder *finder = ways->finder;
    int digit = finder->step->eliminations[0].value - 1;
    say_ways(ways, excluded, 0);
    nfi_show_set(finder, places, bit_at(digit));
    SAY(finder, "ways.needed",
        "In every case {cells|or} is {digit}, so a cell that would block that cannot be {digit}.",
        nfi_set_slot(places), digit_slot(digit));
    nfi_say_eliminations(finder);
}
