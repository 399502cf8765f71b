#include "results/warning.h"

#include <stdio.h>

#include "pipeline/pipeline.h"
#include "results/result.h"

enum { MOST_SHOWN = 100 };

void put_warning(struct worker *worker, const struct input_record *record) {
    atomic_uint *shown = &worker->pipeline->warnings_shown;
    worker->stats.warnings++;
    if (*shown <= MOST_SHOWN)
        wait_for_earlier_jobs(&worker->output); /* so that the earliest are the ones shown */
    if (*shown > MOST_SHOWN)
        return;
    char text[512];
    snprintf(text, sizeof text, "warning: %s", record->warning);
    if (++*shown <= MOST_SHOWN)
        put_message(worker, record, text);
    else
        put_message(worker, NULL,
                    "more puzzles have warnings; --json shows them all, and --stats counts them");
}

bool must_be_unique(const struct worker *worker, const struct input_record *record) {
    return record->warning && !given(worker->options, OPT_KEYS_ONLY);
}

bool refused_for_warning(struct worker *worker, const struct input_record *record) {
    if (!must_be_unique(worker, record))
        return false;
    uint64_t count = 0;
    nf_verdict verdict = NF_UNDECIDED;
    nf_status status = nf_count(worker->context, record->puzzle, 2, &count, &verdict);
    use_time_left(worker);
    return refused(worker, record, status);
}
