/* The graph of links that simple chains follow, on a grid that does not change.
 *
 * Two candidates are "partners" if they are the only two left in a unit, which makes a strong link.
 * A simple chain is a path of "hops", each a weak link and then a strong one: one candidate is on,
 * so a rival is off, so that rival's partner is on. */
#ifndef NINEFOLD_LOGIC_CHAINS_LINK_GRAPH_H
#define NINEFOLD_LOGIC_CHAINS_LINK_GRAPH_H

#include "logic/chains/proof.h"

enum {
    MAX_RIVALS = 28,
    MAX_HOPS_FROM_ONE = MAX_RIVALS * UNIT_KINDS,
    MAX_HOPS = 2 * UNITS * MAX_RIVALS + MAX_HOPS_FROM_ONE + 1,
};

struct hop {
    uint16_t from, via, to;
    uint16_t unit; /* the one that holds only `via` and `to` */
};

struct link_node {
    uint16_t first_hop, end_hop;
    uint16_t partner_count;
    struct {
        uint16_t candidate, unit;
    } partners[UNIT_KINDS];
};

/* Two partners, and the unit that holds only them. */
struct strong_link {
    uint16_t first, second, unit;
};

/* Which links a graph has: rivals in units of kind `first` and later, and partners in those up to
 * `last`. In houses, only `digits` have partners. */
struct link_scope {
    enum unit_kind first, last;
    unsigned digits;
};

struct link_graph {
    const struct unit_tables *tables;
    struct link_scope scope;
    int pair_count;
    struct strong_link pairs[UNITS];
    struct unit_grid linked_grid; /* the candidates that have partners */
    int linked_count;
    uint16_t linked[CANDIDATES + 1];
    struct link_node nodes[CANDIDATES];
    int end_hop;
    struct hop hops[MAX_HOPS]; /* from index 1, sorted by `from`, in the order they are tried */
};

/* The shortest paths from one statement, found by a breadth-first search. */
struct path_tree {
    struct statement root;
    int count;
    uint16_t reached[CANDIDATES + 1]; /* the candidates that come on, in order */
    uint16_t hop_to[CANDIDATES];      /* 0 if not reached */
    int closing_count;
    uint16_t closings[MAX_HOPS_FROM_ONE + 1]; /* the hops that turn the root's candidate on */
};

/* Builds the graph of a grid. `graph` starts as zeros, and may be used again. */
void nfi_build_link_graph(struct link_graph *graph, const struct unit_tables *tables,
                          const struct unit_grid *grid, struct link_scope scope);

/* Follows paths of up to `hops` hops. `tree` starts as zeros, and may be used again. */
void nfi_grow_tree(struct path_tree *tree, struct link_graph *graph, struct statement root,
                   int hops);

/* Makes `proof` the path from the root that ends with `last_hop`. */
void nfi_trace_path(struct proof *proof, const struct path_tree *tree,
                    const struct link_graph *graph, int last_hop);

#endif
