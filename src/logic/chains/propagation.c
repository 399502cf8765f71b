/* A rating counts the statements in the first proof that is found for each fact, so the order of
 * work here must be Sudoku Explainer's: a candidate that comes on is followed at once, and those
 * that go off wait in a queue. */
#include <stdlib.h>
#include <string.h>

#include "logic/chains/search.h"

static fact off_by(int cause) {
    return (fact)(2 * cause);
}

static fact on_as(int cause) {
    return (fact)(2 * cause + 1);
}

static bool clash(struct propagation *propagation, int candidate, fact opposite) {
    propagation->clashed = true;
    propagation->clash = (uint16_t)candidate;
    propagation->clashing_fact = opposite;
    return false;
}

/* Turns off the rivals of a candidate that is on. False on a contradiction. */
static inline bool follow_on(struct chain_search *search, struct propagation *propagation,
                             int cause) {
    const struct unit_tables *tables = search->tables;
    const struct candidate_site *site = &tables->sites[propagation->causes[cause].candidate];
    uint64_t rivals = rivals_in(&search->work, site) & rivals_from(search->first_kind);
    for (int kind = 0; kind < UNIT_KINDS; kind++)
        search->work.units[site->units[kind]] |= SETTLED;
    int count = propagation->off_count;
    for (; rivals; rivals &= rivals - 1) {
        int rival = first_rival(tables, site, rivals);
        fact known = propagation->facts[rival];
        if (is_on(known)) {
            clash(propagation, rival, off_by(cause));
            break;
        }
        propagation->facts[rival] = (fact)(known | (off_by(cause) & -!known));
        propagation->offs[count] = (uint16_t)rival;
        count += !known;
    }
    propagation->off_count = count;
    return !rivals;
}

/* Turns on the one candidate that is left in a unit now that `trigger` is off. */
static inline bool turn_on(const struct chain_search *search, struct propagation *propagation,
                           int trigger, int unit, int position) {
    int last = search->tables->members[unit][position];
    fact known = propagation->facts[last];
    if (is_on(known))
        return true;
    const struct cause *before = &propagation->causes[propagation->facts[trigger] / 2];
    int cause = propagation->cause_count++;
    assert(cause < MAX_CAUSES);
    propagation->causes[cause] =
        (struct cause){(uint16_t)last, (uint16_t)unit, (uint16_t)(before->size + 2), LAST_IN_UNIT,
                       before->exact & two_bits(search->grid.units[unit])};
    if (known)
        return clash(propagation, last, on_as(cause));
    propagation->facts[last] = on_as(cause);
    add_bit(propagation->known[true].words, last);
    return true;
}

/* Takes a candidate out of its four units, and returns the positions that are then alone in a unit,
 * at 16 bits for each unit. Testing all four in one word leaves only one branch to mispredict. */
static inline uint64_t take_out(struct unit_grid *work, const struct candidate_site *site,
                                bool dynamic) {
    const uint64_t lowest = UINT64_C(0x0001000100010001), highest = lowest << 15;
    uint64_t left = 0;
    for (int kind = 0; kind < UNIT_KINDS; kind++) {
        uint16_t *unit = &work->units[site->units[kind]], rest = *unit ^ site->bits[kind];
        left |= (uint64_t)rest << 16 * kind;
        if (dynamic)
            *unit = rest;
    }
    uint64_t extra = left & ((left | highest) - lowest);
    uint64_t single = (highest - extra) & highest;
    return left & (single - (single >> 15));
}

static inline void follow_offs(struct chain_search *search, struct propagation *propagation,
                               bool dynamic) {
    const uint64_t linked = rivals_from(search->first_kind);
    for (int next = propagation->followed_count; next < propagation->off_count;) {
        int candidate = propagation->offs[next++];
        const struct candidate_site *site = &search->tables->sites[candidate];
        uint64_t alone = take_out(&search->work, site, dynamic) & linked;
        if (!alone)
            continue;
        int cause = propagation->cause_count;
        for (; alone; alone &= alone - 1) {
            int bit = lowest_bit(alone);
            if (!turn_on(search, propagation, candidate, site->units[bit / 16], bit % 16))
                return;
        }
        for (; cause < propagation->cause_count; cause++)
            if (!follow_on(search, propagation, cause))
                return;
    }
    propagation->followed_count = propagation->off_count;
}

void nfi_resume_propagation(struct chain_search *search, struct propagation *propagation) {
    int first = propagation->followed_count;
    if (search->dynamic)
        follow_offs(search, propagation, true);
    else
        follow_offs(search, propagation, false);
    for (int i = first; i < propagation->off_count; i++)
        add_bit(propagation->known[false].words, propagation->offs[i]);
}

