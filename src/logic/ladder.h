/* Solving as a person does: each step comes from the first method on a ladder that has one. */
#ifndef NINEFOLD_LOGIC_LADDER_H
#define NINEFOLD_LOGIC_LADDER_H

#include "logic/finder.h"

/* One puzzle while a ladder solves it. It starts as zeros and points into itself: never copy it. */
struct ladder_state {
    struct finder finder;

    /* The ladder's methods that suit the puzzle. They are kept for the next puzzle of its kind. */
    nf_ladder ladder;
    unsigned needs_met;
    int method_count;
    const struct method *methods[METHOD_COUNT];
    uint32_t failed_at[METHOD_COUNT]; /* the board's time when each last found nothing */
    int found_by;                     /* the method that found the last step */

    struct board board;
    struct step step;
    struct house_index index;
};

/* Where a ladder starts. Its steps are sound if the board has a solution, and has only one if it is
 * said to be `unique`. */
struct ladder_start {
    nf_ladder ladder;       /* not NF_LADDER_AUTO */
    const nf_puzzle *shape; /* the size and rules; NULL for a classic 9x9 */
    const uint8_t *values;
    const uint32_t *marks; /* the candidates that each cell is limited to; may be NULL */
    bool unique;
    /* With no marks, the values are the givens. With marks, these are the givens of a game whose
     * marks only follow from them, or NULL if the marks are part of the puzzle. */
    const uint8_t *givens;
};

nf_status nfi_start_ladder(nf_context *context, struct ladder_state *state,
                           struct ladder_start start);

/* Starts again from another position of the same puzzle. */
void nfi_load_position(struct ladder_state *state, const uint8_t *values, const uint32_t *marks);

/* Frees the memory that the state points to. */
void nfi_release_ladder(struct ladder_state *state);

/* A state that the context keeps, for solving without words. NULL if memory ran out. */
struct ladder_state *nfi_context_ladder(nf_context *context, nf_ladder ladder);

/* Finds the next step, without applying it. If there is none, the step is NF_TECHNIQUE_SEARCH. The
 * ladder ends at its first method that rates above `ceiling`; NF_RATING_SEARCH leaves it whole.
 * Returns false if the work was cut short or failed, and `finder.status` then says which. */
bool nfi_find_step(struct ladder_state *state, nf_context *context, int ceiling);

/* Whether one of the state's first `count` methods finds a step. Ask was_cut_short() too. */
bool nfi_find_step_among(struct ladder_state *state, nf_context *context, int count);

/* Calls `on_step` for each step that passes the filter, in the ladder's order, until it returns
 * false. Of one technique's steps that have the same result, only the first is reported. Returns
 * false as nfi_find_step() does. */
bool nfi_list_steps(struct ladder_state *state, nf_context *context, struct technique_filter filter,
                    step_fn *on_step, void *user);

/* The same for one of the state's methods, with no step left out. */
bool nfi_list_method(struct ladder_state *state, nf_context *context, int method, step_fn *on_step,
                     void *user);

#endif
