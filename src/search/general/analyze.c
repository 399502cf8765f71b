#include "search/general/analyze.h"

#include <assert.h>
#include <stdlib.h>

#define GROWTH 1.01F /* of the increment, at each conflict */
#define LARGEST_INCREMENT 1e20F
#define LEAST_ACTIVITY 1e-12F /* Arithmetic on the very smallest floats is slow. */

enum { DEEPEST_PROOF = 30 }; /* that a literal is redundant */

enum mark { UNMARKED, IN_CLAUSE, REDUNDANT, NEEDED };

bool nfi_analysis_init(struct analysis *analysis, struct solver *solver, float *activities) {
    size_t variables = (size_t)solver->formula->variable_count + 1;
    analysis->solver = solver;
    analysis->activities = activities;
    analysis->increment = 1;
    analysis->literals = calloc(variables, sizeof *analysis->literals);
    analysis->marks = calloc(variables, sizeof *analysis->marks);
    analysis->marked = calloc(variables, sizeof *analysis->marked);
    return analysis->literals && analysis->marks && analysis->marked;
}

void nfi_analysis_release(struct analysis *analysis) {
    free(analysis->literals);
    free(analysis->marks);
    free(analysis->marked);
}

static int level_of(const struct solver *solver, int literal) {
    return solver->assignments[variable_of(literal)].level;
}

/* The literals of a reason, as a clause. All are false, but for the one that it explains. */
struct explanation {
    const int *literals;
    int length;
    int spelled_out[NF_MAX_SIZE];
};

static inline void explain(const struct solver *solver, struct reason reason,
                           struct explanation *explanation) {
    const struct formula *formula = solver->formula;
    explanation->literals = explanation->spelled_out;
    explanation->length = 0;
    if (reason.kind == BY_RIVAL) {
        explanation->spelled_out[explanation->length++] = negation(literal_of(reason.which));
    } else if (reason.kind == BY_SET) {
        for (int i = formula->first_member[reason.which];
             i < formula->first_member[reason.which + 1]; i++)
            explanation->spelled_out[explanation->length++] = literal_of(formula->members[i]);
    } else if (reason.kind == BY_CLAUSE) {
        const struct clause *clause = clause_at(&solver->clauses, reason.which);
        explanation->literals = clause->literals;
        explanation->length = clause->length;
    }
}

static inline void mark(struct analysis *analysis, int variable, enum mark how) {
    analysis->marks[variable] = (uint8_t)how;
    analysis->marked[analysis->marked_count++] = variable;
}

/* Adds a false literal to the clause or, if it is of the last level, to those to be explained. */
static inline void include(struct analysis *analysis, int literal) {
    const struct solver *solver = analysis->solver;
    int variable = variable_of(literal), level = level_of(solver, literal);
    if (analysis->marks[variable] | (level == 0))
        return;
    mark(analysis, variable, IN_CLAUSE);
    if (variable < solver->formula->candidate_count)
        analysis->activities[variable] += analysis->increment;
    analysis->literals[analysis->length] = literal;
    analysis->pending += level == solver->level;
    analysis->length += level != solver->level;
}

/* Replaces literals of the last level by their reasons, latest first, until one is left: the "first
 * unique implication point". It becomes the clause's first literal. */
static void resolve(struct analysis *analysis) {
    const struct solver *solver = analysis->solver;
    const int *latest = solver->trail + solver->trail_length;
    analysis->length = 1;
    analysis->pending = 0;
    for (struct reason reason = solver->conflict;;) {
        struct explanation explanation;
        explain(solver, reason, &explanation);
        if (reason.kind == BY_CLAUSE)
            clause_at(&solver->clauses, reason.which)->idle_runs = 0;
        for (int i = 0; i < explanation.length; i++)
            include(analysis, explanation.literals[i]);
        do
            latest--;
        while (!analysis->marks[variable_of(*latest)]);
        if (--analysis->pending == 0)
            break;
        reason = solver->assignments[variable_of(*latest)].reason;
    }
    analysis->literals[0] = negation(*latest);
}

/* One placed candidate often removed several of those in the clause. Naming it makes them all
 * redundant, which halves the length of a typical clause. */
static void include_common_rivals(struct analysis *analysis) {
    const struct assignment *assignments = analysis->solver->assignments;
    int length = analysis->length;
    for (int i = 1; i < length; i++) {
        struct reason reason = assignments[variable_of(analysis->literals[i])].reason;
        if (reason.kind == BY_RIVAL && ++analysis->removals[reason.which] == 2)
            include(analysis, negation(literal_of(reason.which)));
    }
    for (int i = 1; i < length; i++) {
        struct reason reason = assignments[variable_of(analysis->literals[i])].reason;
        if (reason.kind == BY_RIVAL)
            analysis->removals[reason.which] = 0;
    }
}

/* Whether a variable's value follows from the other literals of the clause. */
static bool is_redundant(struct analysis *analysis, int variable, int depth) {
    const struct solver *solver = analysis->solver;
    struct assignment assignment = solver->assignments[variable];
    if (assignment.reason.kind == BY_GUESS || !analysis->has_level[assignment.level] ||
        depth > DEEPEST_PROOF)
        return false;
    struct explanation explanation;
    explain(solver, assignment.reason, &explanation);
    for (int i = 0; i < explanation.length; i++) {
        int other = variable_of(explanation.literals[i]);
        if (other == variable || solver->assignments[other].level == 0)
            continue;
        if (!analysis->marks[other])
            mark(analysis, other, is_redundant(analysis, other, depth + 1) ? REDUNDANT : NEEDED);
        if (analysis->marks[other] == NEEDED)
            return false;
    }
    return true;
}

static void drop_redundant(struct analysis *analysis) {
    const struct solver *solver = analysis->solver;
    int *literals = analysis->literals, length = 1;
    for (int i = 1; i < analysis->length; i++)
        analysis->has_level[level_of(solver, literals[i])] = true;
    for (int i = 1; i < analysis->length; i++)
        if (!is_redundant(analysis, variable_of(literals[i]), 0))
            literals[length++] = literals[i];
    analysis->length = length;
    for (int level = 0; level < solver->level; level++)
        analysis->has_level[level] = false;
}

void nfi_rescale_activities(struct analysis *analysis) {
    for (int variable = 0; variable < analysis->solver->formula->candidate_count; variable++)
        analysis->activities[variable] =
            analysis->activities[variable] / analysis->increment + LEAST_ACTIVITY;
    analysis->increment = 1;
}

void nfi_learn_from_conflict(struct analysis *analysis) {
    struct solver *solver = analysis->solver;
    assert(solver->level > 0);
    resolve(analysis);
    include_common_rivals(analysis);
    drop_redundant(analysis);
    int *literals = analysis->literals;
    while (analysis->marked_count > 0)
        analysis->marks[analysis->marked[--analysis->marked_count]] = UNMARKED;
    for (int i = 2; i < analysis->length; i++) {
        int literal = literals[i];
        if (level_of(solver, literal) > level_of(solver, literals[1])) {
            literals[i] = literals[1];
            literals[1] = literal;
        }
    }
    nfi_solver_backtrack(solver, analysis->length > 1 ? level_of(solver, literals[1]) : 0);
    nfi_solver_learn(solver, literals, analysis->length);
    analysis->increment *= GROWTH;
    if (analysis->increment > LARGEST_INCREMENT)
        nfi_rescale_activities(analysis);
}
