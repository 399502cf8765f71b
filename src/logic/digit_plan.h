/* The steps to the next digit, without those that it does not need. */
#ifndef NINEFOLD_LOGIC_DIGIT_PLAN_H
#define NINEFOLD_LOGIC_DIGIT_PLAN_H

#include "logic/ladder.h"

/* Every step but the last removes a candidate, which bounds their number. */
enum { MAX_PLANNED_STEPS = NF_MAX_CELLS * NF_MAX_SIZE };

struct planned_step {
    uint8_t method; /* its place on the ladder */
    uint8_t rating;
    bool dropped;
};

struct digit_plan {
    struct position start;
    int count;         /* of the steps that the ladder took. The last places the digit. */
    int first_dropped; /* or `count`, if none is */
    int next;          /* the step to take next */
    bool has_digit;    /* if not, the last step is NF_TECHNIQUE_SEARCH */
    nf_candidate digit;
    struct planned_step steps[MAX_PLANNED_STEPS];
    uint16_t removed_by[NF_MAX_CELLS][NF_MAX_SIZE]; /* the step, from 1, that removes each; or 0 */

    struct step best; /* while a step is being found again, the closest so far */
};

/* Plans from the state's board, which has an empty cell and is left as it was. If no technique
 * leads to a digit, the plan is to search: at once if the board is `unique`, since a digit can then
 * be revealed, and otherwise after every removal. Returns false as nfi_find_step() does. */
bool nfi_plan_digit(struct digit_plan *plan, struct ladder_state *state, nf_context *context,
                    bool unique);

/* Finds the plan's next step, as nfi_find_step() would. Apply each before asking for another. */
bool nfi_find_planned_step(struct digit_plan *plan, struct ladder_state *state,
                           nf_context *context);

/* Frees the plan, which came from calloc(). */
void nfi_free_digit_plan(struct digit_plan *plan);

#endif
