/* Chain steps that are made of propagations. Either one assumption ends in a contradiction, or
 * several cases that cover every possibility all agree on something. Each propagation is made once,
 * and shared by all the steps that need it. */
#include <stdlib.h>
#include <string.h>

#include "logic/chains/search.h"

static int base_of(const struct chain_search *search) {
    return 75 + 5 * (int)(search->family - NISHIO_CHAINS);
}

static bool make_room(struct chain_search *search) {
    int needed = 2 * search->candidate_count;
    if (needed > search->propagation_capacity) {
        free(search->propagations);
        search->propagations = malloc((size_t)needed * sizeof *search->propagations);
        search->propagation_capacity = search->propagations ? needed : 0;
        if (!search->propagations)
            return nfi_search_out_of_memory(search);
    }
    search->propagation_count = search->deduction_count = 0;
    memset(search->propagation_from, 0, sizeof search->propagation_from);
    return true;
}

static struct propagation *propagation_from(struct chain_search *search, int candidate, bool on) {
    struct propagation **propagation = &search->propagation_from[on][candidate];
    if (!*propagation) {
        *propagation = &search->propagations[search->propagation_count++];
        nfi_start_propagation(search, *propagation, (struct statement){(uint16_t)candidate, on});
        if (search->family >= DYNAMIC_PLUS)
            nfi_use_nesting(search, *propagation);
        finder_spend(search->finder, 1 + (unsigned)(*propagation)->off_count / 32);
    }
    return *propagation;
}

/* ---- A finding's branches ------------------------------------------------------------------- */

struct case_list {
    int count;
    struct propagation *propagations[CLASSIC_SIZE];
};

static bool is_contradiction(const struct chain_finding *finding) {
    return finding->technique == NF_TECHNIQUE_NISHIO ||
           finding->technique == NF_TECHNIQUE_DYNAMIC_CONTRADICTION;
}

static void list_cases(struct chain_search *search, const struct chain_finding *finding,
                       struct case_list *cases) {
    cases->count = 0;
    if (tries_unit(finding->technique)) {
        FOR_BITS (position, search->grid.units[finding->detail])
            cases->propagations[cases->count++] =
                propagation_from(search, search->tables->members[finding->detail][position], true);
    } else {
        cases->propagations[cases->count++] =
            propagation_from(search, finding->assumption.candidate, true);
        cases->propagations[cases->count++] =
            propagation_from(search, finding->assumption.candidate, false);
    }
}

void nfi_prove_cases(struct chain_search *search, const struct chain_finding *finding) {
    clear_proof(&search->proof);
    if (is_contradiction(finding)) {
        const struct propagation *propagation =
            propagation_from(search, finding->assumption.candidate, finding->assumption.on);
        fact first = propagation->facts[propagation->clash], second = propagation->clashing_fact;
        nfi_add_branch(search, propagation, propagation->clash, is_on(first) ? first : second);
        nfi_add_branch(search, propagation, propagation->clash, is_on(first) ? second : first);
        return;
    }
    struct case_list cases;
    list_cases(search, finding, &cases);
    int shared = finding->conclusion.candidate;
    for (int i = 0; i < cases.count; i++)
        nfi_add_branch(search, cases.propagations[i], shared, cases.propagations[i]->facts[shared]);
}

static int limit_for(const struct chain_search *search, const struct chain_finding *finding) {
    return nfi_complexity_limit(&search->shortlist, &search->grid, finding->base,
                                finding->conclusion);
}

/* Offers a finding whose complexity counts only its own statements, after adding that of any nested
 * chains. */
static void offer(struct chain_search *search, struct chain_finding *finding) {
    if (search->family > DYNAMIC_PLUS) {
        nfi_prove_cases(search, finding);
        finding->complexity = nfi_nested_complexity(search);
    }
    nfi_offer(&search->shortlist, &search->grid, finding);
}

/* ---- Contradictions -------------------------------------------------------------------------- */

