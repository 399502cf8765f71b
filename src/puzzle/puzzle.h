/* The inside of a puzzle. It owns no memory, so it may live on the stack. */
#ifndef NINEFOLD_PUZZLE_PUZZLE_H
#define NINEFOLD_PUZZLE_PUZZLE_H

#include "ninefold.h"

#define DEFAULT_SYMBOLS "123456789ABCDEFGHIJKLMNOP"

enum { CLASSIC_SIZE = 9, CLASSIC_CELLS = 81, MAX_WARNING = 256 };

/* The rules under which a missing dot, X or V says something. */
enum { NEGATIVE_RULES = NF_RULE_NON_CONSECUTIVE | NF_RULE_ALL_BLACK_DOTS | NF_RULE_ALL_XV };

/* A clue's cells are clue_cells[first] to clue_cells[first + count - 1]. */
struct clue {
    int32_t rule; /* its kind, as an index into nfi_rules */
    int32_t value;
    uint16_t first;
    uint16_t count;
};

/* Each array is meaningful only as far as its count, and only if its flag or rule is set. The
 * struct is large and mostly unused, so copy it with nf_puzzle_copy(). */
struct nf_puzzle {
    int size;
    int cell_count;
    int box_rows;
    int box_columns;
    uint32_t rules;
    bool has_state;
    bool has_candidates;
    bool has_warning;
    bool has_loose_cells; /* of a jigsaw: whether some are in no region */
    int clue_count;
    char symbols[NF_MAX_SIZE + 1];
    uint8_t givens[NF_MAX_CELLS];
    uint8_t state[NF_MAX_CELLS];
    uint8_t regions[NF_MAX_CELLS];
    uint32_t candidates[NF_MAX_CELLS];
    char warning[MAX_WARNING];

    /* The clues are sorted by rule, and their cells lie end to end in the same order. So equal
     * lists of clues have equal bytes. */
    struct clue clues[NF_MAX_CLUES];
    uint16_t clue_cells[NF_MAX_CLUE_CELLS];
};

/* The rows of the squarest box for a size. */
int nfi_default_box_rows(int size);

/* Makes `puzzle` an empty board with the size and rules of a bulk call's `shape` (or NULL). */
void nfi_puzzle_from_shape(nf_puzzle *puzzle, const nf_puzzle *shape);

/* Refuses a value over `size` in boards [first, first + count) of a bulk call, naming its place. */
nf_status nfi_check_boards(nf_context *context, int size, const uint8_t *boards, size_t first,
                           size_t count);

/* Both refuse an array that lacks exactly one entry for each cell. The second also refuses a value
 * over the size. `what` names the array in the message. */
nf_status nfi_check_count(nf_context *context, const nf_puzzle *puzzle, size_t count,
                          const char *what);
nf_status nfi_check_cells(nf_context *context, const nf_puzzle *puzzle, const uint8_t *cells,
                          size_t count, const char *what);

/* Refuses a mask with a rule that is unknown, or that does not fit the puzzle's grid. */
nf_status nfi_rules_fit(nf_context *context, const nf_puzzle *puzzle, uint32_t rules);

/* The name of the first variant rule or kind of clue that a puzzle has, for a message that refuses
 * it; NULL under classic rules. */
const char *nfi_first_variant_name(const nf_puzzle *puzzle);

/* Removes the clues of the rules whose bits are in the mask, and those bits with them. */
void nfi_drop_clues(nf_puzzle *puzzle, uint32_t rules);

/* Removes the clues whose flags are set, and the bits of the rules that have no clue left. */
void nfi_remove_clues(nf_puzzle *puzzle, const bool *flags);

/* What the values of a full house add up to. */
static inline int house_total(int size) {
    return size * (size + 1) / 2;
}

static inline const uint16_t *cells_of_clue(const nf_puzzle *puzzle, const struct clue *clue) {
    return puzzle->clue_cells + clue->first;
}

/* How much of clue_cells is in use. */
static inline size_t clue_cell_count(const nf_puzzle *puzzle) {
    if (puzzle->clue_count == 0)
        return 0;
    const struct clue *last = &puzzle->clues[puzzle->clue_count - 1];
    return (size_t)last->first + last->count;
}

/* Whether the puzzle is 9x9 with 3x3 boxes and no variant rule. NULL stands for such a puzzle. */
static inline bool is_classic(const nf_puzzle *puzzle) {
    return !puzzle || (puzzle->size == CLASSIC_SIZE && puzzle->box_rows == 3 && !puzzle->rules);
}

/* The box that a cell is in, even in a jigsaw. */
static inline int usual_box_of(const nf_puzzle *puzzle, int cell) {
    int row = cell / puzzle->size, column = cell % puzzle->size;
    return row / puzzle->box_rows * puzzle->box_rows + column / puzzle->box_columns;
}

/* Where a cell is in that box, from 0, in reading order. */
static inline int place_in_box(const nf_puzzle *puzzle, int cell) {
    int row = cell / puzzle->size, column = cell % puzzle->size;
    return row % puzzle->box_rows * puzzle->box_columns + column % puzzle->box_columns;
}

/* The box or jigsaw region that is drawn round a cell, or NF_NO_REGION. */
static inline int outlined_region_of(const nf_puzzle *puzzle, int cell) {
    return puzzle->rules & NF_RULE_JIGSAW ? puzzle->regions[cell] : usual_box_of(puzzle, cell);
}

/* The box that a cell is in, or its jigsaw region. If the regions do not cover the grid, the rows
 * stand in for them, so that every cell still has three full houses. */
static inline int region_of(const nf_puzzle *puzzle, int cell) {
    bool by_rows = puzzle->rules & NF_RULE_JIGSAW && puzzle->has_loose_cells;
    return by_rows ? cell / puzzle->size : outlined_region_of(puzzle, cell);
}

/* The values in an NF_VALUE_LIST are its digits in this base. */
enum { LIST_BASE = 100, MAX_LIST_LENGTH = 4 };

/* Writes the values of such a list in order, and returns how many there are. */
int nfi_unpack_list(int list, int values[MAX_LIST_LENGTH + 1]);

#endif
