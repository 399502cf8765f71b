#include "search/general/choose_split.h"

#include <stdlib.h>

#include "base/bits.h"

/* ---- Belief propagation --------------------------------------------------------------------- */

/* Each set sends each of its members a message: the weaker the others are, the stronger it is. A
 * candidate's odds of being true are the product of the messages that it gets. On a hard 25x25 the
 * likeliest value of a cell is then right three times in five. */

enum { ROUNDS = 25 };

/* By the textbook a member's own strength is wholly left out of the message to it. But a grid is
 * full of short loops, round which beliefs then confirm themselves until they are certain, and
 * wrong. Leaving out only this much keeps them true to the odds. */
#define LEFT_OUT 0.79F

#define FAINTEST 1e-4F /* keeps every product within a float's range */

static void send_messages(const struct solver *solver, int set, float *messages, float *odds) {
    const struct formula *formula = solver->formula;
    const uint16_t *members = &formula->members[formula->first_member[set]];
    float *sent = &messages[formula->first_member[set]], total = FAINTEST;
    for (uint32_t rest = solver->sets[set]; rest; rest &= rest - 1)
        total += odds[members[lowest_bit(rest)]] /= sent[lowest_bit(rest)];
    for (uint32_t rest = solver->sets[set]; rest; rest &= rest - 1) {
        int i = lowest_bit(rest);
        float message = 1 / (total - LEFT_OUT * odds[members[i]]);
        sent[i] = message < FAINTEST ? FAINTEST : message;
        odds[members[i]] *= sent[i];
    }
}

/* Returns the odds of each open candidate, for the caller to free. NULL if memory ran out. */
static float *estimate_odds(struct solver *solver) {
    const struct formula *formula = solver->formula;
    int count = formula->candidate_count + formula->first_member[formula->set_count];
    float *odds = malloc((size_t)count * sizeof *odds);
    if (!odds)
        return NULL;
    for (int i = 0; i < count; i++)
        odds[i] = 1;
    for (int round = 0; round < ROUNDS; round++)
        for (int set = 0; set < formula->set_count; set++)
            if (!(solver->sets[set] & CLOSED))
                send_messages(solver, set, odds + formula->candidate_count, odds);
    solver->effort += (uint64_t)count * ROUNDS / 8;
    return odds;
}

/* ---- Looking ahead -------------------------------------------------------------------------- */

#define LEAST_ACTIVITY 0.2F /* of a candidate worth trying, as a share of the most */

/* The total activity of the candidates that placing one would decide. */
static float impact(struct solver *solver, const float *activities, int variable) {
    int start = solver->trail_length;
    nfi_solver_guess(solver, literal_of(variable));
    nfi_solver_propagate(solver);
    float total = 0;
    for (int i = start; i < solver->trail_length; i++)
        if (variable_of(solver->trail[i]) < solver->formula->candidate_count)
            total += activities[variable_of(solver->trail[i])];
    nfi_solver_backtrack(solver, 0);
    return total;
}

/* A good candidate is likely but not certain, has a part in many conflicts, and decides others that
 * have. */
bool nfi_choose_split(struct solver *solver, const float *activities, struct split *split) {
    float *odds = estimate_odds(solver), most_activity = 0, best_score = -1;
    if (!odds)
        return false;
    int count = solver->formula->candidate_count;
    for (int variable = 0; variable < count; variable++)
        if (!solver->values[literal_of(variable)] && activities[variable] > most_activity)
            most_activity = activities[variable];
    for (int variable = 0; variable < count; variable++) {
        if (solver->values[literal_of(variable)] ||
            activities[variable] < LEAST_ACTIVITY * most_activity)
            continue;
        float chance = odds[variable] / (1 + odds[variable]);
        float score = chance * chance * (1 - chance) * activities[variable] *
                      impact(solver, activities, variable);
        if (score > best_score) {
            best_score = score;
            /* Neither half may be given up for lost. */
            *split = (struct split){variable, 0.01F + 0.98F * chance};
        }
    }
    free(odds);
    return true;
}
