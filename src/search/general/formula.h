/* A node of the search as a problem in Boolean variables, for the clause-learning search. The open
 * candidates are the first variables. The model's sets stay sets, of which exactly one member is
 * true, and its constraints become clauses. */
#ifndef NINEFOLD_SEARCH_GENERAL_FORMULA_H
#define NINEFOLD_SEARCH_GENERAL_FORMULA_H

#include "search/general/clauses.h"
#include "search/general/node.h"

enum { MAX_OPEN = NF_MAX_CELLS * NF_MAX_SIZE };

/* Where a candidate is in one of its sets. */
struct set_place {
    uint32_t set;
    uint32_t bit;
};

/* Each candidate is in the sets of its cell, its row, its column and its box, and perhaps more. */
enum { COMMON_PLACES = 1 + FAMILIES };

struct formula {
    int cell_count;
    int candidate_count;
    int variable_count;
    int set_count;
    bool is_sparse; /* whether the open cells have more than half of all values left */
    struct clause_list clauses;

    uint8_t filled[NF_MAX_CELLS];  /* the value of each cell that is not open, or 0 */
    uint16_t candidates[MAX_OPEN]; /* the model's number for each */

    /* The members of a set run from its first_member to that of the next. */
    int first_member[MAX_SETS + 1];
    uint16_t members[MAX_OPEN * (MAX_MEMBERSHIPS + 1)];

    struct set_place places[MAX_OPEN][COMMON_PLACES];
    /* Those in any further houses, up to one whose bit is 0. */
    struct set_place more_places[MAX_OPEN][MAX_MEMBERSHIPS - FAMILIES + 1];
    bool has_more_places;

    /* A candidate's rivals are those that cannot be true with it: the other values of its cell, and
     * its value in the cell's peers. They run from its first_rival to that of the next. */
    int first_rival[MAX_OPEN + 1];
    uint16_t rivals[];
};

/* Encodes a propagated node, given its sets. NULL if memory ran out. After a cancel or a timeout
 * some clauses may be missing, so a solution of the formula must be checked. */
struct formula *nfi_formula_new(nf_context *context, const struct search_model *model,
                                const uint32_t *sets);
void nfi_formula_free(struct formula *formula);

/* Adds a clause that forbids one solution. False if memory ran out. */
bool nfi_formula_exclude(struct formula *formula, const uint8_t *solution);

#endif
