#include "pipeline/worker.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "io/console.h"
#include "pipeline/pipeline.h"

void check(const struct worker *worker, nf_status status) {
    if (status != NF_OK)
        die("%s", status == NF_ERROR_MEMORY ? "out of memory" : nf_error_message(worker->context));
}

void add_message(struct worker *worker, const char *format, ...) {
    char line[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    make_printable(line, "");
    check(worker, nf_buffer_append(worker->output.messages, line, strlen(line)));
    check(worker, nf_buffer_append(worker->output.messages, "\n", 1));
}

static void set_library_options(const struct worker *worker) {
    const struct options *options = worker->options;
    nf_context *context = worker->context;
    enum option_id algorithm = given(options, OPT_CHECKER) ? OPT_CHECKER : OPT_SEARCHER;
    check(worker, nf_set_option(context, NF_OPTION_KERNEL, number_of(options, OPT_KERNEL)));
    check(worker, nf_set_option(context, NF_OPTION_BUDGET, number_of(options, OPT_BUDGET)));
    check(worker, nf_set_option(context, NF_OPTION_TIMEOUT, number_of(options, OPT_TIMEOUT)));
    check(worker, nf_set_option(context, NF_OPTION_KEYS_ONLY, given(options, OPT_KEYS_ONLY)));
    check(worker, nf_set_option(context, NF_OPTION_ALGORITHM, number_of(options, algorithm)));
    check(worker, nf_set_option(context, NF_OPTION_ANY, given(options, OPT_ANY)));
    check(worker, nf_set_option(context, NF_OPTION_LADDER, number_of(options, OPT_LADDER)));
    check(worker, nf_set_option(context, NF_OPTION_LANGUAGE, number_of(options, OPT_LANGUAGE)));
}

void worker_init(struct worker *worker, struct pipeline *pipeline) {
    *worker = (struct worker){
        .pipeline = pipeline,
        .options = pipeline->options,
        .command_state = pipeline->stages->command_state,
        .context = must(nf_context_new()),
        .scratch_puzzle = must(nf_puzzle_new()),
        .scratch_text = must(nf_buffer_new()),
        .batch =
            batch_new(pipeline->stages->fills_batches && pipeline->job_size.largest == LARGEST_JOB),
        .output = job_output_new(pipeline->order),
        .json = given(pipeline->options, OPT_JSON),
    };
    set_library_options(worker);
}

nf_walk *walk_of(struct worker *worker) {
    if (!worker->walk)
        worker->walk = must(nf_walk_new());
    return worker->walk;
}

void count_finished_records(struct worker *worker) {
    uint64_t records = stats_record_count(&worker->stats);
    worker->output.records += records - worker->records_counted;
    worker->records_counted = records;
}

void worker_release(struct worker *worker) {
    nf_context_free(worker->context);
    nf_puzzle_free(worker->scratch_puzzle);
    nf_buffer_free(worker->scratch_text);
    nf_walk_free(worker->walk);
    batch_free(worker->batch);
    job_output_free(&worker->output);
}
