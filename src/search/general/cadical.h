/* CaDiCaL behind a C interface that neither prints nor throws. */
#ifndef NINEFOLD_SEARCH_GENERAL_CADICAL_H
#define NINEFOLD_SEARCH_GENERAL_CADICAL_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

struct cadical;

enum answer { ANSWER_UNKNOWN, ANSWER_SOLVABLE, ANSWER_UNSOLVABLE, ANSWER_NO_MEMORY };

/* Is called often, with the number of conflicts since its last call. Returns true to go on. */
typedef bool progress_fn(void *user, int conflicts);

/* NULL if memory ran out. If it runs out later, every answer from then on says so. */
struct cadical *nfi_cadical_new(progress_fn *progress, void *user);
void nfi_cadical_free(struct cadical *self);

/* A clause is its literals and then 0. */
void nfi_cadical_add(struct cadical *self, int literal);

/* An assumption holds for the next call of nfi_cadical_solve() only. */
void nfi_cadical_assume(struct cadical *self, int literal);

enum answer nfi_cadical_solve(struct cadical *self);

/* Reads the solution, after ANSWER_SOLVABLE. */
bool nfi_cadical_is_true(struct cadical *self, int variable);

#ifdef __cplusplus
}
#endif

#endif
