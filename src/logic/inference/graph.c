#include "logic/inference/graph.h"

#include <string.h>

#include "logic/inference/subsets.h"

enum { SMALL_SET_CELLS = 4, OPEN_GRID_CANDIDATES = 240 };

_Static_assert(MAX_NODES >= NF_MAX_CELLS * NF_MAX_SIZE, "every candidate is a node");

/* ---- Nodes ---------------------------------------------------------------------------------- */

static int add_node(struct inference_graph *graph, const uint16_t *cells, int count, int digit) {
    struct node *node = &graph->nodes[graph->node_count];
    node->seen = graph->finder->grid_sets.digits[digit];
    memset(node->cells, 0, sizeof node->cells);
    for (int i = 0; i < count; i++) {
        node->cells[i] = cells[i];
        node->seen = set_and(node->seen, peers_of(&graph->finder->index->graph, cells[i]));
    }
    node->cell_count = count;
    node->digit = digit;
    node->next_alike = node->first_member = node->first_clue_link = NONE;
    return graph->node_count++;
}

/* Finds or adds the node of a digit's places among some positions of a house. */
static int node_at(struct inference_graph *graph, const uint16_t *house, uint32_t positions,
                   int digit) {
    uint16_t cells[MAX_SET_CELLS] = {0};
    int count = 0;
    FOR_BITS (position, positions)
        if (graph->finder->board->candidates[house[position]] & bit_at(digit))
            cells[count++] = house[position];
    for (int at = graph->candidates[cells[0]][digit];; at = graph->nodes[at].next_alike) {
        struct node *node = &graph->nodes[at];
        if (node->cell_count == count && !memcmp(node->cells, cells, sizeof cells))
            return at;
        if (node->next_alike == NONE)
            return node->next_alike = add_node(graph, cells, count, digit);
    }
}

/* ---- Strong links --------------------------------------------------------------------------- */

/* Starts a strong link, and returns false if there may be no room for it and its nodes. */
static bool open_link(struct inference_graph *graph, struct strong_link link) {
    if (graph->link_count == MAX_STRONG_LINKS || graph->node_count + MAX_SET_CELLS >= MAX_NODES ||
        graph->member_count + MAX_SET_CELLS >= MAX_MEMBERS)
        return false;
    link.first_member = link.member_end = graph->member_count;
    graph->links[graph->link_count++] = link;
    return true;
}

static void add_member(struct inference_graph *graph, int node) {
    int link = graph->link_count - 1;
    graph->members[graph->member_count] =
        (struct member){(uint16_t)node, (uint16_t)link, graph->nodes[node].first_member};
    graph->nodes[node].first_member = graph->member_count++;
    graph->links[link].member_end++;
}

static void add_set(struct inference_graph *graph, const uint16_t *house, struct subset set) {
    struct strong_link link = {.kind = set.count == 1 ? BIVALUE : SET,
                               .weight = set.count == 1 ? 2 : 2 * set.count + 1,
                               .digits = set.digits};
    if (open_link(graph, link))
        FOR_BITS (digit, set.digits)
            add_member(graph, node_at(graph, house, set.positions, digit));
}

/* Whether one of the first `house_count` full houses has all of a set's cells. */
static bool is_in_earlier_house(const struct house_index *index, const uint16_t *cells,
                                uint32_t positions, int house_count) {
    int first = cells[lowest_bit(positions)];
    for (int i = 0; i < index->position_count[first]; i++) {
        int house = index->positions[first][i].house;
        bool has_all = house < house_count;
        FOR_BITS (position, has_all ? positions : 0)
            has_all &= set_has(&index->house_cells[house], cells[position]);
        if (has_all)
            return true;
    }
    return false;
}

/* Sets lie in any house, such as a cage. The full ones are taken in the order of the index. */
static void add_sets(struct inference_graph *graph) {
    const struct house_index *index = graph->finder->index;
    for (int house = 0; house < index->graph.house_count; house++) {
        const struct house *other = &index->graph.houses[house];
        bool is_full = house < index->house_count;
        const uint16_t *cells = is_full ? index->cells[house] : other->cells;
        struct subset_list sets;
        if (other->count < 3)
            continue;
        nfi_list_subsets(graph->finder, cells, other->count, graph->set_cells, 1, &sets);
        for (const struct subset *set = sets.items; set < sets.items + sets.count; set++)
            if (set->count > 1 && !is_in_earlier_house(index, cells, set->positions, house))
                add_set(graph, cells, *set);
    }
}

/* A group is of use only if some other house has a rival for it. */
static bool can_be_node(const struct inference_graph *graph, int house, uint32_t positions,
                        int digit) {
    const struct house_index *index = graph->finder->index;
    if (!several_bits(positions))
        return positions != 0;
    struct grid_set outside =
        set_without(graph->finder->grid_sets.digits[digit], index->house_cells[house]);
    return count_bits(positions) <= MAX_SET_CELLS &&
           !set_is_empty(seeing_positions(index, house, positions, outside));
}

