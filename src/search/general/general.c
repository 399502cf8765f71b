/* Depth-first search with restarts. A run ends after a number of conflicts, and each run is longer
 * than the last. Conflict weights are kept, so the next run branches first where this one failed.
 * If no solution comes for a long time, the SAT solver CaDiCaL gets a turn between runs. */
#include "search/general/general.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/context.h"
#include "search/general/choose.h"
#include "search/general/pigeonholes.h"
#include "search/general/relabel.h"
#include "search/general/sat.h"

/* The first run ends after FIRST_RUN conflicts. CaDiCaL gets its first turn after PATIENCE_A_CELL
 * conflicts for each cell of the grid. */
enum { FIRST_RUN = 1000, PATIENCE_A_CELL = 50 };

/* CaDiCaL's turn lasts at least so many units of work. */
enum { SHORTEST_TURN = 100000 };

struct general_engine {
    struct search_model model;
    struct propagator propagator;
    struct conflict_weights weights;
    uint64_t *nodes; /* one for each depth */
    size_t capacity; /* of `nodes`, in words */
    uint16_t guesses[NF_MAX_CELLS];
    uint8_t preferred[NF_MAX_CELLS]; /* the value to try first in each cell, or 0 */
    uint8_t first_solution[NF_MAX_CELLS];
};

static void release(void *workspace) {
    struct general_engine *engine = workspace;
    nfi_model_free(&engine->model);
    free(engine->nodes);
}

static const struct workspace_kind ENGINE = {.size = sizeof(struct general_engine),
                                             .release = release};

struct general_search {
    nf_context *context;
    struct general_engine *engine;
    struct query *query;
    struct search_settings settings;
    nf_status status;
    int depth;
    /* A restart goes back to this depth. No solution but the first has been counted under it. */
    int restart_depth;
    uint32_t alike;     /* the interchangeable values, whose order is fixed: see relabel.h */
    uint64_t solutions; /* not counting relabellings */

    uint64_t conflicts;
    uint64_t run_length;
    uint64_t run_end;

    struct sat_encoding *sat;
    bool first_excluded; /* whether CaDiCaL has been told to avoid the first solution */
    uint64_t patience;   /* the conflicts between its turns */
    uint64_t next_turn;
    uint64_t work; /* that this search has done since the last solution */
};

/* A node is open, or a dead end; or the whole search has stopped. */
enum node_state { OPEN, DEAD, STOPPED };

static struct search_node node_of(const struct general_engine *engine, int depth) {
    return node_at(&engine->model, engine->nodes + (size_t)depth * node_words(&engine->model));
}

static void go_to(struct general_search *search, int depth) {
    search->depth = depth;
    search->engine->propagator.node = node_of(search->engine, depth);
}

static enum node_state give_up(struct general_search *search) {
    search->query->gave_up = true;
    return STOPPED;
}

static enum node_state propagate(struct general_search *search) {
    struct general_engine *engine = search->engine;
    engine->propagator.effort = 0;
    bool open = nfi_node_propagate(&engine->propagator);
    uint64_t work = (uint64_t)engine->model.cell_words + engine->propagator.effort / 4;
    search->work += work;
    if (!nfi_spend(search->context, work))
        return give_up(search);
    if (open)
        return OPEN;
    if (search->depth == 0)
        return DEAD;
    nfi_weigh_conflict(&engine->weights, &engine->propagator,
                       node_of(engine, search->depth - 1).sets);
    return ++search->conflicts == search->settings.most_conflicts ? give_up(search) : DEAD;
}

static void reset_restart_schedule(struct general_search *search) {
    uint64_t patience = search->settings.patience;
    search->patience =
        patience ? patience : (uint64_t)search->engine->model.cell_count * PATIENCE_A_CELL;
    search->run_length = search->patience < FIRST_RUN ? search->patience : FIRST_RUN;
    search->run_end = search->conflicts + search->run_length;
    search->next_turn = search->conflicts + search->patience;
    search->work = 0;
}

/* ---- Guessing ------------------------------------------------------------------------------- */

