/* A chain's links as sentences, a line for each chain:
 *
 *     If r1c1 is 3, then r1c5 is not 3, so r2c5 is 3 (the last place for it in box 2). Then ...
 */
#include "logic/words.h"

/* Statements that are written as one clause: one that is true, or several that are false for the
 * same reason and share a cell or a digit. */
struct chain_clause {
    const nf_link *first, *end;
    struct cell_set cells;
    uint32_t digits;
};

static void end_line(struct finder *finder) {
    nfi_put_char(&finder->step->text.text, '\n');
}

static bool same_candidate(nf_candidate a, nf_candidate b) {
    return a.cell == b.cell && a.value == b.value;
}

static bool says(const struct chain_clause *clause, nf_candidate candidate, bool on) {
    return on == clause->first->to_on && has_cell(clause->cells, candidate.cell) &&
           (clause->digits & value_bit(candidate.value));
}

static bool belongs(const struct chain_clause *clause, const nf_link *link) {
    const nf_link *first = clause->first;
    if (link->to_on != first->to_on)
        return false;
    bool same_reason =
        link->via == first->via && (link->via || same_candidate(link->from, first->from));
    bool same_digit = clause->digits == value_bit(link->to.value);
    bool same_cell = !several_cells(clause->cells) && link->to.cell == first->to.cell;
    return says(clause, link->to, link->to_on) ||
           (!link->to_on && same_reason && (same_digit || same_cell));
}

/* Starts with one link, and takes in those before `end` that belong with it. */
static struct chain_clause read_clause(const nf_link *first, const nf_link *end) {
    struct chain_clause clause = {.first = first, .end = first};
    do {
        clause.cells = cells_in_either(clause.cells, only_cell(clause.end->to.cell));
        clause.digits |= value_bit(clause.end->to.value);
    } while (++clause.end < end && belongs(&clause, clause.end));
    return clause;
}

static bool follows_from(const struct chain_clause *clause, const struct chain_clause *previous) {
    for (const nf_link *link = clause->first; link < clause->end; link++)
        if (says(previous, link->from, link->from_on))
            return true;
    return false;
}

static void add_statement(struct finder *finder, struct phrase_list *list,
                          const struct chain_clause *clause, bool cell_just_named) {
    struct slot cells = nfi_cell_set_slot(clause->cells), digits = digits_slot(clause->digits);
    if (cell_just_named && clause->first->to_on)
        PHRASE(finder, list, "chain.it-is", "it is {digits}", digits);
    else if (cell_just_named)
        PHRASE(finder, list, "chain.it-is-not", "it is not {digits|or}", digits);
    else if (clause->first->to_on)
        PHRASE(finder, list, "chain.is", "{cells} is {digits}", cells, digits);
    else if (several_cells(clause->cells))
        PHRASE(finder, list, "chain.are-not", "{cells} are not {digits}", cells, digits);
    else
        PHRASE(finder, list, "chain.is-not", "{cells} is not {digits|or}", cells, digits);
}

/* Adds a clause, and why it holds unless that is plain because it `follows` from the one before. */
static void add_clause(struct finder *finder, struct phrase_list *list,
                       const struct chain_clause *clause, bool cell_just_named, bool follows) {
    const nf_link *link = clause->first;
    bool is_last_place = link->to_on && link->house.kind;
    if (follows && !link->via && !is_last_place) {
        add_statement(finder, list, clause, cell_just_named);
        return;
    }
    struct phrase_list statement = {.separator = ""};
    add_statement(finder, &statement, clause, cell_just_named);
    if (link->via)
        PHRASE(finder, list, "chain.by", "{statement} (by {technique})", phrases_slot(&statement),
               nfi_technique_slot(link->via));
    else if (is_last_place)
        PHRASE(finder, list, "chain.last-place", "{statement} (the last place for it in {house})",
               phrases_slot(&statement), named_house_slot(link->house));
    else if (link->to_on)
        PHRASE(finder, list, "chain.last-digit", "{statement} (the last digit left there)",
               phrases_slot(&statement));
    else
        PHRASE(finder, list, "chain.as", "{statement} (as {cell} is {digit})",
               phrases_slot(&statement), cell_slot(link->from.cell),
               digit_slot(link->from.value - 1));
}

/* Adds the clause after `*previous` to `results`, and then each that follows from a false one, as
 * those share its sentence. Leaves *previous as the last, and returns whether the first follows. */
static bool add_results(struct finder *finder, struct phrase_list *results,
                        struct chain_clause *previous, const nf_link *end,
                        bool continues_sentence) {
    struct chain_clause clause = read_clause(previous->end, end);
    bool first_follows = follows_from(&clause, previous), follows = first_follows;
    do {
        bool same_cell = !several_cells(cells_in_either(clause.cells, previous->cells));
        add_clause(finder, results, &clause, same_cell && continues_sentence, follows);
        *previous = clause;
        if (previous->end == end || previous->first->to_on)
            break;
        clause = read_clause(previous->end, end);
        follows = follows_from(&clause, previous);
        continues_sentence = true;
    } while (follows);
    return first_follows;
}

