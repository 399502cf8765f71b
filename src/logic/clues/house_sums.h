/* The "rule of 45": every full house has the same total. Take away the cages and other sums in some
 * houses, and what is left is a sum over a few cells: inside the houses (innies), outside them
 * (outies), or both. */
#ifndef NINEFOLD_LOGIC_CLUES_HOUSE_SUMS_H
#define NINEFOLD_LOGIC_CLUES_HOUSE_SUMS_H

#include "logic/clues/equation.h"

enum {
    MAX_HOUSE_SUMS = 256,
    MAX_SUM_CELLS = 8, /* that are left over; more are of no use to a person */
};

/* Lines side by side, or boxes that touch: a mask that counts from the house `first`. */
struct area {
    int first;
    uint32_t houses;
};

/* What to do with a clue that lies partly in the area: leave it, take it away, or do whichever
 * leaves fewer cells. */
enum sum_policy { LEAVE_CLUE, TAKE_CLUE, FEWER_CELLS, SUM_POLICY_COUNT };

struct house_sum {
    struct area area;
    enum sum_policy policy;
    uint32_t known_since;     /* the board's time when the last digit that it counts was placed */
    struct equation equation; /* of empty cells */
};

/* No two have the same equation, and those of fewer houses come first. */
struct house_sums {
    int empty_count; /* of the board that they were worked out for, or 0 if there was none */
    int count;
    struct house_sum sums[MAX_HOUSE_SUMS];
};

/* Brings the finder's list up to date with the board, and returns it. */
const struct house_sums *nfi_house_sums(struct finder *finder);

/* Shows the houses and the clues, and says how their sums lead to the equation. */
void nfi_say_house_sum(struct finder *finder, const struct house_sum *sum);
void nfi_nudge_house_sum(struct finder *finder, const struct house_sum *sum);

#endif
