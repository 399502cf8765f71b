#include "search/general/general.h"

#include "base/bits.h"
#include "base/parallel.h"
#include "search/general/conquer.h"
#include "search/general/shared_count.h"

/* A count is shared among threads after so many units of work, which take a few milliseconds. */
enum { WORTH_THREADS = 10000 };

static void release_model(void *model) {
    nfi_model_free(model);
}

static const struct workspace_kind MODEL = {sizeof(struct search_model), release_model};
static const struct workspace_kind TREE = {sizeof(struct tree), nfi_release_tree};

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

nf_status nfi_general_search_with(nf_context *context, const nf_puzzle *puzzle, struct query *query,
                                  struct search_settings settings) {
    struct search_model *model = nfi_workspace(context, &MODEL);
    if (!model)
        return nfi_out_of_memory(context);
    TRY(nfi_model_build(context, model, puzzle));
    uint32_t masks[NF_MAX_CELLS];
    find_masks(&model->graph, puzzle, masks);
    struct tree_search search = {context, model, query, .settings = settings};
    /* A caller who wants each solution gets them in one order, and on its own thread. */
    if (nfi_threads_for_one_puzzle(context) > 1 && !query->found && !settings.most_conflicts)
        search.share_after = settings.patience ? settings.patience : WORTH_THREADS;
    TRY(nfi_tree_start(&search, &TREE, masks));
    nfi_tree_fix_alike_values(&search);
    TRY(nfi_conquer(&search));
    return search.state == SHAREABLE ? nfi_share_count(&search) : NF_OK;
}

nf_status nfi_general_search(nf_context *context, const nf_puzzle *puzzle, struct query *query) {
    return nfi_general_search_with(context, puzzle, query, (struct search_settings){0});
}
