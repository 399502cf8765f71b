/* The totals that one piece of a sum can make, and the values that go with them. A piece's cells
 * fall into groups that must differ, which keeps its totals away from the extremes. */
#ifndef NINEFOLD_PUZZLE_CONSTRAINTS_TOTALS_H
#define NINEFOLD_PUZZLE_CONSTRAINTS_TOTALS_H

#include "puzzle/constraint_graph.h"

/* Totals this near to a piece's least are the bits of a word, and are tested exactly. */
enum { EXACT_SPAN = 64 };

struct bounds {
    int least, most;
};

static inline struct bounds overlap(struct bounds one, struct bounds other) {
    return (struct bounds){one.least > other.least ? one.least : other.least,
                           one.most < other.most ? one.most : other.most};
}

/* The cells of a group that have several candidates. Sets of totals count from its least. */
struct open_group {
    uint32_t *masks; /* of the whole group */
    uint32_t *needed;
    int count, open_count;
    uint32_t offered, lowest, highest; /* all their values, and those of each extreme total */
    struct bounds bounds;
    uint64_t totals, before; /* its own, and those of the earlier groups of the piece together */
};

struct piece {
    struct open_group *groups;
    int group_count;
    struct bounds bounds;
};

/* Goes through the pieces of one sum in turn. */
struct piece_reader {
    const struct constraint *sum;
    uint32_t *masks, *needed;
    struct open_group *room; /* for one for each cell */
    int cell, group;         /* the next of each */
};

/* Reads the piece that stops before cell `end`. Returns false if its cells cannot be filled. */
bool nfi_read_piece(struct piece_reader *reader, int end, struct piece *piece);

/* Bit i is set if the piece may add up to its least plus i. */
uint64_t nfi_totals_of(struct piece *piece);

/* Keeps the values that go with some of the totals that nfi_totals_of() gave. */
bool nfi_keep_totals(const struct piece *piece, uint64_t wanted);

/* The same for bounds, which lie within the piece's own. */
bool nfi_keep_bounds(const struct piece *piece, struct bounds wanted);

/* Tries the combinations of a group whose totals are within bounds, if they are few. */
bool nfi_keep_combinations(const struct open_group *group, struct bounds wanted);

#endif
