/* A node of the search tree holds the candidates that are still possible. Propagation removes those
 * that a change rules out. */
#ifndef NINEFOLD_SEARCH_GENERAL_NODE_H
#define NINEFOLD_SEARCH_GENERAL_NODE_H

#include "base/bits.h"
#include "search/general/model.h"

/* Marks a set whose true candidate is placed. The mark has two bits, so that a closed set is never
 * mistaken for one with a single candidate. */
#define CLOSED UINT32_C(0xc0000000)

/* Whether a set has become a single is hard to predict, so it is queued without a branch. */
static inline int queue_if_single(uint16_t *singles, int count, int set, uint32_t left) {
    singles[count] = (uint16_t)set;
    return count + !(left & (left - 1));
}

/* A node's arrays lie in one block of memory, so that a guess starts with a single copy. */
struct search_node {
    uint64_t *cells_with; /* for each value, the open cells that may take it */
    uint64_t *pairs; /* the sets that have come down to two candidates, and may since be closed */
    uint32_t *sets;  /* the candidates left in each */
};

static inline size_t node_words(const struct search_model *model) {
    int words = model->size * model->cell_words + model->set_words + (model->set_count + 1) / 2;
    return (size_t)words;
}

static inline struct search_node node_at(const struct search_model *model, uint64_t *block) {
    uint64_t *pairs = block + model->size * model->cell_words;
    return (struct search_node){block, pairs, (void *)(pairs + model->set_words)};
}

/* A set of candidates is laid out like a node's `cells_with`, and has this many words. */
static inline int candidate_words(const struct search_model *model) {
    return model->size * model->cell_words;
}

/* Where a candidate's rivals are, in a table of such sets. */
static inline size_t rivals_offset(const struct search_model *model, int candidate) {
    int index = cell_of(candidate) * model->size + value_of(candidate);
    return (size_t)index * (size_t)candidate_words(model);
}

/* Some cells, to be taken one by one in reading order. On a large grid they are thinly spread over
 * many words, and a loop for each word would mostly be mispredicted. */
struct cell_queue {
    uint64_t words[CELL_WORDS];
    uint32_t occupied; /* a bit for each word that has any left */
};

/* The open cells that may take a value, and are peers of all of `cells`. */
static inline void queue_common_peers(struct cell_queue *queue, const struct search_model *model,
                                      struct search_node node, int value, const int *cells,
                                      int count) {
    queue->occupied = 0;
    for (int word = 0; word < model->cell_words; word++) {
        uint64_t common = node.cells_with[value * model->cell_words + word];
        for (int i = 0; i < count; i++)
            common &= model->graph.peer_bits[cells[i]][word];
        queue->words[word] = common;
        queue->occupied |= (uint32_t)(common != 0) << word;
    }
}

static inline int take_cell(struct cell_queue *queue) {
    int word = lowest_bit(queue->occupied);
    uint64_t bits = queue->words[word], rest = queue->words[word] = bits & (bits - 1);
    queue->occupied &= queue->occupied - (rest == 0);
    return word * 64 + lowest_bit(bits);
}

/* The cause of a removal is a set's number, or MAX_SETS plus a constraint's, or GUESSED. */
enum { GUESSED = MAX_SETS + MAX_CONSTRAINTS };

/* The queues of work that changes to a node have left to do. */
struct propagator {
    const struct search_model *model;
    struct search_node node;
    /* If not NULL, what placing each candidate is known to remove: see probe.h. */
    const uint64_t *rivals;
    int single_count;
    int shrunk_count;
    int conflict;                    /* the cause that could not be met */
    uint64_t effort;                 /* constraints narrowed, for the caller to count and clear */
    uint64_t touched[CELL_WORDS];    /* cells that lost a value */
    bool listed[MAX_SETS];           /* to skip repeats in a queue; all false between uses */
    uint16_t causes[MAX_CANDIDATES]; /* why each candidate that is gone went */
    uint16_t singles[2 * MAX_SETS + 1]; /* sets that are down to one candidate, or none */
    uint16_t shrunk[MAX_SETS * (NF_MAX_SIZE + 1)]; /* a set, each time it loses a candidate */
};

/* Fills the propagator's node from a mask for each cell. */
void nfi_node_load(struct propagator *propagator, const uint32_t *masks);

/* Both take a candidate that is still open. */
void nfi_node_place(struct propagator *propagator, int candidate);
void nfi_node_remove(struct propagator *propagator, int candidate);

/* Propagates the changes until nothing more follows. Returns false on a conflict. */
bool nfi_node_propagate(struct propagator *propagator);

#endif
