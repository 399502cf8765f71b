/* Random solved 9x9 grids. */
#ifndef NINEFOLD_GENERATE_RANDOM_GRID_H
#define NINEFOLD_GENERATE_RANDOM_GRID_H

#include "base/random.h"

void nfi_random_grid(struct random *random, uint8_t cells[81]);

#endif
