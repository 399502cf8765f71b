/* The interface of the lane engine, which solves or counts many classic 9x9 boards at once. A
 * "lane" is one bit position of a SIMD vector, and each lane searches a board of its own. slices.h
 * shows the layout, and schedule.h has the main loop. */
#ifndef NINEFOLD_SEARCH_LANES_BATCH_H
#define NINEFOLD_SEARCH_LANES_BATCH_H

#include <stdatomic.h>

#include "ninefold.h"

/* The boards to search, and where their results go. The caller has two things left to do. A board
 * whose verdict is still NF_UNDECIDED was given up, and must go to the single engine. And a board
 * whose givens clash comes back as NF_UNSOLVABLE, not as NF_INVALID. */
struct lane_batch {
    const uint8_t *boards; /* 81 cells each, with values from 0 to 9 */
    size_t count;
    /* Whether a cell may also be EXCLUDED + value, which search/classic.h explains. */
    bool has_exclusions;
    /* NULL, or a mask of pencil marks for each cell, which all the boards share. They must allow
     * every given, and cannot be combined with exclusions. */
    const uint32_t *candidates;
    uint64_t limit; /* stop a board at this many solutions; at least 1 */
    bool smallest;  /* of several solutions, return the smallest */

    uint8_t *verdicts;
    uint8_t *solutions; /* may be NULL; not written for a board that has no solution */
    uint64_t *counts;   /* may be NULL */

    /* NULL, unless the boards are parts of one puzzle. Then every thread adds the solutions that it
     * finds to this total, and stops when that reaches `limit`. */
    _Atomic uint64_t *total;
    uint64_t patience; /* the guesses after which a part counts as stalled */
};

typedef nf_status batch_fn(nf_context *context, const struct lane_batch *batch);

enum { MAX_LANES = 512 };

/* Copies the boards to `deduced`, and fills in cells that follow without a guess. A copy has the
 * same solutions as its board, and is_solved[i] says whether it is complete. There may be no more
 * boards than the kernel has lanes. */
typedef nf_status deduce_fn(nf_context *context, const uint8_t *boards, size_t count,
                            uint8_t *deduced, bool *is_solved);

/* The `count` boards from `first` on, as a batch of their own. A board has this many `cells`. */
static inline struct lane_batch part_of_batch(struct lane_batch batch, size_t first, size_t count,
                                              size_t cells) {
    batch.boards += first * cells;
    batch.count = count;
    batch.verdicts += first;
    if (batch.solutions)
        batch.solutions += first * cells;
    if (batch.counts)
        batch.counts += first;
    return batch;
}

/* The verdict of a search that found `count` solutions and would have stopped at `limit`. */
static inline nf_verdict verdict_of_count(uint64_t count, uint64_t limit) {
    return count > 1 ? NF_MULTIPLE : count == 0 ? NF_UNSOLVABLE : limit > 1 ? NF_UNIQUE : NF_SOLVED;
}

#endif
