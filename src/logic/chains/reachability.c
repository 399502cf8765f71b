#include "logic/chains/reachability.h"

#include <string.h>

/* The assumptions that have something on in a unit with this candidate. */
static lanes around(const struct reachability *reach, const struct candidate_site *site,
                    enum unit_kind first) {
    const lanes *in_unit = reach->in_unit;
    lanes houses = in_unit[site->units[BOX_UNIT]] | in_unit[site->units[ROW_UNIT]] |
                   in_unit[site->units[COLUMN_UNIT]];
    return first == CELL_UNIT ? houses | in_unit[site->units[CELL_UNIT]] : houses;
}

/* The assumptions that have the candidate itself on. */
static lanes at(const struct reachability *reach, const struct candidate_site *site) {
    return reach->in_unit[site->units[CELL_UNIT]] & reach->in_unit[site->units[BOX_UNIT]];
}

static void add_to_units(struct reachability *reach, const struct candidate_site *site, lanes set) {
    for (int kind = 0; kind < UNIT_KINDS; kind++)
        reach->in_unit[site->units[kind]] |= set;
}

void nfi_start_reachability(struct reachability *reach, const struct link_graph *graph,
                            const uint16_t *assumed, int count) {
    const struct candidate_site *sites = graph->tables->sites;
    reach->graph = graph;
    reach->hops = 0;
    memset(reach->in_unit, 0, sizeof reach->in_unit);
    for (int lane = 0; lane < count && lane < LANES; lane++) {
        uint64_t bit = UINT64_C(1) << lane % 64;
        add_to_units(reach, &sites[assumed[lane]], lane < 64 ? (lanes){bit, 0} : (lanes){0, bit});
    }
    for (int i = 0; i < graph->linked_count; i++) {
        const struct candidate_site *site = &sites[graph->linked[i]];
        lanes self = at(reach, site), rivals = around(reach, site, graph->scope.first) & ~self;
        reach->reached[graph->linked[i]] = (struct reached_by){.self = self, .rivals = rivals};
    }
}

bool nfi_advance_reachability(struct reachability *reach) {
    const struct link_graph *graph = reach->graph;
    struct reached_by *reached = reach->reached;
    if (reach->hops++ == 0) {
        for (int i = 0; i < graph->pair_count; i++) {
            struct reached_by *a = &reached[graph->pairs[i].first],
                              *b = &reached[graph->pairs[i].second];
            a->arriving |= b->rivals & ~a->self;
            b->arriving |= a->rivals & ~b->self;
        }
    } else {
        for (const struct hop *hop = graph->hops + 1, *end = graph->hops + graph->end_hop;
             hop < end; hop++)
            reached[hop->to].arriving |= reached[hop->from].fresh;
    }
    lanes moving = {0}, refuted = {0};
    for (int i = 0, count = graph->linked_count; i < count; i++) {
        struct reached_by *by = &reached[graph->linked[i]];
        lanes fresh = by->arriving & ~by->on;
        by->fresh = fresh;
        by->on = by->arriving;
        moving |= fresh;
        refuted |= fresh & by->rivals;
    }
    reach->refuted = refuted;
    return any_lane(moving);
}

/* As nothing is refuted, no assumption has two rivals on. So an assumption turns a candidate off
 * exactly when it has something else on in one of that candidate's units. It empties a unit if it
 * has nothing on there, and turns off all of the unit's candidates. */
void nfi_mark_emptied_units(struct reachability *reach, const struct unit_grid *grid,
                            bool emptied[UNITS]) {
    const struct link_graph *graph = reach->graph;
    const struct candidate_site *sites = graph->tables->sites;
    for (int i = 0; i < graph->linked_count; i++)
        add_to_units(reach, &sites[graph->linked[i]], reach->reached[graph->linked[i]].on);

    lanes spared[UNITS];
    memcpy(spared, reach->in_unit, sizeof spared);
    uint16_t candidates[CANDIDATES];
    for (int i = nfi_list_grid(grid, candidates); i--;) {
        const struct candidate_site *site = &sites[candidates[i]];
        lanes untouched = ~around(reach, site, CELL_UNIT);
        for (int kind = 0; kind < UNIT_KINDS; kind++)
            spared[site->units[kind]] |= untouched;
    }
    for (int unit = 0; unit < UNITS; unit++)
        emptied[unit] |= any_lane(~spared[unit]);
}
