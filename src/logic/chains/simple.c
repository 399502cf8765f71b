/* Cycles and forcing chains, which are single paths through a grid that does not change.
 *
 * A forcing chain is a shortest path, so a reachability search finds its length. A cycle depends on
 * which path is found first, so it needs a tree of paths from each start, which is slower. But
 * whatever a cycle eliminates, a forcing chain at most two statements longer does too, so cycles
 * are looked for only where there is such a chain. */
#include "logic/chains/search.h"

/* The search makes three passes: on the links of one digit (X), on those within cells (Y), and on
 * both (XY). */
static const struct chain_pass {
    enum unit_kind first, last; /* the kinds of unit whose links it uses */
    nf_technique cycle, chain;
    int cycle_base, chain_base;
} passes[GRAPH_COUNT] = {
    [X_GRAPH] = {BOX_UNIT, COLUMN_UNIT, NF_TECHNIQUE_X_CYCLE, NF_TECHNIQUE_X_CHAIN, 65, 66},
    [Y_GRAPH] = {CELL_UNIT, CELL_UNIT, NF_TECHNIQUE_Y_CYCLE, NF_TECHNIQUE_NONE, 65, 0},
    [XY_GRAPH] = {CELL_UNIT, COLUMN_UNIT, NF_TECHNIQUE_XY_CYCLE, NF_TECHNIQUE_FORCING_CHAIN, 70,
                  70},
};

/* A pass while it runs. */
struct pass_state {
    struct chain_search *search;
    const struct chain_pass *pass;
    struct link_graph *graph;
    struct candidate_set refuted;   /* the candidates that its chains eliminate */
    struct candidate_set returning; /* those that a path leads back to */
};

enum { SHORTEST_CYCLE = 4, TURBOT_COMPLEXITY = 6, CHAINS_FROM_ON = 1022, CHAINS_FROM_OFF = 1023 };

/* The order in which Sudoku Explainer finds steps: by candidate, and for each its cycles before its
 * chains. */
static uint32_t order_of(int candidate, int turn) {
    return (uint32_t)(candidate << 10 | turn);
}

/* ---- Forcing chains -------------------------------------------------------------------------- */

static void offer_chain(const struct pass_state *state, uint16_t candidate, bool on,
                        int complexity) {
    struct chain_finding finding = {.technique = state->pass->chain,
                                    .base = state->pass->chain_base,
                                    .complexity = complexity,
                                    .order =
                                        order_of(candidate, on ? CHAINS_FROM_ON : CHAINS_FROM_OFF),
                                    .assumption = {candidate, on},
                                    .conclusion = {candidate, !on}};
    if (finding.technique == NF_TECHNIQUE_X_CHAIN && complexity == TURBOT_COMPLEXITY)
        finding.technique = NF_TECHNIQUE_TURBOT_FISH;
    if (finding.technique)
        nfi_offer(&state->search->shortlist, &state->search->grid, &finding);
}

/* An assumption that turns on one of its rivals is false. If that rival is its partner, then the
 * rival is true: were it off, the assumption would hold. */
static void offer_chains(struct pass_state *state, const uint16_t *assumed, lanes earlier) {
    const struct reachability *reach = &state->search->reach;
    int complexity = 2 * reach->hops + 2;
    for (int half = 0; half < 2; half++)
        for (uint64_t bits = reach->refuted[half]; bits; bits &= bits - 1) {
            int lane = half * 64 + lowest_bit(bits);
            if (!has_lane(earlier, lane)) {
                add_bit(state->refuted.words, assumed[lane]);
                offer_chain(state, assumed[lane], true, complexity);
            }
            const struct link_node *node = &state->graph->nodes[assumed[lane]];
            for (int i = 0; i < node->partner_count; i++)
                if (has_lane(reach->reached[node->partners[i].candidate].fresh, lane))
                    offer_chain(state, node->partners[i].candidate, false, complexity);
        }
}

/* The greatest complexity at which a cycle or a chain of this pass could still be the best step. */
static int longest_cycle(const struct pass_state *state) {
    return nfi_complexity_to_beat(&state->search->shortlist.best, state->pass->cycle_base);
}

static void find_chains(struct pass_state *state, const uint16_t *assumed, int count) {
    struct reachability *reach = &state->search->reach;
    nfi_start_reachability(reach, state->graph, assumed, count);
    lanes earlier = {0};
    int longest = longest_cycle(state);
    while (2 * reach->hops < longest && finder_spend(state->search->finder, 1) &&
           nfi_advance_reachability(reach)) {
        if (any_lane(reach->refuted)) {
            offer_chains(state, assumed, earlier);
            longest = longest_cycle(state);
        }
        earlier |= reach->refuted;
    }
    for (int i = 0; i < state->graph->linked_count; i++) {
        const struct reached_by *by = &reach->reached[state->graph->linked[i]];
        if (any_lane(by->on & by->self))
            add_bit(state->returning.words, state->graph->linked[i]);
    }
}

/* ---- Cycles ---------------------------------------------------------------------------------- */

int nfi_cycle_targets(const struct chain_search *search, uint16_t targets[CANDIDATES]) {
    const struct cell_set *peers = search->finder->index->peer_sets;
    struct cell_set cycle = {0, 0}, seeing[2][CLASSIC_SIZE] = {0};
    unsigned digits = 0;
    for (int i = 1; i < search->proof.line_count; i++) {
        struct statement statement = search->proof.lines[i].statement;
        int cell = cell_of(statement.candidate), digit = digit_of(statement.candidate);
        cycle = cells_in_either(cycle, only_cell(cell));
        seeing[statement.on][digit] = cells_in_either(seeing[statement.on][digit], peers[cell]);
        digits |= bit_at(digit);
    }
    struct candidate_set set = {{0}};
    bool any = false;
    FOR_BITS (digit, digits) {
        struct cell_set both = cells_in_both(seeing[false][digit], seeing[true][digit]);
        FOR_CELLS (cell, cells_in_both(cells_without(both, cycle), search->cells_with[digit]))
            any |= add_bit(set.words, cell * CLASSIC_SIZE + digit);
    }
    return any ? nfi_list_set(&set, targets) : 0;
}

