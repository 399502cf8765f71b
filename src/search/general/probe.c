#include "search/general/probe.h"

#include <string.h>

/* A probe takes about as long as this many guesses of a search with no constraints. */
enum { WORK_A_PROBE = 4 };

static void note_rivals(const struct search_model *model, struct search_node root,
                        struct search_node tried, int candidate, uint64_t *table) {
    uint64_t *rivals = table + rivals_offset(model, candidate);
    int cell = cell_of(candidate), own_word = value_of(candidate) * PROBED_CELL_WORDS + cell / 64;
    for (int word = 0; word < candidate_words(model); word++) {
        int value = word / PROBED_CELL_WORDS;
        for (uint64_t gone = root.cells_with[word] & ~tried.cells_with[word] & ~rivals[word]; gone;
             gone &= gone - 1) {
            int other = word % PROBED_CELL_WORDS * 64 + lowest_bit(gone);
            if (tried.sets[other] >> value & 1) /* It is no longer open because it was placed. */
                continue;
            rivals[word] |= gone & -gone;
            (table + rivals_offset(model, candidate_at(other, value)))[own_word] |= UINT64_C(1)
                                                                                    << cell % 64;
        }
    }
}

static bool try_candidate(struct propagator *propagator, struct search_node spare, int candidate,
                          uint64_t *table) {
    struct search_node root = propagator->node;
    memcpy(spare.cells_with, root.cells_with,
           node_words(propagator->model) * sizeof *root.cells_with);
    propagator->node = spare;
    nfi_node_place(propagator, candidate);
    bool possible = nfi_node_propagate(propagator);
    propagator->node = root;
    if (possible) {
        note_rivals(propagator->model, root, spare, candidate, table);
        return true;
    }
    nfi_node_remove(propagator, candidate);
    return nfi_node_propagate(propagator);
}

bool nfi_probe(nf_context *context, struct propagator *propagator, struct search_node spare,
               struct rival_table *table) {
    const struct search_model *model = propagator->model;
    memset(table->words, 0,
           rivals_offset(model, candidate_at(model->cell_count, 0)) * sizeof *table->words);
    for (int cell = 0; cell < model->cell_count; cell++) {
        for (int value = 0; value < model->size; value++) {
            uint32_t bit = UINT32_C(1) << value;
            if ((propagator->node.sets[cell] & (CLOSED | bit)) != bit)
                continue;
            if (!nfi_spend(context, WORK_A_PROBE))
                return true;
            if (!try_candidate(propagator, spare, candidate_at(cell, value), table->words))
                return false;
        }
    }
    propagator->rivals = table->words;
    return true;
}
