/* The seed of the commands that make random puzzles. */
#ifndef NINEFOLD_CLI_SEED_H
#define NINEFOLD_CLI_SEED_H

#include "usage/options.h"

/* The value of --seed; or else a new seed, which is reported so that the run can be repeated. */
uint64_t choose_seed(const struct options *options);

#endif
