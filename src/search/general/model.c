#include "search/general/model.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/context.h"
#include "puzzle/rules/rule.h"

static void add_cell_sets(struct search_model *model) {
    for (int value = 0; value < model->size; value++)
        model->members[MAX_SET_HOUSES][value] = (uint16_t)value;
    for (int cell = 0; cell < model->cell_count; cell++) {
        model->origins[cell] = (struct set_origin){MAX_SET_HOUSES, (uint16_t)candidate_at(cell, 0)};
        model->membership_count[cell] = 0;
    }
    model->set_count = model->cell_count;
}

static void find_lock_partners(const struct search_model *model, const struct house *house,
                               uint32_t *lock_partners) {
    uint64_t inside[CELL_WORDS] = {0};
    for (int i = 0; i < house->count; i++)
        inside[house->cells[i] / 64] |= UINT64_C(1) << house->cells[i] % 64;
    for (int i = 0; i < house->count; i++) {
        lock_partners[i] = 0;
        const uint64_t *peers = model->graph.peer_bits[house->cells[i]];
        for (int j = i; j < house->count; j++) {
            uint64_t common = 0;
            for (int word = 0; word < model->cell_words; word++)
                common |=
                    peers[word] & model->graph.peer_bits[house->cells[j]][word] & ~inside[word];
            lock_partners[i] |= (uint32_t)(common != 0) << j;
        }
    }
}

static void add_house_sets(struct search_model *model, const struct house *house) {
    uint16_t number = (uint16_t)model->house_count++, first_set = (uint16_t)model->set_count;
    for (int i = 0; i < model->size; i++) {
        int cell = house->cells[i];
        model->members[number][i] = (uint16_t)candidate_at(cell, 0);
        model->memberships[cell][model->membership_count[cell]++] =
            (struct membership){first_set, UINT32_C(1) << i};
        model->origins[model->set_count++] = (struct set_origin){number, (uint16_t)i};
    }
    find_lock_partners(model, house, model->lock_partners[number]);
}

enum { RANKS = 2 * NF_MAX_SIZE + 1 };

static int rank(const struct constraint *constraint) {
    return (constraint->count < NF_MAX_SIZE ? constraint->count : NF_MAX_SIZE) +
           (constraint->kind->prepare ? 0 : NF_MAX_SIZE);
}

/* Constraints of like kind and length are sorted together, which makes their loops predictable and
 * so faster. They are large, so each one's place is counted first, and then it moves once. */
static void sort_constraints(struct search_model *model) {
    struct constraint *constraints = model->graph.constraints;
    int count = model->graph.constraint_count, starts[RANKS + 1] = {0};
    uint16_t *places = model->sorted_places;
    for (int i = 0; i < count; i++)
        starts[rank(&constraints[i]) + 1]++;
    for (int i = 1; i < RANKS; i++)
        starts[i] += starts[i - 1];
    for (int i = 0; i < count; i++)
        places[i] = (uint16_t)starts[rank(&constraints[i])]++;
    for (int i = 0; i < count; i++) {
        for (int place = places[i]; place != i; place = places[i]) {
            struct constraint moved = constraints[place];
            constraints[place] = constraints[i];
            constraints[i] = moved;
            places[i] = places[place];
            places[place] = (uint16_t)place;
        }
    }
}

static void add_constraints(struct search_model *model) {
    struct constraint *constraints = model->graph.constraints;
    sort_constraints(model);
    for (int i = 0; i < model->graph.constraint_count; i++) {
        struct constraint *constraint = &constraints[i];
        assert(model->constraints_on && i / 64 < model->constraint_words);
        if (i % 64 == 0)
            memset(model->constraints_on[i / 64], 0, sizeof *model->constraints_on);
        for (int j = 0; j < constraint->count; j++)
            model->constraints_on[i / 64][constraint->cells[j]] |= UINT64_C(1) << i % 64;
        if (constraint->kind->prepare)
            constraint->kind->prepare(constraint);
    }
}

/* A house's sets only speed the search, since its cells are peers anyway. So one that would not fit
 * can safely go without. */
static bool has_room_for(const struct search_model *model, const struct house *house) {
    bool fits = model->house_count < MAX_SET_HOUSES;
    for (int i = 0; i < house->count; i++)
        fits &= model->membership_count[house->cells[i]] < MAX_MEMBERSHIPS;
    return fits;
}

static nf_status reserve_constraints(nf_context *context, struct search_model *model) {
    int count = model->graph.constraint_count, words = (count + 63) / 64;
    if (count > MAX_CONSTRAINTS)
        return nfi_fail(context, NF_ERROR_LIMIT,
                        "the rules make %d constraints, but the search takes at most %d", count,
                        MAX_CONSTRAINTS);
    if (words <= model->constraint_words)
        return NF_OK;
    free(model->constraints_on);
    model->constraints_on = malloc((size_t)words * sizeof *model->constraints_on);
    model->constraint_words = model->constraints_on ? words : 0;
    return model->constraints_on ? NF_OK : nfi_out_of_memory(context);
}

void nfi_model_free(struct search_model *model) {
    nfi_free_graph(&model->graph);
    free(model->constraints_on);
}

nf_status nfi_model_build(nf_context *context, struct search_model *model,
                          const nf_puzzle *puzzle) {
    struct constraint_graph *graph = &model->graph;
    if (model->is_built && nfi_graph_is_of(graph, puzzle))
        return NF_OK;
    model->is_built = false;
    TRY(nfi_build_graph(context, graph, puzzle));
    TRY(nfi_add_implications(context, graph));
    TRY(reserve_constraints(context, model));
    model->size = graph->size;
    model->cell_count = graph->cell_count;
    model->cell_words = (graph->cell_count + 63) / 64;
    model->house_count = 0;
    add_cell_sets(model);
    for (int i = 0; i < graph->house_count; i++)
        if (graph->houses[i].count == graph->size && has_room_for(model, &graph->houses[i]))
            add_house_sets(model, &graph->houses[i]);
    model->set_words = (model->set_count + 63) / 64;
    add_constraints(model);
    model->suits_probing = false;
    for (int i = 0; i < graph->constraint_count; i++)
        model->suits_probing |=
            graph->constraints[i].rule && model->cell_words == PROBED_CELL_WORDS;
    model->is_built = true;
    return NF_OK;
}
