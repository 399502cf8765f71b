#include "logic/chains/link_graph.h"

static void list_pairs(struct link_graph *graph, const struct unit_grid *grid) {
    static const enum house_group groups[UNIT_KINDS] = {
        [BOX_UNIT] = BOXES, [ROW_UNIT] = ROWS, [COLUMN_UNIT] = COLUMNS};
    uint16_t units[UNITS];
    int count = 0;
    for (int cell = 0; graph->scope.first == CELL_UNIT && cell < CLASSIC_CELLS; cell++) {
        units[count] = (uint16_t)cell;
        count += two_bits(grid->units[cell]);
    }
    for (enum unit_kind kind = BOX_UNIT; kind <= graph->scope.last; kind++)
        FOR_BITS (digit, graph->scope.digits)
            for (int i = 0; i < CLASSIC_SIZE; i++) {
                int unit = unit_of((int)groups[kind] * CLASSIC_SIZE + i, digit);
                units[count] = (uint16_t)unit;
                count += two_bits(grid->units[unit]);
            }
    graph->pair_count = 0;
    for (int i = 0; i < count; i++) {
        const uint16_t *members = graph->tables->members[units[i]];
        unsigned both = grid->units[units[i]];
        graph->pairs[graph->pair_count++] =
            (struct strong_link){members[lowest_bit(both)], members[highest_bit(both)], units[i]};
    }
}

/* Partners in a box may be partners in a line too. The link is then recorded once, for the box. */
static void add_partner(struct link_graph *graph, uint16_t candidate, uint16_t partner,
                        uint16_t unit) {
    struct link_node *node = &graph->nodes[candidate];
    int count = node->partner_count;
    graph->linked[graph->linked_count] = candidate;
    graph->linked_count += count == 0;
    add_to_grid(&graph->linked_grid, &graph->tables->sites[candidate]);
    bool repeats = ((count > 0) & (node->partners[0].candidate == partner)) |
                   ((count > 1) & (node->partners[1].candidate == partner));
    node->partners[count].candidate = partner;
    node->partners[count].unit = unit;
    node->partner_count = (uint16_t)(count + !repeats);
}

/* Writes the hops from `from` through `via`, but not the one straight back, at `end`. Returns
 * their end. */
static int add_hops_via(struct link_graph *graph, int end, int from, int via) {
    const struct link_node *node = &graph->nodes[via];
    for (int i = 0; i < node->partner_count; i++) {
        graph->hops[end] = (struct hop){(uint16_t)from, (uint16_t)via, node->partners[i].candidate,
                                        node->partners[i].unit};
        end += node->partners[i].candidate != from;
    }
    return end;
}

static int add_hops(struct link_graph *graph, int end, int from) {
    const struct candidate_site *site = &graph->tables->sites[from];
    uint64_t rivals = rivals_in(&graph->linked_grid, site) & rivals_from(graph->scope.first);
    for (; rivals; rivals &= rivals - 1)
        end = add_hops_via(graph, end, from, first_rival(graph->tables, site, rivals));
    return end;
}

void nfi_build_link_graph(struct link_graph *graph, const struct unit_tables *tables,
                          const struct unit_grid *grid, struct link_scope scope) {
    graph->tables = tables;
    graph->scope = scope;
    graph->linked_grid = (struct unit_grid){{0}};
    for (; graph->linked_count; graph->linked_count--)
        graph->nodes[graph->linked[graph->linked_count - 1]].partner_count = 0;
    list_pairs(graph, grid);
    for (const struct strong_link *pair = graph->pairs; pair < graph->pairs + graph->pair_count;
         pair++) {
        add_partner(graph, pair->first, pair->second, pair->unit);
        add_partner(graph, pair->second, pair->first, pair->unit);
    }
    graph->end_hop = 1;
    for (int i = 0; i < graph->linked_count; i++) {
        struct link_node *node = &graph->nodes[graph->linked[i]];
        node->first_hop = (uint16_t)graph->end_hop;
        graph->end_hop = add_hops(graph, graph->end_hop, graph->linked[i]);
        node->end_hop = (uint16_t)graph->end_hop;
    }
}

static inline void take_hops(struct path_tree *tree, const struct link_graph *graph, int first,
                             int end) {
    int count = tree->count, closing_count = tree->closing_count, root = tree->root.candidate;
    for (int hop = first; hop < end; hop++) {
        uint16_t to = graph->hops[hop].to, earlier = tree->hop_to[to];
        tree->hop_to[to] = (uint16_t)(earlier | (hop & -!earlier));
        tree->reached[count] = to;
        count += !earlier;
        tree->closings[closing_count] = (uint16_t)hop;
        closing_count += to == root;
    }
    tree->count = count;
    tree->closing_count = closing_count;
}

void nfi_grow_tree(struct path_tree *tree, struct link_graph *graph, struct statement root,
                   int hops) {
    for (int i = 0; i < tree->count; i++)
        tree->hop_to[tree->reached[i]] = 0;
    tree->root = root;
    tree->reached[0] = root.candidate;
    tree->hop_to[root.candidate] = UINT16_MAX;
    tree->count = 1;
    tree->closing_count = 0;

    /* The graph has hops only from candidates that are on and have partners. The first hops from
     * any other root are written in the spare room after those. */
    int from = root.candidate, spare = graph->end_hop;
    if (!root.on)
        take_hops(tree, graph, spare, add_hops_via(graph, spare, from, from));
    else if (!graph->nodes[from].partner_count)
        take_hops(tree, graph, spare, add_hops(graph, spare, from));
    else
        take_hops(tree, graph, graph->nodes[from].first_hop, graph->nodes[from].end_hop);

    for (int next = 1; --hops > 0 && next < tree->count;)
        for (int end = tree->count; next < end; next++) {
            const struct link_node *node = &graph->nodes[tree->reached[next]];
            take_hops(tree, graph, node->first_hop, node->end_hop);
        }
}

static void trace_hop(struct proof *proof, const struct path_tree *tree,
                      const struct link_graph *graph, const struct hop *hop) {
    bool is_first = hop->from == tree->root.candidate;
    if (is_first)
        add_line(proof, hop->from, tree->root.on, ASSUMED, 0);
    else
        trace_hop(proof, tree, graph, &graph->hops[tree->hop_to[hop->from]]);
    if (!is_first || tree->root.on)
        add_line(proof, hop->via, false, RIVAL_ON, hop->from);
    add_line(proof, hop->to, true, LAST_IN_UNIT, hop->unit);
}

void nfi_trace_path(struct proof *proof, const struct path_tree *tree,
                    const struct link_graph *graph, int last_hop) {
    clear_proof(proof);
    trace_hop(proof, tree, graph, &graph->hops[last_hop]);
}