void nfi_start_propagation(struct chain_search *search, struct propagation *propagation,
                           struct statement assumption) {
    search->work = search->grid;
    memset(propagation->facts, 0, sizeof propagation->facts);
    memset(propagation->known, 0, sizeof propagation->known);
    propagation->clashed = false;
    propagation->first_deduction = search->deduction_count;
    propagation->followed_count = propagation->off_count = 0;
    propagation->cause_count = FIRST_CAUSE + 1;
    propagation->causes[FIRST_CAUSE] = (struct cause){
        assumption.on ? assumption.candidate : NO_CANDIDATE, 0, assumption.on, ASSUMED, true};
    if (assumption.on) {
        propagation->facts[assumption.candidate] = on_as(FIRST_CAUSE);
        add_bit(propagation->known[true].words, assumption.candidate);
        follow_on(search, propagation, FIRST_CAUSE);
    } else {
        propagation->facts[assumption.candidate] = off_by(FIRST_CAUSE);
        propagation->offs[propagation->off_count++] = assumption.candidate;
    }
    nfi_resume_propagation(search, propagation);
}

static bool keep_deduction(struct chain_search *search, const struct deduction *deduction) {
    if (search->deduction_count == search->deduction_capacity) {
        int capacity = 2 * search->deduction_capacity + 256;
        struct deduction *grown = realloc(search->deductions, (size_t)capacity * sizeof *grown);
        if (!grown)
            return nfi_search_out_of_memory(search);
        search->deductions = grown;
        search->deduction_capacity = capacity;
    }
    search->deductions[search->deduction_count++] = *deduction;
    return true;
}

void nfi_deduce(struct chain_search *search, struct propagation *propagation,
                const struct deduction *deduction, const uint16_t *targets, int target_count) {
    uint16_t premises[CANDIDATES];
    int premise_count = nfi_list_set(&deduction->premises, premises), size = premise_count;
    for (int i = 0; i < premise_count; i++) {
        int least = least_size_of(propagation, propagation->facts[premises[i]]);
        size = least > size ? least : size;
    }
    int source = search->deduction_count - propagation->first_deduction, cause = 0;
    for (int i = 0; premise_count && i < target_count; i++) {
        if (propagation->facts[targets[i]])
            continue;
        if (!cause) {
            if (!keep_deduction(search, deduction))
                return;
            cause = propagation->cause_count++;
            propagation->causes[cause] =
                (struct cause){NO_CANDIDATE, (uint16_t)source, (uint16_t)size, DEDUCED, false};
        }
        propagation->facts[targets[i]] = off_by(cause);
        propagation->offs[propagation->off_count++] = targets[i];
    }
}

/* ---- Tracing a fact back to its proof -------------------------------------------------------- */

struct branch_builder {
    struct chain_search *search;
    const struct propagation *propagation;
    uint64_t offs[CANDIDATE_WORDS], causes[(MAX_CAUSES + 63) / 64]; /* those already in the proof */
};

static void add_cause(struct branch_builder *builder, int index);

static void add_off(struct branch_builder *builder, int candidate, fact known) {
    if (!add_bit(builder->offs, candidate))
        return;
    const struct cause *cause = &builder->propagation->causes[known / 2];
    struct proof *proof = &builder->search->proof;
    add_cause(builder, known / 2);
    if (cause->candidate != NO_CANDIDATE)
        add_line(proof, candidate, false, RIVAL_ON, cause->candidate);
    else
        add_line(proof, candidate, false, cause->reason,
                 builder->propagation->first_deduction + cause->source);
}

static void add_cause(struct branch_builder *builder, int index) {
    if (!add_bit(builder->causes, index))
        return;
    struct chain_search *search = builder->search;
    const struct propagation *propagation = builder->propagation;
    const struct cause *cause = &propagation->causes[index];
    if (cause->reason == LAST_IN_UNIT) {
        FOR_BITS (position, search->grid.units[cause->source]) {
            int other = search->tables->members[cause->source][position];
            if (other != cause->candidate)
                add_off(builder, other, propagation->facts[other]);
        }
    } else if (cause->reason == DEDUCED) {
        const uint64_t *words =
            search->deductions[propagation->first_deduction + cause->source].premises.words;
        for (int word = 0; word < CANDIDATE_WORDS; word++)
            for (uint64_t bits = words[word]; bits; bits &= bits - 1) {
                int premise = word * 64 + lowest_bit(bits);
                add_off(builder, premise, propagation->facts[premise]);
            }
    }
    if (cause->candidate != NO_CANDIDATE)
        add_line(&search->proof, cause->candidate, true, cause->reason, cause->source);
}

void nfi_add_branch(struct chain_search *search, const struct propagation *propagation,
                    int candidate, fact known) {
    struct branch_builder builder = {.search = search, .propagation = propagation};
    if (is_on(known))
        add_cause(&builder, known / 2);
    else
        add_off(&builder, candidate, known);
    search->proof.branch_count++;
}

int nfi_measure_fact(struct chain_search *search, struct propagation *propagation, fact known) {
    struct cause *cause = &propagation->causes[known / 2];
    if (!cause->exact) {
        clear_proof(&search->proof);
        add_cause(&(struct branch_builder){.search = search, .propagation = propagation},
                  known / 2);
        cause->size = (uint16_t)search->proof.line_count;
        cause->exact = true;
    }
    return least_size_of(propagation, known);
}
