#include "search/general/learning.h"

#include <stdlib.h>
#include <string.h>

#include "base/context.h"
#include "search/general/analyze.h"
#include "search/general/choose_split.h"

enum {
    EFFORT_A_UNIT = 40,
    RESTART_CONFLICTS = 100,
    /* A run starts by loading every clause, so a large formula needs longer ones. */
    WORDS_FOR_A_CONFLICT = 200,
    RANKS = 256,
    FEWEST_KEPT = 600, /* clauses, and one more for each conflict of a run */
    /* A sparse grid gives no hint where its solutions are, and its proofs tend to rest on its
     * rules, so that each half of a cube would repeat them. There a cube first gets this many runs.
     */
    RUNS_BEFORE_SPLITTING = 8,
};

/* Placing a candidate leaves less to search than removing it, so that half's chance counts extra.
 */
#define PLACING_BONUS 3.0F

/* The values to try first: those of the fullest assignment without a conflict since a restart. They
 * are Biere and Fleury's "target phases". */
struct target {
    uint16_t variables[NF_MAX_CELLS]; /* of each cell, plus 1; or 0 for none */
};

struct learning_cube {
    struct cube header;
    struct target target;
    int length; /* of its clauses, in words */
    /* The activity of each candidate, and then clauses: what is fixed, and the best that were
     * learned. */
    float activities[];
};

struct learning_search {
    struct solver solver;
    struct analysis analysis;
    float activities[MAX_OPEN];
    struct target target;
    int target_length; /* of the trail from which the target was taken; 0 after a restart */
};

static size_t activity_bytes(const struct formula *formula) {
    return (size_t)formula->candidate_count * sizeof(float);
}

static struct clause_list clauses_of(struct learning_cube *cube, const struct formula *formula) {
    return (struct clause_list){(void *)(cube->activities + formula->candidate_count),
                                .length = cube->length};
}

/* ---- Searching ------------------------------------------------------------------------------ */

/* The most active open candidate, or -1 if none is open. Positive floats compare as their bits do,
 * so each is ranked with its number in the low bits, in a loop that compilers vectorise. */
static int most_active(const struct learning_search *search) {
    enum { NUMBER_BITS = (1 << 14) - 1 };
    _Static_assert(MAX_OPEN <= NUMBER_BITS + 1, "a candidate's number must fit");
    const struct solver *solver = &search->solver;
    int32_t best = -1;
    for (int variable = 0; variable < solver->formula->candidate_count; variable++) {
        int32_t activity = 0;
        int16_t values = 0;
        memcpy(&activity, &search->activities[variable], sizeof activity);
        memcpy(&values, &solver->values[literal_of(variable)], sizeof values);
        int32_t rank = (activity & ~NUMBER_BITS) | variable | -(values != 0);
        best = rank > best ? rank : best;
    }
    return best < 0 ? -1 : best & NUMBER_BITS;
}

/* A target leads to one of a large sparse grid's many solutions far sooner. It slows proofs down,
 * and those are what is hard about other grids, so they have none. */
static void update_target(struct learning_search *search) {
    const struct solver *solver = &search->solver;
    const struct formula *formula = solver->formula;
    int length = solver->level_starts[solver->level - 1];
    if (!formula->is_sparse || formula->cell_count <= CLASSIC_CELLS ||
        length <= search->target_length)
        return;
    search->target_length = length;
    for (int i = 0; i < length; i++) {
        int variable = variable_of(solver->trail[i]);
        if (!is_negative(solver->trail[i]) && variable < formula->candidate_count)
            search->target.variables[cell_of(formula->candidates[variable])] =
                (uint16_t)(variable + 1);
    }
}

/* The target's candidate in the same cell, if that is open, and otherwise this one. */
static int prefer_target(const struct learning_search *search, int variable) {
    const struct solver *solver = &search->solver;
    int target = search->target.variables[cell_of(solver->formula->candidates[variable])] - 1;
    return target >= 0 && !solver->values[literal_of(target)] ? target : variable;
}

static bool spend_effort(nf_context *context, struct solver *solver) {
    uint64_t units = solver->effort / EFFORT_A_UNIT;
    solver->effort %= EFFORT_A_UNIT;
    return nfi_spend(context, 1 + units) && !solver->clauses.failed;
}

/* Unless it is stopped, an unknown answer leaves the solver propagated, with no guess standing. */
static enum answer search_for(nf_context *context, struct learning_search *search, int length) {
    struct solver *solver = &search->solver;
    for (int conflicts = 0, restart = RESTART_CONFLICTS; spend_effort(context, solver);) {
        if (!nfi_solver_propagate(solver)) {
            if (solver->level == 0)
                return ANSWER_UNSOLVABLE;
            update_target(search);
            nfi_learn_from_conflict(&search->analysis);
            conflicts++;
            continue;
        }
        int variable = most_active(search);
        if (variable < 0)
            return ANSWER_SOLVABLE;
        if (conflicts < restart && conflicts < length) {
            nfi_solver_guess(solver, literal_of(prefer_target(search, variable)));
            continue;
        }
        nfi_solver_backtrack(solver, 0);
        search->target_length = 0;
        restart = conflicts + RESTART_CONFLICTS;
        if (conflicts >= length)
            break;
    }
    return ANSWER_UNKNOWN;
}

static void read_solution(const struct solver *solver, uint8_t *solution) {
    const struct formula *formula = solver->formula;
    memcpy(solution, formula->filled, (size_t)formula->cell_count);
    for (int variable = 0; variable < formula->candidate_count; variable++) {
        int candidate = formula->candidates[variable];
        if (solver->values[literal_of(variable)] > 0)
            solution[cell_of(candidate)] = (uint8_t)(value_of(candidate) + 1);
    }
}

