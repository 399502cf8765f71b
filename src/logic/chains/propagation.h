/* Propagating one assumption: following it to everything that it forces, or to a contradiction (a
 * "clash"). A propagation that has no clash and nothing more to follow has "stalled". */
#ifndef NINEFOLD_LOGIC_CHAINS_PROPAGATION_H
#define NINEFOLD_LOGIC_CHAINS_PROPAGATION_H

#include "logic/chains/proof.h"

/* Something that turns candidates off: a candidate that is on, or a deduction, or the assumption
 * that one is off. */
struct cause {
    uint16_t candidate; /* the one that is on, or NO_CANDIDATE */
    uint16_t source;    /* its unit, or which of the propagation's deductions it is */
    uint16_t size;      /* how many statements prove it; a lower bound unless `exact` */
    uint8_t reason;
    bool exact;
};

enum {
    NO_CANDIDATE = CANDIDATES,
    FIRST_CAUSE = 1,
    /* In a propagation's working grid, a unit that has a candidate on gets these two extra bits. It
     * then never seems to be down to one or two candidates, so nothing looks at it again. */
    SETTLED = 3 << CLASSIC_SIZE,
    MAX_CAUSES = CANDIDATES + 3,
};

/* What a propagation knows of a candidate. It is 0 if nothing is known. Otherwise it is twice the
 * index of a cause: the one that turned the candidate off or, with 1 added, the one that records
 * that it is on. */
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

/* Adds the statements that prove a fact to the search's proof, as a branch. */
void nfi_add_branch(struct chain_search *search, const struct propagation *propagation,
                    int candidate, fact known);

static inline bool is_on(fact known) {
    return known & 1;
}

/* A lower bound on nfi_measure_fact() that costs nothing. */
static inline int least_size_of(const struct propagation *propagation, fact known) {
    return propagation->causes[known / 2].size + !is_on(known);
}

#endif
