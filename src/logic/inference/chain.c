#include "logic/inference/chain.h"

#include <stdlib.h>
#include <string.h>

#include "logic/chains/chains.h"

/* ---- What a chain removes ------------------------------------------------------------------- */

static bool is_rival_of_candidate(const struct inference_graph *graph, int node, int candidate) {
    const struct node *other = &graph->nodes[candidate];
    if (graph->nodes[node].digit == other->digit &&
        set_has(&graph->nodes[node].seen, other->cells[0]))
        return true;
    return node < graph->candidate_count && nfi_are_rivals(graph, node, candidate);
}

void nfi_add_common_rivals(const struct inference_graph *graph, const int *nodes, int count,
                           struct removals *removals) {
    FOR_RIVALS (rival, graph, nodes[0]) {
        bool is_wanted = rival < graph->candidate_count && removals->count < MAX_ELIMINATIONS;
        for (int i = 1; is_wanted && i < count; i++)
            is_wanted = is_rival_of_candidate(graph, nodes[i], rival);
        for (int i = 0; is_wanted && i < removals->count; i++)
            is_wanted = removals->nodes[i] != rival;
        if (is_wanted)
            removals->nodes[removals->count++] = (uint16_t)rival;
    }
}

/* A chain whose ends are rivals is a loop, which can be cut at any weak link. So one of the two
 * nodes of each weak link is true. One of the two of each strong link is false, and if that link is
 * a set, then the set holds all of its other digits. */
static void add_loop_removals(const struct inference_graph *graph, const struct chain *chain,
                              struct removals *removals) {
    for (int i = 0; i < chain->length; i++) {
        struct inference here = chain->inferences[i];
        const struct strong_link *link = &graph->links[here.link];
        if (i)
            nfi_add_common_rivals(graph, (int[]){chain->inferences[i - 1].on, here.off}, 2,
                                  removals);
        for (int at = link->first_member; at < link->member_end; at++) {
            int node = graph->members[at].node;
            if (node != here.off && node != here.on)
                nfi_add_common_rivals(graph, &node, 1, removals);
        }
    }
}

static void list_removals(const struct inference_graph *graph, const struct chain *chain,
                          struct removals *removals) {
    int ends[MAX_CHAIN_LENGTH] = {first_node(chain), last_node(chain)};
    bool is_blossom = chain->stem != NONE;
    for (int i = 0; is_blossom && i < chain->length; i++)
        ends[i] = chain->inferences[i].on;
    removals->count = 0;
    nfi_add_common_rivals(graph, ends, is_blossom ? chain->length : 2, removals);
    int by_ends = removals->count;
    if (!is_blossom && nfi_are_rivals(graph, ends[0], ends[1]))
        add_loop_removals(graph, chain, removals);
    removals->by_loop = removals->count > by_ends;
}

/* ---- Keeping the best ----------------------------------------------------------------------- */

struct chain_list *nfi_open_chain_list(struct finder *finder, enum chain_form form, unsigned kinds,
                                       int set_cells) {
    static const struct workspace_kind kind = {sizeof(struct chain_list), NULL};
    struct chain_list *list = finder_workspace(finder, &kind);
    if (!list)
        return NULL;
    list->graph = nfi_build_inferences(finder, kinds, set_cells);
    if (!list->graph)
        return NULL;
    list->form = form;
    list->count = 0;
    memset(list->place_of, 0, (size_t)list->graph->candidate_count * sizeof *list->place_of);
    return list;
}

/* The shortest chain is best, then the one with the fewest cells, then the one that removes most.
 */
static int compare_chains(const void *left, const void *right) {
    const struct ranked_chain *a = left, *b = right;
    if (a->chain.length != b->chain.length)
        return a->chain.length - b->chain.length;
    if (a->weight != b->weight)
        return a->weight - b->weight;
    if (a->removal_count != b->removal_count)
        return b->removal_count - a->removal_count;
    return a->target - b->target;
}

