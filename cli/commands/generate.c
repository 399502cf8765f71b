/* `ninefold generate` makes new puzzles. It reads nothing, so it has pipeline stages of its own. */
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#include "command.h"
#include "io/console.h"
#include "pipeline/pipeline.h"
#include "results/collection.h"
#include "results/result.h"
#include "seed.h"

/* Jobs are long, because the library is more efficient when it makes many puzzles in one call. */
#define JOB_SECONDS 0.4

enum { MOST_AT_ONCE = 4096 };

/* A recipe has a puzzle for each index. The run makes those at first, first + stride and so on, and
 * a job is a stretch of them. */
struct generate_run {
    nf_recipe *recipe;
    uint64_t seed, wanted, shard, shards;
    bool boards; /* the puzzles are classic 9x9, which need no handles */
    bool quick;  /* they are boards of any difficulty, so each takes only microseconds */
    uint64_t first, stride;
    uint64_t indices_taken;
    _Atomic uint64_t indices_wanted; /* it grows by one with each repeat */
    atomic_bool no_more_jobs, no_more_output;

    /* Under --distinct, repeats can be found only among all the puzzles. So every shard makes them
     * all, and takes its share of the distinct ones. */
    nf_seen *seen;
    uint64_t distinct_count;
};

/* The read stage, which only picks the next indices. */
static enum read_result take_indices(void *state, struct worker *worker, size_t *records) {
    struct generate_run *run = state;
    struct pipeline *pipeline = worker->pipeline;
    uint64_t taken = run->indices_taken;
    if (run->seen && taken == run->indices_wanted)
        wait_for_all_jobs(worker); /* they may yet find repeats, which must be made up for */
    uint64_t wanted = run->indices_wanted, left = wanted - taken;
    if (run->no_more_jobs || !left)
        return NO_JOB;
    if (run->quick && taken == 0)
        use_largest_jobs(&pipeline->job_size);
    size_t size = next_job_size(&pipeline->job_size, left);
    size_t count = *records = left >= size ? size : (size_t)left;
    worker->batch->first_index = run->first + taken * run->stride;
    worker->batch->record_count = count;
    worker->draws_grids = may_draw(worker) && run->wanted <= MOST_DRAWN;
    run->indices_taken += count;
    worker->output.fraction = (double)run->indices_taken / (double)wanted;
    return count == left && !run->seen ? LAST_JOB : MORE_JOBS;
}

static void put_origin(const struct generate_run *run, struct worker *worker, uint64_t index) {
    json_number(worker, "seed", run->seed);
    json_number(worker, "index", index);
}

static void write_undecided(const struct generate_run *run, struct worker *worker,
                            const struct input_record *record) {
    stats_add(&worker->stats, NF_UNDECIDED, 1);
    if (!run->no_more_jobs)
        put_timeout_message(worker, record, "undecided");
    if (worker->json) {
        put(worker, "{\"puzzle\":null,\"verdict\":\"undecided\"");
        put_origin(run, worker, record->index);
    } else if (collection_handles_line(worker, "undecided")) {
        return;
    } else {
        put(worker, "undecided");
    }
    end_result(worker, record);
}

/* JSON and CSV are data sets, which have each puzzle's solution and rating. */
static bool writes_data_set(const struct options *options) {
    return given(options, OPT_JSON) || number_of(options, OPT_TO) == NF_FORMAT_CSV;
}

static void write_rated(const struct generate_run *run, struct worker *worker,
                        struct input_record record, const uint8_t *solution) {
    nf_rating rating = worker->batch->ratings[record.slot];
    char givens[16], er[16] = "";
    snprintf(givens, sizeof givens, "%d", rating.givens);
    if (rating.verdict == NF_UNIQUE)
        snprintf(er, sizeof er, "%d.%d", rating.er / 10, rating.er % 10);
    nf_field fields[] = {{0}, {"givens", givens}, {"rating", er}};
    record.fields = fields + 1;
    record.field_count = worker->json ? 0 : 2;
    enum written written = begin_puzzle(worker, &record, solution);
    if (written == WRITTEN_OPEN) {
        put(worker, ",\"verdict\":\"unique\"");
        json_rating(worker, &rating);
        put_origin(run, worker, record.index);
    }
    end_puzzle(worker, &record, written, NF_UNIQUE);
}

static void write_generated(struct generate_run *run, struct worker *worker,
                            struct input_record *record, const uint8_t *solution) {
    const struct options *options = worker->options;
    if (!solution) {
        write_undecided(run, worker, record);
    } else if (writes_data_set(options)) {
        write_rated(run, worker, *record, solution);
    } else {
        solution = given(options, OPT_SOLUTION) ? solution : NULL;
        end_puzzle(worker, record, begin_puzzle(worker, record, solution), NF_UNIQUE);
    }
    if (worker->stats.outcomes[OUTCOME_ERROR]) /* the format cannot hold any of these puzzles */
        run->no_more_jobs = run->no_more_output = true;
    write_if_large(&worker->output);
}

