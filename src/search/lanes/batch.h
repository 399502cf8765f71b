/* What the lane engine is asked: many classic 9x9 boards at once. */
#ifndef NINEFOLD_SEARCH_LANES_BATCH_H
#define NINEFOLD_SEARCH_LANES_BATCH_H

#include <stdatomic.h>

#include "ninefold.h"

/* The lanes take the common case. A board that they leave NF_UNDECIDED is for the single
 * engine, and they call a board with clashing givens NF_UNSOLVABLE. */
struct lane_batch {
    const uint8_t *boards; /* values 0 to 9; with `has_exclusions`, also EXCLUDED + value */
    size_t count;
    bool has_exclusions;
    uint64_t limit; /* stop a board at this many solutions; at least 1 */
    bool smallest;  /* of several solutions, return the smallest */

    uint8_t *verdicts;
    uint8_t *solutions; /* may be NULL; left alone where there is none */
    uint64_t *counts;   /* may be NULL */

    /* If the boards are parts of one puzzle: the solutions that all threads have found. The
     * batch ends when it reaches the limit. */
    _Atomic uint64_t *total;
};

typedef nf_status batch_fn(nf_context *context, const struct lane_batch *batch);

static inline nf_verdict verdict_of_count(uint64_t count, uint64_t limit) {
    return count > 1 ? NF_MULTIPLE : count == 0 ? NF_UNSOLVABLE : limit > 1 ? NF_UNIQUE : NF_SOLVED;
}

#endif
