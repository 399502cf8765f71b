/* Dividing the boards of a bulk call into ranges, each of which one thread works on as a batch. */
#ifndef NINEFOLD_GENERATE_RANGES_H
#define NINEFOLD_GENERATE_RANGES_H

#include "base/context.h"
#include "base/parallel.h"

/* A length of at most `longest` that divides `count` boards into about equal ranges, and as nearly
 * as possible the same number of them for each thread. */
static inline size_t even_range_length(const nf_context *context, size_t count, size_t longest) {
    size_t threads = context->options.threads;
    size_t ranges = ((count - 1) / longest / threads + 1) * threads;
    return count <= ranges ? 1 : (count + ranges - 1) / ranges;
}

/* Runs `work` on a range under one budget, which is the sum of its boards' budgets, and without the
 * options that would hide a second solution or slow the search for one.
 *
 * The range gets the time of just one board. If that runs out, nobody knows which board was slow,
 * so each whose entry in `verdicts` is still NF_UNDECIDED is run again alone. */
nf_status nfi_run_together(nf_context *context, size_t first, size_t count, range_fn *work,
                           void *job, const uint8_t *verdicts);

#endif
