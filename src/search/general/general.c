/* Depth-first search, in runs that grow longer. Each run starts over, wiser for the blame that the
 * last one laid; and once a solution is long in coming, CaDiCaL takes turns between the runs. */
#include "search/general/general.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/context.h"
#include "search/general/choose.h"
#include "search/general/oracle.h"
#include "search/general/pigeonholes.h"
#include "search/general/relabel.h"

/* Both in conflicts. */
enum { FIRST_RUN = 1000, PATIENCE_A_CELL = 50 };

enum { SHORTEST_TURN = 100000 }; /* of CaDiCaL's, in units of work */

struct engine {
    struct model model;
    struct propagator propagator;
    struct blame blame;
    uint64_t *nodes; /* one for each depth */
    size_t capacity; /* of `nodes`, in words */
    uint16_t guesses[NF_MAX_CELLS];
    uint8_t guide[NF_MAX_CELLS]; /* the value to try first in each cell, or 0 */
    uint8_t first_solution[NF_MAX_CELLS];
};

static void release(void *workspace) {
    struct engine *engine = workspace;
    nfi_model_free(&engine->model);
    free(engine->nodes);
}

static const struct workspace_kind ENGINE = {.size = sizeof(struct engine), .release = release};

struct search {
    nf_context *context;
    struct engine *engine;
    struct query *query;
    struct steering steering;
    nf_status status;
    int depth;
    int fresh_depth;    /* the node here holds no solution that was counted, bar the first */
    uint32_t alike;     /* the values that were pinned */
    uint64_t solutions; /* not counting relabellings */

    uint64_t conflicts;
    uint64_t run_length;
    uint64_t run_end;

    struct oracle *oracle;
    bool first_excluded; /* whether it knows of the first solution */
    uint64_t patience;   /* the conflicts to bear before its next turn */
    uint64_t next_turn;
    uint64_t work; /* ours, since the last solution */
};

/* What became of a node. */
enum fate { OPEN, DEAD, STOPPED };

static struct node node_of(const struct engine *engine, int depth) {
    return node_at(&engine->model, engine->nodes + (size_t)depth * node_words(&engine->model));
}

static void go_to(struct search *search, int depth) {
    search->depth = depth;
    search->engine->propagator.node = node_of(search->engine, depth);
}

static enum fate give_up(struct search *search) {
    search->query->gave_up = true;
    return STOPPED;
}

static enum fate settle(struct search *search) {
    struct engine *engine = search->engine;
    engine->propagator.effort = 0;
    bool open = nfi_node_settle(&engine->propagator);
    uint64_t work = (uint64_t)engine->model.cell_words + engine->propagator.effort / 4;
    search->work += work;
    if (!nfi_spend(search->context, work))
        return give_up(search);
    if (open)
        return OPEN;
    if (search->depth == 0)
        return DEAD;
    nfi_blame_conflict(&engine->blame, &engine->propagator,
                       node_of(engine, search->depth - 1).sets);
    return ++search->conflicts == search->steering.most_conflicts ? give_up(search) : DEAD;
}

static void start_afresh(struct search *search) {
    uint64_t patience = search->steering.patience;
    search->patience =
        patience ? patience : (uint64_t)search->engine->model.cell_count * PATIENCE_A_CELL;
    search->run_length = search->patience < FIRST_RUN ? search->patience : FIRST_RUN;
    search->run_end = search->conflicts + search->run_length;
    search->next_turn = search->conflicts + search->patience;
    search->work = 0;
}

/* ---- Guessing ------------------------------------------------------------------------------- */

static int choose_candidate(struct search *search, int set) {
    const struct engine *engine = search->engine;
    uint32_t left = engine->propagator.node.sets[set];
    for (uint32_t rest = left; rest; rest &= rest - 1) {
        int candidate = member_of(&engine->model, set, lowest_bit(rest));
        if (engine->guide[cell_of(candidate)] == value_of(candidate) + 1)
            return candidate;
    }
    if (search->steering.random)
        for (uint32_t skip = random_below(search->steering.random, (uint32_t)count_bits(left));
             skip; skip--)
            left &= left - 1;
    return member_of(&engine->model, set, lowest_bit(left));
}

static enum fate guess(struct search *search, int set) {
    struct engine *engine = search->engine;
    int candidate = choose_candidate(search, set);
    const uint64_t *parent = engine->propagator.node.boards;
    engine->guesses[search->depth] = (uint16_t)candidate;
    go_to(search, search->depth + 1);
    memcpy(engine->propagator.node.boards, parent, node_words(&engine->model) * sizeof *parent);
    nfi_node_place(&engine->propagator, candidate);
    return settle(search);
}

static enum fate take_back_guess(struct search *search) {
    go_to(search, search->depth - 1);
    if (search->fresh_depth > search->depth)
        search->fresh_depth = search->depth;
    nfi_node_remove(&search->engine->propagator, search->engine->guesses[search->depth]);
    return settle(search);
}

/* Proving the first solution unique gains much from starting over at the root, so a later run may
 * meet that one again. After the second, runs keep to where nothing was counted. */
