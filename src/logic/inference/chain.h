/* Alternating inference chains: what one removes, and which of many to report.
 *
 * A chain is a row of strong links, each joined to the next by a weak link. If its first node is
 * false, then the second is true, the third false, and so on to the last, which is true. So one of
 * its two ends is true, and a candidate that is a rival of both is false. */
#ifndef NINEFOLD_LOGIC_INFERENCE_CHAIN_H
#define NINEFOLD_LOGIC_INFERENCE_CHAIN_H

#include "logic/inference/graph.h"

enum { MAX_CHAIN_LENGTH = 24 }; /* in strong links */

/* The names of chains. Each is a special case of some later ones. */
enum chain_form { X_CHAIN, XY_CHAIN, ALS_XZ, ALS_XY_WING, ALS_CHAIN, BLOSSOM, AIC, GROUPED_AIC };

/* A strong link, as a chain passes through it: if the node `off` is false, then `on` is true. */
struct inference {
    uint16_t link, off, on;
};

/* The inferences of a death blossom are not in a row. The `off` of each is a rival of one of the
 * candidates of the cell `stem`, so one of the `on` nodes is true. */
struct chain {
    int length;
    int stem; /* NONE in any other chain */
    struct inference inferences[MAX_CHAIN_LENGTH];
};

/* Candidates that a chain shows to be false, as nodes. */
struct removals {
    int count;
    bool by_loop; /* some follow only because the chain's ends are rivals */
    uint16_t nodes[MAX_ELIMINATIONS];
};

struct ranked_chain {
    struct chain chain;
    int weight, removal_count;
    int target;
};

/* There are far too many chains to report them all, so each candidate gets the best against it. */
struct chain_list {
    const struct inference_graph *graph;
    enum chain_form form;
    int count;
    uint16_t place_of[MAX_NODES]; /* 1 more than the index of each candidate's chain, or 0 */
    struct ranked_chain chains[MAX_NODES];
};

/* Builds the graph, as nfi_build_inferences() does, and lends an empty list; or returns NULL. */
struct chain_list *nfi_open_chain_list(struct finder *finder, enum chain_form form, unsigned kinds,
                                       int set_cells);

/* Keeps the chain against each candidate that it removes, unless a better one is known. */
void nfi_offer_chain(struct chain_list *list, const struct chain *chain);

/* Reports the list's chains, best first. Returns as a finder does. */
bool nfi_report_chains(struct chain_list *list);

/* Adds to `removals` the candidates that are rivals of all of some nodes. */
void nfi_add_common_rivals(const struct inference_graph *graph, const int *nodes, int count,
                           struct removals *removals);

/* Adds the chain's links, parts and words to the finder's step, which has its result already. */
void nfi_explain_chain(const struct inference_graph *graph, enum chain_form form,
                       const struct chain *chain, const struct removals *removals);

/* Whether a chain is told by its almost locked sets, and not node by node. */
static inline bool names_sets(enum chain_form form) {
    return form >= ALS_XZ && form <= BLOSSOM;
}

static inline int first_node(const struct chain *chain) {
    return chain->inferences[0].off;
}

static inline int last_node(const struct chain *chain) {
    return chain->inferences[chain->length - 1].on;
}

#endif
