#include "pipeline/ordered_output.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "io/console.h"
#include "pipeline/job_size.h"
#include "platform/platform.h"

enum {
    FILE_WRITE_BYTES = 1 << 21,  /* the kernel takes longer for each byte of smaller writes */
    OTHER_WRITE_BYTES = 1 << 16, /* the text is still in the cache when it is copied */
    QUEUE_JOBS = 4096,
};

struct ordered_output {
    const struct output_file *output;
    struct run_progress *progress;
    struct job_output *queue; /* a ring, indexed by job number; an empty slot has no buffers */
    size_t job_limit;         /* a job with this many bytes of text waits until it can write */
    size_t queue_limit, spare_limit;

    os_mutex lock; /* it guards the queue and the rest, but `first_job` may be read without it */
    os_condition advanced;
    _Atomic uint64_t first_job;
    size_t queued_bytes;
    size_t spare_count;
    struct job_output spares[]; /* kept because new buffers cost page faults */
};

struct ordered_output *ordered_output_new(const struct output_file *output,
                                          struct run_progress *progress, unsigned threads) {
    size_t spares = 2 + threads / 2;
    struct ordered_output *order = must(malloc(sizeof *order + spares * sizeof *order->spares));
    *order = (struct ordered_output){.output = output,
                                     .progress = progress,
                                     .queue = must(calloc(QUEUE_JOBS, sizeof *order->queue)),
                                     .job_limit = 2 * memory_share(threads),
                                     .queue_limit = (2 + spares) * memory_share(threads),
                                     .spare_limit = spares,
                                     .lock = OS_MUTEX_INIT,
                                     .advanced = OS_CONDITION_INIT};
    return order;
}

void ordered_output_free(struct ordered_output *order) {
    assert(order->queued_bytes == 0);
    while (order->spare_count)
        job_output_free(&order->spares[--order->spare_count]);
    free(order->queue);
    free(order);
}

struct job_output job_output_new(struct ordered_output *order) {
    return (struct job_output){order, .results = must(nf_buffer_new()),
                               .messages = must(nf_buffer_new())};
}

void job_output_free(struct job_output *job) {
    nf_buffer_free(job->results);
    nf_buffer_free(job->messages);
}

static size_t text_length(const struct job_output *job) {
    return nf_buffer_length(job->results) + nf_buffer_length(job->messages);
}

bool is_first_job(const struct job_output *job) {
    assert(job->job_number >= job->order->first_job);
    return job->job_number == job->order->first_job;
}

static void write_up_to(struct job_output *job, size_t end) {
    assert(is_first_job(job) && job->written <= end);
    output_write(job->order->output, nf_buffer_text(job->results) + job->written,
                 end - job->written);
    job->written = end;
    if (nf_buffer_length(job->messages))
        console_write(nf_buffer_text(job->messages), nf_buffer_length(job->messages));
    nf_buffer_clear(job->messages);
    job->order->progress->records_done += job->records;
    job->records = 0;
}

static void write_text(struct job_output *job) {
    write_up_to(job, nf_buffer_length(job->results));
    job->cleared += job->written;
    nf_buffer_clear(job->results);
    job->written = job->finished = 0;
}

void wait_for_earlier_jobs(const struct job_output *job) {
    if (is_first_job(job))
        return;
    os_lock(&job->order->lock);
    while (!is_first_job(job))
        os_wait(&job->order->advanced, &job->order->lock);
    os_unlock(&job->order->lock);
}

void write_if_first(struct job_output *job) {
    if (is_first_job(job))
        write_text(job);
}

void mark_finished(struct job_output *job) {
    job->finished = nf_buffer_length(job->results);
}

void write_finished_if_first(struct job_output *job) {
    if (!is_first_job(job))
        return;
    if (job->finished == nf_buffer_length(job->results))
        write_text(job);
    else
        write_up_to(job, job->finished);
}

void write_if_large(struct job_output *job) {
    size_t length = text_length(job);
    if (length >= job->order->job_limit)
        wait_for_earlier_jobs(job);
    if (length >= (job->order->output->regular ? FILE_WRITE_BYTES : OTHER_WRITE_BYTES))
        write_if_first(job);
}

/* The functions below are called with the lock held. */

static bool queue_has_room(const struct ordered_output *order, const struct job_output *job) {
    return job->job_number - order->first_job < QUEUE_JOBS &&
           order->queued_bytes + text_length(job) < order->queue_limit;
}

/* Moves the job's buffers to the queue, and gives it empty ones. */
static void enqueue(struct ordered_output *order, struct job_output *job) {
    struct job_output *slot = &order->queue[job->job_number % QUEUE_JOBS];
    assert(!slot->results);
    *slot = *job;
    order->queued_bytes += text_length(job);
    *job = order->spare_count ? order->spares[--order->spare_count] : job_output_new(order);
}

/* The lock is released during the write, so that other jobs can be queued. */
static void write_unlocked(struct ordered_output *order, struct job_output *job) {
    os_unlock(&order->lock);
    write_text(job);
    order->progress->fraction = job->fraction;
    os_lock(&order->lock);
}

/* Moves on to the next job that is still running, and writes the queued jobs on the way. */
static void advance_past_queued_jobs(struct ordered_output *order) {
    for (struct job_output *slot;
         (slot = &order->queue[++order->first_job % QUEUE_JOBS])->results;) {
        size_t length = text_length(slot);
        write_unlocked(order, slot);
        order->queued_bytes -= length;
        if (order->spare_count < order->spare_limit)
            order->spares[order->spare_count++] = *slot;
        else
            job_output_free(slot);
        *slot = (struct job_output){0};
        os_wake_all(&order->advanced);
    }
    os_wake_all(&order->advanced);
}

void write_in_order(struct job_output *job) {
    struct ordered_output *order = job->order;
    os_lock(&order->lock);
    while (!is_first_job(job) && !queue_has_room(order, job))
        os_wait(&order->advanced, &order->lock);
    if (is_first_job(job)) {
        write_unlocked(order, job);
        advance_past_queued_jobs(order);
    } else {
        enqueue(order, job);
    }
    os_unlock(&order->lock);
}
