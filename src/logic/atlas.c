#include "logic/atlas.h"

#include <string.h>

#include "base/context.h"

/* The graph has rows first and boxes third; the scan order swaps them. */
static void list_houses(struct atlas *atlas) {
    int size = atlas->size;
    memset(atlas->seat_count, 0, sizeof atlas->seat_count);
    for (int house = 0; house < atlas->house_count; house++) {
        int group = house / size;
        int source = group <= ROWS ? (ROWS - group) * size + house % size : house;
        const struct house *from = &atlas->graph.houses[source];
        atlas->names[house] = (nf_house){from->kind, from->index};
        for (int position = 0; position < size; position++) {
            uint16_t cell = atlas->cells[house][position] = from->cells[position];
            atlas->seats[cell][atlas->seat_count[cell]++] =
                (struct seat){(uint8_t)house, (uint8_t)position};
        }
    }
}

/* Adds the crossings of `base` with houses [first, end). */
static void add_crossings(struct atlas *atlas, int base, int first, int end) {
    uint32_t shared[MAX_FULL_HOUSES] = {0}, in_cover[MAX_FULL_HOUSES] = {0};
    for (int position = 0; position < atlas->size; position++) {
        int cell = atlas->cells[base][position];
        for (int i = 0; i < atlas->seat_count[cell]; i++) {
            struct seat seat = atlas->seats[cell][i];
            shared[seat.house] |= bit_at(position);
            in_cover[seat.house] |= bit_at(seat.position);
        }
    }
    for (int cover = first; cover < end; cover++)
        if (cover != base && several_bits(shared[cover]))
            atlas->crossings[atlas->crossing_count++] =
                (struct crossing){.base = (uint8_t)base,
                                  .cover = (uint8_t)cover,
                                  .in_base = shared[cover],
                                  .in_cover = in_cover[cover]};
}

static void link_alike(struct atlas *atlas) {
    int16_t first[MAX_FULL_HOUSES][NF_HOUSE_WINDOW + 1];
    memset(first, NO_CROSSING, sizeof first);
    for (int i = atlas->crossing_count - 1; i >= 0; i--) {
        struct crossing *crossing = &atlas->crossings[i];
        int16_t *head = &first[crossing->cover][atlas->names[crossing->base].kind];
        crossing->next_alike = *head;
        if (atlas->names[crossing->base].kind != NF_HOUSE_DIAGONAL) /* the two share a cell */
            *head = (int16_t)i;
    }
    for (int i = 0; i < atlas->crossing_count; i++) {
        struct crossing *crossing = &atlas->crossings[i];
        crossing->first_alike = first[crossing->cover][atlas->names[crossing->base].kind];
    }
}

static void list_crossings(struct atlas *atlas) {
    int size = atlas->size;
    atlas->crossing_count = 0;
    for (int group = COLUMNS; group <= OTHER_HOUSES; group++) {
        int end = group == OTHER_HOUSES ? atlas->house_count : (group + 1) * size;
        for (int box = 0; box < size; box++)
            add_crossings(atlas, box, group * size, end);
    }
    atlas->box_crossing_count = atlas->crossing_count;
    for (int base = size; base < atlas->house_count; base++)
        add_crossings(atlas, base, 0, atlas->house_count);
}

static void list_cages(struct atlas *atlas) {
    for (int cell = 0; cell < atlas->cell_count; cell++)
        atlas->cage_of[cell] = NO_CAGE;
    for (int index = 0; index < cage_count(atlas); index++) {
        const struct house *cage = cage_at(atlas, index);
        for (int i = 0; i < cage->count; i++)
            atlas->cage_of[cage->cells[i]] = (int16_t)index;
    }
}

static void list_cell_sets(struct atlas *atlas) {
    memset(atlas->house_sets, 0, sizeof atlas->house_sets);
    for (int cell = 0; cell < CLASSIC_CELLS; cell++) {
        const uint64_t *peers = atlas->graph.peer_bits[cell];
        atlas->peer_sets[cell] = (struct cell_set){peers[0], peers[1]};
        atlas->houses_of[cell] = 0;
        for (int group = BOXES; group <= ROWS; group++) {
            atlas->houses_of[cell] |= bit_at(atlas->seats[cell][group].house);
            struct cell_set *house = &atlas->house_sets[atlas->seats[cell][group].house];
            *house = cells_in_either(*house, only_cell(cell));
        }
    }
}

nf_status nfi_draw_atlas(nf_context *context, struct atlas *atlas, const nf_puzzle *shape) {
    const struct constraint_graph *graph = &atlas->graph;
    if ((atlas->classic && is_classic(shape)) || nfi_graph_is_of(graph, shape))
        return NF_OK;
    atlas->classic = false; /* If the graph cannot be built, it is no longer the classic one. */
    TRY(nfi_build_graph(context, &atlas->graph, shape));
    atlas->size = graph->size;
    atlas->cell_count = graph->cell_count;
    atlas->classic = is_classic(shape);
    atlas->has_other_peers = graph->house_count > graph->full_house_count;
    atlas->house_count = graph->full_house_count;
    list_houses(atlas);
    list_crossings(atlas);
    link_alike(atlas);
    list_cages(atlas);
    if (atlas->classic)
        list_cell_sets(atlas);
    return NF_OK;
}