void nfi_offer_chain(struct chain_list *list, const struct chain *chain) {
    struct removals removals;
    list_removals(list->graph, chain, &removals);
    struct ranked_chain offer = {.chain = *chain, .removal_count = removals.count};
    for (int i = 0; i < chain->length; i++)
        offer.weight += list->graph->links[chain->inferences[i].link].weight;
    for (int i = 0; i < removals.count; i++) {
        offer.target = removals.nodes[i];
        uint16_t *place = &list->place_of[offer.target];
        if (!*place)
            *place = (uint16_t)++list->count;
        else if (compare_chains(&offer, &list->chains[*place - 1]) >= 0)
            continue;
        list->chains[*place - 1] = offer;
    }
    finder_spend(list->graph->finder, 1);
}

/* ---- Reporting ------------------------------------------------------------------------------ */

/* The most particular name that fits a chain against a candidate, or a loop if that is NONE. */
static enum chain_form form_of(const struct inference_graph *graph, const struct chain *chain,
                               int target) {
    if (chain->stem != NONE)
        return chain->length > 2 ? BLOSSOM : ALS_XY_WING;
    unsigned kinds = 0;
    for (int i = 0; i <= chain->length; i++) {
        int from = i ? chain->inferences[i - 1].on : target == NONE ? last_node(chain) : target;
        int to = i < chain->length ? chain->inferences[i].off
                 : target == NONE  ? first_node(chain)
                                   : target;
        if (graph->nodes[from].digit != graph->nodes[to].digit || nfi_clue_between(graph, from, to))
            kinds |= MIXED;
        if (i < chain->length)
            kinds |= graph->links[chain->inferences[i].link].kind;
    }
    if (kinds == CONJUGATE || kinds == BIVALUE)
        return kinds == CONJUGATE ? X_CHAIN : XY_CHAIN;
    if ((kinds | BIVALUE) == (SET | BIVALUE))
        return chain->length > 3 ? ALS_CHAIN : chain->length == 3 ? ALS_XY_WING : ALS_XZ;
    return kinds & (GROUPED | SET) ? GROUPED_AIC : AIC;
}

static bool report_chain(const struct chain_list *list, const struct ranked_chain *ranked,
                         const struct removals *removals) {
    const struct inference_graph *graph = list->graph;
    const struct chain *chain = &ranked->chain;
    struct finder *finder = graph->finder;
    struct step *step = finder->step;

    /* If both ends are one candidate, then that is true. A list gives the removals instead, so that
     * it has all that the technique can make. */
    int end = first_node(chain);
    if (end == last_node(chain) && end < graph->candidate_count && chain->stem == NONE &&
        !wants_every_step(finder))
        step_place(step, graph->nodes[end].cells[0], graph->nodes[end].digit + 1);
    for (int i = 0; !step->placement_count && i < removals->count; i++) {
        const struct node *node = &graph->nodes[removals->nodes[i]];
        step_eliminate(step, node->cells[0], node->digit + 1);
    }
    step->rating += nfi_tenths_for_complexity(ranked->weight + 2);
    if (step->rating > finder->method->highest)
        step->rating = finder->method->highest;
    if (step->explain)
        nfi_explain_chain(graph, list->form, chain, removals);
    return report_step(finder);
}

bool nfi_report_chains(struct chain_list *list) {
    const struct finder *finder = list->graph->finder;
    /* A list of all techniques has a chain under its most particular name only. */
    bool is_strict = wants_every_step(finder) && !finder->filter.count;
    qsort(list->chains, (size_t)list->count, sizeof *list->chains, compare_chains);
    for (int i = 0; i < list->count && !was_cut_short(finder); i++) {
        const struct ranked_chain *ranked = &list->chains[i];
        if (!list->place_of[ranked->target])
            continue;
        struct removals removals;
        list_removals(list->graph, &ranked->chain, &removals);
        for (int j = 0; j < removals.count; j++)
            list->place_of[removals.nodes[j]] = 0;
        int target = removals.by_loop ? NONE : ranked->target;
        if (is_strict && form_of(list->graph, &ranked->chain, target) != list->form)
            continue;
        if (report_chain(list, ranked, &removals))
            return true;
    }
    return false;
}
