#include "base/context.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"

enum { CACHE_LINE = 64 };

struct workspace {
    const struct workspace_kind *kind;
    struct workspace *next;
    void *memory; /* the first aligned address after this header */
};

/* An emulated AVX-512 is only for tests, and is slower than AVX2. */
static nf_kernel best_kernel(void) {
#ifndef NINEFOLD_EMULATE_AVX512
    if (nf_kernel_available(NF_KERNEL_AVX512))
        return NF_KERNEL_AVX512;
#endif
    return nf_kernel_available(NF_KERNEL_AVX2) ? NF_KERNEL_AVX2 : NF_KERNEL_PORTABLE;
}

nf_context *nf_context_new(void) {
    nf_context *context = calloc(1, sizeof *context);
    if (context) {
        context->options = (struct context_options){.threads = 1, .kernel = best_kernel()};
        context->work_limit = UINT64_MAX;
    }
    return context;
}

void nf_context_free(nf_context *context) {
    while (context) {
        for (struct workspace *space = context->workspaces, *next; space; space = next) {
            next = space->next;
            if (space->kind->release)
                space->kind->release(space->memory);
            free(space);
        }
        nf_context *worker = context->next_worker;
        free(context);
        context = worker;
    }
}

void *nfi_workspace(nf_context *context, const struct workspace_kind *kind) {
    for (struct workspace *space = context->workspaces; space; space = space->next)
        if (space->kind == kind)
            return space->memory;
    /* calloc() leaves the pages of a large block untouched until they are needed. */
    struct workspace *space = calloc(1, sizeof *space + CACHE_LINE + kind->size);
    if (!space)
        return NULL;
    char *start = (char *)(space + 1);
    *space = (struct workspace){kind, context->workspaces, start + -(uintptr_t)start % CACHE_LINE};
    context->workspaces = space;
    return space->memory;
}

const char *nf_error_message(const nf_context *context) {
    return context ? context->message : "";
}

nf_status nfi_fail(nf_context *context, nf_status status, const char *format, ...) {
    assert(status != NF_OK);
    if (!context)
        return status;
    /* This is a copy, since an argument may be the old message. It is longer than the message, so
     * that nfi_copy_line() does the cutting, which leaves no half character. */
    char message[2 * MAX_MESSAGE] = "";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    /* A message may quote a user's text, and is often shown on a terminal. */
    nfi_copy_line(context->message, sizeof context->message, message, strlen(message));
    return status;
}

nf_status nfi_out_of_memory(nf_context *context) {
    return nfi_fail(context, NF_ERROR_MEMORY, "out of memory");
}

static nf_status set_kernel(nf_context *context, uint64_t kernel) {
    if (kernel > NF_KERNEL_AVX512)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "there is no such kernel");
    if (!nf_kernel_available((nf_kernel)kernel))
        return nfi_fail(context, NF_ERROR_UNSUPPORTED, "this processor cannot run the %s kernel",
                        nf_kernel_name((nf_kernel)kernel));
    context->options.kernel = kernel == NF_KERNEL_AUTO ? best_kernel() : (nf_kernel)kernel;
    return NF_OK;
}

