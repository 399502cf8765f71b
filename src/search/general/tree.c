#include "search/general/tree.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "search/general/choose.h"
#include "search/general/pigeonholes.h"
#include "search/general/relabel.h"

/* The first run ends after FIRST_RUN conflicts. The search is stuck at the first restart after
 * PATIENCE conflicts with no solution. */
enum { FIRST_RUN = 1000, PATIENCE = 8000 };

/* Where probing suits, restarts throw away more than they gain, and clause learning helps little.
 * So runs double, and the search waits longer. */
enum { PATIENCE_WITH_PROBING = 32000 };

void nfi_release_tree(void *tree) {
    free(((struct tree *)tree)->nodes);
}

static struct search_node node_of(const struct tree_search *search, int depth) {
    return node_at(search->model, search->tree->nodes + (size_t)depth * node_words(search->model));
}

static void go_to(struct tree_search *search, int depth) {
    search->depth = depth;
    search->tree->propagator.node = node_of(search, depth);
}

static enum tree_state give_up(struct tree_search *search) {
    search->query->gave_up = true;
    return STOPPED;
}

static enum tree_state propagate(struct tree_search *search) {
    struct tree *tree = search->tree;
    tree->propagator.effort = 0;
    bool open = nfi_node_propagate(&tree->propagator);
    uint64_t work = (uint64_t)search->model->cell_words + tree->propagator.effort / 4;
    search->work += work;
    if (!nfi_spend(search->context, work))
        return give_up(search);
    if (open)
        return OPEN;
    if (search->depth == 0)
        return DEAD;

    nfi_weigh_conflict(&tree->weights, &tree->propagator, node_of(search, search->depth - 1).sets);
    return ++search->conflicts == search->settings.most_conflicts ? give_up(search) : DEAD;
}

static void reset_restart_schedule(struct tree_search *search) {
    uint64_t patience = search->model->suits_probing ? PATIENCE_WITH_PROBING : PATIENCE;
    patience = search->settings.patience ? search->settings.patience : patience;
    search->run_length = patience < FIRST_RUN ? patience : FIRST_RUN;
    search->run_end = search->conflicts + search->run_length;
    search->stuck_at = search->settings.most_conflicts ? UINT64_MAX : search->conflicts + patience;
}

static void move_restart_node(struct tree_search *search) {
    search->restart_depth = search->depth;
    search->restart_node++;
}

/* ---- Guessing ------------------------------------------------------------------------------- */

int nfi_tree_choose(struct tree_search *search) {
    const struct tree *tree = search->tree;
    int set = nfi_choose_set(search->model, tree->propagator.node, tree->weights.of_set);
    if (set < 0)
        return -1;
    uint32_t left = tree->propagator.node.sets[set];
    for (uint32_t rest = left; rest; rest &= rest - 1) {
        int candidate = member_of(search->model, set, lowest_bit(rest));
        if (tree->preferred[cell_of(candidate)] == value_of(candidate) + 1)
            return candidate;
    }
    if (search->settings.random)
        for (uint32_t skip = random_below(search->settings.random, (uint32_t)count_bits(left));
             skip; skip--)
            left &= left - 1;
    return member_of(search->model, set, lowest_bit(left));
}

static enum tree_state guess(struct tree_search *search, int candidate) {
    struct tree *tree = search->tree;
    const uint64_t *parent = tree->propagator.node.cells_with;
    tree->guesses[search->depth] = (uint16_t)candidate;
    go_to(search, search->depth + 1);
    memcpy(tree->propagator.node.cells_with, parent, node_words(search->model) * sizeof *parent);
    nfi_node_place(&tree->propagator, candidate);
    return propagate(search);
}

static enum tree_state take_back_guess(struct tree_search *search) {
    go_to(search, search->depth - 1);
    if (search->restart_depth > search->depth)
        move_restart_node(search);
    int guessed = search->tree->guesses[search->depth];
    if (search->model->suits_probing)
        weigh_failed_guess(&search->tree->weights, cell_of(guessed));
    nfi_node_remove(&search->tree->propagator, guessed);
    return propagate(search);
}

/* To prove the first solution unique, it pays to restart from the root. So a later run may find
 * that solution again, and must skip it. After a second solution, restarts go back only as far as
 * the part of the tree in which nothing has been counted. */
static enum tree_state accept_solution(struct tree_search *search) {
    struct tree *tree = search->tree;
    int cell_count = search->model->cell_count;
    uint8_t cells[NF_MAX_CELLS];
    for (int cell = 0; cell < cell_count; cell++)
        cells[cell] = (uint8_t)(lowest_bit(tree->propagator.node.sets[cell]) + 1);
    if (!search->counted)
        search->counted = memcpy(tree->first_solution, cells, (size_t)cell_count);
    else if (memcmp(search->counted, cells, (size_t)cell_count) == 0)
        return DEAD;
    else
        move_restart_node(search);
    reset_restart_schedule(search);
    return nfi_accept_relabelled(search->context, search->query, cells, cell_count, search->alike)
               ? DEAD
               : STOPPED;
}