/* Links some of a digit's places in a house to the rest of them. */
static void add_split(struct inference_graph *graph, int house, int digit, uint32_t part) {
    uint32_t places = graph->finder->board->places[house][digit], rest = places & ~part;
    int count = count_bits(places);
    if (!can_be_node(graph, house, rest, digit) || !can_be_node(graph, house, part, digit) ||
        !open_link(graph,
                   (struct strong_link){count == 2 ? CONJUGATE : GROUPED, house, .weight = count}))
        return;
    add_member(graph, node_at(graph, graph->finder->index->cells[house], part, digit));
    add_member(graph, node_at(graph, graph->finder->index->cells[house], rest, digit));
}

static void add_conjugate_pairs(struct inference_graph *graph) {
    const struct board *board = graph->finder->board;
    for (int house = 0; house < board->index->house_count; house++)
        FOR_BITS (digit, board->missing[house]) {
            uint32_t places = board->places[house][digit];
            if (count_bits(places) == 2)
                add_split(graph, house, digit, places & -places);
        }
}

/* A group lies where two houses cross. Where cells see each other in other ways too, as by a
 * knight's move, any two of three places may be one. */
static void add_groups(struct inference_graph *graph) {
    const struct board *board = graph->finder->board;
    const struct house_index *index = board->index;
    for (int i = 0; i < index->intersection_count; i++) {
        const struct intersection *crossing = &index->intersections[i];
        FOR_BITS (digit, board->missing[crossing->base]) {
            uint32_t part = board->places[crossing->base][digit] & crossing->in_base;
            if (several_bits(part))
                add_split(graph, crossing->base, digit, part);
        }
    }
    for (int house = 0; !index->classic && house < index->house_count; house++)
        FOR_BITS (digit, board->missing[house])
            if (count_bits(board->places[house][digit]) == 3)
                FOR_BITS (position, board->places[house][digit])
                    add_split(graph, house, digit, bit_at(position));
}

/* ---- Weak links ----------------------------------------------------------------------------- */

static bool are_plain_rivals(const struct node *node, const struct node *other) {
    return node->digit == other->digit ? set_has(&node->seen, other->cells[0])
                                       : node->cells[0] == other->cells[0];
}

const struct constraint *nfi_clue_between(const struct inference_graph *graph, int node,
                                          int rival) {
    for (int at = graph->nodes[node].first_clue_link; at != NONE; at = graph->clue_links[at].next)
        if (graph->clue_links[at].rival == rival)
            return &graph->finder->index->graph.constraints[graph->clue_links[at].constraint];
    return NULL;
}

static void add_clue_link(struct inference_graph *graph, int node, int rival, int constraint) {
    if (node == rival || are_plain_rivals(&graph->nodes[node], &graph->nodes[rival]) ||
        graph->clue_link_count == MAX_CLUE_LINKS || nfi_clue_between(graph, node, rival))
        return;
    const int ends[] = {node, rival};
    for (int i = 0; i < 2; i++) {
        int *first = &graph->nodes[ends[i]].first_clue_link;
        graph->clue_links[graph->clue_link_count] =
            (struct clue_link){ends[1 - i], constraint, *first};
        *first = graph->clue_link_count++;
    }
}

/* Tries each candidate of a constraint's cells, and links it to those that the constraint then
 * rules out. */
static void add_clue_links(struct inference_graph *graph, int number) {
    const struct constraint *constraint = &graph->finder->index->graph.constraints[number];
    const struct board *board = graph->finder->board;
    const uint16_t *cells = constraint->cells;
    uint32_t before[NF_MAX_CELLS], masks[NF_MAX_CELLS], needed;
    for (int i = 0; i < constraint->count; i++) {
        before[i] = digits_in(board, cells[i]);
        if (!before[i])
            return;
    }
    for (int i = 0; i < constraint->count; i++)
        FOR_BITS (digit, board->candidates[cells[i]]) {
            if (!finder_spend(graph->finder, 1 + (unsigned)constraint->count / 8))
                return;
            for (int j = 0; j < constraint->count; j++)
                masks[j] = cells[j] == cells[i] ? bit_at(digit) : before[j];
            if (!nfi_narrow_masks(constraint, masks, &needed))
                continue;
            for (int j = 0; j < constraint->count; j++)
                FOR_BITS (other, board->candidates[cells[j]] & ~masks[j])
                    add_clue_link(graph, graph->candidates[cells[i]][digit],
                                  graph->candidates[cells[j]][other], number);
        }
}

