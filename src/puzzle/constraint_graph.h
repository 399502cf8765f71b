/* A puzzle's rules, spelled out as houses and constraints on its cells. Validating, searching,
 * hints and drawing all work from this graph, so none of them needs to know a rule by name. */
#ifndef NINEFOLD_PUZZLE_CONSTRAINT_GRAPH_H
#define NINEFOLD_PUZZLE_CONSTRAINT_GRAPH_H

#include "puzzle/puzzle.h"

enum {
    /* Rows, columns, boxes, windows, disjoint groups and two diagonals. Extra regions are among
     * the full houses only if there is room, and only those that do not overlap. */
    MAX_FULL_HOUSES = 5 * NF_MAX_SIZE + 2,
    MAX_PREPARED = 36,
    CELL_WORDS = (NF_MAX_CELLS + 63) / 64, /* in a set of cells, with a bit for each */
};

/* Cells whose values all differ. */
struct house {
    nf_house_kind kind;
    int index;             /* among those of its kind */
    int count;             /* if this is the grid's size, the house holds every value */
    int sum;               /* what a cage adds up to, else 0 */
    const uint16_t *cells; /* in reading order */
};

/* Any other demand on some cells. Its kind says what it means: see rules/rule.h. */
struct constraint {
    const struct constraint_kind *kind;
    const struct rule *rule; /* the rule that states it; NULL if it only follows from others */
    int index;               /* of its clue, among those of that rule */
    int size;                /* of the grid */
    int value;               /* its clue's value, such as a sum */
    int count;
    int left; /* if it weighs some cells against others, how many are on the first side */
    const uint16_t *cells; /* on a line that comes back to a cell, that cell may be here twice */
    int piece_count;       /* if its cells fall into pieces, such as those of equal sums */
    const uint16_t *piece_ends; /* the index in `cells` at which each piece stops */
    int group_count;            /* if a search has sorted its cells into groups that must differ */
    const uint16_t *group_ends;
    int prepared_count;
    uint32_t prepared[MAX_PREPARED]; /* what its kind works out before a search */
};

/* It owns memory, so it is never copied. Its lists grow to fit the puzzle, and their memory is
 * used again for the next one. */
struct constraint_graph {
    int size;
    int cell_count;

    /* The full houses, which hold every value, come first: rows, columns, boxes or regions (`size`
     * of each), and then any others. The cages lie together, in the puzzle's order. */
    struct house *houses;
    int house_count;
    int full_house_count;
    int first_cage;
    int cage_count;

    struct constraint *constraints;
    int constraint_count;

    /* Each cell's houses, ascending: so its row, its column and its box come first. */
    uint16_t cell_house_count[NF_MAX_CELLS];
    uint16_t *cell_houses[NF_MAX_CELLS];

    /* The other cells that share a house with each cell: ascending, and as bits. */
    uint16_t peer_count[NF_MAX_CELLS];
    uint16_t *peers[NF_MAX_CELLS];
    uint64_t peer_bits[NF_MAX_CELLS][CELL_WORDS];

    int house_capacity, constraint_capacity;
    struct list_block *first_block, *block; /* where the lists of numbers above are kept */
    bool has_implications;
    bool has_new_peers; /* that are in peer_bits, and not yet in the lists */
    bool out_of_memory; /* so that a rule can add freely and not ask */

    nf_puzzle shape; /* the grid, rules and clues that it was made from, without givens */
};

/* Whether the graph was built for this grid, rules and clues. NULL stands for a classic 9x9. */
bool nfi_graph_is_of(const struct constraint_graph *graph, const nf_puzzle *puzzle);

/* Makes `graph`, which starts as zeros, that of `puzzle`. It costs almost nothing if it already
 * was. Only memory can fail, and the graph is then that of no puzzle. */
nf_status nfi_build_graph(nf_context *context, struct constraint_graph *graph,
                          const nf_puzzle *puzzle);

/* Adds what the graph's rules imply, once, for a search to prune with. The new houses come
 * last, though they are full, and the new constraints can neither be checked nor described. */
nf_status nfi_add_implications(nf_context *context, struct constraint_graph *graph);

/* Frees the memory that a graph points to. */
void nfi_free_graph(struct constraint_graph *graph);

/* Lends the context's own graph, built for `puzzle`, until the next such call. */
nf_status nfi_borrow_graph(nf_context *context, const nf_puzzle *puzzle,
                           const struct constraint_graph **graph);

/* Whether two cells must differ. A cell is not its own peer. */
static inline bool are_peers(const struct constraint_graph *graph, int cell, int other) {
    return graph->peer_bits[cell][other / 64] >> (other % 64) & 1;
}

#endif
