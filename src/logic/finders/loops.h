/* Finding loops of cells that could all hold the same two digits. unique_loops.c draws conclusions
 * from them. A "roof" is a cell of a loop that has other candidates too. */
#ifndef NINEFOLD_LOGIC_LOOPS_H
#define NINEFOLD_LOGIC_LOOPS_H

#include "logic/finder.h"

enum { MAX_LOOP = 2 * CLASSIC_SIZE };

/* Each house that the loop touches has one of its odd cells and one of its even cells, so if the
 * loop held nothing but the pair of digits, they could be swapped. */
struct loop {
    uint32_t pair;
    int length;
    int cells[MAX_LOOP];
};

typedef void loop_fn(void *user, const struct loop *loop);

/* Reports loops in Sudoku Explainer's order, some of them more than once. */
void nfi_each_loop(struct finder *finder, loop_fn *found, void *user);

#endif