/* ---- What a run hands on -------------------------------------------------------------------- */

/* The lower, the better. Most of a run's time goes on watching clauses, so few are kept. */
static int rank_of(const struct clause *clause) {
    int rank = clause->length + clause->idle_runs;
    return rank < RANKS ? rank : RANKS - 1;
}

static void keep_best_clauses(const struct clause_list *all, int room, struct clause_list *kept) {
    int quotas[RANKS] = {0};
    for (int offset = 0; offset < all->length; offset = clause_after(all, offset))
        quotas[rank_of(clause_at(all, offset))] += clause_at(all, offset)->is_learned;
    for (int rank = 0; rank < RANKS; room -= quotas[rank++])
        if (quotas[rank] > room)
            quotas[rank] = room;
    for (int offset = 0; offset < all->length; offset = clause_after(all, offset)) {
        const struct clause *clause = clause_at(all, offset);
        if (!clause->is_learned || quotas[rank_of(clause)]-- <= 0)
            continue;
        struct clause *copy = nfi_add_clause(kept, clause->literals, clause->length);
        if (copy) {
            copy->is_learned = true;
            copy->idle_runs = (uint16_t)(clause->idle_runs + (clause->idle_runs < RANKS));
        }
    }
}

/* It inherits the activities and the target of `search`, unless that is NULL. */
static struct cube *new_cube(const struct formula *formula, struct cube header,
                             const struct learning_search *search,
                             const struct clause_list *clauses) {
    size_t clause_bytes = (size_t)clauses->length * sizeof *clauses->words;
    header.bytes = sizeof(struct learning_cube) + activity_bytes(formula) + clause_bytes;
    struct learning_cube *cube = clauses->failed ? NULL : calloc(1, header.bytes);
    if (!cube)
        return NULL;
    cube->header = header;
    cube->length = clauses->length;
    if (search) {
        memcpy(cube->activities, search->activities, activity_bytes(formula));
        cube->target = search->target;
    }
    if (clause_bytes)
        memcpy(clauses_of(cube, formula).words, clauses->words, clause_bytes);
    return &cube->header;
}

/* A cube for what the solver has left to do, in which `literal` is true, unless that is -1. */
static struct cube *hand_on(const struct learning_search *search, const struct cube_run *run,
                            struct cube header, int literal) {
    const struct solver *solver = &search->solver;
    struct clause_list clauses = {0};
    for (int i = 0; i < solver->trail_length; i++)
        if (solver->assignments[variable_of(solver->trail[i])].reason.kind != BY_RIVAL)
            nfi_add_clause(&clauses, &solver->trail[i], 1);
    if (literal >= 0)
        nfi_add_clause(&clauses, &literal, 1);
    keep_best_clauses(&solver->clauses, FEWEST_KEPT + run->length, &clauses);
    struct cube *cube = new_cube(solver->formula, header, search, &clauses);
    free(clauses.words);
    return cube;
}

static bool hand_on_rest(struct learning_search *search, struct cube_run *run) {
    nfi_rescale_activities(&search->analysis);
    if (!run->may_split ||
        (search->solver.formula->is_sparse && run->cube->runs < RUNS_BEFORE_SPLITTING)) {
        run->rest[0] = hand_on(search, run, same_cube(run->cube), -1);
        return run->rest[0];
    }
    struct split split;
    if (!nfi_choose_split(&search->solver, search->activities, &split))
        return false;
    int placed = literal_of(split.variable);
    run->rest[0] =
        hand_on(search, run, part_of_cube(run->cube, split.chance * PLACING_BONUS), placed);
    run->rest[1] =
        hand_on(search, run, part_of_cube(run->cube, 1 - split.chance), negation(placed));
    return run->rest[0] && run->rest[1];
}

/* ---- A run ---------------------------------------------------------------------------------- */

/* False if memory ran out. */
static bool search_cube(nf_context *context, struct learning_search *search, struct cube_run *run) {
    struct solver *solver = &search->solver;
    const struct formula *formula = solver->formula;
    struct learning_cube *cube = (struct learning_cube *)run->cube;
    struct clause_list clauses = clauses_of(cube, formula);
    memcpy(search->activities, cube->activities, activity_bytes(formula));
    search->target = cube->target;
    run->length += formula->clauses.length / WORDS_FOR_A_CONFLICT;
    bool open = nfi_solver_load(solver, &clauses) && nfi_solver_load(solver, &formula->clauses);
    run->answer = open ? search_for(context, search, run->length) : ANSWER_UNSOLVABLE;
    if (solver->clauses.failed)
        return false;
    if (run->answer == ANSWER_SOLVABLE)
        read_solution(solver, run->solution);
    return run->answer != ANSWER_UNKNOWN || !nfi_spend(context, 0) || hand_on_rest(search, run);
}

static nf_status make_run(nf_context *context, const void *formula, struct cube_run *run) {
    struct learning_search *search = calloc(1, sizeof *search);
    if (!search)
        return nfi_out_of_memory(context);
    bool had_memory = nfi_solver_init(&search->solver, formula) &&
                      nfi_analysis_init(&search->analysis, &search->solver, search->activities) &&
                      search_cube(context, search, run);
    nfi_analysis_release(&search->analysis);
    nfi_solver_release(&search->solver);
    free(search);
    return had_memory ? NF_OK : nfi_out_of_memory(context);
}

bool nfi_start_learning(struct cube_queue *queue, const struct formula *formula) {
    struct cube *whole =
        new_cube(formula, (struct cube){.promise = 1}, NULL, &(struct clause_list){0});
    *queue = (struct cube_queue){make_run, .problem = formula};
    if (whole)
        nfi_add_cube(queue, whole);
    return whole;
}
