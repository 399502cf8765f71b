#include "puzzle/constraint_graph.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/context.h"
#include "puzzle/constraints/sums.h"

/* ---- Memory --------------------------------------------------------------------------------- */

enum { BLOCK_LENGTH = 8192, FIRST_CAPACITY = 64 };

/* Lists are cut from blocks that never move, so pointers to them last while the graph grows. */
struct list_block {
    struct list_block *next;
    int used;
    uint16_t numbers[BLOCK_LENGTH];
};

/* Room for a list of cells or houses, or NULL if memory ran out. */
static uint16_t *new_list(struct constraint_graph *graph, int length) {
    assert(length <= BLOCK_LENGTH);
    if (!graph->block || graph->block->used + length > BLOCK_LENGTH) {
        struct list_block **next = graph->block ? &graph->block->next : &graph->first_block;
        if (!*next && !(*next = calloc(1, sizeof **next))) {
            graph->out_of_memory = true;
            return NULL;
        }
        graph->block = *next;
        graph->block->used = 0;
    }
    graph->block->used += length;
    return graph->block->numbers + graph->block->used - length;
}

/* Returns the array with room for one more item. If memory runs out, it is returned as it was. */
static void *with_room(struct constraint_graph *graph, void *items, int count, int *capacity,
                       size_t item_size) {
    if (count < *capacity)
        return items;
    int wanted = count ? 2 * count : FIRST_CAPACITY;
    void *grown = realloc(items, (size_t)wanted * item_size);
    if (grown)
        *capacity = wanted;
    else
        graph->out_of_memory = true;
    return grown ? grown : items;
}

void nfi_free_graph(struct constraint_graph *graph) {
    free(graph->houses);
    free(graph->constraints);
    for (struct list_block *block = graph->first_block, *next; block; block = next) {
        next = block->next;
        free(block);
    }
}

/* ---- What rules add ------------------------------------------------------------------------- */

