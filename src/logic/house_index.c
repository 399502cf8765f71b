#include "logic/house_index.h"

#include <assert.h>
#include <string.h>

#include "base/context.h"
#include "puzzle/rules/rule.h"

/* The graph has rows first and boxes third. Sudoku Explainer scans boxes first, so they are
 * swapped. */
static void list_houses(struct house_index *index) {
    int size = index->size;
    memset(index->position_count, 0, sizeof index->position_count);
    for (int house = 0; house < index->house_count; house++) {
        const struct house *from = &index->graph.houses[house_by_rows(index, house)];
        index->names[house] = (nf_house){from->kind, from->index};
        index->house_cells[house] = (struct grid_set){{0}};
        for (int position = 0; position < size; position++) {
            uint16_t cell = index->cells[house][position] = from->cells[position];
            set_add(&index->house_cells[house], cell);
            assert(index->position_count[cell] < MAX_CELL_POSITIONS);
            index->positions[cell][index->position_count[cell]++] =
                (struct house_position){(uint8_t)house, (uint8_t)position};
        }
    }
}

/* Adds the intersections of `base` with houses [first, end). */
static void add_intersections(struct house_index *index, int base, int first, int end) {
    uint32_t shared[MAX_FULL_HOUSES] = {0}, in_cover[MAX_FULL_HOUSES] = {0};
    for (int position = 0; position < index->size; position++) {
        int cell = index->cells[base][position];
        for (int i = 0; i < index->position_count[cell]; i++) {
            struct house_position at = index->positions[cell][i];
            shared[at.house] |= bit_at(position);
            in_cover[at.house] |= bit_at(at.position);
        }
    }
    for (int cover = first; cover < end; cover++)
        if (cover != base && several_bits(shared[cover]))
            index->intersections[index->intersection_count++] =
                (struct intersection){.base = (uint8_t)base,
                                      .cover = (uint8_t)cover,
                                      .in_base = shared[cover],
                                      .in_cover = in_cover[cover]};
}

static void link_parallel(struct house_index *index) {
    int16_t first[MAX_FULL_HOUSES][NF_HOUSE_EXTRA_REGION + 1];
    memset(first, NO_INTERSECTION, sizeof first);
    for (int i = index->intersection_count - 1; i >= 0; i--) {
        struct intersection *intersection = &index->intersections[i];
        int16_t *head = &first[intersection->cover][index->names[intersection->base].kind];
        intersection->next_parallel = *head;
        if (index->names[intersection->base].kind != NF_HOUSE_DIAGONAL) /* Diagonals may cross. */
            *head = (int16_t)i;
    }
    for (int i = 0; i < index->intersection_count; i++) {
        struct intersection *intersection = &index->intersections[i];
        intersection->first_parallel =
            first[intersection->cover][index->names[intersection->base].kind];
    }
}

static void list_intersections(struct house_index *index) {
    int size = index->size;
    index->intersection_count = 0;
    for (int group = COLUMNS; group <= OTHER_HOUSES; group++) {
        int end = group == OTHER_HOUSES ? index->house_count : (group + 1) * size;
        for (int box = 0; box < size; box++)
            add_intersections(index, box, group * size, end);
    }
    index->box_intersection_count = index->intersection_count;
    for (int base = size; base < index->house_count; base++)
        add_intersections(index, base, 0, index->house_count);
}

static void prepare_constraints(struct constraint_graph *graph) {
    for (int i = 0; i < graph->constraint_count; i++)
        if (graph->constraints[i].kind->prepare)
            graph->constraints[i].kind->prepare(&graph->constraints[i]);
}

static void list_cell_sets(struct house_index *index) {
    memset(index->house_sets, 0, sizeof index->house_sets);
    for (int cell = 0; cell < CLASSIC_CELLS; cell++) {
        const uint64_t *peers = index->graph.peer_bits[cell];
        index->peer_sets[cell] = (struct cell_set){peers[0], peers[1]};
        index->houses_of[cell] = 0;
        for (int group = BOXES; group <= ROWS; group++) {
            index->houses_of[cell] |= bit_at(index->positions[cell][group].house);
            struct cell_set *house = &index->house_sets[index->positions[cell][group].house];
            *house = cells_in_either(*house, only_cell(cell));
        }
    }
}

nf_status nfi_index_houses(nf_context *context, struct house_index *index, const nf_puzzle *shape) {
    const struct constraint_graph *graph = &index->graph;
    if ((index->classic && is_classic(shape)) || nfi_graph_is_of(graph, shape))
        return NF_OK;
    index->classic = false; /* If the graph cannot be built, it is no longer the classic one. */
    TRY(nfi_build_graph(context, &index->graph, shape));
    index->size = graph->size;
    index->cell_count = graph->cell_count;
    index->word_count = (graph->cell_count + 63) / 64;
    index->classic = is_classic(shape);
    index->has_other_peers = graph->house_count > graph->full_house_count;
    index->house_count = graph->full_house_count;
    assert(index->house_count >= 3 * index->size && index->house_count <= MAX_FULL_HOUSES);
    list_houses(index);
    list_intersections(index);
    link_parallel(index);
    prepare_constraints(&index->graph);
    if (index->classic)
        list_cell_sets(index);
    return NF_OK;
}

const struct house *nfi_shared_house(const struct house_index *index, int cell, int peer) {
    const struct constraint_graph *graph = &index->graph;
    for (int i = 0; i < graph->cell_house_count[cell]; i++)
        for (int j = 0; j < graph->cell_house_count[peer]; j++)
            if (graph->cell_houses[cell][i] == graph->cell_houses[peer][j])
                return &graph->houses[graph->cell_houses[cell][i]];
    return NULL;
}
