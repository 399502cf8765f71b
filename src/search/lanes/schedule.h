/* The main loop of the lane engine. Each lane runs a depth-first search of its own, and all lanes
 * advance together, in rounds:
 *
 *     1. Propagate in every lane (sweep.h).
 *     2. Choose a cell for each lane that propagation takes no further (choose.h).
 *     3. Record solutions, and give new boards to lanes that are done (jobs.h, transpose.h).
 *     4. If no boards are left, let idle lanes steal work (steal.h).
 *     5. Guess or backtrack (branches.h, trail.h).
 *
 * The engine is all in headers, because each file in search/kernels compiles it for its own
 * instruction set. */
#ifndef NINEFOLD_SEARCH_LANES_SCHEDULE_H
#define NINEFOLD_SEARCH_LANES_SCHEDULE_H

#include <assert.h>

#include "base/context.h"
#include "search/lanes/choose.h"
#include "search/lanes/steal.h"

/* Choosing cells and transposing boards take the same time however few lanes need them, so lanes
 * wait until it is worth it. These are the costs, as a number of lanes that lose one round. */
enum { CHOOSING_COST = LANES / 8, TRANSPOSING_COST = LANES / 4 };

/* Charging guesses to jobs is slow, lane-by-lane work. To notice a stall, it is enough to do it in
 * one of this many rounds, and count each guess that many times. */
enum { SAMPLING = 11 };

struct lane_engine {
    struct box_slices boxes[9];
    struct trail_entry trail[81];
    struct lane_moves moves;
    vector running;
    vector solved;   /* these wait for their solutions to be recorded */
    vector in_order; /* these look for the smallest solution */
    /* The rounds that lanes have lost, in all, since each of these steps last ran. */
    int choosing_delay, transposing_delay;
    uint64_t guesses;
    unsigned choices, pairings; /* counters that drive the sampling and the rotation */
    struct branch_stacks branches;
    struct lane_jobs jobs;
};

static const struct workspace_kind ENGINE = {sizeof(struct lane_engine), NULL};

INLINE vector idle_lanes(const struct lane_engine *engine) {
    return ~(engine->running | engine->solved);
}

/* Whether to run a step that the `waiting` lanes need. It is due once their waiting has cost as
 * much as the step does, or at once if no boards are left. */
INLINE bool is_due(const struct lane_engine *engine, int *delay, vector waiting, int cost) {
    *delay += count_lanes(waiting);
    if (*delay == 0 || (*delay < cost && has_boards_left(&engine->jobs)))
        return false;
    *delay = 0;
    return true;
}

/* Sweeps twice, and then again for as long as over two fifths of the lanes are likely to gain by
 * it. Any that are left unfinished carry on in the next round. */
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

/* Chooses cells for the `stuck` lanes, if that step is due, and returns the lanes that are to
 * guess. A lane drops out if its stack is full or charge_guesses() stops it. Its board then gets no
 * verdict here. */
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

/* Records the solutions of the solved lanes, and returns the lanes that are to look for more. */
INLINE vector collect_solutions(struct lane_engine *engine) {
    struct lane_jobs *jobs = &engine->jobs;
    if (jobs->batch.solutions)
        unload_solutions(&jobs->packed, engine->boxes);
    vector going_on = accept_solutions(jobs, engine->solved, &engine->moves.fresh);
    engine->in_order |= engine->moves.fresh;
    engine->solved = splat(0);
    return going_on;
}

/* Deals with the lanes that have met a contradiction (`dead`) or a solution. Those with an untried
 * branch are to backtrack. The others become idle, and get new boards when transposing is due. */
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

/* Lets each idle lane steal from the lane that this round's rotation pairs it with, if that one has
 * a branch to spare. A search for the smallest solution must keep its order, so it is not
 * robbed. */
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

/* Updates the stacks for this round's guesses and backtracks, and then applies them to the
 * boards. */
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

/* Runs one round, and returns how many guesses were made in it. */
INLINE int run_round(struct lane_engine *engine) {
    assert(!any_bit(engine->running & engine->solved));
    struct sweep_result found = propagate_lanes(engine->boxes, engine->running);
    vector dead = engine->running & ~found.alive, solved = found.alive & ~found.open;
    engine->solved |= solved, engine->running ^= solved;
    /* A lane usually finishes propagating before it guesses. In a large count most guesses lead to
     * solutions anyway, so it is faster to guess at once than to wait a round. */
    vector unfinished = engine->jobs.batch.total ? splat(0) : found.unfinished;
    vector guessing = choose_guesses(engine, found.alive & found.open & ~unfinished);
    renew_lanes(engine, dead);
    make_moves(engine, guessing);
    return count_lanes(guessing);
}

/* Whether to run another round. A round takes as long as about LANES / 24 guesses of the single
 * engine, however few lanes are busy. So the last few boards are left to that engine, once it could
 * solve them from the start in the time of about six rounds. */
INLINE bool has_work(struct lane_engine *engine) {
    enum { HANDOVER_COST = LANES / 4 };
    struct lane_jobs *jobs = &engine->jobs;
    vector busy = ~idle_lanes(engine);
    size_t count = (size_t)count_lanes(busy);
    bool last_few =
        !has_boards_left(jobs) && count <= HANDOVER_COST && count <= jobs->batch.count / 2;
    return !last_few || cost_of_redoing(jobs, busy) > HANDOVER_COST;
}

static nf_status run_batch(nf_context *context, const struct lane_batch *batch) {
    struct lane_engine *engine = nfi_workspace(context, &ENGINE);
    if (!engine)
        return nfi_out_of_memory(context);
    struct lane_jobs *jobs = &engine->jobs;
    open_jobs(jobs, batch, &context->options);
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