struct house *nfi_add_house(struct constraint_graph *graph, nf_house_kind kind,
                            const uint16_t *cells, int count) {
    assert(count > 0 && count <= graph->size);
    graph->houses = with_room(graph, graph->houses, graph->house_count, &graph->house_capacity,
                              sizeof *graph->houses);
    uint16_t *sorted = new_list(graph, count);
    if (graph->out_of_memory)
        return NULL;
    for (int i = 0; i < count; i++) {
        int place = i;
        for (; place > 0 && sorted[place - 1] > cells[i]; place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = cells[i];
    }
    struct house *house = &graph->houses[graph->house_count++];
    int index = house > graph->houses && house[-1].kind == kind ? house[-1].index + 1 : 0;
    *house = (struct house){.kind = kind, .index = index, .count = count, .cells = sorted};
    return house;
}

void nfi_add_numbered_house(struct constraint_graph *graph, nf_house name, const uint16_t *cells,
                            int count) {
    struct house *house = nfi_add_house(graph, name.kind, cells, count);
    if (house)
        house->index = name.index;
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

void nfi_add_peers(struct constraint_graph *graph, int cell, int other) {
    if (cell == other || are_peers(graph, cell, other))
        return;
    graph->peer_bits[cell][other / 64] |= UINT64_C(1) << other % 64;
    graph->peer_bits[other][cell / 64] |= UINT64_C(1) << cell % 64;
    graph->has_new_peers = true;
}

void nfi_add_all_peers(struct constraint_graph *graph, const struct constraint *constraint) {
    for (int i = 0; i < constraint->count; i++)
        for (int j = 0; j < i; j++)
            nfi_add_peers(graph, constraint->cells[i], constraint->cells[j]);
}

void nfi_add_constraint(struct constraint_graph *graph, struct constraint constraint) {
    assert(constraint.count > 0 && constraint.count <= NF_MAX_CELLS);
    assert(constraint.kind->narrow && !constraint.kind->broken == !constraint.rule);
    graph->constraints = with_room(graph, graph->constraints, graph->constraint_count,
                                   &graph->constraint_capacity, sizeof *graph->constraints);
    uint16_t *cells = new_list(graph, constraint.count + constraint.piece_count);
    if (graph->out_of_memory)
        return;
    constraint.cells = memcpy(cells, constraint.cells, (size_t)constraint.count * sizeof *cells);
    if (constraint.piece_count)
        constraint.piece_ends = memcpy(cells + constraint.count, constraint.piece_ends,
                                       (size_t)constraint.piece_count * sizeof *cells);
    constraint.size = graph->size;
    graph->constraints[graph->constraint_count++] = constraint;
}

/* ---- Building ------------------------------------------------------------------------------- */

static void add_rows_columns_and_boxes(struct constraint_graph *graph) {
    int size = graph->size, filled[NF_MAX_SIZE] = {0};
    for (int row = 0; row < size; row++)
        nfi_add_block(graph, NF_HOUSE_ROW, row, 0, size);
    for (int column = 0; column < size; column++)
        nfi_add_block(graph, NF_HOUSE_COLUMN, 0, column, 1);
    uint16_t boxes[NF_MAX_SIZE][NF_MAX_SIZE];
    for (int cell = 0; cell < graph->cell_count; cell++) {
        int box = region_of(&graph->shape, cell);
        boxes[box][filled[box]++] = (uint16_t)cell;
    }
    nf_house_kind kind = graph->shape.has_loose_cells ? NF_HOUSE_ROW : NF_HOUSE_REGION;
    for (int box = 0; box < size; box++)
        nfi_add_house(graph, graph->shape.rules & NF_RULE_JIGSAW ? kind : NF_HOUSE_BOX, boxes[box],
                      size);
}

static void add_a_constraint_for_each_clue(struct constraint_graph *graph,
                                           const struct rule *rule) {
    struct clue_range clues = nfi_clues_of(&graph->shape, rule);
    for (int i = 0; i < clues.count; i++) {
        const struct clue *clue = &clues.first[i];
        struct constraint_room room;
        struct constraint constraint =
            nfi_constraint_of(&graph->shape, rule, clue->value, cells_of_clue(&graph->shape, clue),
                              clue->count, &room);
        constraint.index = i;
        if (constraint.count)
            nfi_add_constraint(graph, constraint);
    }
}

static void list_houses_of_cells(struct constraint_graph *graph) {
    uint16_t *counts = graph->cell_house_count;
    memset(counts, 0, (size_t)graph->cell_count * sizeof *counts);
    for (int number = 0; number < graph->house_count; number++)
        for (int i = 0; i < graph->houses[number].count; i++)
            counts[graph->houses[number].cells[i]]++;
    for (int cell = 0; cell < graph->cell_count; cell++) {
        graph->cell_houses[cell] = new_list(graph, counts[cell]);
        counts[cell] = 0;
    }
    for (int number = 0; number < graph->house_count && !graph->out_of_memory; number++) {
        for (int i = 0; i < graph->houses[number].count; i++) {
            int cell = graph->houses[number].cells[i];
            graph->cell_houses[cell][counts[cell]++] = (uint16_t)number;
        }
    }
}

static void mark_peers(struct constraint_graph *graph) {
    int words = (graph->cell_count + 63) / 64;
    memset(graph->peer_bits, 0, (size_t)graph->cell_count * sizeof *graph->peer_bits);
    for (int number = 0; number < graph->house_count; number++) {
        const struct house *house = &graph->houses[number];
        uint64_t members[CELL_WORDS] = {0};
        for (int i = 0; i < house->count; i++)
            members[house->cells[i] / 64] |= UINT64_C(1) << house->cells[i] % 64;
        for (int i = 0; i < house->count; i++)
            for (int word = 0; word < words; word++)
                graph->peer_bits[house->cells[i]][word] |= members[word];
    }
    for (int cell = 0; cell < graph->cell_count; cell++)
        graph->peer_bits[cell][cell / 64] &= ~(UINT64_C(1) << cell % 64);
}

static void list_peers(struct constraint_graph *graph, int cell) {
    uint16_t peers[NF_MAX_CELLS], count = 0;
    for (int word = 0; word * 64 < graph->cell_count; word++)
        for (uint64_t rest = graph->peer_bits[cell][word]; rest; rest &= rest - 1)
            peers[count++] = (uint16_t)(word * 64 + lowest_bit(rest));
    graph->peer_count[cell] = count;
    graph->peers[cell] = new_list(graph, count);
    if (graph->peers[cell])
        memcpy(graph->peers[cell], peers, count * sizeof *peers);
}

/* Works out each cell's houses and peers, once the houses are known. */
static void index_cells(struct constraint_graph *graph) {
    list_houses_of_cells(graph);
    mark_peers(graph);
    for (int cell = 0; cell < graph->cell_count; cell++)
        list_peers(graph, cell);
}

bool nfi_graph_is_of(const struct constraint_graph *graph, const nf_puzzle *puzzle) {
    return !graph->out_of_memory && nf_puzzle_same_shape(&graph->shape, puzzle);
}

nf_status nfi_build_graph(nf_context *context, struct constraint_graph *graph,
                          const nf_puzzle *puzzle) {
    if (nfi_graph_is_of(graph, puzzle))
        return NF_OK;
    nfi_puzzle_from_shape(&graph->shape, puzzle);
    graph->size = graph->shape.size;
    graph->cell_count = graph->shape.cell_count;
    graph->house_count = graph->cage_count = graph->constraint_count = 0;
    graph->block = NULL;
    graph->has_implications = graph->out_of_memory = false;

    add_rows_columns_and_boxes(graph);
    FOR_EACH_RULE_OF (&graph->shape, rule) {
        if ((*rule)->add_full_houses)
            (*rule)->add_full_houses(graph);
    }
    graph->full_house_count = graph->house_count;
    assert(graph->full_house_count <= MAX_FULL_HOUSES);
    FOR_EACH_RULE_OF (&graph->shape, rule) {
        if ((*rule)->add_constraints)
            (*rule)->add_constraints(graph);
        else if ((*rule)->constraint)
            add_a_constraint_for_each_clue(graph, *rule);
    }
    index_cells(graph);
    return graph->out_of_memory ? nfi_out_of_memory(context) : NF_OK;
}

static void add_implied_peers(struct constraint_graph *graph) {
    graph->has_new_peers = false;
    for (int i = 0; i < graph->constraint_count; i++)
        if (graph->constraints[i].kind->add_peers)
            graph->constraints[i].kind->add_peers(graph, &graph->constraints[i]);
    for (int cell = 0; cell < graph->cell_count && graph->has_new_peers; cell++)
        list_peers(graph, cell);
}

static void group_sums(struct constraint_graph *graph) {
    for (int i = 0; i < graph->constraint_count; i++) {
        struct constraint *sum = &graph->constraints[i];
        uint16_t *lists = sum->kind->is_sum ? new_list(graph, 2 * sum->count) : NULL;
        if (lists)
            nfi_group_sum(graph, sum, lists, lists + sum->count);
        if (lists && sum->rule)
            nfi_add_regrouped_sum(graph, *sum);
    }
}

nf_status nfi_add_implications(nf_context *context, struct constraint_graph *graph) {
    if (graph->has_implications)
        return NF_OK;
    graph->has_implications = true;
    FOR_EACH_RULE_OF (&graph->shape, rule) {
        int known = graph->house_count;
        if ((*rule)->add_implied && !graph->out_of_memory)
            (*rule)->add_implied(graph);
        if (graph->house_count > known)
            index_cells(graph);
    }
    if (!graph->out_of_memory) {
        add_implied_peers(graph);
        nfi_add_implied_sums(graph);
        group_sums(graph);
    }
    return graph->out_of_memory ? nfi_out_of_memory(context) : NF_OK;
}

static void release_graph(void *graph) {
    nfi_free_graph(graph);
}

nf_status nfi_borrow_graph(nf_context *context, const nf_puzzle *puzzle,
                           const struct constraint_graph **graph) {
    static const struct workspace_kind GRAPH = {sizeof(struct constraint_graph), release_graph};
    struct constraint_graph *own = nfi_workspace(context, &GRAPH);
    *graph = own;
    if (own)
        return nfi_build_graph(context, own, puzzle);
    nfi_out_of_memory(context);
    return NF_ERROR_MEMORY;
}
