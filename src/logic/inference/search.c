/* The search for the shortest chain against each candidate, and the techniques that it serves.
 *
 * A chain removes a candidate exactly if supposing the candidate true, and following weak and
 * strong links by turns, makes it false. This is a breadth-first search from 64 candidates at once:
 * each node has a word, with a bit for each of them. */
#include <limits.h>
#include <string.h>

#include "logic/inference/chain.h"

struct chain_search {
    const struct inference_graph *graph;
    uint64_t on[MAX_NODES];       /* the candidates that the last round showed to make it true */
    uint64_t ever_off[MAX_NODES]; /* those that are known to make it false */
    uint64_t off[(MAX_CHAIN_LENGTH + 1) * MAX_NODES]; /* the same, for each round by itself */
};

/* For each node, the candidates that make it false through `length` strong links. */
static uint64_t *off_after(struct chain_search *search, int length) {
    return search->off + (ptrdiff_t)length * search->graph->node_count;
}

static void follow_weak_links(struct chain_search *search, uint64_t *off) {
    const struct inference_graph *graph = search->graph;
    memset(off, 0, (size_t)graph->node_count * sizeof *off);
    for (int node = 0; node < graph->node_count; node++) {
        uint64_t on = search->on[node];
        if (on)
            FOR_RIVALS (rival, graph, node)
                off[rival] |= on;
        search->on[node] = 0;
    }
}

/* A node is true if any other node of one of its strong links is false. */
static void follow_strong_links(struct chain_search *search, const uint64_t *off, uint64_t wanted) {
    const struct inference_graph *graph = search->graph;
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

/* Drops from a round what earlier ones have shown, and returns the candidates that show more. */
static uint64_t keep_new(struct chain_search *search, uint64_t *off) {
    uint64_t any = 0;
    for (int node = 0; node < search->graph->node_count; node++) {
        any |= off[node] &= ~search->ever_off[node];
        search->ever_off[node] |= off[node];
    }
    return any;
}

/* Walks back through the rounds from a candidate that made itself false, and takes the lightest
 * strong link at each. */
static struct chain trace_chain(struct chain_search *search, int target, uint64_t bit, int length) {
    const struct inference_graph *graph = search->graph;
    struct chain chain = {length, NONE, {{0}}};
    for (int i = length, next = target; i-- > 0; next = chain.inferences[i].off) {
        const uint64_t *off = off_after(search, i);
        int lightest = INT_MAX;
        FOR_RIVALS (on, graph, next)
            FOR_LINKS (number, graph, on) {
                const struct strong_link *link = &graph->links[number];
                for (int at = link->first_member; link->weight < lightest && at < link->member_end;
                     at++) {
                    uint16_t node = graph->members[at].node;
                    if (node == on || !(off[node] & bit))
                        continue;
                    lightest = link->weight;
                    chain.inferences[i] = (struct inference){(uint16_t)number, node, (uint16_t)on};
                }
            }
        assert(lightest != INT_MAX);
    }
    return chain;
}

/* Offers the shortest chain against each of the 64 candidates from `first`. If one step is enough,
 * this lowers *longest to the length of the first that it finds. */
static void search_from(struct chain_search *search, struct chain_list *list, int first,
                        int shortest, int *longest) {
    const struct inference_graph *graph = search->graph;
    int count = graph->candidate_count - first < 64 ? graph->candidate_count - first : 64;
    uint64_t wanted = UINT64_MAX >> (64 - count);
    memset(search->ever_off, 0, (size_t)graph->node_count * sizeof *search->ever_off);
    for (int i = 0; i < count; i++)
        search->on[first + i] = UINT64_C(1) << i;
    follow_weak_links(search, off_after(search, 0));

    uint64_t cost = 1 + (unsigned)(graph->node_count + graph->member_count) / 64;
    for (int length = 1; length <= *longest && wanted && finder_spend(graph->finder, cost);
         length++) {
        uint64_t *off = off_after(search, length);
        follow_strong_links(search, off_after(search, length - 1), wanted);
        follow_weak_links(search, off);
        if (length < shortest)
            continue;
        wanted &= keep_new(search, off);
        for (int i = 0; i < count; i++) {
            uint64_t bit = UINT64_C(1) << i;
            if (!(off[first + i] & bit))
                continue;
            struct chain chain = trace_chain(search, first + i, bit, length);
            nfi_offer_chain(list, &chain);
            wanted &= ~bit;
            if (!wants_every_step(graph->finder))
                *longest = length;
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
    for (int first = 0; first < list->graph->candidate_count && !was_cut_short(finder); first += 64)
        search_from(search, list, first, shortest, &longest);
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
    return find_chains(finder, ALS_CHAIN, BIVALUE | SET, 2, MAX_CHAIN_LENGTH);
}
