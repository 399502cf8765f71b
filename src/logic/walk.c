/* Walks and hints. A walk solves a puzzle on a ladder one step at a time, and lends each step to
 * the caller with its reasons and words. A hint is the first step of a walk. */
#include "logic/walk.h"

#include <stdlib.h>

#include "logic/digit_plan.h"
#include "logic/game.h"
#include "logic/reveal.h"
#include "logic/words.h"
#include "puzzle/warning.h"
#include "search/search.h"

/* A walk from a game corrects the player's mistakes before it solves, or follows a plan. */
enum stage { UNSTARTED, CORRECTING, SOLVING, FOLLOWING_PLAN, ENDED };

struct effort {
    uint64_t work;
    uint64_t time; /* in microseconds; measured only under a timeout */
};

struct nf_walk {
    enum stage stage;
    nf_origin origin;
    nf_ladder ladder;
    nf_verdict verdict;
    struct effort spent;
    nf_puzzle puzzle;
    struct game game; /* a walk from the givens uses only its solution */
    struct ladder_state state;
    struct digit_plan *plan; /* made when first needed */

    nf_step lent;
    struct position before;
};

nf_walk *nf_walk_new(void) {
    return calloc(1, sizeof(nf_walk));
}

static void release_walk(void *walk) {
    nfi_release_ladder(&((nf_walk *)walk)->state);
    nfi_free_digit_plan(((nf_walk *)walk)->plan);
}

void nf_walk_free(nf_walk *walk) {
    if (walk)
        release_walk(walk);
    free(walk);
}

static struct effort effort_so_far(const nf_context *context) {
    return (struct effort){context->counters[NF_COUNTER_WORK], context->deadline ? nfi_clock() : 0};
}

/* Opens what is left of the walk's budget and time. The result is for close_budget(). */
static struct effort open_budget(nf_context *context, const nf_walk *walk) {
    uint64_t budget = context->options.budget, timeout = context->options.timeout;
    nfi_open_budget(context);
    context->work_limit -= walk->spent.work < budget ? walk->spent.work : budget;
    context->deadline -= walk->spent.time < timeout ? walk->spent.time : timeout;
    if (timeout && walk->spent.time >= timeout)
        nfi_poll(context);
    return effort_so_far(context);
}

static void close_budget(nf_context *context, nf_walk *walk, struct effort opened_at) {
    struct effort now = effort_so_far(context);
    walk->spent.work += now.work - opened_at.work;
    walk->spent.time += now.time - opened_at.time;
    nfi_close_budget(context);
}

static nf_status load(nf_context *context, nf_walk *walk, const uint8_t *values,
                      const uint32_t *marks) {
    bool from_game = values == walk->game.values && !walk->game.needs_marks;
    struct ladder_start start = {walk->ladder,
                                 &walk->puzzle,
                                 values,
                                 marks,
                                 walk->verdict == NF_UNIQUE,
                                 from_game ? walk->game.givens : NULL};
    TRY(nfi_start_ladder(context, &walk->state, start));
    walk->state.finder.writer.symbols = walk->puzzle.symbols;
    walk->state.step.explain = true;
    return NF_OK;
}

