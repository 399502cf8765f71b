/* The state of a clause-learning search, and its propagation. Sets are propagated as bit masks, and
 * clauses by watching two literals of each. */
#ifndef NINEFOLD_SEARCH_GENERAL_SOLVER_H
#define NINEFOLD_SEARCH_GENERAL_SOLVER_H

#include "search/general/formula.h"

enum reason_kind {
    BY_GUESS,
    BY_RIVAL,  /* the candidate `which` is true, and is its rival */
    BY_SET,    /* it is the last member left in set `which` */
    BY_CLAUSE, /* it is the first literal of the clause at offset `which`, and the rest are false */
};

/* Why a literal is true, or what could not be met. */
struct reason {
    unsigned kind : 2;
    unsigned which : 30;
};

enum { MOST_WHICH = (1 << 30) - 1 };

struct assignment {
    int level; /* how many guesses stood when it was made */
    struct reason reason;
};

/* A clause to look at when some literal becomes false, unless `blocker` is true. */
struct watch {
    int blocker;
    int clause;
};

struct watch_list {
    struct watch *each;
    int count, capacity;
};

struct solver {
    const struct formula *formula;
    struct clause_list clauses;
    struct watch_list *watches;     /* for each literal */
    int8_t *values;                 /* for each literal: 1 if true, -1 if false, else 0 */
    struct assignment *assignments; /* for each variable that has a value */

    int *trail; /* the true literals, in the order in which they became so */
    int trail_length;
    int propagated; /* how many of them have had their watches looked at */
    int level;
    int level_starts[NF_MAX_CELLS + 1]; /* where in the trail each guess is */

    struct reason conflict;
    uint64_t effort; /* literals and clauses looked at, for the caller to count and clear */

    /* The members of each set that are not false, and CLOSED if one is true. Each level has a copy
     * of its own, straight after that of the level before. */
    uint32_t *sets;
    int single_count;
    uint16_t singles[2 * MAX_SETS + 1]; /* sets that are down to one member, or none */
};

/* Makes `solver`, which starts as zeros, one for the formula's sets, with no clauses as yet. False
 * if memory ran out. If it runs out later, solver->clauses.failed says so. */
bool nfi_solver_init(struct solver *solver, const struct formula *formula);
void nfi_solver_release(struct solver *solver);

/* Before any guess, adds clauses and propagates them. False if they leave no solution. */
bool nfi_solver_load(struct solver *solver, const struct clause_list *clauses);

/* Adds a clause whose literals are all false but the first, which this makes true. The second must
 * be the last that became false. */
void nfi_solver_learn(struct solver *solver, const int *literals, int length);

/* Starts a new level by making a literal true. Each but the last must fill a cell. */
void nfi_solver_guess(struct solver *solver, int literal);

/* Propagates until nothing more follows. Returns false on a conflict. */
bool nfi_solver_propagate(struct solver *solver);

/* Undoes everything after the given level. */
void nfi_solver_backtrack(struct solver *solver, int level);

#endif
