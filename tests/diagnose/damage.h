/* Making the slips that people make in copying a clue, and finding them in a diagnosis. */
#ifndef NINEFOLD_TESTS_DIAGNOSE_DAMAGE_H
#define NINEFOLD_TESTS_DIAGNOSE_DAMAGE_H

#include "base/random.h"
#include "puzzle/puzzle.h"

enum damage { WRONG_VALUE, REVERSED, WRONG_KIND, MOVED, DAMAGE_COUNT };

/* Copies the puzzle with a random clue damaged, and sets *id to it. False if no clue will do. */
bool damage_clue(const nf_puzzle *puzzle, enum damage damage, struct random *random,
                 nf_puzzle *damaged, nf_clue_id *id);

struct blame {
    bool named, first, repaired, unchecked;
};

/* What the diagnosis says of a clue. To be first, it must come before any other clue. */
struct blame blame_of(const nf_diagnosis *diagnosis, nf_clue_id id);

#endif
