/* The entry point for searching one puzzle, whatever its size and rules. */
#ifndef NINEFOLD_SEARCH_SEARCH_H
#define NINEFOLD_SEARCH_SEARCH_H

#include "base/context.h"
#include "search/query.h"

/* Checks the givens, picks an engine, and runs the query under the context's budget. */
nf_status nfi_search(nf_context *context, const nf_puzzle *puzzle, struct query *query,
                     nf_verdict *verdict);

/* For a call that gives no verdict. If the puzzle has a warning to heed, this fails unless the
 * rules that were read are shown to give it exactly one solution. */
nf_status nfi_require_unique_if_doubtful(nf_context *context, const nf_puzzle *puzzle);

/* How many solutions solving looks for: two, to tell whether there is only one, unless any will
 * do. */
static inline uint64_t solving_limit(const nf_context *context) {
    return context->options.any ? 1 : 2;
}

static inline bool wants_textbook_search(const nf_context *context) {
    return context->options.algorithm >= NF_ALGORITHM_BACKTRACK;
}

#endif
