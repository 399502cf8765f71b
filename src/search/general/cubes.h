/* Cube and conquer: one hard search, shared among threads.
 *
 * A cube is a part of the search space, marked off by placing some candidates and removing others.
 * A run searches one cube for a short while, and splits it in two if that does not decide it. Each
 * round makes a run on each of the most promising cubes. Which those are, and whose solution is
 * taken, does not depend on the number of threads; so neither does the answer. */
#ifndef NINEFOLD_SEARCH_GENERAL_CUBES_H
#define NINEFOLD_SEARCH_GENERAL_CUBES_H

#include "ninefold.h"

enum { MAX_CUBES = 1024, WIDEST_ROUND = 128 };

/* Each kind of search has a struct that starts with this one, and is one block from malloc(). */
struct cube {
    size_t bytes;
    double promise; /* the higher, the sooner it is searched */
    int runs;       /* since it was split off */
};

enum answer { ANSWER_UNKNOWN, ANSWER_SOLVABLE, ANSWER_UNSOLVABLE };

struct cube_run {
    struct cube *cube; /* the run leaves it as it was */
    int length;        /* about how many conflicts to spend */
    bool may_split;

    enum answer answer;
    uint8_t solution[NF_MAX_CELLS];
    /* If the answer is unknown, one or two cubes to take its place; none if the run was stopped. */
    struct cube *rest[2];
    uint64_t work;
};

/* Makes a run, which may depend on nothing but `problem` and `run`. */
typedef nf_status run_fn(nf_context *worker, const void *problem, struct cube_run *run);

/* The cubes that are not yet refuted. */
struct cube_queue {
    run_fn *make_run;
    const void *problem;
    int count;
    struct cube *cubes[MAX_CUBES]; /* the most promising last */
    size_t bytes;                  /* of them all */
    uint64_t runs_made;
};

/* The queue takes over the cube. */
void nfi_add_cube(struct cube_queue *queue, struct cube *cube);
void nfi_free_cubes(struct cube_queue *queue);

/* Makes rounds for at least `work` units, unless the answer comes sooner or the search is stopped.
 * A solution's cube stays in the queue, since it may have more. */
nf_status nfi_search_cubes(nf_context *context, struct cube_queue *queue, uint64_t work,
                           enum answer *answer, uint8_t *solution);

/* The header for what is left of a cube after a run that did not split it. Its promise falls, so
 * that others get their turn. */
static inline struct cube same_cube(const struct cube *cube) {
    float runs = (float)cube->runs;
    return (struct cube){.promise = cube->promise * (runs + 1) / (runs + 2),
                         .runs = cube->runs + 1};
}

/* The header for a part of a cube that has this share of its promise. */
static inline struct cube part_of_cube(const struct cube *cube, float share) {
    return (struct cube){.promise = cube->promise * share};
}

#endif
