/* The lane engine's rounds. Each lane runs a depth-first search of its own. A round sweeps all
 * lanes; then each guesses, backtracks, starts on a new board or simply goes on. */
#ifndef NINEFOLD_SEARCH_LANES_SCHEDULE_H
#define NINEFOLD_SEARCH_LANES_SCHEDULE_H

#include "base/context.h"
#include "search/lanes/choose.h"
#include "search/lanes/steal.h"

/* Choosing cells and working the dock cost the same however few lanes need them: about this many
 * lanes' worth of a round. */
enum { CHOOSING_COST = LANES / 8, TRANSPOSING_COST = LANES / 4 };

/* Counting the guesses of one round in so many is enough to notice a stall. */
enum { SAMPLING = 11 };

struct lane_engine {
    struct box_slices boxes[9];
    struct trail_entry trail[81];
    struct lane_moves moves;
    vector running;
    vector solved;   /* waiting for their solutions to be unloaded */
    vector in_order; /* looking for the smallest solution */
    int choosing_delay, transposing_delay;
    uint64_t guesses;
    unsigned choices, pairings; /* how often cells were chosen, and lanes paired off */
    struct branch_stacks branches;
    struct lane_jobs jobs;
};

static const struct workspace_kind ENGINE = {sizeof(struct lane_engine), NULL};

INLINE vector idle_lanes(const struct lane_engine *engine) {
    return ~(engine->running | engine->solved);
}

/* Lanes wait for a step until their waiting has cost as much as the step would. */
INLINE bool is_due(const struct lane_engine *engine, int *delay, vector waiting, int cost) {
    *delay += count_lanes(waiting);
    if (*delay == 0 || (*delay < cost && has_boards_left(&engine->jobs)))
        return false;
    *delay = 0;
    return true;
}

/* Sweeps twice, and on for as long as enough lanes gain by it to be worth the others' waiting. */
INLINE struct sweep_result propagate_lanes(struct box_slices boxes[9], vector running) {
    if (!any_bit(running))
        return (struct sweep_result){0};
    int enough = count_lanes(running) * 2 / 5;
    struct sweep_result found = sweep(boxes, running);
    do
        found = sweep(boxes, found.alive);
    while (count_lanes(and3(found.alive, found.open, found.unfinished)) > enough);
    return found;
}

/* Chooses cells for the lanes that sweeping gets no further, and returns those that will guess. */
INLINE vector choose_guesses(struct lane_engine *engine, vector stuck) {
    struct lane_jobs *jobs = &engine->jobs;
    if (!is_due(engine, &engine->choosing_delay, stuck, CHOOSING_COST))
        return splat(0);
    bool hard = engine->guesses > 2 * jobs->next_board;
    stuck &= choose_cells(engine->boxes, engine->in_order, hard, &engine->moves.guess);
    vector guessing = stuck & ~engine->branches.top[MAX_DEPTH];
    if (jobs->budget != UINT64_MAX || (!has_boards_left(jobs) && !jobs->batch.total))
        guessing = charge_guesses(jobs, guessing, 1);
    else if (engine->choices++ % SAMPLING == 0)
        guessing = charge_guesses(jobs, guessing, SAMPLING);
    engine->running ^= stuck ^ guessing;
    return guessing;
}

/* Takes the solved lanes' results, and returns those of them that are to search on. */
INLINE vector collect_solutions(struct lane_engine *engine) {
    struct lane_jobs *jobs = &engine->jobs;
    if (jobs->batch.solutions)
        unload_solutions(&jobs->packed, engine->boxes);
    vector going_on = accept_solutions(jobs, engine->solved, &engine->moves.fresh);
    engine->in_order |= engine->moves.fresh;
    engine->solved = splat(0);
    return going_on;
}

/* Decides which lanes backtrack and which start afresh, and loads the boards of those. */
INLINE void renew_lanes(struct lane_engine *engine, vector dead) {
    struct lane_jobs *jobs = &engine->jobs;
    struct lane_moves *moves = &engine->moves;
    vector no_branches = without_branches(&engine->branches), ended = dead;
    engine->running ^= dead & no_branches;
    moves->fresh = splat(0);

    bool transposing =
        is_due(engine, &engine->transposing_delay, ~engine->running, TRANSPOSING_COST);
    if (any_bit(engine->solved) && (transposing || !jobs->batch.solutions))
        ended |= collect_solutions(engine);
    retire_lanes(jobs, ended & no_branches);
    moves->undoing = ended & ~no_branches;
    engine->running |= moves->undoing | moves->fresh;

    if (transposing && has_boards_left(jobs)) {
        vector started = start_jobs(jobs, idle_lanes(engine));
        engine->running |= started, moves->fresh |= started;
        engine->in_order &= ~started;
    }
    if (any_bit(moves->fresh))
        load_boards(engine->trail, &jobs->packed, moves->fresh);
}