static int choose_candidate(struct general_search *search, int set) {
    const struct general_engine *engine = search->engine;
    uint32_t left = engine->propagator.node.sets[set];
    for (uint32_t rest = left; rest; rest &= rest - 1) {
        int candidate = member_of(&engine->model, set, lowest_bit(rest));
        if (engine->preferred[cell_of(candidate)] == value_of(candidate) + 1)
            return candidate;
    }
    if (search->settings.random)
        for (uint32_t skip = random_below(search->settings.random, (uint32_t)count_bits(left));
             skip; skip--)
            left &= left - 1;
    return member_of(&engine->model, set, lowest_bit(left));
}

static enum node_state guess(struct general_search *search, int set) {
    struct general_engine *engine = search->engine;
    int candidate = choose_candidate(search, set);
    const uint64_t *parent = engine->propagator.node.cells_with;
    engine->guesses[search->depth] = (uint16_t)candidate;
    go_to(search, search->depth + 1);
    memcpy(engine->propagator.node.cells_with, parent, node_words(&engine->model) * sizeof *parent);
    nfi_node_place(&engine->propagator, candidate);
    return propagate(search);
}

static enum node_state take_back_guess(struct general_search *search) {
    go_to(search, search->depth - 1);
    if (search->restart_depth > search->depth)
        search->restart_depth = search->depth;
    nfi_node_remove(&search->engine->propagator, search->engine->guesses[search->depth]);
    return propagate(search);
}

/* To prove the first solution unique, it pays to restart from the root. So a later run may find
 * that solution again, and must skip it. After a second solution, restarts go back only as far as
 * the part of the tree in which nothing has been counted. */
static enum node_state accept_solution(struct general_search *search) {
    struct general_engine *engine = search->engine;
    int cell_count = engine->model.cell_count;
    uint8_t cells[NF_MAX_CELLS];
    for (int cell = 0; cell < cell_count; cell++)
        cells[cell] = (uint8_t)(lowest_bit(engine->propagator.node.sets[cell]) + 1);
    if (search->solutions == 0)
        memcpy(engine->first_solution, cells, (size_t)cell_count);
    else if (memcmp(engine->first_solution, cells, (size_t)cell_count) == 0)
        return DEAD;
    if (++search->solutions > 1)
        search->restart_depth = search->depth;
    reset_restart_schedule(search);
    return nfi_accept_relabelled(search->context, search->query, cells, cell_count, search->alike)
               ? DEAD
               : STOPPED;
}

/* ---- Restarting ----------------------------------------------------------------------------- */

static enum node_state run_out_of_memory(struct general_search *search) {
    search->status = nfi_out_of_memory(search->context);
    return STOPPED;
}

static inline enum node_state ask_sat_solver(struct general_search *search) {
    struct general_engine *engine = search->engine;
    if (!search->sat)
        search->sat = nfi_sat_new(search->context, &engine->model, node_of(engine, 0).sets);
    if (!search->sat)
        return run_out_of_memory(search);
    if (search->solutions > 0 && !search->first_excluded) {
        nfi_sat_exclude(search->sat, engine->first_solution);
        search->first_excluded = true;
    }
    /* CaDiCaL may work as long as the search has. If it finds a solution, those values are tried
     * first, so the search goes straight to it. */
    enum answer answer = nfi_sat_solve(search->sat, engine->propagator.node.sets,
                                       search->work + SHORTEST_TURN, engine->preferred);
    if (answer == ANSWER_NO_MEMORY)
        return run_out_of_memory(search);
    if (answer == ANSWER_UNSOLVABLE)
        return DEAD;
    search->patience *= 2;
    search->next_turn = search->conflicts + search->patience;
    return OPEN;
}

/* Phase saving: most of a run's values are not why it failed, so the next run tries them first. */
static void save_phases(struct general_search *search) {
    struct general_engine *engine = search->engine;
    const uint32_t *sets = engine->propagator.node.sets;
    for (int cell = 0; cell < engine->model.cell_count; cell++)
        if (sets[cell] & CLOSED)
            engine->preferred[cell] = (uint8_t)(lowest_bit(sets[cell]) + 1);
}

