#include "pipeline/progress.h"

#include <inttypes.h>
#include <stdio.h>

#include "io/console.h"
#include "io/interrupt.h"
#include "io/output.h"

enum {
    TICK_MILLISECONDS = 100,
    QUIET_TICKS = 5, /* work that is over sooner shows no progress */
    STACK_BYTES = 1 << 18,
};

static void show_line(const struct run_progress *progress, double elapsed) {
    uint64_t done = progress->records_done;
    double fraction = progress->fraction;
    char estimate[64] = "", text[160];
    if (fraction > 0 && fraction < 1)
        snprintf(estimate, sizeof estimate, ", %d%%, about %.0f s left", (int)(100 * fraction),
                 elapsed * (1 - fraction) / fraction);
    if (done)
        snprintf(text, sizeof text, "%" PRIu64 " done in %.0f s%s", done, elapsed, estimate);
    else
        snprintf(text, sizeof text, "working for %.0f s; Ctrl-C stops", elapsed);
    console_progress(text);
}

static void show_until_stopped(void *argument) {
    struct run_progress *progress = argument;
    double start = os_seconds();
    os_lock(&progress->lock);
    for (int busy_ticks = 0; !progress->stopping && !is_interrupted();) {
        busy_ticks = progress->busy_workers ? busy_ticks + 1 : 0;
        if (busy_ticks > QUIET_TICKS && !output_is_busy())
            show_line(progress, os_seconds() - start);
        os_wait_at_most(&progress->stop_requested, &progress->lock, TICK_MILLISECONDS);
    }
    os_unlock(&progress->lock);
}

void progress_start(struct run_progress *progress) {
    *progress = (struct run_progress){.thread = {.body = show_until_stopped, .argument = progress},
                                      .lock = OS_MUTEX_INIT,
                                      .stop_requested = OS_CONDITION_INIT};
    if (os_is_terminal(OS_STDERR))
        progress->has_thread = os_thread_start(&progress->thread, STACK_BYTES);
}

void progress_stop(struct run_progress *progress) {
    if (!progress->has_thread)
        return;
    os_lock(&progress->lock);
    progress->stopping = true;
    os_wake_all(&progress->stop_requested);
    os_unlock(&progress->lock);
    os_thread_join(&progress->thread);
    console_lock(); /* this wipes the line */
    console_unlock(false);
}
