#include "logic/forcing/proof.h"

#include <string.h>

/* ---- What a fact follows from --------------------------------------------------------------- */

/* Some facts, by their numbers on the trail. */
struct premises {
    int count;
    bool is_full;
    uint16_t facts[MAX_ELIMINATIONS];
};

static void add_removal(const struct trail *trail, struct premises *premises, int cell, int digit) {
    if (premises->count < MAX_ELIMINATIONS)
        premises->facts[premises->count++] = trail->removed_by[cell][digit];
    else
        premises->is_full = true;
}

/* The candidates that a cell had before a fact. */
static uint32_t mask_before(const struct trail *trail, int cell, int number) {
    uint32_t mask = trail->masks[cell];
    FOR_BITS (digit, trail->finder->board->candidates[cell] & ~mask)
        if (trail->removed_by[cell][digit] >= number)
            mask |= bit_at(digit);
    return mask;
}

/* Whether a place for a fact's digit must be gone, for the fact to follow from the others. */
static bool is_in_the_way(const struct trail *trail, struct fact fact, int cell) {
    if (fact.truth == IS_FALSE)
        return !are_peers(&trail->finder->index->graph, fact.cell, cell);
    return fact.truth == CONTRADICTION || cell != fact.cell;
}

static bool follows_by_clue(struct trail *trail, struct fact fact, const uint32_t *before) {
    const struct constraint *constraint = &trail->finder->index->graph.constraints[fact.source];
    uint32_t masks[NF_MAX_CELLS], needed, bit = bit_at(fact.digit);
    memcpy(masks, before, (size_t)constraint->count * sizeof *masks);
    trail->work += 2 * (unsigned)constraint->count;
    if (!nfi_narrow_masks(constraint, masks, &needed))
        return fact.truth == CONTRADICTION;
    bool is_gone = false, has_other_place = false;
    for (int i = 0; i < constraint->count; i++) {
        is_gone |= constraint->cells[i] == fact.cell && !(masks[i] & bit);
        has_other_place |= (masks[i] & bit) && is_in_the_way(trail, fact, constraint->cells[i]);
    }
    return fact.reason == NEEDED ? (needed & bit) && !has_other_place
                                 : fact.truth == IS_FALSE && is_gone;
}

/* A constraint does not say why it rules something out. So this gives its cells their candidates
 * back, the latest first, and keeps as premises those that it cannot do without. */
static void add_clue_premises(struct trail *trail, int number, struct premises *premises) {
    struct fact fact = trail->facts[number];
    const struct constraint *constraint = &trail->finder->index->graph.constraints[fact.source];
    uint32_t masks[NF_MAX_CELLS];
    struct grid_set cells = {{0}};
    for (int i = 0; i < constraint->count; i++) {
        masks[i] = mask_before(trail, constraint->cells[i], number);
        set_add(&cells, constraint->cells[i]);
    }
    for (int earlier = number; earlier-- > 0;) {
        struct fact removal = trail->facts[earlier];
        if (removal.truth != IS_FALSE || !set_has(&cells, removal.cell))
            continue;
        for (int i = 0; i < constraint->count; i++)
            masks[i] ^= constraint->cells[i] == removal.cell ? bit_at(removal.digit) : 0;
        if (follows_by_clue(trail, fact, masks))
            continue;
        for (int i = 0; i < constraint->count; i++)
            masks[i] ^= constraint->cells[i] == removal.cell ? bit_at(removal.digit) : 0;
        add_removal(trail, premises, removal.cell, removal.digit);
    }
}