/* A path may not come back through a candidate that it has already turned off. */
static bool doubles_back(const struct path_tree *tree, const struct link_graph *graph,
                         const struct hop *last) {
    for (const struct hop *hop = last; hop->from != tree->root.candidate;) {
        hop = &graph->hops[tree->hop_to[hop->from]];
        if (hop->via == last->via)
            return true;
    }
    return false;
}

static void offer_cycles(struct chain_search *search, const struct chain_pass *pass,
                         struct link_graph *graph, uint16_t start, int longest) {
    struct path_tree *tree = &search->tree;
    nfi_grow_tree(tree, graph, (struct statement){start, true}, longest / 2);
    for (int i = 0; i < tree->closing_count; i++) {
        if (doubles_back(tree, graph, &graph->hops[tree->closings[i]]))
            continue;
        nfi_trace_path(&search->proof, tree, graph, tree->closings[i]);
        struct chain_finding finding = {.technique = pass->cycle,
                                        .base = pass->cycle_base,
                                        .complexity = search->proof.line_count - 1,
                                        .order = order_of(start, i),
                                        .assumption = tree->root,
                                        .detail = tree->closings[i]};
        uint16_t targets[CANDIDATES];
        for (int j = nfi_cycle_targets(search, targets); j--;) {
            finding.conclusion.candidate = targets[j];
            nfi_offer(&search->shortlist, &search->grid, &finding);
        }
    }
}

/* The greatest complexity at which a cycle from `start` could beat the best step so far. */
static int longest_from(const struct pass_state *state, int start) {
    const struct chain_finding *best = &state->search->shortlist.best;
    struct chain_finding cycle = {.technique = state->pass->cycle,
                                  .base = state->pass->cycle_base,
                                  .complexity = longest_cycle(state),
                                  .order = order_of(start, 0)};
    bool loses_tie = best->complexity && nfi_compare_findings(&cycle, best) > 0;
    return loses_tie ? cycle.complexity - 2 : cycle.complexity;
}

/* Returns whether any chain was found. */
static bool find_cycles(const struct pass_state *state) {
    struct chain_search *search = state->search;
    uint16_t list[CANDIDATES];
    int count = nfi_list_set(&state->refuted, list), longest = 0;
    if (!count)
        return false;
    for (int i = 0; i < count; i++) {
        int limit = nfi_complexity_limit(&search->shortlist, &search->grid, state->pass->cycle_base,
                                         (struct statement){list[i], false});
        longest = limit > longest ? limit : longest;
    }
    count = nfi_list_set(&state->returning, list);
    for (int i = 0; i < count && finder_spend(search->finder, 1); i++) {
        int limit = search->shortlist.wants_all ? longest : longest_from(state, list[i]);
        if (limit >= SHORTEST_CYCLE)
            offer_cycles(search, state->pass, state->graph, list[i], limit);
    }
    return true;
}

/* ---- The three passes ------------------------------------------------------------------------ */

/* Returns whether the pass has any chain that is short enough to matter. */
static bool search_graph(struct chain_search *search, int index, unsigned digits) {
    const struct chain_pass *pass = &passes[index];
    struct pass_state state = {.search = search, .pass = pass, .graph = &search->graphs[index]};
    if (!longest_cycle(&state) || !digits || !finder_spend(search->finder, 8))
        return false;
    nfi_build_link_graph(state.graph, search->tables, &search->grid,
                         (struct link_scope){pass->first, pass->last, digits});
    uint16_t assumed[CANDIDATES];
    int count = nfi_list_candidates(search, digits, assumed);
    for (int first = 0; first < count; first += LANES)
        find_chains(&state, assumed + first, count - first);
    return find_cycles(&state);
}

void nfi_search_simple(struct chain_search *search) {
    if (!search_graph(search, X_GRAPH, nfi_digits_to_search(search)))
        nfi_note_failure(search, ALL_DIGITS);
    search_graph(search, Y_GRAPH, ALL_DIGITS);
    search_graph(search, XY_GRAPH, ALL_DIGITS);
}

static struct link_graph *graph_of(struct chain_search *search, nf_technique technique) {
    if (technique == NF_TECHNIQUE_XY_CYCLE || technique == NF_TECHNIQUE_FORCING_CHAIN)
        return &search->graphs[XY_GRAPH];
    return &search->graphs[technique == NF_TECHNIQUE_Y_CYCLE ? Y_GRAPH : X_GRAPH];
}

void nfi_prove_simple(struct chain_search *search, const struct chain_finding *finding) {
    struct link_graph *graph = graph_of(search, finding->technique);
    struct path_tree *tree = &search->tree;
    int start = finding->assumption.candidate;
    bool comes_back_on = is_cycle(finding->technique) || !finding->assumption.on;
    nfi_grow_tree(tree, graph, finding->assumption, finding->complexity / 2 - !comes_back_on);
    if (comes_back_on) {
        nfi_trace_path(&search->proof, tree, graph,
                       is_cycle(finding->technique) ? finding->detail : tree->closings[0]);
    } else {
        const uint16_t *last = &tree->reached[1];
        while (nfi_shared_unit(search->tables, *last, start) < 0)
            last++;
        nfi_trace_path(&search->proof, tree, graph, tree->hop_to[*last]);
        add_line(&search->proof, start, false, RIVAL_ON, *last);
    }
    search->proof.branch_count++;
}
