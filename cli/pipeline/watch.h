/* Watches a worker while the library works for it, so that a slow puzzle never stalls a run without
 * a word. The results before the puzzle are written while it runs. It is named after two seconds,
 * when its time runs out, and at Ctrl-C.
 *
 * This needs no thread: it all happens in the poll function, which the library calls every few
 * milliseconds of long work. */
#ifndef NINEFOLD_CLI_PIPELINE_WATCH_H
#define NINEFOLD_CLI_PIPELINE_WATCH_H

#include "pipeline/batch.h"
#include "pipeline/progress.h"

struct worker;

struct work_watch {
    const struct input_record *record;
    double start;      /* of the record, or of the bulk call */
    double next_write; /* when the finished results are next written */
    bool quick;        /* the bulk call has no slow puzzles */
    bool cancelled, named;
    bool has_partial_result; /* a command sets this if it has something to print after Ctrl-C */
    bool reached_limit;      /* and this if a limit of its own left the record undecided */

    /* A command sets these if it can say in a few words how far it has got with the record. */
    void (*describe)(const void *state, char detail[DETAIL_BYTES]);
    const void *describe_state;
    double next_naming; /* in seconds since the start */
};

/* A bulk call cannot say which of its puzzles is slow. So unless they are known to be `quick`, it
 * is not made for a few, and is cancelled if it takes far longer than a job should. Make the call
 * only if the first function returns true, and then call the second. */
bool begin_bulk_call(struct worker *worker, size_t count, bool quick);
void end_bulk_call(struct worker *worker);

/* Call these around the work on a record that may be slow. After Ctrl-C they do not return. */
void begin_record(struct worker *worker, const struct input_record *record);
void end_record(struct worker *worker);

/* The library gives each call the whole of --timeout. Call this before each further call for the
 * same record, which then gets only the time that is left. */
void use_time_left(struct worker *worker);

/* Under --timeout, says on standard error that the record ran out of time, and with what result. */
void put_timeout_message(struct worker *worker, const struct input_record *record,
                         const char *result);

/* After Ctrl-C, writes all that the worker has, in its order, and ends the program. */
void stop_if_interrupted(struct worker *worker);

#endif
