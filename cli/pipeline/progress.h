/* Shows how a run is going, from a thread of its own, if standard error is a terminal. */
#ifndef NINEFOLD_CLI_PIPELINE_PROGRESS_H
#define NINEFOLD_CLI_PIPELINE_PROGRESS_H

#include <stdatomic.h>

#include "platform/platform.h"

struct run_progress {
    /* The workers update these. */
    atomic_uint busy_workers; /* those that have a job, and are not waiting for input */
    _Atomic uint64_t records_done;
    _Atomic double fraction; /* of the whole run; 0 if it is unknown */

    struct os_thread thread;
    bool has_thread;
    os_mutex lock; /* it guards `stopping` */
    os_condition stop_requested;
    bool stopping;
};

void progress_start(struct run_progress *progress);

/* Ends the thread and wipes its line. */
void progress_stop(struct run_progress *progress);

#endif
