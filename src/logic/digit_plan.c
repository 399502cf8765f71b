/* The ladder is followed as far as a digit. Then each removal, from the last to the first, is
 * dropped if the digit still follows without it.
 *
 * Leaving a step out leaves more candidates on the board, on which a later pattern may fail, or
 * need other words. So later steps are never replayed from memory: each is found again by its own
 * method, on the candidates that the reader would have. */
#include "logic/digit_plan.h"

#include <stdlib.h>
#include <string.h>

enum {
    HARDEST_SINGLE = 23,
    /* Dropping steps stops after this much work, a few seconds', and the rest are then kept. */
    MOST_DROPPING_WORK = 10000000,
};

void nfi_free_digit_plan(struct digit_plan *plan) {
    if (plan)
        nfi_step_release(&plan->best);
    free(plan);
}

/* ---- Finding a step again -------------------------------------------------------------------- */

struct step_match {
    struct digit_plan *plan;
    struct step *step;
    int number;       /* of the planned step, from 0 */
    int ceiling;      /* the highest rating that will do */
    int wanted, best; /* how many of the planned effects are still to be had, and were found */
};

static bool is_last(const struct digit_plan *plan, int number) {
    return number == plan->count - 1;
}

static int count_effects_left(const struct digit_plan *plan, const struct board *board,
                              int number) {
    int left = is_last(plan, number);
    for (int cell = 0; cell < board->index->cell_count; cell++)
        FOR_BITS (digit, board->candidates[cell])
            left += plan->removed_by[cell][digit] == number + 1;
    return left;
}

static int count_planned_effects(const struct digit_plan *plan, const struct step *step,
                                 int number) {
    int count =
        is_last(plan, number) && step->placement_count && step->placement.cell == plan->digit.cell;
    for (size_t i = 0; i < step->elimination_count; i++) {
        nf_candidate removed = step->eliminations[i];
        count += plan->removed_by[removed.cell][removed.value - 1] == number + 1;
    }
    return count;
}

/* Steps own their words and links, so they are exchanged and never copied. */
static void swap_steps(struct step *one, struct step *other) {
    other->explain = one->explain;
    struct step held = *one;
    *one = *other;
    *other = held;
}

static bool keep_if_closer(void *user) {
    struct step_match *match = user;
    int effects = count_planned_effects(match->plan, match->step, match->number);
    if (effects > match->best && match->step->rating <= match->ceiling) {
        match->best = effects;
        swap_steps(match->step, &match->plan->best);
    }
    return match->best < match->wanted;
}

/* Makes the state's step the one, no harder than the planned step, that has most of its effects.
 * The digit may also come by any kind of single. Returns whether there is such a step. */
static bool find_again(struct digit_plan *plan, struct ladder_state *state, nf_context *context,
                       int number) {
    const struct planned_step *planned = &plan->steps[number];
    struct step_match match = {plan, &state->step, number, HARDEST_SINGLE,
                               .wanted = count_effects_left(plan, &state->board, number)};
    bool complete = true;
    for (int i = 0; is_last(plan, number) && complete && !match.best &&
                    state->methods[i]->lowest <= HARDEST_SINGLE;
         i++)
        complete = nfi_list_method(state, context, i, keep_if_closer, &match);
    match.ceiling = planned->rating;
    if (complete && !match.best)
        complete = nfi_list_method(state, context, planned->method, keep_if_closer, &match);
    if (match.best)
        swap_steps(&state->step, &plan->best);
    return complete && match.best;
}

/* The first step from `number` on that is kept, and that other steps have left something to do. */
static int next_needed(const struct digit_plan *plan, const struct board *board, int number) {
    while (plan->steps[number].dropped || !count_effects_left(plan, board, number))
        number++;
    return number;
}

/* ---- Planning -------------------------------------------------------------------------------- */

static bool follow_ladder(struct digit_plan *plan, struct ladder_state *state,
                          nf_context *context) {
    const struct step *step = &state->step;
    memset(plan->removed_by, 0, (size_t)state->index.cell_count * sizeof *plan->removed_by);
    plan->count = 0;
    do {
        if (!nfi_find_step(state, context, NF_RATING_SEARCH))
            return false;
        plan->steps[plan->count++] =
            (struct planned_step){(uint8_t)state->found_by, (uint8_t)step->rating, false};
        for (size_t i = 0; i < step->elimination_count; i++)
            plan->removed_by[step->eliminations[i].cell][step->eliminations[i].value - 1] =
                (uint16_t)plan->count;
        nfi_board_apply(&state->board, step);
    } while (step->elimination_count);
    plan->has_digit = step->placement_count;
    plan->digit = step->placement;
    return true;
}

/* Whether the digit follows from every step before `number`, and the kept ones after it. */
static bool can_drop(struct digit_plan *plan, struct ladder_state *state, nf_context *context,
                     int number) {
    uint32_t candidates[NF_MAX_CELLS];
    for (int cell = 0; cell < state->index.cell_count; cell++) {
        candidates[cell] = plan->start.candidates[cell];
        FOR_BITS (digit, plan->start.candidates[cell])
            if (plan->removed_by[cell][digit] && plan->removed_by[cell][digit] <= number)
                candidates[cell] &= ~bit_at(digit);
    }
    nfi_load_position(state, plan->start.values, candidates);
    while (!is_last(plan, number)) {
        number = next_needed(plan, &state->board, number + 1);
        if (!find_again(plan, state, context, number))
            return false;
        nfi_board_apply(&state->board, &state->step);
    }
    return true;
}

static void drop_needless_steps(struct digit_plan *plan, struct ladder_state *state,
                                nf_context *context) {
    const uint64_t *work = &context->counters[NF_COUNTER_WORK];
    uint64_t end = *work + MOST_DROPPING_WORK;
    for (int i = plan->count - 2; i >= 0 && *work < end && !was_cut_short(&state->finder); i--)
        if (can_drop(plan, state, context, i)) {
            plan->steps[i].dropped = true;
            plan->first_dropped = i;
        }
}

bool nfi_plan_digit(struct digit_plan *plan, struct ladder_state *state, nf_context *context,
                    bool unique) {
    save_position(&plan->start, &state->board);
    state->step.explain = false;
    bool followed = follow_ladder(plan, state, context);
    plan->first_dropped = plan->count;
    plan->next = !plan->has_digit && unique ? plan->count - 1 : 0;
    if (followed && plan->has_digit)
        drop_needless_steps(plan, state, context);
    state->step.explain = true;
    nfi_load_position(state, plan->start.values, plan->start.candidates);
    return !was_cut_short(&state->finder);
}

bool nfi_find_planned_step(struct digit_plan *plan, struct ladder_state *state,
                           nf_context *context) {
    int number = plan->next++;
    if (is_last(plan, number) && !plan->has_digit)
        return nfi_find_step(state, context, 0); /* No method rates so low, so it is a search. */
    if (number < plan->first_dropped)
        return nfi_find_step(state, context, NF_RATING_SEARCH);
    number = next_needed(plan, &state->board, number);
    plan->next = number + 1;
    bool found = find_again(plan, state, context, number);
    assert(found || was_cut_short(&state->finder));
    return found;
}
