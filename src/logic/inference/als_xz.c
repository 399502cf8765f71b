/* ALS-XZ: two almost locked sets cannot both hold a digit x, so one of them holds all its other
 * digits, and so holds a digit z that they share. If they cannot both hold z either, they are
 * doubly linked: the chain is a loop, which may remove candidates though its ends do not. That is
 * why every pair is tried here, and not only those that the search for chains would find. */
#include "logic/inference/chain.h"

static void try_sets(struct chain_list *list, struct inference first, struct inference second) {
    const struct inference_graph *graph = list->graph;
    const struct strong_link *a = &graph->links[first.link], *b = &graph->links[second.link];
    FOR_BITS (z, a->digits & b->digits & ~bit_at(graph->nodes[first.on].digit)) {
        first.off = (uint16_t)node_in_set(graph, a, z);
        second.on = (uint16_t)node_in_set(graph, b, z);
        const struct node *start = &graph->nodes[first.off], *end = &graph->nodes[second.on];
        if (sets_meet(graph->finder->index, &start->seen, &end->seen) ||
            (z > graph->nodes[first.on].digit && are_rivals_by_sight(start, end)))
            nfi_offer_chain(list, &(struct chain){2, NONE, {first, second}});
    }
}

/* The finder's size is the most cells that a set may have. */
bool nfi_find_als_xz(struct finder *finder) {
    struct chain_list *list = nfi_open_chain_list(finder, ALS_XZ, BIVALUE | SET, finder->size);
    if (!list)
        return false;
    const struct inference_graph *graph = list->graph;
    for (int x = 0; x < graph->node_count && !was_cut_short(finder); x++) {
        uint64_t pairs = 0;
        FOR_LINKS (a, graph, x)
            FOR_RIVALS (rival, graph, x)
                if (rival > x)
                    FOR_LINKS (b, graph, rival) {
                        try_sets(list, (struct inference){(uint16_t)a, .on = (uint16_t)x},
                                 (struct inference){(uint16_t)b, .off = (uint16_t)rival});
                        pairs++;
                    }
        finder_spend(finder, pairs / 16);
    }
    return nfi_report_chains(list);
}
