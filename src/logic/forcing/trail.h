/* What follows from an assumption, at any size and under any rules: singles, locked candidates, and
 * whatever the clues rule out. Each fact is recorded on a trail with its reason, so that it can be
 * proved, and taken back. */
#ifndef NINEFOLD_LOGIC_FORCING_TRAIL_H
#define NINEFOLD_LOGIC_FORCING_TRAIL_H

#include "logic/constraint_index.h"

enum {
    MAX_FACTS = NF_MAX_CELLS * NF_MAX_SIZE + 1, /* one for each candidate, and a contradiction */
    MAX_SINGLES = NF_MAX_CELLS + MAX_FULL_HOUSES * NF_MAX_SIZE,
    MAX_WAITING_CLUES = 4096,
    NO_LINE = -1,
};

/* Why a fact holds, and what its `source` is. */
enum reason {
    ASSUMED,
    RIVAL,      /* the fact that placed a digit in its cell or a peer */
    LAST_DIGIT, /* in its cell */
    LAST_PLACE, /* the house */
    LOCKED,     /* the house, in which its cell sees every place that is left for its digit */
    BY_CLUE,    /* the constraint, which its digit does not fit */
    NEEDED,     /* the constraint, which needs its digit: as LAST_PLACE or LOCKED are to a house */
    REFUTED,    /* the line of the proof that says what goes wrong if it is assumed */
};

/* A contradiction is that there is no LAST_DIGIT or LAST_PLACE, or that nothing fits BY_CLUE. */
enum truth { IS_FALSE, IS_TRUE, CONTRADICTION };

struct fact {
    uint16_t cell;
    uint8_t digit;
    uint8_t truth, reason;
    int source;
};

struct trail {
    struct finder *finder;
    const struct constraint_index *clues;
    uint64_t work; /* in facts, or like amounts */

    /* The board as the facts leave it. A cell keeps the candidate that is placed in it. */
    uint32_t masks[NF_MAX_CELLS];
    bool is_placed[NF_MAX_CELLS];
    uint32_t places[MAX_FULL_HOUSES][PADDED_SIZE];
    struct grid_set digit_cells[NF_MAX_SIZE];
    uint16_t removed_by[NF_MAX_CELLS][NF_MAX_SIZE]; /* the fact, if the candidate is gone */

    int count;
    bool is_stuck; /* the last fact is a contradiction */
    struct fact facts[MAX_FACTS];
    int lines[MAX_FACTS]; /* where each is in the proof, or NO_LINE */

    /* What has yet to be looked at. */
    int first_single, single_end, waiting_count;
    struct fact singles[MAX_SINGLES];
    int waiting[MAX_WAITING_CLUES];
    bool is_waiting[MAX_WAITING_CLUES];
    uint32_t narrowed[MAX_FULL_HOUSES]; /* the digits that have lost places */
};

/* Starts from the finder's board. Returns false if memory ran out. */
bool nfi_start_trail(struct trail *trail, struct finder *finder);

/* Adds a fact about a candidate that is still open, and all that follows from it. Returns false if
 * that ends in a contradiction. */
bool nfi_propagate(struct trail *trail, struct fact fact);

/* Takes back all but the first `count` facts. */
void nfi_backtrack(struct trail *trail, int count);

#endif