static void give_up(struct generate_run *run, struct worker *worker, const char *reason) {
    if (!atomic_exchange(&run->no_more_jobs, true))
        put_message(worker, NULL, reason);
    worker->stats.unanswered = true;
}

/* Under --distinct, tells whether a puzzle is new and belongs to this shard. `puzzle` is NULL if
 * the budget or the time ran out before it was made. */
static bool is_kept(struct generate_run *run, struct worker *worker, const nf_puzzle *puzzle) {
    bool added = true;
    if (puzzle)
        check(worker, nf_seen_add(worker->context, run->seen, puzzle, &added));
    if (!added) {
        run->indices_wanted++;
        worker->stats.dropped++;
        if (nf_seen_exhausted(run->seen)) {
            char reason[80];
            snprintf(reason, sizeof reason, "only %zu distinct puzzles were found",
                     nf_seen_count(run->seen));
            give_up(run, worker, reason);
            run->no_more_output = true;
        }
        return false;
    }
    return run->distinct_count++ % run->shards == run->shard;
}

static struct input_record generated_record(const struct generate_run *run,
                                            struct record_batch *batch, size_t slot) {
    struct input_record record = run->boards && batch->verdicts[slot] == NF_UNIQUE
                                     ? batch_board(batch, slot)
                                     : (struct input_record){.puzzle = batch->puzzles[slot]};
    record.slot = slot;
    record.index = batch->first_index + slot * run->stride;
    return record;
}

/* Makes `count` of the batch's puzzles, from `slot` on. */
static void make_puzzles(struct generate_run *run, struct worker *worker, size_t slot, size_t count,
                         uint8_t *solutions) {
    struct record_batch *batch = worker->batch;
    uint64_t index = batch->first_index + slot * run->stride;
    nf_status status =
        run->boards
            ? nf_generate_many(worker->context, run->recipe, index, run->stride, count,
                               board_at(batch->boards, slot), solutions, NULL,
                               batch->verdicts + slot)
            : nf_generate_puzzles(worker->context, run->recipe, index, run->stride, count,
                                  batch->puzzles + slot, solutions, NULL, batch->verdicts + slot);
    if (status == NF_ERROR_LIMIT) { /* puzzles that fit the recipe are too rare */
        give_up(run, worker, nf_error_message(worker->context));
        batch->unfinished = false; /* the rest are not tried */
    } else {
        check(worker, status);
    }
}

/* Does the slow work that the bulk call has left on one puzzle: making it, or rating it. */
static void complete_puzzle(struct generate_run *run, struct worker *worker, size_t slot) {
    struct record_batch *batch = worker->batch;
    bool unmade = is_left_over(batch, slot);
    bool rated = writes_data_set(worker->options);
    if (!unmade && !rated)
        return;
    struct input_record record = {.index = batch->first_index + slot * run->stride};
    begin_record(worker, &record);
    if (unmade) {
        uint8_t solution[NF_MAX_CELLS];
        make_puzzles(run, worker, slot, 1, solution);
        size_t cells = run->boards ? BOARD_CELLS : cell_count(batch->puzzles[slot]);
        memcpy(batch->cells + slot * cells, solution, cells);
        use_time_left(worker);
    }
    if (rated && batch->verdicts[slot] == NF_UNIQUE) {
        check(worker, nf_rate(worker->context, generated_record(run, batch, slot).puzzle,
                              &batch->ratings[slot]));
        if (batch->ratings[slot].verdict == NF_UNDECIDED)
            put_timeout_message(worker, &record, "not rated");
    }
    end_record(worker);
}

static void write_slot(struct generate_run *run, struct worker *worker, size_t slot) {
    struct record_batch *batch = worker->batch;
    struct input_record record = generated_record(run, batch, slot);
    bool made = batch->verdicts[slot] == NF_UNIQUE;
    if (!run->no_more_output && (!run->seen || is_kept(run, worker, made ? record.puzzle : NULL)))
        write_generated(run, worker, &record,
                        made ? batch->cells + slot * cell_count(record.puzzle) : NULL);
}

/* The work stage. Each puzzle is put as soon as it is complete, except that --distinct must take
 * them in order, and so waits until the job is first. */
static void generate_batch(void *state, struct worker *worker) {
    struct generate_run *run = state;
    struct record_batch *batch = worker->batch;
    size_t count = batch->record_count, written = 0;
    if (!run->boards)
        batch_puzzles(batch, count);
    if (begin_bulk_call(worker, count, run->quick)) {
        make_puzzles(run, worker, 0, count, batch->cells);
        end_bulk_call(worker);
    }
    for (size_t slot = 0; slot < count && !run->no_more_output; slot++) {
        complete_puzzle(run, worker, slot);
        if (run->seen && slot + 1 == count)
            wait_for_earlier_jobs(&worker->output);
        while (written <= slot && (!run->seen || is_first_job(&worker->output)))
            write_slot(run, worker, written++);
    }
}

