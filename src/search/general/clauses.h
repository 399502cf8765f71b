/* Literals, and lists of clauses. A clause says that at least one of its literals is true. */
#ifndef NINEFOLD_SEARCH_GENERAL_CLAUSES_H
#define NINEFOLD_SEARCH_GENERAL_CLAUSES_H

#include <stdbool.h>
#include <stdint.h>

/* A literal is twice its variable, plus one if it says that the variable is false. */
static inline int literal_of(int variable) {
    return 2 * variable;
}

static inline int negation(int literal) {
    return literal ^ 1;
}

static inline int variable_of(int literal) {
    return literal >> 1;
}

static inline bool is_negative(int literal) {
    return literal & 1;
}

struct clause {
    int length;
    bool is_learned;    /* if so, it may be forgotten */
    uint16_t idle_runs; /* since it last had a part in a conflict */
    int literals[];
};

enum { CLAUSE_HEADER = sizeof(struct clause) / sizeof(int) };

/* Clauses, end to end. A struct of zeros is an empty list. */
struct clause_list {
    int *words;
    int length, capacity;
    bool failed; /* memory ran out, so some clause is missing */
};

static inline struct clause *clause_at(const struct clause_list *list, int offset) {
    return (struct clause *)(list->words + offset);
}

static inline int clause_after(const struct clause_list *list, int offset) {
    return offset + CLAUSE_HEADER + clause_at(list, offset)->length;
}

/* Appends a clause with room for `length` literals, for the caller to fill. It is lent until the
 * next is added. NULL if memory ran out. */
struct clause *nfi_new_clause(struct clause_list *list, int length);

/* The same, with these literals. */
struct clause *nfi_add_clause(struct clause_list *list, const int *literals, int length);

#endif