/* Says the chain whose links run from `start` up to `end`, as one line. */
static void say_chain(struct finder *finder, const nf_link *start, const nf_link *end) {
    struct chain_clause previous = read_clause(start, start + 1);
    struct phrase_list assumption = {.separator = ""};
    add_statement(finder, &assumption, &previous, false);
    if (previous.end == end)
        SAY(finder, "chain.at-once", "If {assumption}, that is the result already.",
            phrases_slot(&assumption));
    while (previous.end < end) {
        struct phrase_list results = {.separator = ", so "};
        bool is_first = previous.first == start;
        bool follows = add_results(finder, &results, &previous, end, is_first);
        if (is_first)
            SAY(finder, "chain.if", "If {assumption}, then {results}.", phrases_slot(&assumption),
                phrases_slot(&results));
        else if (follows)
            SAY(finder, "chain.then", "Then {results}.", phrases_slot(&results));
        else
            SAY(finder, "chain.also", "Also, {results}.", phrases_slot(&results));
    }
    end_line(finder);
}

static void say_opening(struct finder *finder) {
    const struct step *step = finder->step;
    nf_candidate start = step->links[0].to;
    int digit = start.value - 1;
    switch (step->technique) {
    case NF_TECHNIQUE_CELL_CHAINS:
    case NF_TECHNIQUE_DYNAMIC_CELL:
        SAY(finder, "cell-is-one-of", "The cell {cell} is {digits|or}.", cell_slot(start.cell),
            digits_slot(finder->board->candidates[start.cell]));
        end_line(finder);
        NUDGE(finder, "chain.cell.nudge",
              "Try each digit that fits in {cell}, and look for a result that they share.",
              cell_slot(start.cell));
        break;
    case NF_TECHNIQUE_REGION_CHAINS:
    case NF_TECHNIQUE_DYNAMIC_REGION:
        SAY(finder, "chain.region", "Try each place for {digit} in {house}.", digit_slot(digit),
            named_house_slot(step->houses[0]));
        end_line(finder);
        NUDGE(finder, "chain.region.nudge",
              "Try each place for {digit} in {house}, and look for a result that they share.",
              digit_slot(digit), named_house_slot(step->houses[0]));
        break;
    case NF_TECHNIQUE_X_CYCLE:
    case NF_TECHNIQUE_TURBOT_FISH:
    case NF_TECHNIQUE_X_CHAIN:
    case NF_TECHNIQUE_NISHIO:
        NUDGE(finder, "chain.one-digit.nudge",
              "Look at the places for {digit} alone. Try one, and follow what it forces.",
              digit_slot(digit));
        break;
    default:
        NUDGE(finder, "chain.nudge",
              "Try the digits that fit in {cell}, and follow what each forces.",
              cell_slot(start.cell));
    }
}

/* The first cell that a cycle says has, or has not, a candidate's digit, and that sees it. */
static struct cell_set seen_by(const struct finder *finder, nf_candidate candidate, bool on) {
    const struct step *step = finder->step;
    for (const nf_link *link = step->links; link < step->links + step->link_count; link++)
        if (link->to_on == on && link->to.value == candidate.value &&
            has_cell(finder->index->peer_sets[candidate.cell], link->to.cell))
            return only_cell(link->to.cell);
    return (struct cell_set){0, 0};
}

static void say_cycle(struct finder *finder) {
    const struct step *step = finder->step;
    nf_candidate start = step->links[0].to;
    struct cell_set said[CLASSIC_SIZE + 1] = {{0, 0}}; /* the last pair named for each value */
    SAY(finder, "cycle",
        "The loop closes. If {cell} is not {digit}, it runs backwards, and every statement turns "
        "round.",
        cell_slot(start.cell), digit_slot(start.value - 1));
    struct phrase_list results = {.separator = ", and "};
    for (size_t i = 0; i < step->elimination_count; i++) {
        nf_candidate gone = step->eliminations[i];
        struct cell_set pair =
            cells_in_either(seen_by(finder, gone, true), seen_by(finder, gone, false));
        if (any_cell(cells_without(pair, said[gone.value])))
            PHRASE(finder, &results, "cycle.result", "{cells|or} is {digit}",
                   nfi_cell_set_slot(pair), digit_slot(gone.value - 1));
        said[gone.value] = pair;
    }
    SAY(finder, "cycle.results", "Either way, {results}.", phrases_slot(&results));
}

static void say_conclusion(struct finder *finder) {
    switch (finder->step->technique) {
    case NF_TECHNIQUE_X_CYCLE:
    case NF_TECHNIQUE_Y_CYCLE:
    case NF_TECHNIQUE_XY_CYCLE:
        say_cycle(finder);
        break;
    case NF_TECHNIQUE_CELL_CHAINS:
    case NF_TECHNIQUE_REGION_CHAINS:
    case NF_TECHNIQUE_DYNAMIC_CELL:
    case NF_TECHNIQUE_DYNAMIC_REGION:
    case NF_TECHNIQUE_DYNAMIC_DOUBLE:
        SAY(finder, "chain.cases-agree", "Every case ends the same way.");
        break;
    case NF_TECHNIQUE_NISHIO:
    case NF_TECHNIQUE_DYNAMIC_CONTRADICTION:
        SAY(finder, "chain.endings-clash", "Those two endings cannot both be true.");
        break;
    default:
        SAY(finder, "chain.contradiction", "That contradicts the start.");
    }
}

void nfi_say_chains(struct finder *finder) {
    const struct step *step = finder->step;
    const nf_link *end = step->links + step->link_count;
    say_opening(finder);
    for (const nf_link *start = step->links, *next = start; start < end; start = next) {
        while (next < end && next->chain == start->chain)
            next++;
        say_chain(finder, start, next);
    }
    say_conclusion(finder);
    if (step->placement_count)
        SAY(finder, "chain.place", "So {cell} must be {digit}.", cell_slot(step->placement.cell),
            digit_slot(step->placement.value - 1));
    else
        nfi_say_eliminations(finder);
}
