/* Following one assumption to all that it forces, or to a contradiction. */
#ifndef NINEFOLD_LOGIC_CHAINS_PROPAGATION_H
#define NINEFOLD_LOGIC_CHAINS_PROPAGATION_H

#include "logic/chains/proof.h"

/* Something that turns candidates off: a candidate that is on, or a deduction, or the assumption
 * that one is off. */
struct cause {
    uint16_t candidate; /* the one that is on, or NO_CANDIDATE */
    uint16_t source;    /* its unit, or which of the propagation's deductions it is */
    uint16_t size;      /* the statements that it rests on, itself too; or less, if not `exact` */
    uint8_t reason;
    bool exact;
};

enum {
    NO_CANDIDATE = CANDIDATES,
    FIRST_CAUSE = 1,
    /* In a propagation's working grid, two extra positions mark a unit that has a candidate on. So
     * it never seems to be down to one or two, and nothing need look at it again. */
    SETTLED = 3 << CLASSIC_SIZE,
    MAX_CAUSES = CANDIDATES + 3,
};

/* What a propagation knows of a candidate: 0 for nothing, else twice a cause's index, plus 1 if it
 * is on and so is that cause itself. */
typedef uint16_t fact;

struct propagation {
    fact facts[CANDIDATES];
    struct candidate_set known[2]; /* those that are off, and on */
    bool clashed;
    uint16_t clash; /* the candidate that would be both on and off */
    fact clashing_fact;
    int first_deduction;
    int followed_count; /* of `offs`, those whose consequences have been drawn */
    int off_count, cause_count;
    uint16_t offs[CANDIDATES + 1];
    struct cause causes[MAX_CAUSES];
};

struct chain_search;

/* Starts a propagation, and follows it until it clashes or stalls. */
void nfi_start_propagation(struct chain_search *search, struct propagation *propagation,
                           struct statement assumption);

/* Follows the candidates that deductions have turned off since a propagation stalled. */
void nfi_resume_propagation(struct chain_search *search, struct propagation *propagation);

/* Turns off those of `targets` that are not off yet. A deduction with no premise is ignored. */
void nfi_deduce(struct chain_search *search, struct propagation *propagation,
                const struct deduction *deduction, const uint16_t *targets, int target_count);

/* How many statements prove a fact, itself included. */
int nfi_measure_fact(struct chain_search *search, struct propagation *propagation, fact known);

/* Adds them to the search's proof, as a branch. */
void nfi_add_branch(struct chain_search *search, const struct propagation *propagation,
                    int candidate, fact known);

static inline bool is_on(fact known) {
    return known & 1;
}

/* No more than nfi_measure_fact(), and free. */
static inline int least_size_of(const struct propagation *propagation, fact known) {
    return propagation->causes[known / 2].size + !is_on(known);
}

#endif
