/* A set of the cells of a grid of any size. Finders that hold under any rules use it to ask which
 * cells see a cell, and where a digit can go. cell_set.h has a smaller set for a classic 9x9.
 *
 * A set is a value of fixed size, so combining two takes a few vector instructions and no branch.
 * The tests that inner loops repeat are in house_index.h, and read only the words in use. */
#ifndef NINEFOLD_LOGIC_GRID_SET_H
#define NINEFOLD_LOGIC_GRID_SET_H

#include <stddef.h>

#include "base/bits.h"
#include "puzzle/constraint_graph.h"

struct grid_set {
    uint64_t words[CELL_WORDS];
};

static inline bool set_has(const struct grid_set *set, int cell) {
    return set->words[(unsigned)cell / 64] >> (cell & 63) & 1;
}

static inline void set_add(struct grid_set *set, int cell) {
    set->words[(unsigned)cell / 64] |= UINT64_C(1) << (cell & 63);
}

static inline void set_remove(struct grid_set *set, int cell) {
    set->words[(unsigned)cell / 64] &= ~(UINT64_C(1) << (cell & 63));
}

static inline struct grid_set set_and(struct grid_set a, struct grid_set b) {
    for (int i = 0; i < CELL_WORDS; i++)
        a.words[i] &= b.words[i];
    return a;
}

static inline struct grid_set set_or(struct grid_set a, struct grid_set b) {
    for (int i = 0; i < CELL_WORDS; i++)
        a.words[i] |= b.words[i];
    return a;
}

static inline struct grid_set set_without(struct grid_set a, struct grid_set b) {
    for (int i = 0; i < CELL_WORDS; i++)
        a.words[i] &= ~b.words[i];
    return a;
}

static inline bool set_is_empty(struct grid_set set) {
    uint64_t any = 0;
    for (int i = 0; i < CELL_WORDS; i++)
        any |= set.words[i];
    return !any;
}

static inline int set_count(struct grid_set set) {
    int count = 0;
    for (int i = 0; i < CELL_WORDS; i++)
        count += set.words[i] ? count_bits(set.words[i]) : 0;
    return count;
}

/* The cells that must differ from a cell, by any rule. A cell is not its own peer. */
static inline struct grid_set peers_of(const struct constraint_graph *graph, int cell) {
    struct grid_set peers;
    for (int i = 0; i < CELL_WORDS; i++)
        peers.words[i] = graph->peer_bits[cell][i];
    return peers;
}

/* The first cell of a set that is not before `cell` in reading order, or -1 if there is none. */
static inline int next_in_set(const struct grid_set *set, int cell) {
    uint64_t from = UINT64_MAX << (cell & 63);
    for (int i = (int)((unsigned)cell / 64); i < CELL_WORDS; i++, from = UINT64_MAX)
        if (set->words[i] & from)
            return i * 64 + lowest_bit(set->words[i] & from);
    return -1;
}

static inline int set_first(struct grid_set set) {
    return next_in_set(&set, 0);
}

/* A loop that declares `name` as each cell in turn, in reading order. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `name` is being declared */
#define FOR_SET(name, set)                                                                         \
    for (struct grid_set name##_copy = (set), *name##_set = &name##_copy; name##_set;              \
         name##_set = NULL)                                                                        \
        for (int name = -1; (name = next_in_set(name##_set, name + 1)) >= 0;)
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
