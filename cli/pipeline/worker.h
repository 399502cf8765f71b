/* What one thread of the pipeline has to itself. Nearly every function of a command takes this. */
#ifndef NINEFOLD_CLI_PIPELINE_WORKER_H
#define NINEFOLD_CLI_PIPELINE_WORKER_H

#include "pipeline/batch.h"
#include "pipeline/ordered_output.h"
#include "pipeline/stats.h"
#include "pipeline/watch.h"
#include "platform/platform.h"
#include "usage/options.h"

struct worker {
    struct pipeline *pipeline;
    const struct options *options;
    void *command_state; /* the same for every worker */
    struct os_thread thread;

    nf_context *context;
    nf_puzzle *scratch_puzzle;
    nf_buffer *scratch_text;
    nf_walk *walk; /* see walk_of() */
    struct run_stats stats;
    uint64_t records_counted; /* by count_finished_records() */

    /* The current job: its records, the text of its results, and the form that they take. */
    struct record_batch *batch;
    struct job_output output;
    bool json;
    bool draws_grids;
    double job_start; /* by os_thread_seconds() */
    struct work_watch watch;
};

void worker_init(struct worker *worker, struct pipeline *pipeline);
void worker_release(struct worker *worker);

/* The worker's walk, which is large, and so is made only when it is first needed. */
nf_walk *walk_of(struct worker *worker);

/* Tells the output how many records it has gained, which progress counts once they are written. */
void count_finished_records(struct worker *worker);

/* Adds a printable line for standard error, which is written in order with the results. */
void add_message(struct worker *worker, const char *format, ...) FORMAT_STRING_AT(2);

/* Ends the program if a call failed. It is for calls that no single record can be blamed for. */
void check(const struct worker *worker, nf_status status);

#endif
