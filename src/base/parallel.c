#include "base/parallel.h"

#include <assert.h>
#include <string.h>

#include "base/context.h"
#include "base/platform.h"

enum { POLL_MILLISECONDS = 5 };

/* The ranges of one call, which the threads take in order. */
struct range_queue {
    range_fn *work;
    void *job;
    size_t count, chunk, ranges;
    atomic_size_t next_range;
};

/* One thread's part in a call. The calling thread has one too, but does not use `thread`. */
struct range_worker {
    struct range_queue *queue;
    nf_context *context;
    nf_status status;
    size_t range; /* the last one taken */
    struct thread thread;
    struct range_worker *next; /* in the list of those that were started for this call */
};

static const struct workspace_kind RANGE_WORKER = {sizeof(struct range_worker), NULL};

static void take_ranges(void *argument) {
    struct range_worker *worker = argument;
    struct range_queue *queue = worker->queue;
    while ((worker->range = atomic_fetch_add(&queue->next_range, 1)) < queue->ranges) {
        size_t first = worker->range * queue->chunk, left = queue->count - first;
        size_t count = left < queue->chunk ? left : queue->chunk;
        worker->status = queue->work(worker->context, first, count, queue->job);
        if (worker->status != NF_OK) {
            atomic_store(&queue->next_range, queue->ranges);
            return;
        }
    }
}

/* Starts a thread and adds it to the caller's list. Only that thread may touch `context` until it
 * has been joined. */
static bool start_worker(nf_context *context, struct range_worker *caller) {
    struct range_worker *worker = nfi_workspace(context, &RANGE_WORKER);
    if (!worker)
        return false;
    assert(context->open_budgets == 0);
    context->parent = caller->context;
    context->options = caller->context->options;
    context->next_poll = 0;
    /* If the threads share the work on one puzzle, they keep to its deadline and start no other. */
    context->deadline = caller->context->deadline;
    context->out_of_time = false;
    if (context->deadline)
        context->options.timeout = 0;
    memset(context->counters, 0, sizeof context->counters);
    *worker = (struct range_worker){.queue = caller->queue,
                                    .context = context,
                                    .thread = {.run = take_ranges, .argument = worker},
                                    .next = caller->next};
    if (!nfi_thread_start(&worker->thread))
        return false;
    caller->next = worker;
    return true;
}

/* Waits for a thread, and takes over its counters and, if it is the earliest, its error. The
 * user's poll function keeps being called meanwhile, so that it can still cancel the work. */
static void join_worker(struct range_worker *worker, struct range_worker *caller) {
    nf_context *context = caller->context;
    while (context->poll && !nfi_thread_wait(&worker->thread, POLL_MILLISECONDS))
        nfi_poll(context);
    nfi_thread_join(&worker->thread);
    for (size_t i = 0; i < COUNTER_COUNT; i++)
        context->counters[i] += worker->context->counters[i];
    if (worker->context->out_of_time)
        nfi_poll(context);
    if (worker->status != NF_OK && (caller->status == NF_OK || worker->range < caller->range)) {
        caller->status = nfi_fail(context, worker->status, "%s", worker->context->message);
        caller->range = worker->range;
    }
}

/* A thread that cannot start is no error, since the others take its share. */
static void run_on_threads(struct range_worker *caller, size_t threads) {
    for (nf_context *last = caller->context; threads > 1; last = last->next_worker, threads--) {
        if (!last->next_worker)
            last->next_worker = nf_context_new();
        if (!last->next_worker || !start_worker(last->next_worker, caller))
            break;
    }
    take_ranges(caller);
    for (struct range_worker *worker = caller->next; worker; worker = worker->next)
        join_worker(worker, caller);
}

nf_status nfi_parallel(nf_context *context, size_t count, size_t chunk, range_fn *work, void *job) {
    assert(chunk > 0);
    struct range_queue queue = {work, job, count, chunk, count / chunk + (count % chunk != 0), 0};
    struct range_worker caller = {.queue = &queue, .context = context};
    unsigned threads = context->options.threads;
    context->options.threads = 1; /* so that `work` starts no threads of its own */
    run_on_threads(&caller, threads < queue.ranges ? threads : queue.ranges);
    context->options.threads = threads;
    return caller.status;
}

unsigned nfi_threads_for_one_puzzle(const nf_context *context) {
    return context->work_limit == UINT64_MAX ? context->options.threads : 1;
}

nf_status nfi_parallel_on_one_puzzle(nf_context *context, size_t count, size_t chunk,
                                     range_fn *work, void *job) {
    unsigned threads = context->options.threads;
    context->options.threads = nfi_threads_for_one_puzzle(context);
    nf_status status = nfi_parallel(context, count, chunk, work, job);
    context->options.threads = threads;
    return status;
}