static void offer_contradiction(struct chain_search *search, struct propagation *propagation,
                                uint16_t candidate, bool on) {
    struct chain_finding finding = {.technique = search->family == NISHIO_CHAINS
                                                     ? NF_TECHNIQUE_NISHIO
                                                     : NF_TECHNIQUE_DYNAMIC_CONTRADICTION,
                                    .base = base_of(search),
                                    .order = 2U * candidate + !on,
                                    .assumption = {candidate, on},
                                    .conclusion = {candidate, !on}};
    int limit = limit_for(search, &finding);
    fact first = propagation->facts[propagation->clash], second = propagation->clashing_fact;
    if (least_size_of(propagation, first) + least_size_of(propagation, second) > limit)
        return;
    finding.complexity = nfi_measure_fact(search, propagation, second);
    if (finding.complexity + least_size_of(propagation, first) > limit)
        return;
    finding.complexity += nfi_measure_fact(search, propagation, first);
    if (finding.complexity <= limit)
        offer(search, &finding);
}

/* Whether the assumption that a candidate is off can lead anywhere. */
static bool off_matters(const struct chain_search *search, int candidate) {
    const struct candidate_site *site = &search->tables->sites[candidate];
    bool matters = search->family >= DYNAMIC_PLUS;
    for (enum unit_kind kind = search->first_kind; kind < UNIT_KINDS; kind++)
        matters |= two_bits(search->grid.units[site->units[kind]]);
    return matters;
}

static bool has_choice(const struct chain_search *search, int candidate) {
    return several_bits(search->grid.units[cell_of(candidate)]);
}

/* Assumes that each candidate for some digits is on, and then that it is off. Returns the digits
 * that led to no contradiction. */
static unsigned try_contradictions(struct chain_search *search, unsigned digits) {
    uint16_t candidates[CANDIDATES];
    int count = nfi_list_candidates(search, digits, candidates);
    for (int i = 0; i < count && !has_stopped(search); i++) {
        int tries = has_choice(search, candidates[i]) ? 1 + off_matters(search, candidates[i]) : 0;
        for (bool on = true; tries--; on = false) {
            struct propagation *propagation = propagation_from(search, candidates[i], on);
            if (propagation->clashed) {
                offer_contradiction(search, propagation, candidates[i], on);
                digits &= ~bit_at(digit_of(candidates[i]));
            }
        }
    }
    return digits;
}

/* ---- Cases that agree ------------------------------------------------------------------------ */

static void offer_agreement(struct chain_search *search, struct chain_finding *finding,
                            const struct case_list *cases) {
    int shared = finding->conclusion.candidate, limit = limit_for(search, finding), complexity = 0;
    for (int i = 0; i < cases->count; i++)
        complexity += least_size_of(cases->propagations[i], cases->propagations[i]->facts[shared]);
    for (int i = 0; i < cases->count && complexity <= limit; i++) {
        struct propagation *propagation = cases->propagations[i];
        complexity -= least_size_of(propagation, propagation->facts[shared]);
        complexity += nfi_measure_fact(search, propagation, propagation->facts[shared]);
    }
    finding->complexity = complexity;
    if (complexity <= limit)
        offer(search, finding);
}

/* The candidates that every case turns on, or off. False if there are none. */
static bool find_shared(const struct case_list *cases, bool on, struct candidate_set *shared) {
    *shared = cases->propagations[0]->known[on];
    for (int i = 1; i < cases->count; i++)
        for (int word = 0; word < CANDIDATE_WORDS; word++)
            shared->words[word] &= cases->propagations[i]->known[on].words[word];
    uint64_t any = 0;
    for (int word = 0; word < CANDIDATE_WORDS; word++)
        any |= shared->words[word];
    return any != 0;
}

/* Offers each conclusion that all the cases share, in the order in which the first case found
 * them. */
static void offer_shared(struct chain_search *search, struct chain_finding *finding,
                         const struct case_list *cases, bool on) {
    struct candidate_set shared;
    if (!find_shared(cases, on, &shared))
        return;
    const struct propagation *propagation = cases->propagations[0];
    int count = on ? propagation->cause_count - FIRST_CAUSE : propagation->off_count;
    for (int i = 0; i < count; i++) {
        uint16_t candidate =
            on ? propagation->causes[FIRST_CAUSE + i].candidate : propagation->offs[i];
        if (has_candidate(&shared, candidate)) {
            finding->conclusion = (struct statement){candidate, on};
            finding->order++;
            offer_agreement(search, finding, cases);
        }
    }
}

