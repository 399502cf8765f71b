/* Three things keep this search from staying stuck. It asks first the questions that have just
 * led to dead ends (conflict ordering: Gay, Hartert, Lecoutre and Schaus, 2015). It restarts, so
 * that those come before the guesses that have nothing to do with them. And it matches houses,
 * which sees at once the pigeonholes that guessing takes longest to find. */
#include "search/single/prover.h"

#include <string.h>

#include "base/context.h"
#include "search/single/houses.h"

enum {
    FIRST_RUN = 80,        /* work enough to fill a board that has no trap */
    MATCHING_WORK = 8,     /* matching every house takes about as long as so many guesses */
    VARIABLE_STRIDE = 131, /* shares no factor with VARIABLES */
    NO_VARIABLE = -1,
};

/* Questions 0 to 80 are the cells; then come nine digits for each house. */
static struct bitboard places_in_house(const struct bit_grid *grid, int variable) {
    struct bitboard places = house_cells((variable - 81) / 9);
    for (int band = 0; band < 3; band++)
        places.band[band] &= grid->places[variable % 9].band[band];
    return places;
}

static int domain_size(const struct bit_grid *grid, int variable) {
    if (variable < 81)
        return count_bits(digits_at(grid, position_of(variable)));
    struct bitboard places = places_in_house(grid, variable);
    return count_bits(places.band[0] | (uint64_t)places.band[1] << 32) + count_bits(places.band[2]);
}

static void record_conflict(struct prover *prover, int variable) {
    int at = 0;
    while (at < prover->conflict_count && prover->conflicts[at] != variable)
        at++;
    prover->conflict_count += at == prover->conflict_count;
    memmove(prover->conflicts + 1, prover->conflicts, (size_t)at * sizeof *prover->conflicts);
    prover->conflicts[0] = (uint16_t)variable;
}

/* The latest suspect that is still open, or else a question with fewest answers. */
static int next_variable(const struct prover *prover, const struct bit_grid *grid) {
    for (int i = 0; i < prover->conflict_count; i++)
        if (domain_size(grid, prover->conflicts[i]) > 1)
            return prover->conflicts[i];
    int best = NO_VARIABLE, fewest = 10;
    for (int i = 0; i < VARIABLES && fewest > 2; i++) {
        int variable = (prover->first_variable + i) % VARIABLES;
        int size = domain_size(grid, variable);
        if (size > 1 && size < fewest)
            fewest = size, best = variable;
    }
    return best;
}

static bool spend(struct prover *prover, int units) {
    prover->work_left -= units;
    prover->run_left -= units;
    return nfi_spend(prover->context, (uint64_t)units) && prover->work_left >= 0;
}

/* Takes an open grid as far as matching and settling by turns can. */
static enum outcome match_and_propagate(struct prover *prover, struct bit_grid *grid) {
    enum outcome outcome = UNSOLVED;
    for (bool narrowed = true; narrowed && outcome == UNSOLVED;) {
        narrowed = false;
        spend(prover, MATCHING_WORK); /* the next guess will heed the answer */
        if (!nfi_match_houses(grid, &narrowed))
            return CONTRADICTION;
        if (narrowed)
            outcome = prover->propagate(grid, grid, 0, ALL_DIGITS);
    }
    return outcome;
}

/* Searches what is left of a grid with only `digits` at `spot`, which answers a question. Each
 * call below it fills a cell. UNSOLVED means that it was cut short. */
static enum outcome descend(struct prover *prover, const struct bit_grid *from, int position,
                            unsigned digits, int variable) {
    struct bit_grid grid;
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
        if (variable < 81) {
            position = position_of(variable);
        } else {
            struct bitboard places = places_in_house(&grid, variable);
            position = first_position(&places);
        }
        digits = digits_at(&grid, position);
        unsigned digit = variable < 81 ? digits & -digits : 1U << variable % 9;
        outcome = descend(prover, &grid, position, digit, variable);
        if (outcome != CONTRADICTION)
            return outcome;
        digits ^= digit;
    }
}

static bool contains(const struct bit_grid *grid, const struct bit_grid *solution) {
    uint32_t missing = 0;
    for (int digit = 0; digit < 9; digit++)
        for (int band = 0; band < 3; band++)
            missing |= solution->places[digit].band[band] & ~grid->places[digit].band[band];
    return !missing;
}

enum outcome nfi_prove(struct prover *prover, const struct bit_grid *grid) {
    if (prover->has_solution && contains(grid, &prover->solution))
        return SOLVED;
    /* A trap that spans several houses is small once found, and finding it is luck. So each run
     * starts elsewhere, and every third forgets its suspects. Most runs are of cheap guesses. */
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
