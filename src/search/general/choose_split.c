#include "search/general/choose_split.h"

#include <stdlib.h>

#include "base/bits.h"

/* ---- Belief propagation --------------------------------------------------------------------- */

/* Each set sends each of its members a message: the weaker the others are, the stronger it is. A
 * candidate's odds of being true are the product of the messages that it gets. On a hard 25x25 the
 * likeliest value of a cell is then right three times in five. */

enum { ROUNDS = 35 };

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

/* Returns the chance of each open candidate, for the caller to free. NULL if memory ran out. */
static float *estimate_chances(const struct solver *solver) {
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
    for (int variable = 0; variable < formula->candidate_count; variable++)
        odds[variable] /= 1 + odds[variable];
    return odds;
}

/* ---- Looking ahead -------------------------------------------------------------------------- */

#define LEAST_ACTIVITY 0.1F /* of a candidate worth trying, as a share of the most */

/* How much placing a candidate would decide. Another counts for more if it is active, and in doubt.
 */
static double impact(struct solver *solver, const float *activities, const float *chances,
                     int variable) {
    int start = solver->trail_length;
    nfi_solver_guess(solver, literal_of(variable));
    nfi_solver_propagate(solver);
    double total = 0;
    for (int i = start; i < solver->trail_length; i++) {
        int other = variable_of(solver->trail[i]);
        if (other < solver->formula->candidate_count)
            total += activities[other] * chances[other] * (1 - chances[other]);
    }
    nfi_solver_backtrack(solver, 0);
    return total;
}

/* A good candidate is likely but not certain, has a part in many conflicts, and decides much. The
 * powers are those that needed the fewest wrong halves to be searched, on hard 25x25s. */
static double score_of(double chance, double activity, double decided) {
    double likely = chance * chance * (1 - chance);
    return likely * likely * activity * decided * decided * decided;
}

bool nfi_choose_split(struct solver *solver, const float *activities, struct split *split) {
    float *chances = estimate_chances(solver), most_activity = 0;
    if (!chances)
        return false;
    int count = solver->formula->candidate_count;
    for (int variable = 0; variable < count; variable++)
        if (!solver->values[literal_of(variable)] && activities[variable] > most_activity)
            most_activity = activities[variable];
    double best_score = -1;
    for (int variable = 0; variable < count; variable++) {
        if (solver->values[literal_of(variable)] ||
            activities[variable] < LEAST_ACTIVITY * most_activity)
            continue;
        double score = score_of(chances[variable], activities[variable],
                                impact(solver, activities, chances, variable));
        if (score > best_score) {
            best_score = score;
            /* Neither half may be given up for lost. */
            *split = (struct split){variable, 0.01F + 0.98F * chances[variable]};
        }
    }
    free(chances);
    return true;
}