nf_status nf_walk_start(nf_context *context, nf_walk *walk, const nf_puzzle *puzzle,
                        nf_origin origin, nf_verdict *verdict) {
    REQUIRE(context, context && walk && puzzle && verdict);
    if ((unsigned)origin > NF_UNTIL_DIGIT)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "no origin has the number %d", (int)origin);
    walk->stage = UNSTARTED;
    walk->verdict = *verdict = NF_UNDECIDED;
    if (origin == NF_UNTIL_DIGIT && !walk->plan && !(walk->plan = calloc(1, sizeof *walk->plan)))
        return nfi_out_of_memory(context);
    bool from_game = origin != NF_FROM_GIVENS;
    walk->origin = origin;
    walk->ladder = context->options.ladder;
    if (walk->ladder == NF_LADDER_AUTO)
        walk->ladder = from_game ? NF_LADDER_HUMAN : NF_LADDER_EXPLAINER;
    walk->spent = (struct effort){0};
    nf_puzzle_copy(&walk->puzzle, puzzle);

    struct effort opened_at = open_budget(context, walk);
    struct query query = {.limit = 2, .solution = walk->game.solution};
    nf_status status = from_game ? nfi_read_game(context, &walk->puzzle, &walk->game, verdict)
                                 : nfi_search(context, puzzle, &query, verdict);
    close_budget(context, walk, opened_at);
    TRY(status);
    TRY(nfi_heed_warning(context, puzzle, verdict));

    walk->verdict = *verdict;
    if (from_game)
        TRY(load(context, walk, walk->game.values, walk->game.marks));
    else
        TRY(load(context, walk, walk->puzzle.givens, nf_puzzle_candidates(puzzle)));
    walk->stage = *verdict != NF_UNIQUE && *verdict != NF_MULTIPLE ? ENDED
                  : from_game                                      ? CORRECTING
                                                                   : SOLVING;
    return NF_OK;
}

static void explain_search(struct finder *finder, nf_verdict verdict) {
    if (verdict == NF_MULTIPLE)
        SAY(finder, "search.several",
            "No technique goes further, and more than one digit may be right: choose one, and "
            "search from there.");
    else
        SAY(finder, "search",
            "No technique that Ninefold has for this puzzle goes further: search is needed. Try a "
            "digit, and go back if it leads to a clash.");
    NUDGE(finder, "search.nudge", "Search is needed from here.");
}

/* A digit is revealed only from the one solution. Sudoku Explainer's ladder has no such step. */
static nf_technique last_resort(const nf_walk *walk) {
    bool reveals = walk->verdict == NF_UNIQUE &&
                   (walk->ladder == NF_LADDER_HUMAN || !walk->state.index.classic);
    return reveals ? NF_TECHNIQUE_REVEAL : NF_TECHNIQUE_SEARCH;
}

/* Fills in the step where the ladder has found none. False if the walk was cut short. */
static bool find_last_resort(nf_context *context, nf_walk *walk) {
    if (last_resort(walk) == NF_TECHNIQUE_REVEAL)
        return nfi_reveal(&walk->state, context, walk->game.solution);
    explain_search(&walk->state.finder, walk->verdict);
    return true;
}

static bool find_planned_step(nf_context *context, nf_walk *walk) {
    if (walk->stage != FOLLOWING_PLAN && !nfi_plan_digit(walk->plan, &walk->state, context,
                                                         last_resort(walk) == NF_TECHNIQUE_REVEAL))
        return false;
    walk->stage = FOLLOWING_PLAN;
    return nfi_find_planned_step(walk->plan, &walk->state, context);
}

/* Finds and applies the next step. False if the walk was cut short. */
static bool take_step(nf_context *context, nf_walk *walk) {
    struct ladder_state *state = &walk->state;
    const struct step *step = &state->step;
    bool until_digit = walk->origin == NF_UNTIL_DIGIT;
    struct effort opened_at = open_budget(context, walk);
    bool found = !nfi_cancelled(context) &&
                 (until_digit ? find_planned_step(context, walk)
                              : nfi_find_step(state, context, NF_RATING_SEARCH)) &&
                 (step->technique != NF_TECHNIQUE_SEARCH || find_last_resort(context, walk));
    close_budget(context, walk, opened_at);
    if (!found)
        return false;
    if (step->technique == NF_TECHNIQUE_SEARCH || (until_digit && step->placement_count))
        walk->stage = ENDED;
    nfi_board_apply(&state->board, step);
    return true;
}

/* Ends a walk that was cut short or that failed, and passes on the status. */
static nf_status end_undecided(nf_walk *walk, nf_status status) {
    walk->stage = ENDED;
    walk->verdict = NF_UNDECIDED;
    return status;
}

/* Copies the board for the steps that are about to be lent, and starts their words afresh. */
static void prepare_to_lend(nf_walk *walk) {
    save_position(&walk->before, &walk->state.board);
    nfi_step_clear_words(&walk->state.step);
}

