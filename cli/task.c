#include "task.h"

#include <assert.h>
#include <errno.h>
#include <string.h>

#include "io/argument.h"
#include "io/console.h"
#include "pipeline/batch_reader.h"
#include "pipeline/pipeline.h"
#include "results/collection.h"
#include "results/result.h"

/* A job is long enough for the bulk calls to be efficient, and short enough that results keep
 * appearing. */
#define JOB_SECONDS 0.1

enum {
    FIRST_JOB_BOARDS = 512, /* a shorter input is over before a second thread would help */
    LONG_INPUT = 3000,      /* records, whose page faults would cost more than a huge page */
    LINES_AT_ONCE = 1024,   /* between chances to write */
};

/* The state of the stages. */
struct task_run {
    const struct record_task *task;
    struct batch_reader reader;
    bool has_read;
    bool interactive;      /* a person is typing the input */
    uint64_t records_seen; /* counted only while grids may be drawn */
};

size_t run_length(const uint8_t *bytes, size_t count, int value) {
    uint8_t same[16];
    memset(same, value, sizeof same);
    size_t length = 0;
    while (count - length >= sizeof same && memcmp(bytes + length, same, sizeof same) == 0)
        length += sizeof same;
    while (length < count && bytes[length] == value)
        length++;
    return length;
}

/* ---- The read stage ------------------------------------------------------------------------- */

/* Reads far enough ahead to tell whether there are few enough puzzles to draw. For a person who is
 * typing, each paste is counted afresh. */
static bool has_few_records(struct task_run *run, struct worker *worker) {
    if (run->records_seen <= MOST_DRAWN)
        fill_batch(&run->reader, worker, MOST_DRAWN + 1);
    run->records_seen = (run->interactive ? 0 : run->records_seen) + worker->batch->record_count;
    return run->records_seen <= MOST_DRAWN;
}

/* The first job has one record, which shows what kind of input this is. */
static void adapt_to_first_record(struct task_run *run, struct worker *worker, size_t *records) {
    struct record_batch *batch = worker->batch;
    bool lacks_answer = batch->stored_count && !batch->stored[0].error && !batch->stored[0].answer;
    if (run->task->answers == ANSWERS_IF_FIRST_HAS_ONE && lacks_answer)
        run->reader.with_answers = batch->has_answers = false;
    if (run->task->quick_boards && batch->board_count) {
        use_largest_jobs(&worker->pipeline->job_size);
        *records = FIRST_JOB_BOARDS;
        fill_batch(&run->reader, worker, *records);
    }
}

static enum read_result take_records(struct task_run *run, struct worker *worker, size_t *records) {
    struct pipeline *pipeline = worker->pipeline;
    *records = next_job_size(&pipeline->job_size, batch_reader_records_left(&run->reader));
    if (!read_batch(&run->reader, worker, *records))
        return NO_JOB;
    if (!run->has_read)
        adapt_to_first_record(run, worker, records);
    run->has_read = true;
    worker->draws_grids = may_draw(worker) && has_few_records(run, worker);
    worker->output.fraction = batch_reader_fraction(&run->reader);
    return batch_reader_ended(&run->reader) ? LAST_JOB : MORE_JOBS;
}

static enum read_result read_records(void *state, struct worker *worker, size_t *records) {
    struct task_run *run = state;
    os_lock(&run->reader.lock);
    enum read_result result = take_records(run, worker, records);
    os_unlock(&run->reader.lock);
    return result;
}

/* ---- The work stage ------------------------------------------------------------------------- */

/* Quick boards are not worth the cost of watching, unless they may run out of time. */
static bool watches_boards(const struct options *options, const struct record_task *task) {
    return !task->quick_boards || number_of(options, OPT_TIMEOUT);
}

/* For a record that may be slow, or have an error or a warning. */
static void process_watched_record(const struct record_task *task, struct worker *worker,
                                   struct input_record *record) {
    const uint64_t *outcomes = worker->stats.outcomes;
    uint64_t errors = outcomes[OUTCOME_ERROR], undecided = outcomes[NF_UNDECIDED];
    uint64_t timeouts = nf_get_counter(worker->context, NF_COUNTER_TIMEOUTS);
    begin_record(worker, record);
    allow_library_threads(worker, true); /* It starts them only for a puzzle that proves hard. */
    if (record->doubtful)
        draw_doubts(worker, record);
    if (record->error)
        put_error_result(worker, record, record->error);
    else
        task->process_record(worker, record);
    allow_library_threads(worker, false);
    end_record(worker);
    if (outcomes[OUTCOME_ERROR] > errors)
        return;
    if (outcomes[NF_UNDECIDED] > undecided)
        put_timeout_message(worker, record, "undecided");
    else if (nf_get_counter(worker->context, NF_COUNTER_TIMEOUTS) > timeouts)
        put_timeout_message(worker, record, "cut short"); /* as a diagnosis may be */
    if (record->warning)
        put_warning(worker, record);
}

