/* Probing tries each candidate at the root of the search, and propagates. One that fails is
 * removed. What the others remove are their rivals, and that holds both ways: so placing a rival
 * later removes the candidate too, and so does a small set whose members are all its rivals. */
#ifndef NINEFOLD_SEARCH_GENERAL_PROBE_H
#define NINEFOLD_SEARCH_GENERAL_PROBE_H

#include "base/context.h"
#include "search/general/node.h"

/* For each candidate, the set of its rivals. */
struct rival_table {
    uint64_t words[MAX_PROBED_SIZE * MAX_PROBED_SIZE * MAX_PROBED_SIZE * MAX_PROBED_SIZE *
                   PROBED_CELL_WORDS];
};

/* Fills the table from the propagator's node, using `spare` as room for another node. Unless the
 * budget runs out first, the propagator then uses the table, which holds at and under that node.
 * Returns false if the node has no solution. */
bool nfi_probe(nf_context *context, struct propagator *propagator, struct search_node spare,
               struct rival_table *table);

#endif
