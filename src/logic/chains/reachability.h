/* Following a graph from 128 assumptions at once, one to each bit of a vector. Each is that some
 * candidate is on. It tells what they reach and in how many hops, but not by which path. */
#ifndef NINEFOLD_LOGIC_CHAINS_REACHABILITY_H
#define NINEFOLD_LOGIC_CHAINS_REACHABILITY_H

#include "logic/chains/link_graph.h"

enum { LANES = 128 };

/* A set of assumptions. malloc() may not align it more than its words. */
typedef uint64_t lanes __attribute__((vector_size(16), aligned(8)));

/* Which assumptions have reached a linked candidate. */
struct reached_by {
    lanes self;     /* the one that is about this candidate */
    lanes rivals;   /* those that turn it off at once */
    lanes on;       /* those that turn it on, within the hops taken so far */
    lanes fresh;    /* those that took all of these hops to do so */
    lanes arriving; /* `on`, after one more */
};

struct reachability {
    const struct link_graph *graph;
    int hops;
    lanes refuted;        /* those that the last hop led to turn on one of their own rivals */
    lanes in_unit[UNITS]; /* those whose candidate is in each unit */
    struct reached_by reached[CANDIDATES];
};

/* Assumes the first LANES of `assumed`, or all if there are fewer. */
void nfi_start_reachability(struct reachability *reach, const struct link_graph *graph,
                            const uint16_t *assumed, int count);

/* Takes one more hop. False if it reached nothing new. */
bool nfi_advance_reachability(struct reachability *reach);

/* Ends a reach that has reached all it can, and refuted nothing. Marks each unit of `grid` that
 * one of its assumptions would empty: all of that unit's candidates turn the assumed one off. */
void nfi_mark_emptied_units(struct reachability *reach, const struct unit_grid *grid,
                            bool emptied[UNITS]);

static inline bool any_lane(lanes set) {
    return (set[0] | set[1]) != 0;
}

static inline bool has_lane(lanes set, int lane) {
    return set[lane / 64] >> lane % 64 & 1;
}

#endif