static void add_rival(struct inference_graph *graph, int rival) {
    if (graph->weak_count < MAX_WEAK_LINKS)
        graph->rivals[graph->weak_count++] = (uint16_t)rival;
}

static void list_rivals(struct inference_graph *graph, struct node *node, bool mixed) {
    node->first_rival = graph->weak_count;
    for (int word = 0; word < graph->finder->index->word_count; word++)
        for (uint64_t rest = node->seen.words[word]; rest; rest &= rest - 1)
            for (int at = graph->candidates[word * 64 + lowest_bit(rest)][node->digit]; at != NONE;
                 at = graph->nodes[at].next_alike)
                if (are_rivals_by_sight(node, &graph->nodes[at]))
                    add_rival(graph, at);
    if (mixed && node->cell_count == 1)
        FOR_BITS (digit, graph->finder->board->candidates[node->cells[0]] & ~bit_at(node->digit))
            add_rival(graph, graph->candidates[node->cells[0]][digit]);
    for (int at = node->first_clue_link; at != NONE; at = graph->clue_links[at].next)
        add_rival(graph, graph->clue_links[at].rival);
    node->rival_end = graph->weak_count;
}

/* ---- The whole graph ------------------------------------------------------------------------ */

static void build(struct inference_graph *graph) {
    struct finder *finder = graph->finder;
    unsigned kinds = graph->kinds;
    graph->node_count = graph->link_count = graph->member_count = 0;
    graph->clue_link_count = graph->weak_count = 0;
    const struct grid_sets *sets = &finder->grid_sets;
    const uint32_t *candidates = finder->board->candidates;
    FOR_SET (cell, sets->empty)
        FOR_BITS (digit, candidates[cell])
            graph->candidates[cell][digit] =
                (uint16_t)add_node(graph, &(uint16_t){(uint16_t)cell}, 1, digit);
    graph->candidate_count = graph->node_count;

    if (kinds & BIVALUE)
        FOR_SET (cell, sets->bivalue)
            add_set(graph, &(uint16_t){(uint16_t)cell}, (struct subset){1, candidates[cell], 1});
    if (kinds & CONJUGATE)
        add_conjugate_pairs(graph);
    if (kinds & GROUPED)
        add_groups(graph);
    if (kinds & SET)
        add_sets(graph);
    for (int i = 0; (kinds & MIXED) && i < finder->index->graph.constraint_count; i++)
        add_clue_links(graph, i);
    for (int node = 0; node < graph->node_count; node++)
        list_rivals(graph, &graph->nodes[node], kinds & MIXED);
    finder_spend(finder, (unsigned)(graph->node_count / 8 + graph->weak_count / 64));
}

/* A large or an open grid has so many large sets that they take long to search, and nobody would
 * see them there. A list of every step on a 9x9 has them all the same. */
static bool has_too_many_sets(const struct finder *finder) {
    int candidates = 0;
    for (int cell = 0; cell < finder->index->cell_count; cell++)
        candidates += count_bits(finder->board->candidates[cell]);
    return finder->index->size > CLASSIC_SIZE ||
           (candidates > OPEN_GRID_CANDIDATES && !wants_every_step(finder));
}

const struct inference_graph *nfi_build_inferences(struct finder *finder, unsigned kinds,
                                                   int set_cells) {
    static const struct workspace_kind kind = {sizeof(struct inference_graph), NULL};
    assert(set_cells <= MAX_SET_CELLS);
    struct inference_graph *graph = finder_workspace(finder, &kind);
    if (!graph || !(graph->clues = nfi_index_constraints(finder)))
        return NULL;
    if (set_cells > SMALL_SET_CELLS && has_too_many_sets(finder))
        set_cells = SMALL_SET_CELLS;
    graph->finder = finder;
    nfi_grid_sets(finder);
    if (graph->version != graph->clues->version || graph->kinds != kinds ||
        graph->set_cells != set_cells) {
        graph->kinds = kinds;
        graph->set_cells = set_cells;
        build(graph);
        graph->version = was_cut_short(finder) ? 0 : graph->clues->version;
    }
    return was_cut_short(finder) || graph->weak_count == MAX_WEAK_LINKS ? NULL : graph;
}

bool nfi_are_rivals(const struct inference_graph *graph, int node, int other) {
    FOR_RIVALS (rival, graph, node)
        if (rival == other)
            return true;
    return false;
}

struct grid_set nfi_link_cells(const struct inference_graph *graph,
                               const struct strong_link *link) {
    struct grid_set cells = {{0}};
    for (int at = link->first_member; at < link->member_end; at++) {
        const struct node *node = &graph->nodes[graph->members[at].node];
        for (int i = 0; i < node->cell_count; i++)
            set_add(&cells, node->cells[i]);
    }
    return cells;
}
