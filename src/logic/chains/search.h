/* A search of one grid for the steps of one family of chains. A chain that nests other chains
 * searches its own working grid with a second, inner search.
 *
 *     simple.c    cycles and forcing chains, which use link_graph.c and reachability.c
 *     cases.c     every other family, which use propagation.c
 *     patterns.c  the patterns that take a stalled propagation further
 *     nesting.c   the chains that take it further when no pattern does
 *     links.c     a proof as the links of a step; words.c puts those into sentences
 */
#ifndef NINEFOLD_LOGIC_CHAINS_SEARCH_H
#define NINEFOLD_LOGIC_CHAINS_SEARCH_H

#include "logic/chains/chains.h"
#include "logic/chains/propagation.h"
#include "logic/chains/reachability.h"

enum { X_GRAPH, Y_GRAPH, XY_GRAPH, GRAPH_COUNT };

struct chain_search {
    struct finder *finder;
    const struct unit_tables *tables;
    struct chain_search *inner;

    enum chain_family family;
    struct unit_grid grid;
    int candidate_count;
    uint16_t candidates[CANDIDATES];
    struct shortlist shortlist;
    struct proof proof;

    /* X-chains and Nishio look at one digit at a time, and most steps leave most digits alone. So
     * each remembers the cells that a digit had when it last found nothing for that digit, and
     * skips the digit while those are the same. */
    struct cell_set cells_with[CLASSIC_SIZE], failed_with[NISHIO_CHAINS + 1][CLASSIC_SIZE];

    /* These are for simple chains. */
    struct link_graph graphs[GRAPH_COUNT];
    struct path_tree tree;
    struct reachability reach;

    /* These are for the other families. A dynamic propagation deletes candidates from `work` as it
     * goes. */
    enum unit_kind first_kind; /* Nishio has no links within cells */
    bool dynamic;
    struct unit_grid work;
    int propagation_count, propagation_capacity;
    struct propagation *propagations;
    struct propagation *propagation_from[2][CANDIDATES]; /* by assumption; NULL if not made yet */
    int deduction_count, deduction_capacity;
    struct deduction *deductions;
};

/* Allocates *search if it is NULL, and attaches it to the finder. Returns false if memory ran
 * out. */
bool nfi_prepare_search(struct chain_search **search, struct finder *finder,
                        const struct unit_tables *tables);
void nfi_free_search(struct chain_search *search);

/* Fills the shortlist with the family's steps on the search's grid. False if it was cut short. */
bool nfi_search_chains(struct chain_search *search, enum chain_family family, bool wants_all);

/* After a search that wanted all, lists the entries of `shortlist.against` that hold a finding,
 * best first, and returns the count. A finding has one entry for each candidate that it is best
 * against, and those are side by side. */
int nfi_sort_shortlist(const struct chain_search *search,
                       const struct chain_finding *entries[CANDIDATES]);

/* Fills in the search's proof for one of its findings. */
void nfi_prove_finding(struct chain_search *search, const struct chain_finding *finding);

/* Records that memory ran out, and returns false. */
bool nfi_search_out_of_memory(struct chain_search *search);

/* Lists the grid's candidates for some digits, in order, and returns the count. */
int nfi_list_candidates(const struct chain_search *search, unsigned digits,
                        uint16_t list[CANDIDATES]);

/* The digits whose cells have changed since nfi_note_failure() recorded that the search's family
 * had no step for them. */
unsigned nfi_digits_to_search(const struct chain_search *search);
void nfi_note_failure(struct chain_search *search, unsigned digits);

static inline bool has_stopped(const struct chain_search *search) {
    return was_cut_short(search->finder);
}

static inline bool is_cycle(nf_technique technique) {
    return technique == NF_TECHNIQUE_X_CYCLE || technique == NF_TECHNIQUE_Y_CYCLE ||
           technique == NF_TECHNIQUE_XY_CYCLE;
}

/* Whether a step tries each candidate of the unit in its `detail`. */
static inline bool tries_unit(nf_technique technique) {
    return technique == NF_TECHNIQUE_CELL_CHAINS || technique == NF_TECHNIQUE_REGION_CHAINS ||
           technique == NF_TECHNIQUE_DYNAMIC_CELL || technique == NF_TECHNIQUE_DYNAMIC_REGION;
}

void nfi_search_simple(struct chain_search *search);
void nfi_prove_simple(struct chain_search *search, const struct chain_finding *finding);

/* Lists what the cycle in the search's proof eliminates, and returns the count. */
int nfi_cycle_targets(const struct chain_search *search, uint16_t targets[CANDIDATES]);

void nfi_search_cases(struct chain_search *search);
void nfi_prove_cases(struct chain_search *search, const struct chain_finding *finding);

/* Continues a stalled propagation with patterns, until it clashes or no pattern is left. `seen`
 * starts as zeros, and records what has been looked at between calls for one propagation. */
enum { PATTERN_GROUPS = 4 };
void nfi_use_patterns(struct chain_search *search, struct propagation *propagation,
                      int seen[PATTERN_GROUPS]);

/* Continues a stalled propagation with patterns and the family's nested chains, until it clashes or
 * neither helps. */
void nfi_use_nesting(struct chain_search *search, struct propagation *propagation);

/* The complexity of the search's proof, with each of its nested chains counted once. */
int nfi_nested_complexity(const struct chain_search *search);

/* Gives the finder's step the links, cells and marks of the search's proof. */
void nfi_show_proof(const struct chain_search *search, const struct chain_finding *finding);

#endif