nf_status nf_set_option(nf_context *context, nf_option option, uint64_t value) {
    REQUIRE(context, context);
    switch (option) {
    case NF_OPTION_THREADS:
        if (value > MAX_THREADS)
            return nfi_fail(context, NF_ERROR_ARGUMENT, "at most %d threads", MAX_THREADS);
        context->options.threads = value ? (unsigned)value : nfi_usable_cores();
        return NF_OK;
    case NF_OPTION_KERNEL:
        return set_kernel(context, value);
    case NF_OPTION_BUDGET:
        context->options.budget = value;
        return NF_OK;
    case NF_OPTION_ALGORITHM:
        if (value > NF_ALGORITHM_PROPAGATE)
            return nfi_fail(context, NF_ERROR_ARGUMENT, "there is no such algorithm");
        context->options.algorithm = (nf_algorithm)value;
        return NF_OK;
    case NF_OPTION_ANY:
        context->options.any = value != 0;
        return NF_OK;
    case NF_OPTION_TIMEOUT:
        context->options.timeout = value;
        return NF_OK;
    case NF_OPTION_KEYS_ONLY:
        context->options.keys_only = value != 0;
        return NF_OK;
    case NF_OPTION_LANGUAGE:
        if (value > UINT8_MAX || !nf_language_name((nf_language)value))
            return nfi_fail(context, NF_ERROR_ARGUMENT, "there is no such language");
        context->options.language = (nf_language)value;
        return NF_OK;
    case NF_OPTION_LADDER:
        if (value > NF_LADDER_HUMAN)
            return nfi_fail(context, NF_ERROR_ARGUMENT, "there is no such ladder");
        context->options.ladder = (nf_ladder)value;
        return NF_OK;
    }
    return nfi_fail(context, NF_ERROR_ARGUMENT, "there is no option %d", (int)option);
}

uint64_t nf_get_option(const nf_context *context, nf_option option) {
    if (!context)
        return 0;
    switch (option) {
    case NF_OPTION_THREADS:
        return context->options.threads;
    case NF_OPTION_KERNEL:
        return context->options.kernel;
    case NF_OPTION_BUDGET:
        return context->options.budget;
    case NF_OPTION_ALGORITHM:
        return context->options.algorithm;
    case NF_OPTION_ANY:
        return context->options.any;
    case NF_OPTION_TIMEOUT:
        return context->options.timeout;
    case NF_OPTION_KEYS_ONLY:
        return context->options.keys_only;
    case NF_OPTION_LADDER:
        return context->options.ladder;
    case NF_OPTION_LANGUAGE:
        return context->options.language;
    }
    return 0;
}

uint64_t nf_get_counter(const nf_context *context, nf_counter counter) {
    return context && (size_t)counter < COUNTER_COUNT ? context->counters[counter] : 0;
}

void nf_cancel(nf_context *context) {
    if (context)
        atomic_store(&context->cancelled, true);
}

void nf_resume(nf_context *context) {
    if (context)
        atomic_store(&context->cancelled, false);
}

void nf_set_poll(nf_context *context, nf_poll_fn *poll, void *user) {
    if (context) {
        context->poll = poll;
        context->poll_user = user;
    }
}

bool nfi_poll(nf_context *context) {
    if (!context->out_of_time && !nfi_cancelled(context)) {
        if (context->poll && context->poll(context->poll_user))
            nf_cancel(context);
        context->out_of_time = context->deadline && nfi_clock() >= context->deadline;
    }
    bool stop = context->out_of_time || nfi_cancelled(context) ||
                (context->called_off && *context->called_off);
    context->next_poll = stop ? 0 : context->counters[NF_COUNTER_WORK] + POLL_INTERVAL;
    return stop;
}

nf_status nfi_heed_cancel(nf_context *context) {
    return nfi_poll(context) ? nfi_fail(context, NF_ERROR_CANCELLED, "the call was cancelled")
                             : NF_OK;
}

static uint64_t saturating_sum(uint64_t a, uint64_t b) {
    return b < UINT64_MAX - a ? a + b : UINT64_MAX;
}

void nfi_open_budget(nf_context *context) {
    if (nfi_cancelled(context))
        context->next_poll = 0;
    if (context->open_budgets++ > 0)
        return;
    if (context->options.budget)
        context->work_limit =
            saturating_sum(context->counters[NF_COUNTER_WORK], context->options.budget);
    if (context->options.timeout)
        context->deadline = saturating_sum(nfi_clock(), context->options.timeout);
}

void nfi_close_budget(nf_context *context) {
    assert(context->open_budgets > 0);
    if (--context->open_budgets > 0)
        return;
    context->work_limit = UINT64_MAX;
    if (context->options.timeout) {
        context->counters[NF_COUNTER_TIMEOUTS] += context->out_of_time;
        context->deadline = 0;
        context->out_of_time = false;
    }
}
