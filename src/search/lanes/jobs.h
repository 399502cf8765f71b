/* The lane engine's bookkeeping, which is done lane by lane in ordinary code: which board each lane
 * works on, and what has been found. Many boards need no guess, and cost only their number here.
 * At its first guess a board gets a "job", which starts in its lane and spreads to others if they
 * steal its branches. */
#ifndef NINEFOLD_SEARCH_LANES_JOBS_H
#define NINEFOLD_SEARCH_LANES_JOBS_H

#include <assert.h>

#include "base/context.h"
#include "search/classic.h"
#include "search/guess.h"
#include "search/lanes/transpose.h"
#include "search/stall.h"

/* When a job counts as stalled (search/stall.h). Guesses are cheaper here than in the single
 * engine, so the limit is several times that engine's. */
enum { LANE_STALL_FACTOR = 8 };

/* The time that the single engine spends on a board before its first guess, measured in guesses. */
enum { BOARD_COST = 2 };

enum phase {
    SEARCHING, /* it guesses at the best cells, so solutions come in any order */
    IN_ORDER,  /* it guesses in reading order, so its first solution is the smallest */
    AGAIN,     /* a second search, in order, for the smallest of several solutions */
    OVER,      /* the result is written, or left to the single engine */
};

/* The search of one board. */
struct lane_job {
    size_t board;
    uint64_t solutions;
    uint64_t guesses;
    uint16_t lanes; /* how many are working on it */
    uint8_t phase;
    uint8_t givens; /* counted only when a stall is suspected; 0 until then */
};

/* The job that a lane works on, and the phase in which it joined. Once the job has moved on to
 * another phase, whatever the lane finds is ignored. */
struct lane_assignment {
    uint16_t job;
    uint8_t phase;
};

struct lane_jobs {
    struct transpose_buffer packed;
    struct box_marks marks[9];
    /* For each lane, the slice of `marks` for the candidate that its board excludes, or NULL. */
    vector *exclusions[LANES];
    struct lane_batch batch;
    size_t next_board;
    uint64_t budget;
    uint64_t most_earned; /* the most guesses that solutions can add to a job's stall limit */
    uint64_t solutions;   /* found in this round, and not yet added to the batch's total */
    size_t boards[LANES]; /* the number of the board that each lane was last given */
    struct lane_assignment assignments[LANES];
    struct lane_job table[LANES];
};

INLINE const struct box_marks *marks_of(const struct lane_jobs *jobs) {
    return jobs->batch.candidates || jobs->batch.has_exclusions ? jobs->marks : NULL;
}

INLINE vector *allowed_at(struct lane_jobs *jobs, int cell, int digit) {
    return &jobs->marks[BY_BOXES[cell] / 9].allowed[digit][BY_BOXES[cell] % 9];
}

NOINLINE void load_marks(struct lane_jobs *jobs) {
    for (int cell = 0; cell < 81; cell++) {
        uint32_t mask = jobs->batch.candidates ? jobs->batch.candidates[cell] : ~0U;
        for (int digit = 0; digit < 9; digit++)
            *allowed_at(jobs, cell, digit) = splat(mask >> digit & 1 ? ~0U : 0);
    }
    memset((void *)jobs->exclusions, 0, sizeof jobs->exclusions);
}

INLINE void open_jobs(struct lane_jobs *jobs, const struct lane_batch *batch,
                      const struct context_options *options) {
    assert(batch->limit >= 1);
    assert(!batch->candidates || !batch->has_exclusions);
    assert(!batch->smallest || (batch->solutions && !batch->has_exclusions));
    jobs->batch = *batch;
    jobs->next_board = jobs->solutions = 0;
    jobs->budget = options->budget ? options->budget : UINT64_MAX;
    /* The boards run together, so none can be timed. Under a timeout, a long count gets one more
     * guess for each microsecond of it. If that is too few, it is redone alone, by the clock. */
    jobs->most_earned = options->timeout && !batch->total ? options->timeout : UINT64_MAX;
    if (marks_of(jobs))
        load_marks(jobs);
    memset(batch->verdicts, NF_UNDECIDED, batch->count);
    if (batch->counts)
        memset(batch->counts, 0, batch->count * sizeof *batch->counts);
}

INLINE bool has_boards_left(const struct lane_jobs *jobs) {
    return jobs->next_board < jobs->batch.count;
}

