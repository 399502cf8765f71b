/* Three things keep this search from stalling:
 *
 * - It branches first on the variables that most recently led to dead ends (conflict ordering:
 *   Gay, Hartert, Lecoutre and Schaus, 2015).
 * - It restarts often, so that those variables move to the top of the search tree, above the
 *   guesses that have nothing to do with the contradiction.
 * - It matches each house's digits with its cells (houses.h). That sees at once when some digits
 *   have too few cells between them, which takes very long to find by guessing. */
#include "search/single/prover.h"

#include <assert.h>
#include <string.h>

#include "base/context.h"

enum {
    FIRST_RUN = 80,        /* enough work to fill a board on which few guesses fail */
    MATCHING_WORK = 8,     /* matching every house takes about as long as this many guesses */
    VARIABLE_STRIDE = 131, /* coprime to VARIABLES, so that each gets its turn to be first */
    NO_VARIABLE = -1,
};

/* The options that a variable has left: the digits of a cell, or the cells of a house, numbered
 * from 0 to 8, where a digit may go. */
static unsigned options_of(const struct classic_grid *grid, int variable) {
    if (variable < 81)
        return grid->masks[position_of(variable)];
    const uint8_t *positions = nfi_house_positions((variable - 81) / 9);
    unsigned places = 0, digit = (unsigned)variable % 9;
    for (int i = 0; i < 9; i++)
        places |= (grid->masks[positions[i]] >> digit & 1U) << i;
    return places;
}

/* Moves a variable to the front of the list of conflicts, adding it if it is new. */
static void record_conflict(struct prover *prover, int variable) {
    assert(variable >= 0 && variable < VARIABLES);
    int at = 0;
    while (at < prover->conflict_count && prover->conflicts[at] != variable)
        at++;
    prover->conflict_count += at == prover->conflict_count;
    memmove(prover->conflicts + 1, prover->conflicts, (size_t)at * sizeof *prover->conflicts);
    prover->conflicts[0] = (uint16_t)variable;
}

/* The variable to branch on: the latest conflict that still has several options, or else the
 * variable with the fewest options above one. */
static int next_variable(const struct prover *prover, const struct classic_grid *grid) {
    for (int i = 0; i < prover->conflict_count; i++)
        if (several_bits(options_of(grid, prover->conflicts[i])))
            return prover->conflicts[i];
    int best = NO_VARIABLE, fewest = 10;
    for (int i = 0; i < VARIABLES && fewest > 2; i++) {
        int variable = (prover->first_variable + i) % VARIABLES;
        int size = count_bits(options_of(grid, variable));
        if (size > 1 && size < fewest)
            fewest = size, best = variable;
    }
    assert(best != NO_VARIABLE);
    return best;
}

/* Counts work. Returns false if this call's allowance or the context's budget has run out. */
static bool spend(struct prover *prover, int units) {
    prover->work_left -= units;
    prover->run_left -= units;
    return nfi_spend(prover->context, (uint64_t)units) && prover->work_left >= 0;
}

/* Alternates matching and propagation on an unsolved grid, until neither changes it. */
static enum outcome match_and_propagate(struct prover *prover, struct classic_grid *grid) {
    enum outcome outcome = UNSOLVED;
    for (bool narrowed = true; narrowed && outcome == UNSOLVED;) {
        narrowed = false;
        spend(prover, MATCHING_WORK); /* if the work has run out, the next guess notices */
        if (!nfi_match_houses(grid, &narrowed))
            return CONTRADICTION;
        if (narrowed)
            outcome = prover->propagate(grid, grid, 0, ALL_DIGITS);
    }
    return outcome;
}

/* Searches the grid in which the cell at `position` is reduced to `digits`. That choice was made
 * for `variable`, which is recorded as a conflict if it fails. Each pass of the loop tries one
 * candidate by recursion and, if that fails, goes on without it. Every level fills a cell, so the
 * recursion is at most 81 deep. Returns UNSOLVED if the work ran out. */
static enum outcome descend(struct prover *prover, const struct classic_grid *from, int position,
                            unsigned digits, int variable) {
    struct classic_grid grid;
    for (;; from = &grid) {
        enum outcome outcome = prover->propagate(&grid, from, position, digits);
        if (outcome == UNSOLVED && (prover->always_match || variable == NO_VARIABLE))
            outcome = match_and_propagate(prover, &grid);
        if (outcome == CONTRADICTION && variable != NO_VARIABLE)
            record_conflict(prover, variable);
        if (outcome == SOLVED)
            prover->solution = grid, prover->has_solution = true;
        if (outcome != UNSOLVED || !spend(prover, 1) || prover->run_left < 0)
            return outcome;

        variable = next_variable(prover, &grid);
        int option = lowest_bit(options_of(&grid, variable));
        position = variable < 81 ? position_of(variable)
                                 : nfi_house_positions((variable - 81) / 9)[option];
        digits = grid.masks[position];
        unsigned digit = 1U << (variable < 81 ? option : variable % 9);
        assert((digits & digit) && digits != digit);
        outcome = descend(prover, &grid, position, digit, variable);
        if (outcome != CONTRADICTION)
            return outcome;
        digits ^= digit;
    }
}

/* Whether every digit of the solution is still a candidate in the grid. */
static bool contains(const struct classic_grid *grid, const struct classic_grid *solution) {
    uint32_t missing = 0;
    for (int position = 0; position < 9 * SLOTS; position++)
        missing |= solution->masks[position] & ~(uint32_t)grid->masks[position];
    return !missing;
}

enum outcome nfi_prove(struct prover *prover, const struct classic_grid *grid) {
    if (prover->has_solution && contains(grid, &prover->solution))
        return SOLVED;
    /* A contradiction that spans several houses is quick to prove once the search branches on the
     * right variables, but finding those is luck. So the runs differ: each is a quarter longer than
     * the last and starts at another variable, and every third forgets the conflicts. Matching is
     * slow, so only one run in three does it after every guess. */
    for (int64_t run = 0, length = FIRST_RUN;; run++, length += length / 4) {
        prover->run_left = length;
        prover->always_match = run % 3 == 1;
        prover->first_variable = (prover->first_variable + VARIABLE_STRIDE) % VARIABLES;
        if (run > 0 && run % 3 == 0)
            prover->conflict_count = 0;
        enum outcome outcome = descend(prover, grid, 0, ALL_DIGITS, NO_VARIABLE);
        if (outcome != UNSOLVED || prover->run_left >= 0 || !spend(prover, 1))
            return outcome;
    }
}
