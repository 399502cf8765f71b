#include "search/general/choose.h"

#include "base/bits.h"

enum { SHORTLIST = 8 };

/* Picks the set with the most weight for each wrong candidate in it. */
static int choose_any(const struct search_model *model, const uint32_t *sets,
                      const uint32_t *weights) {
    int best = -1;
    uint64_t best_weight = 0, best_wrong = 1;
    for (int set = 0; set < model->set_count; set++) {
        uint64_t weight = weights[set] & ((sets[set] >> 31) - 1);
        if (weight * best_wrong <= best_weight)
            continue;
        uint64_t wrong = (uint64_t)count_bits(sets[set]) - 1;
        if (weight * best_wrong > best_weight * wrong) {
            best = set;
            best_weight = weight;
            best_wrong = wrong;
        }
    }
    return best;
}

/* How near a set is to failing: its weight, halved for each candidate past two, down to a
 * sixteenth. */
static inline uint32_t urgency(const uint32_t *sets, const uint32_t *weights, uint32_t set) {
    uint32_t past_one = sets[set] & (sets[set] - 1), past_two = past_one & (past_one - 1);
    uint32_t past_three = past_two & (past_two - 1), past_four = past_three & (past_three - 1);
    return weights[set] >> ((past_two != 0) + (past_three != 0) + 2 * (past_four != 0));
}

static inline uint64_t urgency_of_houses(const struct search_model *model, const uint32_t *sets,
                                         const uint32_t *weights, int cell, int value) {
    uint64_t total = 0;
    for (int family = 0; family < FAMILIES; family++)
        total +=
            urgency(sets, weights, model->memberships[cell][family].first_set + (uint32_t)value);
    return total;
}

/* The total urgency of the sets that would shrink if a candidate were placed. It is scaled down, so
 * that the product of two fits 64 bits. */
static uint64_t impact(const struct search_model *model, struct search_node node,
                       const uint32_t *weights, int candidate) {
    int cell = cell_of(candidate), value = value_of(candidate);
    uint64_t total = 0;
    for (uint32_t rest = node.sets[cell] & ~(UINT32_C(1) << value); rest; rest &= rest - 1)
        total += urgency_of_houses(model, node.sets, weights, cell, lowest_bit(rest));
    struct cell_queue peers;
    queue_common_peers(&peers, model, node, value, &cell, 1);
    while (peers.occupied) {
        int peer = take_cell(&peers);
        total += urgency(node.sets, weights, (uint32_t)peer) +
                 urgency_of_houses(model, node.sets, weights, peer, value);
    }
    return total / 16 + 1;
}

/* Sorts the open sets of two candidates into buckets by their number, and keeps the heaviest of
 * each bucket. That is nearly as good as the heaviest few, and needs no branch. An entry has the
 * weight in its high bits and the set in its low 16. Closed sets are dropped from node.pairs on the
 * way. */
static void shortlist_pairs(const struct search_model *model, struct search_node node,
                            const uint32_t *weights, uint64_t *shortlist) {
    for (int word = 0; word < model->set_words; word++) {
        uint64_t open_pairs = 0;
        for (uint64_t rest = node.pairs[word]; rest; rest &= rest - 1) {
            unsigned set = (unsigned)(word * 64 + lowest_bit(rest));
            uint64_t open = (uint64_t)(node.sets[set] >> 31) - 1;
            uint64_t rank = ((uint64_t)weights[set] << 16 | set) & open,
                     *best = &shortlist[set % SHORTLIST];
            *best = rank > *best ? rank : *best;
            open_pairs |= rest & -rest & open;
        }
        node.pairs[word] = open_pairs;
    }
}

/* The pair whose candidates both have the most impact, or -1. */
static int choose_pair(const struct search_model *model, struct search_node node,
                       const uint32_t *weights) {
    uint64_t shortlist[SHORTLIST] = {0}, best_score = 0;
    int best = -1;
    shortlist_pairs(model, node, weights, shortlist);
    for (int i = 0; i < SHORTLIST; i++) {
        if (!shortlist[i])
            continue;
        int set = (uint16_t)shortlist[i];
        uint64_t score =
            impact(model, node, weights, member_of(model, set, lowest_bit(node.sets[set]))) *
            impact(model, node, weights, member_of(model, set, highest_bit(node.sets[set])));
        if (score > best_score) {
            best = set;
            best_score = score;
        }
    }
    return best;
}

/* When the rules are only houses, a set of two is nearly always the best to branch on. */
int nfi_choose_set(const struct search_model *model, struct search_node node,
                   const uint32_t *weights) {
    int pair = model->graph.constraint_count ? -1 : choose_pair(model, node, weights);
    return pair >= 0 ? pair : choose_any(model, node.sets, weights);
}
