/* Empty cells whose sum is known: what is left of a cage, or of a run of houses. */
#ifndef NINEFOLD_LOGIC_SUM_GROUP_H
#define NINEFOLD_LOGIC_SUM_GROUP_H

#include "logic/finder.h"

enum { MAX_ARRANGED = 5 }; /* the most cells whose arrangements a person would go through */

struct sum_group {
    int sum;
    int count;
    uint16_t cells[NF_MAX_SIZE];
};

/* What is left of a cage. False if it is full, or has no sum. */
bool nfi_cage_group(const struct board *board, int cage, struct sum_group *group);

/* Places the sum in a group of one cell. */
bool nfi_place_remainder(struct finder *finder, const struct sum_group *group);

/* Eliminates the candidates that are in no way to make the sum. At most MAX_ARRANGED cells. */
bool nfi_arrange(struct finder *finder, const struct sum_group *group);

void nfi_show_group(struct finder *finder, const struct sum_group *group);

#endif
