/* The proof that an assumption fails: those facts of a trail that its contradiction needs. */
#ifndef NINEFOLD_LOGIC_FORCING_PROOF_H
#define NINEFOLD_LOGIC_FORCING_PROOF_H

#include "logic/forcing/trail.h"

enum { MAX_PROOF_LINES = 16384, MAX_PREMISES = 4 * MAX_PROOF_LINES };

struct forced_line {
    struct fact fact;
    int first_premise, premise_end;
    bool is_inner; /* it rests on a second assumption, made within the first */
    uint8_t visits;
};

/* Lines outlive their facts, so a proof keeps what an inner assumption led to. */
struct forcing_proof {
    int line_count, premise_count;
    bool is_full; /* it ran out of room, and is of no use */
    struct forced_line lines[MAX_PROOF_LINES];
    uint16_t premises[MAX_PREMISES]; /* lines */

    /* The lines that are needed, each after its premises. An inner assumption's lie together. */
    int length;
    uint16_t order[MAX_PROOF_LINES];
};

static inline void clear_proof(struct forcing_proof *proof) {
    proof->line_count = proof->premise_count = 0;
    proof->is_full = false;
}

/* Proves the trail's last fact, and returns its line. The facts from `first_inner` on are inner. */
int nfi_prove_last_fact(struct forcing_proof *proof, struct trail *trail, int first_inner);

/* Fills in the order of the lines that one needs. */
void nfi_order_proof(struct forcing_proof *proof, int line);

static inline struct fact fact_at(const struct forcing_proof *proof, int place) {
    return proof->lines[proof->order[place]].fact;
}

/* A reader who places a digit sees for themselves what it takes from its cell and its peers. */
static inline bool is_spelled_out(const struct forcing_proof *proof, int place) {
    return fact_at(proof, place).reason != RIVAL;
}

/* Whether a line is said together with the last that was spelled out: it removes another digit from
 * the same cell by the same clue, or the same digit from another cell for the same reason. */
static inline bool continues_claim(const struct forcing_proof *proof, int place) {
    struct fact fact = fact_at(proof, place);
    while (place > 0 && !is_spelled_out(proof, place - 1))
        place--;
    struct fact last = fact_at(proof, place > 0 ? place - 1 : 0);
    return fact.truth == IS_FALSE && last.truth == IS_FALSE && fact.reason == last.reason &&
           fact.source == last.source &&
           (fact.reason == BY_CLUE ? fact.cell == last.cell : fact.digit == last.digit);
}

/* Adds an ordered proof's links and words to the finder's step, which has its result already. */
void nfi_explain_forcing(const struct forcing_proof *proof, const struct trail *trail);

#endif
