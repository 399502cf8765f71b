#include "search/general/backtracking.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"

/* A conflict that teaches nothing is the cheaper, so a run has more of them. */
enum { LONGER_RUNS = 2 };

struct backtracking_cube {
    struct cube header;
    uint32_t masks[NF_MAX_CELLS];
    uint8_t preferred[NF_MAX_CELLS];
    uint32_t increment;
    uint32_t weights[]; /* of each set */
};

static const struct workspace_kind TREE = {sizeof(struct tree), nfi_release_tree};

static size_t weight_bytes(const struct search_model *model) {
    return (size_t)model->set_count * sizeof(uint32_t);
}

/* The cube of a search's node in hand. NULL if memory ran out. */
static struct backtracking_cube *new_cube(const struct tree_search *search, struct cube header) {
    header.bytes = sizeof(struct backtracking_cube) + weight_bytes(search->model);
    struct backtracking_cube *cube = malloc(header.bytes);
    if (!cube)
        return NULL;
    cube->header = header;
    nfi_tree_read_branch(search, search->depth, cube->masks);
    memcpy(cube->preferred, search->tree->preferred, sizeof cube->preferred);
    cube->increment = search->tree->weights.increment;
    memcpy(cube->weights, search->tree->weights.of_set, weight_bytes(search->model));
    return cube;
}

/* False if memory ran out. */
static bool hand_on_rest(struct tree_search *search, struct cube_run *run) {
    int candidate = run->may_split ? nfi_tree_choose(search) : -1;
    if (candidate < 0) {
        run->rest[0] = (struct cube *)new_cube(search, same_cube(run->cube));
        return run->rest[0];
    }
    int cell = cell_of(candidate);
    uint32_t bit = UINT32_C(1) << value_of(candidate);
    float chance = 1 / (float)count_bits(search->tree->propagator.node.sets[cell]);
    struct backtracking_cube *placed = new_cube(search, part_of_cube(run->cube, chance)),
                             *removed = new_cube(search, part_of_cube(run->cube, 1 - chance));
    run->rest[0] = (struct cube *)placed;
    run->rest[1] = (struct cube *)removed;
    if (!placed || !removed)
        return false;
    placed->masks[cell] = bit;
    removed->masks[cell] &= ~bit;
    return true;
}

static nf_status make_run(nf_context *context, const void *problem, struct cube_run *run) {
    const struct tree_search *whole = problem;
    const struct backtracking_cube *cube = (struct backtracking_cube *)run->cube;
    struct query query = {.limit = 1, .solution = run->solution};
    struct tree_search search = {
        context, whole->model, &query,
        .settings = {.patience = (uint64_t)run->length * LONGER_RUNS, .preferred = cube->preferred},
        .counted = whole->counted};
    TRY(nfi_tree_start(&search, &TREE, cube->masks));
    search.tree->propagator.rivals = whole->tree->propagator.rivals;
    search.run_end = search.stuck_at; /* The run is its one restart. */
    search.tree->weights.increment = cube->increment;
    memcpy(search.tree->weights.of_set, cube->weights, weight_bytes(search.model));
    nfi_tree_search(&search);
    if (search.state == STUCK)
        return hand_on_rest(&search, run) ? NF_OK : nfi_out_of_memory(context);
    if (!query.gave_up)
        run->answer = query.count ? ANSWER_SOLVABLE : ANSWER_UNSOLVABLE;
    return NF_OK;
}

bool nfi_start_backtracking(struct cube_queue *queue, const struct tree_search *search) {
    struct backtracking_cube *whole = new_cube(search, (struct cube){.promise = 1});
    *queue = (struct cube_queue){make_run, .problem = search};
    if (whole)
        nfi_add_cube(queue, &whole->header);
    return whole;
}
