/* `ninefold hint` prints the next step of a puzzle or of a game in progress. */
#include "command.h"
#include "results/result.h"
#include "results/steps.h"
#include "results/verdict.h"
#include "task.h"

static void process_record(struct worker *worker, struct input_record *record) {
    const nf_step *step = NULL;
    nf_verdict verdict = NF_UNDECIDED;
    if (refused(worker, record, nf_hint(worker->context, record->puzzle, &step, &verdict)))
        return;
    bool nudge = given(worker->options, OPT_NUDGE);
    const nf_fault *fault = clash_of(worker, record->puzzle, verdict);
    begin_result(worker, record);
    draw(worker, (nf_view){record->puzzle, .marks = fault ? fault->marks : NULL,
                           .step = nudge ? NULL : step});
    if (worker->json) {
        put_outcome(worker, (int)verdict, fault);
        put(worker, ",\"steps\":[");
    }
    if (step)
        put_step(worker, step, nudge ? NF_DETAIL_NUDGE : NF_DETAIL_STEP);
    if (worker->json)
        put(worker, "]");
    else if (step && verdict == NF_MULTIPLE)
        put(worker, " (This puzzle has several solutions.)");
    else if (!step && (verdict == NF_UNIQUE || verdict == NF_MULTIPLE))
        put(worker, "solved");
    else if (!step)
        put_outcome(worker, (int)verdict, fault);
    stats_add(&worker->stats, (int)verdict, 1);
    end_result(worker, record);
}

static int run(const struct options *options) {
    return run_task(options, &(struct record_task){.process_record = process_record});
}

const struct command hint_command = {
    "hint",
    "show the next step",
    "Prints the easiest next step of a puzzle or of a game in progress. A wrong entry or a wrongly "
    "removed candidate is pointed out first.",
    READING_OPTIONS | OPTION(OPT_NUDGE) | OPTION(OPT_LADDER),
    {{"get the next step of a saved game", "game.ss"},
     {"only learn where to look", "--nudge game.ss"}},
    .run = run,
};
