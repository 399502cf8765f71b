/* Dividing the boards of a bulk call into ranges, each of which one thread works on as a batch. */
#ifndef NINEFOLD_GENERATE_RANGES_H
#define NINEFOLD_GENERATE_RANGES_H

#include "base/context.h"

/* A length of at most `longest` that divides `count` boards into about equal ranges, and as nearly
 * as possible the same number of them for each thread. */
static inline size_t even_range_length(const nf_context *context, size_t count, size_t longest) {
    size_t threads = context->options.threads;
    size_t ranges = ((count - 1) / longest / threads + 1) * threads;
    return count <= ranges ? 1 : (count + ranges - 1) / ranges;
}

/* The boards of a range are worked on together, so this opens one budget that is the sum of theirs.
 * It also turns off the options that would hide a second solution or slow the search for one.
 * Returns the caller's options, for end_range() to restore. */
static inline struct context_options begin_range(nf_context *context, size_t boards) {
    struct context_options asked = context->options;
    context->options.budget =
        asked.budget > UINT64_MAX / boards ? UINT64_MAX : asked.budget * boards;
    context->options.any = false;
    context->options.algorithm = NF_ALGORITHM_AUTO;
    nfi_open_budget(context);
    return asked;
}

static inline void end_range(nf_context *context, struct context_options asked) {
    nfi_close_budget(context);
    context->options = asked;
}

#endif
