/* A puzzle's full houses in the order that the techniques scan them, and how they cross. */
#ifndef NINEFOLD_LOGIC_ATLAS_H
#define NINEFOLD_LOGIC_ATLAS_H

#include "logic/cell_set.h"
#include "logic/quads.h"
#include "puzzle/constraint_graph.h"

enum {
    MAX_SEATS = 6, /* box, column, row, two diagonals, window */
    MAX_CROSSINGS = MAX_FULL_HOUSES * MAX_FULL_HOUSES,
    NO_CROSSING = -1,
    NO_CAGE = -1,
};

/* Houses are numbered boxes (or regions) first, then columns, rows and any others. A cell's first
 * three seats are in that order too. */
enum house_group { BOXES, COLUMNS, ROWS, OTHER_HOUSES };

/* Where a cell is in one of its houses. A set of a house's cells is a mask of positions. */
struct seat {
    uint8_t house;
    uint8_t position;
};

/* Two houses that share two cells or more. */
struct crossing {
    uint8_t base, cover;
    int16_t first_alike, next_alike; /* lists those with this cover, and a base of this kind */
    uint32_t in_base, in_cover;      /* the shared cells, as positions in each */
};

struct atlas {
    struct constraint_graph graph;
    int size;
    int cell_count;
    bool classic;
    bool has_other_peers; /* cages or chess moves: cells that differ outside any full house */

    int house_count;
    nf_house names[MAX_FULL_HOUSES];
    uint16_t cells[MAX_FULL_HOUSES][PADDED_SIZE];
    uint8_t seat_count[NF_MAX_CELLS];
    struct seat seats[NF_MAX_CELLS][MAX_SEATS];
    int16_t cage_of[NF_MAX_CELLS];

    /* Those whose base is a box come first: with columns, with rows, then with the others. */
    int crossing_count;
    int box_crossing_count;
    struct crossing crossings[MAX_CROSSINGS];

    /* For a classic 9x9 only. */
    struct cell_set house_sets[3 * CLASSIC_SIZE];
    struct cell_set peer_sets[CLASSIC_CELLS];
    uint32_t houses_of[CLASSIC_CELLS]; /* as masks */
};

/* Makes `atlas`, which starts as zeros, that of `shape` (NULL for a classic 9x9). It costs almost
 * nothing if it already was. */
nf_status nfi_draw_atlas(nf_context *context, struct atlas *atlas, const nf_puzzle *shape);

static inline int house_at(const struct atlas *atlas, int cell, enum house_group group) {
    return atlas->seats[cell][group].house;
}

static inline const struct house *cage_at(const struct atlas *atlas, int index) {
    return &atlas->graph.houses[atlas->graph.first_cage + index];
}

static inline int cage_count(const struct atlas *atlas) {
    return atlas->graph.cage_count;
}

#endif
