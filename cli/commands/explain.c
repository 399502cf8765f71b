/* `ninefold explain` prints every step of a solution, or why a puzzle is broken. */
#include "command.h"
#include "io/console.h"
#include "pipeline/pipeline.h"
#include "results/result.h"
#include "results/steps.h"
#include "results/verdict.h"
#include "task.h"

/* Only steps that remove candidates are drawn, since singles are many and need no picture. */
static void put_numbered_step(struct worker *worker, const nf_puzzle *puzzle, const nf_step *step,
                              int number) {
    if (worker->draws_grids && step->elimination_count) {
        put(worker, "\n");
        draw(worker, (nf_view){puzzle, .step = step});
    }
    if (worker->json)
        put(worker, number > 1 ? "," : "");
    else
        put_format(worker, "%d. ", number);
    put_step(worker, step, NF_DETAIL_STEP);
    put(worker, worker->json ? "" : "\n");
    if (worker->draws_grids)
        write_if_first(&worker->output);
    write_if_large(&worker->output);
}

static void put_steps(struct worker *worker, const nf_puzzle *puzzle, nf_walk *walk,
                      const uint8_t *solution) {
    bool from_game = given(worker->options, OPT_FROM_GAME);
    draw(worker, (nf_view){puzzle, .cells = from_game ? NULL : nf_puzzle_givens(puzzle)});
    put(worker, worker->json ? ",\"steps\":[" : "");
    const nf_step *step = NULL;
    nf_status status = NF_OK;
    for (int number = 1; (status = nf_walk_next(worker->context, walk, &step)) == NF_OK; number++)
        put_numbered_step(worker, puzzle, step, number);
    check(worker, status == NF_END ? NF_OK : status);
    put(worker, worker->json ? "]" : "");
    /* Wrong pencil marks leave `solve` no solution, but a game goes on once they are put right. */
    bool won = from_game && nf_walk_verdict(walk) == NF_UNIQUE;
    put_solution(worker, puzzle, won ? nf_walk_grid(walk) : solution, nf_walk_verdict(walk));
}

/* The sentences come first, so that a result always ends in the line that `solve` prints. */
static void put_diagnosis(struct worker *worker, const nf_puzzle *puzzle, const uint8_t *solution,
                          nf_verdict verdict, const nf_diagnosis *diagnosis) {
    if (worker->json) {
        put(worker, ",\"steps\":[],\"diagnosis\":");
        check(worker, nf_diagnosis_json(worker->context, diagnosis, worker->output.results));
    } else if (worker->draws_grids) {
        for (int i = 0; i == 0 || (i == 1 && diagnosis->solutions[i]); i++)
            draw(worker, (nf_view){puzzle, diagnosis->solutions[i], .marks = diagnosis->marks});
    }
    if (!worker->json)
        check(worker, nf_write_diagnosis(worker->context, diagnosis, worker->output.results));
    if (worker->draws_grids) {
        put_outcome(worker, (int)verdict, NULL);
        stats_add(&worker->stats, (int)verdict, 1);
    } else {
        put_solution(worker, puzzle, solution, verdict);
    }
}

static void process_record(struct worker *worker, struct input_record *record) {
    uint8_t solution[NF_MAX_CELLS];
    nf_verdict verdict = NF_UNDECIDED;
    nf_walk *walk = walk_of(worker);
    const nf_diagnosis *diagnosis = NULL;
    uint64_t limit = number_of(worker->options, OPT_LIMIT);
    nf_status status = solve_record(worker, record, solution, &verdict);
    use_time_left(worker);
    nf_origin origin = given(worker->options, OPT_FROM_GAME) ? NF_FROM_GAME : NF_FROM_GIVENS;
    nf_verdict walked = verdict;
    if (status == NF_OK && (verdict == NF_UNIQUE || origin == NF_FROM_GAME))
        status = nf_walk_start(worker->context, walk, record->puzzle, origin, &walked);
    verdict = verdict == NF_UNIQUE ? walked : verdict;
    use_time_left(worker);
    if (status == NF_OK && walked != NF_UNIQUE)
        status = nf_diagnose(worker->context, record->puzzle, limit == 1 ? 2 : limit, &diagnosis);
    if (!refused(worker, record, status)) {
        begin_result(worker, record);
        if (diagnosis)
            put_diagnosis(worker, record->puzzle, solution, verdict, diagnosis);
        else
            put_steps(worker, record->puzzle, walk, solution);
        end_result(worker, record);
    }
}

static int run(const struct options *options) {
    return run_task(options, &(struct record_task){solve_boards, .process_record = process_record});
}

const struct command explain_command = {
    "explain",
    "show every step, or why a puzzle is broken",
    "Prints every step from the givens to the solution. For a puzzle without exactly one solution, "
    "it says why, and which small change would mend it. Then come the line that solve would "
    "print, and an empty line.",
    {READING_OPTIONS, OPT_LIMIT, OPT_LADDER, OPT_LANGUAGE, OPT_FROM_GAME},
    {{"follow a solution", "puzzle.txt"},
     {"use the techniques that people learn first", "--ladder human puzzle.txt"},
     {"finish a saved game, after putting its mistakes right", "--from-game game.ss"},
     {"get the steps as data", "--json puzzle.txt"}},
    .style = STYLE_PARAGRAPH,
    .run = run,
};
