#include "generate/ranges.h"

static nf_status run_once(nf_context *context, size_t first, size_t count, range_fn *work,
                          void *job) {
    struct context_options asked = context->options;
    context->options.budget = asked.budget > UINT64_MAX / count ? UINT64_MAX : asked.budget * count;
    context->options.any = false;
    context->options.algorithm = NF_ALGORITHM_AUTO;
    nfi_open_budget(context);
    nf_status status = work(context, first, count, job);
    nfi_close_budget(context);
    context->options = asked;
    return status;
}

nf_status nfi_run_together(nf_context *context, size_t first, size_t count, range_fn *work,
                           void *job, const uint8_t *verdicts) {
    uint64_t timeouts = context->counters[NF_COUNTER_TIMEOUTS];
    TRY(run_once(context, first, count, work, job));
    if (count == 1 || context->counters[NF_COUNTER_TIMEOUTS] == timeouts)
        return NF_OK;
    context->counters[NF_COUNTER_TIMEOUTS] = timeouts;
    for (size_t i = first; i < first + count; i++)
        if (verdicts[i] == NF_UNDECIDED)
            TRY(run_once(context, i, 1, work, job));
    return NF_OK;
}
