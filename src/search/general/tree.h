/* Depth-first search with restarts. A run ends after a number of conflicts, and each run is longer
 * than the last. Conflict weights are kept, so the next run branches first where this one failed.
 * The search pauses for its caller when it could use help. */
#ifndef NINEFOLD_SEARCH_GENERAL_TREE_H
#define NINEFOLD_SEARCH_GENERAL_TREE_H

#include "base/context.h"
#include "search/general/conflict_weights.h"
#include "search/general/general.h"
#include "search/general/probe.h"

/* A search's working memory. It is a workspace, so that it serves one search after another. */
struct tree {
    struct propagator propagator;
    struct conflict_weights weights;
    struct rival_table rivals;
    uint64_t *nodes; /* one for each depth */
    size_t capacity; /* of `nodes`, in words */
    uint16_t guesses[NF_MAX_CELLS];
    uint8_t preferred[NF_MAX_CELLS]; /* the value to try first in each cell, or 0 */
    uint8_t first_solution[NF_MAX_CELLS];
};

void nfi_release_tree(void *tree);

enum tree_state {
    OPEN,      /* the node in hand may have solutions */
    DEAD,      /* it has no more */
    STOPPED,   /* the query wants no more, or the search gave up */
    STUCK,     /* it has restarted at an open node, after long finding nothing there */
    SHAREABLE, /* it is at an open node, and has counted for long enough to be worth threads */
};

/* The caller fills in the first group of fields. */
struct tree_search {
    nf_context *context;
    const struct search_model *model;
    struct query *query;
    struct search_settings settings;
    const uint8_t *counted; /* a solution that is not to be counted again; if NULL, the first */
    uint64_t share_after;   /* so much work, it may pause as SHAREABLE; 0 for never */

    struct tree *tree;
    enum tree_state state;
    int depth;
    /* A restart goes back to this depth. No solution but the first has been counted under it. */
    int restart_depth;
    uint64_t restart_node; /* counts the changes of that node, from the second solution on */
    uint32_t alike;        /* the interchangeable values, whose order is fixed: see relabel.h */

    uint64_t conflicts;
    uint64_t run_length;
    uint64_t run_end;
    uint64_t stuck_at;
    uint64_t work;
};

/* Starts at the propagated node with these candidates, in the context's tree of the given kind. */
nf_status nfi_tree_start(struct tree_search *search, const struct workspace_kind *kind,
                         const uint32_t *masks);

/* Breaks the symmetry of interchangeable values, straight after the start. */
void nfi_tree_fix_alike_values(struct tree_search *search);

/* Searches until it pauses or stops, or until the root is DEAD. To go on after a pause, set the
 * state to OPEN or DEAD and call this again. */
void nfi_tree_search(struct tree_search *search);

/* The candidate that the search would guess at the node in hand, or -1 if that is a solution. */
int nfi_tree_choose(struct tree_search *search);

/* Writes each cell's candidates in the branch that is still to be searched at some depth: all of
 * the node in hand, or else the node there without its guess. */
void nfi_tree_read_branch(const struct tree_search *search, int depth, uint32_t *masks);

#endif
