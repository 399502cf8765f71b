#include "search/general/cubes.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/context.h"
#include "base/parallel.h"

enum {
    MOST_BYTES = 20 << 20, /* Past this, no cube is split. */
    /* Runs grow longer with the queue, which keeps it short, and with the age of their cube, so
     * that every cube is decided in the end. */
    SHORTEST_RUN = 800,
    LONGER_FOR_A_RUN = 50,
    /* A wide round keeps more threads busy, but spends more on cubes of little promise. So a round
     * gains two runs each time that this many have been made. */
    RUNS_FOR_A_WIDER_ROUND = 16,
};

struct round {
    const struct cube_queue *queue;
    size_t width;
    atomic_size_t first_solved; /* the runs after this one need not be made */
    struct cube_run runs[WIDEST_ROUND];
};

static const struct workspace_kind ROUND = {sizeof(struct round), NULL};

void nfi_add_cube(struct cube_queue *queue, struct cube *cube) {
    assert(queue->count < MAX_CUBES);
    int place = queue->count++;
    for (; place > 0 && queue->cubes[place - 1]->promise > cube->promise; place--)
        queue->cubes[place] = queue->cubes[place - 1];
    queue->cubes[place] = cube;
    queue->bytes += cube->bytes;
}

static struct cube *take_cube(struct cube_queue *queue) {
    queue->bytes -= queue->cubes[--queue->count]->bytes;
    return queue->cubes[queue->count];
}

void nfi_free_cubes(struct cube_queue *queue) {
    while (queue->count > 0)
        free(take_cube(queue));
}

static void start_round(struct round *round, struct cube_queue *queue) {
    int count = queue->count, room = MAX_CUBES - count;
    size_t bytes = queue->bytes, width = 0;
    uint64_t wanted = 2 + queue->runs_made / RUNS_FOR_A_WIDER_ROUND * 2;
    for (; width < wanted && width < WIDEST_ROUND && queue->count > 0; width++) {
        struct cube *cube = take_cube(queue);
        bytes += cube->bytes;
        round->runs[width] =
            (struct cube_run){cube, SHORTEST_RUN + count + LONGER_FOR_A_RUN * cube->runs,
                              .may_split = room-- > 0 && bytes < MOST_BYTES};
    }
    queue->runs_made += width;
    round->queue = queue;
    round->first_solved = round->width = width;
}

static nf_status make_run(nf_context *worker, size_t index, size_t count, void *job) {
    (void)count;
    struct round *round = job;
    struct cube_run *run = &round->runs[index];
    size_t first = round->first_solved;
    if (index > first)
        return NF_OK;
    /* A refused unit counts too, or a budget that has just ended would seem open again. */
    uint64_t start = worker->counters[NF_COUNTER_WORK];
    if (nfi_spend(worker, 1))
        TRY(round->queue->make_run(worker, round->queue->problem, run));
    run->work = worker->counters[NF_COUNTER_WORK] - start;
    while (run->answer == ANSWER_SOLVABLE && index < first &&
           !atomic_compare_exchange_weak(&round->first_solved, &first, index)) {
    }
    return NF_OK;
}

/* Puts what a run has left in the place of its cube. If the run does not count, or was stopped, the
 * cube goes back as it was. */
static void end_run(struct cube_queue *queue, struct cube_run *run, bool counts) {
    bool replaced = counts && (run->rest[0] || run->answer == ANSWER_UNSOLVABLE);
    if (replaced)
        free(run->cube);
    else
        nfi_add_cube(queue, run->cube);
    for (int i = 0; i < 2; i++) {
        if (replaced && run->rest[i])
            nfi_add_cube(queue, run->rest[i]);
        else
            free(run->rest[i]);
    }
}

/* One thread would make no run after the first that finds a solution. So those do not count, and
 * nor does their work, on which later choices depend. */
static nf_status make_round(nf_context *context, struct round *round, struct cube_queue *queue) {
    start_round(round, queue);
    uint64_t work = context->counters[NF_COUNTER_WORK];
    nf_status status = nfi_parallel_on_one_puzzle(context, round->width, 1, make_run, round);
    for (size_t i = 0; i < round->width; i++) {
        work += i <= round->first_solved ? round->runs[i].work : 0;
        end_run(queue, &round->runs[i], status == NF_OK && i < round->first_solved);
    }
    context->counters[NF_COUNTER_WORK] = work;
    return status;
}

nf_status nfi_search_cubes(nf_context *context, struct cube_queue *queue, uint64_t work,
                           enum answer *answer, uint8_t *solution) {
    struct round *round = nfi_workspace(context, &ROUND);
    if (!round)
        return nfi_out_of_memory(context);
    uint64_t start = context->counters[NF_COUNTER_WORK];
    while (queue->count > 0 && context->counters[NF_COUNTER_WORK] - start < work &&
           nfi_spend(context, 0)) {
        TRY(make_round(context, round, queue));
        if (round->first_solved < round->width) {
            memcpy(solution, round->runs[round->first_solved].solution, NF_MAX_CELLS);
            *answer = ANSWER_SOLVABLE;
            return NF_OK;
        }
    }
    *answer = queue->count > 0 ? ANSWER_UNKNOWN : ANSWER_UNSOLVABLE;
    return NF_OK;
}
