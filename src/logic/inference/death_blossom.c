/* Death blossom: each candidate of a cell, the stem, would take that digit from an almost locked
 * set, its petal, which would then hold all its other digits. If every petal has a digit z, then
 * one of them holds it, and no cell that sees all their places for z can be z. */
#include "logic/inference/chain.h"

/* Adds to seen[z] the cells that some petal for one candidate of the stem would rule z out of. */
static void gather_petals(const struct inference_graph *graph, int candidate,
                          struct grid_set *seen) {
    FOR_RIVALS (rival, graph, candidate)
        FOR_LINKS (number, graph, rival) {
            const struct strong_link *set = &graph->links[number];
            for (int at = set->first_member; at < set->member_end; at++) {
                const struct node *node = &graph->nodes[graph->members[at].node];
                if (graph->members[at].node != rival)
                    seen[node->digit] = set_or(seen[node->digit], node->seen);
            }
            finder_spend(graph->finder, 1);
        }
}

/* The smallest petal by which a candidate of the stem rules z out of a cell. */
static struct inference smallest_petal(const struct inference_graph *graph, int candidate, int cell,
                                       int z) {
    struct inference best = {0};
    int lightest = 0;
    FOR_RIVALS (rival, graph, candidate)
        FOR_LINKS (number, graph, rival) {
            const struct strong_link *set = &graph->links[number];
            if (!(set->digits & bit_at(z)) || (lightest && set->weight >= lightest))
                continue;
            int on = node_in_set(graph, set, z);
            if (!set_has(&graph->nodes[on].seen, cell))
                continue;
            best = (struct inference){(uint16_t)number, (uint16_t)rival, (uint16_t)on};
            lightest = set->weight;
        }
    return best;
}

static void try_stem(struct chain_list *list, int stem) {
    const struct inference_graph *graph = list->graph;
    const struct finder *finder = graph->finder;
    uint32_t digits = finder->board->candidates[stem];
    uint32_t others = all_values(finder->index->size) & ~digits;
    struct grid_set targets[NF_MAX_SIZE];
    FOR_BITS (z, others)
        targets[z] = finder->grid_sets.digits[z];
    FOR_BITS (digit, digits) {
        struct grid_set seen[NF_MAX_SIZE] = {{{0}}};
        gather_petals(graph, graph->candidates[stem][digit], seen);
        FOR_BITS (z, others) {
            targets[z] = set_and(targets[z], seen[z]);
            others &= set_is_empty(targets[z]) ? ~bit_at(z) : UINT32_MAX;
        }
        if (!others)
            return;
    }
    FOR_BITS (z, others)
        FOR_SET (cell, targets[z]) {
            struct chain blossom = {.stem = stem};
            FOR_BITS (digit, digits)
                blossom.inferences[blossom.length++] =
                    smallest_petal(graph, graph->candidates[stem][digit], cell, z);
            nfi_offer_chain(list, &blossom);
        }
}

/* The finder's size is the most cells that a set may have. */
bool nfi_find_death_blossom(struct finder *finder) {
    struct chain_list *list = nfi_open_chain_list(finder, BLOSSOM, BIVALUE | SET, finder->size);
    if (!list)
        return false;
    for (int stem = 0; stem < finder->index->cell_count && !was_cut_short(finder); stem++) {
        int petal_count = count_bits(finder->board->candidates[stem]);
        if (petal_count >= 2 && petal_count <= CLASSIC_SIZE)
            try_stem(list, stem);
    }
    return nfi_report_chains(list);
}
