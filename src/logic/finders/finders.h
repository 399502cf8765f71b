/* The families of techniques. src/logic/ladder.c says in which order they are tried. */
#ifndef NINEFOLD_LOGIC_FINDERS_H
#define NINEFOLD_LOGIC_FINDERS_H

#include "logic/finder.h"

/* A family counts on the ladder having found no hidden single, and from 2.5 on no naked single. */

/* For any size and rules. The size of a set or a fish is its size. */
enum { IN_BOXES, IN_LINES }; /* where a hidden single is, or where locked candidates are locked */
finder_fn nfi_find_last_cell, nfi_find_hidden_single, nfi_find_naked_single;
finder_fn nfi_find_locked, nfi_find_direct_locked;
finder_fn nfi_find_naked_set, nfi_find_hidden_set, nfi_find_direct_hidden_set;
finder_fn nfi_find_fish;

enum { BOX_SINGLE_RATING = 12, LINE_SINGLE_RATING = 15 };

/* Places hidden singles of the first `house_count` houses, in no set order, until none is left.
 * Returns how many. */
int nfi_place_hidden_singles(struct board *board, int house_count);

/* For classic 9x9. The size of a wing is its pivot's candidates; of an exclusion, its cells. */
finder_fn nfi_find_wing, nfi_find_unique_loop, nfi_find_bug;
finder_fn nfi_find_aligned_pair, nfi_find_aligned_triplet;

/* For variant rules. */
finder_fn nfi_find_blocker;

/* Eliminates a digit from the cells that see all of its places, one or more, among `cells`. */
bool nfi_clear_blockers(struct finder *finder, const uint16_t *cells, int count, int digit);

/* For killer cages. The size of a house sum is the most cells that it may leave over. */
finder_fn nfi_find_cage_remainder, nfi_find_cage_combination, nfi_find_cage_pointing;
finder_fn nfi_find_cage_claiming, nfi_find_cage_arrangement, nfi_find_house_sum;

#endif
