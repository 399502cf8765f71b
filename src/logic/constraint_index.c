#include "logic/constraint_index.h"

#include <stdlib.h>
#include <string.h>

#include "puzzle/rules/rule.h"

static void release_index(void *workspace) {
    free(((struct constraint_index *)workspace)->uses);
}

static nf_status build_index(nf_context *context, struct constraint_index *index,
                             const struct constraint_graph *graph) {
    free(index->uses);
    index->uses = NULL;
    index->version++;
    nfi_puzzle_from_shape(&index->shape, &graph->shape);

    /* Each cell's entry first marks the end of its list, which is then filled backwards. */
    memset(index->first_use, 0, sizeof index->first_use);
    for (int i = 0; i < graph->constraint_count; i++) {
        const struct constraint *constraint = &graph->constraints[i];
        for (int j = 0; j < constraint->count; j++)
            index->first_use[constraint->cells[j]]++;
    }
    for (int cell = 0; cell < graph->cell_count; cell++)
        index->first_use[cell + 1] += index->first_use[cell];
    index->uses = calloc((size_t)index->first_use[graph->cell_count] + 1, sizeof *index->uses);
    if (!index->uses)
        return nfi_out_of_memory(context);
    for (int i = graph->constraint_count; i-- > 0;)
        for (int j = 0; j < graph->constraints[i].count; j++)
            index->uses[--index->first_use[graph->constraints[i].cells[j]]] = i;
    return NF_OK;
}

static void note_board(struct constraint_index *index, const struct board *board) {
    size_t count = (size_t)board->index->cell_count;
    index->version += memcmp(index->values, board->values, count) != 0 ||
                      memcmp(index->candidates, board->candidates, count * sizeof(uint32_t)) != 0;
    memcpy(index->values, board->values, count);
    memcpy(index->candidates, board->candidates, count * sizeof(uint32_t));
}

const struct constraint_index *nfi_index_constraints(struct finder *finder) {
    static const struct workspace_kind kind = {sizeof(struct constraint_index), release_index};
    struct constraint_index *index = finder_workspace(finder, &kind);
    const struct constraint_graph *graph = &finder->index->graph;
    if (index && (!index->uses || !nfi_graph_is_of(graph, &index->shape)))
        finder->status = build_index(finder->context, index, graph);
    if (!index || finder->status != NF_OK)
        return NULL;
    note_board(index, finder->board);
    return index;
}

bool nfi_narrow_masks(const struct constraint *constraint, uint32_t *masks, uint32_t *needed) {
    *needed = 0;
    if (!constraint->kind->narrow(constraint, masks, needed))
        return false;
    for (int i = 0; i < constraint->count; i++)
        if (!masks[i])
            return false;
    return true;
}

nf_technique nfi_constraint_technique(const struct constraint *constraint) {
    return constraint->rule == &nfi_killer ? NF_TECHNIQUE_CAGE_COMBINATION
                                           : NF_TECHNIQUE_CLUE_ELIMINATION;
}
