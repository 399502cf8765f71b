#include "generate/remove_givens.h"

#include <assert.h>
#include <string.h>

#include "base/context.h"

/* Blanks the givens of an orbit if the general engine proves that no second solution appears. */
static nf_status try_orbit(nf_context *context, const struct removal_setup *setup,
                           struct given_removal *removal, const struct orbit *orbit) {
    uint16_t removed[LONGEST_ORBIT];
    size_t count = 0;
    for (int i = 0; i < orbit->count; i++)
        if (removal->cells[orbit->cells[i]])
            removed[count++] = orbit->cells[i];
    if (count == 0)
        return NF_OK;
    nf_puzzle *puzzle = setup->puzzle;
    memcpy(puzzle->givens, removal->cells, (size_t)puzzle->cell_count);
    for (size_t i = 0; i < count; i++)
        puzzle->givens[removed[i]] = 0;
    bool unneeded = false;
    TRY(nfi_variant_spare(context, puzzle, removal->solution, removed, count, setup->proof,
                          &unneeded));
    if (unneeded) {
        memcpy(removal->cells, puzzle->givens, (size_t)puzzle->cell_count);
        removal->givens -= (int)count;
    }
    return NF_OK;
}

nf_status nfi_remove_givens(nf_context *context, const struct removal_setup *setup,
                            struct given_removal *const *removals, size_t count) {
    for (size_t i = 0; i < count; i++)
        assert(is_consistent(removals[i], setup->puzzle->cell_count));
    if (removes_on_lanes(setup->puzzle))
        return nfi_remove_givens_classic(context, setup->orbits, removals, count);
    for (size_t i = 0; i < count; i++) {
        struct given_removal *removal = removals[i];
        for (int rank = 0; rank < removal->order_count && removal->givens > removal->target &&
                           nfi_spend(context, 1);
             rank++)
            TRY(try_orbit(context, setup, removal, &setup->orbits->each[removal->order[rank]]));
    }
    return NF_OK;
}
