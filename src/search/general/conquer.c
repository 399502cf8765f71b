#include "search/general/conquer.h"

#include <stdlib.h>

#include "search/general/backtracking.h"
#include "search/general/learning.h"

/* The units of work in a first turn. Each is a quarter longer than the last. */
enum { FIRST_TURN = 50000 };

/* Houses alone suit clause learning, and it then gets this many times the work. A sum or the like
 * takes many clauses, which see less than its own narrowing does, so then the shares are even. */
enum { LEARNING_SHARE = 32 };

/* It lasts for as long as the search is stuck at one node, so finding a solution there loses
 * nothing that was refuted on the way. */
struct conquest {
    uint64_t node; /* see tree_search.restart_node */
    struct formula *formula;
    bool has_excluded; /* whether the formula forbids the solution that was counted */
    struct cube_queue learning, backtracking;
    uint64_t turn;
};

static void end_conquest(struct conquest *conquest) {
    if (!conquest)
        return;
    nfi_free_cubes(&conquest->learning);
    nfi_free_cubes(&conquest->backtracking);
    nfi_formula_free(conquest->formula);
    free(conquest);
}

static struct conquest *start_conquest(const struct tree_search *search) {
    struct conquest *conquest = calloc(1, sizeof *conquest);
    if (!conquest)
        return NULL;
    conquest->node = search->restart_node;
    conquest->turn = search->settings.patience ? search->settings.patience : FIRST_TURN;
    conquest->formula =
        nfi_formula_new(search->context, search->model, search->tree->propagator.node.sets);
    if (conquest->formula && nfi_start_learning(&conquest->learning, conquest->formula) &&
        nfi_start_backtracking(&conquest->backtracking, search))
        return conquest;
    end_conquest(conquest);
    return NULL;
}

static nf_status take_turns(struct conquest *conquest, struct tree_search *search,
                            enum answer *answer) {
    nf_context *context = search->context;
    uint8_t *solution = search->tree->preferred;
    uint64_t share = search->model->graph.constraint_count ? 1 : LEARNING_SHARE;
    for (; nfi_spend(context, 0); conquest->turn += conquest->turn / 4 + 1) {
        TRY(nfi_search_cubes(context, &conquest->learning, share * conquest->turn, answer,
                             solution));
        if (*answer == ANSWER_UNKNOWN)
            TRY(nfi_search_cubes(context, &conquest->backtracking, conquest->turn, answer,
                                 solution));
        if (*answer != ANSWER_UNKNOWN)
            break;
    }
    return NF_OK;
}

static nf_status decide_node(struct conquest *conquest, struct tree_search *search) {
    if (search->counted && !conquest->has_excluded) {
        if (!nfi_formula_exclude(conquest->formula, search->counted))
            return nfi_out_of_memory(search->context);
        conquest->has_excluded = true;
    }
    enum answer answer = ANSWER_UNKNOWN;
    TRY(take_turns(conquest, search, &answer));
    search->query->gave_up = answer == ANSWER_UNKNOWN;
    search->state = answer == ANSWER_UNKNOWN ? STOPPED : answer == ANSWER_SOLVABLE ? OPEN : DEAD;
    if (search->state == DEAD)
        search->run_end = search->conflicts; /* Its parent is unlikely to be any easier. */
    return NF_OK;
}

nf_status nfi_conquer(struct tree_search *search) {
    struct conquest *conquest = NULL;
    nf_status status = NF_OK;
    for (nfi_tree_search(search); search->state == STUCK; nfi_tree_search(search)) {
        if (!conquest || conquest->node != search->restart_node) {
            end_conquest(conquest);
            conquest = start_conquest(search);
        }
        status = conquest ? decide_node(conquest, search) : nfi_out_of_memory(search->context);
        if (status != NF_OK)
            break;
    }
    end_conquest(conquest);
    return status;
}
