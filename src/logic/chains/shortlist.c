#include "logic/chains/shortlist.h"

#include <assert.h>

#include "logic/chains/chains.h"

void nfi_clear_shortlist(struct shortlist *shortlist, bool wants_all) {
    shortlist->wants_all = wants_all;
    shortlist->best.complexity = 0;
    for (int candidate = 0; wants_all && candidate < CANDIDATES; candidate++)
        shortlist->against[candidate].complexity = 0;
}

/* The greatest complexity that adds so many tenths to a rating. It is 2 more than 4, 6, 8, 12, 16,
 * 24 and so on. */
static int longest_adding(int tenths) {
    return 2 + ((tenths % 2 ? 6 : 4) << tenths / 2);
}

int nfi_tenths_for_complexity(int complexity) {
    int tenths = 0;
    while (complexity > longest_adding(tenths))
        tenths++;
    return tenths;
}

int nfi_finding_rating(const struct chain_finding *finding) {
    return finding->base + nfi_tenths_for_complexity(finding->complexity);
}

/* Sudoku Explainer adds tenths in floating point, and the rounding errors order some ratings
 * that print alike. */
static double inexact_rating(const struct chain_finding *finding) {
    double added = 0;
    for (int tenths = nfi_tenths_for_complexity(finding->complexity); tenths; tenths--)
        added += 0.1;
    return finding->base / 10.0 + added;
}

/* How Sudoku Explainer orders techniques whose steps have the same rating and complexity. */
static int rank_of(const struct chain_finding *finding) {
    static const uint8_t ranks[] = {[NF_TECHNIQUE_DYNAMIC_DOUBLE] = 1,
                                    [NF_TECHNIQUE_X_CYCLE] = 2,
                                    [NF_TECHNIQUE_TURBOT_FISH] = 2,
                                    [NF_TECHNIQUE_X_CHAIN] = 2,
                                    [NF_TECHNIQUE_Y_CYCLE] = 3,
                                    [NF_TECHNIQUE_XY_CYCLE] = 4,
                                    [NF_TECHNIQUE_FORCING_CHAIN] = 4,
                                    [NF_TECHNIQUE_CELL_CHAINS] = 5,
                                    [NF_TECHNIQUE_DYNAMIC_CELL] = 5,
                                    [NF_TECHNIQUE_REGION_CHAINS] = 6,
                                    [NF_TECHNIQUE_DYNAMIC_REGION] = 6,
                                    [NF_TECHNIQUE_NISHIO] = 7,
                                    [NF_TECHNIQUE_DYNAMIC_CONTRADICTION] = 7};
    assert((size_t)finding->technique < LENGTH(ranks));
    return ranks[finding->technique];
}

int nfi_compare_findings(const struct chain_finding *a, const struct chain_finding *b) {
    if (a->base != b->base) {
        double first = inexact_rating(a), second = inexact_rating(b);
        if (first != second)
            return first < second ? -1 : 1;
    }
    if (a->complexity != b->complexity)
        return a->complexity - b->complexity;
    if (rank_of(a) != rank_of(b))
        return rank_of(a) - rank_of(b);
    return (a->order > b->order) - (a->order < b->order);
}

int nfi_complexity_to_beat(const struct chain_finding *rival, int base) {
    if (!rival->complexity)
        return NO_LIMIT;
    if (rival->base == base)
        return rival->complexity;
    int tenths = nfi_finding_rating(rival) - base;
    return tenths < 0 ? 0 : longest_adding(tenths);
}

/* The digits that a conclusion removes from its cell. A placement removes all the others. */
static unsigned digits_eliminated(const struct unit_grid *grid, struct statement conclusion) {
    unsigned digit = bit_at(digit_of(conclusion.candidate));
    return conclusion.on ? grid->units[cell_of(conclusion.candidate)] & ~digit : digit;
}

int nfi_complexity_limit(const struct shortlist *shortlist, const struct unit_grid *grid, int base,
                         struct statement conclusion) {
    if (!shortlist->wants_all)
        return nfi_complexity_to_beat(&shortlist->best, base);
    const struct chain_finding *cell =
        &shortlist->against[cell_of(conclusion.candidate) * CLASSIC_SIZE];
    int most = 0;
    FOR_BITS (digit, digits_eliminated(grid, conclusion)) {
        int limit = nfi_complexity_to_beat(&cell[digit], base);
        most = limit > most ? limit : most;
    }
    return most;
}

static void keep_better(struct chain_finding *kept, const struct chain_finding *finding) {
    if (!kept->complexity || nfi_compare_findings(finding, kept) < 0)
        *kept = *finding;
}

void nfi_offer(struct shortlist *shortlist, const struct unit_grid *grid,
               const struct chain_finding *finding) {
    if (!shortlist->wants_all) {
        keep_better(&shortlist->best, finding);
        return;
    }
    if (!passes_filter(shortlist->filter, finding->technique))
        return;
    struct chain_finding *cell =
        &shortlist->against[cell_of(finding->conclusion.candidate) * CLASSIC_SIZE];
    FOR_BITS (digit, digits_eliminated(grid, finding->conclusion))
        keep_better(&cell[digit], finding);
}
