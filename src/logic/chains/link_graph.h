/* The links that simple chains follow, on a grid that does not change.
 *
 * Such a chain is a path of hops: one candidate is on, so a rival is off, so the only other
 * candidate of one of the rival's units, its partner, is on. */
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

/* Two partners. */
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
    struct hop hops[MAX_HOPS]; /* from 1, by origin, in the order that consequences are drawn */
};

/* The shortest paths from one statement, breadth first. */
struct path_tree {
    struct statement root;
    int count;
    uint16_t reached[CANDIDATES + 1]; /* the candidates that come on, in order */
    uint16_t hop_to[CANDIDATES];      /* 0 if not reached */
    int closing_count;
    uint16_t closings[MAX_HOPS_FROM_ONE + 1]; /* the hops that turn the root's candidate on */
};

/* `graph` starts as zeros, and may be used again. */
void nfi_build_link_graph(struct link_graph *graph, const struct unit_tables *tables,
                          const struct unit_grid *grid, struct link_scope scope);

/* Follows paths of up to `hops` hops. `tree` starts as zeros, and may be used again. */
void nfi_grow_tree(struct path_tree *tree, struct link_graph *graph, struct statement root,
                   int hops);

/* Makes `proof` the path from the root that ends with `last_hop`. */
void nfi_trace_path(struct proof *proof, const struct path_tree *tree,
                    const struct link_graph *graph, int last_hop);

#endif
