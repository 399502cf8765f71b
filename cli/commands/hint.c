/* `ninefold hint` prints the next step of a puzzle or of a game in progress; or every step that
 * could be next; or the steps to the next digit. */
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "io/console.h"
#include "pipeline/pipeline.h"
#include "results/result.h"
#include "results/steps.h"
#include "results/verdict.h"
#include "task.h"

/* The list of --technique. */
struct techniques {
    nf_technique *list;
    size_t count;
};

/* One record's result, while its steps are being put. */
struct hint_result {
    struct worker *worker;
    const nf_puzzle *puzzle;
    nf_verdict verdict;
    int count;
};

static bool wants_several(const struct options *options) {
    return given(options, OPT_ALL_STEPS) || given(options, OPT_UNTIL_DIGIT);
}

/* A list of several steps may be cut short, so its verdict comes after it. */
static void open_json_steps(const struct hint_result *result, const nf_fault *fault) {
    if (!wants_several(result->worker->options))
        put_outcome(result->worker, (int)result->verdict, fault);
    put(result->worker, ",\"steps\":[");
}

/* Returns whether more are wanted. A list of every step is too long to draw each, so it gets the
 * pencil marks once. */
static bool put_hint(void *user, const nf_step *step) {
    struct hint_result *result = user;
    struct worker *worker = result->worker;
    const struct options *options = worker->options;
    bool nudge = given(options, OPT_NUDGE), first = result->count++ == 0;
    if (first && worker->json)
        open_json_steps(result, NULL);
    else if (!first)
        put(worker, worker->json ? "," : "\n");
    bool shows_step = !nudge && !given(options, OPT_ALL_STEPS);
    if (worker->draws_grids && (first || shows_step)) {
        put(worker, first ? "" : "\n");
        draw(worker, (nf_view){result->puzzle, .step = shows_step ? step : NULL,
                               .candidates = shows_step || nudge ? NULL : step->candidates});
    }
    if (given(options, OPT_UNTIL_DIGIT) && !worker->json)
        put_format(worker, "%d. ", result->count);
    put_step(worker, step, nudge ? NF_DETAIL_NUDGE : NF_DETAIL_STEP);
    write_if_large(&worker->output);
    return wants_several(options);
}

static nf_status put_hints(struct hint_result *result, nf_walk *walk) {
    struct worker *worker = result->worker;
    const struct techniques *techniques = worker->command_state;
    if (given(worker->options, OPT_ALL_STEPS) || techniques->count)
        return nf_walk_list(worker->context, walk, techniques->list, techniques->count, put_hint,
                            result);
    const nf_step *step = NULL;
    nf_status status = NF_OK;
    while ((status = nf_walk_next(worker->context, walk, &step)) == NF_OK && put_hint(result, step))
        continue;
    return status == NF_END ? NF_OK : status;
}

/* What follows the steps, or stands in for them. */
static void put_ending(struct hint_result *result, const nf_walk *walk) {
    struct worker *worker = result->worker;
    nf_verdict verdict = result->verdict = nf_walk_verdict(walk);
    const nf_fault *fault = clash_of(worker, result->puzzle, verdict);
    if (!result->count)
        draw(worker, (nf_view){result->puzzle, .marks = fault ? fault->marks : NULL});
    if (worker->json) {
        if (!result->count)
            open_json_steps(result, fault);
        put(worker, "]");
        if (wants_several(worker->options))
            put_outcome(worker, (int)verdict, fault);
    } else if (verdict != NF_UNIQUE && verdict != NF_MULTIPLE) {
        put(worker, result->count ? "\n" : "");
        put_outcome(worker, (int)verdict, fault);
    } else if (!result->count) {
        if (memchr(nf_walk_grid(walk), 0, cell_count(result->puzzle)))
            put_translated(worker, "none");
        else
            put_translated(worker, "solved");
    } else if (verdict == NF_MULTIPLE) {
        put_translated(worker, " (This puzzle has several solutions.)");
    }
    stats_add(&worker->stats, (int)verdict, 1);
}

static void process_record(struct worker *worker, struct input_record *record) {
    nf_walk *walk = walk_of(worker);
    nf_origin origin = given(worker->options, OPT_UNTIL_DIGIT) ? NF_UNTIL_DIGIT : NF_FROM_GAME;
    nf_verdict verdict = NF_UNDECIDED;
    if (refused(worker, record,
                nf_walk_start(worker->context, walk, record->puzzle, origin, &verdict)))
        return;
    struct hint_result result = {worker, record->puzzle, verdict, 0};
    begin_result(worker, record);
    check(worker, put_hints(&result, walk));
    put_ending(&result, walk);
    end_result(worker, record);
}

static int run(const struct options *options) {
    struct techniques techniques = {NULL, 0};
    const char *names = text_of(options, OPT_STEP_TECHNIQUE);
    if (names) {
        size_t count = (size_t)number_of(options, OPT_STEP_TECHNIQUE);
        techniques.list = must(calloc(count + 1, sizeof *techniques.list));
        nf_parse_technique_list(NULL, names, strlen(names), techniques.list, count,
                                &techniques.count);
    }
    int status = run_task(
        options, &(struct record_task){.process_record = process_record, .state = &techniques});
    free(techniques.list);
    return status;
}

const struct command hint_command = {
    "hint",
    "show the next step",
    "Prints the easiest next step of a puzzle or of a game in progress. A wrong entry or a wrongly "
    "removed candidate is pointed out first. Where no technique works, a digit is revealed.",
    {READING_OPTIONS, OPT_NUDGE, OPT_LADDER, OPT_LANGUAGE, OPT_ALL_STEPS, OPT_STEP_TECHNIQUE,
     OPT_UNTIL_DIGIT},
    {{"get the next step of a saved game", "game.ss"},
     {"only learn where to look", "--nudge game.ss"},
     {"get to the next digit, if you keep no pencil marks", "--until-digit game.ss"},
     {"list the fish on the board", "--all --technique fish game.ss"}},
    .run = run,
};
