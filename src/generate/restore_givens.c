/* The last stage of an attempt: putting givens back, to make a puzzle easier or to give it more. */
#include "base/context.h"
#include "generate/attempt.h"

/* A board whose givens are being put back, and how well it now fits the difficulty asked for. */
struct given_restoration {
    nf_context *context;
    const struct checked_recipe *recipe;
    const nf_puzzle *shape;
    struct given_removal *removal;
    enum fit fit;
};

/* Fills a blank orbit or blanks a given one, and undoes that if the board then fits worse. */
static nf_status try_toggle(struct given_restoration *state, const struct orbit *orbit) {
    enum fit fit = TOO_EASY;
    toggle_orbit(state->removal, orbit);
    TRY(nfi_fit(state->context, &state->recipe->grade, state->shape, state->removal->cells, &fit));
    if (fit < state->fit)
        toggle_orbit(state->removal, orbit);
    else
        state->fit = fit;
    return NF_OK;
}

static const struct orbit *orbit_at_rank(const struct given_restoration *state, int rank) {
    return &state->recipe->orbits.each[state->removal->order[rank]];
}

/* Puts orbits back, in the reverse of the order of removal, until the board fits. The last one made
 * it fit, but the earlier ones may not have helped, so it then tries to remove each of those
 * again. */
static nf_status make_easier(struct given_restoration *state) {
    const struct orbit *given[NF_MAX_CELLS];
    int count = 0;
    for (int rank = state->removal->order_count; rank-- > 0 && state->fit == UNFIT;) {
        const struct orbit *orbit = orbit_at_rank(state, rank);
        if (is_given(state->removal, orbit))
            continue;
        TRY(try_toggle(state, orbit));
        if (is_given(state->removal, orbit))
            given[count++] = orbit;
    }
    for (int i = 0; i < count - 1 && state->fit == FIT; i++)
        TRY(try_toggle(state, given[i]));
    return NF_OK;
}

/* Puts orbits back until there are `aim` givens, skipping any with which the board would not
 * fit. */
static nf_status fill_to_aim(struct given_restoration *state, int aim) {
    const struct given_removal *removal = state->removal;
    for (int rank = removal->order_count;
         rank-- > 0 && state->fit == FIT && removal->givens < aim;) {
        const struct orbit *orbit = orbit_at_rank(state, rank);
        if (!is_given(removal, orbit) && removal->givens + orbit->count <= state->recipe->most)
            TRY(try_toggle(state, orbit));
    }
    return NF_OK;
}

nf_status nfi_restore_givens(nf_context *context, const struct checked_recipe *recipe,
                             nf_puzzle *shape, struct attempt *attempt, bool *good) {
    struct given_restoration state = {context, recipe, shape, &attempt->removal, TOO_EASY};
    if (attempt->removal.givens <= recipe->most)
        TRY(nfi_fit(context, &recipe->grade, shape, attempt->removal.cells, &state.fit));
    if (!recipe->minimal) {
        TRY(make_easier(&state));
        TRY(fill_to_aim(&state, attempt->aim));
    }
    *good = state.fit == FIT && attempt->removal.givens >= recipe->fewest &&
            attempt->removal.givens <= recipe->most;
    return NF_OK;
}