INLINE const uint8_t *board_of(const struct lane_jobs *jobs, const struct lane_job *job) {
    return jobs->batch.boards + job->board * 81;
}

/* The lane's job, or NULL if that has moved on to another phase. */
INLINE struct lane_job *job_of(struct lane_jobs *jobs, unsigned lane) {
    struct lane_job *job = &jobs->table[jobs->assignments[lane].job];
    return job->phase == jobs->assignments[lane].phase ? job : NULL;
}

/* The cell of a board that holds EXCLUDED + value, or -1 if there is none. */
INLINE int find_excluded(const uint8_t *cells) {
    uint64_t flags = 0;
    piece run;
    UNROLLED
    for (int first = 0; first < 64; first += 16) {
        memcpy(&run, cells + first, sizeof run);
        flags |= (uint64_t)byte_flags((piece)(run > EXCLUDED)) << first;
    }
    memcpy(&run, cells + 64, sizeof run);
    uint32_t more = byte_flags((piece)(run > EXCLUDED)) | (uint32_t)(cells[80] > EXCLUDED) << 16;
    return flags ? lowest_bit(flags) : more ? 64 + lowest_bit(more) : -1;
}

/* Allows this lane the digit that its last board excluded, and forbids it this board's. */
INLINE void load_exclusion(struct lane_jobs *jobs, unsigned lane, const uint8_t *cells) {
    int cell = find_excluded(cells);
    if (jobs->exclusions[lane])
        add_lane(jobs->exclusions[lane], lane);
    jobs->exclusions[lane] = cell < 0 ? NULL : allowed_at(jobs, cell, cells[cell] - EXCLUDED - 1);
    if (jobs->exclusions[lane])
        remove_lane(jobs->exclusions[lane], lane);
}

/* Gives the next boards to as many idle lanes as it can, packs them for transposing, and returns
 * those lanes. */
NOINLINE vector start_boards(struct lane_jobs *jobs, vector idle) {
    const uint8_t *boards = jobs->batch.boards, *solutions = jobs->batch.solutions;
    size_t next = jobs->next_board, count = jobs->batch.count;
    bool has_exclusions = jobs->batch.has_exclusions;
    vector unused = {0};
    FOR_EACH_LANE (lane, idle) {
        if (next == count) {
            add_lane(&unused, lane);
            continue;
        }
        jobs->boards[lane] = next;
        if (solutions)
            prefetch(solutions + next * 81, 81);
        if (has_exclusions) { /* each branch gets a pack_board() that is compiled for it */
            load_exclusion(jobs, lane, boards + next * 81);
            pack_board(&jobs->packed, lane, boards + next++ * 81, true);
        } else {
            pack_board(&jobs->packed, lane, boards + next++ * 81, false);
        }
    }
    jobs->next_board = next;
    return idle ^ unused;
}

/* Writes the results of lanes that made no guess, and so found their board's only solution or
 * showed that it has none. */
INLINE void finish_boards(struct lane_jobs *jobs, vector lanes, bool solved) {
    const struct lane_batch batch = jobs->batch;
    uint8_t verdict = (uint8_t)verdict_of_count(solved, batch.limit);
    FOR_EACH_LANE (lane, lanes) {
        size_t board = jobs->boards[lane];
        batch.verdicts[board] = verdict;
        if (solved && batch.solutions)
            unpack_board(&jobs->packed, lane, batch.solutions + board * 81);
        if (batch.counts)
            batch.counts[board] = solved;
    }
    jobs->solutions += solved ? (uint64_t)count_lanes(lanes) : 0;
}

INLINE void end_job(struct lane_jobs *jobs, struct lane_job *job) {
    assert(job->phase != OVER && job->board < jobs->batch.count);
    jobs->batch.verdicts[job->board] = (uint8_t)verdict_of_count(job->solutions, jobs->batch.limit);
    job->phase = OVER;
}

/* Makes a job for each lane that is about to make its board's first guess, and returns those that
 * are to search in order. Stealing starts only when no boards are left, so no other lane can still
 * be using this one's entry of the table. */
