/* What a single clue rules out. A sum is reasoned about by its bounds. For anything else, the
 * clue's own `narrow` finds the result, and also the reason: it is run again with ever fewer facts
 * about the cells, until none can be spared. So every kind of clue is explained, and in small
 * steps. */
#include <string.h>

#include "logic/clues/clue_words.h"
#include "logic/clues/premise.h"
#include "puzzle/constraints/pairs.h"

/* The most cells that a step narrows, as each takes a phrase. One with no facts may do more. */
enum { MOST_RESULTS = 4, MOST_PLAIN_RESULTS = NF_MAX_SIZE };

/* What is assumed of each cell of a clue, and what follows. */
struct narrowing {
    const struct board *board;
    const struct constraint *clue;
    uint32_t anything;
    uint32_t facts[NF_MAX_CELLS], results[NF_MAX_CELLS];
};

static bool narrow(struct narrowing *at) {
    uint32_t needed = 0;
    memcpy(at->results, at->facts, (size_t)at->clue->count * sizeof *at->facts);
    return at->clue->kind->narrow(at->clue, at->results, &needed);
}

static uint32_t lost_at(const struct narrowing *at, int i) {
    return at->board->candidates[at->clue->cells[i]] & ~at->results[i];
}

static bool has_facts(const struct narrowing *at) {
    for (int i = 0; i < at->clue->count; i++)
        if (at->facts[i] != at->anything)
            return true;
    return false;
}

/* The first of the cells that loses a candidate, or -1. */
static int first_loser(struct narrowing *at) {
    if (narrow(at))
        for (int i = 0; i < at->clue->count; i++)
            if (lost_at(at, i))
                return i;
    return -1;
}

/* Forgets the facts about whole cells, the farthest first, as long as the target still loses. */
static void forget_cells(struct narrowing *at, int target) {
    for (int low = 0, high = at->clue->count - 1; low <= high;) {
        int i = target - low > high - target ? low++ : high--;
        uint32_t fact = at->facts[i];
        at->facts[i] = at->anything;
        if (fact != at->anything && (!narrow(at) || !lost_at(at, target)))
            at->facts[i] = fact;
    }
    narrow(at);
}

/* Adds digits to the fact about a cell, if every result still stands. */
static void weaken(struct narrowing *at, int i, uint32_t digits) {
    struct narrowing weaker = *at;
    weaker.facts[i] |= digits & at->anything;
    bool stands = narrow(&weaker);
    for (int k = 0; k < at->clue->count && stands; k++)
        stands = !lost_at(at, k) || weaker.results[k] == at->results[k];
    if (stands)
        at->facts[i] = weaker.facts[i];
}

/* Weakens the facts about empty cells. Where values rise, only a cell's bounds matter. */
static void forget_digits(struct narrowing *at) {
    for (int i = 0; i < at->clue->count; i++) {
        uint32_t fact = at->facts[i];
        if (at->board->values[at->clue->cells[i]] || fact == at->anything)
            continue;
        if (at->clue->kind->wording == AS_RISE) {
            weaken(at, i, ~all_values(lowest_bit(fact)));
            weaken(at, i, all_values(highest_bit(fact)));
        } else {
            FOR_BITS (digit, at->anything & ~fact)
                weaken(at, i, bit_at(digit));
        }
    }
}

/* Says which digits some cells may hold, in the fewest words. */
static void describe(const struct finder *finder, struct phrase_list *list, struct slot cells,
                     uint32_t digits, bool as_bounds) {
    uint32_t others = all_values(finder->index->size) & ~digits;
    int low = lowest_bit(digits), high = highest_bit(digits), count = count_bits(digits);
    bool is_range = count > 2 && count == high - low + 1 && (as_bounds || several_bits(others));
    if (count == 1 && cells.count == 1)
        PHRASE(finder, list, "fact.is", "{cell} is {digit}", cell_slot(cells.items[0]),
               digit_slot(low));
    else if (is_range && low == 0)
        PHRASE(finder, list, "fact.at-most", "{cells} can be at most {digit}", cells,
               digit_slot(high));
    else if (is_range && high == finder->index->size - 1)
        PHRASE(finder, list, "fact.at-least", "{cells} must be at least {digit}", cells,
               digit_slot(low));
    else if (is_range)
        PHRASE(finder, list, "fact.range", "{cells} must be from {low} to {high}", cells,
               digit_slot(low), digit_slot(high));
    else if (count_bits(others) < count - 1)
        PHRASE(finder, list, "fact.not", "{cells} cannot be {digits|or}", cells,
               digits_slot(others));
    else
        PHRASE(finder, list, "fact.among", "{cells} must be {digits|or}", cells,
               digits_slot(digits));
}

