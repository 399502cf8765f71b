#include "pipeline/watch.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "io/interrupt.h"
#include "pipeline/pipeline.h"

#define WRITE_SECONDS 0.1 /* between writes, within a job of slow records */

enum {
    FEW_PUZZLES = 16,    /* a bulk call gains nothing on so few */
    LONGEST_BULK = 4,    /* in the times that a job should take */
    MESSAGE_BYTES = 256, /* after the place */
    PLACE_BYTES = 1024,
};

/* ---- Bulk calls ----------------------------------------------------------------------------- */

/* The thread's own clock has the last word, since a busy machine does not make puzzles slow. It is
 * read second because that takes a system call. */
static bool poll_bulk_call(void *user) {
    struct worker *worker = user;
    struct work_watch *watch = &worker->watch;
    double longest = LONGEST_BULK * worker->pipeline->stages->job_seconds;
    watch->cancelled =
        is_interrupted() || (!watch->quick && os_seconds() > watch->start + longest &&
                             os_thread_seconds() > worker->job_start + longest);
    return watch->cancelled;
}

bool begin_bulk_call(struct worker *worker, size_t count, bool quick) {
    struct record_batch *batch = worker->batch;
    memset(batch->verdicts, NF_UNDECIDED, count);
    batch->unfinished = !quick && count <= FEW_PUZZLES;
    if (batch->unfinished)
        return false;
    worker->watch = (struct work_watch){
        .start = os_seconds(), .next_write = worker->watch.next_write, .quick = quick};
    nf_set_poll(worker->context, poll_bulk_call, worker);
    return true;
}

void end_bulk_call(struct worker *worker) {
    worker->batch->unfinished = worker->watch.cancelled;
    nf_set_poll(worker->context, NULL, NULL);
    nf_resume(worker->context);
}

/* ---- Naming a record ------------------------------------------------------------------------ */

/* FILE:LINE, a picture's file, or the index of a puzzle that is being generated. Returns false if
 * it is unknown. */
static bool find_place(const struct worker *worker, const struct input_record *record,
                       char place[PLACE_BYTES]) {
    struct input_record located = *record;
    if (!located.line && !located.picture)
        batch_locate(worker->batch, &located);
    if (located.picture)
        snprintf(place, PLACE_BYTES, "%s", located.input_name);
    else if (located.input_name)
        snprintf(place, PLACE_BYTES, "%s:%" PRIu64, located.input_name, located.line);
    else
        snprintf(place, PLACE_BYTES, "index %" PRIu64, located.index);
    return located.line || located.picture || !located.input_name;
}

static void put_about(struct worker *worker, const struct input_record *record, const char *text) {
    char place[PLACE_BYTES];
    if (find_place(worker, record, place))
        add_message(worker, "%s: %s", place, text);
}

void put_timeout_message(struct worker *worker, const struct input_record *record,
                         const char *result) {
    const struct options *options = worker->options;
    if (!number_of(options, OPT_TIMEOUT) || worker->watch.reached_limit)
        return;
    char text[MESSAGE_BYTES];
    snprintf(text, sizeof text, "%s: --timeout %.40s%s ran out", result,
             text_of(options, OPT_TIMEOUT), number_of(options, OPT_BUDGET) ? " or --budget" : "");
    put_about(worker, record, text);
}

/* ---- Records -------------------------------------------------------------------------------- */

static void write_results_so_far(struct worker *worker) {
    count_finished_records(worker);
    write_finished_if_first(&worker->output);
}

/* Only the first job gets past the wait, so the output ends just where its record belongs. */
_Noreturn static void stop_at_record(struct worker *worker) {
    double seconds = os_seconds() - worker->watch.start;
    char text[MESSAGE_BYTES] = "interrupted at this puzzle";
    if (seconds >= SLOW_SECONDS)
        snprintf(text, sizeof text,
                 "interrupted after %.0f s on this puzzle; --timeout SECONDS skips slow ones",
                 seconds);
    wait_for_earlier_jobs(&worker->output);
    put_about(worker, worker->watch.record, text);
    write_results_so_far(worker);
    exit_interrupted();
}

static void name_slow_record(struct worker *worker, double seconds) {
    struct work_watch *watch = &worker->watch;
    struct run_progress *progress = &worker->pipeline->progress;
    char place[PLACE_BYTES], detail[DETAIL_BYTES] = "";
    watch->named = true;
    watch->next_naming = progress_next_naming(progress, seconds);
    if (watch->describe)
        watch->describe(watch->describe_state, detail);
    if (find_place(worker, watch->record, place))
        progress_name_slow(progress, place, detail, watch->start);
}

/* Of several slow records, the one that holds up the output is named. */
static bool poll_record(void *user) {
    struct worker *worker = user;
    struct work_watch *watch = &worker->watch;
    if (is_interrupted() && !watch->has_partial_result)
        stop_at_record(worker);
    double seconds = os_seconds() - watch->start;
    bool is_due = !watch->named || (watch->describe && seconds >= watch->next_naming);
    if (seconds >= WRITE_SECONDS && is_due && is_first_job(&worker->output)) {
        write_results_so_far(worker);
        if (progress_should_name(&worker->pipeline->progress, seconds))
            name_slow_record(worker, seconds);
    }
    watch->cancelled = watch->has_partial_result && is_interrupted();
    return watch->cancelled;
}

void begin_record(struct worker *worker, const struct input_record *record) {
    struct work_watch *watch = &worker->watch;
    *watch = (struct work_watch){
        .record = record, .start = os_seconds(), .next_write = watch->next_write};
    mark_finished(&worker->output);
    if (is_interrupted())
        stop_at_record(worker);
    if (watch->start > watch->next_write) {
        if (watch->next_write > 0)
            write_results_so_far(worker);
        watch->next_write = watch->start + WRITE_SECONDS;
    }
    nf_set_poll(worker->context, poll_record, worker);
}

void end_record(struct worker *worker) {
    const struct work_watch *watch = &worker->watch;
    uint64_t timeout = number_of(worker->options, OPT_TIMEOUT);
    nf_set_poll(worker->context, NULL, NULL);
    if (watch->cancelled) {
        mark_finished(&worker->output);
        stop_at_record(worker);
    }
    if (watch->named)
        progress_forget_slow(&worker->pipeline->progress);
    if (timeout) /* use_time_left() may have shortened it */
        check(worker, nf_set_option(worker->context, NF_OPTION_TIMEOUT, timeout));
}

void use_time_left(struct worker *worker) {
    uint64_t timeout = number_of(worker->options, OPT_TIMEOUT);
    if (!timeout)
        return;
    uint64_t spent = (uint64_t)((os_seconds() - worker->watch.start) * 1e6);
    uint64_t left = spent < timeout ? timeout - spent : 1; /* 0 would mean no limit */
    check(worker, nf_set_option(worker->context, NF_OPTION_TIMEOUT, left));
}

void stop_if_interrupted(struct worker *worker) {
    if (!is_interrupted())
        return;
    wait_for_earlier_jobs(&worker->output);
    write_if_first(&worker->output);
    exit_interrupted();
}