static void finish(void *state, struct worker *worker) {
    (void)state;
    collection_end(worker);
}

#define SHAPE_OPTIONS OPT_SIZE, OPT_BOX, OPT_RECIPE_RULES
#define DIFFICULTY_OPTIONS                                                                         \
    OPT_LEVELS, OPT_MINIMAL, OPT_MIN, OPT_MAX, OPT_TECHNIQUE, OPT_CLUES, OPT_LADDER
#define RECIPE_OPTIONS SHAPE_OPTIONS, DIFFICULTY_OPTIONS, OPT_SYMMETRY, OPT_FULL

/* Each of RECIPE_OPTIONS has the name of the recipe's setting that it sets. */
static nf_recipe *recipe_for(const struct options *options) {
    /* The library refuses this too, but its message does not name the option --full. */
    if (given(options, OPT_MAX) && !number_of(options, OPT_MAX))
        die("no puzzle is rated 0.0; --full makes solved grids");
    nf_context *context = must(nf_context_new());
    nf_recipe *recipe = must(nf_recipe_new());
    /* A large budget brings harder requests within reach. */
    nf_status status = nf_set_option(context, NF_OPTION_BUDGET, number_of(options, OPT_BUDGET));
    for (enum option_id id = 0; id < OPTION_COUNT && status == NF_OK; id++) {
        const char *text = option_specs[id].kind == VALUE_NONE ? "true" : text_of(options, id);
        if (is_listed((option_list){RECIPE_OPTIONS}, id) && given(options, id))
            status = nf_recipe_set_text(context, recipe, option_specs[id].name, text, strlen(text));
    }
    if (status != NF_OK || nf_recipe_check(context, recipe) != NF_OK)
        die("%s", nf_error_message(context));
    if (nf_recipe_get(recipe, NF_SETTING_SYMMETRY) &&
        nf_recipe_get(recipe, NF_SETTING_RULES) & NF_RULE_JIGSAW)
        complain("--symmetry shapes the givens and clues, but not a jigsaw's regions");
    nf_context_free(context);
    return recipe;
}

static bool any_given(const struct options *options, const option_list list) {
    for (enum option_id id = 0; id < OPTION_COUNT; id++)
        if (is_listed(list, id) && given(options, id))
            return true;
    return false;
}

static int run_generate(const struct options *options) {
    struct generate_run run = {
        .recipe = recipe_for(options),
        .wanted = number_of(options, OPT_NUMBER),
        .shard = options->values[OPT_SHARD].number - 1,
        .shards = options->values[OPT_SHARD].second,
        .boards = !any_given(options, (option_list){SHAPE_OPTIONS}),
        .seen = given(options, OPT_DISTINCT) ? must(nf_seen_new()) : NULL,
    };
    run.seed = choose_seed(options);
    nf_recipe_set(NULL, run.recipe, NF_SETTING_SEED, run.seed);
    run.quick = run.boards && !writes_data_set(options) &&
                !any_given(options, (option_list){DIFFICULTY_OPTIONS});
    run.first = run.seen ? 0 : run.shard;
    run.stride = run.seen ? 1 : run.shards;
    run.indices_wanted = (run.wanted + run.stride - 1 - run.first) / run.stride;
    run.first += number_of(options, OPT_START);
    struct pipeline_stages stages = {
        .state = &run,
        .read = take_indices,
        .work = generate_batch,
        .finish = finish,
        .largest_job = run.boards ? MOST_AT_ONCE : BATCH_PUZZLES,
        .job_seconds = JOB_SECONDS,
        .output_path = text_of(options, OPT_OUTPUT),
    };
    int status = run_pipeline(options, &stages);
    nf_seen_free(run.seen);
    nf_recipe_free(run.recipe);
    return status;
}

const struct command generate_command = {
    "generate",
    "make puzzles that have exactly one solution",
    "Makes puzzles from fresh random grids, minimal unless asked otherwise. Puzzle k depends only "
    "on the seed, the options and k, so --shard splits a run exactly. Runs with one seed share "
    "most of their solutions, whatever their levels: list the levels in one run, or use --start. "
    "With --json or --to csv, "
    "each comes with its solution and its rating.",
    {OPT_NUMBER, OPT_SEED, OPT_START, DIFFICULTY_OPTIONS, OPT_SYMMETRY, OPT_SIZE, OPT_RECIPE_RULES,
     OPT_FULL, OPT_DISTINCT, OPT_SOLUTION, OPT_TO},
    {{"make a hard puzzle for a newspaper", "--level hard --symmetry rotate180"},
     {"make a data set", "-n 100000 --seed 1 --level easy,medium,hard --to csv -o data.csv"},
     {"practise a technique", "-n 10 --ladder human --technique w-wing"},
     {"make a variant", "--rules arrow,kropki --level medium --to fpuzzles"}},
    .run = run_generate,
};