static void list_premises(struct trail *trail, int number, struct premises *premises) {
    const struct board *board = trail->finder->board;
    struct fact fact = trail->facts[number];
    if (fact.reason == RIVAL) {
        premises->facts[premises->count++] = (uint16_t)fact.source;
    } else if (fact.reason == LAST_DIGIT) {
        FOR_BITS (digit, board->candidates[fact.cell])
            if (fact.truth == CONTRADICTION || digit != fact.digit)
                add_removal(trail, premises, fact.cell, digit);
    } else if (fact.reason == LAST_PLACE || fact.reason == LOCKED) {
        FOR_BITS (position, board->places[fact.source][fact.digit])
            if (is_in_the_way(trail, fact, board->index->cells[fact.source][position]))
                add_removal(trail, premises, board->index->cells[fact.source][position],
                            fact.digit);
    } else if (fact.reason == BY_CLUE || fact.reason == NEEDED) {
        add_clue_premises(trail, number, premises);
    }
}

/* ---- Making lines --------------------------------------------------------------------------- */

static void add_line(struct forcing_proof *proof, struct trail *trail, int number, bool is_inner) {
    proof->is_full |= proof->line_count == MAX_PROOF_LINES;
    if (proof->is_full || trail->lines[number] != NO_LINE)
        return;
    trail->lines[number] = proof->line_count;
    proof->lines[proof->line_count++] =
        (struct forced_line){trail->facts[number], NO_LINE, .is_inner = is_inner};
}

/* A fact's premises come before it, so one pass back along the trail reaches them all. */
int nfi_prove_last_fact(struct forcing_proof *proof, struct trail *trail, int first_inner) {
    uint64_t work = trail->work;
    add_line(proof, trail, trail->count - 1, trail->count > first_inner);
    for (int number = trail->count; number-- > 0 && !proof->is_full;) {
        if (trail->lines[number] == NO_LINE)
            continue;
        struct forced_line *line = &proof->lines[trail->lines[number]];
        if (line->first_premise != NO_LINE)
            continue;
        struct premises premises;
        premises.count = 0;
        premises.is_full = false;
        list_premises(trail, number, &premises);
        proof->is_full |= premises.is_full || proof->premise_count + premises.count > MAX_PREMISES;
        line->first_premise = proof->premise_count;
        for (int i = 0; i < premises.count && !proof->is_full; i++) {
            add_line(proof, trail, premises.facts[i], premises.facts[i] >= first_inner);
            proof->premises[proof->premise_count++] = (uint16_t)trail->lines[premises.facts[i]];
        }
        line->premise_end = proof->premise_count;
    }
    finder_spend(trail->finder, 1 + (trail->work - work) / 16);
    return trail->lines[trail->count - 1];
}

/* ---- Ordering them -------------------------------------------------------------------------- */

/* Lists a line after its premises, so that each thread of the argument is read in one piece. The
 * lines within an inner assumption are passed twice: first to list the outer lines that they need,
 * and then to list them. */
static void visit(struct forcing_proof *proof, int number, bool lists_inner) {
    struct forced_line *line = &proof->lines[number];
    bool is_listed = !line->is_inner || lists_inner;
    if (line->visits > is_listed)
        return;
    line->visits = (uint8_t)(1 + is_listed);
    for (int at = line->first_premise; at < line->premise_end; at++)
        visit(proof, proof->premises[at], lists_inner);
    if (line->fact.reason == REFUTED) {
        visit(proof, line->fact.source, false);
        visit(proof, line->fact.source, true);
    }
    if (is_listed)
        proof->order[proof->length++] = (uint16_t)number;
}

/* Moves each assumption ahead of any lines that were listed under it but do not rest on it. */
static void put_assumptions_first(struct forcing_proof *proof) {
    for (int i = 0; i < proof->length; i++) {
        uint16_t number = proof->order[i];
        const struct forced_line *line = &proof->lines[number];
        int at = i;
        for (; line->fact.reason == ASSUMED && at &&
               (!line->is_inner || proof->lines[proof->order[at - 1]].is_inner);
             at--)
            proof->order[at] = proof->order[at - 1];
        proof->order[at] = number;
    }
}

void nfi_order_proof(struct forcing_proof *proof, int line) {
    proof->length = 0;
    visit(proof, line, false);
    put_assumptions_first(proof);
}
