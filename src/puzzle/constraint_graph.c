#include "puzzle/constraint_graph.h"

#include <string.h>

#include "base/bits.h"
#include "puzzle/rules/rule.h"

struct house *nfi_add_house(struct constraint_graph *graph, nf_house_kind kind,
                            const uint16_t *cells, int count) {
    int number = graph->house_count++;
    uint16_t *members = &graph->members[graph->member_count];
    graph->member_count += count;
    for (int i = 0; i < count; i++) {
        int cell = cells[i], place = i;
        for (; place > 0 && members[place - 1] > cell; place--)
            members[place] = members[place - 1];
        members[place] = (uint16_t)cell;
        graph->cell_houses[cell][graph->cell_house_count[cell]++] = (uint16_t)number;
    }
    struct house *house = &graph->houses[number];
    int index = number > 0 && house[-1].kind == kind ? house[-1].index + 1 : 0;
    *house = (struct house){.kind = kind, .index = index, .count = count, .cells = members};
    if (kind < NF_HOUSE_CAGE && graph->full_house_count == number)
        graph->full_house_count = graph->house_count;
    return house;
}

void nfi_add_block(struct constraint_graph *graph, nf_house_kind kind, int top, int left,
                   int columns) {
    uint16_t cells[NF_MAX_SIZE];
    for (int i = 0; i < graph->size; i++)
        cells[i] = (uint16_t)((top + i / columns) * graph->size + left + i % columns);
    nfi_add_house(graph, kind, cells, graph->size);
}

void nfi_add_pairs(struct constraint_graph *graph, nf_house_kind kind, int down, int across) {
    int size = graph->size, jump = down * size + across;
    for (int cell = 0; cell + down * size < graph->cell_count; cell++) {
        int column = cell % size + across;
        if (column >= 0 && column < size)
            nfi_add_house(graph, kind, (uint16_t[]){(uint16_t)cell, (uint16_t)(cell + jump)}, 2);
    }
}

void nfi_add_constraint(struct constraint_graph *graph, struct constraint constraint) {
    if (graph->constraint_count == MAX_CONSTRAINTS)
        return;
    constraint.cells = memcpy(&graph->members[graph->member_count], constraint.cells,
                              (size_t)constraint.count * sizeof *constraint.cells);
    graph->member_count += constraint.count;
    graph->constraints[graph->constraint_count++] = constraint;
}

static void add_classic_houses(struct constraint_graph *graph) {
    int size = graph->size, rows = graph->shape.box_rows, columns = graph->shape.box_columns;
    for (int row = 0; row < size; row++)
        nfi_add_block(graph, NF_HOUSE_ROW, row, 0, size);
    for (int column = 0; column < size; column++)
        nfi_add_block(graph, NF_HOUSE_COLUMN, 0, column, 1);
    if (graph->shape.rules & NF_RULE_JIGSAW)
        return;
    for (int box = 0; box < size; box++)
        nfi_add_block(graph, NF_HOUSE_BOX, box / rows * rows, box % rows * columns, columns);
}

static void find_peers(struct constraint_graph *graph, int cell) {
    uint64_t *bits = graph->peer_bits[cell];
    memset(bits, 0, sizeof graph->peer_bits[cell]);
    for (int i = 0; i < graph->cell_house_count[cell]; i++) {
        const struct house *house = &graph->houses[graph->cell_houses[cell][i]];
        for (int j = 0; j < house->count; j++)
            bits[house->cells[j] / 64] |= (uint64_t)(house->cells[j] != cell)
                                          << (house->cells[j] % 64);
    }
    uint8_t count = 0;
    for (int word = 0; word < CELL_WORDS; word++)
        for (uint64_t rest = bits[word]; rest; rest &= rest - 1)
            graph->peers[cell][count++] = (uint16_t)(word * 64 + lowest_bit(rest));
    graph->peer_count[cell] = count;
}

bool nfi_graph_is_of(const struct constraint_graph *graph, const nf_puzzle *puzzle) {
    const nf_puzzle *shape = &graph->shape;
    if (!puzzle)
        return is_classic(shape);
    if (shape->size != puzzle->size || shape->box_rows != puzzle->box_rows ||
        shape->rules != puzzle->rules || shape->cage_count != puzzle->cage_count)
        return false;
    if (shape->rules & NF_RULE_JIGSAW &&
        memcmp(shape->regions, puzzle->regions, (size_t)shape->cell_count) != 0)
        return false;
    return memcmp(shape->cages, puzzle->cages, (size_t)shape->cage_count * sizeof(struct cage)) ==
               0 &&
           memcmp(shape->cage_cells, puzzle->cage_cells,
                  caged_cell_count(shape) * sizeof(uint16_t)) == 0;
}

void nfi_free_graph(struct constraint_graph *graph) {
    graph->shape.size = 0;
}

nf_status nfi_build_graph(nf_context *context, struct constraint_graph *graph,
                          const nf_puzzle *puzzle) {
    (void)context;
    if (nfi_graph_is_of(graph, puzzle))
        return NF_OK;
    nfi_puzzle_from_shape(&graph->shape, puzzle);
    graph->size = graph->shape.size;
    graph->cell_count = graph->shape.cell_count;
    graph->cage_count = graph->shape.cage_count;
    graph->full_house_count = graph->house_count = 0;
    graph->constraint_count = graph->member_count = 0;
    memset(graph->cell_house_count, 0, sizeof graph->cell_house_count);

    add_classic_houses(graph);
    for (const struct rule *const *rule = nfi_rules; *rule; rule++)
        if (graph->shape.rules & (*rule)->id)
            (*rule)->add_to_graph(graph);
    for (int cell = 0; cell < graph->cell_count; cell++)
        find_peers(graph, cell);
    return NF_OK;
}

void nfi_add_implications(struct constraint_graph *graph) {
    for (const struct rule *const *rule = nfi_rules; *rule; rule++) {
        int known = graph->house_count;
        if (graph->shape.rules & (*rule)->id && (*rule)->imply)
            (*rule)->imply(graph);
        for (int cell = 0; graph->house_count > known && cell < graph->cell_count; cell++)
            find_peers(graph, cell);
    }
}
