/* Where both 9x9 engines guess.
 *
 * They take a cell with two candidates if there is one, or else one with three, or else any open
 * cell. (The lanes look for three only under pencil marks.) Among those they take the one with the
 * highest score, which adds up, for each of the two triads that the cell is in:
 *
 *     open cells in the triad's box + open cells in its line - 4 * open cells in the triad
 *
 * The more open cells a guess sees, the more candidates it removes. But open cells in its own
 * triads count against it. If there are none, each digit that the guess rules out of the cell
 * leaves a whole triad, and so narrows the other boxes on that line as well.
 *
 * The search for the smallest solution guesses "in order" instead, at the first open cell. */
#ifndef NINEFOLD_SEARCH_GUESS_H
#define NINEFOLD_SEARCH_GUESS_H

#include <stdbool.h>
#include <stdint.h>

static inline int count_givens(const uint8_t *cells) {
    uint8_t givens = 0;
    for (int cell = 0; cell < 81; cell++)
        givens = (uint8_t)(givens + (cells[cell] != 0));
    return givens;
}

/* Whether a search that must return the smallest solution should go in order from the start. That
 * takes about twice the guesses if there is one solution, but saves a second search if there are
 * several. A board with this many givens has a small tree, and if it needs guesses at all, the
 * usual reason is that it has several solutions. */
static inline bool starts_in_order(const uint8_t *cells) {
    enum { MANY_GIVENS = 32 };
    return count_givens(cells) >= MANY_GIVENS;
}

#endif
