/* The search engine for every size and every rule. */
#ifndef NINEFOLD_SEARCH_GENERAL_GENERAL_H
#define NINEFOLD_SEARCH_GENERAL_GENERAL_H

#include "base/random.h"
#include "search/query.h"

nf_status nfi_general_search(nf_context *context, const nf_puzzle *puzzle, struct query *query);

/* Settings for generating and for tests. All zeros gives the search of nfi_general_search(). */
struct search_settings {
    /* Gives up after so many conflicts. Such a search only backtracks, and on one thread. */
    uint64_t most_conflicts;
    uint64_t patience; /* conflicts before it turns to cubes (conquer.h); 0 for the default */
    const uint8_t *preferred; /* a value to try first in each cell, or 0 */
    struct random *random;    /* if not NULL, picks the values that `preferred` does not */
};

nf_status nfi_general_search_with(nf_context *context, const nf_puzzle *puzzle, struct query *query,
                                  struct search_settings settings);

#endif