static void try_cases(struct chain_search *search, nf_technique technique, uint16_t first,
                      enum unit_kind kind) {
    struct chain_finding finding = {.technique = technique,
                                    .base = base_of(search),
                                    .order = (uint32_t)(first * UNIT_KINDS + (int)kind) << 10,
                                    .assumption = {first, true},
                                    .detail = search->tables->sites[first].units[kind]};
    struct case_list cases;
    list_cases(search, &finding, &cases);
    if (cases.count < 2)
        return;
    offer_shared(search, &finding, &cases, true);
    offer_shared(search, &finding, &cases, false);
}

/* Tries each unit in which this candidate is the first, unless `promising` rules it out. */
static void try_units(struct chain_search *search, uint16_t candidate, const bool *promising) {
    const struct candidate_site *site = &search->tables->sites[candidate];
    nf_technique cell = search->dynamic ? NF_TECHNIQUE_DYNAMIC_CELL : NF_TECHNIQUE_CELL_CHAINS;
    nf_technique region =
        search->dynamic ? NF_TECHNIQUE_DYNAMIC_REGION : NF_TECHNIQUE_REGION_CHAINS;
    for (enum unit_kind kind = CELL_UNIT; kind < UNIT_KINDS; kind++) {
        int unit = site->units[kind];
        if ((!promising || promising[unit]) && !(search->grid.units[unit] & (site->bits[kind] - 1)))
            try_cases(search, kind == CELL_UNIT ? cell : region, candidate, kind);
    }
}

/* ---- The families ---------------------------------------------------------------------------- */

static bool has_three_choices(const struct chain_search *search, int candidate) {
    unsigned digits = search->grid.units[cell_of(candidate)];
    return several_bits(digits & (digits - 1));
}

/* A walk tries this family only where there is no simple chain. A unit's cases then agree on
 * something only if they agree that some candidate is off, and a reachability search finds the few
 * units whose cases do. */
static void search_multiple(struct chain_search *search) {
    struct link_graph *graph = &search->graphs[XY_GRAPH];
    bool promising[UNITS] = {false};
    nfi_build_link_graph(graph, search->tables, &search->grid,
                         (struct link_scope){CELL_UNIT, COLUMN_UNIT, ALL_DIGITS});
    for (int first = 0; first < search->candidate_count; first += LANES) {
        nfi_start_reachability(&search->reach, graph, search->candidates + first,
                               search->candidate_count - first);
        while (finder_spend(search->finder, 2) && nfi_advance_reachability(&search->reach))
            ;
        nfi_mark_emptied_units(&search->reach, &search->grid, promising);
    }
    for (int i = 0; i < search->candidate_count && !has_stopped(search); i++)
        if (has_three_choices(search, search->candidates[i]))
            try_units(search, search->candidates[i], promising);
}

/* Contradictions come first, since they soon set a limit that spares measuring most of the rest. */
static void search_dynamic(struct chain_search *search) {
    try_contradictions(search, ALL_DIGITS);
    for (int i = 0; i < search->candidate_count && !has_stopped(search); i++) {
        uint16_t candidate = search->candidates[i];
        if (has_three_choices(search, candidate) && off_matters(search, candidate))
            try_cases(search, NF_TECHNIQUE_DYNAMIC_DOUBLE, candidate, CELL_UNIT);
        if (has_choice(search, candidate))
            try_units(search, candidate, NULL);
    }
}

void nfi_search_cases(struct chain_search *search) {
    search->first_kind = search->family == NISHIO_CHAINS ? BOX_UNIT : CELL_UNIT;
    search->dynamic = search->family != MULTIPLE_CHAINS;
    if (!make_room(search))
        return;
    if (search->family == NISHIO_CHAINS)
        nfi_note_failure(search, try_contradictions(search, nfi_digits_to_search(search)));
    else if (search->family == MULTIPLE_CHAINS)
        search_multiple(search);
    else
        search_dynamic(search);
}
