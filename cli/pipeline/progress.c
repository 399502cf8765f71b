#include "pipeline/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "io/console.h"
#include "io/interrupt.h"
#include "io/output.h"

enum {
    TICK_MILLISECONDS = 100,
    QUIET_TICKS = 5, /* work that is over sooner shows no progress */
    STACK_BYTES = 1 << 18,
    /* After this many lines about slow records, only very slow ones get one. */
    MOST_LINES = 10,
    VERY_SLOW_SECONDS = 60,
};

static void show_line(const struct run_progress *progress, double elapsed) {
    uint64_t done = progress->records_done;
    double fraction = progress->fraction;
    char estimate[64] = "", text[160];
    if (fraction > 0 && fraction < 1)
        snprintf(estimate, sizeof estimate, ", %d%%, about %.0f s left", (int)(100 * fraction),
                 elapsed * (1 - fraction) / fraction);
    if (progress->slow_detail[0])
        snprintf(text, sizeof text, "%s has run for %.0f s: %s", progress->slow_place,
                 os_seconds() - progress->slow_start, progress->slow_detail);
    else if (progress->slow_place[0])
        snprintf(text, sizeof text, "%s has run for %.0f s (see --timeout); %" PRIu64 " done",
                 progress->slow_place, os_seconds() - progress->slow_start, done);
    else if (done)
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

bool progress_should_name(const struct run_progress *progress, double seconds) {
    return seconds >= (progress->lines_printed < MOST_LINES ? SLOW_SECONDS : VERY_SLOW_SECONDS);
}

/* A terminal's line is rewritten in place. Other lines pile up, so they grow ever rarer. */
double progress_next_naming(const struct run_progress *progress, double seconds) {
    if (progress->has_thread)
        return seconds + TICK_MILLISECONDS / 1000.0;
    return seconds < VERY_SLOW_SECONDS ? 2 * seconds : seconds + VERY_SLOW_SECONDS;
}

/* A long path loses its start, at a whole UTF-8 character, so that the line fits a terminal. */
static void set_slow_place(struct run_progress *progress, const char *place, const char *detail,
                           double start) {
    const char *end = place;
    if (strlen(place) >= sizeof progress->slow_place)
        end += strlen(place) - (sizeof progress->slow_place - sizeof "...");
    while ((*end & 0xc0) == 0x80)
        end++;
    os_lock(&progress->lock);
    snprintf(progress->slow_place, sizeof progress->slow_place, "%s%s", end > place ? "..." : "",
             end);
    snprintf(progress->slow_detail, sizeof progress->slow_detail, "%s", detail);
    progress->slow_start = start;
    os_unlock(&progress->lock);
}

void progress_name_slow(struct run_progress *progress, const char *place, const char *detail,
                        double start) {
    if (progress->has_thread) {
        set_slow_place(progress, place, detail, start);
        return;
    }
    progress->lines_printed++;
    complain("%s has run for %.0f s%s%s; --timeout SECONDS limits the time for each puzzle", place,
             os_seconds() - start, *detail ? ": " : "", detail);
}

void progress_forget_slow(struct run_progress *progress) {
    set_slow_place(progress, "", "", 0);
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