/* ---- Restarting ----------------------------------------------------------------------------- */

/* Phase saving: most of a run's values are not why it failed, so the next run tries them first. */
static void save_phases(struct tree_search *search) {
    struct tree *tree = search->tree;
    const uint32_t *sets = tree->propagator.node.sets;
    for (int cell = 0; cell < search->model->cell_count; cell++)
        if (sets[cell] & CLOSED)
            tree->preferred[cell] = (uint8_t)(lowest_bit(sets[cell]) + 1);
}

static enum tree_state count_pigeonholes(struct tree_search *search) {
    struct propagator *propagator = &search->tree->propagator;
    for (enum tree_state state = OPEN;;) {
        if (!nfi_spend(search->context, (uint64_t)propagator->model->cell_count))
            return give_up(search);
        if (!nfi_count_pigeonholes(propagator))
            return DEAD;
        if (!propagator->shrunk_count || (state = propagate(search)) != OPEN)
            return state;
    }
}

/* It happens once, at the root. */
static enum tree_state probe(struct tree_search *search) {
    struct tree *tree = search->tree;
    if (!search->model->suits_probing || search->depth > 0 || tree->propagator.rivals)
        return OPEN;
    if (!nfi_probe(search->context, &tree->propagator, node_of(search, 1), &tree->rivals))
        return DEAD;
    return tree->propagator.rivals ? OPEN : give_up(search);
}

static enum tree_state restart(struct tree_search *search) {
    if (!search->settings.random)
        save_phases(search);
    go_to(search, search->restart_depth);
    enum tree_state state = count_pigeonholes(search);
    if (state != OPEN || (state = probe(search)) != OPEN)
        return state; /* The run stays ended, so the parent node is examined in the same way. */
    search->run_length += search->run_length / (search->model->suits_probing ? 1 : 4) + 1;
    search->run_end = search->conflicts + search->run_length;
    return search->conflicts < search->stuck_at ? OPEN : STUCK;
}

/* ---- The search ----------------------------------------------------------------------------- */

static enum tree_state advance(struct tree_search *search) {
    if (search->restart_node && search->share_after && search->work >= search->share_after)
        return SHAREABLE;
    if (search->conflicts >= search->run_end)
        return restart(search);
    int candidate = nfi_tree_choose(search);
    return candidate < 0 ? accept_solution(search) : guess(search, candidate);
}

void nfi_tree_search(struct tree_search *search) {
    while (search->state == OPEN || (search->state == DEAD && search->depth > 0))
        search->state = search->state == OPEN ? advance(search) : take_back_guess(search);
}

nf_status nfi_tree_start(struct tree_search *search, const struct workspace_kind *kind,
                         const uint32_t *masks) {
    const struct search_model *model = search->model;
    struct tree *tree = search->tree = nfi_workspace(search->context, kind);
    size_t cells = (size_t)model->cell_count, words = (cells + 1) * node_words(model);
    if (tree && words > tree->capacity) {
        free(tree->nodes);
        tree->nodes = malloc(words * sizeof *tree->nodes);
        tree->capacity = tree->nodes ? words : 0;
    }
    if (!tree || !tree->nodes)
        return nfi_out_of_memory(search->context);
    if (search->settings.preferred)
        memcpy(tree->preferred, search->settings.preferred, cells);
    else
        memset(tree->preferred, 0, cells);
    tree->propagator.model = model;
    tree->propagator.rivals = NULL;
    nfi_reset_weights(&tree->weights, model);
    reset_restart_schedule(search);
    go_to(search, 0);
    nfi_node_load(&tree->propagator, masks);
    search->state = propagate(search);
    return NF_OK;
}

void nfi_tree_fix_alike_values(struct tree_search *search) {
    if (search->state == OPEN && (search->alike = nfi_fix_alike_values(&search->tree->propagator)))
        search->state = propagate(search);
}

void nfi_tree_read_branch(const struct tree_search *search, int depth, uint32_t *masks) {
    const uint32_t *sets = node_of(search, depth).sets;
    for (int cell = 0; cell < search->model->cell_count; cell++)
        masks[cell] = sets[cell] & ~CLOSED;
    if (depth < search->depth) {
        int guessed = search->tree->guesses[depth];
        masks[cell_of(guessed)] &= ~(UINT32_C(1) << value_of(guessed));
    }
}
