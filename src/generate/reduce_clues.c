/* Two local searches for a puzzle with fewer givens. One pass of removal leaves a minimal puzzle,
 * which for a classic 9x9 has about 24. To get lower, these change the puzzle a little and run the
 * removal again, many times over. */
#include <assert.h>
#include <string.h>

#include "base/bits.h"
#include "base/context.h"
#include "generate/attempt.h"

enum { REDUCING_ROUNDS = 400, ADDED_ORBITS = 4, SWAPPING_STEPS = 5000 };

/* ---- Adding givens and removing others, with the same solution ------------------------------ */

/* Copies the board to the attempt's trial, and fills a few random blank orbits. Those come last in
 * the order of removal, so that they have the chance to make older givens unnecessary. */
static void start_trial(const struct checked_recipe *recipe, struct attempt *attempt) {
    const struct orbits *orbits = &recipe->orbits;
    struct given_removal *trial = &attempt->trial;
    memcpy(trial->cells, attempt->removal.cells, (size_t)recipe->shape.cell_count);
    trial->givens = attempt->removal.givens;
    uint16_t shuffled[NF_MAX_CELLS], added[ADDED_ORBITS];
    random_order(&attempt->random, shuffled, (size_t)orbits->count);
    int count = 0, added_count = 0;
    for (int i = 0; i < orbits->count; i++) {
        if (is_given(trial, &orbits->each[shuffled[i]])) {
            attempt->trial_order[count++] = shuffled[i];
        } else if (added_count < ADDED_ORBITS) {
            toggle_orbit(trial, &orbits->each[shuffled[i]]);
            added[added_count++] = shuffled[i];
        }
    }
    memcpy(attempt->trial_order + count, added, (size_t)added_count * sizeof *added);
    trial->order_count = count + added_count;
}

nf_status nfi_reduce_clues(nf_context *context, const struct checked_recipe *recipe,
                           const struct removal_setup *setup, struct attempt *attempts,
                           size_t count, struct given_removal **removals) {
    for (int round = 0; round < REDUCING_ROUNDS && not_interrupted(context); round++) {
        size_t trials = 0;
        for (struct attempt *attempt = attempts; attempt < attempts + count; attempt++) {
            if (attempt->removal.givens > recipe->most) {
                start_trial(recipe, attempt);
                removals[trials++] = &attempt->trial;
            }
        }
        if (trials == 0)
            break;
        TRY(nfi_remove_givens(context, setup, removals, trials));
        for (struct attempt *attempt = attempts; attempt < attempts + count; attempt++) {
            if (attempt->removal.givens > recipe->most &&
                attempt->trial.givens <= attempt->removal.givens) {
                memcpy(attempt->removal.cells, attempt->trial.cells,
                       (size_t)recipe->shape.cell_count);
                attempt->removal.givens = attempt->trial.givens;
            }
        }
    }
    return NF_OK;
}

/* ---- Swapping one given for another, which may change the solution -------------------------- */

enum { MOST_SWAPS = CLASSIC_CELLS * CLASSIC_SIZE };

/* The boards that result from replacing one given by another, in any cell. */
struct swap_list {
    size_t count;
    uint8_t boards[MOST_SWAPS][CLASSIC_CELLS];
    uint64_t solutions[MOST_SWAPS];
    uint8_t verdicts[MOST_SWAPS];
};

static const struct workspace_kind SWAPS = {sizeof(struct swap_list), NULL};

static int nth_given(const uint8_t *cells, uint32_t n) {
    int cell = 0;
    while (!cells[cell] || n-- > 0)
        cell++;
    return cell;
}

/* Lists the replacements for the given in cell `given` that leave exactly one solution. The givens
 * of `puzzle` are overwritten. */
static nf_status list_swaps(nf_context *context, nf_puzzle *puzzle, const uint8_t *cells, int given,
                            struct swap_list *swaps) {
    uint32_t candidates[CLASSIC_CELLS];
    memcpy(puzzle->givens, cells, CLASSIC_CELLS);
    puzzle->givens[given] = 0;
    TRY(nf_candidates(context, puzzle, candidates, CLASSIC_CELLS));
    candidates[given] ^= value_bit(cells[given]);
    size_t count = 0;
    for (int cell = 0; cell < CLASSIC_CELLS; cell++) {
        for (uint32_t left = candidates[cell]; left; left &= left - 1) {
            assert(count < MOST_SWAPS);
            memcpy(swaps->boards[count], puzzle->givens, CLASSIC_CELLS);
            swaps->boards[count++][cell] = (uint8_t)(lowest_bit(left) + 1);
        }
    }
    TRY(nf_count_many(context, NULL, (uint8_t *)swaps->boards, count, 2, swaps->solutions,
                      swaps->verdicts));
    swaps->count = 0;
    for (size_t i = 0; i < count; i++)
        if (swaps->verdicts[i] == NF_UNIQUE)
            memmove(swaps->boards[swaps->count++], swaps->boards[i], CLASSIC_CELLS);
    return NF_OK;
}

nf_status nfi_swap_givens(nf_context *context, const struct checked_recipe *recipe,
                          const struct removal_setup *setup, struct attempt *attempt) {
    struct given_removal *removal = &attempt->removal;
    if (removal->givens <= recipe->most || !is_classic_recipe(recipe) ||
        recipe->orbits.count < CLASSIC_CELLS)
        return NF_OK;
    struct swap_list *swaps = nfi_workspace(context, &SWAPS);
    if (!swaps)
        return nfi_out_of_memory(context);
    for (int step = 0;
         step < SWAPPING_STEPS && removal->givens > recipe->most && nfi_spend(context, 1); step++) {
        int given =
            nth_given(removal->cells, random_below(&attempt->random, (uint32_t)removal->givens));
        TRY(list_swaps(context, setup->puzzle, removal->cells, given, swaps));
        if (swaps->count == 0)
            continue;
        uint8_t verdict = NF_UNDECIDED;
        memcpy(removal->cells,
               swaps->boards[random_below(&attempt->random, (uint32_t)swaps->count)],
               CLASSIC_CELLS);
        TRY(nf_solve_many(context, NULL, removal->cells, 1, attempt->solution, &verdict));
        if (verdict == NF_UNIQUE) /* otherwise the budget has ended */
            TRY(nfi_remove_givens(context, setup, &removal, 1));
    }
    return NF_OK;
}
