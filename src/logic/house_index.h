/* Tables of a puzzle's full houses (those that hold every digit), in the order in which the finders
 * scan them: the cells of each house, the houses of each cell, and where houses intersect. They are
 * made from the constraint graph, which the finders ask directly for peers and cages. */
#ifndef NINEFOLD_LOGIC_HOUSE_INDEX_H
#define NINEFOLD_LOGIC_HOUSE_INDEX_H

#include "logic/cell_set.h"
#include "logic/grid_set.h"
#include "logic/vec4.h"
#include "puzzle/constraint_graph.h"

enum {
    MAX_CELL_POSITIONS =
        8, /* box, column, row, two diagonals, window, disjoint group, extra region */
    MAX_INTERSECTIONS = MAX_FULL_HOUSES * MAX_FULL_HOUSES,
    NO_INTERSECTION = -1,
};

/* Houses are numbered boxes (or regions) first, then columns, rows and any others. A cell's first
 * three positions are in that order too. */
enum house_group { BOXES, COLUMNS, ROWS, OTHER_HOUSES };

/* Where a cell is in one of its houses. A set of a house's cells is a mask of positions. */
struct house_position {
    uint8_t house;
    uint8_t position;
};

/* Two houses that share two cells or more. A digit that is locked into the shared cells of the base
 * can be removed from the rest of the cover. */
struct intersection {
    uint8_t base, cover;
    /* A list of the intersections that have this cover, and a base of the same kind as this one. */
    int16_t first_parallel, next_parallel;
    uint32_t in_base, in_cover; /* the shared cells, as positions in each */
};

struct house_index {
    struct constraint_graph graph;
    int size;
    int cell_count;
    int word_count; /* of a grid_set, that this many cells use */
    bool classic;
    bool has_other_peers; /* whether some cells must differ without sharing a full house */

    int house_count;
    nf_house names[MAX_FULL_HOUSES];
    uint16_t cells[MAX_FULL_HOUSES][PADDED_SIZE];
    struct grid_set house_cells[MAX_FULL_HOUSES];
    uint8_t position_count[NF_MAX_CELLS];
    struct house_position positions[NF_MAX_CELLS][MAX_CELL_POSITIONS];

    /* Intersections whose base is a box come first: those with columns, then rows, then the
     * others. */
    int intersection_count;
    int box_intersection_count;
    struct intersection intersections[MAX_INTERSECTIONS];

    /* These are filled in for a classic 9x9 only. */
    struct cell_set house_sets[3 * CLASSIC_SIZE];
    struct cell_set peer_sets[CLASSIC_CELLS];
    uint32_t houses_of[CLASSIC_CELLS]; /* with a bit for each house */
};

/* Builds the index of `shape` (NULL for a classic 9x9). The index starts as zeros. This costs
 * almost nothing if it is already that shape's. */
nf_status nfi_index_houses(nf_context *context, struct house_index *index, const nf_puzzle *shape);

static inline int house_at(const struct house_index *index, int cell, enum house_group group) {
    return index->positions[cell][group].house;
}

static inline enum house_group group_of(const struct house_index *index, int house) {
    return house < OTHER_HOUSES * index->size ? (enum house_group)(house / index->size)
                                              : OTHER_HOUSES;
}

/* Whether a house is a row or a column. */
static inline bool is_line(const struct house_index *index, int house) {
    return house >= COLUMNS * index->size && house < OTHER_HOUSES * index->size;
}

/* Whether it is a box, a region or a window. Rows stand in for the boxes of a grid that has none.
 */
static inline bool is_block(const struct house_index *index, int house) {
    nf_house_kind kind = index->names[house].kind;
    return kind == NF_HOUSE_BOX || kind == NF_HOUSE_REGION || kind == NF_HOUSE_WINDOW ||
           kind == NF_HOUSE_EXTRA_REGION;
}

/* The house that comes `i`th when rows are first, and then columns, boxes and any others. */
static inline int house_by_rows(const struct house_index *index, int i) {
    int shift = (ROWS - BOXES) * index->size;
    return i < index->size ? i + shift : i >= shift && i < shift + index->size ? i - shift : i;
}

/* The `i`th of a cell's positions in the order in which Sudoku Explainer looks around a cell: its
 * box, its row, its column, and then any others. */
static inline struct house_position position_by_boxes(const struct house_index *index, int cell,
                                                      int i) {
    return index->positions[cell][i == COLUMNS ? ROWS : i == ROWS ? COLUMNS : i];
}

/* Whether two sets have a cell in common. */
static inline bool sets_meet(const struct house_index *index, const struct grid_set *a,
                             const struct grid_set *b) {
    uint64_t common = (a->words[0] & b->words[0]) | (a->words[1] & b->words[1]);
    for (int i = 2; i < index->word_count; i++)
        common |= a->words[i] & b->words[i];
    return common != 0;
}

/* Whether every cell of `part` is in `whole`. */
static inline bool set_is_within(const struct house_index *index, const struct grid_set *part,
                                 const struct grid_set *whole) {
    uint64_t outside = (part->words[0] & ~whole->words[0]) | (part->words[1] & ~whole->words[1]);
    for (int i = 2; i < index->word_count; i++)
        outside |= part->words[i] & ~whole->words[i];
    return !outside;
}

/* Those of `among` that see every cell at some positions of a house. */
static inline struct grid_set seeing_positions(const struct house_index *index, int house,
                                               uint32_t positions, struct grid_set among) {
    FOR_BITS (position, positions)
        among = set_and(among, peers_of(&index->graph, index->cells[house][position]));
    return among;
}

/* The first house that two cells share, or NULL. Full houses come before the others. */
const struct house *nfi_shared_house(const struct house_index *index, int cell, int peer);

static inline nf_house shared_house_name(const struct house_index *index, int cell, int peer) {
    const struct house *house = nfi_shared_house(index, cell, peer);
    return (nf_house){house->kind, house->index};
}

static inline bool share_full_house(const struct house_index *index, int cell, int other) {
    return are_peers(&index->graph, cell, other) &&
           nfi_shared_house(index, cell, other) < index->graph.houses + index->house_count;
}

static inline const struct house *cage_at(const struct house_index *index, int cage) {
    return &index->graph.houses[index->graph.first_cage + cage];
}

static inline int cage_count(const struct house_index *index) {
    return index->graph.cage_count;
}

#endif
