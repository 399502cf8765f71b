/* The ways to fill the cells of a premise, or of two together, such that peers differ. A candidate
 * anywhere on the board that every way rules out can be removed. */
#ifndef NINEFOLD_LOGIC_CLUES_WAYS_H
#define NINEFOLD_LOGIC_CLUES_WAYS_H

#include "logic/clues/premise.h"

enum {
    MAX_WAYS = 256,
    WAY_WORDS = MAX_WAYS / 64,
    MOST_DIGITS_LISTED = 32, /* by a sentence that spells out the ways */
};

/* Some of the ways, with a bit for each. */
struct way_set {
    uint64_t words[WAY_WORDS];
};

struct ways {
    struct finder *finder;
    const struct premise *premises[2]; /* The second may be NULL. */

    int cell_count;
    uint16_t cells[MAX_PREMISE_CELLS];
    uint32_t peers[MAX_PREMISE_CELLS]; /* which of these cells each one sees */

    /* If the list is not complete, it has only the ways that were needed to answer questions. */
    bool complete;
    int count;
    struct way_set all;
    struct way_set with[MAX_PREMISE_CELLS][NF_MAX_SIZE]; /* those that put a digit in a cell */
    uint32_t used[MAX_PREMISE_CELLS];                    /* the digits that some way puts there */
};

/* Starts an empty list. Returns false if the premises have too many cells between them. */
bool nfi_start_ways(struct ways *ways, struct finder *finder, const struct premise *premise,
                    const struct premise *other);

/* Makes the list complete. If there are more ways than `most`, or none, this leaves it empty and
 * returns false. */
bool nfi_list_ways(struct ways *ways, int most);

/* Which of the cells a cell is, or -1. */
int nfi_position_in_ways(const struct ways *ways, int cell);

/* The listed ways that give the cell another digit, or that put this digit in a peer of it. */
struct way_set nfi_ways_against(const struct ways *ways, int cell, int digit);

/* Whether every way but the `excluded` rules out a candidate. If the list is not complete this may
 * search, and answers false if that takes too long. */
bool nfi_is_ruled_out(struct ways *ways, struct way_set excluded, int cell, int digit);

/* Eliminates what is ruled out in the cells themselves, and returns whether there was any. */
bool nfi_eliminate_inside(struct ways *ways, struct way_set excluded);

/* If some of the cells must hold the digit between them, eliminates it from the cells that see them
 * all, and returns them. The result means nothing if the step has no eliminations. */
struct grid_set nfi_eliminate_outside(struct ways *ways, struct way_set excluded, int digit);

/* These say why the eliminations of the two functions above follow, and what they are. */
void nfi_say_inside(struct ways *ways, struct way_set excluded);
void nfi_say_outside(struct ways *ways, struct way_set excluded, struct grid_set places);

#define NO_WAYS ((struct way_set){{0}})

static inline struct way_set ways_or(struct way_set a, struct way_set b) {
    for (int i = 0; i < WAY_WORDS; i++)
        a.words[i] |= b.words[i];
    return a;
}

static inline struct way_set ways_without(struct way_set a, struct way_set b) {
    for (int i = 0; i < WAY_WORDS; i++)
        a.words[i] &= ~b.words[i];
    return a;
}

static inline struct way_set ways_and(struct way_set a, struct way_set b) {
    return ways_without(a, ways_without(a, b));
}

static inline bool any_way(struct way_set set) {
    uint64_t any = 0;
    for (int i = 0; i < WAY_WORDS; i++)
        any |= set.words[i];
    return any != 0;
}

static inline bool has_way(const struct way_set *set, int way) {
    return set->words[way / 64] >> (way % 64) & 1;
}

static inline int count_ways(struct way_set set) {
    int count = 0;
    for (int i = 0; i < WAY_WORDS; i++)
        count += count_bits(set.words[i]);
    return count;
}

#endif
