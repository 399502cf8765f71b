/* A sum group is some empty cells whose sum is known: what is left of a cage, or the cells that the
 * cages of some houses leave over. */
#ifndef NINEFOLD_LOGIC_SUM_GROUP_H
#define NINEFOLD_LOGIC_SUM_GROUP_H

#include "logic/finder.h"

enum { MAX_ARRANGED = 5 }; /* the most cells whose arrangements a person would go through */

struct sum_group {
    int sum;
    int count;
    uint16_t cells[NF_MAX_SIZE];
};

/* Makes a group of the empty cells of a cage. Returns false if the cage is full, or has no sum. */
bool nfi_cage_group(const struct board *board, int cage, struct sum_group *group);

/* If the group has one cell, places the sum there and returns true. */
bool nfi_place_remainder(struct finder *finder, const struct sum_group *group);

/* Eliminates the candidates that are in no way of making the sum, and returns whether there were
 * any. The group has at most MAX_ARRANGED cells. */
bool nfi_arrange(struct finder *finder, const struct sum_group *group);

void nfi_show_group(struct finder *finder, const struct sum_group *group);

#endif
