/* A breadth-first search of a link graph from 128 starting points at once, with one bit (a "lane")
 * of a vector for each. Each starts from the assumption that some candidate is on. The search tells
 * which candidates each assumption turns on and in how many hops, but not by which path. */
#ifndef NINEFOLD_LOGIC_CHAINS_REACHABILITY_H
#define NINEFOLD_LOGIC_CHAINS_REACHABILITY_H

#include "logic/chains/link_graph.h"

enum { LANES = 128 };

/* A set of assumptions. It asks for only 8-byte alignment, as malloc() may give no more. */
typedef uint64_t lanes __attribute__((vector_size(16), aligned(8)));

/* Which assumptions have reached a linked candidate. */
struct reached_by {
    lanes self;     /* the one that is about this candidate */
    lanes rivals;   /* those that turn it off at once */
    lanes on;       /* those that turn it on, within the hops taken so far */
    lanes fresh;    /* those that turned it on only in the last hop */
    lanes arriving; /* what `on` will be after one more hop */
};

struct reachability {
    const struct link_graph *graph;
    int hops;
    lanes refuted;        /* those that turned on one of their own rivals in the last hop */
    lanes in_unit[UNITS]; /* those whose candidate is in each unit */
    struct reached_by reached[CANDIDATES];
};

/* Assumes the first LANES of `assumed`, or all if there are fewer. */
void nfi_start_reachability(struct reachability *reach, const struct link_graph *graph,
                            const uint16_t *assumed, int count);

/* Takes one more hop. False if it reached nothing new. */
bool nfi_advance_reachability(struct reachability *reach);

/* For a search that has reached all that it can, and refuted nothing. Marks each unit of `grid` in
 * which one of the assumptions would turn every candidate off. Whichever candidate of such a unit
 * is true, that assumption is false. The search cannot be used afterwards. */
void nfi_mark_emptied_units(struct reachability *reach, const struct unit_grid *grid,
                            bool emptied[UNITS]);

static inline bool any_lane(lanes set) {
    return (set[0] | set[1]) != 0;
}

static inline bool has_lane(lanes set, int lane) {
    return set[lane / 64] >> lane % 64 & 1;
}

#endif