/* Gives the caller a view of the ladder's step. */
static nf_status lend(nf_context *context, nf_walk *walk, const nf_step **lent) {
    const struct step *step = &walk->state.step;
    if (step->failed || wording_failed(&step->text) || wording_failed(&step->nudge))
        return end_undecided(walk, nfi_out_of_memory(context));
    walk->lent = (nf_step){
        .technique = step->technique,
        .rating = step->rating,
        .type = step->type,
        .nesting = step->nesting,
        .text = nf_buffer_text(&step->text.text),
        .nudge = nf_buffer_text(&step->nudge.text),
        .size = walk->puzzle.size,
        .grid = walk->before.values,
        .candidates = walk->before.candidates,
        .placement_count = step->placement_count,
        .placements = &step->placement,
        .elimination_count = step->elimination_count,
        .eliminations = step->eliminations,
        .house_count = step->house_count,
        .base_count = step->base_count,
        .houses = step->houses,
        .cell_count = step->cell_count,
        .cells = step->cells,
        .mark_count = step->mark_count,
        .marks = step->marks,
        .part_count = step->part_count,
        .parts = step->parts,
        .link_count = step->link_count,
        .links = step->links,
        .text_keys = nf_buffer_text(&step->text.json),
        .nudge_keys = nf_buffer_text(&step->nudge.json),
        .clue_count = step->clue_count,
        .clues = step->clues,
    };
    *lent = &walk->lent;
    return NF_OK;
}

static nf_status require_started(nf_context *context, const nf_walk *walk) {
    if (walk->stage == UNSTARTED)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "the walk has not been started");
    return NF_OK;
}

/* Takes the next step, or returns NF_END. */
static nf_status advance(nf_context *context, nf_walk *walk) {
    struct finder *finder = &walk->state.finder;
    if (!walk->state.board.empty_count)
        return NF_END;
    finder->status = NF_OK;
    if (take_step(context, walk))
        return NF_OK;
    return end_undecided(walk, finder->status == NF_OK ? NF_END : finder->status);
}

nf_status nf_walk_next(nf_context *context, nf_walk *walk, const nf_step **step) {
    REQUIRE(context, context && walk && step);
    *step = NULL;
    TRY(require_started(context, walk));
    if (walk->stage == ENDED)
        return NF_END;

    struct ladder_state *state = &walk->state;
    prepare_to_lend(walk);
    if (walk->stage == CORRECTING && nfi_correct_mistake(&state->finder, &walk->game)) {
        TRY(load(context, walk, walk->game.values, walk->game.marks));
        return lend(context, walk, step);
    }
    if (walk->stage == CORRECTING)
        walk->stage = SOLVING;
    TRY(advance(context, walk));
    return lend(context, walk, step);
}

nf_status nfi_start_quiet_walk(nf_context *context, const nf_puzzle *puzzle, nf_walk **walk) {
    static const struct workspace_kind quiet_kind = {sizeof(nf_walk), release_walk};
    nf_verdict verdict;
    if (!(*walk = nfi_workspace(context, &quiet_kind)))
        return nfi_out_of_memory(context);
    TRY(nf_walk_start(context, *walk, puzzle, NF_FROM_GIVENS, &verdict));
    (*walk)->state.step.explain = false;
    nfi_step_clear_words(&(*walk)->state.step); /* a last resort is worded all the same */
    return NF_OK;
}

nf_status nfi_next_quiet_step(nf_context *context, nf_walk *walk, const struct step **step) {
    *step = &walk->state.step;
    return walk->stage == ENDED ? NF_END : advance(context, walk);
}

/* A call of nf_walk_list() while it runs. */
struct walk_list_call {
    nf_context *context;
    nf_walk *walk;
    nf_step_fn *found;
    void *user;
    nf_status status;
    bool any; /* a step has been lent */
};

static bool lend_to_caller(void *user) {
    struct walk_list_call *call = user;
    const nf_step *lent = NULL;
    call->any = true;
    call->status = lend(call->context, call->walk, &lent);
    return call->status == NF_OK && call->found(call->user, lent);
}

