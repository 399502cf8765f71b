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

static bool same_candidate(nf_candidate a, nf_candidate b) {
    return a.cell == b.cell && a.value == b.value;
}

static bool says(const struct chain_clause *clause, nf_candidate candidate, bool on) {
    return on == clause->first->to_on && has_cell(clause->cells, candidate.cell) &&
           (clause->digits & value_bit(candidate.value));
}

static bool belongs(const struct chain_clause *clause, const nf_link *link) {
    const nf_link *first = clause->first;
    if (link->chain != first->chain || link->to_on != first->to_on)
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

static void say_clause(struct finder *finder, const struct chain_clause *clause,
                       bool cell_just_named) {
    if (cell_just_named)
        nfi_say(finder, "it");
    else
        nfi_say(finder, "%S", clause->cells);
    nfi_say(finder, " %s %s%|D", several_cells(clause->cells) ? "are" : "is",
            clause->first->to_on ? "" : "not ", clause->digits);
}

/* Why a clause holds, where the one before it does not make that plain. */
static void say_reason(struct finder *finder, const nf_link *link, bool follows) {
    if (link->via) {
        const char *title = nf_technique_title(link->via);
        bool keeps_capital = title[0] == 'X' || title[0] == 'Y' || link->via == NF_TECHNIQUE_NISHIO;
        char initial[] = {(char)(keeps_capital ? title[0] : title[0] - 'A' + 'a'), '\0'};
        nfi_say(finder, " (by %s%s)", initial, title + 1);
    } else if (link->to_on && link->house.kind) {
        nfi_say(finder, " (the last place for it in %H)", link->house);
    } else if (!follows && link->to_on) {
        nfi_say(finder, " (the last digit left there)");
    } else if (!follows) {
        nfi_say(finder, " (as %c is %d)", link->from.cell, link->from.value - 1);
    }
}

/* Says the chain that starts at `start`, and returns the link after it. */
static const nf_link *say_chain(struct finder *finder, const nf_link *start, const nf_link *end) {
    struct chain_clause previous = read_clause(start, start + 1);
    nfi_say(finder, "If ");
    say_clause(finder, &previous, false);
    while (previous.end < end && previous.end->chain == start->chain) {
        struct chain_clause clause = read_clause(previous.end, end);
        bool follows = follows_from(&clause, &previous);
        bool same_cell = !several_cells(cells_in_either(clause.cells, previous.cells));
        const char *joint = previous.first == start ? ", then "
                            : !follows              ? ". Also, "
                            : previous.first->to_on ? ". Then "
                                                    : ", so ";
        nfi_say(finder, "%s", joint);
        say_clause(finder, &clause, same_cell && joint[0] == ',');
        say_reason(finder, clause.first, follows);
        previous = clause;
    }
    nfi_say(finder, previous.first == start ? ", that is the result already.\n" : ".\n");
    return previous.end;
}

static void say_opening(struct finder *finder) {
    const struct step *step = finder->step;
    nf_candidate start = step->links[0].to;
    int digit = start.value - 1;
    switch (step->technique) {
    case NF_TECHNIQUE_CELL_CHAINS:
    case NF_TECHNIQUE_DYNAMIC_CELL:
        nfi_say(finder, "The cell %c is %|D.\n", start.cell, finder->board->candidates[start.cell]);
        nfi_nudge(finder, "Try each digit that fits in %c, and look for a result that they share.",
                  start.cell);
        break;
    case NF_TECHNIQUE_REGION_CHAINS:
    case NF_TECHNIQUE_DYNAMIC_REGION:
        nfi_say(finder, "Try each place for %d in %H.\n", digit, step->houses[0]);
        nfi_nudge(finder, "Try each place for %d in %H, and look for a result that they share.",
                  digit, step->houses[0]);
        break;
    case NF_TECHNIQUE_X_CYCLE:
    case NF_TECHNIQUE_TURBOT_FISH:
    case NF_TECHNIQUE_X_CHAIN:
    case NF_TECHNIQUE_NISHIO:
        nfi_nudge(finder, "Look at the places for %d alone. Try one, and follow what it forces.",
                  digit);
        break;
    default:
        nfi_nudge(finder, "Try the digits that fit in %c, and follow what each forces.",
                  start.cell);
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
    nfi_say(finder,
            "The loop closes. If %c is not %d, it runs backwards, and every statement turns "
            "round. Either way,",
            start.cell, start.value - 1);
    for (size_t i = 0; i < step->elimination_count; i++) {
        nf_candidate gone = step->eliminations[i];
        struct cell_set pair =
            cells_in_either(seen_by(finder, gone, true), seen_by(finder, gone, false));
        if (any_cell(cells_without(pair, said[gone.value])))
            nfi_say(finder, "%s %|S is %d", i ? ", and" : "", pair, gone.value - 1);
        said[gone.value] = pair;
    }
    nfi_say(finder, ". ");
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
        nfi_say(finder, "Every case ends the same way. ");
        break;
    case NF_TECHNIQUE_NISHIO:
    case NF_TECHNIQUE_DYNAMIC_CONTRADICTION:
        nfi_say(finder, "Those two endings cannot both be true. ");
        break;
    default:
        nfi_say(finder, "That contradicts the start. ");
    }
}

void nfi_say_chains(struct finder *finder) {
    const struct step *step = finder->step;
    const nf_link *end = step->links + step->link_count;
    say_opening(finder);
    for (const nf_link *link = step->links; link < end;)
        link = say_chain(finder, link, end);
    say_conclusion(finder);
    if (step->placement_count)
        nfi_say(finder, "So %c must be %d.", step->placement.cell, step->placement.value - 1);
    else
        nfi_say(finder, "%X");
}
