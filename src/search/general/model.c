#include "search/general/model.h"

#include <string.h>

#include "puzzle/rules/rule.h"

static void add_cell_sets(struct model *model) {
    for (int value = 0; value < model->size; value++)
        model->members[MAX_SET_HOUSES][value] = (uint16_t)value;
    for (int cell = 0; cell < model->cell_count; cell++) {
        model->origins[cell] = (struct set_origin){MAX_SET_HOUSES, (uint16_t)candidate_at(cell, 0)};
        model->seat_count[cell] = 0;
    }
    model->set_count = model->cell_count;
}

static void find_allies(const struct model *model, const struct house *house, uint32_t *allies) {
    uint64_t inside[CELL_WORDS] = {0};
    for (int i = 0; i < house->count; i++)
        inside[house->cells[i] / 64] |= UINT64_C(1) << house->cells[i] % 64;
    for (int i = 0; i < house->count; i++) {
        allies[i] = 0;
        const uint64_t *peers = model->graph.peer_bits[house->cells[i]];
        for (int j = i; j < house->count; j++) {
            uint64_t common = 0;
            for (int word = 0; word < model->cell_words; word++)
                common |=
                    peers[word] & model->graph.peer_bits[house->cells[j]][word] & ~inside[word];
            allies[i] |= (uint32_t)(common != 0) << j;
        }
    }
}

static void add_house_sets(struct model *model, const struct house *house) {
    uint16_t number = (uint16_t)model->house_count++, first_set = (uint16_t)model->set_count;
    for (int i = 0; i < model->size; i++) {
        int cell = house->cells[i];
        model->members[number][i] = (uint16_t)candidate_at(cell, 0);
        model->seats[cell][model->seat_count[cell]++] = (struct seat){first_set, UINT32_C(1) << i};
        model->origins[model->set_count++] = (struct set_origin){number, (uint16_t)i};
    }
    find_allies(model, house, model->allies[number]);
}

static int rank(const struct constraint *constraint) {
    return constraint->count + (constraint->kind->prepare ? 0 : NF_MAX_SIZE);
}

static void add_constraints(struct model *model) {
    struct constraint *constraints = model->graph.constraints;
    /* Alike constraints run faster side by side, since their loops become predictable. */
    for (int i = 0; i < model->graph.constraint_count; i++) {
        struct constraint moved = constraints[i];
        int place = i;
        for (; place > 0 && rank(&constraints[place - 1]) > rank(&moved); place--)
            constraints[place] = constraints[place - 1];
        constraints[place] = moved;
    }
    for (int i = 0; i < model->graph.constraint_count; i++) {
        struct constraint *constraint = &constraints[i];
        if (i % 64 == 0)
            memset(model->constraints_on[i / 64], 0, sizeof *model->constraints_on);
        for (int j = 0; j < constraint->count; j++)
            model->constraints_on[i / 64][constraint->cells[j]] |= UINT64_C(1) << i % 64;
        if (constraint->kind->prepare)
            constraint->kind->prepare(constraint, model->size);
    }
}

void nfi_model_build(struct model *model, const nf_puzzle *puzzle) {
    struct constraint_graph *graph = &model->graph;
    if (nfi_graph_is_of(graph, puzzle))
        return;
    nfi_build_graph(NULL, graph, puzzle);
    nfi_add_implications(graph);
    model->size = graph->size;
    model->cell_count = graph->cell_count;
    model->cell_words = (graph->cell_count + 63) / 64;
    model->house_count = 0;
    add_cell_sets(model);
    for (int i = 0; i < graph->house_count; i++)
        if (graph->houses[i].count == graph->size)
            add_house_sets(model, &graph->houses[i]);

    model->set_words = (model->set_count + 63) / 64;

    add_constraints(model);
}
