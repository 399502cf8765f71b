/* Chains within chains. When no pattern takes a propagation further, its working grid is searched
 * for other chains, and what they eliminate is turned off. */
#include "base/random.h"
#include "logic/chains/search.h"

/* For each family, the families that it nests, in the order in which they are tried. */
static const struct nested_families {
    int count;
    enum chain_family families[2];
} nests[] = {
    [DYNAMIC_PLUS] = {0},
    [NESTED_SIMPLE] = {1, {SIMPLE_CHAINS}},
    [NESTED_MULTIPLE] = {2, {SIMPLE_CHAINS, MULTIPLE_CHAINS}},
    [NESTED_DYNAMIC] = {1, {DYNAMIC_CHAINS}},
    [NESTED_TWICE] = {2, {DYNAMIC_CHAINS, NESTED_SIMPLE}},
};

int nfi_nested_complexity(const struct chain_search *search) {
    /* A hash filter with this many slots shows most chains to be new without a search. */
    enum { SLOTS = 8192 };
    const struct proof *proof = &search->proof;
    uint64_t filled[SLOTS / 64] = {0};
    int complexity = proof->line_count;
    for (int i = 0; i < proof->line_count; i++) {
        if (proof->lines[i].reason != DEDUCED)
            continue;
        const struct deduction *nested = &search->deductions[proof->lines[i].source];
        if (!nested->complexity)
            continue;
        bool is_new = add_bit(filled, (int)(nested->identity % SLOTS));
        int earlier = is_new ? i : 0;
        while (earlier < i &&
               (proof->lines[earlier].reason != DEDUCED ||
                search->deductions[proof->lines[earlier].source].identity != nested->identity))
            earlier++;
        if (earlier == i)
            complexity += nested->complexity;
    }
    return complexity;
}

/* The unit that a line of a proof relies on, or -1. Sudoku Explainer reads a cycle in both
 * directions, and so counts the units of all its links. */
static int unit_behind(const struct chain_search *search, const struct chain_finding *finding,
                       const struct proof_line *line) {
    if (line->reason == LAST_IN_UNIT)
        return (int)line->source;
    if (line->reason == ASSUMED && tries_unit(finding->technique))
        return finding->detail;
    if (line->reason == RIVAL_ON && is_cycle(finding->technique))
        return nfi_shared_unit(search->tables, line->statement.candidate, (int)line->source);
    return -1;
}

/* Turns a finding of the inner search into a deduction of the outer one. Its premises are the
 * candidates that the outer propagation has deleted from the units that the finding relies on. */
static struct deduction deduction_from(const struct chain_search *outer,
                                       const struct chain_finding *finding) {
    struct chain_search *inner = outer->inner;
    struct deduction deduction = {.technique = finding->technique,
                                  .complexity = finding->complexity};
    nfi_prove_finding(inner, finding);
    for (int i = 0; i < inner->proof.line_count; i++) {
        const struct proof_line *line = &inner->proof.lines[i];
        uint64_t word = 2U * line->statement.candidate + line->statement.on;
        deduction.identity = random_mix(deduction.identity + word + 1);
        int unit = unit_behind(inner, finding, line);
        if (unit >= 0)
            add_members(&deduction.premises, outer->tables, unit,
                        outer->grid.units[unit] & ~(unsigned)inner->grid.units[unit]);
    }
    return deduction;
}

/* Turns off all that a family's steps eliminate, the best step's first. */
static void deduce_by(struct chain_search *search, struct propagation *propagation,
                      enum chain_family family) {
    if (!nfi_prepare_search(&search->inner, search->finder, search->tables))
        return;
    struct chain_search *inner = search->inner;
    for (int unit = 0; unit < UNITS; unit++)
        inner->grid.units[unit] = search->work.units[unit] & (uint16_t)~SETTLED;
    if (!nfi_search_chains(inner, family, true))
        return;

    const struct chain_finding *against = inner->shortlist.against, *entries[CANDIDATES];
    int count = nfi_sort_shortlist(inner, entries);

    uint16_t targets[CANDIDATES];
    for (int first = 0, end = 0; first < count && finder_spend(search->finder, 2); first = end) {
        for (; end < count && !nfi_compare_findings(entries[first], entries[end]); end++)
            targets[end] = (uint16_t)(entries[end] - against);
        struct deduction deduction = deduction_from(search, entries[first]);
        nfi_deduce(search, propagation, &deduction, targets + first, end - first);
    }
}

void nfi_use_nesting(struct chain_search *search, struct propagation *propagation) {
    const struct nested_families *nest = &nests[search->family];
    int seen[PATTERN_GROUPS] = {0};
    nfi_use_patterns(search, propagation, seen);
    for (int i = 0; i < nest->count && !propagation->clashed && !has_stopped(search); i++) {
        deduce_by(search, propagation, nest->families[i]);
        if (propagation->followed_count < propagation->off_count) {
            nfi_resume_propagation(search, propagation);
            nfi_use_patterns(search, propagation, seen);
            i = -1;
        }
    }
}