/* Every record that is handled on its own passes through here. */
static void process_record(const struct record_task *task, struct worker *worker,
                           struct input_record *record) {
    if (record->is_board && is_left_over(worker->batch, record->slot))
        record->is_board = false; /* the command then does not look for its result in the batch */
    if (record->is_board && !watches_boards(worker->options, task))
        task->process_record(worker, record);
    else
        process_watched_record(task, worker, record);
    write_if_large(&worker->output);
}

/* Goes through the records in their order: runs of boards, with the stored records between them. */
static void process_batch(const struct task_run *run, struct worker *worker) {
    const struct record_task *task = run->task;
    struct record_batch *batch = worker->batch;
    if (task->process_boards && batch->board_count &&
        begin_bulk_call(worker, batch->board_count, task->quick_boards)) {
        task->process_boards(worker, batch);
        end_bulk_call(worker);
    }
    put_boards_fn *put_boards = worker->json ? task->put_board_objects : task->put_board_lines;
    bool in_bulk = put_boards && !worker->draws_grids && !batch->unfinished;

    uint64_t index = batch->first_index;
    for (size_t slot = 0, stored = 0; slot < batch->board_count || stored < batch->stored_count;) {
        size_t end = stored < batch->stored_count ? batch->stored[stored].slot : batch->board_count;
        assert(slot <= end);
        if (in_bulk && slot < end) {
            size_t count = end - slot < LINES_AT_ONCE ? end - slot : LINES_AT_ONCE;
            size_t done = put_boards(worker, slot, count);
            assert(done <= count);
            slot += done;
            index += done * run->reader.shards;
            write_if_large(&worker->output);
            if (done == count)
                continue;
        }
        struct input_record record =
            slot < end ? batch_board(batch, slot) : batch_stored(batch, stored++);
        if (record.is_failure) {
            put_message(worker, &record, record.error);
            worker->stats.failed_inputs++;
            continue;
        }
        record.index = index;
        index += run->reader.shards;
        slot += record.is_board;
        process_record(task, worker, &record);
    }
}

/* The batch may come with records, with a part of the text to parse, or with both. */
static void process_records(void *state, struct worker *worker) {
    struct task_run *run = state;
    do
        process_batch(run, worker);
    while (parse_batch_part(&run->reader, worker));
}

/* ---- Before and after ----------------------------------------------------------------------- */

static void start_task(void *state, struct worker *worker) {
    struct task_run *run = state;
    /* If grids may be drawn, has_few_records() must see the records as they are read. */
    run->reader.is_shared = worker->pipeline->thread_limit > 1 && !may_draw(worker);
    worker->pipeline->output.color &= may_draw(worker);
    if (run->task->start)
        run->task->start(worker);
}

static void finish_task(void *state, struct worker *worker) {
    const struct task_run *run = state;
    collection_end(worker);
    if (run->task->finish)
        run->task->finish(worker);
}

/* Stops before anything is written, if the output would overwrite an input, or if -o would replace
 * a file although an input is missing. */
static void check_inputs(const char *output, const char *const *inputs, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const char *input = inputs[i];
        if (output_overwrites(output, input))
            die("%s is both the input and the output",
                strcmp(input, "-") == 0 && output ? output : input);
        if (output && strcmp(input, "-") != 0 && !is_typed_puzzle(input) && !os_may_read(input))
            die("%s: %s", input, strerror(errno));
    }
}

int run_task(const struct options *options, const struct record_task *task) {
    const char *output = text_of(options, OPT_OUTPUT);
    check_inputs(output, options->inputs, options->input_count);
    check_inputs(output, options->excluded, options->excluded_count);
    struct task_run run = {
        .task = task,
        .reader = {.inputs = options->inputs,
                   .input_count = options->input_count,
                   .shard = options->values[OPT_SHARD].number - 1,
                   .shards = options->values[OPT_SHARD].second,
                   .needs_indices = task->needs_indices,
                   .needs_lines = watches_boards(options, task),
                   .with_answers = task->answers != ANSWERS_IGNORED},
        .interactive = strcmp(options->inputs[0], "-") == 0 && os_is_terminal(OS_STDIN),
    };
    batch_reader_open(&run.reader, options);
    if (run.interactive && os_is_terminal(OS_STDERR))
        complain("type or paste puzzles; " OS_END_OF_INPUT_KEY " ends");
    uint64_t records = batch_reader_records_left(&run.reader);
    struct pipeline_stages stages = {
        .state = &run,
        .read = read_records,
        .work = process_records,
        .start = start_task,
        .finish = finish_task,
        .largest_job = LARGEST_JOB,
        .job_seconds = JOB_SECONDS,
        .fills_batches = records >= LONG_INPUT && records != UINT64_MAX,
        .output_path = task->owns_output ? NULL : output,
        .command_state = task->state,
    };
    int status = run_pipeline(options, &stages);
    batch_reader_close(&run.reader);
    return status;
}
