#include "pipeline/pipeline.h"

#include <assert.h>
#include <stdlib.h>

#include "io/console.h"
#include "io/interrupt.h"

enum {
    STACK_BYTES = 2 << 20,
    ADDRESSES_PER_THREAD = 48 << 20,
};

static void run_jobs(void *argument);

/* Threads start one by one as jobs appear, so a short input never pays for them. If one cannot
 * start, the others do its share. */
static void add_worker(struct pipeline *pipeline) {
    assert(pipeline->worker_count < pipeline->thread_limit);
    struct worker *worker = &pipeline->workers[pipeline->worker_count];
    worker_init(worker, pipeline);
    worker->thread = (struct os_thread){.body = run_jobs, .argument = worker};
    if (os_thread_start(&worker->thread, STACK_BYTES))
        pipeline->worker_count++;
    else
        worker_release(worker);
}

/* Returns about how many records the job has, or 0 if there are no more jobs. */
static size_t read_job(struct pipeline *pipeline, struct worker *worker) {
    const struct pipeline_stages *stages = pipeline->stages;
    enum read_result result = NO_JOB;
    size_t records = 0;
    os_lock(&pipeline->read_lock);
    if (pipeline->more_jobs) {
        if (!is_interrupted())
            result = stages->read(stages->state, worker, &records);
        pipeline->more_jobs = result == MORE_JOBS;
    }
    assert(result == NO_JOB || records > 0);
    if (result != NO_JOB)
        worker->output.job_number = pipeline->job_count++;
    if (pipeline->more_jobs && pipeline->worker_count < pipeline->thread_limit)
        add_worker(pipeline);
    os_unlock(&pipeline->read_lock);
    return result == NO_JOB ? 0 : records;
}

/* The job is timed by the thread's own clock, since time spent waiting for other jobs or for a
 * slow pipe says nothing about how hard the puzzles are. */
static void work_on_job(struct pipeline *pipeline, struct worker *worker, size_t records) {
    uint64_t done_before = stats_record_count(&worker->stats);
    worker->job_start = os_thread_seconds();
    worker->watch.next_write = 0;
    worker->output.cleared = 0;
    pipeline->progress.busy_workers++;
    pipeline->stages->work(pipeline->stages->state, worker);
    pipeline->progress.busy_workers--;
    uint64_t done = stats_record_count(&worker->stats) - done_before;
    count_finished_records(worker);
    tune_job_size(&pipeline->job_size, records, done, os_thread_seconds() - worker->job_start,
                  job_result_bytes(&worker->output));
}

/* The whole life of each thread. */
static void run_jobs(void *argument) {
    struct worker *worker = argument;
    for (size_t records; (records = read_job(worker->pipeline, worker)) > 0;) {
        begin_interruptible_work();
        work_on_job(worker->pipeline, worker, records);
        write_in_order(&worker->output);
        end_interruptible_work();
    }
    stats_read_counters(&worker->stats, worker->context);
}

/* The library knows how many cores the process may use. Under a limit on addresses, it is better to
 * have fewer threads than to run out. */
static unsigned choose_thread_limit(const struct options *options) {
    nf_context *context = must(nf_context_new());
    if (nf_set_option(context, NF_OPTION_THREADS, number_of(options, OPT_THREADS)) != NF_OK)
        die("%s", nf_error_message(context));
    uint64_t threads = nf_get_option(context, NF_OPTION_THREADS), addresses = os_address_limit();
    nf_context_free(context);
    if (addresses) {
        os_conserve_addresses();
        if (addresses / ADDRESSES_PER_THREAD < threads)
            threads = addresses / ADDRESSES_PER_THREAD;
    }
    return threads ? (unsigned)threads : 1;
}

static void open_pipeline(struct pipeline *pipeline, const struct options *options,
                          const struct pipeline_stages *stages) {
    unsigned threads = choose_thread_limit(options);
    *pipeline = (struct pipeline){
        .options = options,
        .stages = stages,
        .workers = must(calloc(threads, sizeof(struct worker))),
        .thread_limit = threads,
        .read_lock = OS_MUTEX_INIT,
        .more_jobs = true,
        .worker_count = 1,
        .order = ordered_output_new(&pipeline->output, &pipeline->progress, threads),
    };
    job_size_init(&pipeline->job_size, stages->largest_job, stages->job_seconds, threads);
    worker_init(&pipeline->workers[0], pipeline);
    catch_interrupts();
    output_open(&pipeline->output, stages->output_path);
    progress_start(&pipeline->progress);
}

/* Waits for the other threads, and adds their statistics to the first worker's. It needs no lock,
 * since nothing that the read lock guards is written once there are no more jobs. */
static void join_workers(struct pipeline *pipeline) {
    assert(!pipeline->more_jobs);
    for (unsigned i = 1; i < pipeline->worker_count; i++) {
        os_thread_join(&pipeline->workers[i].thread);
        stats_merge(&pipeline->workers[0].stats, &pipeline->workers[i].stats);
        worker_release(&pipeline->workers[i]);
    }
    if (is_interrupted())
        exit_interrupted();
    progress_stop(&pipeline->progress);
}

static int close_pipeline(struct pipeline *pipeline, double start) {
    struct worker *first = &pipeline->workers[0];
    int status = stats_exit_status(&first->stats);
    bool only_errors = status == STATUS_ERROR &&
                       stats_record_count(&first->stats) == first->stats.outcomes[OUTCOME_ERROR];
    /* The results replace a file only if there are some, and every input was read to its end. */
    output_close(&pipeline->output, !only_errors && !first->stats.failed_inputs);
    if (given(pipeline->options, OPT_STATS))
        stats_report(&first->stats, os_seconds() - start, pipeline->thread_limit,
                     (nf_kernel)nf_get_option(first->context, NF_OPTION_KERNEL));
    worker_release(first);
    ordered_output_free(pipeline->order);
    free(pipeline->workers);
    return status;
}

int run_pipeline(const struct options *options, const struct pipeline_stages *stages) {
    double start = os_seconds();
    struct pipeline pipeline;
    open_pipeline(&pipeline, options, stages);
    struct worker *first = &pipeline.workers[0];
    if (stages->start)
        stages->start(stages->state, first);

    run_jobs(first);
    join_workers(&pipeline);

    /* What comes after the last result, such as a closing tag, is written as one more job. */
    first->output.job_number = pipeline.job_count;
    stages->finish(stages->state, first);
    write_in_order(&first->output);
    return close_pipeline(&pipeline, start);
}

void wait_for_all_jobs(struct worker *worker) {
    worker->output.job_number = worker->pipeline->job_count;
    wait_for_earlier_jobs(&worker->output);
}

/* Many workers may ask at once, so the more of them are busy, the fewer threads each gets. */
void allow_library_threads(struct worker *worker, bool allow) {
    unsigned busy = worker->pipeline->progress.busy_workers, limit = worker->pipeline->thread_limit;
    unsigned threads = busy > 2 ? 2 * limit / busy : limit;
    check(worker, nf_set_option(worker->context, NF_OPTION_THREADS, allow ? threads : 1));
}
