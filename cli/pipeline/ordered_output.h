/* The pipeline's write step. Jobs end in any order, but their text is written in the order of their
 * numbers. The first job, meaning the earliest that is not over, may write at any time. A job that
 * ends before it is first leaves its text in a queue, and its worker goes on to another job. */
#ifndef NINEFOLD_CLI_PIPELINE_ORDERED_OUTPUT_H
#define NINEFOLD_CLI_PIPELINE_ORDERED_OUTPUT_H

#include "io/output.h"
#include "ninefold.h"
#include "pipeline/progress.h"

/* The text that a job has made and not yet written. */
struct job_output {
    struct ordered_output *order;
    uint64_t job_number;
    nf_buffer *results;
    nf_buffer *messages; /* for standard error */

    /* Offsets in `results`: how much has been written, and where the unfinished record starts. */
    size_t written, finished;
    size_t cleared; /* how much the job has written and taken out of `results` */

    /* What progress learns when the text is written. */
    uint64_t records;
    double fraction; /* of the whole run, once this job is over; 0 if it is unknown */
};

struct ordered_output *ordered_output_new(const struct output_file *output,
                                          struct run_progress *progress, unsigned threads);
void ordered_output_free(struct ordered_output *order);

struct job_output job_output_new(struct ordered_output *order);
void job_output_free(struct job_output *job);

/* Ends the job: writes its text and that of any queued jobs which follow it, or else queues it. It
 * waits only if the queue is full. The buffers are then empty, ready for another job. */
void write_in_order(struct job_output *job);

/* How much text the job has made so far. */
static inline size_t job_result_bytes(const struct job_output *job) {
    return job->cleared + nf_buffer_length(job->results);
}

bool is_first_job(const struct job_output *job);

/* Returns once the job is first. From then until it ends, it alone may use state that the jobs must
 * change in order. */
void wait_for_earlier_jobs(const struct job_output *job);

/* Writes the text so far if the job is first. */
void write_if_first(struct job_output *job);

/* The first says that the text so far is of whole records. The second, if the job is first, writes
 * that text and the messages, and keeps back what a record has added since. */
void mark_finished(struct job_output *job);
void write_finished_if_first(struct job_output *job);

/* Call it as the text grows. It writes large pieces if the job is first, and waits to be first
 * rather than let memory grow without limit. */
void write_if_large(struct job_output *job);

#endif
