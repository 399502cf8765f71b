/* The pipeline that every command runs on: read, work, write in order.
 *
 * The input is cut into numbered jobs. Every thread repeats the same three steps, which are in
 * run_jobs() in pipeline.c:
 *
 *     read    one thread at a time    takes the next job into its batch       batch_reader.h
 *     work    all threads at once     appends the results to its own buffer   ../task.h
 *     write   by job number           writes that buffer, or queues it        ordered_output.h
 *
 * While a thread works, watch.h looks out for slow puzzles and for Ctrl-C.
 *
 * So the steps overlap, and no thread is set aside for reading or writing. All the state of a run
 * is in one struct pipeline, and what a thread has to itself is in its struct worker. */
#ifndef NINEFOLD_CLI_PIPELINE_PIPELINE_H
#define NINEFOLD_CLI_PIPELINE_PIPELINE_H

#include "pipeline/job_size.h"
#include "pipeline/progress.h"
#include "pipeline/worker.h"

enum read_result { NO_JOB, LAST_JOB, MORE_JOBS };

/* What a command puts into the pipeline. task.c has the stages of the commands that read puzzles,
 * and commands/generate.c has its own. Each function receives `state`. */
struct pipeline_stages {
    void *state;

    /* Puts the next job in the worker's batch, and sets *records to about how many it has.
     * next_job_size() says how many it should have. */
    enum read_result (*read)(void *state, struct worker *worker, size_t *records);
    /* Does the job, and appends its results to the worker's output. */
    void (*work)(void *state, struct worker *worker);

    /* These run while there is only one thread. `start`, which may be NULL, comes before the first
     * job. `finish` comes after the last, when the worker's statistics are the whole run's. */
    void (*start)(void *state, struct worker *worker);
    void (*finish)(void *state, struct worker *worker);

    size_t largest_job;      /* in records */
    double job_seconds;      /* how long a job should take */
    bool fills_batches;      /* the input is known to be long */
    const char *output_path; /* NULL for standard output */
    void *command_state;     /* every worker gets this pointer */
};

/* How far an output format with a header has got. See results/collection.h. */
struct collection_state {
    nf_writer *_Atomic writer; /* NULL until the header is written */
    uint64_t delayed_lines;    /* lines such as "error" that came before the header */
    const char *delayed_word;  /* what each of those lines says */
};

struct pipeline {
    const struct options *options;
    const struct pipeline_stages *stages;

    /* The thread pool. The first worker runs on the main thread. */
    struct worker *workers;
    unsigned thread_limit;

    /* Reading. The lock guards the three fields after it, and whatever the read stage uses. */
    os_mutex read_lock;
    bool more_jobs;
    uint64_t job_count;
    unsigned worker_count;

    /* Working. */
    struct job_size job_size;
    struct run_progress progress;

    /* Writing. */
    struct collection_state collection;
    atomic_uint warnings_shown;
    struct ordered_output *order;
    struct output_file output;
};

/* Runs every job, and returns the exit status. */
int run_pipeline(const struct options *options, const struct pipeline_stages *stages);

/* For a read stage that cannot tell whether there is more until the jobs so far are written. */
void wait_for_all_jobs(struct worker *worker);

/* Lets the worker's next calls of the library start threads of their own, or stops them. */
void allow_library_threads(struct worker *worker, bool allow);

#endif
