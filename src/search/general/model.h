/* The puzzle as the search sees it: an exact cover problem, plus the graph's other constraints.
 *
 * A candidate is a value in a cell. A set is a group of candidates of which exactly one is true.
 * Each cell has the set of its values, and each full house has, for every value, the set of its
 * places. Naked and hidden singles are then the same thing: a set with one candidate left. */
#ifndef NINEFOLD_SEARCH_GENERAL_MODEL_H
#define NINEFOLD_SEARCH_GENERAL_MODEL_H

#include "puzzle/constraint_graph.h"

enum {
    VALUE_SPAN = 32, /* a candidate is its cell times this, plus its value counted from 0 */
    MAX_CANDIDATES = NF_MAX_CELLS * VALUE_SPAN,
    /* A cell can lie in a row, a column, a box, two diagonals, a window and a full-sized cage. */
    MAX_MEMBERSHIPS = 7,
    FAMILIES = 3, /* Rows, columns and boxes are the first three houses of every cell. */
    MAX_SET_HOUSES = 5 * NF_MAX_SIZE + 2,
    MAX_SETS = NF_MAX_CELLS + MAX_SET_HOUSES * NF_MAX_SIZE,
    /* Probing takes the sizes whose sets of cells have two words: 9 to 11. */
    PROBED_CELL_WORDS = 2,
    MAX_PROBED_SIZE = 11,
    /* The search names a set or a constraint in 16 bits. */
    MAX_CONSTRAINTS = UINT16_MAX - MAX_SETS,
};

/* Where a cell's candidates are in the sets of one full house. */
struct membership {
    uint32_t first_set; /* the house's set for the first value */
    uint32_t bit;
};

/* Bit i of a set is the candidate members[list][i] + offset. */
struct set_origin {
    uint16_t list;
    uint16_t offset;
};

struct search_model {
    struct constraint_graph graph;
    int size;
    int cell_count;
    int cell_words; /* in a set of cells */
    int house_count;
    int set_words;
    int set_count; /* the cells' sets come first */

    uint8_t membership_count[NF_MAX_CELLS];
    struct membership memberships[NF_MAX_CELLS][MAX_MEMBERSHIPS];
    struct set_origin origins[MAX_SETS];
    uint16_t members[MAX_SET_HOUSES + 1][VALUE_SPAN]; /* a list for each house, and one for cells */

    /* For a place in a house, the later places with which it shares a peer outside the house. A
     * value confined to such places may be a locked candidate. */
    uint32_t lock_partners[MAX_SET_HOUSES + 1][NF_MAX_SIZE];

    /* Bit i of constraints_on[word][cell] is set if constraint 64 * word + i covers the cell. */
    uint64_t (*constraints_on)[NF_MAX_CELLS];
    int constraint_words;                    /* how many words that array has room for */
    uint16_t sorted_places[MAX_CONSTRAINTS]; /* room for sorting the constraints */
    bool suits_probing; /* It has clues or the like, and is of a size that probe.h takes. */
    bool is_built;
};

/* Makes `model`, which starts as zeros, that of `puzzle`. It is quick if it already was. */
nf_status nfi_model_build(nf_context *context, struct search_model *model, const nf_puzzle *puzzle);
void nfi_model_free(struct search_model *model);

static inline int candidate_at(int cell, int value) {
    return cell * VALUE_SPAN + value;
}

static inline int cell_of(int candidate) {
    return (int)((unsigned)candidate / VALUE_SPAN);
}

static inline int value_of(int candidate) {
    return (int)((unsigned)candidate % VALUE_SPAN);
}

static inline int member_of(const struct search_model *model, int set, int bit) {
    return model->members[model->origins[set].list][bit] + model->origins[set].offset;
}

static inline int house_set(const struct search_model *model, int house, int value) {
    return model->cell_count + house * model->size + value;
}

#endif
