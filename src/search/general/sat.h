/* The puzzle as a SAT problem, to ask CaDiCaL whether a part of the search tree has a solution. */
#ifndef NINEFOLD_SEARCH_GENERAL_SAT_H
#define NINEFOLD_SEARCH_GENERAL_SAT_H

#include "search/general/cadical.h"
#include "search/general/node.h"

/* Without CaDiCaL the functions below are not built, and every call must lie behind this. */
#ifdef NINEFOLD_HAS_CADICAL
enum { HAS_SAT = true };
#else
enum { HAS_SAT = false };
#endif

struct sat_encoding;

/* Encodes the puzzle, given the sets of the propagated root node. NULL if memory ran out. */
struct sat_encoding *nfi_sat_new(nf_context *context, const struct search_model *model,
                                 const uint32_t *root);
void nfi_sat_free(struct sat_encoding *sat);

/* Adds a clause that forbids one solution. */
void nfi_sat_exclude(struct sat_encoding *sat, const uint8_t *solution);

/* Looks for a solution within `sets`, for about `work` units. */
enum answer nfi_sat_solve(struct sat_encoding *sat, const uint32_t *sets, uint64_t work,
                          uint8_t *solution);

#endif
