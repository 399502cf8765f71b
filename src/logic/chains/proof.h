/* A proof is the list of statements ("this candidate is on", "that one is off") that make a chain
 * step true. Each comes after those that it follows from. */
#ifndef NINEFOLD_LOGIC_CHAINS_PROOF_H
#define NINEFOLD_LOGIC_CHAINS_PROOF_H

#include <assert.h>

#include "logic/chains/shortlist.h"

/* An elimination that a dynamic chain made by another technique, when plain links went no
 * further. */
struct deduction {
    nf_technique technique;
    int complexity;    /* that of a nested chain, else 0 */
    uint64_t identity; /* a hash of a nested chain: one that is used twice counts once */
    struct candidate_set premises; /* the candidates that the outer chain had to turn off */
};

enum reason {
    ASSUMED,
    LAST_IN_UNIT, /* on, as the others of unit `source` are off */
    RIVAL_ON,     /* off, as candidate `source` is on */
    DEDUCED,      /* off, by the search's deduction `source` */
};

struct proof_line {
    struct statement statement;
    uint8_t reason;
    uint8_t branch;
    uint32_t source;
};

/* A branch starts from one assumption, and its last line is its result. */
struct proof {
    int branch_count;
    int line_count;
    struct proof_line lines[CLASSIC_SIZE * (CANDIDATES + 1)];
};

static inline void clear_proof(struct proof *proof) {
    proof->branch_count = proof->line_count = 0;
}

static inline void add_line(struct proof *proof, int candidate, bool on, enum reason reason,
                            int source) {
    assert((size_t)proof->line_count < LENGTH(proof->lines));
    proof->lines[proof->line_count++] = (struct proof_line){
        {(uint16_t)candidate, on}, (uint8_t)reason, (uint8_t)proof->branch_count, (uint32_t)source};
}

#endif
