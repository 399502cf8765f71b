/* Shows how a run is going, from a thread of its own, if standard error is a terminal. Elsewhere
 * it only names slow records, a line for each. */
#ifndef NINEFOLD_CLI_PIPELINE_PROGRESS_H
#define NINEFOLD_CLI_PIPELINE_PROGRESS_H

#include <stdatomic.h>

#include "platform/platform.h"

enum { SLOW_SECONDS = 2 }; /* a record that has run for this long is slow */
enum { DETAIL_BYTES = 48 };

struct run_progress {
    /* The workers update these. */
    atomic_uint busy_workers;      /* those that have a job, and are not waiting for input */
    _Atomic uint64_t records_done; /* those whose results have been written */
    _Atomic double fraction;       /* of the whole run; 0 if it is unknown */

    atomic_uint lines_printed; /* that name slow records */

    struct os_thread thread;
    bool has_thread;
    os_mutex lock; /* it guards the rest */
    os_condition stop_requested;
    bool stopping;
    char slow_place[40]; /* the end of a slow record's FILE:LINE; empty if there is none */
    char slow_detail[DETAIL_BYTES];
    double slow_start;
};

void progress_start(struct run_progress *progress);

/* Whether to name a record that has run for this long. */
bool progress_should_name(const struct run_progress *progress, double seconds);

/* How long a record that was named after `seconds` should have run before it is named again. */
double progress_next_naming(const struct run_progress *progress, double seconds);

/* Names the record at `place`, which began at the time `start`, until it is forgotten. `detail`
 * says how far it has got, or is empty. */
void progress_name_slow(struct run_progress *progress, const char *place, const char *detail,
                        double start);
void progress_forget_slow(struct run_progress *progress);

/* Ends the thread and wipes its line. */
void progress_stop(struct run_progress *progress);

#endif