/* Describes each cell whose mask says something. Those with the same mask are named together. */
static void describe_all(const struct finder *finder, const struct narrowing *at,
                         struct phrase_list *list, uint32_t *masks) {
    for (int first = 0; first < at->clue->count; first++) {
        struct grid_set cells = {{0}};
        uint32_t digits = masks[first];
        for (int i = first; i < at->clue->count && digits != at->anything; i++)
            if (masks[i] == digits) {
                set_add(&cells, at->clue->cells[i]);
                masks[i] = at->anything;
            }
        if (digits != at->anything)
            describe(finder, list, nfi_set_slot(cells), digits, at->clue->kind->wording == AS_RISE);
    }
}

static void say_room_to_rise(struct finder *finder, const struct narrowing *at, int i) {
    int cell = at->clue->cells[i], above = at->clue->count - 1 - i;
    bool is_too_high = lost_at(at, i) >> highest_bit(at->results[i]);
    if (is_too_high && above == 1)
        SAY(finder, "rise.one-above", "It has one cell above {cell}.", cell_slot(cell));
    else if (is_too_high)
        SAY(finder, "rise.above", "It has {count} cells above {cell}.", count_slot(above),
            cell_slot(cell));
    else if (i == 1)
        SAY(finder, "rise.one-below", "It has one cell below {cell}.", cell_slot(cell));
    else
        SAY(finder, "rise.below", "It has {count} cells below {cell}.", count_slot(i),
            cell_slot(cell));
}

/* Gives the results of a clue that needs no facts. */
static void say_by_itself(struct finder *finder, const struct narrowing *at, int target,
                          struct phrase_list *results) {
    if (at->clue->kind->wording == AS_RISE) {
        say_room_to_rise(finder, at, target);
        SAY(finder, "rise.result", "Counting cells like that, {results}.", phrases_slot(results));
    } else if (at->clue->kind->partners) {
        nfi_release_wording(&results->items);
        SAY(finder, "pair.no-partner", "No digit can be the partner of {digits|or}.",
            digits_slot(at->anything & ~at->results[target]));
    } else {
        SAY(finder, "narrowing.always", "Whatever the other cells hold, {results}.",
            phrases_slot(results));
    }
}

static void explain(struct finder *finder, struct narrowing *at, int target,
                    const bool *is_result) {
    const struct constraint *clue = at->clue;
    struct phrase_list *facts = LIST_OF_CLAUSES, *results = LIST_OF_CLAUSES;
    forget_digits(at);
    nfi_say_clue(finder, clue);
    uint32_t given[NF_MAX_CELLS], found[NF_MAX_CELLS];
    for (int i = 0; i < clue->count; i++) {
        given[i] = at->facts[i];
        found[i] = is_result[i] ? at->results[i] : at->anything;
        if (given[i] != at->anything || is_result[i])
            nfi_show(finder, clue->cells[i], given[i] == at->anything ? 0 : given[i]);
    }
    describe_all(finder, at, facts, given);
    describe_all(finder, at, results, found);
    if (has_facts(at))
        SAY(finder, "narrowing", "As {facts}, it follows that {results}.", phrases_slot(facts),
            phrases_slot(results));
    else
        say_by_itself(finder, at, target, results);

    nf_candidate placed = finder->step->placement;
    if (has_eliminations(finder))
        nfi_say_eliminations(finder);
    else if (several_bits(at->results[target]))
        SAY(finder, "narrowing.single", "That leaves only {digit} for {cell}.",
            digit_slot(placed.value - 1), cell_slot(placed.cell));
    NUDGE(finder, "clue.nudge", "See which digits {clue} allows.", nfi_clue_slot(finder, clue));
}