/* Reports the player's mistakes, which stay in the walk's game. Returns whether there are any. */
static bool list_mistakes(struct walk_list_call *call) {
    struct ladder_state *state = &call->walk->state;
    struct game game = call->walk->game;
    while (nfi_correct_mistake(&state->finder, &game) && lend_to_caller(call))
        nfi_step_clear_words(&state->step);
    return call->any;
}

/* Reports the ladder's steps, or its last resort if it has none. False if cut short. */
static bool list_steps(struct walk_list_call *call, struct technique_filter filter) {
    struct ladder_state *state = &call->walk->state;
    if (!nfi_list_steps(state, call->context, filter, lend_to_caller, call))
        return false;
    if (call->any || !passes_filter(filter, last_resort(call->walk)))
        return true;
    /* A filter may have hidden some steps. With no filter, a ceiling of 0 saves looking again. */
    if (!nfi_find_step(state, call->context, filter.count ? NF_RATING_SEARCH : 0))
        return false;
    if (state->step.technique != NF_TECHNIQUE_SEARCH)
        return true;
    if (!find_last_resort(call->context, call->walk))
        return false;
    lend_to_caller(call);
    return true;
}

/* An empty list would say that the board has no such step, though none had been looked for. */
static nf_status check_techniques(nf_context *context, const nf_walk *walk,
                                  const nf_technique *techniques, size_t count) {
    bool is_futile = count && !walk->state.index.classic;
    for (size_t i = 0; i < count; i++) {
        if (!nf_technique_name(techniques[i]))
            return nfi_fail(context, NF_ERROR_ARGUMENT, "no technique has the number %d",
                            (int)techniques[i]);
        is_futile &= nfi_is_classic_only(techniques[i]);
    }
    if (is_futile)
        return nfi_fail(context, NF_ERROR_UNSUPPORTED,
                        "%s is looked for only in a classic 9x9; for this puzzle, name the group "
                        "als, alternating or chains",
                        nf_technique_name(techniques[0]));
    return NF_OK;
}

nf_status nf_walk_list(nf_context *context, nf_walk *walk, const nf_technique *techniques,
                       size_t count, nf_step_fn *found, void *user) {
    REQUIRE(context, context && walk && found && (techniques || !count));
    TRY(require_started(context, walk));
    TRY(check_techniques(context, walk, techniques, count));
    if (walk->stage == ENDED)
        return NF_OK;

    /* No technique is sound on a grid with a mistake in it. */
    struct walk_list_call call = {context, walk, found, user, NF_OK, false};
    prepare_to_lend(walk);
    if ((walk->stage == CORRECTING && list_mistakes(&call)) || !walk->state.board.empty_count)
        return call.status;
    if (nfi_cancelled(context))
        return end_undecided(walk, NF_OK);

    struct effort opened_at = open_budget(context, walk);
    bool complete = list_steps(&call, (struct technique_filter){techniques, count});
    close_budget(context, walk, opened_at);
    return complete ? call.status : end_undecided(walk, walk->state.finder.status);
}

nf_verdict nf_walk_verdict(const nf_walk *walk) {
    return walk ? walk->verdict : NF_UNDECIDED;
}

const uint8_t *nf_walk_grid(const nf_walk *walk) {
    return walk && walk->stage != UNSTARTED ? walk->state.board.values : NULL;
}

nf_status nf_hint(nf_context *context, const nf_puzzle *puzzle, const nf_step **step,
                  nf_verdict *verdict) {
    static const struct workspace_kind walk_kind = {sizeof(nf_walk), release_walk};
    REQUIRE(context, context && puzzle && step && verdict);
    *step = NULL;
    nf_walk *walk = nfi_workspace(context, &walk_kind);
    if (!walk)
        return nfi_out_of_memory(context);
    TRY(nf_walk_start(context, walk, puzzle, NF_FROM_GAME, verdict));
    nf_status status = nf_walk_next(context, walk, step);
    *verdict = walk->verdict;
    return status == NF_END ? NF_OK : status;
}
