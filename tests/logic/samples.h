/* Seeded puzzles under any rules, and the check that a walk through one is sound. */
#ifndef NINEFOLD_TESTS_SAMPLES_H
#define NINEFOLD_TESTS_SAMPLES_H

#include "base/random.h"
#include "ninefold.h"

struct kind {
    const char *name;
    int size;
    uint32_t rules;

    /* How many further rules it draws from all that there are. The seeds take the first in turn. */
    int drawn_rules;

    int few, many; /* seeds that the soundness test tries, and that its long version does */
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

    /* If this is not 0, a walk stops after so much work, and is checked as far as it got. */
    uint64_t budget;
    size_t cut_short;
};

void open_sampler(struct sampler *sampler);
void close_sampler(struct sampler *sampler);

/* Makes a puzzle and one of its solutions. A classic 9x9 is minimal, save that every eighth has
 * lost a further given. Other kinds keep a random share of their cells, and most of those up to 9x9
 * then get as many more as make the solution unique. */
void make_sample(struct sampler *sampler, const struct kind *kind, uint64_t seed);

/* Walks through the puzzle on each ladder, and returns what is wrong with its steps or its rating,
 * or NULL. */
const char *check_sample(struct sampler *sampler);

/* Lists every step on the grid before each `stride`th step of the human ladder, and returns what is
 * wrong with those, or NULL. */
const char *check_lists(struct sampler *sampler, int stride);

/* ---- For make_sample(): the library's rules, by their number in its list -------------------- */

int count_rules(void);

/* The rule's bit, if a solution has to be made under it; else 0. */
uint32_t rule_to_fill_under(int number);

/* Adds any other rule, with clues that are true of the solution. It is one of `share` rules. */
void add_rule(struct sampler *sampler, struct random *random, int number, int share);

#endif
