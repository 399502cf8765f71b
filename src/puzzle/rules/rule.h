/* What a variant rule supplies. A new rule is one file here and one line in rules.c. */
#ifndef NINEFOLD_PUZZLE_RULES_RULE_H
#define NINEFOLD_PUZZLE_RULES_RULE_H

#include "puzzle/constraint_graph.h"

struct rule {
    nf_rule id;
    const char *name;

    /* Refuses a grid that the rule cannot apply to. May be NULL. */
    nf_status (*fits)(nf_context *context, const nf_puzzle *puzzle);

    /* Adds the houses and constraints that the rule makes of graph->shape. */
    void (*add_to_graph)(struct constraint_graph *graph);

    /* Adds houses and constraints that follow from the rest, to speed a search. May be NULL. */
    void (*imply)(struct constraint_graph *graph);
};

enum { DEAD_END = -1, MAX_STATES = 640 };

/* The meaning of a constraint that is more than "these cells differ". */
struct constraint_kind {
    /* Whether the values in `cells`, where 0 is a blank, break it already. */
    bool (*broken)(const struct constraint *constraint, const uint8_t *cells);

    /* Sets the fault's kind, house and value, and writes the words that go before its cells. */
    void (*describe)(const struct constraint *constraint, const uint8_t *cells, nf_fault *fault,
                     char *words, size_t capacity);

    /* Fills in its notes before a search. May be NULL. */
    void (*prepare)(struct constraint *constraint, int size);

    /* Takes values that cannot meet it out of `masks`, which has one for each of its cells, and
     * none empty. Returns false if it cannot be met; that must be exact once every mask is down to
     * one value. May add to *needed the values that some cell of it must hold. */
    bool (*narrow)(const struct constraint *constraint, uint32_t *masks, uint32_t *needed);

    /* The constraint as an automaton that reads its cells in order, from state 0: the state after
     * `value` at `position`, or DEAD_END. Clauses are made from it. An implied constraint may have
     * none. */
    int (*step)(const struct constraint *constraint, int state, int position, int value);
};

/* In the order in which their houses are laid out; ends in NULL. */
extern const struct rule *const nfi_rules[];

extern const struct rule nfi_jigsaw, nfi_diagonal, nfi_windoku, nfi_killer, nfi_anti_knight,
    nfi_anti_king;

/* Houses of one kind are added together. */
struct house *nfi_add_house(struct constraint_graph *graph, nf_house_kind kind,
                            const uint16_t *cells, int count);

/* Copies the cells. Past MAX_CONSTRAINTS, which only implied ones reach, it adds nothing. */
void nfi_add_constraint(struct constraint_graph *graph, struct constraint constraint);

/* Adds a full house that is a rectangle. */
void nfi_add_block(struct constraint_graph *graph, nf_house_kind kind, int top, int left,
                   int columns);

/* Adds a house for every two cells that lie so far apart; `down` is positive. */
void nfi_add_pairs(struct constraint_graph *graph, nf_house_kind kind, int down, int across);

#endif
