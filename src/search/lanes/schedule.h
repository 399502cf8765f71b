/* The main loop of the lane engine. Each lane runs a depth-first search of its own, and all lanes
 * advance together, in rounds:
 *
 *     1. Propagate in every lane (sweep.h, cells.h).
 *     2. Choose a cell for each lane that propagation takes no further (choose.h, score.h).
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
#include "search/lanes/sweep.h"

/* Choosing cells and transposing boards take the same time however few lanes need them, so lanes
 * wait until it is worth it. These are the costs, as a number of lanes that lose one round. */
enum { CHOOSING_COST = LANES / 8, TRANSPOSING_COST = LANES / 4 };

/* Charging guesses to jobs is slow, lane-by-lane work. To notice a stall, it is enough to do it in
 * one of this many rounds, and count each guess that many times. */
enum { SAMPLING = 11 };

struct lane_engine {
    struct box_slices boxes[9];
    vector bivalue[81]; /* the cells with two candidates, as of the last sweep */
    struct trail trail;
    struct lane_moves moves;
    vector running;
    vector solved;    /* these wait for their solutions to be recorded */
    vector in_order;  /* these look for the smallest solution */
    vector unguessed; /* these have made no guess on their board yet */
    /* The rounds that lanes have lost, in all, since each of these steps last ran. */
    int choosing_delay, transposing_delay;
    unsigned choices;  /* counts the rounds in which lanes guess, for the sampling */
    unsigned pairings; /* counts the rounds in which lanes may steal, to vary the rotation */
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

/* Sweeps three times, and more while most lanes are likely to gain by it. Any that are left
 * unfinished carry on in the next round. Naked singles cost nearly as much as the rest of a sweep
 * and find less, so only the first and the last sweep look for them. A new board has few naked
 * singles at first, so if many lanes have just started, an extra sweep without them goes first. */
INLINE struct findings propagate_lanes(struct lane_engine *engine) {
    const struct box_marks *marks = marks_of(&engine->jobs);
    if (!any_bit(engine->running))
        return (struct findings){0};
    int most = count_lanes(engine->running) * 5 / 8;
    struct findings found = {.alive = engine->running};
    if (count_lanes(engine->moves.emptying) > LANES / 6)
        found = sweep(engine->boxes, marks, found.alive, false, NULL);
    found = sweep(engine->boxes, marks, found.alive, true, NULL);
    do
        found = sweep(engine->boxes, marks, found.alive, false, NULL);
    while (count_lanes(found.alive & found.unfinished) > most);
    return sweep(engine->boxes, marks, found.alive, true, engine->bivalue);
}

/* Chooses cells for the `stuck` lanes, if that step is due, and returns the lanes that are to
 * guess. A lane drops out if its stack is full or charge_guesses() stops it. Its board then gets no
 * verdict here. */
INLINE vector choose_guesses(struct lane_engine *engine, vector stuck) {
    struct lane_jobs *jobs = &engine->jobs;
    if (!is_due(engine, &engine->choosing_delay, stuck, CHOOSING_COST))
        return splat(0);
    engine->in_order |= start_jobs(jobs, stuck & engine->unguessed);
    engine->unguessed &= ~stuck;
    choose_cells(engine->boxes, marks_of(jobs), stuck, engine->in_order, engine->bivalue,
                 &engine->moves.guess);
    vector guessing = stuck & ~engine->branches.top[MAX_DEPTH];
    if (jobs->budget != UINT64_MAX || (!has_boards_left(jobs) && !jobs->batch.total))
        guessing = charge_guesses(jobs, guessing, 1);
    else if (engine->choices++ % SAMPLING == 0)
        guessing = charge_guesses(jobs, guessing, SAMPLING);
    engine->running ^= stuck ^ guessing;
    return guessing;
}

/* Records the solutions of the solved lanes, and returns the lanes that are to look for more. Those
 * that start their board again, for its smallest solution, are added to `moves.emptying`. */
INLINE vector collect_solutions(struct lane_engine *engine) {
    struct lane_jobs *jobs = &engine->jobs;
    if (jobs->batch.solutions)
        unload_solutions(&jobs->packed, engine->boxes);
    finish_boards(jobs, engine->solved & engine->unguessed, true);
    vector going_on =
        accept_solutions(jobs, engine->solved & ~engine->unguessed, &engine->moves.emptying);
    engine->in_order |= engine->moves.emptying;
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
    moves->emptying = splat(0);

    bool transposing =
        is_due(engine, &engine->transposing_delay, ~engine->running, TRANSPOSING_COST);
    if (any_bit(engine->solved) && (transposing || !jobs->batch.solutions))
        ended |= collect_solutions(engine);
    finish_boards(jobs, dead & engine->unguessed, false);
    retire_lanes(jobs, ended & no_branches & ~engine->unguessed);
    moves->undoing = ended & ~no_branches;
    engine->running |= moves->undoing | moves->emptying;

    if (transposing && has_boards_left(jobs)) {
        vector started = start_boards(jobs, idle_lanes(engine));
        engine->running |= started, moves->emptying |= started;
        engine->in_order &= ~started, engine->unguessed |= started;
    }
}

/* Lets each idle lane steal from the lane that this round's rotation pairs it with, if that one has
 * a branch to spare, and returns the thieves. A search for the smallest solution must keep its
 * order, so it is not robbed. */
INLINE vector employ_idle_lanes(struct lane_engine *engine) {
    struct lane_moves *moves = &engine->moves;
    vector has_branches = engine->running & ~without_branches(&engine->branches) &
                          ~or3(engine->in_order, moves->undoing, moves->emptying);
    /* An odd step goes through all 64 rotations. */
    struct lane_pairing pairing = {.rotation = engine->pairings++ * 23 % 64};
    pairing.thieves = idle_lanes(engine) & rotate_bits(has_branches, pairing.rotation);
    if (any_bit(pairing.thieves))
        steal_branches(pairing, &engine->jobs, engine->boxes, &engine->trail, &engine->branches,
                       &moves->guess);
    engine->in_order &= ~pairing.thieves, engine->unguessed &= ~pairing.thieves;
    return pairing.thieves;
}

/* Updates the stacks for this round's guesses and backtracks, and then applies them to the
 * boards. */
INLINE void make_moves(struct lane_engine *engine, vector guessing) {
    struct lane_moves *moves = &engine->moves;
    struct branch_stacks *branches = &engine->branches;
    vector thieves = has_boards_left(&engine->jobs) ? splat(0) : employ_idle_lanes(engine);
    vector before[DEPTH_BITS], after[DEPTH_BITS]; /* each lane's depth */
    struct lane_choice untried;
    clear_branches(branches, moves->emptying | idle_lanes(engine));
    int deepest = branches->deepest;
    in_binary(branches->top, deepest, before);
    pop_branches(branches, moves->undoing, &moves->guess);
    /* A thief has its branch already, and backtracks from a depth of 1 (steal_trail()). */
    before[0] |= thieves, moves->undoing |= thieves, engine->running |= thieves;
    moves->placing = guessing | moves->undoing;
    push_branches(branches, split_choice(&moves->guess, moves->placing, &untried), &untried);
    in_binary(branches->top, branches->deepest, after);
    for (int bit = 0; bit < DEPTH_BITS; bit++)
        moves->depth_change[bit] = before[bit] ^ after[bit];
    fit_trail(&engine->trail, deepest > branches->deepest ? deepest : branches->deepest);
    apply_moves(engine->boxes, &engine->trail, moves);
    if (any_bit(moves->emptying))
        load_boards(engine->boxes, &engine->jobs.packed, moves->emptying);
}

/* Runs one round, and returns how many guesses were made in it. */
INLINE int run_round(struct lane_engine *engine) {
    assert(!any_bit(engine->running & engine->solved));
    struct findings found = propagate_lanes(engine);
    vector open = with_open_cells(engine->boxes);
    if (any_bit(found.alive & ~open))
        found.alive &= with_whole_lines(engine->boxes);
    vector dead = engine->running & ~found.alive, solved = found.alive & ~open;
    engine->solved |= solved, engine->running ^= solved;
    vector guessing = choose_guesses(engine, found.alive & open & ~found.unfinished);
    renew_lanes(engine, dead);
    make_moves(engine, guessing);
    return count_lanes(guessing);
}

/* Whether to run another round. A round takes as long as about LANES / 12 guesses of the single
 * engine, however few lanes are busy. So the last few boards are left to that engine, once it could
 * solve them from the start in the time of about four rounds. */
INLINE bool has_work(struct lane_engine *engine) {
    enum { HANDOVER_COST = LANES / 3 };
    struct lane_jobs *jobs = &engine->jobs;
    vector busy = ~idle_lanes(engine);
    size_t count = (size_t)count_lanes(busy);
    bool last_few =
        !has_boards_left(jobs) && count <= HANDOVER_COST && count <= jobs->batch.count / 2;
    return !last_few || cost_of_redoing(jobs, busy, engine->unguessed) > HANDOVER_COST;
}

static nf_status run_batch(nf_context *context, const struct lane_batch *batch) {
    struct lane_engine *engine = nfi_workspace(context, &ENGINE);
    if (!engine)
        return nfi_out_of_memory(context);
    struct lane_jobs *jobs = &engine->jobs;
    open_jobs(jobs, batch, &context->options);
    engine->running = engine->solved = engine->in_order = splat(0);
    engine->choosing_delay = engine->transposing_delay = 0;
    engine->choices = engine->pairings = 0;
    while (has_work(engine)) {
        uint64_t guesses = (uint64_t)run_round(engine);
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
