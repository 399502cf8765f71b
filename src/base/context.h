/* The inside of a context: options, errors, working memory and the work budget. */
#ifndef NINEFOLD_BASE_CONTEXT_H
#define NINEFOLD_BASE_CONTEXT_H

#include <stdatomic.h>

#include "base/platform.h"

enum {
    MAX_THREADS = 1024,
    MAX_MESSAGE = 512,
    COUNTER_COUNT = NF_COUNTER_GIVENS_REMOVED + 1,
    POLL_INTERVAL = 4096, /* units of work between two checks for a cancel or a timeout */
};

struct context_options {
    unsigned threads;
    nf_kernel kernel; /* never NF_KERNEL_AUTO */
    nf_algorithm algorithm;
    nf_ladder ladder;
    nf_language language;
    uint64_t budget;
    uint64_t timeout; /* in microseconds */
    bool any;
    bool keys_only;
};

/* Describes the working memory that one part of the library keeps in each context. The part has one
 * static constant of this type, whose address is the key to that memory. */
struct workspace_kind {
    size_t size;
    void (*release)(void *workspace); /* frees what the workspace points to; may be NULL */
};

struct nf_context {
    struct context_options options;
    uint64_t counters[COUNTER_COUNT];
    uint64_t work_limit;   /* the work counter's value at which the open budget ends */
    uint64_t next_poll;    /* the work counter's value at which to call nfi_poll() */
    uint64_t deadline;     /* the time on nfi_clock() at which the open budget ends, or 0 */
    unsigned open_budgets; /* how deeply nfi_open_budget() is nested */
    bool out_of_time;      /* a poll has found that the deadline has passed */
    atomic_bool cancelled;
    const atomic_bool *called_off; /* if not NULL, another thread may set it to end this work */
    nf_poll_fn *poll;
    void *poll_user;
    nf_context *parent;      /* the context that this one works for, in another thread */
    nf_context *next_worker; /* the list of those that work for this one */
    struct workspace *workspaces;
    char message[MAX_MESSAGE];
};

/* The context may be NULL. */
static inline nf_language language_of(const nf_context *context) {
    return context ? context->options.language : NF_LANGUAGE_ENGLISH;
}

/* Records the cause of an error and returns `status`. The context may be NULL. */
nf_status nfi_fail(nf_context *context, nf_status status, const char *format, ...)
    PRINTF_LIKE(3, 4);

nf_status nfi_out_of_memory(nf_context *context);

/* Returns from a public function whose caller left out a pointer that it needs. */
#define REQUIRE(context, pointers)                                                                 \
    do {                                                                                           \
        if (!(pointers)) {                                                                         \
            nfi_fail(context, NF_ERROR_ARGUMENT, "%s: a required argument is NULL", __func__);     \
            return NF_ERROR_ARGUMENT;                                                              \
        }                                                                                          \
    } while (0)

/* Returns from the calling function if `call` fails. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        nf_status tried = (call);                                                                  \
        if (tried != NF_OK)                                                                        \
            return tried;                                                                          \
    } while (0)

/* The context's memory of this kind: 64-byte aligned, zeroed when first asked for, and kept
 * until the context is freed. NULL if memory ran out. */
void *nfi_workspace(nf_context *context, const struct workspace_kind *kind);

/* Call these before and after the work on one puzzle. Pairs may nest, and only the outermost starts
 * a budget and its timeout, so a rating and the nf_solve() that it calls share them. */
void nfi_open_budget(nf_context *context);
void nfi_close_budget(nf_context *context);

/* Lets at most `work` more be done, within the open budget. Returns the old `work_limit`, which the
 * caller puts back afterwards. */
static inline uint64_t nfi_limit_work(nf_context *context, uint64_t work) {
    uint64_t old = context->work_limit, end = context->counters[NF_COUNTER_WORK] + work;
    context->work_limit = end < old ? end : old;
    return old;
}

/* Whether the work was cancelled or is out of time. It runs the caller's poll function and may read
 * the clock, so it is not free. */
bool nfi_poll(nf_context *context);

/* Calls nfi_poll() and returns NF_OK or NF_ERROR_CANCELLED, for work that has no verdict by which
 * to say that it stopped. */
nf_status nfi_heed_cancel(nf_context *context);

/* Whether the work was cancelled, without asking the poll function. */
static inline bool nfi_cancelled(const nf_context *context) {
    for (; context; context = context->parent)
        if (atomic_load_explicit(&context->cancelled, memory_order_relaxed))
            return true;
    return false;
}

/* Counts work that is about to be done. Returns false if the budget or the time has run out or the
 * call was cancelled, and then keeps doing so while that budget is open. A unit is about one guess
 * of a 9x9 search, a few hundred nanoseconds. */
static inline bool nfi_spend(nf_context *context, uint64_t units) {
    uint64_t work = context->counters[NF_COUNTER_WORK] += units;
    if (work >= context->next_poll && nfi_poll(context))
        return false;
    return work <= context->work_limit;
}

#endif
