/* Seeded puzzles under any rules, and the check that a walk through one is sound. */
#ifndef NINEFOLD_TESTS_SAMPLES_H
#define NINEFOLD_TESTS_SAMPLES_H

#include "base/random.h"
#include "ninefold.h"

struct kind {
    const char *name;
    int size;
    uint32_t rules;
    int rarity; /* classic 9x9 puzzles that are tried for each of these */
};

/* Classic 9x9 first; the list ends with a NULL name. */
extern const struct kind kinds[];

enum { ROOM_FOR_TECHNIQUES = 256 };

struct sampler {
    nf_context *context;
    nf_walk *walk;
    nf_puzzle *puzzle;
    uint8_t solution[NF_MAX_CELLS];
    size_t steps[ROOM_FOR_TECHNIQUES]; /* how many of each have been checked so far */
};

void open_sampler(struct sampler *sampler);
void close_sampler(struct sampler *sampler);

/* Makes a puzzle and one of its solutions. A classic 9x9 is minimal, save that every eighth has
 * lost a further given; other kinds keep a random share of their cells. */
void make_sample(struct sampler *sampler, const struct kind *kind, uint64_t seed);

/* Walks through the puzzle on each ladder, and returns what is wrong with its steps or its rating,
 * or NULL. */
const char *check_sample(struct sampler *sampler);

/* Lists every step on the grid before each `stride`th step of the human ladder, and returns what is
 * wrong with those, or NULL. */
const char *check_lists(struct sampler *sampler, int stride);

#endif
