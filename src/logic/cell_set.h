/* A set of the 81 cells of a classic grid, and loops over the members of sets. */
#ifndef NINEFOLD_LOGIC_CELL_SET_H
#define NINEFOLD_LOGIC_CELL_SET_H

#include <stddef.h>

#include "base/bits.h"

/* `low` has a bit for each of cells 0 to 63, and `high` for each of 64 to 80. */
struct cell_set {
    uint64_t low, high;
};

static inline struct cell_set only_cell(int cell) {
    uint64_t bit = UINT64_C(1) << (cell & 63);
    return (struct cell_set){cell < 64 ? bit : 0, cell < 64 ? 0 : bit};
}

static inline struct cell_set cells_in_both(struct cell_set a, struct cell_set b) {
    return (struct cell_set){a.low & b.low, a.high & b.high};
}

static inline struct cell_set cells_in_either(struct cell_set a, struct cell_set b) {
    return (struct cell_set){a.low | b.low, a.high | b.high};
}

static inline struct cell_set cells_without(struct cell_set a, struct cell_set b) {
    return (struct cell_set){a.low & ~b.low, a.high & ~b.high};
}

/* The cells before `cell` in reading order. */
static inline struct cell_set cells_before(int cell) {
    uint64_t below = (UINT64_C(1) << (cell & 63)) - 1;
    return (struct cell_set){cell < 64 ? below : UINT64_MAX, cell < 64 ? 0 : below};
}

static inline bool any_cell(struct cell_set set) {
    return (set.low | set.high) != 0;
}

static inline struct cell_set without_first(struct cell_set set) {
    return (struct cell_set){set.low & (set.low - 1), set.high & (set.high - (set.low == 0))};
}

static inline bool several_cells(struct cell_set set) {
    return any_cell(without_first(set));
}

/* Whether the set has three cells or more. */
static inline bool three_cells(struct cell_set set) {
    return several_cells(without_first(set));
}

static inline bool has_cell(struct cell_set set, int cell) {
    return (cell < 64 ? set.low : set.high) >> (cell & 63) & 1;
}

/* Removes and returns the first cell, or -1 if there is none. */
static inline int take_cell(struct cell_set *set) {
    if (!any_cell(*set))
        return -1;
    bool in_low = set->low != 0;
    int cell = lowest_bit(in_low ? set->low : set->high) + (in_low ? 0 : 64);
    *set = without_first(*set);
    return cell;
}

static inline uint32_t bit_at(int index) {
    return UINT32_C(1) << index;
}

/* Loops that declare `name` as each member in turn, lowest first. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `name` is being declared */
#define FOR_CELLS(name, set)                                                                       \
    for (struct cell_set name##_rest = (set), *name##_left = &name##_rest; name##_left;            \
         name##_left = NULL)                                                                       \
        for (int name; (name = take_cell(name##_left)) >= 0;)

#define FOR_BITS(name, bits)                                                                       \
    for (int name##_rest = (int)(bits), name;                                                      \
         name##_rest && (name = lowest_bit((uint32_t)name##_rest), true);                          \
         name##_rest &= name##_rest - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
