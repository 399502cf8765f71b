/* Conflict analysis: from a dead end to a clause that rules it out, and others like it. */
#ifndef NINEFOLD_SEARCH_GENERAL_ANALYZE_H
#define NINEFOLD_SEARCH_GENERAL_ANALYZE_H

#include "search/general/solver.h"

struct analysis {
    struct solver *solver;
    /* Each candidate's activity grows when it has a part in a conflict. So does the increment, so
     * that old conflicts fade. */
    float *activities;
    float increment;

    int *literals; /* of the clause being learned */
    int length;
    int pending;    /* marked variables of the last level that are not yet explained */
    uint8_t *marks; /* for each variable; all zeros between conflicts, as are the next two arrays */
    uint8_t removals[MAX_OPEN]; /* how many of the clause's candidates each rival removed */
    bool has_level[NF_MAX_CELLS + 1];
    int *marked;
    int marked_count;
};

/* `analysis` starts as zeros. False if memory ran out. */
bool nfi_analysis_init(struct analysis *analysis, struct solver *solver, float *activities);
void nfi_analysis_release(struct analysis *analysis);

/* Scales the activities down to suit an increment of 1. */
void nfi_rescale_activities(struct analysis *analysis);

/* After a conflict under some guess, learns a clause and goes back to where it first applies. */
void nfi_learn_from_conflict(struct analysis *analysis);

#endif
