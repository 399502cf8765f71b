/* Searching the cubes of a formula by conflict-driven clause learning. */
#ifndef NINEFOLD_SEARCH_GENERAL_LEARNING_H
#define NINEFOLD_SEARCH_GENERAL_LEARNING_H

#include "search/general/cubes.h"
#include "search/general/formula.h"

/* Gives an empty queue the cube that is the whole formula, which must outlast it. False if memory
 * ran out. */
bool nfi_start_learning(struct cube_queue *queue, const struct formula *formula);

#endif
