/* Every rule, worked out from coordinates in the plainest way, and random puzzles to try it on. */
#ifndef NINEFOLD_TESTS_PLAIN_RULES_H
#define NINEFOLD_TESTS_PLAIN_RULES_H

#include "base/random.h"
#include "ninefold.h"

enum { EVERY_RULE = 63 };

bool must_differ(const nf_puzzle *puzzle, int cell, int other);

/* Whether no cage's values miss or pass its sum, and no thermometer's fail to rise. */
bool clues_hold(const nf_puzzle *puzzle, const uint8_t *cells);

/* The same for every other kind of clue and the negative rules, on a filled grid. It is in
 * plain_clues.c. */
bool other_clues_hold(const nf_puzzle *puzzle, const uint8_t *grid);

/* A cell's box, or its jigsaw region. */
int box_of(const nf_puzzle *puzzle, int cell);

bool plain_clash(const nf_puzzle *puzzle, const uint8_t *cells);

/* An empty grid under those of `rules` that need no solution and fit the boxes: so not killer, nor
 * always windoku. Regions need not be connected. */
void random_shape(struct random *random, nf_puzzle *puzzle, int box_rows, int box_columns,
                  uint32_t rules);

/* Cages over most of a filled grid, with its sums. Some are scattered, and some have no sum. */
void add_random_cages(struct random *random, nf_puzzle *puzzle, const uint8_t *grid);

/* Thermometers that rise on a filled grid. They may cross and share cells. */
void add_random_thermometers(struct random *random, nf_puzzle *puzzle, const uint8_t *grid);

/* The kind of clue with this name, which must exist. */
const nf_clue_kind *kind_named(const char *name);

/* A puzzle, to be freed, from text that must be readable. */
nf_puzzle *puzzle_of(const char *text);

int cells_of(const nf_puzzle *puzzle);

#endif
