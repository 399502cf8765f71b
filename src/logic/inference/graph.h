/* The graph of inferences on a board, of any size and under any rules.
 *
 * A node says that a digit is in one of some cells. Most have one cell, and are plain candidates.
 * Two nodes have a weak link if they cannot both be true, and are then rivals. A strong link joins
 * nodes of which at most one is false: the two digits of a cell, the two places for a digit in a
 * house, or all the digits of an almost locked set. */
#ifndef NINEFOLD_LOGIC_INFERENCE_GRAPH_H
#define NINEFOLD_LOGIC_INFERENCE_GRAPH_H

#include "logic/constraint_index.h"

/* Every candidate has room to be a node. Groups, sets and links past these limits are left out. */
enum {
    MAX_SET_CELLS = 8,
    MAX_NODES = 16384,
    MAX_STRONG_LINKS = 8192,
    MAX_MEMBERS = 4 * MAX_STRONG_LINKS,
    MAX_CLUE_LINKS = 65536,
    MAX_WEAK_LINKS = 1 << 20,
    NONE = -1,
};

enum link_kind {
    /* Strong links. */
    BIVALUE = 1,   /* the two digits of a cell */
    CONJUGATE = 2, /* the two places for a digit in a house */
    GROUPED = 4,   /* the same, where a place may be a group of cells */
    SET = 8,       /* the digits of n cells of a house that have n + 1 between them */
    /* Nodes of one digit whose cells all see each other always have a weak link. This adds those
     * between the digits of a cell, and those that a clue makes. */
    MIXED = 16,
};

struct node {
    struct grid_set seen; /* the cells with this candidate that see all of `cells` */
    uint16_t cells[MAX_SET_CELLS];
    int cell_count;
    int digit;
    int next_alike;      /* a list of the nodes with one digit and first cell, from the candidate */
    int first_member;    /* a list of its places in strong links */
    int first_clue_link; /* a list of its weak links by clues */
    int first_rival, rival_end;
};

/* A node's place in a strong link. */
struct member {
    uint16_t node, link;
    int next; /* of the same node */
};

struct strong_link {
    enum link_kind kind;
    int house;  /* of a CONJUGATE or GROUPED link */
    int weight; /* about how many cells a reader must look at */
    int first_member, member_end;
    uint32_t digits; /* of a BIVALUE or SET link, which has a member for each, in order */
};

struct clue_link {
    int rival, constraint;
    int next; /* of the same node */
};

struct inference_graph {
    struct finder *finder;
    const struct constraint_index *clues;
    uint64_t version; /* that of `clues` when the graph was finished, or 0 */
    unsigned kinds;
    int set_cells;

    int candidate_count; /* the candidates are the first nodes, in reading order */
    int node_count, link_count, member_count, clue_link_count, weak_count;
    uint16_t candidates[NF_MAX_CELLS][NF_MAX_SIZE]; /* the node of each digit of each cell */
    struct node nodes[MAX_NODES];
    struct strong_link links[MAX_STRONG_LINKS];
    struct member members[MAX_MEMBERS];
    struct clue_link clue_links[MAX_CLUE_LINKS];
    uint16_t rivals[MAX_WEAK_LINKS];
};

/* Lends the context's graph, built for the finder's board with some kinds of link, and with sets of
 * up to `set_cells` cells. Returns NULL if the work was cut short or the graph is too large. */
const struct inference_graph *nfi_build_inferences(struct finder *finder, unsigned kinds,
                                                   int set_cells);

bool nfi_are_rivals(const struct inference_graph *graph, int node, int other);

/* The constraint that makes two rivals so, or NULL if they share a cell or see each other. */
const struct constraint *nfi_clue_between(const struct inference_graph *graph, int node, int rival);

/* The cells of a strong link's nodes. */
struct grid_set nfi_link_cells(const struct inference_graph *graph, const struct strong_link *link);

/* Whether every cell of one node sees every cell of another of the same digit. */
static inline bool are_rivals_by_sight(const struct node *node, const struct node *other) {
    for (int i = 0; i < other->cell_count; i++)
        if (!set_has(&node->seen, other->cells[i]))
            return false;
    return true;
}

/* The node of one of the digits of a BIVALUE or SET link. */
static inline int node_in_set(const struct inference_graph *graph, const struct strong_link *set,
                              int digit) {
    return graph->members[set->first_member + count_bits(set->digits & all_values(digit))].node;
}

/* Loops over the rivals of a node, and over the strong links that it is in. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `name` is being declared */
#define FOR_RIVALS(name, graph, of)                                                                \
    for (int name##_at = (graph)->nodes[of].first_rival,                                           \
             name##_end = (graph)->nodes[of].rival_end, name;                                      \
         name##_at < name##_end && (name = (graph)->rivals[name##_at], true); name##_at++)

#define FOR_LINKS(name, graph, of)                                                                 \
    for (int name##_at = (graph)->nodes[of].first_member, name;                                    \
         name##_at != NONE && (name = (graph)->members[name##_at].link, true);                     \
         name##_at = (graph)->members[name##_at].next)
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
