/* The search for the shortest chain against each candidate, and the techniques that it serves.
 *
 * A chain removes a candidate exactly if supposing the candidate true, and following weak and
 * strong links by turns, makes it false. This is a breadth-first search from 64 candidates at once:
 * each node has a word, with a bit for each of them. */
#include <limits.h>
#include <string.h>

#include "logic/inference/chain.h"

/* The way back to a candidate often passes a node twice, and is then a shorter chain with a tail.
 * A proper chain is looked for at so many lengths, by trying so many links at each. */
enum { MOST_LENGTHS = 8, MOST_TRIES = 100 };

struct chain_search {
    const struct inference_graph *graph;
    enum chain_form form;
    int shortest;
    uint64_t on[MAX_NODES];  /* the candidates that the last round showed to make it true */
    uint64_t off[MAX_NODES]; /* those that it was the first to show to make it false */
    uint64_t off_within[(MAX_CHAIN_LENGTH + 1) * MAX_NODES];
};

/* For each node, the candidates that make it false through at most `length` strong links. */
static uint64_t *off_within(struct chain_search *search, int length) {
    return search->off_within + (ptrdiff_t)length * search->graph->node_count;
}

/* ---- Spreading out from the candidates ------------------------------------------------------ */

/* Ends a round, and returns the candidates for which it has shown something new. */
static uint64_t follow_weak_links(struct chain_search *search, int length) {
    const struct inference_graph *graph = search->graph;
    memset(search->off, 0, (size_t)graph->node_count * sizeof *search->off);
    for (int node = 0; node < graph->node_count; node++) {
        uint64_t on = search->on[node];
        if (on)
            FOR_RIVALS (rival, graph, node)
                search->off[rival] |= on;
        search->on[node] = 0;
    }
    uint64_t any = 0, *within = off_within(search, length);
    for (int node = 0; node < graph->node_count; node++) {
        uint64_t known = length ? within[node - graph->node_count] : 0;
        any |= search->off[node] &= ~known;
        within[node] = known | search->off[node];
    }
    return any;
}

/* A node is true if any other node of one of its strong links is false. */
static void follow_strong_links(struct chain_search *search, uint64_t wanted) {
    const struct inference_graph *graph = search->graph;
    const uint64_t *off = search->off;
    for (const struct strong_link *link = graph->links; link < graph->links + graph->link_count;
         link++) {
        uint64_t once = 0, twice = 0;
        for (int at = link->first_member; at < link->member_end; at++) {
            twice |= once & off[graph->members[at].node];
            once |= off[graph->members[at].node];
        }
        for (int at = link->first_member; (once & wanted) && at < link->member_end; at++) {
            int node = graph->members[at].node;
            search->on[node] |= wanted & (twice | (once & ~off[node]));
        }
    }
}

/* ---- Tracing a chain back ------------------------------------------------------------------- */

struct trace {
    struct chain_search *search;
    uint64_t bit; /* of the candidate that the chain is against */
    int tries;
    struct chain chain; /* filled in from its end */
};

/* Whether a chain leaves one set by a digit, and comes back to it by another. */
static bool closes_on_set(const struct chain *chain) {
    struct inference first = chain->inferences[0], last = chain->inferences[chain->length - 1];
    return chain->length > 1 && first.link == last.link && first.off == last.on &&
           first.on != last.off;
}

/* Whether an inference has a node or a link of a later one. Only the two ends may be the same,
 * except in a chain that is told by its sets, which may overlap. */
static bool revisits(const struct trace *trace, int i) {
    const struct chain *chain = &trace->chain;
    struct inference here = chain->inferences[i];
    for (int j = i + 1; j < chain->length; j++) {
        struct inference later = chain->inferences[j];
        bool are_ends = i == 0 && j == chain->length - 1;
        if (are_ends && closes_on_set(chain))
            return chain->length <= trace->search->shortest;
        bool shares_node = here.on == later.on || here.on == later.off || here.off == later.off ||
                           (here.off == later.on && !are_ends);
        if (here.link == later.link || (shares_node && !names_sets(trace->search->form)))
            return true;
    }
    return false;
}

static bool trace_back(struct trace *trace, int i, int next);

/* Tries a strong link as the `i`th of the chain, with the node that it is to make true. */
static bool trace_through(struct trace *trace, int i, int number, int on) {
    const struct inference_graph *graph = trace->search->graph;
    const uint64_t *off = off_within(trace->search, i);
    for (int at = graph->links[number].first_member; at < graph->links[number].member_end; at++) {
        uint16_t node = graph->members[at].node;
        if (node == on || !(off[node] & trace->bit))
            continue;
        trace->chain.inferences[i] = (struct inference){(uint16_t)number, node, (uint16_t)on};
        if (!revisits(trace, i) && (i == 0 || trace_back(trace, i - 1, node)))
            return true;
    }
    return false;
}

