/* A puzzle's rules, spelled out as houses and constraints on its cells. */
#ifndef NINEFOLD_PUZZLE_CONSTRAINT_GRAPH_H
#define NINEFOLD_PUZZLE_CONSTRAINT_GRAPH_H

#include "puzzle/puzzle.h"

enum {
    /* Row, column, box, two diagonals, window, cage, eight knight's moves, four corners. */
    MAX_CELL_HOUSES = 19,
    MAX_PEERS = 7 * (NF_MAX_SIZE - 1) + 12,
    MAX_FULL_HOUSES = 4 * NF_MAX_SIZE + 2,
    MAX_HOUSES = MAX_FULL_HOUSES + 7 * NF_MAX_CELLS,
    MAX_CONSTRAINTS = 1024,
    MAX_NOTES = 12,
    CELL_WORDS = (NF_MAX_CELLS + 63) / 64,
};

/* Cells whose values all differ. */
struct house {
    nf_house_kind kind;
    int index;             /* among those of its kind; a cage's is its index in the puzzle */
    int count;             /* if this is the grid's size, the house holds every value */
    int sum;               /* what a cage adds up to, else 0 */
    const uint16_t *cells; /* in reading order */
};

/* Any other demand on some cells. Its kind says what it means: see rules/rule.h. */
struct constraint {
    const struct constraint_kind *kind;
    int index; /* among those of its kind */
    int target;
    int count; /* at most NF_MAX_SIZE */
    int left;  /* if it weighs some cells against others, how many are on the first side */
    const uint16_t *cells;
    int note_count;
    uint32_t notes[MAX_NOTES]; /* what its kind works out in advance */
};

/* Large, and it points into itself: keep one in a workspace, and never copy it. */
struct constraint_graph {
    nf_puzzle shape; /* the size and rules that it was made from, without givens */
    int size;
    int cell_count;

    /* Rows, columns, boxes or regions (`size` of each), diagonals and windows come first: these
     * are the full houses. Cages follow in the puzzle's order, then the pairs of cells. */
    int full_house_count;
    int cage_count;
    int house_count;
    struct house houses[MAX_HOUSES];

    int constraint_count;
    struct constraint constraints[MAX_CONSTRAINTS];

    /* Each cell's houses, ascending: so its row, its column and its box come first. */
    uint8_t cell_house_count[NF_MAX_CELLS];
    uint16_t cell_houses[NF_MAX_CELLS][MAX_CELL_HOUSES];

    /* The other cells that share a house with each cell: ascending, and as bits. */
    uint8_t peer_count[NF_MAX_CELLS];
    uint16_t peers[NF_MAX_CELLS][MAX_PEERS];
    uint64_t peer_bits[NF_MAX_CELLS][CELL_WORDS];

    int member_count; /* of the cells that houses and constraints point to */
    uint16_t members[NF_MAX_CELLS * MAX_CELL_HOUSES + MAX_CONSTRAINTS * NF_MAX_SIZE];
};

/* Whether the graph was built for this grid, rules and clues. NULL stands for a classic 9x9. */
bool nfi_graph_is_of(const struct constraint_graph *graph, const nf_puzzle *puzzle);

/* Makes `graph`, which starts as zeros, that of `puzzle`. It costs almost nothing if it already
 * was. Only memory can fail, and the graph is then that of no puzzle. */
nf_status nfi_build_graph(nf_context *context, struct constraint_graph *graph,
                          const nf_puzzle *puzzle);

/* Frees the memory that a graph points to. */
void nfi_free_graph(struct constraint_graph *graph);

/* Adds to a fresh graph what its rules imply, for a search to prune with. The new houses come
 * last, though they are full, and the new constraints can neither be checked nor described. */
void nfi_add_implications(struct constraint_graph *graph);

/* Whether two cells must differ. A cell is not its own peer. */
static inline bool are_peers(const struct constraint_graph *graph, int cell, int other) {
    return graph->peer_bits[cell][other / 64] >> (other % 64) & 1;
}

#endif
