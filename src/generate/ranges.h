/* How a bulk call's boards and budgets are shared out among waves. */
#ifndef NINEFOLD_GENERATE_RANGES_H
#define NINEFOLD_GENERATE_RANGES_H

#include "base/context.h"

/* The length of equal ranges, none over `longest`, that keep every thread busy to the end. */
static inline size_t even_range_length(const nf_context *context, size_t count, size_t longest) {
    size_t threads = context->options.threads;
    size_t ranges = ((count - 1) / longest / threads + 1) * threads;
    return count <= ranges ? 1 : (count + ranges - 1) / ranges;
}

/* Opens one budget for boards that are worked on in step, as large as theirs together, and sets
 * aside the options that would hide a second solution or slow the search for it. */
static inline struct options begin_range(nf_context *context, size_t boards) {
    struct options asked = context->options;
    context->options.budget =
        asked.budget > UINT64_MAX / boards ? UINT64_MAX : asked.budget * boards;
    context->options.any = false;
    context->options.algorithm = NF_ALGORITHM_AUTO;
    nfi_open_budget(context);
    return asked;
}

static inline void end_range(nf_context *context, struct options asked) {
    nfi_close_budget(context);
    context->options = asked;
}

#endif