/* Fills in the inferences up to the `i`th, which must make the node `next` false. The lightest
 * strong links are tried first. */
static bool trace_back(struct trace *trace, int i, int next) {
    const struct inference_graph *graph = trace->search->graph;
    if (++trace->tries > MOST_TRIES)
        return false;
    for (int weight = 0, heavier; weight != INT_MAX; weight = heavier) {
        heavier = INT_MAX;
        FOR_RIVALS (on, graph, next)
            FOR_LINKS (number, graph, on) {
                int its_weight = graph->links[number].weight;
                if (its_weight > weight && its_weight < heavier)
                    heavier = its_weight;
                if (its_weight == weight && trace_through(trace, i, number, on))
                    return true;
            }
    }
    return false;
}

/* Offers a chain of some length against a candidate, if it finds one. */
static bool offer_against(struct chain_search *search, struct chain_list *list, int target,
                          uint64_t bit, int length) {
    struct trace trace = {search, bit, 0, {length, NONE, {{0}}}};
    struct chain *chain = &trace.chain;
    bool found = trace_back(&trace, length - 1, target);
    finder_spend(search->graph->finder, (unsigned)trace.tries / 4);
    /* Such a chain is better told as a loop, in which the set holds all its other digits. */
    if (found && closes_on_set(chain))
        chain->inferences[0].off = chain->inferences[--chain->length].off;
    if (found)
        nfi_offer_chain(list, chain);
    return found;
}

/* ---- The techniques ------------------------------------------------------------------------- */

/* Offers the shortest chain against each of the 64 candidates from `first`. If one step is enough,
 * this lowers *longest to the length of the first that it finds. */
static void search_from(struct chain_search *search, struct chain_list *list, int first,
                        int *longest) {
    const struct inference_graph *graph = search->graph;
    int count = graph->candidate_count - first < 64 ? graph->candidate_count - first : 64;
    int lengths_tried[64] = {0};
    for (int i = 0; i < count; i++)
        search->on[first + i] = UINT64_C(1) << i;
    uint64_t wanted = follow_weak_links(search, 0);

    uint64_t cost = 1 + (unsigned)(graph->node_count + graph->member_count) / 64;
    for (int length = 1; length <= *longest && wanted && finder_spend(graph->finder, cost);
         length++) {
        follow_strong_links(search, wanted);
        uint64_t spreading = follow_weak_links(search, length);
        for (uint64_t rest = wanted; rest; rest &= rest - 1) {
            int i = lowest_bit(rest);
            uint64_t bit = UINT64_C(1) << i;
            if (!(off_within(search, length)[first + i] & bit)) {
                wanted &= spreading | ~bit;
            } else if (length >= search->shortest && !was_cut_short(graph->finder)) {
                bool found = offer_against(search, list, first + i, bit, length);
                if (found || ++lengths_tried[i] == MOST_LENGTHS)
                    wanted &= ~bit;
                if (found && !wants_every_step(graph->finder))
                    *longest = length;
            }
        }
    }
}

/* The finder's size is the most cells that a set may have. */
static bool find_chains(struct finder *finder, enum chain_form form, unsigned kinds, int shortest,
                        int longest) {
    static const struct workspace_kind kind = {sizeof(struct chain_search), NULL};
    struct chain_search *search = finder_workspace(finder, &kind);
    if (!search)
        return false;
    struct chain_list *list = nfi_open_chain_list(finder, form, kinds, finder->size);
    if (!list)
        return false;
    search->graph = list->graph;
    search->form = form;
    search->shortest = shortest;
    for (int first = 0; first < list->graph->candidate_count && !was_cut_short(finder); first += 64)
        search_from(search, list, first, &longest);
    return nfi_report_chains(list);
}

bool nfi_find_x_chain(struct finder *finder) {
    return find_chains(finder, X_CHAIN, CONJUGATE, 2, MAX_CHAIN_LENGTH);
}

bool nfi_find_xy_chain(struct finder *finder) {
    return find_chains(finder, XY_CHAIN, BIVALUE, 2, MAX_CHAIN_LENGTH);
}

bool nfi_find_aic(struct finder *finder) {
    return find_chains(finder, AIC, BIVALUE | CONJUGATE | MIXED, 1, MAX_CHAIN_LENGTH);
}

bool nfi_find_grouped_aic(struct finder *finder) {
    unsigned kinds = BIVALUE | CONJUGATE | GROUPED | MIXED | (finder->size ? SET : 0);
    return find_chains(finder, GROUPED_AIC, kinds, 1, MAX_CHAIN_LENGTH);
}

bool nfi_find_als_xy_wing(struct finder *finder) {
    return find_chains(finder, ALS_XY_WING, BIVALUE | SET, 3, 3);
}

bool nfi_find_als_chain(struct finder *finder) {
    return find_chains(finder, ALS_CHAIN, BIVALUE | SET, 3, MAX_CHAIN_LENGTH);
}