static enum fate accept_solution(struct search *search) {
    struct engine *engine = search->engine;
    int cell_count = engine->model.cell_count;
    uint8_t cells[NF_MAX_CELLS];
    for (int cell = 0; cell < cell_count; cell++)
        cells[cell] = (uint8_t)(lowest_bit(engine->propagator.node.sets[cell]) + 1);
    if (search->solutions == 0)
        memcpy(engine->first_solution, cells, (size_t)cell_count);
    else if (memcmp(engine->first_solution, cells, (size_t)cell_count) == 0)
        return DEAD;
    if (++search->solutions > 1)
        search->fresh_depth = search->depth;
    start_afresh(search);
    return nfi_accept_relabelled(search->context, search->query, cells, cell_count, search->alike)
               ? DEAD
               : STOPPED;
}

/* ---- Getting unstuck ------------------------------------------------------------------------ */

static enum fate run_out_of_memory(struct search *search) {
    search->status = nfi_out_of_memory(search->context);
    return STOPPED;
}

static inline enum fate ask_oracle(struct search *search) {
    struct engine *engine = search->engine;
    if (!search->oracle)
        search->oracle = nfi_oracle_new(search->context, &engine->model, node_of(engine, 0).sets);
    if (!search->oracle)
        return run_out_of_memory(search);
    if (search->solutions > 0 && !search->first_excluded) {
        nfi_oracle_exclude(search->oracle, engine->first_solution);
        search->first_excluded = true;
    }
    /* It has as long as we have had. A solution that it finds becomes the guide to walk there. */
    enum answer answer = nfi_oracle_ask(search->oracle, engine->propagator.node.sets,
                                        search->work + SHORTEST_TURN, engine->guide);
    if (answer == ANSWER_NO_MEMORY)
        return run_out_of_memory(search);
    if (answer == ANSWER_UNSOLVABLE)
        return DEAD;
    search->patience *= 2;
    search->next_turn = search->conflicts + search->patience;
    return OPEN;
}

/* What a run got right is seldom why it failed, so the next one tries the same values first. */
static void remember_values(struct search *search) {
    struct engine *engine = search->engine;
    const uint32_t *sets = engine->propagator.node.sets;
    for (int cell = 0; cell < engine->model.cell_count; cell++)
        if (sets[cell] & CLOSED)
            engine->guide[cell] = (uint8_t)(lowest_bit(sets[cell]) + 1);
}

static enum fate count_pigeonholes(struct search *search) {
    struct propagator *propagator = &search->engine->propagator;
    for (enum fate fate = OPEN;;) {
        if (!nfi_spend(search->context, (uint64_t)propagator->model->cell_count))
            return give_up(search);
        if (!nfi_count_pigeonholes(propagator))
            return DEAD;
        if (!propagator->thinned_count || (fate = settle(search)) != OPEN)
            return fate;
    }
}

static enum fate end_run(struct search *search) {
    if (!search->steering.random)
        remember_values(search);
    go_to(search, search->fresh_depth);
    enum fate fate = count_pigeonholes(search);
    if (HAS_ORACLE && fate == OPEN && !search->steering.most_conflicts &&
        search->conflicts >= search->next_turn)
        fate = ask_oracle(search);
    if (fate != OPEN)
        return fate; /* the run stays ended, so the node above is examined next */
    search->run_length += search->run_length / 4 + 1;
    search->run_end = search->conflicts + search->run_length;
    return OPEN;
}

/* ---- The search ----------------------------------------------------------------------------- */

static enum fate advance(struct search *search) {
    const struct engine *engine = search->engine;
    if (search->conflicts >= search->run_end)
        return end_run(search);
    int set = nfi_choose_set(&engine->model, engine->propagator.node, engine->blame.weights);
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

static enum fate start(struct search *search, const nf_puzzle *puzzle) {
    struct engine *engine = search->engine;
    uint32_t masks[NF_MAX_CELLS];
    find_masks(&engine->model.graph, puzzle, masks);
    if (search->steering.guide)
        memcpy(engine->guide, search->steering.guide, (size_t)puzzle->cell_count);
    else
        memset(engine->guide, 0, (size_t)puzzle->cell_count);
    engine->propagator.model = &engine->model;
    start_afresh(search);
    go_to(search, 0);
    nfi_node_load(&engine->propagator, masks);
    enum fate fate = settle(search);
    if (fate == OPEN && (search->alike = nfi_pin_alike_values(&engine->propagator)))
        fate = settle(search);
    nfi_blame_reset(&engine->blame, &engine->model);
    return fate;
}

static nf_status prepare_engine(nf_context *context, struct engine *engine,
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

nf_status nfi_steered_search(nf_context *context, const nf_puzzle *puzzle, struct query *query,
                             struct steering steering) {
    struct engine *engine = nfi_workspace(context, &ENGINE);
    if (!engine)
        return nfi_out_of_memory(context);
    TRY(prepare_engine(context, engine, puzzle));
    struct search search = {context, engine, query, steering, .status = NF_OK};
    enum fate fate = start(&search, puzzle);
    while (fate == OPEN || (fate == DEAD && search.depth > 0))
        fate = fate == OPEN ? advance(&search) : take_back_guess(&search);
    if (HAS_ORACLE)
        nfi_oracle_free(search.oracle);
    return search.status;
}

nf_status nfi_general_search(nf_context *context, const nf_puzzle *puzzle, struct query *query) {
    return nfi_steered_search(context, puzzle, query, (struct steering){0});
}
