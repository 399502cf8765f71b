/* Symmetry breaking for values that are interchangeable, as all are in an empty grid. The search
 * fixes one order for them, so that it need not refute each dead end once for every order. The
 * solutions with the other orders are then made by relabelling. */
#ifndef NINEFOLD_SEARCH_GENERAL_RELABEL_H
#define NINEFOLD_SEARCH_GENERAL_RELABEL_H

#include "search/general/node.h"
#include "search/query.h"

/* If the values that some house of a propagated node lacks are interchangeable, this places them in
 * one order and returns them. Otherwise it returns 0. */
uint32_t nfi_fix_alike_values(struct propagator *propagator);

/* In how many orders those values can stand, up to UINT64_MAX. */
uint64_t nfi_order_count(uint32_t alike);

/* Gives the query a solution under every order of the `alike` values. False means stop. */
bool nfi_accept_relabelled(nf_context *context, struct query *query, const uint8_t *solution,
                           int cell_count, uint32_t alike);

#endif
