/* Rating the chain steps that a search finds, and keeping the best. */
#ifndef NINEFOLD_LOGIC_CHAINS_SHORTLIST_H
#define NINEFOLD_LOGIC_CHAINS_SHORTLIST_H

#include "logic/chains/units.h"
#include "logic/techniques.h"

enum { NO_LIMIT = 1 << 30 };

struct statement {
    uint16_t candidate;
    bool on;
};

/* A step that a search has found. It holds enough to rank the step, and to find its proof again. */
struct chain_finding {
    nf_technique technique;
    int base;       /* its rating, before length is counted */
    int complexity; /* the statements in its proof; 0 for no finding */
    uint32_t order; /* when it was found, which breaks ties */
    struct statement assumption, conclusion;
    uint16_t detail; /* the unit whose cases are tried, or the hop that closes a cycle */
};

/* A walk wants only the best step. A list of all steps, and a chain that nests other chains, want
 * everything that can be eliminated; for those, `against` keeps the best step that eliminates each
 * candidate. */
struct shortlist {
    bool wants_all;
    struct technique_filter filter; /* when all are wanted, only findings that pass this are kept */
    struct chain_finding best;
    struct chain_finding against[CANDIDATES];
};

void nfi_clear_shortlist(struct shortlist *shortlist, bool wants_all);

int nfi_finding_rating(const struct chain_finding *finding);

/* Negative if `a` is the better, and 0 only for the same step. */
int nfi_compare_findings(const struct chain_finding *a, const struct chain_finding *b);

/* No step with this base and a greater complexity can beat `rival`. */
int nfi_complexity_to_beat(const struct chain_finding *rival, int base);

/* No step with this base and conclusion, and a greater complexity, can get on the shortlist. */
int nfi_complexity_limit(const struct shortlist *shortlist, const struct unit_grid *grid, int base,
                         struct statement conclusion);

/* Keeps a finding if it is the best so far. A cycle is offered once for each of its
 * eliminations. */
void nfi_offer(struct shortlist *shortlist, const struct unit_grid *grid,
               const struct chain_finding *finding);

#endif