static bool has_lost_candidates(const struct step *step, int cell) {
    for (size_t i = 0; i < step->elimination_count; i++)
        if (step->eliminations[i].cell == cell)
            return true;
    return false;
}

/* Places the target's digit if it has one left, and otherwise eliminates. */
static void take_results(struct finder *finder, const struct narrowing *at, int target,
                         bool *is_result) {
    const uint16_t *cells = at->clue->cells;
    uint32_t left = finder->board->candidates[cells[target]] & at->results[target];
    memset(is_result, 0, (size_t)at->clue->count);
    if (count_bits(left) == 1 && has_facts(at)) {
        is_result[target] = true;
        step_place(finder->step, cells[target], lowest_bit(left) + 1);
        return;
    }
    int most = has_facts(at) ? MOST_RESULTS : MOST_PLAIN_RESULTS;
    for (int i = target, count = 0; i < at->clue->count && count < most; i++) {
        is_result[i] =
            lost_at(at, i) && at->results[i] && !has_lost_candidates(finder->step, cells[i]);
        count += is_result[i];
        nfi_eliminate(finder, cells[i], is_result[i] ? ~at->results[i] : 0);
    }
}

/* A plain step needs no pencil marks: its facts are the filled cells. */
static bool use_clue(struct finder *finder, const struct constraint *clue, bool plain) {
    const struct board *board = finder->board;
    struct narrowing at;
    bool changed = false, is_result[NF_MAX_CELLS];
    at.board = board;
    at.clue = clue;
    at.anything = all_values(clue->size);
    for (int i = 0; i < clue->count; i++) {
        int cell = clue->cells[i], value = board->values[cell];
        at.facts[i] = value ? value_bit(value) : plain ? at.anything : board->candidates[cell];
        changed |= board->cell_changed[cell] > finder->since;
        if (!at.facts[i])
            return false;
    }
    int target = changed ? first_loser(&at) : -1;
    if (target < 0 || !finder_spend(finder, (unsigned)clue->count))
        return false;
    forget_cells(&at, target);
    take_results(finder, &at, target, is_result);
    if (!step_has_result(finder->step))
        return false;
    if (finder->step->explain)
        explain(finder, &at, target, is_result);
    return report_step(finder);
}

static bool use_sum(struct finder *finder, const struct premise *premise, void *user) {
    (void)user;
    if (!premise->is_sum || !premise->changed ||
        !(finder->size ? nfi_place_remainder(finder, &premise->equation)
                       : nfi_eliminate_by_bounds(finder, &premise->equation)))
        return false;
    if (finder->step->explain) {
        nfi_say_premise(finder, premise);
        nfi_nudge_premise(finder, premise);
        nfi_say_sum_result(finder, &premise->equation);
    }
    return report_step(finder);
}

/* A size of 1 asks for plain steps. Cages are left to their own techniques, and what bounds miss of
 * a short sum is left to the list of its ways. */
bool nfi_find_clue_elimination(struct finder *finder) {
    const struct constraint_graph *graph = &finder->index->graph;
    if (nfi_for_premises(finder, CLUE_PREMISE, MAX_PREMISE_CELLS, use_sum, NULL))
        return true;
    for (int i = 0; i < graph->constraint_count && !was_cut_short(finder); i++) {
        const struct constraint *clue = &graph->constraints[i];
        bool is_short_sum = nfi_count_equations(clue) && clue->count > 2 &&
                            clue->count <= MAX_PREMISE_CELLS && clue->kind != &nfi_equal_pairs;
        if (clue->rule != &nfi_killer && !is_short_sum && use_clue(finder, clue, finder->size))
            return true;
    }
    return false;
}
