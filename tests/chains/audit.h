/* Checks every chain step of a walk: that its links prove it, and that it is the plain twin's. */
#ifndef NINEFOLD_TESTS_AUDIT_H
#define NINEFOLD_TESTS_AUDIT_H

#include "ninefold.h"

struct audit {
    int twin_limit; /* how many steps of each technique to put to the twin, which is slow */
    int steps[NF_MAX_TECHNIQUES];
    int nested_steps[6]; /* by level */
};

/* Returns what is wrong with the first bad step of a classic puzzle, or NULL. */
const char *audit_puzzle(struct audit *audit, nf_context *context, const uint8_t cells[81]);

/* Lists every step at each point of the walk, and returns what is wrong with the links of the first
 * bad chain, or NULL. A walk that lists no chain at all is wrong too. */
const char *audit_lists(nf_context *context, const uint8_t cells[81]);

#endif