NOINLINE vector start_jobs(struct lane_jobs *jobs, vector lanes) {
    vector in_order = {0};
    FOR_EACH_LANE (lane, lanes) {
        struct lane_job *job = &jobs->table[lane];
        *job = (struct lane_job){.board = jobs->boards[lane], .lanes = 1};
        if (jobs->batch.smallest && starts_in_order(board_of(jobs, job))) {
            job->phase = IN_ORDER;
            add_lane(&in_order, lane);
        }
        jobs->assignments[lane] = (struct lane_assignment){(uint16_t)lane, job->phase};
    }
    return in_order;
}

/* Records the solutions of the `solved` lanes. If the batch wants the cells, they must already be
 * in the packed buffer. Returns the lanes that are to backtrack and look for more. A board that now
 * needs a second search, for its smallest solution, is packed again, and its lane is added to
 * *restarted. */
NOINLINE vector accept_solutions(struct lane_jobs *jobs, vector solved, vector *restarted) {
    const struct lane_batch batch = jobs->batch;
    vector done = {0};
    uint64_t accepted = 0;
    FOR_EACH_LANE (lane, solved) {
        struct lane_job *job = job_of(jobs, lane);
        if (job) {
            if (batch.solutions && (job->solutions == 0 || job->phase == AGAIN))
                unpack_board(&jobs->packed, lane, batch.solutions + job->board * 81);
            job->solutions++, accepted++;
            if (batch.counts)
                batch.counts[job->board] = job->solutions;
            if (job->solutions < batch.limit)
                continue;
            if (batch.smallest && job->phase == SEARCHING) {
                *job = (struct lane_job){job->board, job->solutions, .lanes = 1, .phase = AGAIN};
                jobs->assignments[lane].phase = AGAIN;
                pack_board(&jobs->packed, lane, board_of(jobs, job), false);
                add_lane(restarted, lane);
            } else {
                end_job(jobs, job);
            }
        }
        add_lane(&done, lane);
    }
    jobs->solutions += accepted;
    return solved ^ done;
}

/* Takes lanes that have nothing left to try off their jobs. A job ends with its last lane. */
NOINLINE void retire_lanes(struct lane_jobs *jobs, vector lanes) {
    FOR_EACH_LANE (lane, lanes) {
        struct lane_job *job = job_of(jobs, lane);
        assert(!job || job->lanes > 0);
        if (job && --job->lanes == 0)
            end_job(jobs, job);
    }
}

/* Estimates, in guesses, how long the single engine would take to solve these lanes' boards from
 * the start. A job with several lanes is divided among them, so that it counts once. */
INLINE uint64_t cost_of_redoing(struct lane_jobs *jobs, vector lanes, vector unguessed) {
    uint64_t cost = BOARD_COST * (uint64_t)count_lanes(lanes & unguessed);
    FOR_EACH_LANE (lane, lanes & ~unguessed) {
        struct lane_job *job = job_of(jobs, lane);
        cost += job ? (BOARD_COST + job->guesses + job->lanes) / job->lanes : 0;
    }
    return cost;
}

/* Whether a job has made too many guesses for the number of solutions that it has found. */
INLINE bool is_stalled(const struct lane_jobs *jobs, struct lane_job *job) {
    if (job->guesses <= LANE_STALL_FACTOR * LEAST_STALL_LIMIT)
        return false;
    if (!job->givens)
        job->givens = (uint8_t)count_givens(board_of(jobs, job));
    uint64_t allowed =
        jobs->batch.total ? jobs->batch.patience : LANE_STALL_FACTOR * stall_limit(job->givens);
    /* A search that keeps finding solutions is not stalled, so each allows four more guesses. */
    uint64_t earned = 4 * job->solutions;
    return job->guesses > allowed + (earned < jobs->most_earned ? earned : jobs->most_earned);
}

/* Adds `each` guesses to the job of every guessing lane, and returns the lanes that may go on. A
 * job that is stalled or over its budget ends without a verdict, which leaves it to the single
 * engine. */
NOINLINE vector charge_guesses(struct lane_jobs *jobs, vector guessing, unsigned each) {
    vector refused = {0};
    FOR_EACH_LANE (lane, guessing) {
        struct lane_job *job = job_of(jobs, lane);
        if (job && (job->guesses += each) <= jobs->budget && !is_stalled(jobs, job))
            continue;
        if (job)
            job->phase = OVER;
        add_lane(&refused, lane);
    }
    return guessing ^ refused;
}

#endif