static enum node_state count_pigeonholes(struct general_search *search) {
    struct propagator *propagator = &search->engine->propagator;
    for (enum node_state state = OPEN;;) {
        if (!nfi_spend(search->context, (uint64_t)propagator->model->cell_count))
            return give_up(search);
        if (!nfi_count_pigeonholes(propagator))
            return DEAD;
        if (!propagator->shrunk_count || (state = propagate(search)) != OPEN)
            return state;
    }
}

static enum node_state restart(struct general_search *search) {
    if (!search->settings.random)
        save_phases(search);
    go_to(search, search->restart_depth);
    enum node_state state = count_pigeonholes(search);
    if (HAS_SAT && state == OPEN && !search->settings.most_conflicts &&
        search->conflicts >= search->next_turn)
        state = ask_sat_solver(search);
    if (state != OPEN)
        return state; /* The run stays ended, so the parent node is examined in the same way. */
    search->run_length += search->run_length / 4 + 1;
    search->run_end = search->conflicts + search->run_length;
    return OPEN;
}

/* ---- The search ----------------------------------------------------------------------------- */

static enum node_state advance(struct general_search *search) {
    const struct general_engine *engine = search->engine;
    if (search->conflicts >= search->run_end)
        return restart(search);
    int set = nfi_choose_set(&engine->model, engine->propagator.node, engine->weights.of_set);
    return set < 0 ? accept_solution(search) : guess(search, set);
}

static void find_masks(const struct constraint_graph *graph, const nf_puzzle *puzzle,
                       uint32_t *masks) {
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        masks[cell] = puzzle->has_candidates ? puzzle->candidates[cell] : all_values(puzzle->size);
    for (int i = 0; i < graph->full_house_count; i++) {
        const uint16_t *cells = graph->houses[i].cells;
        uint32_t given = 0;
        for (int j = 0; j < puzzle->size; j++)
            given |= value_bit(puzzle->givens[cells[j]]);
        for (int j = 0; j < puzzle->size; j++)
            masks[cells[j]] &=
                puzzle->givens[cells[j]] ? value_bit(puzzle->givens[cells[j]]) : ~given;
    }
}

static enum node_state start(struct general_search *search, const nf_puzzle *puzzle) {
    struct general_engine *engine = search->engine;
    uint32_t masks[NF_MAX_CELLS];
    find_masks(&engine->model.graph, puzzle, masks);
    if (search->settings.preferred)
        memcpy(engine->preferred, search->settings.preferred, (size_t)puzzle->cell_count);
    else
        memset(engine->preferred, 0, (size_t)puzzle->cell_count);
    engine->propagator.model = &engine->model;
    reset_restart_schedule(search);
    go_to(search, 0);
    nfi_node_load(&engine->propagator, masks);
    enum node_state state = propagate(search);
    if (state == OPEN && (search->alike = nfi_fix_alike_values(&engine->propagator)))
        state = propagate(search);
    nfi_reset_weights(&engine->weights, &engine->model);
    return state;
}

static nf_status prepare_engine(nf_context *context, struct general_engine *engine,
                                const nf_puzzle *puzzle) {
    TRY(nfi_model_build(context, &engine->model, puzzle));
    size_t words = (size_t)(puzzle->cell_count + 1) * node_words(&engine->model);
    if (words > engine->capacity) {
        free(engine->nodes);
        engine->nodes = malloc(words * sizeof *engine->nodes);
        engine->capacity = engine->nodes ? words : 0;
    }
    return engine->nodes ? NF_OK : nfi_out_of_memory(context);
}

nf_status nfi_general_search_with(nf_context *context, const nf_puzzle *puzzle, struct query *query,
                                  struct search_settings settings) {
    struct general_engine *engine = nfi_workspace(context, &ENGINE);
    if (!engine)
        return nfi_out_of_memory(context);
    TRY(prepare_engine(context, engine, puzzle));
    struct general_search search = {context, engine, query, settings, .status = NF_OK};
    enum node_state state = start(&search, puzzle);
    while (state == OPEN || (state == DEAD && search.depth > 0))
        state = state == OPEN ? advance(&search) : take_back_guess(&search);
    if (HAS_SAT)
        nfi_sat_free(search.sat);
    return search.status;
}

nf_status nfi_general_search(nf_context *context, const nf_puzzle *puzzle, struct query *query) {
    return nfi_general_search_with(context, puzzle, query, (struct search_settings){0});
}