INLINE void employ_idle_lanes(struct lane_engine *engine) {
    struct lane_moves *moves = &engine->moves;
    vector has_branches = engine->running & ~without_branches(&engine->branches) &
                          ~or3(engine->in_order, moves->undoing, moves->fresh);
    struct lane_pairing pairing = {.rotation = engine->pairings++ * 23 % 64};
    pairing.thieves = idle_lanes(engine) & rotate_bits(has_branches, pairing.rotation);
    if (!any_bit(pairing.thieves))
        return;
    steal_branches(pairing, &engine->jobs, &engine->branches, engine->trail, moves);
    engine->running |= pairing.thieves, engine->in_order &= ~pairing.thieves;
    moves->fresh |= pairing.thieves, moves->placing |= pairing.thieves;
}

INLINE void make_moves(struct lane_engine *engine, vector guessing) {
    struct lane_moves *moves = &engine->moves;
    struct branch_stacks *branches = &engine->branches;
    moves->placing = guessing | moves->undoing;
    if (!has_boards_left(&engine->jobs))
        employ_idle_lanes(engine);
    clear_branches(branches, moves->fresh | idle_lanes(engine));
    in_binary(branches->top, branches->deepest, moves->depth);
    fit_depth_bits(engine->trail, moves, branches->deepest);
    pop_branches(branches, moves->undoing, &moves->guess);
    struct lane_choice untried;
    push_branches(branches, split_choice(&moves->guess, moves->placing, &untried), &untried);
    apply_moves(engine->boxes, engine->trail, moves);
}

/* Returns how many guesses were made. */
INLINE int run_round(struct lane_engine *engine) {
    struct sweep_result found = propagate_lanes(engine->boxes, engine->running);
    vector dead = engine->running & ~found.alive, solved = found.alive & ~found.open;
    engine->solved |= solved, engine->running ^= solved;
    /* Where solutions abound, few guesses are wrong, and none is worth a round's delay. */
    vector unfinished = engine->jobs.batch.total ? splat(0) : found.unfinished;
    vector guessing = choose_guesses(engine, found.alive & found.open & ~unfinished);
    renew_lanes(engine, dead);
    make_moves(engine, guessing);
    return count_lanes(guessing);
}

/* A round costs as much as LANES / 24 of the single engine's guesses, however few lanes are busy.
 * So the last few boards are left to it, once it can do them in the time of a few rounds. */
INLINE bool has_work(struct lane_engine *engine) {
    enum { FEW_ROUNDS = LANES / 4 };
    struct lane_jobs *jobs = &engine->jobs;
    vector busy = ~idle_lanes(engine);
    size_t count = (size_t)count_lanes(busy);
    bool last_few = !has_boards_left(jobs) && count <= FEW_ROUNDS && count <= jobs->batch.count / 2;
    return !last_few || cost_of_redoing(jobs, busy) > FEW_ROUNDS;
}

static nf_status run_batch(nf_context *context, const struct lane_batch *batch) {
    struct lane_engine *engine = nfi_workspace(context, &ENGINE);
    if (!engine)
        return nfi_out_of_memory(context);
    struct lane_jobs *jobs = &engine->jobs;
    open_jobs(jobs, batch, context->options.budget);
    engine->moves.exclusions = batch->has_exclusions ? &jobs->exclusions : NULL;
    engine->running = engine->solved = engine->in_order = splat(0);
    engine->choosing_delay = engine->transposing_delay = 0;
    engine->guesses = 0;
    engine->choices = engine->pairings = 0;
    while (has_work(engine)) {
        uint64_t guesses = (uint64_t)run_round(engine);
        engine->guesses += guesses;
        bool enough =
            batch->total &&
            atomic_fetch_add(batch->total, jobs->solutions) + jobs->solutions >= batch->limit;
        if (!nfi_spend(context, guesses) || enough)
            break;
        jobs->solutions = 0;
    }
    return NF_OK;
}

#endif
